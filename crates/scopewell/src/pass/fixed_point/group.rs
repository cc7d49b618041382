//! Iterates one group of mutually dependent subjects until no value changes.

use std::collections::BTreeSet;

use petgraph::{
    Direction,
    graph::{DiGraph, NodeIndex},
    visit::DfsPostOrder,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Context, Open};
use crate::pass::{
    PassError,
    memo::{Answer, Given, Value, run_round},
    subject::SubjectId,
};

pub(super) enum Outcome {
    /// An answer for each member, in the order they were given.
    Solved(Vec<Answer>),
    /// Members asked about these subjects too, which must be solved first or join the group.
    AsksMore(Vec<SubjectId>),
}

pub(super) struct Group<'a> {
    cx: &'a Context<'a>,
    members: &'a mut [Open],
    indexes: FxHashMap<SubjectId, usize>,
    start: Value,
    values: Vec<Value>,
    changes: Vec<u32>,
    new_edges: Vec<SubjectId>,
}

impl<'a> Group<'a> {
    pub(super) fn solve(cx: &'a Context<'a>, members: &'a mut [Open]) -> Outcome {
        let (start, count) = ((cx.recursion.start)(), members.len());
        let mut group = Self {
            cx,
            indexes: members.iter().map(|member| member.subject).zip(0..).collect(),
            members,
            values: vec![start.clone(); count],
            changes: vec![0; count],
            start,
            new_edges: Vec::new(),
        };
        match group.iterate() {
            _ if !group.new_edges.is_empty() => Outcome::AsksMore(group.new_edges),
            Ok(()) => Outcome::Solved(group.values.into_iter().map(Ok).collect()),
            Err(error) => Outcome::Solved(vec![Err(error); count]),
        }
    }

    /// Sweeps to and fro, so that a change crosses the whole group quickly in either direction.
    fn iterate(&mut self) -> Result<(), PassError> {
        let (order, dependents) = self.schedule();
        let mut stale: BTreeSet<usize> = (0..order.len()).collect();
        let (mut cursor, mut is_forward) = (0, true);
        while !stale.is_empty() {
            let next = if is_forward {
                stale.range(cursor..).next()
            } else {
                stale.range(..=cursor).next_back()
            };
            let Some(&next) = next else {
                // The group starts over once its new edges are followed. Finishing the sweep first
                // gathers them all, and keeps a large group from starting over for each.
                if !self.new_edges.is_empty() {
                    break;
                }
                is_forward = !is_forward;
                continue;
            };
            cursor = next;
            stale.remove(&next);
            if self.update(order[next])? {
                stale.extend(&dependents[next]);
            }
        }
        Ok(())
    }

    /// The members, each after those it asks about as far as the cycles allow, and for each place in
    /// that order the places of those that ask about it.
    fn schedule(&self) -> (Vec<usize>, Vec<Vec<usize>>) {
        let mut by_source: Vec<usize> = (0..self.members.len()).collect();
        by_source
            .sort_by_cached_key(|&it| self.members[it].subject.source_order(self.cx.db.database()));
        let mut graph = DiGraph::<usize, ()>::new();
        let nodes: FxHashMap<SubjectId, NodeIndex> =
            by_source.iter().map(|&it| (self.members[it].subject, graph.add_node(it))).collect();
        for member in by_source.iter().map(|&it| &self.members[it]) {
            let asked: BTreeSet<_> =
                member.asks.iter().filter_map(|subject| nodes.get(subject)).collect();
            graph.extend_with_edges(asked.into_iter().map(|&to| (nodes[&member.subject], to)));
        }
        let mut walk = DfsPostOrder::new(&graph, NodeIndex::new(0));
        let order: Vec<_> = std::iter::from_fn(|| walk.next(&graph)).collect();
        let places: FxHashMap<NodeIndex, usize> = order.iter().copied().zip(0..).collect();
        let askers = |&node| {
            graph.neighbors_directed(node, Direction::Incoming).map(|it| places[&it]).collect()
        };
        (order.iter().map(|&node| graph[node]).collect(), order.iter().map(askers).collect())
    }

    /// Runs the pass on one member, and returns whether its value changed.
    fn update(&mut self, member: usize) -> Result<bool, PassError> {
        let (subject, given) = (self.members[member].subject, self.given(member)?);
        let round =
            run_round(self.cx.db, self.cx.pass, subject, given).as_ref().map_err(|&error| error)?;
        let asks = &mut self.members[member].asks;
        let known: FxHashSet<_> = asks.iter().copied().collect();
        let new_edges = round.asked.iter().filter(|asked| !known.contains(asked));
        self.new_edges.extend(new_edges.clone());
        asks.extend(new_edges);
        if round.value == self.values[member] {
            return Ok(false);
        }
        self.values[member] = round.value.clone();
        self.changes[member] += 1;
        if self.changes[member] > self.cx.recursion.max_changes {
            Err(PassError::DoesNotSettle)
        } else {
            Ok(true)
        }
    }

    fn given(&self, member: usize) -> Result<Given, PassError> {
        let mut values = Vec::new();
        for &subject in &self.members[member].asks {
            let value = match self.indexes.get(&subject) {
                Some(&index) => Some(self.values[index].clone()),
                // One that was only just asked about may have no value yet.
                None => self.cx.solved(subject).transpose()?,
            };
            values.extend(value.filter(|value| *value != self.start).map(|value| (subject, value)));
        }
        Ok(Given { changes: if values.is_empty() { 0 } else { self.changes[member] }, values })
    }
}
