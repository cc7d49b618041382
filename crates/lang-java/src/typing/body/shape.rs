//! What is known of an expression before its target is.

use std::rc::Rc;

use scopewell_frontend::hir::{Item, NodeId, UseId, with_stack};

use super::{candidates::Candidates, names::Receiver};
use crate::typing::ty::{Ty, Var};

#[derive(Clone)]
pub(super) enum Shape<'db> {
    /// Its captured type. The arguments that a method reference passes on have no node.
    Value(Option<NodeId>, Ty),
    Call(Rc<OpenCall<'db>>),
    Lambda(Rc<Lambda<'db>>),
    Reference(Rc<Reference<'db>>),
    /// A conditional or a switch, with each value that it may give.
    Choice(NodeId, Rc<[Shape<'db>]>),
}

/// A call whose method is chosen, and whose type arguments are not.
pub(super) struct OpenCall<'db> {
    pub(super) node: NodeId,
    pub(super) result: Ty,
    pub(super) thrown: Vec<Ty>,
    pub(super) variables: Vec<Var>,
    /// Each argument with the type of its parameter.
    pub(super) arguments: Vec<(Shape<'db>, Ty)>,
    /// Whether its target has a say in its type arguments.
    pub(super) is_poly: bool,
    /// Whether an unchecked conversion has erased its result (JLS 15.12.2.6).
    pub(super) is_erased: bool,
    /// The anonymous class whose supertype the result is.
    pub(super) class: Option<Item>,
}

pub(super) struct Lambda<'db> {
    pub(super) node: NodeId,
    pub(super) arity: usize,
    pub(super) can_be_void: bool,
    /// It is not known if an unknown constant decides whether the body can run to its end.
    pub(super) can_give_value: Option<bool>,
    /// Only the body of an explicitly typed lambda can be analysed without its target.
    pub(super) explicit: Option<Explicit<'db>>,
}

pub(super) struct Explicit<'db> {
    pub(super) parameters: Vec<Ty>,
    pub(super) results: Vec<Shape<'db>>,
    /// Whether all its results are [pertinent](Shape::is_pertinent).
    pub(super) is_pertinent: bool,
}

pub(super) struct Reference<'db> {
    pub(super) node: NodeId,
    pub(super) name: UseId,
    pub(super) receiver: Receiver,
    pub(super) is_constructor: bool,
    pub(super) candidates: Candidates<'db>,
    pub(super) type_arguments: Vec<Ty>,
    /// Whether it means one method whatever its target (JLS 15.13.1).
    pub(super) is_exact: bool,
}

impl Shape<'_> {
    pub(super) fn node(&self) -> Option<NodeId> {
        match self {
            Self::Value(node, _) => *node,
            Self::Call(call) => Some(call.node),
            Self::Lambda(lambda) => Some(lambda.node),
            Self::Reference(reference) => Some(reference.node),
            Self::Choice(node, _) => Some(*node),
        }
    }

    pub(super) fn is_void(&self) -> bool {
        matches!(self, Self::Value(_, Ty::Void))
    }

    pub(super) fn is_functional(&self) -> bool {
        matches!(self, Self::Lambda(_) | Self::Reference(_))
    }

    /// Whether it can do without a target.
    pub(super) fn has_own_type(&self) -> bool {
        match self {
            Self::Choice(_, values) => with_stack(|| values.iter().all(Self::has_own_type)),
            other => !other.is_functional(),
        }
    }

    /// Whether its types have a say in which methods are applicable (JLS 15.12.2.2).
    pub(super) fn is_pertinent(&self) -> bool {
        match self {
            Self::Value(..) | Self::Call(_) => true,
            Self::Lambda(lambda) => lambda.explicit.as_ref().is_some_and(|it| it.is_pertinent),
            Self::Reference(reference) => reference.is_exact,
            Self::Choice(_, values) => with_stack(|| values.iter().all(Self::is_pertinent)),
        }
    }
}

impl OpenCall<'_> {
    pub(super) fn site(&self) -> u32 {
        self.node.into_raw().into_u32()
    }
}
