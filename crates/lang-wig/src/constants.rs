//! WIG's constants. The language gives its `int` no width, so numbers are exact.

use scopewell_frontend::{
    hir::{BinaryOp, Local, NodeId},
    types::{Arithmetic, Constant, Db, Folded, Text},
};

use crate::Wig;

impl Arithmetic for Wig {
    /// `+` joins a string with a number too.
    fn binary(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        let (left, right) = (left.value.as_ref()?, right.value.as_ref()?);
        if op == BinaryOp::Add && (left.as_text().is_some() || right.as_text().is_some()) {
            return Some(Constant::String(as_text(left)?.joined(&as_text(right)?)?).into());
        }
        left.exact_binary(op, right).map(Folded::from)
    }
}

fn as_text(value: &Constant) -> Option<Text> {
    match value {
        Constant::Integer(number) => Some(Text::from(&*number.to_string())),
        other => other.as_text().cloned(),
    }
}
