//! The operators on GNU C's vectors. Where gcc and clang differ, what either takes is taken.

use scopewell_frontend::hir::{BinaryOp, NodeId};

use super::{
    Typer,
    ty::{Kind, Ty},
};

impl Typer<'_> {
    /// The type of an operation that has a vector among its promoted `types`.
    pub(super) fn vector_operation(
        &self,
        op: BinaryOp,
        operands: [NodeId; 2],
        types: [&Ty; 2],
    ) -> Option<Ty> {
        use BinaryOp::{Add, Divide, Multiply, Subtract};
        let (vector, other, other_node) = match types[0].is_vector() {
            true => (types[0], types[1], operands[1]),
            false => (types[1], types[0], operands[0]),
        };
        let Kind::Vector(element, lanes) = &vector.kind else { return None };
        let other_element = match &other.kind {
            Kind::Vector(_, count) if op.is_shift() && count != lanes => return None,
            Kind::Vector(..) if !op.is_shift() && !self.have_one_size(vector, other) => {
                return None;
            }
            Kind::Vector(inner, _) => inner,
            _ if other.is_integer() || (other.is_floating() && element.is_floating()) => other,
            _ => return None,
        };
        let compares = op.is_equality() || op.is_ordering();
        let takes_any = compares || matches!(op, Add | Subtract | Multiply | Divide);
        let suits = takes_any || (element.is_integer() && other_element.is_integer());
        let is_spread = !other.is_vector() && !op.is_shift();
        if op.is_logical() || !suits || (is_spread && self.is_truncated(other_node, element)) {
            return None;
        }
        self.convert(other_node, vector);
        if !compares {
            return Some(vector.clone());
        }
        let truth =
            self.size_of(element).and_then(|it| self.target.integer_of_width(8 * it as u16, true));
        Some(truth.map(|it| Kind::Vector(Ty::from(it).into(), *lanes).into()).unwrap_or_default())
    }

    /// Whether `scalar` may lose something when it is spread over lanes of the type `element`.
    fn is_truncated(&self, scalar: NodeId, element: &Ty) -> bool {
        let own = self.value(scalar);
        match (self.fold(scalar), element.integer()) {
            (Some(folded), Some(lane)) => folded.integer().is_some_and(|value| {
                let either_sign =
                    -(1_i128 << (lane.bits.min(127) - 1))..=i128::MAX >> (127 - lane.bits.min(127));
                !either_sign.contains(&value)
            }),
            (Some(_), None) => false,
            (None, _) => self.size_of(&own) > self.size_of(element),
        }
    }

    pub(super) fn have_one_size(&self, a: &Ty, b: &Ty) -> bool {
        self.size_of(a).zip(self.size_of(b)).is_none_or(|(a, b)| a == b)
    }
}
