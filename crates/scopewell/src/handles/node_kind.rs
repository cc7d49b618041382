//! A node's kind and parts, for passes that need more than its children.

use scopewell_frontend::{
    hir::{self, Local, NodeId},
    scopes,
};

use crate::{BinaryOp, Literal, LoopTest, Node, Scope, Symbol, Tag, UnaryOp, Use};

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
    /// `target += value`
    #[non_exhaustive]
    CompoundAssign { op: BinaryOp, target: Node<'db>, value: Node<'db> },
    /// `a ? b : c ? d : e`, with an arm for each `?`.
    #[non_exhaustive]
    Conditional { arms: Vec<Arm<'db>>, otherwise: Node<'db> },
    /// `(type) operand`, where the type is the node's own.
    #[non_exhaustive]
    Cast { operand: Node<'db> },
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
    /// The creation of an object inside any `outer` one. `class` is defined just for it.
    #[non_exhaustive]
    New {
        constructor: Option<Use<'db>>,
        outer: Option<Node<'db>>,
        arguments: Vec<Node<'db>>,
        class: Option<Symbol<'db>>,
    },
    /// The creation of an array, from its `lengths` or from a [`List`](Self::List) of its `values`.
    #[non_exhaustive]
    NewArray { lengths: Vec<Node<'db>>, values: Option<Node<'db>> },
    /// A function that is written as an expression. Its `body` is a block or its result.
    #[non_exhaustive]
    Lambda { parameters: Vec<Node<'db>>, body: Node<'db>, scope: Scope<'db> },
    /// Two or more operations, each on the result of the one before, in the order they apply.
    ///
    /// `a + b + c` is the links `a + b` and `previous + c`. The last link gives the chain's value.
    /// A pass that loops over the links never recurses along a chain, however long it is.
    Chain(Vec<Node<'db>>),
    /// The value of this node, which is not evaluated again: the link before in a chain, or the
    /// condition of an arm that is its value too.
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
    /// A loop with a condition. `start` runs once, first, and `step` after each round.
    #[non_exhaustive]
    Loop {
        test: LoopTest,
        start: Option<Node<'db>>,
        condition: Option<Node<'db>>,
        step: Option<Node<'db>>,
        body: Node<'db>,
    },
    /// A loop that gives its `variable` each element of `iterable`.
    #[non_exhaustive]
    ForEach { variable: Option<Symbol<'db>>, iterable: Node<'db>, body: Node<'db> },
    /// A switch. Its `cases` stand in its `body` as the labels of [`Labeled`](Self::Labeled) statements.
    ///
    /// An expression gets its value from [`Yield`](Self::Yield)s. Of an exhaustive switch, the language
    /// demands a case for every value.
    #[non_exhaustive]
    Switch {
        selector: Node<'db>,
        body: Node<'db>,
        cases: Vec<Node<'db>>,
        is_expression: bool,
        is_exhaustive: bool,
    },
    /// A statement after its `labels`, each of which is a [`Label`](Self::Label) or a [`Case`](Self::Case).
    #[non_exhaustive]
    Labeled { labels: Vec<Node<'db>>, body: Node<'db> },
    /// The name of a labelled statement.
    Label(Symbol<'db>),
    /// A label of a switch, with its constants or patterns. Unless it `falls_through`, the switch is left
    /// after the statement that it labels.
    #[non_exhaustive]
    Case { values: Vec<Node<'db>>, guard: Option<Node<'db>>, is_default: bool, falls_through: bool },
    /// Leaves its [`target`](Node::jump_target).
    #[non_exhaustive]
    Break { label: Option<Use<'db>>, target: Option<Node<'db>> },
    /// Starts the next round of its [`target`](Node::jump_target).
    #[non_exhaustive]
    Continue { label: Option<Use<'db>>, target: Option<Node<'db>> },
    /// Goes to its [`target`](Node::jump_target).
    #[non_exhaustive]
    Goto { label: Use<'db>, target: Option<Node<'db>> },
    /// Goes to the label whose address is this value.
    ComputedGoto(Node<'db>),
    /// Leaves its [`target`](Node::jump_target), a switch expression, with a `value`.
    #[non_exhaustive]
    Yield { value: Node<'db>, target: Option<Node<'db>> },
    /// Leaves the function or the lambda, with or without a value.
    Return(Option<Node<'db>>),
    /// Raises this exception.
    Throw(Node<'db>),
    /// A `try`, with the `resources` that it closes and its [`Catch`](Self::Catch)es.
    #[non_exhaustive]
    Try {
        resources: Vec<Node<'db>>,
        body: Node<'db>,
        catches: Vec<Node<'db>>,
        finally: Option<Node<'db>>,
    },
    /// A clause of a `try`.
    #[non_exhaustive]
    Catch { variable: Option<Symbol<'db>>, body: Node<'db> },
    /// A check that may be switched off, and that throws if its condition is false.
    #[non_exhaustive]
    Assert { condition: Node<'db>, message: Option<Node<'db>> },
    /// Reads input into each target.
    Read(Vec<Node<'db>>),
    /// Writes each value as output.
    Write(Vec<Node<'db>>),
    /// A construct that only one language has. Its tag is among the language's [`tags`](crate::tags),
    /// and says how its [`children`](Node::children) are evaluated.
    Extension(Tag),
}

/// One condition of an `if` or of a `?:`, and what is chosen when it is the first to hold.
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
        let declared = |id: NodeId| match self.hir()[id] {
            N::Declare { decl, .. } => Some(Symbol::declared(db, owner, decl)),
            _ => None,
        };
        match self.hir()[self.id.id] {
            N::Literal(ref literal) => K::Literal(literal),
            N::Name(id) => K::Name(name(id)),
            N::Unary { op, operand } => K::Unary { op, operand: one(operand) },
            N::Binary { op, left, right } => K::Binary { op, left: one(left), right: one(right) },
            N::Assign { target, value } => K::Assign { target: one(target), value: one(value) },
            N::CompoundAssign { op, target, value } => {
                K::CompoundAssign { op, target: one(target), value: one(value) }
            }
            N::Conditional { ref arms, otherwise } => {
                K::Conditional { arms: arms.iter().map(arm).collect(), otherwise: one(otherwise) }
            }
            N::Cast { operand } => K::Cast { operand: one(operand) },
            N::Call { callee, ref arguments } => {
                K::Call { callee: one(callee), arguments: all(arguments) }
            }
            N::Member { receiver, name: id } => {
                K::Member { receiver: one(receiver), name: name(id) }
            }
            N::Index { base, index } => K::Index { base: one(base), index: one(index) },
            N::List(ref values) => K::List(all(values)),
            N::New(ref it) => K::New {
                constructor: it.uses.first().copied().map(name),
                outer: it.outer.map(one),
                arguments: all(&it.arguments),
                class: it.class.and_then(declared),
            },
            N::NewArray { ref lengths, values } => {
                K::NewArray { lengths: all(lengths), values: values.map(one) }
            }
            N::Lambda(ref it) => K::Lambda {
                parameters: all(&it.parameters),
                body: one(it.body),
                scope: scope_of(it.scope),
            },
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
            N::ForEach { variable, iterable, body } => K::ForEach {
                variable: variable.and_then(declared),
                iterable: one(iterable),
                body: one(body),
            },
            N::Switch(ref it) => K::Switch {
                selector: one(it.selector),
                body: one(it.body),
                cases: all(&self.hir().cases_of(it)),
                is_expression: it.is_expression,
                is_exhaustive: it.is_exhaustive,
            },
            N::Labeled { ref labels, body } => K::Labeled { labels: all(labels), body: one(body) },
            N::Label(decl) => K::Label(Symbol::declared(db, owner, decl)),
            N::Case(ref it) => K::Case {
                values: all(&it.values),
                guard: it.guard.map(one),
                is_default: it.is_default,
                falls_through: it.falls_through,
            },
            N::Break | N::BreakTo(_) => {
                K::Break { label: self.uses().next(), target: self.jump_target() }
            }
            N::Continue | N::ContinueTo(_) => {
                K::Continue { label: self.uses().next(), target: self.jump_target() }
            }
            N::Goto(label) => K::Goto { label: name(label), target: self.jump_target() },
            N::ComputedGoto(address) => K::ComputedGoto(one(address)),
            N::Yield(value) => K::Yield { value: one(value), target: self.jump_target() },
            N::Throw(exception) => K::Throw(one(exception)),
            N::Try(ref it) => K::Try {
                resources: all(&it.resources),
                body: one(it.body),
                catches: all(&it.catches),
                finally: it.finally.map(one),
            },
            N::Catch { variable, body } => {
                K::Catch { variable: variable.and_then(declared), body: one(body) }
            }
            N::Assert { condition, message } => {
                K::Assert { condition: one(condition), message: message.map(one) }
            }
            N::Return(value) => K::Return(value.map(one)),
            N::Read(ref targets) => K::Read(all(targets)),
            N::Write(ref values) => K::Write(all(values)),
            N::Extension(ref extension) => K::Extension(extension.tag),
            _ => K::Broken,
        }
    }
}
