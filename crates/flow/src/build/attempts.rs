//! `try`, `catch` and `finally`.

use rustc_hash::FxHashMap;
use scopewell_hir::{Hir, Node, NodeId, Try};

use super::{Builder, Goal, Jump, Loose};
use crate::{Action, Block, Edge, EdgeKind};

/// The copies of a `finally` inside a `finally` multiply, so all of them together may have only so many
/// blocks and steps.
pub(super) fn most_copied(hir: &Hir) -> usize {
    20_000 + 8 * hir.nodes().size_hint().0
}

/// How far the builder had got at some time.
#[derive(Clone, Copy)]
struct Progress {
    block: Block,
    edges: usize,
    jumps: usize,
}

/// The edges that enter a `finally`, and where control goes after it. With no goal, it just goes on.
struct Passage {
    edges: Vec<Loose>,
    goal: Option<Goal>,
}

impl Builder<'_> {
    pub(super) fn attempt(&mut self, parts: &Try) {
        let (start, was_tried) = (self.progress(), self.is_tried);
        self.is_tried |= !parts.catches.is_empty() || parts.finally.is_some();
        self.fresh_block();
        parts.resources.iter().for_each(|&it| self.resource(it));
        self.statement(parts.body);
        self.is_tried = was_tried || parts.finally.is_some();
        self.catches(start, &parts.catches);
        self.is_tried = was_tried;
        match parts.finally {
            Some(code) => self.finally(start, code),
            None => self.loose = self.leave(),
        }
    }

    fn resource(&mut self, node: NodeId) {
        self.evaluate(node);
        let variable = match self.hir[node] {
            Node::Declare { decl, .. } => self.variable(decl),
            _ => None,
        };
        self.add_step(Action::Resource, node, None, variable);
    }

    /// One block chooses the clause. What none of them catches leaves that block as an exception again.
    fn catches(&mut self, start: Progress, catches: &[NodeId]) {
        if catches.is_empty() {
            return;
        }
        let mut ends = self.leave();
        self.arrive_from(start.jumps, Goal::Handler);
        let chooser = self.block();
        self.current = None;
        for &catch in catches {
            let Node::Catch { variable, body } = self.hir[catch] else { continue };
            self.arrive([Loose::new(chooser, EdgeKind::Catch, Some(catch))]);
            variable.into_iter().for_each(|it| self.bind(it));
            self.statement(body);
            ends.extend(self.leave());
        }
        self.arrive(ends);
    }

    fn finally(&mut self, start: Progress, code: NodeId) {
        let passages = self.passages(start);
        let first = self.progress();
        self.block();
        self.statement(code);
        let last = self.block();
        self.current = None;
        self.resolve_gotos(first.jumps, first.block);
        let end = self.progress();

        let mut goes_on = None;
        for (index, Passage { edges, goal }) in passages.into_iter().enumerate() {
            let shift = if index == 0 { 0 } else { self.copy(first, end) };
            let (kind, node) =
                edges.first().map_or((EdgeKind::Next, None), |it| (it.kind, it.node));
            self.connect(edges, Block(first.block.0 + shift));
            let from = Block(last.0 + shift);
            match goal {
                None => goes_on = Some(Loose::new(from, EdgeKind::Next, None)),
                // Any `try` around has given the block an edge for exceptions already.
                Some(Goal::Handler) => {}
                Some(goal) => {
                    let kind = if kind == EdgeKind::Return { kind } else { EdgeKind::Jump };
                    self.jumps.push(Jump { edge: Loose::new(from, kind, node), goal });
                }
            }
        }
        self.arrive(goes_on);
    }

    /// Takes all the ways out of the code since `start`, by where they lead.
    fn passages(&mut self, start: Progress) -> Vec<Passage> {
        let ends = self.leave();
        let mut passages = Vec::new();
        if !ends.is_empty() {
            passages.push(Passage { edges: ends, goal: None });
        }
        self.resolve_gotos(start.jumps, start.block);
        let mut indexes = FxHashMap::default();
        for Jump { edge, goal } in self.jumps.split_off(start.jumps) {
            let index = *indexes.entry(goal).or_insert_with(|| {
                passages.push(Passage { edges: Vec::new(), goal: Some(goal) });
                passages.len() - 1
            });
            passages[index].edges.push(edge);
        }
        passages
    }

    /// Copies the blocks between `first` and `end`, with their edges, and gives by how much the copies'
    /// numbers are higher. Once there are too many, the blocks themselves have to serve.
    fn copy(&mut self, first: Progress, end: Progress) -> u32 {
        let (copied, shift) = (first.block..end.block, self.next_block().0 - first.block.0);
        let blocks = first.block.index()..end.block.index();

        if self.copies_left > 0 {
            let size: usize =
                self.graph.blocks[blocks.clone()].iter().map(|it| 1 + it.steps.len()).sum();
            self.copies_left = self.copies_left.saturating_sub(size);
        }
        if self.copies_left == 0 {
            self.graph.has_guesses = true;
            return 0;
        }
        let moved =
            |block: Block| if copied.contains(&block) { Block(block.0 + shift) } else { block };
        self.graph.blocks.extend_from_within(blocks);
        for index in first.edges..end.edges {
            let edge = self.graph.edges[index];
            self.graph.edges.push(Edge { from: moved(edge.from), to: moved(edge.to), ..edge });
        }
        for index in first.jumps..end.jumps {
            let Jump { edge, goal } = self.jumps[index];
            self.jumps.push(Jump { edge: Loose { from: moved(edge.from), ..edge }, goal });
        }
        shift
    }

    fn progress(&self) -> Progress {
        Progress {
            block: self.next_block(),
            edges: self.graph.edges.len(),
            jumps: self.jumps.len(),
        }
    }
}
