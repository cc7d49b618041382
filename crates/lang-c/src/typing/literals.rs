//! The types of constants and strings (6.4.4 and 6.4.5).

use scopewell_frontend::hir::{Literal, Node, NodeId, WrittenType};

use super::{
    Expr, Typer,
    numbers::{Floating, Integer, Rank},
    primitives::BIT_PRECISE,
    ty::{Length, Ty},
};

impl Typer<'_> {
    pub(super) fn literal(&self, node: NodeId, literal: &Literal) -> Expr {
        let written = self.hir.types_in(node).first().copied();
        let ty = match (literal, written) {
            (&Literal::Integer(value), Some(id))
                if let WrittenType::Primitive(it) = self.hir[id]
                    && BIT_PRECISE.contains(&it) =>
            {
                let is_signed = it == BIT_PRECISE[0];
                let bits = (u64::BITS - value.leading_zeros()).max(1) as u16 + u16::from(is_signed);
                Integer { bits, rank: Rank::BitPrecise, is_signed }.into()
            }
            _ if is_string(literal) => {
                return Expr::place(self.string(literal, written.map(|it| self.written(it))));
            }
            (_, Some(id)) => self.written(id).clone(),
            (Literal::Real(_), None) => Floating::Double.into(),
            (Literal::Boolean(_), None) => self.standard(Rank::Bool),
            (_, None) => self.int(),
        };
        ty.into()
    }

    fn string(&self, literal: &Literal, written: Option<&Ty>) -> Ty {
        let element = match written.and_then(Ty::as_array) {
            Some(array) if array.length == Length::Unknown => {
                return array.element.clone().array(Length::Unknown);
            }
            Some(array) => array.element.clone(),
            None => self.standard(Rank::PlainChar),
        };
        let units = match (literal, element.integer().map(|it| it.bits)) {
            (Literal::String(text), Some(8)) => text.len(),
            (Literal::String(text), Some(16)) => text.encode_utf16().count(),
            (Literal::String(text), _) => text.chars().count(),
            (Literal::Bytes(units), _) => units.len(),
            (Literal::CodeUnits(units), _) => units.len(),
            (Literal::WideUnits(units), _) => units.len(),
            _ => 0,
        };
        element.array(Length::Known(units as u64 + 1))
    }

    pub(crate) fn is_string(&self, node: NodeId) -> bool {
        matches!(&self.hir[self.chosen(node)], Node::Literal(it) if is_string(it))
    }
}

fn is_string(literal: &Literal) -> bool {
    matches!(
        literal,
        Literal::String(_) | Literal::Bytes(_) | Literal::CodeUnits(_) | Literal::WideUnits(_)
    )
}
