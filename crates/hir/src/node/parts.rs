//! The parts of the nodes that have many.

use crate::{BlockId, NodeId, Tag, UseId};

/// One condition of an `if` or of a `?:`, and what is chosen when it is the first to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arm {
    /// The condition.
    pub condition: NodeId,
    /// What it guards.
    pub body: NodeId,
}

/// When a loop evaluates its condition, and which answer ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoopTest {
    /// Before each round; the loop goes on while it holds.
    While,
    /// After each round; the loop goes on while it holds.
    DoWhile,
    /// After each round; the loop ends when it holds.
    Until,
}

/// The parts of a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Loop {
    /// When the condition is evaluated.
    pub test: LoopTest,
    /// Runs once, first.
    pub start: Option<NodeId>,
    /// The condition.
    pub condition: NodeId,
    /// Runs after each round.
    pub step: Option<NodeId>,
    /// What is repeated.
    pub body: NodeId,
}

/// The parts of a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Switch {
    /// The value that chooses a case.
    pub selector: NodeId,
    /// The statement in which its [`Case`](crate::Node::Case)s stand, at any depth.
    pub body: NodeId,
    /// Whether it gives a value, which [`Yield`](crate::Node::Yield)s supply.
    pub is_expression: bool,
    /// Whether the language demands a case for every value, so that control never passes it by.
    pub is_exhaustive: bool,
}

/// The parts of one label of a switch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The constants and patterns that choose it.
    pub values: Box<[NodeId]>,
    /// A condition that must hold besides.
    pub guard: Option<NodeId>,
    /// Whether it is chosen when no other is.
    pub is_default: bool,
    /// Whether control goes on after the statement that it labels. If not, that leaves the switch.
    pub falls_through: bool,
}

/// The parts of a `try`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Try {
    /// The declarations or expressions whose values are closed when the body is left.
    pub resources: Box<[NodeId]>,
    /// What is tried.
    pub body: NodeId,
    /// Its [`Catch`](crate::Node::Catch)es.
    pub catches: Box<[NodeId]>,
    /// What runs last, however the rest is left.
    pub finally: Option<NodeId>,
}

/// The parts of a function that is written as an expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lambda {
    /// The declarations of its parameters.
    pub parameters: Box<[NodeId]>,
    /// A block of statements, or the expression that gives its result.
    pub body: NodeId,
    /// The scope that holds the parameters and the body.
    pub scope: BlockId,
}

/// The parts of the creation of an object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct New {
    /// The object that the new one lies inside.
    pub outer: Option<NodeId>,
    /// What the constructor is given.
    pub arguments: Box<[NodeId]>,
    /// The declaration of a class that is defined just for this object.
    pub class: Option<NodeId>,
    /// The names in it that lie in no type. The one that is called is the constructor.
    pub uses: Box<[UseId]>,
}

/// A construct that its own front end gives a type and a meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Extension {
    /// Says which construct this is, and how its children are evaluated.
    pub tag: Tag,
    /// The statements and expressions inside it.
    pub children: Box<[NodeId]>,
    /// The names in it that are not expressions.
    pub uses: Box<[UseId]>,
}
