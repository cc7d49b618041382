//! Completes the plan of an outline or a function, once all its text has gone by.

use std::sync::Arc;

use super::Planner;
use crate::{
    NameId,
    hir::{EdgeKind, Modifiers, Name},
    own_parser::{
        plan::{Plan, PlannedEdge, Step},
        sketch::Route,
    },
    syntax::TextRange,
};

/// A plan in the making. What builds on a use waits here, since that use may be written later.
#[derive(Default)]
pub(super) struct Owner {
    pub(super) plan: Plan,
    pub(super) qualifiers: Vec<(usize, NameId)>,
    pub(super) aliases: Vec<(usize, NameId)>,
    edges: Vec<(PlannedEdge, Option<NameId>)>,
    /// The scope of each declaration.
    pub(super) homes: Vec<usize>,
    /// The parts of a function's range that are not its own, in order.
    pub(super) gaps: Vec<TextRange>,
    /// The text of the functions directly inside it.
    nested: Vec<TextRange>,
}

impl Planner<'_> {
    pub(super) fn add_edge(&mut self, scope: usize, kind: EdgeKind, target: Option<NameId>) {
        self.add_edge_for(None, scope, kind, target);
    }

    pub(super) fn add_edge_for(
        &mut self,
        only: Option<Name>,
        scope: usize,
        kind: EdgeKind,
        target: Option<NameId>,
    ) {
        let scope = &self.scopes[scope];
        let edge = PlannedEdge { scope: scope.number, kind, target: None, only };
        self.owners[scope.owner].edges.push((edge, target));
    }

    /// A use in another owner cannot be built on, so what needs one is unknown.
    pub(super) fn finish_owner(&mut self, owner: usize, steps: Vec<Step>) -> Plan {
        let Owner { mut plan, qualifiers, aliases, edges, homes, .. } =
            std::mem::take(&mut self.owners[owner]);
        let number_of =
            |id: NameId| (*self.uses.get(id.0)?).filter(|it| it.owner == owner).map(|it| it.number);
        for (number, qualifier) in qualifiers {
            plan.uses[number].route = number_of(qualifier).map_or(Route::Unknown, Route::MemberOf);
        }
        for (number, target) in aliases {
            plan.declarations[number].target = number_of(target);
        }
        for (it, home) in plan.declarations.iter_mut().zip(homes) {
            if self.scopes[home].exported.contains(&it.name) {
                it.modifiers = it.modifiers.difference(Modifiers::PRIVATE) | Modifiers::PUBLIC;
            }
        }
        let edge = |(edge, target): (_, Option<NameId>)| PlannedEdge {
            target: target.and_then(number_of),
            ..edge
        };
        Plan { steps, edges: edges.into_iter().map(edge).collect(), ..plan }
    }

    /// The step that leaves the function at `range`, whose `scope` is planned, to be lowered by itself.
    pub(super) fn finish_function(
        &mut self,
        owner: usize,
        range: TextRange,
        scope: Step,
        declaration: Option<usize>,
    ) -> Step {
        let stretches = self.owners[owner].stretches(range);
        let mut plan = self.finish_owner(owner, vec![scope]);
        plan.move_into(stretches.iter().copied().reduce(TextRange::cover).unwrap_or(range));
        let around = self.scopes[self.current()].owner;
        self.owners[around].nested.extend(&stretches);
        Step::Body { owner: declaration, stretches, plan: Arc::new(plan) }
    }
}

impl Owner {
    /// The text of a function: its `range` without the gaps, and its names that are written elsewhere.
    fn stretches(&self, range: TextRange) -> Vec<TextRange> {
        let starts = [range.start()].into_iter().chain(self.gaps.iter().map(|it| it.end()));
        let ends = self.gaps.iter().map(|it| it.start()).chain([range.end()]);
        let own = starts.zip(ends).map(|(start, end)| TextRange::new(start, end));
        let names = self.plan.declarations.iter().map(|it| it.range);
        let parts = names
            .chain(self.plan.uses.iter().map(|it| it.range))
            .chain(self.nested.iter().copied());
        let mut all: Vec<_> = own.chain(parts.filter(|&it| !range.contains_range(it))).collect();
        all.sort_by_key(|it| (it.start(), it.end()));
        all.dedup();
        all
    }
}
