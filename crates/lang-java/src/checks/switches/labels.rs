//! JLS 14.11.1: what a label may list, and that no value has two labels.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Code, Item, Node, NodeId, Switch},
    types::Constant,
};

use super::{
    Label, arms_of, enum_of, is_legacy_selector, is_pattern, labels_of,
    patterns::declares_variable, variable_in_labels,
};
use crate::{
    checks::context::Context,
    code, tag,
    typing::{
        constants::is_representable,
        solver::Strictness,
        ty::{Prim, Ty},
    },
    vocabulary::kind,
};

/// What a label can stand for.
#[derive(PartialEq, Eq, Hash)]
enum Value {
    Default,
    Null,
    Constant(Constant),
    OfEnum(Item),
}

pub(super) fn check(cx: &mut Context<'_>, switch: Switch, labels: &[Label<'_>]) {
    let mut seen = FxHashMap::default();
    for &(label, case) in labels {
        check_combination(cx, (label, case));
        let constants = case.values.iter().copied().filter(|&it| !is_pattern(cx.hir, it));
        let mut values: Vec<_> = constants
            .collect::<Vec<_>>()
            .into_iter()
            .filter_map(|it| Some((it, value_of(cx, switch, it)?)))
            .collect();
        values.extend(case.is_default.then_some((label, Value::Default)));
        for (node, value) in values {
            let message = if value == Value::Default {
                "a `switch` can have only one `default`"
            } else {
                "this value already has a `case`"
            };
            let first = *seen.entry(value).or_insert(node);
            if first != node {
                cx.report(
                    cx.error(code::CASE_LABEL, node, message)
                        .with_label(cx.site(first), "the first one is here"),
                );
            }
        }
    }
    arms_of(cx.hir, switch).iter().for_each(|&it| check_shared_code(cx, it));
}

fn check_combination(cx: &mut Context<'_>, (label, case): Label<'_>) {
    let hir = cx.hir;
    let patterns = case.values.iter().filter(|&&it| is_pattern(hir, it)).count();
    let has_null = case.values.iter().any(|&it| hir[it].tag() == Some(tag::NULL));
    let count = case.values.len();
    let message = if has_null && count > 1 {
        "`null` can share a label only with `default`"
    } else if case.is_default && count > 0 && !has_null {
        "`default` can share a label only with `null`"
    } else if patterns > 0 && patterns < count {
        "a label cannot list both constants and patterns"
    } else if patterns > 1 && case.values.iter().any(|&it| declares_variable(hir, it)) {
        "patterns that share a label cannot declare variables"
    } else if let Some(guard) = case.guard {
        let is_false = cx.fold(guard).and_then(|it| it.value?.truth()) == Some(false);
        match (patterns, is_false) {
            (0, _) => cx.refuse(code::CASE_LABEL, guard, "only a pattern can have a guard"),
            (_, true) => cx.refuse(code::CASE_LABEL, guard, "this guard is always false"),
            _ => {}
        }
        return;
    } else {
        return;
    };
    cx.refuse(code::CASE_LABEL, label, message);
}

/// Code that several labels lead to could find a pattern's variables without values.
fn check_shared_code(cx: &mut Context<'_>, arm: NodeId) {
    let (hir, labels) = (cx.hir, labels_of(cx.hir, arm));
    let has_code = matches!(hir[arm], Node::Labeled { body, .. } if !matches!(&hir[body], Node::Block { statements, .. } if statements.is_empty()));
    if labels.len() > 1 && has_code {
        // One that follows another label is more plainly at fault than one that comes first.
        let pattern = variable_in_labels(hir, &labels[1..]).or(variable_in_labels(hir, labels));
        if let Some(pattern) = pattern {
            cx.refuse(
                code::CASE_LABEL,
                pattern,
                "a pattern that declares variables cannot share its code with another label",
            );
        }
    }
}

/// What the constant `node` stands for, if that is known and it suits the selector.
fn value_of(cx: &mut Context<'_>, switch: Switch, node: NodeId) -> Option<Value> {
    let (selector, ty) = (cx.type_of(switch.selector), cx.type_of(node));
    let meaning = cx.hir.name_behind(node).and_then(|it| cx.meaning(it));
    let constant =
        meaning.filter(|it| it.kind(cx.db) == kind::ENUM_CONSTANT).and_then(|it| it.item());
    if ty.is_unknown() || cx.solver.may_be_anything(selector) {
        return None;
    }
    let (value, fits) = if *ty == Ty::Null {
        (Value::Null, !selector.is_primitive())
    } else if let Some(constant) = constant {
        (
            Value::OfEnum(constant),
            cx.solver.converts(ty, &cx.declarations.erasure(selector), Strictness::Strict),
        )
    } else if let Some(class) = enum_of(cx, selector) {
        cx.refuse(
            code::CASE_LABEL,
            node,
            format!("this is not one of the constants of `{}`", cx.name_of(class)),
        );
        return None;
    } else {
        // javac takes a `switch` expression whose values are constants for one.
        if matches!(cx.hir[node], Node::Switch(_)) {
            return None;
        }
        let Some(folded) = cx.fold(node) else {
            cx.refuse(
                code::CASE_LABEL,
                node,
                "a label must be a constant, an enum's constant or a pattern",
            );
            return None;
        };
        let value = folded.value?;
        let fits =
            is_legacy_selector(cx, switch.selector) && is_assignable(cx, (&value, ty), selector);
        (Value::Constant(value), fits)
    };
    if !fits {
        let message = format!(
            "a `switch` on `{}` cannot have this `{}` for a label",
            cx.describe(selector),
            cx.describe(ty)
        );
        cx.refuse(Code::TYPE_MISMATCH, node, message);
    }
    fits.then_some(value)
}

/// JLS 5.2.
fn is_assignable(cx: &mut Context<'_>, (value, ty): (&Constant, &Ty), selector: &Ty) -> bool {
    let is_small = |it: Prim| it.is_number() && it <= Prim::Int;
    let is_narrowed = matches!(*ty, Ty::Prim(it) if is_small(it))
        && cx
            .solver
            .unboxed(selector)
            .is_some_and(|it| it < Prim::Int && is_representable(value, it));
    is_narrowed || cx.solver.converts(ty, &cx.declarations.erasure(selector), Strictness::Loose)
}
