//! JLS 9.7.1: an annotation gives each element that has no default one value, which must suit its type.

use scopewell_frontend::hir::{Code, Extension, Item, Node, NodeId, UseId, with_stack};

use super::meta::elements;
use crate::{
    checks::{context::Context, wording::listed},
    code, tag,
    typing::{
        constants::is_representable,
        declared::method,
        solver::Strictness,
        ty::{Prim, Ty},
    },
    vocabulary::{form, kind},
};

pub(in crate::checks) fn check(cx: &mut Context<'_>, node: NodeId, annotation: &Extension) {
    let Some((&name, names)) = annotation.uses.split_first() else { return };
    let Some(interface) = cx.bindings[name].symbol().and_then(|it| it.item()) else { return };
    match cx.form_of(interface) {
        form::ANNOTATION_INTERFACE => {}
        form::UNREAD_CLASS => return,
        _ => {
            return cx.refuse(
                code::ANNOTATION,
                name,
                format!("`{}` is not an annotation interface", cx.hir[name].name),
            );
        }
    }
    let values = &annotation.children;
    // Only a single value may have no name, and the parser reports any other.
    if names.len() == values.len() || (names.is_empty() && values.len() == 1) {
        check_arguments(cx, node, interface, (names, values));
    }
}

fn check_arguments(
    cx: &mut Context<'_>,
    node: NodeId,
    interface: Item,
    (names, values): (&[UseId], &[NodeId]),
) {
    let (hir, all) = (cx.hir, elements(cx.db, interface));
    let spelling = |index: usize| names.get(index).map_or("value", |&it| hir[it].name.as_str());
    let mut is_misspelt = false;
    for (index, &value) in values.iter().enumerate() {
        let name = spelling(index);
        if let Some(first) = (0..index).find(|&it| spelling(it) == name) {
            let finding =
                cx.error(code::ANNOTATION, names[index], format!("`{name}` is given twice"));
            cx.report(finding.with_label(cx.site(names[first]), "it is first given here"));
        }
        match all
            .iter()
            .find(|it| it.name.as_str() == name)
            .and_then(|it| method(cx.db, it.item).as_ref())
        {
            Some(element) => check_value(cx, value, &element.result),
            None => {
                is_misspelt = true;
                // A name that no method has at all is reported where it is looked up.
                if names.get(index).is_none_or(|&it| cx.meaning(it).is_some()) {
                    let at = names.get(index).map_or(cx.site(value), |&it| cx.site(it));
                    let message = format!("`{}` has no element `{name}`", cx.name_of(interface));
                    cx.report(scopewell_frontend::hir::Finding::error(
                        Code::NO_MEMBER,
                        at,
                        message,
                    ));
                }
            }
        }
    }
    let is_given = |name: &str| (0..values.len()).any(|it| spelling(it) == name);
    let missing: Vec<_> =
        all.iter().filter(|it| !it.has_default && !is_given(it.name.as_str())).collect();
    if !missing.is_empty() && !is_misspelt {
        let names: Vec<_> = missing.iter().map(|it| it.name).collect();
        let mut finding = cx.error(
            code::ANNOTATION,
            node,
            format!("`@{}` needs a value for {}", cx.name_of(interface), listed(&names)),
        );
        for element in missing {
            finding = cx.with_declaration(finding, element.item, "this element has no default");
        }
        cx.report(finding);
    }
}

/// Checks the `value` of an element of the type `ty`.
pub(super) fn check_value(cx: &mut Context<'_>, value: NodeId, ty: &Ty) {
    let source = &cx.hir[cx.hir.source_of(value)];
    let wanted = match (ty, source) {
        (Ty::Unknown | Ty::Missing(..), _) | (_, Node::Broken(_)) => return,
        (Ty::Array(element), Node::List(values)) => {
            return values.iter().for_each(|&it| with_stack(|| check_value(cx, it, element)));
        }
        (Ty::Array(_), Node::NewArray { .. }) => "the values in braces, without `new`".to_owned(),
        (Ty::Array(element), _) => return check_value(cx, value, element),
        (_, Node::List(_)) => format!("one `{}`, and no list", cx.describe(ty)),
        _ => match wanted_instead(cx, value, ty) {
            Some(wanted) => wanted,
            None => return,
        },
    };
    cx.refuse(code::ANNOTATION, value, format!("this element needs {wanted}"));
}

fn wanted_instead(cx: &mut Context<'_>, value: NodeId, ty: &Ty) -> Option<String> {
    let (known, found) = (cx.declarations.known, cx.type_of(value));
    let tag = cx.hir[cx.hir.source_of(value)].tag();
    if found.is_unknown() {
        return None;
    }
    let (is_right, noun) = match ty.class().map(|it| (it, cx.form_of(it))) {
        Some((_, form::ANNOTATION_INTERFACE)) => {
            (tag == Some(tag::ANNOTATION) && found == ty, "an annotation")
        }
        Some((_, form::ENUM)) => {
            let meaning = cx.hir.name_behind(value).and_then(|it| cx.meaning(it));
            let is_through_value = matches!(cx.hir[cx.hir.source_of(value)], Node::Member { receiver, .. } if cx.hir.name_behind(receiver).is_none());
            (
                meaning.is_some_and(|it| it.kind(cx.db) == kind::ENUM_CONSTANT)
                    && found == ty
                    && !is_through_value,
                "a constant",
            )
        }
        Some((class, _)) if Some(class) == known.class => (
            tag == Some(tag::CLASS)
                && !cx.hir.is_parenthesized(value)
                && cx.solver.is_unchecked_subtype(found, ty),
            "a class literal",
        ),
        _ if ty.is_primitive() || *ty == known.string => {
            (is_constant_of(cx, value, ty), "a constant")
        }
        // The element's own type is at fault.
        _ => return None,
    };
    (!is_right).then(|| format!("{noun} of the type `{}`", cx.describe(ty)))
}

fn is_constant_of(cx: &mut Context<'_>, value: NodeId, ty: &Ty) -> bool {
    let found = cx.type_of(value);
    let Some(folded) = cx.fold(value).filter(|_| cx.hir[value].tag().is_none()) else {
        return false;
    };
    let is_narrowed = match (found, ty) {
        (&Ty::Prim(from), &Ty::Prim(to))
            if from.is_number() && from <= Prim::Int && to.is_number() =>
        {
            folded.value.is_none_or(|it| is_representable(&it, to))
        }
        _ => false,
    };
    is_narrowed || cx.solver.converts(found, ty, Strictness::Strict)
}
