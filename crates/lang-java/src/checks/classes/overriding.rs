//! JLS 8.4.8, 9.4.1 and 9.6.4.4: what a method may change of one that it overrides or hides, name clashes
//! with inherited methods, and `@Override`.

use scopewell_frontend::hir::{DeclId, Finding, HirId, Modifiers, Placement};

use super::{
    lineage::{Lineage, Member},
    records::is_reserved_accessor,
};
use crate::{
    checks::{
        annotations::predefined_on,
        context::{Class, Context},
        wording::access_word,
    },
    code,
    typing::declared::has_unlisted_members,
    vocabulary::{form, kind},
};

pub(super) fn check(
    cx: &mut Context<'_>,
    class: &Class,
    lineage: &Lineage<'_>,
    duplicates: &[DeclId],
) {
    let hir = cx.hir;
    let is_checked = |it: &DeclId| {
        !hir[*it].modifiers.contains(Modifiers::BUILT_IN)
            && !is_reserved_accessor(&hir[*it])
            && duplicates.binary_search(it).is_err()
    };
    for id in class.members_of(hir, kind::METHOD).filter(is_checked) {
        let inherited = lineage.inherited(cx, hir[id].name);
        let mut is_overriding = false;
        if !inherited.is_empty() {
            let Some(own) = hir[id].item.and_then(|it| lineage.own.member(cx, it)) else {
                continue;
            };
            is_overriding = check_method(cx, class, (id, &own), &inherited);
        }
        if !is_overriding && !lineage.is_open && cx.declarations.known.has_jdk() {
            check_overrides_nothing(cx, class, lineage, id);
        }
    }
}

/// Returns whether it overrides a method, or is at fault in another way, or that is unknown.
fn check_method(
    cx: &mut Context<'_>,
    class: &Class,
    (id, own): (DeclId, &Member<'_>),
    inherited: &[Member<'_>],
) -> bool {
    let alike = inherited.iter().filter(|it| it.parameters().len() == own.parameters().len());
    let (overridden, others): (Vec<_>, Vec<_>) =
        alike.partition(|it| own.is_subsignature_of(cx, it));
    for &other in &overridden {
        let is_of_object = cx.declarations.known.is_object(other.from.class);
        let fault = match class.form {
            form::ANNOTATION_INTERFACE => {
                Some("cannot be an element, as every annotation has that method".to_owned())
            }
            form::INTERFACE if is_of_object && own.is(Modifiers::DEFAULT) => {
                Some("cannot be a default method, as every class has that method".to_owned())
            }
            _ => fault_of(cx, own, other),
        };
        if let Some(fault) = fault {
            let finding =
                cx.error(code::OVERRIDE, id, format!("`{}` {fault}", cx.signature(own.method)));
            let finding = with_more_access(cx, finding, id, other);
            cx.report(cx.with_declaration(
                finding,
                other.method.item,
                "the inherited method is declared here",
            ));
            return true;
        }
    }
    if let Some(finding) = name_clash(cx, (id, own), &overridden, &others) {
        cx.report(finding);
        return true;
    }
    let may_override = |it: &&Member<'_>| it.is_doubtful(cx) || own.is_doubtful(cx);
    !own.is(Modifiers::STATIC) && (!overridden.is_empty() || others.iter().any(may_override))
}

/// How far a member with these modifiers can be seen.
pub(super) fn reach(modifiers: Modifiers) -> u8 {
    match modifiers {
        _ if modifiers.contains(Modifiers::PUBLIC) => 3,
        _ if modifiers.contains(Modifiers::PROTECTED) => 2,
        _ if modifiers.contains(Modifiers::PRIVATE) => 0,
        _ => 1,
    }
}

/// Why `own` cannot override or hide `other`, as the rest of a sentence about it.
pub(super) fn fault_of(
    cx: &mut Context<'_>,
    own: &Member<'_>,
    other: &Member<'_>,
) -> Option<String> {
    let its = |cx: &Context<'_>| cx.qualified_signature(other.method);
    let (is_static, hides_static) = (own.is(Modifiers::STATIC), other.is(Modifiers::STATIC));
    if is_static != hides_static && !cx.is_generated_around(other.method.item) {
        return Some(match is_static {
            true => format!("is `static`, so it cannot hide the instance method `{}`", its(cx)),
            false => format!("cannot override `{}`, which is `static`", its(cx)),
        });
    }
    if other.is(Modifiers::FINAL) {
        let verb = if is_static { "hide" } else { "override" };
        return Some(format!("cannot {verb} `{}`, which is `final`", its(cx)));
    }
    if reach(own.method.modifiers) < reach(other.method.modifiers) {
        let access = access_word(other.method.modifiers);
        return Some(format!("cannot be less visible than `{}`, which is {access}", its(cx)));
    }
    if !own.can_return_for(cx, other) {
        let (found, wanted) =
            (own.here(cx, &own.method.result), other.here(cx, &other.method.result));
        let (found, wanted) = (cx.describe(&found), cx.describe(&wanted));
        return Some(format!("cannot return `{found}`, since `{}` returns `{wanted}`", its(cx)));
    }
    let exception = own.exception_beyond(cx, other)?;
    Some(format!("cannot throw `{}`, which `{}` does not", cx.describe(&exception), its(cx)))
}

/// A method that is written with no access only lacks the word.
fn with_more_access(cx: &Context<'_>, finding: Finding, id: DeclId, other: &Member<'_>) -> Finding {
    let own = cx.hir[id].modifiers;
    if !own.contains(Modifiers::PACKAGE) || reach(own) >= reach(other.method.modifiers) {
        return finding;
    }
    let word = access_word(other.method.modifiers);
    let at = match cx.hir.annotations(id).last() {
        Some(last) => (cx.site(last), Placement::After, format!(" {word}")),
        None => (cx.site(HirId::Declaration(id)), Placement::Before, format!("{word} ")),
    };
    finding.with_fix(format!("make it `{word}`"), (at.0, at.1), at.2)
}

/// A method stands in for each one that it overrides, so no other may have the erasure of any of those.
fn name_clash(
    cx: &mut Context<'_>,
    (id, own): (DeclId, &Member<'_>),
    overridden: &[&Member<'_>],
    others: &[&Member<'_>],
) -> Option<Finding> {
    let clash = |cx: &Context<'_>, message: String, other: &Member<'_>| {
        let finding = cx.error(code::NAME_CLASH, id, message);
        Some(cx.with_declaration(finding, other.method.item, "the other method is declared here"))
    };
    // javac compares a static method with those of classes alone.
    let can_clash = |it: &&Member<'_>| {
        !(it.is_doubtful(cx)
            || own.is_doubtful(cx)
            || (own.is(Modifiers::STATIC) && it.from.is_interface))
    };
    let others: Vec<_> = others.iter().copied().filter(can_clash).collect();
    if let Some(other) = others.iter().find(|it| own.has_same_erasure(cx, it)) {
        let verb = if own.is(Modifiers::STATIC) { "hide" } else { "override" };
        let (own, its) = (cx.signature(own.method), cx.qualified_signature(other.method));
        return clash(
            cx,
            format!("`{own}` has the same erasure as `{its}`, but does not {verb} it"),
            other,
        );
    }
    for replaced in
        overridden.iter().filter(|it| it.from.is_generic() && !own.is(Modifiers::STATIC))
    {
        if let Some(other) = others.iter().find(|it| it.has_same_erasure(cx, replaced)) {
            let message = format!(
                "`{}` overrides `{}`, which has the same erasure as `{}`",
                cx.signature(own.method),
                cx.qualified_signature(replaced.method),
                cx.qualified_signature(other.method)
            );
            return clash(cx, message, other);
        }
    }
    None
}

fn is_made_with_diamond(cx: &Context<'_>, class: &Class) -> bool {
    let new = cx.declaration_node(class.decl).and_then(|it| cx.hir.parent(it));
    let written = new.and_then(|it| cx.hir.types_in(it).first());
    written.is_some_and(|&it| matches!(cx.written.extension(it), Some((form::GENERIC, [_]))))
}

fn check_overrides_nothing(cx: &mut Context<'_>, class: &Class, lineage: &Lineage<'_>, id: DeclId) {
    let (hir, decl) = (cx.hir, &cx.hir[id]);
    let annotation = predefined_on(cx, id, "Override");
    let is_in_diamond = class.form == form::INFERRED_CLASS
        && is_made_with_diamond(cx, class)
        && !decl.modifiers.contains(Modifiers::PRIVATE);
    if !decl.has_body || (annotation.is_none() && !is_in_diamond) {
        return;
    }
    let Some(own) = decl.item.and_then(|it| lineage.own.member(cx, it)) else { return };
    let is_accessor = own.parameters().is_empty()
        && class.members_of(hir, kind::COMPONENT).any(|it| hir[it].name == decl.name);
    if is_accessor || lineage.above.iter().any(|it| has_unlisted_members(cx.db, it.class)) {
        return;
    }
    let signature = cx.signature(own.method);
    let mut finding = match annotation {
        Some(at) if own.is(Modifiers::STATIC) => {
            cx.error(code::OVERRIDE, at, format!("`{signature}` is `static`, so it overrides nothing"))
        }
        Some(at) => cx.error(code::OVERRIDE, at, format!("`{signature}` overrides no method of a supertype")),
        None => cx.error(code::OVERRIDE, id, format!("`{signature}` must override a method or be `private`, as its class is made with `<>`")),
    };
    for other in lineage.inherited(cx, decl.name) {
        let label = format!("a supertype has `{}`", cx.signature(other.method));
        finding = cx.with_declaration(finding, other.method.item, &label);
    }
    cx.report(finding);
}
