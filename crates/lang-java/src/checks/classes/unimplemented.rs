//! JLS 8.1.1.1, 8.9.2 and 15.9.5: a class that is not `abstract` has code for all its methods.

use scopewell_frontend::{
    hir::{DeclId, Finding, HirId, Item, Local, Modifiers, Name, Placement, hir},
    slash_lexemes,
    types::Db,
};

use super::{
    lineage::{Ancestor, Lineage, Member},
    stubs::Stub,
};
use crate::{
    checks::{
        context::{Class, Context},
        wording::listed,
    },
    code,
    typing::declared::has_unlisted_members,
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class, lineage: &Lineage<'_>) {
    let hir = cx.hir;
    if hir[class.decl].modifiers.contains(Modifiers::ABSTRACT) || !cx.declarations.known.has_jdk() {
        return;
    }
    let missing = unimplemented(cx, lineage);
    let may_have_more = |it: &Ancestor<'_>| has_unlisted_members(cx.db, it.class);
    if missing.is_empty() || lineage.is_open || lineage.all().any(may_have_more) {
        return;
    }
    let signatures: Vec<_> = missing.iter().map(|it| signature_here(cx, it)).collect();
    // An enum whose constants have bodies leaves its abstract methods to those.
    if class.form == form::ENUM && hir[class.decl].modifiers.contains(Modifiers::SEALED) {
        let has_body = |it: DeclId| hir[it].item.is_some_and(|it| declares_class(cx.db, it));
        for constant in
            Vec::from_iter(class.members_of(hir, kind::ENUM_CONSTANT).filter(|&it| !has_body(it)))
        {
            let message = format!(
                "`{}` needs a body that implements {}",
                hir[constant].name,
                listed(&signatures)
            );
            cx.refuse(code::UNIMPLEMENTED, constant, message);
        }
        return;
    }
    let is_own = |it: &Member<'_>| it.from.class == class.item;
    let message = match missing.iter().all(is_own) {
        true if class.form == form::ENUM => format!(
            "each constant of {} needs a body that implements {}",
            cx.title(class.item),
            listed(&signatures)
        ),
        true => format!(
            "{} must be `abstract`, since it declares {} so",
            cx.title(class.item),
            listed(&signatures)
        ),
        false => format!("{} must implement {}", cx.title(class.item), listed(&signatures)),
    };
    let mut finding = cx.error(code::UNIMPLEMENTED, class.decl, message);
    for method in &missing {
        finding = cx.with_declaration(finding, method.method.item, "this method has no code");
    }
    if !missing.iter().any(is_own) {
        finding = with_stubs(cx, finding, class, &missing);
    }
    cx.report(finding);
}

#[salsa::tracked(returns(copy))]
fn declares_class(db: &dyn Db, constant: Item) -> bool {
    let hir = hir(db, constant);
    hir.decls().any(|(id, _)| hir.form(id) == Some(form::CONSTANT_CLASS))
}

/// The abstract methods that nothing implements, with the most specific one for each signature.
fn unimplemented<'a, 'db: 'a>(cx: &mut Context<'db>, lineage: &'a Lineage<'a>) -> Vec<Member<'a>> {
    let (declarations, mut missing) = (cx.declarations, Vec::<Member<'_>>::new());
    let is_concrete =
        |class| !cx.has(class, Modifiers::ABSTRACT) && cx.form_of(class) != form::ENUM;
    // What a superclass lacks that is not `abstract` either is reported there.
    let complete = lineage
        .above
        .iter()
        .find(|it| !it.is_interface && is_concrete(it.class))
        .map(|it| it.class);
    for ancestor in lineage.all() {
        if complete.is_some_and(|it| declarations.is_subclass(it, ancestor.class)) {
            continue;
        }
        for &(name, item, _) in
            ancestor.methods.inheritable.iter().filter(|it| it.2.contains(Modifiers::ABSTRACT))
        {
            let Some(method) = ancestor.member(cx, item) else { continue };
            if is_replaced(cx, lineage, name, &method) {
                continue;
            }
            let twin = missing
                .iter_mut()
                .find(|it| cx.name_of(it.method.item) == name && it.is_equivalent_to(cx, &method));
            match twin {
                None => missing.push(method),
                Some(twin)
                    if twin.is_subsignature_of(cx, &method) && twin.can_return_for(cx, &method) => {
                }
                Some(twin) => *twin = method,
            }
        }
    }
    missing
}

/// Whether another method implements `method`, or overrides it and so is to be implemented in its place.
fn is_replaced(
    cx: &mut Context<'_>,
    lineage: &Lineage<'_>,
    name: Name,
    method: &Member<'_>,
) -> bool {
    for ancestor in lineage.all() {
        let is_its_own = ancestor.class == method.from.class;
        for &item in ancestor.methods.named(name).iter().filter(|&&it| it != method.method.item) {
            let Some(other) = ancestor.member(cx, item) else { return true };
            if other.parameters().len() != method.parameters().len() {
                continue;
            }
            let is_below = || {
                !is_its_own
                    && (ancestor.class == lineage.own.class
                        || cx.declarations.is_subclass(ancestor.class, method.from.class))
            };
            let may_replace = match other.is(Modifiers::ABSTRACT) {
                _ if is_below() => method.is_inherited_by(cx, ancestor),
                true => false,
                false if method.from.is_interface => {
                    other.is_inherited_by(cx, &lineage.own)
                        && !(ancestor.is_interface
                            && cx.declarations.is_subclass(method.from.class, ancestor.class))
                }
                false => is_its_own,
            };
            if may_replace
                && (other.is_subsignature_of(cx, method)
                    || other.is_doubtful(cx)
                    || method.is_doubtful(cx)
                    || overrides_where_declared(cx, &other, method))
            {
                return true;
            }
        }
    }
    false
}

/// A raw supertype erases the signatures by which one of its methods overrides another.
fn overrides_where_declared(cx: &Context<'_>, one: &Member<'_>, other: &Member<'_>) -> bool {
    one.from.is_generic()
        && cx.declarations.is_subclass(one.from.class, other.from.class)
        && cx.declarations.same_parameters(one.method, other.method, one.from.class)
}

fn signature_here(cx: &Context<'_>, method: &Member<'_>) -> String {
    let parameters: Vec<_> = method.parameters().iter().map(|it| cx.describe(it)).collect();
    format!("{}({})", cx.name_of(method.method.item), parameters.join(", "))
}

fn with_stubs(
    cx: &Context<'_>,
    finding: Finding,
    class: &Class,
    missing: &[Member<'_>],
) -> Finding {
    let stubs: Option<Vec<_>> =
        missing.iter().map(|it| Some(Stub::of(cx, it)?.unsupported())).collect();
    match (stubs, cx.hir[class.decl].members) {
        (Some(stubs), Some(body)) => {
            let body = Local { owner: cx.owner, id: HirId::Block(body) };
            let is_open = class.form == form::ENUM && !ends_its_constants(cx.db, body);
            let text = String::from(if is_open { ";\n" } else { "" }) + &stubs.concat();
            let at = (cx.site(body.id), Placement::Inside);
            finding.with_fix("add the missing methods", at, text).asking_first()
        }
        _ => finding,
    }
}

/// Whether the `body` of an enum has the semicolon that must come before any method.
fn ends_its_constants(db: &dyn Db, body: Local<HirId>) -> bool {
    let text = body.span(db).and_then(|it| it.file().text(db).get(it.range())).unwrap_or_default();
    let mut depth = 0;
    slash_lexemes(text, 0).any(|it| {
        depth += it.nesting();
        depth == 1 && it.text == ";"
    })
}
