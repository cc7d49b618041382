//! JLS 9.7.4: a type annotation cannot stand on a part of a name that only says where a class is found.

use scopewell_frontend::hir::{
    AnnotationId, Carrier, Hir, Item, Modifiers, TypeId, UseId, WrittenType,
};

use super::{
    meta::{Targets, meta},
    name_of,
    targets::admitted_on,
};
use crate::{
    checks::context::Context,
    code,
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, carrier: Carrier, id: AnnotationId, interface: Item) {
    let Some(parts) = annotated_parts(cx, carrier, id, interface) else { return };
    let [first, .., last] = parts[..] else { return };
    let Some(symbols) = parts.iter().map(|&it| cx.meaning(it)).collect::<Option<Vec<_>>>() else {
        return;
    };
    let is_static = |it: Item| cx.has(it, Modifiers::STATIC);
    let role = if symbols[0].kind(cx.db) == kind::PACKAGE {
        "a package"
    } else if symbols[1..].iter().filter_map(|it| it.item()).any(is_static) {
        "no part of the type, since the class after it is static"
    } else {
        return;
    };
    let (annotation, hir) = (cx.hir[id].name, cx.hir);
    let message = format!("`@{annotation}` applies to `{}`, which is {role}", hir[first].name);
    let help = format!("write it after the last dot, as in `.@{annotation} {}`", hir[last].name);
    cx.report(cx.error(code::ANNOTATION, first, message).with_help(help));
}

/// The parts of the type's name that stand after the annotation, unless that applies to a declaration.
fn annotated_parts(
    cx: &Context<'_>,
    carrier: Carrier,
    id: AnnotationId,
    interface: Item,
) -> Option<Vec<UseId>> {
    let of_declaration = admitted_on(cx, carrier).0 - Targets::TYPE_USE;
    meta(cx.db, interface).targets.filter(|it| !it.intersects(of_declaration))?;
    let last = match carrier {
        Carrier::Decl(decl) => first_name_in(cx.hir, cx.hir[decl].ty?)?,
        Carrier::Parameter(ty) | Carrier::Type(ty) => first_name_in(cx.hir, ty)?,
        _ => return None,
    };
    // Uses are numbered in the order of the text.
    let (annotation, mut parts) = (name_of(cx, id)?, cx.hir.path_to(last));
    parts.retain(|&it| it > annotation);
    Some(parts)
}

/// How many parts of a type's dotted name stand before an annotation inside it.
pub(super) fn parts_before(cx: &Context<'_>, carrier: Carrier, id: AnnotationId) -> usize {
    let Carrier::Type(ty) = carrier else { return 0 };
    let Some((last, annotation)) = first_name_in(cx.hir, ty).zip(name_of(cx, id)) else { return 0 };
    cx.hir.path_to(last).into_iter().filter(|&it| it < annotation).count()
}

/// The last part of the name that a written type starts with.
fn first_name_in(hir: &Hir, mut ty: TypeId) -> Option<UseId> {
    loop {
        ty = match hir[ty] {
            WrittenType::Named { name, .. } => return Some(name),
            WrittenType::Array { element: first, .. }
            | WrittenType::Function { result: first, .. } => first,
            WrittenType::Extension {
                tag: form::GENERIC | form::INNER | form::ONE_OF,
                ref parts,
            } => *parts.first()?,
            _ => return None,
        };
    }
}
