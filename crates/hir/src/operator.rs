//! The operators that several languages have.

use std::fmt;

/// An infix operator other than assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it all")]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// Logical, and evaluates its right operand only if it must.
    And,
    /// Logical, and evaluates its right operand only if it must.
    Or,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    /// It keeps the sign of a signed number.
    ShiftRight,
    /// It shifts zeros in.
    UnsignedShiftRight,
    /// Evaluates both operands, and gives the right one.
    Sequence,
}

/// In the order of the variants.
const USUAL_SPELLINGS: [(BinaryOp, &str); 22] = [
    (BinaryOp::Add, "+"),
    (BinaryOp::Subtract, "-"),
    (BinaryOp::Multiply, "*"),
    (BinaryOp::Divide, "/"),
    (BinaryOp::FloorDivide, "//"),
    (BinaryOp::Remainder, "%"),
    (BinaryOp::Power, "**"),
    (BinaryOp::Equal, "=="),
    (BinaryOp::NotEqual, "!="),
    (BinaryOp::Less, "<"),
    (BinaryOp::LessOrEqual, "<="),
    (BinaryOp::Greater, ">"),
    (BinaryOp::GreaterOrEqual, ">="),
    (BinaryOp::And, "&&"),
    (BinaryOp::Or, "||"),
    (BinaryOp::BitAnd, "&"),
    (BinaryOp::BitOr, "|"),
    (BinaryOp::BitXor, "^"),
    (BinaryOp::ShiftLeft, "<<"),
    (BinaryOp::ShiftRight, ">>"),
    (BinaryOp::UnsignedShiftRight, ">>>"),
    (BinaryOp::Sequence, ","),
];

impl BinaryOp {
    /// The arithmetic, comparing or logical operator that most languages spell `text`.
    pub fn spelled(text: &str) -> Option<Self> {
        Self::among(&USUAL_SPELLINGS[..Self::BitAnd as usize], text)
    }

    /// Like [`spelled`](Self::spelled), with the operators on bits too. That one leaves them out because
    /// many languages use their signs in other ways, as they do `^` for a power.
    pub fn spelled_or_bitwise(text: &str) -> Option<Self> {
        Self::among(&USUAL_SPELLINGS[..Self::Sequence as usize], text)
    }

    fn among(spellings: &[(Self, &str)], text: &str) -> Option<Self> {
        spellings.iter().find(|&&(_, spelling)| spelling == text).map(|&(op, _)| op)
    }

    /// How most languages spell it.
    pub fn as_str(self) -> &'static str {
        USUAL_SPELLINGS[self as usize].1
    }

    /// Whether this is `==` or `!=`.
    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual)
    }

    /// Whether this is `<`, `<=`, `>` or `>=`.
    pub fn is_ordering(self) -> bool {
        matches!(self, Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual)
    }

    /// Whether this is `&&` or `||`.
    pub fn is_logical(self) -> bool {
        matches!(self, Self::And | Self::Or)
    }

    /// Whether this is `&`, `|` or `^`.
    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::BitAnd | Self::BitOr | Self::BitXor)
    }

    /// Whether this is `<<`, `>>` or `>>>`.
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::UnsignedShiftRight)
    }
}

impl fmt::Display for BinaryOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// An operator with one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnaryOp {
    /// `-x`
    Negate,
    /// `!x`
    Not,
    /// `*p`
    Dereference,
    /// `&x`
    AddressOf,
    /// `++x`
    PreIncrement,
    /// `--x`
    PreDecrement,
    /// `x++`
    PostIncrement,
    /// `x--`
    PostDecrement,
    /// `+x`
    Plus,
    /// `~x`
    BitNot,
}

impl UnaryOp {
    /// Whether the operator stores into its operand.
    pub fn writes(self) -> bool {
        use UnaryOp::*;
        matches!(self, PreIncrement | PreDecrement | PostIncrement | PostDecrement)
    }
}

impl fmt::Display for UnaryOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Negate => "-",
            Self::Plus => "+",
            Self::Not => "!",
            Self::BitNot => "~",
            Self::Dereference => "*",
            Self::AddressOf => "&",
            Self::PreIncrement | Self::PostIncrement => "++",
            Self::PreDecrement | Self::PostDecrement => "--",
        })
    }
}
