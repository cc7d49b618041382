//! Finds the states of an analysis, by passing them on until none changes.

use std::{collections::BTreeSet, fmt};

use crate::{Analysis, Block, Direction, Edge, EdgeKind, Graph, Lattice, Step};

/// The states of one [`Analysis`] at every point of one [`Graph`].
pub struct Solution<'graph, A: Analysis> {
    graph: &'graph Graph,
    analysis: A,
    /// Where the analysis enters each block.
    entering: Vec<Option<A::State>>,
    /// Going backward, the state of each block's handler, which holds around each of its steps too.
    of_handler: Vec<Option<A::State>>,
}

impl Graph {
    /// Runs `analysis` until its states no longer change.
    pub fn solve<A: Analysis>(&self, analysis: A) -> Solution<'_, A> {
        let none = || vec![None; self.blocks.len()];
        let mut solution = Solution { graph: self, analysis, entering: none(), of_handler: none() };
        let mut pending = solution.seed();
        // One sweep goes through the code once. A state that travels against it waits for the next, so
        // a loop with many `continue`s is not started over by each.
        let mut next = solution.next_after(None, &pending);
        while let Some(block) = next {
            pending.remove(&block);
            solution.pass_on(block, &mut pending);
            next = solution.next_after(Some(block), &pending);
        }
        solution.join_copies();
        solution
    }
}

impl<A: Analysis> Solution<'_, A> {
    const IS_FORWARD: bool = matches!(A::DIRECTION, Direction::Forward);

    /// Whether any state gets to `block` or to a copy of it. Going backward, one gets to all.
    pub fn reaches(&self, block: Block) -> bool {
        self.entering(block).is_some()
    }

    /// The state in which the analysis enters `block`: at its start or, going backward, at its end. That
    /// of an [original](Graph::original) is joined with those of its copies.
    pub fn entering(&self, block: Block) -> Option<&A::State> {
        self.entering[block.index()].as_ref()
    }

    /// The state at the other end of `block`.
    pub fn leaving(&self, block: Block) -> Option<A::State> {
        self.cross(block, |_, _| {})
    }

    /// Calls `visit` once with each step that is reached, and the state in which the analysis meets it:
    /// the one before it or, going backward, the one after it.
    pub fn for_each_step(&self, mut visit: impl FnMut(&Step, &A::State)) {
        for block in self.graph.blocks().filter(|&it| self.graph.original(it) == it) {
            self.cross(block, &mut visit);
        }
    }

    fn cross(&self, block: Block, mut visit: impl FnMut(&Step, &A::State)) -> Option<A::State> {
        let (mut state, steps) = (self.entering(block)?.clone(), self.graph.steps(block));
        let handler = self.of_handler[block.index()].as_ref();
        let join_handler = |state: &mut A::State| handler.is_some_and(|it| state.join(it));
        join_handler(&mut state);
        for index in 0..steps.len() {
            let step = &steps[if Self::IS_FORWARD { index } else { steps.len() - 1 - index }];
            visit(step, &state);
            self.analysis.transfer(&mut state, step);
            join_handler(&mut state);
        }
        Some(state)
    }

    fn seed(&mut self) -> BTreeSet<Block> {
        let graph = self.graph;
        if Self::IS_FORWARD {
            self.entering[graph.entry().index()] = Some(self.analysis.start());
            return [graph.entry()].into();
        }
        for block in graph.blocks() {
            let is_last = graph.successors(block).is_empty();
            self.entering[block.index()] =
                Some(if is_last { self.analysis.start() } else { A::State::default() });
        }
        graph.blocks().collect()
    }

    fn next_after(&self, block: Option<Block>, pending: &BTreeSet<Block>) -> Option<Block> {
        let next = match Self::IS_FORWARD {
            true => block.and_then(|it| pending.range(it..).next()).or(pending.first()),
            false => block.and_then(|it| pending.range(..it).next_back()).or(pending.last()),
        };
        next.copied()
    }

    fn pass_on(&mut self, block: Block, pending: &mut BTreeSet<Block>) {
        let graph = self.graph;
        let is_exception = |edge: &Edge| edge.kind == EdgeKind::Exception;
        let may_throw = Self::IS_FORWARD && graph.successors(block).iter().any(is_exception);
        let mut anywhere = None;
        let note = |_: &Step, state: &A::State| _ = may_throw && join_into(&mut anywhere, state);
        let Some(state) = self.cross(block, note) else { return };
        if !Self::IS_FORWARD {
            return graph.predecessors(block).for_each(|edge| self.send(&state, edge, pending));
        }
        join_into(&mut anywhere, &state);
        for edge in graph.successors(block) {
            let thrown = anywhere.as_ref().filter(|_| is_exception(edge));
            self.send(thrown.unwrap_or(&state), edge, pending);
        }
    }

    fn send(&mut self, state: &A::State, edge: &Edge, pending: &mut BTreeSet<Block>) {
        if !self.analysis.follows(edge) {
            return;
        }
        let mut state = state.clone();
        self.analysis.transfer_along(&mut state, edge);
        let (block, states) = match edge.kind {
            _ if Self::IS_FORWARD => (edge.to, &mut self.entering),
            EdgeKind::Exception => (edge.from, &mut self.of_handler),
            _ => (edge.from, &mut self.entering),
        };
        if join_into(&mut states[block.index()], &state) {
            pending.insert(block);
        }
    }

    fn join_copies(&mut self) {
        for copy in self.graph.blocks().filter(|&it| self.graph.original(it) != it) {
            for states in [&mut self.entering, &mut self.of_handler] {
                if let Some(state) = states[copy.index()].clone() {
                    join_into(&mut states[self.graph.original(copy).index()], &state);
                }
            }
        }
    }
}

fn join_into<State: Lattice>(known: &mut Option<State>, added: &State) -> bool {
    match known {
        Some(known) => known.join(added),
        None => {
            *known = Some(added.clone());
            true
        }
    }
}

impl<A: Analysis> fmt::Debug for Solution<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("graph", self.graph).finish_non_exhaustive()
    }
}
