//! JLS 6.3.1: two operands may not bring pattern variables of one name that are not in each other's
//! scope. Where one is, scopes report the other.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Arm, BinaryOp, Code, DeclId, Hir, Name, Node, NodeId, UnaryOp},
    scopes::rival_of,
};

use crate::{checks::context::Context, tag, vocabulary::kind};

/// Where a pattern variable stops being passed outward.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Meeting {
    operator: NodeId,
    /// Which of a conditional's arms. The value after the last `:` belongs to the last.
    arm: usize,
}

#[derive(Clone, Copy)]
struct Arrival {
    variable: DeclId,
    /// The value of its operand with which it is matched.
    when: bool,
    is_of_condition: bool,
}

pub(in crate::checks) fn check(cx: &mut Context<'_>) {
    let (hir, mut counts) = (cx.hir, FxHashMap::<Name, usize>::default());
    for (_, decl) in hir.decls().filter(|(_, it)| it.kind == kind::PATTERN_VARIABLE) {
        *counts.entry(decl.name).or_default() += 1;
    }
    counts.retain(|_, count| *count > 1);
    if counts.is_empty() {
        return;
    }
    let mut met = FxHashMap::<_, Vec<Arrival>>::default();
    for (id, node) in hir.nodes() {
        let &Node::Declare { decl, .. } = node else { continue };
        let name = hir[decl].name;
        let is_suspect = hir[decl].kind == kind::PATTERN_VARIABLE && counts.contains_key(&name);
        if !is_suspect || rival_of(cx.db, hir.symbol(cx.owner, decl)).is_some() {
            continue;
        }
        let Some((meeting, arrival)) = follow(hir, decl, id) else { continue };
        let earlier = met.entry((meeting, name)).or_default();
        if let Some(first) = earlier.iter().find(|it| it.is_of_condition || it.when == arrival.when)
        {
            let message = format!("another operand already declares the pattern variable `{name}`");
            let label = cx.site(first.variable);
            cx.report(
                cx.error(Code::REDECLARED, decl, message).with_label(label, "it is declared here"),
            );
        }
        earlier.push(arrival);
    }
}

/// Goes outward from the `declaration` of a variable, through the operators that pass it on.
fn follow(hir: &Hir, variable: DeclId, declaration: NodeId) -> Option<(Meeting, Arrival)> {
    let mut around = std::iter::successors(hir.parent(declaration), |&it| hir.parent(it));
    let test = around.find(|&it| hir[it].tag() != Some(tag::PATTERN))?;
    let mut node = Some(test).filter(|&it| hir[it].tag() == Some(tag::INSTANCEOF))?;
    let mut arrival = Arrival { variable, when: true, is_of_condition: false };
    loop {
        let operand = outermost_result(hir, node);
        node = hir.parent(operand)?;
        match hir[node] {
            Node::Unary { op: UnaryOp::Not, .. } => arrival.when = !arrival.when,
            Node::Binary { op: op @ (BinaryOp::And | BinaryOp::Or), .. } => {
                if arrival.when != (op == BinaryOp::And) {
                    return Some((Meeting { operator: node, arm: 0 }, arrival));
                }
            }
            Node::Conditional { ref arms, .. } => {
                // Nodes are numbered in order.
                let arm = arms
                    .partition_point(|it: &Arm| it.body < operand)
                    .min(arms.len().checked_sub(1)?);
                arrival.is_of_condition = arms[arm].condition == operand;
                return Some((Meeting { operator: node, arm }, arrival));
            }
            _ => return None,
        }
    }
}

/// The node that stands for the value of `node` in the operation that takes it.
fn outermost_result(hir: &Hir, node: NodeId) -> NodeId {
    let next = |&it: &NodeId| Some(hir.result_of(it)).filter(|&result| result != it);
    std::iter::successors(Some(node), next).last().unwrap_or(node)
}
