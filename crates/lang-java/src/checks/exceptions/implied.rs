//! JLS 8.8.7, 8.8.9 and 8.9.1: the exceptions of the constructor calls that are not written.

use scopewell_frontend::hir::{HirId, Item};

use super::unhandled;
use crate::{
    checks::{
        classes::{Implied, implied_constructor},
        context::{Class, Context},
        wording::listed,
    },
    code,
    lombok::marks::{has_mark, is_generated},
    typing::{
        declared::{ancestors, has_unlisted_members},
        ty::Ty,
    },
    vocabulary::{form, kind},
};

/// Checks the default constructor of a class, or the constants of an enum that are only a name.
pub(in crate::checks) fn check_class(cx: &mut Context<'_>, class: &Class) {
    let hir = cx.hir;
    let without_code = |kind| class.members_of(hir, kind).filter(|&it| !hir[it].has_body);
    if class.form == form::ENUM {
        let thrown = thrown_without_arguments(cx, &Ty::raw(Some(class.item)), class.item);
        for constant in without_code(kind::ENUM_CONSTANT) {
            report(cx, constant.into(), &thrown, "an enum constant");
        }
    } else if let Some(constructor) =
        without_code(kind::CONSTRUCTOR).find(|&it| !has_mark(hir, it, form::PASSES_ARGUMENTS))
    {
        let thrown = thrown_by_superclass(cx, class.item);
        if !thrown.is_empty() && !has_unlisted_members(cx.db, class.item) {
            let caller = match is_generated(hir, constructor) {
                true => "a generated constructor",
                false => "the default constructor",
            };
            report(cx, class.decl.into(), &thrown, caller);
        }
    }
}

/// Checks the `super()` that a constructor makes if it calls no other.
pub(in crate::checks) fn check_constructor(cx: &mut Context<'_>) {
    if let (Some(&class), Some(code)) = (cx.classes.first(), cx.hir.code_roots().next_back()) {
        let types = thrown_by_superclass(cx, class);
        unhandled::check_in_body(cx, code.into(), "the implied `super()`", types);
    }
}

fn report(cx: &mut Context<'_>, at: HirId, thrown: &[Ty], caller: &str) {
    let unhandled = unhandled::not_among(cx, thrown.to_vec(), &[]);
    if !unhandled.is_empty() {
        let names: Vec<_> = unhandled.iter().map(|it| cx.describe(it)).collect();
        let message = format!("{caller} cannot call a constructor that throws {}", listed(&names));
        cx.refuse(code::UNHANDLED_EXCEPTION, at, message);
    }
}

fn thrown_by_superclass(cx: &Context<'_>, class: Item) -> Vec<Ty> {
    let above = ancestors(cx.db, class);
    match above.types.first() {
        Some(ty) if !above.lacks_superclass && *ty != cx.declarations.known.object => {
            thrown_without_arguments(cx, ty, class)
        }
        _ => Vec::new(),
    }
}

/// What the constructor of `ty` that takes no arguments throws, if just one does.
fn thrown_without_arguments(cx: &Context<'_>, ty: &Ty, caller: Item) -> Vec<Ty> {
    let Some(Implied::Calls(chosen)) = ty.class().map(|it| implied_constructor(cx, it, caller))
    else {
        return Vec::new();
    };
    // With no arguments, a type parameter of the constructor's own is inferred to be unchecked.
    let is_inferred = |ty: &Ty| matches!(ty, Ty::Param(it) if chosen.type_parameters.contains(it));
    let declared = chosen.thrown.iter().filter(|it| !is_inferred(it));
    declared.map(|it| cx.declarations.seen_from(ty, it)).collect()
}
