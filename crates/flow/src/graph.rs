//! The graph, as analyses read it.

use std::ops::Range;

use scopewell_hir::{DeclId, NodeId};

use crate::{Step, Variable};

/// The ways that control can take through one body, with the lambdas in it.
///
/// A `finally` has a copy of its blocks for each place that control goes to after it, so no path enters
/// one by an exception and leaves it as if there had been none. A [`Solution`](crate::Solution) joins
/// the copies again.
#[derive(Debug, Default, PartialEq)]
pub struct Graph {
    pub(crate) steps: Vec<Step>,
    pub(crate) blocks: Vec<BlockData>,
    /// By the blocks that they leave.
    pub(crate) edges: Vec<Edge>,
    /// Indexes into `edges`, by the blocks that they enter.
    pub(crate) incoming: Vec<u32>,
    pub(crate) variables: Vec<VariableData>,
    pub(crate) lambdas: Vec<LambdaFlow>,
    pub(crate) has_guesses: bool,
}

/// Steps that run one after another. Blocks are numbered much as their code is ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(pub(crate) u32);

impl Block {
    /// Its place among the graph's [`blocks`](Graph::blocks).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BlockData {
    pub(crate) steps: Range<usize>,
    pub(crate) original: Block,
}

#[derive(Debug, PartialEq)]
pub(crate) struct VariableData {
    pub(crate) decl: DeclId,
    pub(crate) is_addressed: bool,
    pub(crate) is_captured: bool,
}

/// A way from the end of one block to the start of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge {
    /// The block that it leaves.
    pub from: Block,
    /// The block that it enters.
    pub to: Block,
    /// When it is taken.
    pub kind: EdgeKind,
    /// The condition, the case, the jump or the other construct that decides it.
    pub node: Option<NodeId>,
    /// Whether a constant keeps it from ever being taken. Such an edge is there since a language's
    /// rules may count it all the same, and an analysis [follows](crate::Analysis::follows) it only
    /// if it wants to.
    pub is_ruled_out: bool,
}

/// When an [`Edge`] is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeKind {
    /// When the block ends.
    Next,
    /// When the condition holds, a for-each has another element, or an assertion is switched on.
    True,
    /// When that is not so.
    False,
    /// When the switch chooses this case.
    Case,
    /// When none of the cases beside this edge is chosen.
    NoCase,
    /// By a `break`, a `continue`, a `goto` or a `yield`.
    Jump,
    /// By a `return`.
    Return,
    /// By an exception, before or after *any* step of the block. Only code in a `try` has one.
    Exception,
    /// When the exception is one that this clause catches.
    Catch,
    /// From where a lambda is made into its code, which never leads back.
    Lambda,
}

/// Where the code of a lambda lies in the graph of the body around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LambdaFlow {
    /// The lambda.
    pub node: NodeId,
    /// The block at which its code starts.
    pub entry: Block,
    /// The block that it returns by.
    pub exit: Block,
}

impl Graph {
    /// The block at which the body starts.
    pub fn entry(&self) -> Block {
        Block(0)
    }

    /// The empty block that the body returns by. A call that never returns does not lead there, nor
    /// does an exception that nothing catches.
    pub fn exit(&self) -> Block {
        Block(self.blocks.len() as u32 - 1)
    }

    /// All blocks, from the entry to the exit.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Block> + DoubleEndedIterator + use<> {
        (0..self.blocks.len() as u32).map(Block)
    }

    /// What `block` does, in order.
    pub fn steps(&self, block: Block) -> &[Step] {
        &self.steps[self.blocks[block.index()].steps.clone()]
    }

    /// The block of a `finally` that this one is a copy of, or else the block itself.
    pub fn original(&self, block: Block) -> Block {
        self.blocks[block.index()].original
    }

    /// The edges that leave `block`.
    pub fn successors(&self, block: Block) -> &[Edge] {
        let rest = &self.edges[self.edges.partition_point(|it| it.from < block)..];
        &rest[..rest.iter().take_while(|it| it.from == block).count()]
    }

    /// The edges that enter `block`.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = &Edge> {
        let edge = |&index: &u32| &self.edges[index as usize];
        let rest = &self.incoming[self.incoming.partition_point(|it| edge(it).to < block)..];
        rest.iter().map(edge).take_while(move |it| it.to == block)
    }

    /// The lambdas, each after those inside it.
    pub fn lambdas(&self) -> &[LambdaFlow] {
        &self.lambdas
    }

    /// The locals and parameters that some step is about.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = Variable> + use<> {
        (0..self.variables.len() as u32).map(Variable)
    }

    /// Further variables, which no step is about. An analysis may let them stand for other things that it
    /// keeps in a [`VariableSet`](crate::VariableSet), such as fields. They have no declaration.
    pub fn spare_variables(&self) -> impl Iterator<Item = Variable> + use<> {
        (self.variables.len() as u32..).map(Variable)
    }

    /// The declaration of `variable` in the body's HIR.
    pub fn declaration(&self, variable: Variable) -> DeclId {
        self.variables[variable.index()].decl
    }

    /// Whether a lambda or a nested body refers to `variable` itself, and not to a copy.
    pub fn is_captured(&self, variable: Variable) -> bool {
        self.variables[variable.index()].is_captured
    }

    /// Whether code can get at `variable` with no step that says so, since its address is taken or it is
    /// [captured](Self::is_captured).
    pub fn is_shared(&self, variable: Variable) -> bool {
        self.is_captured(variable) || self.variables[variable.index()].is_addressed
    }

    /// Whether its paths are all that the code has, and no others. That is not so with broken code, with
    /// an extension of which it is not known what it evaluates, with a jump between two bodies, or with
    /// more copies of `finally` than are worth making.
    pub fn is_exact(&self) -> bool {
        !self.has_guesses
    }
}
