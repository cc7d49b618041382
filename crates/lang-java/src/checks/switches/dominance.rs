//! JLS 14.11.1 and 14.30.3: an earlier label may not take all the values of a later one.

use scopewell_frontend::hir::{NodeId, with_stack};

use super::{
    Label, is_pattern, is_unguarded,
    patterns::{Test, includes, test_of},
};
use crate::{checks::context::Context, code, tag, typing::ty::Ty};

pub(super) fn check(cx: &mut Context<'_>, selector: &Ty, labels: &[Label<'_>]) {
    let hir = cx.hir;
    let (mut unguarded, mut default, mut total) = (Vec::new(), None, None);
    for &(label, case) in labels {
        for &value in &case.values {
            let is_total = is_pattern(hir, value)
                && is_unguarded(cx, case)
                && matches_all(cx, value, selector);
            let is_special = is_pattern(hir, value) || hir[value].tag() == Some(tag::NULL);
            let by_default = default.filter(|&(_, has_null)| is_special || has_null).map(|it| it.0);
            if let Some(earlier) = by_default
                .or_else(|| unguarded.iter().copied().find(|&it| dominates(cx, it, value)))
            {
                report(
                    cx,
                    value,
                    earlier,
                    "this can never match, since an earlier label takes all its values",
                );
            }
            if is_pattern(hir, value) && is_unguarded(cx, case) {
                unguarded.push(value);
            }
            total = total.or(is_total.then_some(value));
        }
        if case.is_default {
            if let Some(earlier) = total.filter(|_| default.is_none()) {
                report(
                    cx,
                    label,
                    earlier,
                    "`default` can never be chosen, since an earlier pattern matches every value",
                );
            }
            default = default.or(Some((label, !case.values.is_empty())));
        }
    }
}

fn report(cx: &mut Context<'_>, later: NodeId, earlier: NodeId, message: &str) {
    cx.report(
        cx.error(code::CASE_LABEL, later, message)
            .with_label(cx.site(earlier), "this is the earlier one"),
    );
}

fn matches_all(cx: &mut Context<'_>, pattern: NodeId, selector: &Ty) -> bool {
    matches!(test_of(cx, pattern), Test::Type(tested) if !cx.solver.is_open(selector) && includes(cx, &tested, selector))
}

fn dominates(cx: &mut Context<'_>, pattern: NodeId, later: NodeId) -> bool {
    let earlier = test_of(cx, pattern);
    if !is_pattern(cx.hir, later) {
        let ty = cx.declarations.known.boxed(cx.type_of(later));
        return ty != Ty::Null
            && !cx.solver.is_open(&ty)
            && matches!(earlier, Test::Type(tested) if includes(cx, &tested, &ty));
    }
    match (earlier, test_of(cx, later)) {
        (Test::Unknown, _) | (_, Test::Unknown) => false,
        (Test::Nothing, _) => {
            let matched = cx.declarations.erasure(cx.type_of(pattern));
            includes(cx, &matched, cx.type_of(later))
        }
        (Test::Type(_), Test::Nothing) => matches_all(cx, pattern, cx.type_of(later)),
        (Test::Type(tested), Test::Type(ty)) => includes(cx, &tested, &ty),
        (Test::Type(tested), Test::Record(class, _)) => {
            includes(cx, &tested, &Ty::raw(Some(class)))
        }
        (Test::Record(one, ones), Test::Record(other, others)) => {
            one == other
                && ones
                    .iter()
                    .zip(others)
                    .all(|(&one, &other)| with_stack(|| dominates(cx, one, other)))
        }
        (Test::Record(..), _) => false,
    }
}
