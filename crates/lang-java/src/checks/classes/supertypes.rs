//! JLS 8.1.2, 8.1.4, 8.1.5 and 9.1.3: what a class or an interface can extend and implement.

use scopewell_frontend::hir::{Item, Modifiers, TypeId};

use crate::{
    checks::context::{Class, Context},
    code,
    typing::{
        declared::{ancestors, class_shape},
        ty::Ty,
    },
    vocabulary::{form, kind},
};

/// Returns whether the supertypes are sound enough for their members to be checked.
pub(super) fn check(cx: &mut Context<'_>, class: &Class) -> bool {
    let (hir, earlier) = (cx.hir, cx.findings.len());
    // The `new` that declares it is checked as such.
    if hir[class.decl].kind != kind::ANONYMOUS_CLASS && class.form != form::ANNOTATION_INTERFACE {
        let extended = hir.extended(class.decl).map(|it| (it, class.is_interface()));
        let mut listed = Vec::new();
        for (id, needs_interface) in
            extended.chain(hir.implemented(class.decl).map(|it| (it, true)))
        {
            let ty = cx.written.ty(id);
            check_listed(cx, id, &ty, needs_interface);
            if let Some(supertype) = ty.class() {
                if listed.contains(&supertype) && needs_interface {
                    let message = format!("`{}` is listed twice", cx.name_of(supertype));
                    cx.refuse(code::INHERITANCE, id, message);
                }
                listed.push(supertype);
            }
        }
        if cx.findings.len() == earlier && listed.len() > 1 {
            let direct = cx.declarations.direct_supertypes(class.item);
            if let Some(message) = conflicting_arguments(cx, &direct) {
                cx.refuse(code::INHERITANCE, class.decl, message);
            }
        }
    }
    let is_sound = cx.findings.len() == earlier;
    check_generic_throwable(cx, class);
    is_sound
}

fn check_listed(cx: &mut Context<'_>, id: TypeId, ty: &Ty, needs_interface: bool) {
    let Some(supertype) = ty.class() else {
        if !ty.is_unknown() {
            let message = format!("`{}` is not a class or an interface", cx.describe(ty));
            cx.refuse(code::INHERITANCE, id, message);
        }
        return;
    };
    let (name, known) = (cx.name_of(supertype), cx.declarations.known);
    let message = match (needs_interface, cx.is_interface(supertype)) {
        (true, false) => format!("`{name}` is not an interface"),
        (false, true) => {
            format!("`{name}` is an interface, which a class must name after `implements`")
        }
        _ if cx.form_of(supertype) == form::ENUM => {
            format!("`{name}` is an enum, so it cannot be extended")
        }
        _ if cx.has(supertype, Modifiers::FINAL) => {
            format!("`{name}` is `final`, so it cannot be extended")
        }
        _ if [known.enumeration, known.record].contains(&Some(supertype)) => {
            format!("only the compiler can make a class extend `{name}`")
        }
        _ if has_own_wildcard(cx, ty) => {
            "a supertype cannot have a wildcard for a type argument".to_owned()
        }
        _ => return,
    };
    cx.report(cx.with_declaration(
        cx.error(code::INHERITANCE, id, message),
        supertype,
        "it is declared here",
    ));
}

fn has_own_wildcard(cx: &Context<'_>, ty: &Ty) -> bool {
    let outer_count = ty.class().map_or(0, |it| class_shape(cx.db, it).outer_count);
    ty.arguments().iter().skip(outer_count).any(Ty::is_wildcard)
}

/// Says what is wrong if `types` lead to one generic class with two different lists of type arguments.
pub(in crate::checks) fn conflicting_arguments(
    cx: &mut Context<'_>,
    types: &[Ty],
) -> Option<String> {
    let (db, declarations) = (cx.db, cx.declarations);
    let is_generic = |&it: &Item| !class_shape(db, it).parameters.is_empty();
    for (index, later) in types.iter().enumerate().skip(1) {
        let Some(own) = later.class() else { continue };
        let above = ancestors(db, own).types.iter().filter_map(Ty::class);
        for shared in [own].into_iter().chain(above).filter(is_generic) {
            let Some(one) = types[..index].iter().find_map(|it| declarations.class_as(it, shared))
            else {
                continue;
            };
            if let Some(other) = declarations.class_as(later, shared)
                && !cx.solver.is_same(&one, &other)
            {
                let (one, other) = (cx.describe(&one), cx.describe(&other));
                return Some(format!("no type can be both `{one}` and `{other}`"));
            }
        }
    }
    None
}

/// A `catch` could not tell its parameterizations apart. That holds for an inner class of a generic one too.
fn check_generic_throwable(cx: &mut Context<'_>, class: &Class) {
    let (Some(throwable), Some(superclass)) =
        (cx.declarations.known.throwable, cx.hir.extended(class.decl).next())
    else {
        return;
    };
    if cx.declarations.is_subclass(class.item, throwable) && cx.is_in_generic_class(class.item) {
        cx.refuse(code::INHERITANCE, superclass, "a generic class cannot extend `Throwable`");
    }
}
