//! The rules about switches and patterns (JLS 14.11, 14.30 and 15.28).

mod dominance;
mod exhaustiveness;
mod labels;
pub(super) mod patterns;

use scopewell_frontend::hir::{Case, Code, Hir, Item, Node, NodeId, Switch};

use super::context::Context;
use crate::{
    code, tag,
    typing::ty::{Prim, Ty},
    vocabulary::form,
};

/// A `case` or a `default`, with its node.
type Label<'db> = (NodeId, &'db Case);

pub(super) fn check(cx: &mut Context<'_>, node: NodeId, switch: Switch) {
    let (hir, selector, earlier) = (cx.hir, cx.type_of(switch.selector), cx.findings.len());
    if matches!(
        selector,
        Ty::Void | Ty::Prim(Prim::Boolean | Prim::Long | Prim::Float | Prim::Double)
    ) {
        let message = format!("a `switch` cannot choose by {}", cx.value_of_type(selector));
        return cx.refuse(Code::TYPE_MISMATCH, switch.selector, message);
    }
    let cases = arms_of(hir, switch).iter().flat_map(|&it| labels_of(hir, it));
    let all: Vec<Label<'_>> = cases
        .filter_map(|&it| if let Node::Case(case) = &hir[it] { Some((it, &**case)) } else { None })
        .collect();
    labels::check(cx, switch, &all);
    dominance::check(cx, selector, &all);
    let has_foreign_label = cx.findings[earlier..].iter().any(|it| it.code == Code::TYPE_MISMATCH);
    if has_foreign_label || !matches!(hir[switch.body], Node::Block { .. }) {
        return;
    }
    if switch.is_expression && !may_yield(hir, node, switch) {
        let message = "this `switch` expression never yields a value";
        return cx.refuse(code::MISSING_RETURN, switch.selector, message);
    }
    if switch.is_exhaustive || !is_legacy_selector(cx, switch.selector) {
        exhaustiveness::check(cx, switch, &all);
    }
}

fn may_yield(hir: &Hir, node: NodeId, switch: Switch) -> bool {
    let mut pending = vec![switch.body];
    while let Some(part) = pending.pop() {
        match &hir[part] {
            Node::Broken(_) => return true,
            Node::Yield(_) if hir.jump_target(part) == Some(node) => return true,
            other => other.for_each_child(|it| pending.push(it)),
        }
    }
    false
}

/// Each group or rule, in order.
pub(super) fn arms_of(hir: &Hir, switch: Switch) -> &[NodeId] {
    if let Node::Block { statements, .. } = &hir[switch.body] { statements } else { &[] }
}

fn labels_of(hir: &Hir, arm: NodeId) -> &[NodeId] {
    if let Node::Labeled { labels, .. } = &hir[arm] { labels } else { &[] }
}

fn is_pattern(hir: &Hir, value: NodeId) -> bool {
    hir[value].tag() == Some(tag::PATTERN)
}

/// The first pattern among the `labels` that declares a variable.
pub(super) fn variable_in_labels(hir: &Hir, labels: &[NodeId]) -> Option<NodeId> {
    let values =
        |&it: &NodeId| if let Node::Case(case) = &hir[it] { &case.values[..] } else { &[] };
    labels.iter().flat_map(values).copied().find(|&it| patterns::declares_variable(hir, it))
}

/// The enum that a value of the type `ty` is a constant of.
fn enum_of(cx: &Context<'_>, ty: &Ty) -> Option<Item> {
    cx.declarations
        .class_bounds(ty)
        .iter()
        .filter_map(Ty::class)
        .find(|&it| cx.form_of(it) == form::ENUM)
}

/// Whether a statement with this selector need not cover every value (JLS 14.11.2).
pub(super) fn is_legacy_selector(cx: &Context<'_>, selector: NodeId) -> bool {
    let ty = cx.type_of(selector);
    cx.solver.unboxed(ty).is_some_and(|it| it.is_number() && it <= Prim::Int)
        || cx.solver.is_open(ty)
        || !cx.declarations.known.has_jdk()
        || cx.declarations.class_bounds(ty).contains(&cx.declarations.known.string)
        || enum_of(cx, ty).is_some()
}

/// Whether the label's pattern is all that it tests.
fn is_unguarded(cx: &Context<'_>, case: &Case) -> bool {
    case.guard.is_none_or(|it| cx.fold(it).and_then(|it| it.value?.truth()) == Some(true))
}
