//! Statements and expressions. They share one arena, in which children come before parents.

mod jumps;
mod parts;
mod tag;

use la_arena::Idx;

pub use self::{
    parts::{Arm, Case, Extension, Lambda, Loop, LoopTest, New, Switch, Try},
    tag::{Evaluation, Tag},
};
use crate::{BinaryOp, BlockId, DeclId, Literal, UnaryOp, UseId};

/// A node's index in its owner's HIR.
pub type NodeId = Idx<Node>;

/// A statement or an expression. An expression used as a statement has no wrapper.
///
/// The types that a node has written in it, as a cast has, are [`Hir::types_in`](crate::Hir::types_in),
/// and where a jump goes is [`Hir::jump_target`](crate::Hir::jump_target).
#[derive(Clone, Debug, PartialEq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's fields are told by their names")]
pub enum Node {
    /// Stands where a syntax error is, with the parts of the construct that are whole.
    Broken(Box<[NodeId]>),
    /// A constant written out.
    Literal(Literal),
    /// A name that is looked up by scope.
    Name(UseId),
    /// `-x`, `*p`, `i++`
    Unary { op: UnaryOp, operand: NodeId },
    /// `a + b`
    Binary { op: BinaryOp, left: NodeId, right: NodeId },
    /// `target = value`
    Assign { target: NodeId, value: NodeId },
    /// `target += value`
    CompoundAssign { op: BinaryOp, target: NodeId, value: NodeId },
    /// `a ? b : c ? d : e`, with an arm for each `?`.
    Conditional { arms: Box<[Arm]>, otherwise: NodeId },
    /// `(type) operand`
    Cast { operand: NodeId },
    /// `callee(arguments)`
    Call { callee: NodeId, arguments: Box<[NodeId]> },
    /// `receiver.name`
    Member { receiver: NodeId, name: UseId },
    /// `base[index]`
    Index { base: NodeId, index: NodeId },
    /// The values that initialize an array.
    List(Box<[NodeId]>),
    /// The creation of an object. The first type in it is the class, if that is written.
    New(Box<New>),
    /// The creation of an array, from its lengths or from a [`List`](Self::List) of its values.
    NewArray { lengths: Box<[NodeId]>, values: Option<NodeId> },
    /// A function that is written as an expression, and is a part of the body around it.
    Lambda(Box<Lambda>),
    /// Two or more operations, each on the result of the one before: `a + b + c`, `a.b.c()`.
    ///
    /// The links are in the order in which they apply, and the last gives the chain's value. Each
    /// link after the first has a [`Previous`](Self::Previous) among its operands, so a chain of
    /// any length is two levels deep.
    Chain(Box<[NodeId]>),
    /// The value of a node that has been evaluated already, and is not a child of this one: the link
    /// before in a chain, or the condition of an arm that is its value too.
    Previous(NodeId),
    /// Statements in order, and the scope that they open, if they open one.
    Block { statements: Box<[NodeId]>, scope: Option<BlockId> },
    /// The place where a declaration stands among statements.
    Declare { decl: DeclId, initializer: Option<NodeId> },
    /// An `if` with all its `else if` arms.
    If { arms: Box<[Arm]>, otherwise: Option<NodeId> },
    /// A loop with a condition.
    Loop(Box<Loop>),
    /// A loop that gives its `variable`, which is a declaration, each element of `iterable`.
    ForEach { variable: Option<NodeId>, iterable: NodeId, body: NodeId },
    /// A switch, as a statement or as an expression.
    Switch(Switch),
    /// A statement after its `labels`, each of which is a [`Label`](Self::Label) or a [`Case`](Self::Case).
    Labeled { labels: Box<[NodeId]>, body: NodeId },
    /// The name of a [`Labeled`](Self::Labeled) statement.
    Label(DeclId),
    /// A label at which the innermost switch may enter.
    Case(Box<Case>),
    /// Leaves the innermost loop or switch.
    Break,
    /// Leaves the statement around it that has this label.
    BreakTo(UseId),
    /// Starts the innermost loop's next round.
    Continue,
    /// Starts the next round of the loop around it that has this label.
    ContinueTo(UseId),
    /// Goes to this label.
    Goto(UseId),
    /// Goes to the label whose address is this value.
    ComputedGoto(NodeId),
    /// Leaves the innermost switch expression, which has this value.
    Yield(NodeId),
    /// Leaves the function or the lambda, with or without a value.
    Return(Option<NodeId>),
    /// Raises this exception.
    Throw(NodeId),
    /// A `try` with all its clauses.
    Try(Box<Try>),
    /// A clause of a `try`. The types in it are those that it catches.
    Catch { variable: Option<NodeId>, body: NodeId },
    /// A check that may be switched off, and that throws if its condition is false.
    Assert { condition: NodeId, message: Option<NodeId> },
    /// Reads input into each target.
    Read(Box<[NodeId]>),
    /// Writes each value as output.
    Write(Box<[NodeId]>),
    /// A construct that only one language has.
    Extension(Box<Extension>),
}

impl Node {
    /// A loop with only a condition and a body.
    pub fn simple_loop(test: LoopTest, condition: NodeId, body: NodeId) -> Self {
        Self::Loop(Box::new(Loop { test, start: None, condition, step: None, body }))
    }

    /// A loop that has a start and a step, and tests its condition before each round.
    pub fn for_loop(
        start: Option<NodeId>,
        condition: NodeId,
        step: Option<NodeId>,
        body: NodeId,
    ) -> Self {
        Self::Loop(Box::new(Loop { test: LoopTest::While, start, condition, step, body }))
    }

    /// The node for an infix `operator` as C and its heirs spell it, such as `<<`, `=` or `+=`.
    pub fn infix(operator: &str, left: NodeId, right: NodeId) -> Option<Self> {
        if let Some(op) = BinaryOp::spelled_or_bitwise(operator) {
            return Some(Self::Binary { op, left, right });
        }
        Some(match operator {
            "," => Self::Binary { op: BinaryOp::Sequence, left, right },
            "=" => Self::Assign { target: left, value: right },
            _ => {
                let op = BinaryOp::spelled_or_bitwise(operator.strip_suffix('=')?)?;
                Self::CompoundAssign { op, target: left, value: right }
            }
        })
    }

    /// A construct of a language's own.
    pub fn extension(tag: impl Into<Tag>, children: &[NodeId], uses: &[UseId]) -> Self {
        let (tag, children, uses) = (tag.into(), children.into(), uses.into());
        Self::Extension(Box::new(Extension { tag, children, uses }))
    }

    /// Its tag, if it is an extension.
    pub fn tag(&self) -> Option<Tag> {
        match self {
            Self::Extension(extension) => Some(extension.tag),
            _ => None,
        }
    }

    /// Calls `visit` with each child, in the order they are written.
    pub fn for_each_child(&self, mut visit: impl FnMut(NodeId)) {
        let mut each = |children: &[NodeId]| children.iter().copied().for_each(&mut visit);
        match *self {
            Self::Literal(_) | Self::Name(_) | Self::Previous(_) | Self::Label(_) => {}
            Self::Break | Self::BreakTo(_) | Self::Continue | Self::ContinueTo(_) => {}
            Self::Goto(_) => {}
            Self::Unary { operand: only, .. }
            | Self::Cast { operand: only }
            | Self::Member { receiver: only, .. }
            | Self::ComputedGoto(only)
            | Self::Yield(only)
            | Self::Throw(only) => each(&[only]),
            Self::Binary { left: first, right: second, .. }
            | Self::Assign { target: first, value: second }
            | Self::CompoundAssign { target: first, value: second, .. }
            | Self::Index { base: first, index: second }
            | Self::Switch(Switch { selector: first, body: second, .. }) => each(&[first, second]),
            Self::Broken(ref all)
            | Self::List(ref all)
            | Self::Chain(ref all)
            | Self::Read(ref all)
            | Self::Write(ref all)
            | Self::Block { statements: ref all, .. } => each(all),
            Self::Extension(ref extension) => each(&extension.children),
            Self::Declare { initializer: only, .. } | Self::Return(only) => each(only.as_slice()),
            Self::Call { callee, ref arguments } => {
                each(&[callee]);
                each(arguments);
            }
            Self::If { ref arms, otherwise } => {
                arms.iter().for_each(|arm| each(&[arm.condition, arm.body]));
                each(otherwise.as_slice());
            }
            Self::Conditional { ref arms, otherwise } => {
                arms.iter().for_each(|arm| each(&[arm.condition, arm.body]));
                each(&[otherwise]);
            }
            Self::Loop(ref it) => {
                let (condition, body) = (Some(it.condition), Some(it.body));
                let written = match it.test {
                    LoopTest::While => [it.start, condition, it.step, body],
                    _ => [it.start, body, it.step, condition],
                };
                written.iter().for_each(|part| each(part.as_slice()));
            }
            Self::ForEach { variable, iterable, body } => {
                each(variable.as_slice());
                each(&[iterable, body]);
            }
            Self::Labeled { ref labels, body } => {
                each(labels);
                each(&[body]);
            }
            Self::NewArray { ref lengths, values } => {
                each(lengths);
                each(values.as_slice());
            }
            Self::Catch { variable, body } => {
                each(variable.as_slice());
                each(&[body]);
            }
            Self::Assert { condition, message } => {
                each(&[condition]);
                each(message.as_slice());
            }
            Self::Case(ref it) => [&it.values, it.guard.as_slice()].into_iter().for_each(each),
            Self::Lambda(ref it) => [&it.parameters[..], &[it.body]].into_iter().for_each(each),
            Self::New(ref it) => {
                [it.outer.as_slice(), &it.arguments, it.class.as_slice()].into_iter().for_each(each)
            }
            Self::Try(ref it) => {
                let parts = [&it.resources[..], &[it.body], &it.catches, it.finally.as_slice()];
                parts.into_iter().for_each(each);
            }
        }
    }

    /// The names that belong to this node itself.
    pub fn uses(&self) -> &[UseId] {
        match self {
            Self::Name(name)
            | Self::Member { name, .. }
            | Self::BreakTo(name)
            | Self::ContinueTo(name)
            | Self::Goto(name) => std::slice::from_ref(name),
            Self::New(new) => &new.uses,
            Self::Extension(extension) => &extension.uses,
            _ => &[],
        }
    }

    /// The value that it selects a field or an element from.
    pub fn selects_from(&self) -> Option<NodeId> {
        match *self {
            Self::Member { receiver: whole, .. } | Self::Index { base: whole, .. } => Some(whole),
            _ => None,
        }
    }
}
