//! JLS 14.22: every statement must be reachable, and some code must not complete normally (8.4.7, 8.6,
//! 8.7, 14.11.1 and 15.28.1).

use scopewell_frontend::{
    flow::{Action, Block, Edge, EdgeKind, Graph, graph},
    hir::{Code, HirId, Node, NodeId, Switch},
};

use crate::{
    checks::{
        context::{BodyKind, Context},
        switches::{arms_of, is_legacy_selector, variable_in_labels},
    },
    code, tag,
    typing::{completion::can_complete_if_all_reached, declared::method, ty::Ty},
};

pub(in crate::checks) fn check(cx: &mut Context<'_>) {
    let Some(code) = cx.hir.code_roots().next_back() else { return };
    if cx.hir[code].tag() == Some(tag::ABSTRACT) || is_plainly_right(cx, code) {
        return;
    }
    let graph = graph(cx.db, cx.owner);
    // No path leads on from a `switch` that has been found to give no value.
    if !graph.is_exact() || cx.has_reported(code::MISSING_RETURN) {
        return;
    }
    let mut reached = vec![false; graph.blocks().len()];
    spread(cx, graph, graph.entry(), &mut reached);
    let is_fall = |edge: &Edge| {
        edge.kind != EdgeKind::Return && reached[edge.from.index()] && counts(cx, edge)
    };
    let can_complete = graph.predecessors(graph.exit()).any(is_fall);
    check_end(cx, code, can_complete);
    for block in graph.blocks().filter(|it| reached[it.index()]) {
        for step in graph.steps(block).iter().filter(|it| it.action == Action::End) {
            check_end_of_case(cx, step.node);
        }
    }
    report_unreached(cx, graph, &mut reached);
}

/// Most bodies have no fault, and a walk over their statements shows that without a graph.
fn is_plainly_right(cx: &Context<'_>, code: NodeId) -> bool {
    let completion = |block| can_complete_if_all_reached(cx.db, cx.owner, block);
    let needs_graph = |(_, node): (NodeId, &Node)| match node {
        Node::Lambda(lambda) => completion(lambda.body).is_none(),
        Node::Switch(switch) => switch.is_exhaustive,
        _ => false,
    };
    let has_right_end = match completion(code) {
        Some(true) => needed_result(cx).is_none(),
        Some(false) => cx.kind != BodyKind::Initializer,
        None => false,
    };
    has_right_end && !cx.hir.nodes().any(needs_graph)
}

/// Of all constants, the language heeds only the whole condition of a loop.
fn counts(cx: &Context<'_>, edge: &Edge) -> bool {
    let Some(node) = edge.node else { return true };
    let is_of_loop = || cx.hir.parent(node).is_some_and(|it| matches!(cx.hir[it], Node::Loop(_)));
    match (edge.kind, &cx.hir[node]) {
        (EdgeKind::NoCase, Node::Switch(switch)) => {
            switch.is_exhaustive || is_legacy_selector(cx, switch.selector)
        }
        (EdgeKind::True | EdgeKind::False, _) => !(edge.is_ruled_out && is_of_loop()),
        _ => true,
    }
}

fn spread(cx: &Context<'_>, graph: &Graph, from: Block, reached: &mut [bool]) {
    let mut pending = vec![from];
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut reached[block.index()], true) {
            pending
                .extend(graph.successors(block).iter().filter(|it| counts(cx, it)).map(|it| it.to));
        }
    }
}

/// A statement that is reported counts as reached from then on, so each stretch is reported once.
fn report_unreached(cx: &mut Context<'_>, graph: &Graph, reached: &mut [bool]) {
    for copy in graph.blocks() {
        reached[graph.original(copy).index()] |= reached[copy.index()];
    }
    for block in graph.blocks().filter(|&it| graph.original(it) == it) {
        if reached[block.index()] {
            continue;
        }
        let Some(first) = graph.steps(block).iter().find(|it| it.action == Action::Begin) else {
            continue;
        };
        cx.refuse(Code::UNREACHABLE, first.node, "this statement can never run");
        spread(cx, graph, block, reached);
    }
}

fn needed_result<'db>(cx: &Context<'db>) -> Option<&'db Ty> {
    if cx.kind != BodyKind::Method {
        return None;
    }
    let result = &method(cx.db, cx.owner).as_ref()?.result;
    Some(result).filter(|it| !matches!(it, Ty::Void | Ty::Unknown))
}

fn check_end(cx: &mut Context<'_>, code: NodeId, can_complete: bool) {
    if cx.kind == BodyKind::Initializer && !can_complete && !cx.has_reported(Code::OUTSIDE_LOOP) {
        cx.refuse(Code::UNREACHABLE, code, "an initializer must be able to run to its end");
    }
    if can_complete && needed_result(cx).is_some() && !cx.has_undecided_condition() {
        let message = format!("`{}` can get here without returning a value", cx.name_of(cx.owner));
        let finding = cx.error(code::MISSING_RETURN, HirId::End(code), message);
        cx.report(cx.with_declaration(finding, cx.owner, "it is declared to return one"));
    }
}

/// Control can run off the end of `arm`.
fn check_end_of_case(cx: &mut Context<'_>, arm: NodeId) {
    let hir = cx.hir;
    let Some(&Node::Switch(switch)) = cx.around(arm).nth(1).map(|it| &hir[it]) else { return };
    let Node::Labeled { ref labels, body } = hir[arm] else { return };
    let falls_through = |&it: &NodeId| matches!(&hir[it], Node::Case(case) if case.falls_through);
    let arms = arms_of(hir, switch);
    let next = arms.get(arms.partition_point(|&it| it <= arm));
    match next.filter(|_| labels.iter().any(falls_through)) {
        Some(&next) => check_fall_into(cx, next),
        None => check_missing_value(cx, switch, body),
    }
}

fn check_fall_into(cx: &mut Context<'_>, arm: NodeId) {
    let Node::Labeled { labels, .. } = &cx.hir[arm] else { return };
    if let Some(pattern) = variable_in_labels(cx.hir, labels) {
        let message =
            "control can fall into this pattern, whose variables would then have no values";
        let help = "end the case before it with `break`";
        cx.report(cx.error(code::CASE_LABEL, pattern, message).with_help(help));
    }
}

fn check_missing_value(cx: &mut Context<'_>, switch: Switch, code: NodeId) {
    if switch.is_expression && !cx.has_undecided_condition() {
        let is_rule = matches!(cx.hir[code], Node::Block { scope: Some(_), .. });
        let end = HirId::End(if is_rule { code } else { switch.body });
        let message = "the `switch` expression can get here without yielding a value";
        cx.refuse(code::MISSING_RETURN, end, message);
    }
}
