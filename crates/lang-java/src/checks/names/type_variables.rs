//! JLS 4.4 and 15.8.2: a type variable has the members of its bounds, and no class literal.

use scopewell_frontend::{
    hir::{Code, DeclId, Hir, Item, Node, NodeId, Route, UseId, WrittenType},
    scopes::{Resolution, member_of},
};

use crate::{
    checks::Context,
    code, tag,
    typing::{declared::type_bounds, ty::Ty},
    vocabulary::kind,
};

pub(super) fn check(cx: &mut Context<'_>) {
    for (id, name) in cx.hir.uses() {
        if let Route::Qualified(qualifier) = name.route
            && cx.meaning(id).is_none()
            && let Some(variable) = type_variable(cx, qualifier)
        {
            check_member(cx, variable, qualifier, id);
        }
    }
    for (_, node) in cx.hir.nodes() {
        if let Node::Extension(literal) = node
            && literal.tag == tag::CLASS
            && let [operand] = literal.children[..]
            && is_of_type_variable(cx, operand)
        {
            let message =
                "a type variable has no class literal, since its class is not known at run time";
            cx.refuse(code::INVALID_TYPE, cx.hir.source_of(operand), message);
        }
    }
}

fn type_variable(cx: &Context<'_>, name: UseId) -> Option<Item> {
    let item = cx.bindings[name].symbol()?.item()?;
    (item.symbol(cx.db)?.kind(cx.db) == kind::TYPE_PARAMETER).then_some(item)
}

/// Scopes cannot tell what follows a type variable and a dot.
fn check_member(cx: &mut Context<'_>, variable: Item, qualifier: UseId, name: UseId) {
    let lacks_it = |bound: &Ty| {
        let class = bound.class().and_then(|it| it.symbol(cx.db));
        class.is_some_and(|it| member_of(cx.db, it, (&cx.hir[name]).into()) == Resolution::NotFound)
    };
    let (member, written) = (cx.hir[name].name, cx.hir[qualifier].name);
    if type_bounds(cx.db, variable).iter().all(lacks_it) {
        cx.refuse(
            Code::NO_MEMBER,
            name,
            format!("cannot find `{member}` in the bounds of `{written}`"),
        );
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

/// Whether the `operand` of `.class` is a type variable, or an array of one.
fn is_of_type_variable(cx: &Context<'_>, operand: NodeId) -> bool {
    if let Some(name) = cx.hir.name_behind(operand) {
        return type_variable(cx, name).is_some();
    }
    let Some(&written) = cx.hir.types_in(cx.hir.source_of(operand)).first() else { return false };
    let mut ty = cx.written.ty(written);
    while let Ty::Array(element) = ty {
        ty = Ty::clone(&element);
    }
    matches!(ty, Ty::Param(_))
}
