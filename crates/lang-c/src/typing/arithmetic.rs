//! The promotions and the usual arithmetic conversions (6.3.1).

use scopewell_frontend::hir::NodeId;

use super::{
    Typer,
    numbers::{Floating, Integer, Rank},
    ty::{Kind, Ty},
};

impl Typer<'_> {
    /// The type of the value of `node` after the integer promotions.
    pub(crate) fn promoted_type(&self, node: NodeId) -> Ty {
        self.promotion(self.value(node), self.expr(node).width)
    }

    /// The same, where the value is so converted.
    pub(super) fn promote(&self, node: NodeId) -> Ty {
        let ty = self.promoted_type(node);
        self.convert(node, &ty);
        ty
    }

    /// The type of an argument for which there is no parameter (6.5.2.2).
    pub(crate) fn default_promotion(&self, node: NodeId) -> Ty {
        self.as_argument(self.value(node), self.expr(node).width)
    }

    pub(crate) fn as_argument(&self, ty: Ty, width: Option<u16>) -> Ty {
        match self.promotion(ty, width) {
            Ty { kind: Kind::Floating(Floating::Float), .. } => Floating::Double.into(),
            other => other,
        }
    }

    pub(crate) fn promotion(&self, ty: Ty, width: Option<u16>) -> Ty {
        let int = self.target.int();
        let Some(own) = ty.integer() else {
            return if ty.kind == Kind::Floating(Floating::Half) {
                Floating::Float.into()
            } else {
                ty
            };
        };
        match width
            .filter(|&it| it > 0 && it <= int.bits)
            .or((own.rank < Rank::Int).then_some(own.bits))
        {
            _ if own.rank == Rank::BitPrecise => ty,
            Some(bits) => Integer { is_signed: bits < int.bits || own.is_signed, ..int }.into(),
            None if matches!(ty.kind, Kind::Enum(_)) => own.into(),
            None => ty,
        }
    }

    /// The type in which two arithmetic values are computed with. Both must be promoted already.
    pub(crate) fn common(&self, left: &Ty, right: &Ty) -> Ty {
        let kind = match (&left.kind, &right.kind) {
            (&Kind::Integer(a), &Kind::Integer(b)) => Kind::Integer(common_integer(a, b)),
            (&Kind::Floating(a), &Kind::Floating(b)) => Kind::Floating(a.max(b)),
            (Kind::Complex(a), Kind::Complex(b)) => Kind::Complex(self.common(a, b).into()),
            (Kind::Complex(part), _) => Kind::Complex(self.common(part, right).into()),
            (_, Kind::Complex(part)) => Kind::Complex(self.common(left, part).into()),
            (Kind::Floating(_), _) => return left.clone(),
            (_, Kind::Floating(_)) => return right.clone(),
            _ => return Ty::UNKNOWN,
        };
        // A typedef name stays where its type wins.
        [left, right].into_iter().find(|it| it.kind == kind).cloned().unwrap_or_else(|| kind.into())
    }

    /// Converts two arithmetic operands, whose promoted `types` these are, and gives their common type.
    pub(super) fn balance(&self, operands: [NodeId; 2], types: [&Ty; 2]) -> Ty {
        let common = self.common(types[0], types[1]);
        for (operand, ty) in operands.into_iter().zip(types) {
            match &common.kind {
                // A real operand stays real.
                Kind::Complex(part) if !ty.is_complex() => self.convert(operand, part),
                _ => self.convert(operand, &common),
            }
        }
        common
    }
}

fn common_integer(a: Integer, b: Integer) -> Integer {
    let (lower, higher) = if (a.bits, a.rank) < (b.bits, b.rank) { (a, b) } else { (b, a) };
    // A signed type wins only if it holds every value of the unsigned one.
    Integer {
        is_signed: higher.is_signed && (lower.is_signed || higher.bits > lower.bits),
        ..higher
    }
}
