//! A node's kind and parts, for passes that need more than its children.

use scopewell_frontend::{
    hir::{self, Local, NodeId},
    scopes,
};

use crate::{BinaryOp, Literal, LoopTest, Node, Scope, Symbol, UnaryOp, Use};

/// What a [`Node`] is. An expression used as a statement has no wrapper, and parentheses no node.
///
/// ```
/// use scopewell::{BinaryOp, Database, NodeKind};
///
/// let text = "int next(int n) { return n + 1; }";
/// let mut db = Database::new();
/// let id = db.add_file("a.c", text)?;
/// let sum = db.file(id).node_at(text.find('+').unwrap()).unwrap();
/// let NodeKind::Binary { op, left, .. } = sum.kind() else { panic!() };
/// assert_eq!((op, left.location().text()), (BinaryOp::Add, "n"));
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's fields are told by their names")]
pub enum NodeKind<'db> {
    /// Stands where a syntax error is. Its children are the parts of the construct that are whole.
    Broken,
    /// A constant written out.
    Literal(&'db Literal),
    /// A name that is looked up by scope.
    Name(Use<'db>),
    /// `-x`, `*p`, `i++`
    #[non_exhaustive]
    Unary { op: UnaryOp, operand: Node<'db> },
    /// `a + b`
    #[non_exhaustive]
    Binary { op: BinaryOp, left: Node<'db>, right: Node<'db> },
    /// `target = value`
    #[non_exhaustive]
    Assign { target: Node<'db>, value: Node<'db> },
    /// `callee(arguments)`
    #[non_exhaustive]
    Call { callee: Node<'db>, arguments: Vec<Node<'db>> },
    /// `receiver.name`
    #[non_exhaustive]
    Member { receiver: Node<'db>, name: Use<'db> },
    /// `base[index]`
    #[non_exhaustive]
    Index { base: Node<'db>, index: Node<'db> },
    /// The values that initialize an array.
    List(Vec<Node<'db>>),
    /// Two or more operations, each on the result of the one before, in the order they apply.
    ///
    /// `a + b + c` is the links `a + b` and `previous + c`. The last link gives the chain's value.
    /// A pass that loops over the links never recurses along a chain, however long it is.
    Chain(Vec<Node<'db>>),
    /// The value of this earlier link of the enclosing chain, which is not evaluated again.
    Previous(Node<'db>),
    /// Statements in order, and the scope that they open, if they open one.
    #[non_exhaustive]
    Block { statements: Vec<Node<'db>>, scope: Option<Scope<'db>> },
    /// The place where a declaration stands among statements.
    #[non_exhaustive]
    Declare { symbol: Symbol<'db>, initializer: Option<Node<'db>> },
    /// An `if` with all its `else if` arms.
    #[non_exhaustive]
    If { arms: Vec<Arm<'db>>, otherwise: Option<Node<'db>> },
    /// Any loop. `start` runs once, first, and `step` after each round.
    #[non_exhaustive]
    Loop {
        test: LoopTest,
        start: Option<Node<'db>>,
        condition: Option<Node<'db>>,
        step: Option<Node<'db>>,
        body: Node<'db>,
    },
    /// Leaves the [`enclosing_loop`](Node::enclosing_loop).
    #[non_exhaustive]
    Break {},
    /// Starts the next round of the [`enclosing_loop`](Node::enclosing_loop).
    #[non_exhaustive]
    Continue {},
    /// Leaves the function, with or without a value.
    Return(Option<Node<'db>>),
    /// Reads input into each target.
    Read(Vec<Node<'db>>),
    /// Writes each value as output.
    Write(Vec<Node<'db>>),
    /// A construct that only one language has, by its tag. Its page of the manual says what its
    /// [`children`](Node::children) and [`uses`](Node::uses) are.
    Extension(&'static str),
}

/// One condition of an `if`, and what runs when it is the first to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arm<'db> {
    /// The condition.
    pub condition: Node<'db>,
    /// What it guards.
    pub body: Node<'db>,
}

impl<'db> Node<'db> {
    /// What it is, with its parts.
    pub fn kind(self) -> NodeKind<'db> {
        use NodeKind as K;
        use hir::Node as N;
        let (db, owner) = (self.db, self.id.owner);
        let one = |id: NodeId| self.sibling(id);
        let all = |ids: &[NodeId]| ids.iter().copied().map(one).collect();
        let name = |id| Use { db, id: Local { owner, id } };
        let scope_of = |id| Scope { db, id: scopes::Scope::of_block(db, Local { owner, id }) };
        let arm = |arm: &hir::Arm| Arm { condition: one(arm.condition), body: one(arm.body) };
        match self.hir()[self.id.id] {
            N::Literal(ref literal) => K::Literal(literal),
            N::Name(id) => K::Name(name(id)),
            N::Unary { op, operand } => K::Unary { op, operand: one(operand) },
            N::Binary { op, left, right } => K::Binary { op, left: one(left), right: one(right) },
            N::Assign { target, value } => K::Assign { target: one(target), value: one(value) },
            N::Call { callee, ref arguments } => {
                K::Call { callee: one(callee), arguments: all(arguments) }
            }
            N::Member { receiver, name: id } => {
                K::Member { receiver: one(receiver), name: name(id) }
            }
            N::Index { base, index } => K::Index { base: one(base), index: one(index) },
            N::List(ref values) => K::List(all(values)),
            N::Chain(ref links) => K::Chain(all(links)),
            N::Previous(link) => K::Previous(one(link)),
            N::Block { ref statements, scope } => {
                K::Block { statements: all(statements), scope: scope.map(scope_of) }
            }
            N::Declare { decl, initializer } => K::Declare {
                symbol: Symbol::declared(db, owner, decl),
                initializer: initializer.map(one),
            },
            N::If { ref arms, otherwise } => {
                K::If { arms: arms.iter().map(arm).collect(), otherwise: otherwise.map(one) }
            }
            N::Loop(ref it) => K::Loop {
                test: it.test,
                start: it.start.map(one),
                condition: Some(one(it.condition)),
                step: it.step.map(one),
                body: one(it.body),
            },
            N::Break => K::Break {},
            N::Continue => K::Continue {},
            N::Return(value) => K::Return(value.map(one)),
            N::Read(ref targets) => K::Read(all(targets)),
            N::Write(ref values) => K::Write(all(values)),
            N::Extension(ref extension) => K::Extension(extension.tag),
            _ => K::Broken,
        }
    }
}
