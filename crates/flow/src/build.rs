//! Builds a body's graph in one walk over its HIR.
//!
//! A block is made only when a step needs one. Until then, the edges that will lead there are *loose*.
//! An edge to code that has not been walked yet, such as that of a `break`, waits as a [`Jump`] until the
//! construct that it is for ends.

mod attempts;
mod calls;
mod conditions;
mod expressions;
mod nested;
mod statements;
mod switches;
mod variables;

use std::mem::take;

use rustc_hash::FxHashMap;
use scopewell_hir::{BlockId, DeclId, Hir, Item, NodeId, UseId, body_query, hir};
use scopewell_scopes::{Bindings, bindings};
use scopewell_types::{Db, Folder, ValueRules};

use crate::{Action, Block, Edge, EdgeKind, Graph, Step, Variable, graph::BlockData};

body_query! {
    /// The control-flow graph of a body, or of the code in an outline.
    pub fn graph(db: &dyn Db, owner: Item) -> Graph {
        Builder::new(db, owner).run()
    }
}

/// An edge that does not know yet where it leads.
#[derive(Clone, Copy)]
struct Loose {
    from: Block,
    kind: EdgeKind,
    node: Option<NodeId>,
    is_ruled_out: bool,
}

impl Loose {
    fn new(from: Block, kind: EdgeKind, node: Option<NodeId>) -> Self {
        Self { from, kind, node, is_ruled_out: false }
    }
}

#[derive(Clone, Copy)]
struct Jump {
    edge: Loose,
    goal: Goal,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Goal {
    /// What follows this statement or switch.
    After(NodeId),
    /// The next round of this loop.
    NextRound(NodeId),
    /// What follows this switch, which is a condition, when it has this value.
    Outcome(NodeId, bool),
    /// This labelled statement.
    Label(NodeId),
    /// Any label whose address is taken.
    AnyLabel,
    /// The exit of the function or the lambda.
    Exit,
    /// The nearest `catch` or `finally`.
    Handler,
}

struct Builder<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    bindings: &'db Bindings,
    rules: ValueRules,
    /// Only conditions and selectors need their values, so the body's other constants are not worked out.
    constants: Folder<'db>,
    graph: Graph,
    /// The block that the next step goes into. While there is none, `loose` leads to that step.
    current: Option<Block>,
    loose: Vec<Loose>,
    jumps: Vec<Jump>,
    labels: FxHashMap<NodeId, Block>,
    variables: FxHashMap<DeclId, Variable>,
    switches: Vec<switches::OpenSwitch>,
    /// Whether an exception here stays in this function.
    is_tried: bool,
    /// The block of the innermost lambda's parameters.
    lambda: Option<BlockId>,
    /// The bodies of the local classes, if those copy what they capture.
    class_bodies: FxHashMap<Item, Vec<Item>>,
    /// How many more blocks and steps may be copied for `finally`.
    copies_left: usize,
}

impl<'db> Builder<'db> {
    fn new(db: &'db dyn Db, owner: Item) -> Self {
        let (hir, rules) = (hir(db, owner), db.value_rules(owner.unit(db).language(db)));
        Self {
            db,
            owner,
            hir,
            bindings: bindings(db, owner),
            rules,
            constants: Folder::new(db, owner),
            graph: Graph::default(),
            current: None,
            loose: Vec::new(),
            jumps: Vec::new(),
            labels: FxHashMap::default(),
            variables: FxHashMap::default(),
            switches: Vec::new(),
            is_tried: false,
            lambda: None,
            class_bodies: match rules.captures_are_copies {
                true => nested::bodies_by_class(db, hir),
                false => FxHashMap::default(),
            },
            copies_left: attempts::most_copied(hir),
        }
    }

    fn run(mut self) -> Graph {
        self.block();
        self.hir.code_roots().for_each(|root| self.statement(root));
        self.share_with_nested_bodies();
        let end = self.leave();
        self.spread_computed_gotos();
        self.resolve_gotos(0, self.graph.entry());
        self.arrive(end);
        self.arrive_from(0, Goal::Exit);
        self.fresh_block();

        let mut graph = self.graph;
        graph.edges.sort_by_key(|edge| edge.from);
        graph.incoming = (0..graph.edges.len() as u32).collect();
        graph.incoming.sort_by_key(|&index| graph.edges[index as usize].to);
        graph
    }

    /// The block that control is in, which is made now if there is none.
    fn block(&mut self) -> Block {
        if let Some(block) = self.current {
            return block;
        }
        let (block, start) = (self.next_block(), self.graph.steps.len());
        self.graph.blocks.push(BlockData { steps: start..start, original: block });
        let incoming = take(&mut self.loose);
        self.connect(incoming, block);
        if self.is_tried {
            let edge = Loose::new(block, EdgeKind::Exception, None);
            self.jumps.push(Jump { edge, goal: Goal::Handler });
        }
        *self.current.insert(block)
    }

    /// Starts a block that other edges can lead to later.
    fn fresh_block(&mut self) -> Block {
        self.loose = self.leave();
        self.block()
    }

    fn next_block(&self) -> Block {
        Block(self.graph.blocks.len() as u32)
    }

    /// Ends the code so far, and gives the edges by which control goes on from it.
    fn leave(&mut self) -> Vec<Loose> {
        match self.current.take() {
            Some(block) => vec![Loose::new(block, EdgeKind::Next, None)],
            None => take(&mut self.loose),
        }
    }

    /// Like [`leave`](Self::leave), with one edge of the given kind.
    fn leave_by(&mut self, kind: EdgeKind, node: NodeId) -> Loose {
        let from = self.block();
        self.current = None;
        Loose::new(from, kind, Some(node))
    }

    /// Has control come to the next step by `edges` too.
    fn arrive(&mut self, edges: impl IntoIterator<Item = Loose>) {
        let mut edges = edges.into_iter().peekable();
        if edges.peek().is_some() {
            self.loose = self.leave();
            self.loose.extend(edges);
        }
    }

    fn connect(&mut self, edges: impl IntoIterator<Item = Loose>, to: Block) {
        for Loose { from, kind, node, is_ruled_out } in edges {
            self.graph.edges.push(Edge { from, to, kind, node, is_ruled_out });
        }
    }

    /// Takes the jumps to `goal` that were made since there were `earlier` ones.
    fn take_jumps(&mut self, earlier: usize, goal: Goal) -> Vec<Loose> {
        self.jumps.extract_if(earlier.., |it| it.goal == goal).map(|it| it.edge).collect()
    }

    fn arrive_from(&mut self, earlier: usize, goal: Goal) {
        let edges = self.take_jumps(earlier, goal);
        self.arrive(edges);
    }

    fn step(&mut self, action: Action, node: NodeId) {
        self.add_step(action, node, None, None);
    }

    fn add_step(
        &mut self,
        action: Action,
        node: NodeId,
        name: Option<UseId>,
        variable: Option<Variable>,
    ) {
        let block = self.block();
        self.graph.steps.push(Step { action, node, name, variable });
        self.graph.blocks[block.index()].steps.end = self.graph.steps.len();
    }
}
