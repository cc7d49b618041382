//! Statements and expressions. They share one arena, in which children come before parents.

use std::hash::{Hash, Hasher};

use std::fmt;

use la_arena::Idx;

use crate::{BinaryOp, BlockId, DeclId, UnaryOp, UseId};

/// A node's index in its owner's HIR.
pub type NodeId = Idx<Node>;

/// A statement or an expression. An expression used as a statement has no wrapper.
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
    /// `callee(arguments)`
    Call { callee: NodeId, arguments: Box<[NodeId]> },
    /// `receiver.name`
    Member { receiver: NodeId, name: UseId },
    /// `base[index]`
    Index { base: NodeId, index: NodeId },
    /// The values that initialize an array.
    List(Box<[NodeId]>),
    /// Two or more operations, each on the result of the one before: `a + b + c`, `a.b.c()`.
    ///
    /// The links are in the order in which they apply, and the last gives the chain's value. Each
    /// link after the first has a [`Previous`](Self::Previous) among its operands, so a chain of
    /// any length is two levels deep.
    Chain(Box<[NodeId]>),
    /// The value of an earlier link of the enclosing chain. That link is not a child of this node.
    Previous(NodeId),
    /// Statements in order, and the scope that they open, if they open one.
    Block { statements: Box<[NodeId]>, scope: Option<BlockId> },
    /// The place where a declaration stands among statements.
    Declare { decl: DeclId, initializer: Option<NodeId> },
    /// An `if` with all its `else if` arms.
    If { arms: Box<[Arm]>, otherwise: Option<NodeId> },
    /// Any loop.
    Loop(Box<Loop>),
    /// Leaves the innermost loop.
    Break,
    /// Starts the innermost loop's next round.
    Continue,
    /// Leaves the function, with or without a value.
    Return(Option<NodeId>),
    /// Reads input into each target.
    Read(Box<[NodeId]>),
    /// Writes each value as output.
    Write(Box<[NodeId]>),
    /// A construct that only one language has.
    Extension(Box<Extension>),
}

/// A constant's value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Literal {
    /// A whole number. A minus sign is an operator, never part of the literal.
    Integer(u64),
    /// A whole number too large for [`Integer`](Self::Integer), in decimal digits.
    LargeInteger(Box<str>),
    /// A floating-point number.
    Real(f64),
    /// True or false.
    Boolean(bool),
    /// One character.
    Character(char),
    /// A string, without its quotes, with the language's escapes applied and every line end as LF.
    String(Box<str>),
}

impl Hash for Literal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Self::Integer(value) => value.hash(state),
            Self::LargeInteger(text) | Self::String(text) => text.hash(state),
            // The two zeros are equal, and the sum makes both the positive one.
            Self::Real(value) => (value + 0.0).to_bits().hash(state),
            Self::Boolean(value) => value.hash(state),
            Self::Character(value) => value.hash(state),
        }
    }
}

impl Literal {
    /// The whole number written with the decimal `digits`.
    pub fn integer(digits: &str) -> Self {
        let large = |_| Self::LargeInteger(digits.trim_start_matches('0').into());
        digits.parse().map_or_else(large, Self::Integer)
    }

    /// The number written as `text`, such as `1.5` or `.5`.
    pub fn real(text: &str) -> Self {
        Self::Real(text.parse().unwrap_or_default())
    }

    /// The string `content`, the same whichever line ends its file was saved with.
    pub fn string(content: &str) -> Self {
        Self::String(content.replace("\r\n", "\n").into())
    }

    /// The string or character written as `text`, with its quotes. Its escapes are `\n`, `\t`, `\r`,
    /// `\b`, `\v` and `\f`; a backslash before any other character stands for that character.
    pub fn quoted(text: &str) -> Self {
        let text = text.replace("\r\n", "\n");
        let mut characters = text.chars();
        let (quote, _) = (characters.next(), characters.next_back());
        let content = std::iter::from_fn(|| match characters.next()? {
            '\\' => Some(characters.next().map_or('\\', unescape)),
            plain => Some(plain),
        });
        let content: String = content.collect();
        match (quote, content.chars().next()) {
            (Some('\''), Some(only)) => Self::Character(only),
            _ => Self::String(content.into()),
        }
    }
}

fn unescape(letter: char) -> char {
    match letter {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'b' => '\u{8}',
        'v' => '\u{b}',
        'f' => '\u{c}',
        other => other,
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::LargeInteger(digits) => write!(f, "{digits}"),
            Self::Real(value) => write!(f, "{value:?}"),
            Self::Boolean(value) => write!(f, "{value}"),
            Self::Character(value) => write!(f, "{value:?}"),
            Self::String(value) => write!(f, "{value:?}"),
        }
    }
}

/// One condition of an `if`, and what runs when it is the first to hold.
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

/// A construct that its own front end gives a type and a meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Extension {
    /// Says which construct this is.
    pub tag: &'static str,
    /// The statements and expressions inside it.
    pub children: Box<[NodeId]>,
    /// The names in it that are not expressions.
    pub uses: Box<[UseId]>,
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

    /// A construct of a language's own.
    pub fn extension(tag: &'static str, children: &[NodeId], uses: &[UseId]) -> Self {
        Self::Extension(Box::new(Extension { tag, children: children.into(), uses: uses.into() }))
    }

    /// Calls `visit` with each child, in the order they are written.
    pub fn for_each_child(&self, mut visit: impl FnMut(NodeId)) {
        match self {
            Self::Literal(_) | Self::Name(_) | Self::Previous(_) => {}
            Self::Break | Self::Continue => {}
            &Self::Unary { operand: only, .. } | &Self::Member { receiver: only, .. } => {
                visit(only)
            }
            &Self::Binary { left: first, right: second, .. }
            | &Self::Assign { target: first, value: second }
            | &Self::Index { base: first, index: second } => {
                [first, second].into_iter().for_each(visit);
            }
            Self::Call { callee, arguments } => {
                visit(*callee);
                arguments.iter().copied().for_each(visit);
            }
            Self::Broken(all)
            | Self::List(all)
            | Self::Chain(all)
            | Self::Read(all)
            | Self::Write(all) => {
                all.iter().copied().for_each(visit);
            }
            Self::Block { statements, .. } => statements.iter().copied().for_each(visit),
            Self::Extension(extension) => extension.children.iter().copied().for_each(visit),
            Self::Declare { initializer: only, .. } | Self::Return(only) => {
                only.iter().copied().for_each(visit);
            }
            Self::If { arms, otherwise } => {
                let arms = arms.iter().flat_map(|arm| [arm.condition, arm.body]);
                arms.chain(*otherwise).for_each(visit);
            }
            Self::Loop(parts) => {
                let (condition, body) = (Some(parts.condition), Some(parts.body));
                let written = match parts.test {
                    LoopTest::While => [parts.start, condition, parts.step, body],
                    _ => [parts.start, body, parts.step, condition],
                };
                written.into_iter().flatten().for_each(visit);
            }
        }
    }

    /// The names that belong to this node itself.
    pub fn uses(&self) -> &[UseId] {
        match self {
            Self::Name(name) | Self::Member { name, .. } => std::slice::from_ref(name),
            Self::Extension(extension) => &extension.uses,
            _ => &[],
        }
    }
}
