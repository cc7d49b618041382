//! Micro's constants. The course gives its numbers no width, so they are exact.

use scopewell_frontend::{
    hir::{BinaryOp, Local, NodeId},
    types::{Arithmetic, Db, Folded},
};

use crate::Micro;

impl Arithmetic for Micro {
    /// A string is a constant, but no operator takes one.
    fn binary(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        let number = left.value.as_ref().filter(|it| it.as_number().is_some())?;
        number.exact_binary(op, right.value.as_ref()?).map(Folded::from)
    }
}
