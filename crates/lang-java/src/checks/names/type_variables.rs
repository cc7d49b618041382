//! JLS 4.4: a type variable has the members of its bounds.

use scopewell_frontend::{
    hir::{Code, DeclId, Hir, Item, Route, SymbolId, UseId, WrittenType},
    scopes::{Resolution, member_of},
};

use crate::{
    checks::context::Context,
    code,
    typing::{declared::type_bounds, ty::Ty},
    vocabulary::kind,
};

/// Checks a `name` that has no known meaning, since scopes cannot tell what follows a type variable.
pub(in crate::checks) fn check_member(cx: &mut Context<'_>, name: UseId) {
    let Route::Qualified(qualifier) = cx.hir[name].route else { return };
    let is_variable = |it: &SymbolId| it.item().is_some() && it.kind(cx.db) == kind::TYPE_PARAMETER;
    let Some(variable) =
        cx.bindings[qualifier].symbol().filter(is_variable).and_then(SymbolId::item)
    else {
        return;
    };
    let look_in = |bound: &Ty| {
        let class = bound.class().and_then(|it| it.symbol(cx.db));
        class.map_or(Resolution::Unknown, |it| member_of(cx.db, it, (&cx.hir[name]).into()))
    };
    let mut found = Vec::from_iter(type_bounds(cx.db, variable).iter().map(look_in));
    found.retain(|it| *it != Resolution::NotFound);
    found.dedup();
    let (member, written) = (cx.hir[name].name, cx.hir[qualifier].name);
    if found.is_empty() {
        cx.refuse(
            Code::NO_MEMBER,
            name,
            format!("cannot find `{member}` in the bounds of `{written}`"),
        );
    } else if let [Resolution::Found(one), Resolution::Found(other), ..] = found[..] {
        let (one, other) = (one.qualified_name(cx.db), other.qualified_name(cx.db));
        cx.refuse(Code::AMBIGUOUS, name, format!("`{member}` could mean `{one}` or `{other}`"));
    } else if is_in_supertypes_of_its_class(cx.hir, variable, name) {
        let message = format!(
            "the members of `{written}` cannot be named in the supertypes of its own class"
        );
        cx.report(cx.error(code::INVALID_TYPE, name, message).with_help("name the bound instead"));
    }
}

/// There the bounds are not settled yet.
fn is_in_supertypes_of_its_class(hir: &Hir, variable: Item, name: UseId) -> bool {
    let has_variable =
        |&class: &DeclId| hir.type_parameters(class).any(|it| hir[it].item == Some(variable));
    let class = hir.decls().map(|(id, _)| id).find(has_variable);
    let mut pending = Vec::from_iter(class.into_iter().flat_map(|it| hir.supertypes(it)));
    while let Some(ty) = pending.pop() {
        match hir[ty] {
            WrittenType::Named { name: last, .. } if hir.path_to(last).contains(&name) => {
                return true;
            }
            WrittenType::Array { element, .. } => pending.push(element),
            WrittenType::Extension { ref parts, .. } => pending.extend(parts),
            _ => {}
        }
    }
    false
}
