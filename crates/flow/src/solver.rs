//! Finds the states of an analysis, by passing them on until none changes.

use std::{collections::BTreeSet, fmt};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Analysis, Block, Direction, Edge, EdgeKind, Graph, Lattice, Step};

/// The states of one [`Analysis`] at every point of one [`Graph`].
pub struct Solution<'graph, A: Analysis> {
    graph: &'graph Graph,
    analysis: A,
    /// Where the analysis enters each block.
    entering: Vec<Option<A::State>>,
    /// Going backward, the state of each block's handler, which holds around each of its steps too.
    of_handler: Vec<Option<A::State>>,
    /// The blocks whose states have grown since they were last passed on.
    pending: BTreeSet<Block>,
    /// Where the copies of a `finally` are solved as one, the blocks that each original stands for.
    alike: FxHashMap<Block, Vec<Block>>,
}

impl Graph {
    /// Runs `analysis` until its states no longer change.
    pub fn solve<A: Analysis>(&self, analysis: A) -> Solution<'_, A> {
        let none = || vec![None; self.blocks.len()];
        let mut alike = FxHashMap::<_, Vec<_>>::default();
        for copy in self.copies().filter(|_| !A::TELLS_FINALLY_APART) {
            let original = self.original(copy);
            alike.entry(original).or_insert_with(|| vec![original]).push(copy);
        }
        let (entering, of_handler, pending) = (none(), none(), BTreeSet::new());
        let mut solution = Solution { graph: self, analysis, entering, of_handler, pending, alike };
        solution.seed();
        while !solution.pending.is_empty() {
            solution.sweep();
            solution.chase();
        }
        solution.join_copies();
        solution
    }

    fn copies(&self) -> impl Iterator<Item = Block> {
        self.blocks().filter(|&it| self.original(it) != it)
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

    fn seed(&mut self) {
        let graph = self.graph;
        if Self::IS_FORWARD {
            self.entering[graph.entry().index()] = Some(self.analysis.start());
            self.pending.insert(graph.entry());
            return;
        }
        for block in graph.blocks() {
            let is_last = graph.successors(block).is_empty();
            self.entering[block.index()] =
                Some(if is_last { self.analysis.start() } else { A::State::default() });
        }
        self.pending.extend(graph.blocks());
    }

    /// Goes through the code once, in the analysis's direction. A state that travels against that waits,
    /// so a loop with many `continue`s is not started over by each.
    fn sweep(&mut self) {
        let mut next = if Self::IS_FORWARD { self.pending.first() } else { self.pending.last() };
        while let Some(&block) = next {
            self.pass_on(block);
            next = match Self::IS_FORWARD {
                true => self.pending.range(block..).find(|&&it| it != block),
                false => self.pending.range(..block).next_back(),
            };
        }
    }

    /// Follows the states that have waited wherever they lead, through each block once. Sweeps alone would
    /// take a state along a chain of backward jumps by one jump each.
    fn chase(&mut self) {
        let (graph, mut seen) = (self.graph, FxHashSet::default());
        let mut stack = Vec::from_iter(self.pending.iter().copied());
        if !Self::IS_FORWARD {
            stack.reverse();
        }
        while let Some(block) = stack.pop() {
            if !self.pending.contains(&block) || !seen.insert(block) {
                continue;
            }
            self.pass_on(block);
            match Self::IS_FORWARD {
                true => stack.extend(graph.successors(block).iter().map(|it| it.to)),
                false => stack.extend(graph.predecessors(block).map(|it| it.from)),
            }
        }
    }

    fn pass_on(&mut self, block: Block) {
        self.pending.remove(&block);
        let graph = self.graph;
        let is_exception = |edge: &Edge| edge.kind == EdgeKind::Exception;
        let may_throw = Self::IS_FORWARD && graph.successors(block).iter().any(is_exception);
        let mut anywhere = None;
        let Some(state) = self.cross(block, |_, state| {
            if may_throw {
                join_into(&mut anywhere, state);
            }
        }) else {
            return;
        };
        if !Self::IS_FORWARD {
            return graph.predecessors(block).for_each(|edge| self.send(&state, edge));
        }
        if may_throw {
            join_into(&mut anywhere, &state);
        }
        for edge in graph.successors(block) {
            let thrown = anywhere.as_ref().filter(|_| is_exception(edge));
            self.send(thrown.unwrap_or(&state), edge);
        }
    }

    fn send(&mut self, state: &A::State, edge: &Edge) {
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
        let alike = self.alike.get(&self.graph.original(block));
        for &block in alike.map_or(&[block][..], Vec::as_slice) {
            if join_into(&mut states[block.index()], &state) {
                self.pending.insert(block);
            }
        }
    }

    fn join_copies(&mut self) {
        for copy in self.graph.copies() {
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
