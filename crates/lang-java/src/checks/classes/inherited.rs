//! JLS 8.4.8.3, 8.4.8.4 and 9.4.1.3: the methods that a class inherits must agree with each other.

use scopewell_frontend::hir::{Finding, HirId, Modifiers, Name};

use super::{
    lineage::{Ancestor, Lineage, Member},
    overriding::fault_of,
};
use crate::{
    checks::context::Context,
    code,
    typing::{declared::type_bounds, ty::Ty},
};

/// Checks the class that an intersection of `types` stands for (JLS 4.9).
pub(in crate::checks) fn check_common_members(cx: &mut Context<'_>, types: &[Ty], at: HirId) {
    let captured = types.iter().zip(0..).map(|(ty, site)| cx.declarations.capture(ty, site));
    check(cx, &Lineage::below(cx, cx.owner, &Vec::from_iter(captured)), at);
}

pub(super) fn check(cx: &mut Context<'_>, lineage: &Lineage<'_>, at: HirId) {
    if lineage.is_open {
        return;
    }
    for name in names_that_meet(cx, lineage) {
        let inherited = lineage.inherited(cx, name);
        let left = not_overridden(cx, lineage, name, &inherited);
        for (index, &one) in left.iter().enumerate() {
            let alike = |it: &&&Member<'_>| it.parameters().len() == one.parameters().len();
            for &other in left[index + 1..].iter().filter(alike) {
                if let Some(finding) = conflict(cx, lineage, [one, other], &left, at) {
                    let finding =
                        cx.with_declaration(finding, one.method.item, "one is declared here");
                    return cx.report(cx.with_declaration(
                        finding,
                        other.method.item,
                        "the other is declared here",
                    ));
                }
            }
        }
    }
}

/// The names whose methods may first conflict in this class: those that come from two direct supertypes,
/// and the overloads in superclasses that its type arguments may make alike.
fn names_that_meet(cx: &Context<'_>, lineage: &Lineage<'_>) -> Vec<Name> {
    let is_specialized = lineage.direct.first().is_some_and(|it| is_specialized(cx, it));
    if lineage.direct.len() < 2 && !is_specialized {
        return Vec::new();
    }
    let above: Vec<_> = lineage.above.iter().map(|it| (it, routes_to(cx, lineage, it))).collect();
    let mut names = Vec::new();
    for (index, &(one, its_routes)) in above.iter().enumerate() {
        for &(other, other_routes) in &above[index..] {
            let are_classes = !one.is_interface && !other.is_interface;
            let may_grow_alike =
                is_specialized && are_classes && (one.is_generic() || other.is_generic());
            if its_routes & other_routes == 0 || may_grow_alike {
                names.extend(shared_names(one, other));
            }
        }
    }
    // An interface has the public methods of `Object`, so only the others can be at odds with it.
    if !lineage.own.is_interface {
        let is_declared = |&name: &Name| {
            lineage.above.iter().any(|it| it.is_interface && !it.methods.named(name).is_empty())
        };
        names.extend(["clone", "finalize"].map(Name::new).into_iter().filter(is_declared));
    }
    names.sort_unstable_by_key(|it| it.as_str());
    names.dedup();
    names
}

/// Whether the type arguments of `supertype` are more than other names for its parameters.
fn is_specialized(cx: &Context<'_>, supertype: &Ty) -> bool {
    let (arguments, object) = (supertype.arguments(), &cx.declarations.known.object);
    arguments.iter().enumerate().any(|(index, argument)| match *argument {
        Ty::Param(it) => {
            type_bounds(cx.db, it).first() != Some(object) || arguments[..index].contains(argument)
        }
        _ => true,
    })
}

/// A bit for each of the first direct supertypes that leads to `ancestor`.
fn routes_to(cx: &Context<'_>, lineage: &Lineage<'_>, ancestor: &Ancestor<'_>) -> u64 {
    let leads_there =
        |ty: &Ty| ty.class().is_some_and(|it| cx.declarations.is_subclass(it, ancestor.class));
    lineage
        .direct
        .iter()
        .zip(0..u64::BITS)
        .filter(|(it, _)| leads_there(it))
        .map(|(_, bit)| 1 << bit)
        .sum()
}

fn shared_names<'a>(
    one: &'a Ancestor<'_>,
    other: &'a Ancestor<'_>,
) -> impl Iterator<Item = Name> + 'a {
    let (mut few, mut many) = (one.methods, other.methods);
    if few.inheritable.len() > many.inheritable.len() {
        (few, many) = (many, few);
    }
    let least = if one.class == other.class { 2 } else { 1 };
    few.inheritable.iter().map(|it| it.0).filter(move |&it| many.named(it).len() >= least)
}

fn not_overridden<'a>(
    cx: &mut Context<'_>,
    lineage: &Lineage<'_>,
    name: Name,
    inherited: &'a [Member<'a>],
) -> Vec<&'a Member<'a>> {
    let (declarations, mut left) = (cx.declarations, Vec::new());
    let own: Vec<_> = lineage.own.members(cx, name).collect();
    for method in inherited {
        if method.is_doubtful(cx) {
            continue;
        }
        let is_below = |it: &&Member<'_>| {
            it.from.class != method.from.class
                && declarations.is_subclass(it.from.class, method.from.class)
                && (method.from.is_interface || !it.from.is_interface)
        };
        let mut overriders = own.iter().chain(inherited.iter().filter(is_below));
        let is_restated =
            lineage.own.is_interface && declarations.known.is_object(method.from.class);
        if !is_restated && !overriders.any(|it| overrides(cx, it, method)) {
            left.push(method);
        }
    }
    left
}

/// Whether `one` overrides `other` in its own class. Two that only later type arguments make alike are
/// both inherited.
fn overrides(cx: &mut Context<'_>, one: &Member<'_>, other: &Member<'_>) -> bool {
    if one.is_doubtful(cx) {
        one.parameters().len() == other.parameters().len()
    } else if one.from.is_generic() {
        cx.declarations.same_parameters(one.method, other.method, one.from.class)
    } else {
        one.is_subsignature_of(cx, other)
    }
}

/// `all` are the inherited methods of their name.
fn conflict(
    cx: &mut Context<'_>,
    lineage: &Lineage<'_>,
    [one, other]: [&Member<'_>; 2],
    all: &[&Member<'_>],
    at: HirId,
) -> Option<Finding> {
    let refuse = |cx: &Context<'_>, code, fault: &str| {
        let (one, other) =
            (cx.qualified_signature(one.method), cx.qualified_signature(other.method));
        Some(cx.error(code, at, format!("the inherited `{one}` and `{other}` {fault}")))
    };
    let mut alike = all.to_vec();
    alike.retain(|it| it.is_equivalent_to(cx, other));
    let is_implemented = alike.iter().any(|it| it.is_concrete());
    if !one.is_equivalent_to(cx, other) {
        // javac looks for a clash only where the method may still be implemented.
        let superclass = lineage.above.iter().find(|it| !it.is_interface);
        let is_open_to_both = one.from.is_interface
            || superclass.is_some_and(|it| cx.has(it.class, Modifiers::ABSTRACT));
        let clashes = is_open_to_both && !is_implemented && one.has_same_erasure(cx, other);
        return refuse(
            cx,
            code::NAME_CLASH,
            "have the same erasure, but neither overrides the other",
        )
        .filter(|_| clashes);
    }
    if one.is_concrete() && other.is_concrete() {
        return refuse(cx, code::OVERRIDE, "have the same signature here");
    }
    for (concrete, other) in [(one, other), (other, one)] {
        if concrete.is_concrete() && concrete.is_subsignature_of(cx, other) {
            let fault = fault_of(cx, concrete, other)?;
            let message =
                format!("the inherited `{}` {fault}", cx.qualified_signature(concrete.method));
            return Some(cx.error(code::OVERRIDE, at, message));
        }
    }
    let has_default = one.is(Modifiers::DEFAULT) || other.is(Modifiers::DEFAULT);
    if has_default && alike.iter().all(|it| it.from.is_interface) {
        return refuse(cx, code::OVERRIDE, "conflict, so they must be overridden here");
    }
    if is_implemented
        || alike.iter().any(|it| it.can_return_for(cx, one) && it.can_return_for(cx, other))
    {
        return None;
    }
    refuse(cx, code::OVERRIDE, "have unrelated return types")
}
