//! Casts (6.5.4).

use scopewell_frontend::hir::NodeId;

use super::{
    At, Typer,
    ty::{Kind, Sort, Ty},
};

impl Typer<'_> {
    pub(super) fn cast(&self, node: NodeId, operand: NodeId) -> Ty {
        let (from, to) =
            (self.value(operand), self.type_operand(node).map(Ty::unqualified).unwrap_or_default());
        if matches!(to.kind, Kind::Array(_) | Kind::Function(_)) {
            return self.mismatch(node, format!("nothing can be cast to {}", to.quoted()));
        } else if to.is_void() || to.is_unknown() {
            return to;
        } else if !self.require_complete(&to, At::Node(node), node, "nothing can be cast to it") {
            return Ty::UNKNOWN;
        } else if !from.is_unknown() && !self.can_cast(operand, &from, &to) {
            self.mismatch(
                operand,
                format!("a value of type {} cannot be cast to {}", from.quoted(), to.quoted()),
            );
        }
        self.completed(to, At::Node(node))
    }

    fn can_cast(&self, operand: NodeId, from: &Ty, to: &Ty) -> bool {
        let is_alike = |ty: &Ty| self.compatibility().holds_unqualified(from, ty);
        match &to.kind {
            // GNU C makes a union from the value of any of its members.
            Kind::Record(tag) if tag.sort == Sort::Union && !is_alike(to) => self
                .definition(tag, At::End)
                .is_none_or(|it| it.members.iter().any(|it| is_alike(&it.ty))),
            Kind::Record(_) | Kind::Opaque(_) => is_alike(to),
            Kind::Pointer(_) => from.is_pointer_or_null() || from.is_integer(),
            Kind::Null => from.kind == Kind::Null || self.is_null_pointer_constant(operand),
            _ if to.is_vector() || from.is_vector() => {
                [from, to].iter().all(|it| it.is_vector() || it.is_integer())
                    && self.have_one_size(from, to)
            }
            _ if to.is_bool() => from.is_scalar(),
            _ => from.is_arithmetic() || (from.is_pointer() && to.is_integer()),
        }
    }
}
