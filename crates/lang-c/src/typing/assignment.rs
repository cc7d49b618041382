//! Assignment, and the conversions that are done as if by assignment (6.5.16).

use scopewell_frontend::hir::{Code, Finding, NodeId, Placement};

use super::{
    At, Expr, Typer,
    numbers::{Integer, Rank},
    ty::{Kind, Qualifiers, Sort, Ty},
};
use crate::code;

impl Typer<'_> {
    pub(super) fn assignment(&self, target: NodeId, value: NodeId) -> Expr {
        let stored = self.stored_type(target).unwrap_or_default();
        self.assign(value, &stored.ty);
        stored
    }

    /// The value that `target` has once something is stored there, unless nothing can be. Whether it is
    /// `const` is left to the checks.
    pub(super) fn stored_type(&self, target: NodeId) -> Option<Expr> {
        let expr = self.expr(target);
        let message = match expr.ty.kind {
            Kind::Unknown => return None,
            Kind::Function(_) => "a function cannot be assigned",
            Kind::Array(_) => "a whole array cannot be assigned",
            _ if !expr.is_lvalue => "this is a value, not a variable that can be assigned",
            Kind::Void => "nothing can be stored in a `void`",
            _ => {
                return Some(Expr { width: expr.width, ..self.value(target).into() })
                    .filter(|it| !it.ty.is_unknown());
            }
        };
        self.error(Code::NOT_ASSIGNABLE, target, message);
        None
    }

    /// Converts `value` for an object, a parameter or a result of the type `to`.
    pub(super) fn assign(&self, value: NodeId, to: &Ty) {
        let from = self.value(value);
        if to.is_unknown() || from.is_unknown() {
            return;
        } else if self.is_assignable(value, &from, to) {
            self.warn_of_conversion(value, &from, to);
            return self.convert(value, to);
        }
        let message = format!("expected {}, found {}", to.unqualified().quoted(), from.quoted());
        self.report(self.with_hint(
            Finding::error(Code::TYPE_MISMATCH, self.site(value), message),
            value,
            &from,
            to,
        ));
    }

    /// It may still deserve a warning.
    fn is_assignable(&self, value: NodeId, from: &Ty, to: &Ty) -> bool {
        match &to.kind {
            Kind::Pointer(_) => from.is_pointer_or_null() || from.is_integer(),
            Kind::Null => from.kind == Kind::Null || self.is_null_pointer_constant(value),
            _ if to.is_bool() => from.is_scalar(),
            _ if to.is_integer() && from.is_pointer() => true,
            // clang takes a vector for anything of its size that is made of numbers.
            _ if to.is_vector() || from.is_vector() => {
                from.is_vector() && (to.is_vector() || to.is_real()) && self.have_one_size(from, to)
            }
            _ if to.is_arithmetic() => from.is_arithmetic(),
            _ => !to.is_void() && self.compatibility().holds_unqualified(from, to),
        }
    }

    /// What breaks a constraint, and what older compilers let pass.
    pub(super) fn warn_of_conversion(&self, value: NodeId, from: &Ty, to: &Ty) {
        let (code, how) = match (from.pointee(), to.pointee()) {
            (Some(source), Some(target)) if !self.may_point_to_either(source, target) => {
                (code::INCOMPATIBLE_POINTER, String::new())
            }
            (Some(source), Some(target)) => {
                let dropped = source.qualifiers - target.qualifiers - Qualifiers::ATOMIC;
                if dropped.is_empty() || target.as_function().is_some() {
                    return;
                }
                (code::DISCARDED_QUALIFIER, format!(", which drops `{}`", dropped.words()))
            }
            (None, Some(_)) if from.is_integer() && !self.may_be_null_pointer_constant(value) => {
                (code::INT_CONVERSION, ", which is no pointer".to_owned())
            }
            (Some(_), None) if to.is_integer() && !to.is_bool() => {
                (code::INT_CONVERSION, ", which is a pointer".to_owned())
            }
            _ => return,
        };
        let message =
            format!("expected {}, found {}{how}", to.unqualified().quoted(), from.quoted());
        self.report(self.with_hint(
            Finding::warning(code, self.site(value), message),
            value,
            from,
            to,
        ));
    }

    /// Like gcc, this lets pointers to integers differ in their sign.
    fn may_point_to_either(&self, a: &Ty, b: &Ty) -> bool {
        let unsigned = |ty: &Ty| {
            let Kind::Integer(it) = ty.kind else { return None };
            Some(Integer {
                is_signed: false,
                rank: if it.is_character() { Rank::Char } else { it.rank },
                ..it
            })
        };
        let differs_in_sign = || {
            !(a.qualifiers ^ b.qualifiers).contains(Qualifiers::ATOMIC)
                && unsigned(a).is_some()
                && unsigned(a) == unsigned(b)
        };
        a.is_void()
            || b.is_void()
            || self.compatibility().holds_but_for_access(a, b)
            || differs_in_sign()
    }

    /// Says so if the value has one `&` or `*` too few, or if the two types only look the same.
    fn with_hint(&self, finding: Finding, value: NodeId, from: &Ty, to: &Ty) -> Finding {
        let fits = |pointer: &Ty, object: &Ty| {
            pointer.pointee().is_some_and(|it| {
                !it.is_void() && self.compatibility().holds_unqualified(it, object)
            })
        };
        let expr = self.expr(value);
        if fits(to, &expr.ty) && expr.is_lvalue && expr.width.is_none() && !expr.is_register {
            let finding = finding.with_help("take its address with `&`");
            // An integer may as well be the wrong variable, and a struct cannot be meant otherwise.
            match from.as_record() {
                Some(_) => finding.with_fix("add `&`", (self.site(value), Placement::Before), "&"),
                None => finding,
            }
        } else if format!("{from:#}") == format!("{:#}", to.unqualified()) {
            finding.with_help("these come from two declarations; a tag that a list of parameters names first is known only there")
        } else if fits(from, to) {
            finding.with_help("this is a pointer to what is expected; remove a `&`, or add a `*`")
        } else {
            finding
        }
    }

    /// Whether `parameter` is a transparent union that takes `argument` for one of its members.
    pub(super) fn takes_for_a_member(&self, parameter: &Ty, argument: NodeId) -> bool {
        let Some(union) = parameter.as_record().filter(|it| it.sort == Sort::Union) else {
            return false;
        };
        // A macro of a missing header may have stood for the attribute.
        let Some(union) = self.definition(union, At::End).filter(|_| self.sees_all()) else {
            return !self.sees_all();
        };
        let given = self.value(argument);
        let takes =
            |member: &Ty| member.is_unknown() || self.is_assignable(argument, &given, member);
        (parameter.is_transparent || union.is_transparent)
            && union.members.iter().any(|it| takes(&it.ty))
    }
}
