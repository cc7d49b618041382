//! JLS 8.4.8.3, 8.4.8.4 and 9.4.1.3: the methods that a class inherits must agree with each other.

use scopewell_frontend::hir::{Code, HirId, Item, Modifiers, Name};

use super::{
    lineage::{Ancestor, Lineage, Member},
    overriding::fault_of,
};
use crate::{checks::context::Context, code, typing::ty::Ty};

/// Checks the class that an intersection of `types` stands for (JLS 4.9).
pub(in crate::checks) fn check_common_members(cx: &mut Context<'_>, types: &[Ty], at: HirId) {
    check(cx, &Lineage::below(cx, cx.owner, types), at);
}

pub(super) fn check(cx: &mut Context<'_>, lineage: &Lineage<'_>, at: HirId) {
    if lineage.is_open {
        return;
    }
    for name in names_that_meet(cx, lineage) {
        let own: Vec<_> = lineage.own.members(cx, name).collect();
        if let Some((code, message, methods)) =
            conflict(cx, &own, &lineage.inherited(cx, name), lineage.own.is_interface)
        {
            let mut finding = cx.error(code, at, message);
            for method in methods {
                finding = cx.with_declaration(finding, method, "one is declared here");
            }
            return cx.report(finding);
        }
    }
}

/// The names whose methods may first conflict in this class: those that come from two direct supertypes,
/// and those that have several overloads which type arguments may make alike.
fn names_that_meet(cx: &Context<'_>, lineage: &Lineage<'_>) -> Vec<Name> {
    let declarations = cx.declarations;
    let direct = &lineage.direct;
    let routes = |ancestor: &Ancestor<'_>| -> u64 {
        let leads_there =
            |ty: &Ty| ty.class().is_some_and(|it| declarations.is_subclass(it, ancestor.class));
        direct
            .iter()
            .take(64)
            .enumerate()
            .filter(|(_, it)| leads_there(it))
            .map(|(index, _)| 1 << index)
            .sum()
    };
    let is_specialized = |ty: &Ty| {
        ty.arguments()
            .iter()
            .enumerate()
            .any(|(index, it)| !matches!(it, Ty::Param(_)) || ty.arguments()[..index].contains(it))
    };
    let has_arguments = direct.iter().any(is_specialized);
    if direct.len() < 2 && !has_arguments {
        return Vec::new();
    }
    let above: Vec<_> = lineage.above.iter().map(|it| (it, routes(it))).collect();
    let mut names = Vec::new();
    for (index, &(one, its_routes)) in above.iter().enumerate() {
        for &(other, other_routes) in &above[index..] {
            let are_alike_anew = has_arguments
                && !one.is_interface
                && !other.is_interface
                && (one.is_generic() || other.is_generic());
            if its_routes & other_routes != 0 && !are_alike_anew {
                continue;
            }
            let (few, many) = if one.methods.inheritable.len() < other.methods.inheritable.len() {
                (one, other)
            } else {
                (other, one)
            };
            let least = if few.class == many.class { 2 } else { 1 };
            let shared =
                few.methods.inheritable.iter().filter(|it| many.methods.named(it.0).len() >= least);
            names.extend(shared.map(|it| it.0));
        }
    }
    names.sort_unstable_by_key(|it| it.as_str());
    names.dedup();
    names
}

/// What is wrong among the `inherited` methods of one name that none of the class's `own` overrides.
fn conflict(
    cx: &mut Context<'_>,
    own: &[Member<'_>],
    inherited: &[Member<'_>],
    is_interface: bool,
) -> Option<(Code, String, [Item; 2])> {
    let declarations = cx.declarations;
    let mut left = Vec::new();
    for method in inherited.iter().filter(|it| !it.is_doubtful()) {
        let is_below = |it: &&Member<'_>| {
            it.from.class != method.from.class
                && declarations.is_subclass(it.from.class, method.from.class)
                && (method.from.is_interface || !it.from.is_interface)
        };
        let mut overriders = own.iter().chain(inherited.iter().filter(|it| is_below(it)));
        let is_of_object = declarations.known.is_object(method.from.class);
        if !(is_interface && is_of_object) && !overriders.any(|it| overrides(cx, it, method)) {
            left.push(method);
        }
    }
    for (index, &one) in left.iter().enumerate() {
        for &other in
            left[index + 1..].iter().filter(|it| it.parameters().len() == one.parameters().len())
        {
            if let Some((code, message)) = conflict_of_two(cx, one, other, &left) {
                return Some((code, message, [one.method.item, other.method.item]));
            }
        }
    }
    None
}

/// Two methods of superclasses that only this class's type arguments make alike both stay.
fn overrides(cx: &mut Context<'_>, one: &Member<'_>, other: &Member<'_>) -> bool {
    if one.is_doubtful() {
        return one.parameters().len() == other.parameters().len();
    }
    let is_concrete = |it: &Member<'_>| !it.from.is_interface && !it.is(Modifiers::ABSTRACT);
    if one.from.is_generic() && is_concrete(one) && is_concrete(other) {
        return cx.declarations.same_parameters(one.method, other.method, one.from.class);
    }
    one.is_subsignature_of(cx, other)
        || (one.from.is_generic()
            && cx.declarations.same_parameters(one.method, other.method, one.from.class))
}

/// A method of a superclass comes before one of an interface.
fn conflict_of_two(
    cx: &mut Context<'_>,
    one: &Member<'_>,
    other: &Member<'_>,
    all: &[&Member<'_>],
) -> Option<(Code, String)> {
    let is_concrete = |it: &Member<'_>| !it.from.is_interface && !it.is(Modifiers::ABSTRACT);
    let both = |cx: &Context<'_>| {
        format!(
            "`{}` and `{}`",
            cx.qualified_signature(one.method),
            cx.qualified_signature(other.method)
        )
    };
    if !one.is_equivalent_to(cx, other) {
        let message = format!(
            "the inherited {} have the same erasure, but neither overrides the other",
            both(cx)
        );
        return one.has_same_erasure(cx, other).then_some((code::NAME_CLASH, message));
    }
    if is_concrete(one) && is_concrete(other) {
        return Some((
            code::OVERRIDE,
            format!("the inherited {} have the same signature here", both(cx)),
        ));
    }
    for (code, other) in [(one, other), (other, one)] {
        if is_concrete(code) && code.is_subsignature_of(cx, other) {
            let fault = fault_of(cx, code, other)
                .filter(|_| other.is(Modifiers::ABSTRACT) || !code.is(Modifiers::STATIC))?;
            return Some((
                code::OVERRIDE,
                format!("the inherited `{}` {fault}", cx.qualified_signature(code.method)),
            ));
        }
    }
    let mut alike = Vec::new();
    for &it in all {
        alike.extend(it.is_equivalent_to(cx, one).then_some(it));
    }
    if alike.iter().any(|it| is_concrete(it)) {
        return None;
    }
    let has_default = one.is(Modifiers::DEFAULT) || other.is(Modifiers::DEFAULT);
    if has_default
        && alike.iter().all(|it| it.from.is_interface)
        && one.from.class != other.from.class
    {
        return Some((
            code::OVERRIDE,
            format!("the inherited {} conflict, so one must be overridden here", both(cx)),
        ));
    }
    let serves_both =
        alike.iter().any(|it| it.can_return_for(cx, one) && it.can_return_for(cx, other));
    (!serves_both).then(|| {
        (code::OVERRIDE, format!("the inherited {} have unrelated return types", both(cx)))
    })
}
