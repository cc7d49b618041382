//! Statements and expressions.

use std::fmt;

use scopewell_frontend::{
    hir::{self, Hir, HirId, Item, Local, NodeId, Unit, hir, unit_around},
    types::{conversion_of, type_of, written_type},
};

use crate::{
    Body, Location, Scope, Site, Type, Use,
    database::Db,
    identity::{kept_type, stamped_site, stamped_type},
};

handle! {
    /// A statement or an expression of the HIR that all languages share.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let sum = file.node_at(text.find('+').unwrap()).unwrap();
    /// assert_eq!((sum.location().text(), sum.children().len()), ("n + n", 2));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    Node(Local<NodeId>)
}

impl<'db> Node<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item, id: NodeId) -> Self {
        Self { db, id: Local { owner, id } }
    }

    /// The nodes directly inside it, whatever its kind, in order.
    pub fn children(self) -> Vec<Self> {
        let mut children = Vec::new();
        self.hir()[self.id.id].for_each_child(|child| children.push(self.sibling(child)));
        children
    }

    /// The node that it is a child of.
    pub fn parent(self) -> Option<Self> {
        self.hir().parent(self.id.id).map(|parent| self.sibling(parent))
    }

    /// What this jump really leaves, repeats or goes to.
    ///
    /// | for | it is |
    /// | --- | --- |
    /// | `break` | the loop or the switch that it leaves, or the statement after its label |
    /// | `continue` | the loop |
    /// | `yield` | the switch expression |
    /// | `goto` | the labelled statement |
    /// | `return` | the lambda, if it lies in one |
    ///
    /// Any other node has none, and neither has a jump that is at fault.
    pub fn jump_target(self) -> Option<Self> {
        self.hir().jump_target(self.id.id).map(|found| self.sibling(found))
    }

    /// The innermost loop of any kind whose body contains it. A jump may have another
    /// [target](Self::jump_target).
    pub fn enclosing_loop(self) -> Option<Self> {
        self.hir().enclosing_loop(self.id.id).map(|found| self.sibling(found))
    }

    /// The names that belong to this node itself, and not to its children.
    pub fn uses(self) -> impl Iterator<Item = Use<'db>> {
        let owner = self.id.owner;
        self.hir()[self.id.id]
            .uses()
            .iter()
            .map(move |&id| Use { db: self.db, id: Local { owner, id } })
    }

    /// The type of an expression. A statement has none.
    pub fn ty(self) -> Option<&'db Type> {
        type_of(self.db, self.id).map(|ty| stamped_type(self.db, self.unit(), ty))
    }

    /// The type that an expression's value is implicitly converted to where it is used, if that is
    /// not its own. For the target of `+=` and its like, it is the type in which the operation is done.
    pub fn conversion(self) -> Option<&'db Type> {
        conversion_of(self.db, self.id).map(|ty| stamped_type(self.db, self.unit(), ty))
    }

    /// The types that are written in the node itself, in order, as that of a cast or of `sizeof(int)` is.
    pub fn type_operands(self) -> Vec<&'db Type> {
        let written = match self.hir()[self.id.id] {
            // The type that a literal's suffix gives it is no operand.
            hir::Node::Literal(_) => &[],
            _ => self.hir().types_in(self.id.id),
        };
        let meant = |&id| written_type(self.db, Local { owner: self.id.owner, id });
        written.iter().map(|id| kept_type(self.db, self.unit(), meant(id))).collect()
    }

    /// The innermost scope around it. For a block, that is not the scope that the block opens.
    pub fn scope(self) -> Scope<'db> {
        Scope::of(self.db, self.id.owner, HirId::Node(self.id.id))
    }

    /// The body that it lies in.
    pub fn body(self) -> Body<'db> {
        Body::of(self.db, self.id.owner)
    }

    /// Where it is written.
    pub fn location(self) -> Location<'db> {
        Location::of_part(self.db, self.id.owner, HirId::Node(self.id.id))
    }

    pub(super) fn unit(self) -> Unit {
        unit_around(self.db, self.id.owner)
    }

    pub(super) fn hir(self) -> &'db Hir {
        hir(self.db, self.id.owner)
    }

    pub(super) fn sibling(self, id: NodeId) -> Self {
        Self::new(self.db, self.id.owner, id)
    }
}

impl From<Node<'_>> for Site {
    fn from(node: Node<'_>) -> Self {
        stamped_site(node.db, node.id.owner, HirId::Node(node.id.id))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node({:?})", self.location())
    }
}
