//! What conversions make of constant values (6.3).

use scopewell_frontend::{
    hir::{Literal, Node, NodeId},
    types::AddressBase,
};

use super::{Folded, Grade, Value, reals::Format};
use crate::typing::{
    Typer,
    ty::{Kind, Ty},
};

impl Typer<'_> {
    pub(super) fn format_of(&self, ty: &Ty) -> Option<Format> {
        if let Kind::Floating(it) = ty.kind { self.target.format(it) } else { None }
    }

    /// The value of `node`, converted to `ty`.
    pub(crate) fn fold_as(&self, node: NodeId, ty: &Ty) -> Option<Folded> {
        self.converted(self.fold(node)?, &self.expr(node).ty, ty)
    }

    pub(super) fn fold_cast(&self, operand: NodeId, ty: &Ty) -> Option<Folded> {
        let folded = self.fold_as(operand, ty)?;
        // A floating constant is a part of an integer one where it is the very operand of a cast.
        let is_plain =
            ty.is_integer() && matches!(self.hir[operand], Node::Literal(Literal::Real(_)));
        Some(if is_plain { Folded { grade: Grade::Integer, ..folded } } else { folded })
    }

    pub(super) fn converted(&self, folded: Folded, from: &Ty, to: &Ty) -> Option<Folded> {
        let (whole, format) = (to.integer().map(|it| it.width()), self.format_of(to));
        let value = match folded.value {
            Value::Unknown => None,
            _ if to.is_bool() => folded.truth().map(|it| Value::Integer(it.into())),
            Value::Integer(value) if to.is_pointer_or_null() => {
                Some(Value::Address(AddressBase::Zero, value as i64))
            }
            Value::Integer(value) if let Some(format) = format => Some(Value::Real(
                format.of_integer(value, from.integer().is_none_or(|it| it.is_signed)),
            )),
            Value::Integer(value) => whole.and_then(|it| it.wrapped(value)).map(Value::Integer),
            Value::Real(value) if let Some(format) = format => {
                Some(Value::Real(format.rounded(value)))
            }
            Value::Real(value) => whole.and_then(|it| value.truncated(it)).map(Value::Integer),
            Value::Address(AddressBase::Zero, offset) if let Some(width) = whole => {
                let address = self.target.size.width().wrapped(offset.into());
                let value = address.and_then(|it| width.wrapped(it));
                return Some(Folded::whole(value).at_best(Grade::Extended));
            }
            // A linker cannot cut an address short, or make a floating-point number of it.
            Value::Address(..)
                if whole.is_some_and(|it| it.bits < 8 * u32::from(self.target.pointer_size))
                    && !self.target.is_foreign =>
            {
                return None;
            }
            Value::Address(..) if to.is_floating() => return None,
            Value::Address(..) if whole.is_some() => return Some(folded.at_best(Grade::Extended)),
            address => to.is_pointer_or_null().then_some(address),
        };
        let grade = if to.is_integer() { Grade::Integer } else { Grade::Initializer };
        Some(Folded { value: value.unwrap_or(Value::Unknown), ..folded }.at_best(grade))
    }
}
