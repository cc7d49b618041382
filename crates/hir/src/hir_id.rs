//! Ids for the parts of a HIR.

use crate::{AnnotationId, BlockId, DeclId, Item, NodeId, PlaceId, TypeId, UseId};

/// An index into one owner's HIR, together with that owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Local<Id> {
    /// The outline or body.
    pub owner: Item,
    /// The index.
    pub id: Id,
}

/// Any part of one owner's HIR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HirId {
    /// A statement or an expression.
    Node(NodeId),
    /// A node's operator, or the whole node if it has none.
    Operator(NodeId),
    /// The closing bracket of a node that ends in one, as a block does.
    End(NodeId),
    /// The name in a declaration.
    Decl(DeclId),
    /// All of a declaration, with its modifiers and its body.
    Declaration(DeclId),
    /// An annotation.
    Annotation(AnnotationId),
    /// A use of a name.
    Use(UseId),
    /// A written type.
    Type(TypeId),
    /// A block.
    Block(BlockId),
    /// A place between other parts.
    Place(PlaceId),
    /// The [heading](crate::Carrier::Heading) of an outline.
    Heading,
    /// The import that gives the edge with this index among the [edges](crate::Hir::edges).
    Import(u32),
    /// The point before all parts.
    Start,
}

macro_rules! from_index {
    ($($Index:ty => $variant:ident),*) => {$(
        impl From<$Index> for HirId {
            fn from(id: $Index) -> Self {
                Self::$variant(id)
            }
        }
    )*};
}

from_index!(NodeId => Node, DeclId => Decl, UseId => Use, TypeId => Type, AnnotationId => Annotation);
