//! 6.8.4.2: the labels of a `switch`.

use std::{collections::BTreeMap, iter::successors};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Finding, Node, NodeId};

use crate::{code, typing::Typer};

/// The labels of one switch so far.
#[derive(Default)]
struct Labels {
    default: Option<NodeId>,
    /// The end of each range of values and its label, by its start.
    ranges: BTreeMap<i128, (i128, NodeId)>,
}

/// The switch that `case` belongs to, or the broken construct that may be meant for one.
pub(super) fn switch_around(typer: &Typer<'_>, case: NodeId) -> Option<NodeId> {
    let mut around = successors(Some(case), |&it| typer.hir.parent(it));
    around.find(|&it| matches!(typer.hir[it], Node::Switch(_) | Node::Broken(_)))
}

pub(super) fn check(typer: &Typer<'_>, cases: &[NodeId]) {
    let mut switches = FxHashMap::<NodeId, Labels>::default();
    for &case in cases {
        match switch_around(typer, case).map(|it| (it, &typer.hir[it])) {
            Some((id, Node::Switch(switch))) => {
                add(typer, switches.entry(id).or_default(), switch.selector, case)
            }
            None if typer.owner.symbol(typer.db).is_some() => {
                typer.error(code::CASE_LABEL, case, "this label is not inside a `switch`")
            }
            _ => {}
        }
    }
}

fn add(typer: &Typer<'_>, labels: &mut Labels, selector: NodeId, case: NodeId) {
    let repeated = |earlier: NodeId, message: String| {
        let finding = Finding::error(code::CASE_LABEL, typer.site(case), message);
        typer.report(finding.with_label(typer.site(earlier), "it is here"));
    };
    if matches!(&typer.hir[case], Node::Case(it) if it.is_default) {
        match labels.default {
            Some(earlier) => repeated(earlier, "this `switch` has a `default` already".to_owned()),
            None => labels.default = Some(case),
        }
        return;
    }
    let ty = typer.promoted_type(selector);
    let value = |&node: &NodeId| {
        let written = typer.required_integer(node, "the value of a `case`")?;
        ty.integer()
            .filter(|_| !typer.expr(selector).ty.has_unknown_part())?
            .width()
            .wrapped(written)
    };
    let values: Vec<_> = typer.case_values(case).iter().map(value).collect();
    let (Some(&Some(first)), Some(&Some(last))) = (values.first(), values.last()) else { return };
    match labels.ranges.range(..=last).next_back() {
        _ if first > last => {}
        Some((&start, &(end, earlier))) if end >= first => {
            repeated(
                earlier,
                format!("this `switch` has a `case` for {} already", first.max(start)),
            );
        }
        _ => _ = labels.ranges.insert(first, (last, case)),
    }
}
