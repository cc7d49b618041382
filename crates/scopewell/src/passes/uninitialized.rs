//! Reads of locals that may have no value.

use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::{
    Access, Body, Code, Finding, Node, NodeKind, Pass, Symbol, Type, Use,
    flow::{Assigned, Assignment, Flow, Step, Variable},
};

/// Finds, for each local, the first read that some path reaches without assigning it.
///
/// A store into a part of the variable counts as assigning it, and so does taking its address. Since
/// loops fill arrays, an array is reported only where no path has stored into it. Nothing is said of a
/// body in which something unknown may assign a variable or end a path.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Uninitialized;

impl Pass for Uninitialized {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        let flow = body.flow();
        let mut first_reads = FxHashMap::default();
        flow.solve(Assignment::of(&flow)).for_each_step(|step, assigned| {
            if let Some(variable) = step.variable.filter(|_| step.action.reads())
                && !first_reads.contains_key(&variable)
                && lacks_value(&flow, variable, assigned)
                && let Some(read) = read_of(&flow, step, flow.symbol(variable))
            {
                first_reads.insert(
                    variable,
                    warning(read, flow.symbol(variable), assigned.is_never(variable)),
                );
            }
        });
        if first_reads.is_empty() || !flow.is_exact() || may_use_missing_macro(body) {
            return Vec::new();
        }
        flow.variables().filter_map(|it| first_reads.remove(&it)).collect()
    }
}

fn lacks_value(flow: &Flow<'_>, variable: Variable, assigned: &Assigned) -> bool {
    // Nested code that refers to the variable may run at any time.
    if assigned.is_always(variable) || flow.is_captured(variable) {
        return false;
    }
    let symbol = flow.symbol(variable);
    if symbol.file().front_end().aggregates_are_references() {
        return true;
    }
    match symbol.ty() {
        Some(Type::Array(..)) => assigned.is_never(variable),
        // It may be an array, which a use as a value hands to others to fill.
        Some(Type::Unknown) => false,
        _ => true,
    }
}

/// Any call of an unknown name may be such a macro, which can assign its arguments.
fn may_use_missing_macro(body: Body<'_>) -> bool {
    body.file().is_preprocessed()
        && body.uses().any(|name| name.access() == Access::Call && name.definition().is_none())
}

/// The use by which `step` needs the value of `symbol`. A cast to no type only says that it is not needed.
fn read_of<'db>(flow: &Flow<'db>, step: &Step, symbol: Symbol<'db>) -> Option<Use<'db>> {
    let node = flow.node(step.node);
    if let NodeKind::Declare { symbol: class, .. } = node.kind() {
        let members = class.owned_scope()?.id();
        let is_inside = |name: &Use<'_>| {
            successors(Some(name.scope()), |it| it.parent()).any(|it| it.id() == members)
        };
        let mut reads = symbol.references().into_iter().filter(|it| it.access() != Access::Write);
        return reads.find(is_inside);
    }
    let discards = |it: Node<'_>| {
        matches!(it.kind(), NodeKind::Cast { .. }) && it.ty().is_some_and(Type::is_void)
    };
    flow.name(step).filter(|_| !node.parent().is_some_and(discards))
}

fn warning(read: Use<'_>, symbol: Symbol<'_>, is_certain: bool) -> Finding {
    let (verb, label) = match is_certain {
        true => ("is", "it is declared here, with no value"),
        false => ("may be", "it is declared here, and some path from here does not assign it"),
    };
    let message = format!("`{}` {verb} read before it is assigned", symbol.name());
    Finding::warning(Code::UNINITIALIZED, read, message).with_label(symbol, label)
}
