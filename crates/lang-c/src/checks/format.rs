//! The optional warning `format`: the arguments of `printf`, `scanf` and the like must suit their format.

mod directives;
mod functions;
mod wanted;

use std::borrow::Cow;

use scopewell_frontend::{
    hir::{Arm, Finding, Item, Literal, Node, NodeId},
    types::Db,
};

use self::{
    directives::{Demand, demands, shown},
    functions::{FormatUse, format_passed_through, format_use},
};
use crate::{code::FORMAT, typing::Typer};

pub(crate) fn warnings(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let (typer, mut findings) = (Typer::new(db, owner), Vec::new());
    // A missing header may define a part of a format, as `<inttypes.h>` does.
    if !typer.sees_all() {
        return findings;
    }
    for (id, node) in typer.hir.nodes() {
        // Typing each node in its turn keeps a long chain from recursing.
        typer.expr(id);
        if let Node::Call { callee, ref arguments } = *node
            && !arguments.iter().any(|&it| matches!(typer.hir[it], Node::Broken(_)))
            && let Some(usage) = format_use(&typer, callee)
        {
            Check { typer: &typer, findings: &mut findings }.call(usage, arguments);
        }
    }
    findings
}

struct Check<'a, 'db> {
    typer: &'a Typer<'db>,
    findings: &'a mut Vec<Finding>,
}

impl Check<'_, '_> {
    fn call(&mut self, usage: FormatUse, arguments: &[NodeId]) {
        let Some(&format) = arguments.get(usage.format) else { return };
        // A function that takes a `va_list` has none.
        let values = usage.first_value.and_then(|it| arguments.get(it..));
        let mut is_used = vec![false; values.map_or(0, <[_]>::len)];
        for source in sources_of(self.typer, format) {
            match self.one_format(source, usage, values) {
                Some(used) => used.into_iter().for_each(|it| is_used[it] = true),
                None => is_used.fill(true),
            }
        }
        if let Some((&unused, _)) = values.into_iter().flatten().zip(is_used).find(|it| !it.1) {
            self.warn(unused, "the format does not use this argument".to_owned());
        }
    }

    /// The indexes of the `values` that are used, unless `format` is no literal or is at fault.
    fn one_format(
        &mut self,
        format: NodeId,
        usage: FormatUse,
        values: Option<&[NodeId]>,
    ) -> Option<Vec<usize>> {
        let text = text_of(self.typer, format)?;
        let all = demands(&text, usage.family).map_err(|fault| self.warn(format, fault)).ok()?;
        for demand in &all {
            let Some(&value) = values?.get(demand.index) else {
                self.warn(format, format!("{}, but has no argument", expectation(demand)));
                return None;
            };
            if !demand.wanted.is_met_by(self.typer, &self.typer.default_promotion(value)) {
                let found = self.typer.value(value).quoted();
                self.warn(value, format!("{}, but this has the type {found}", expectation(demand)));
            }
        }
        Some(all.iter().map(|it| it.index).collect())
    }

    fn warn(&mut self, at: NodeId, message: String) {
        self.findings.push(Finding::warning(FORMAT, self.typer.site(at), message));
    }
}

fn expectation(demand: &Demand<'_>) -> String {
    let part = if demand.is_star { "the `*` of " } else { "" };
    format!("{part}`{}` expects {}", shown(demand.directive), demand.wanted)
}

/// The expressions that may give `format` its text, as both literals do in `n > 1 ? gettext("%d") : "one"`.
fn sources_of(typer: &Typer<'_>, format: NodeId) -> Vec<NodeId> {
    let (mut pending, mut sources) = (vec![format], Vec::new());
    while let Some(node) = pending.pop().map(|it| typer.chosen(it)) {
        match typer.hir[node] {
            Node::Cast { operand } => pending.push(operand),
            Node::Conditional { ref arms, otherwise } => {
                pending.extend(possible_branches(typer, arms, otherwise));
            }
            Node::Call { callee, ref arguments } => {
                let indexes = format_passed_through(typer, callee);
                match Vec::from_iter(indexes.filter_map(|it| arguments.get(it))) {
                    none if none.is_empty() => sources.push(node),
                    formats => pending.extend(formats),
                }
            }
            _ => sources.push(node),
        }
    }
    sources
}

/// A macro may choose a format by a constant, such as the size of its argument.
fn possible_branches(typer: &Typer<'_>, arms: &[Arm], otherwise: NodeId) -> Vec<NodeId> {
    let mut branches = Vec::new();
    for arm in arms {
        match typer.integer_value(arm.condition) {
            None => branches.push(arm.body),
            Some(0) => {}
            Some(_) => return [branches, vec![arm.body]].concat(),
        }
    }
    [branches, vec![otherwise]].concat()
}

fn text_of<'db>(typer: &Typer<'db>, node: NodeId) -> Option<Cow<'db, str>> {
    let is_narrow = typer.value(node).pointee()?.integer()?.is_character();
    match &typer.hir[node] {
        Node::Literal(Literal::String(text)) if is_narrow => Some(Cow::Borrowed(text)),
        Node::Literal(Literal::Bytes(bytes)) => Some(String::from_utf8_lossy(bytes)),
        _ => None,
    }
}
