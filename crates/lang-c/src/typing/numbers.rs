//! The integer and the floating types.

use scopewell_frontend::hir::Primitive;

use super::primitives::*;
use crate::constants::integers::Width;

/// An integer type, with the width that it has on its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Integer {
    pub(crate) bits: u16,
    pub(crate) rank: Rank,
    pub(crate) is_signed: bool,
}

/// Among the types of one width, a later one has the higher rank (6.3.1.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Rank {
    Bool,
    BitPrecise,
    PlainChar,
    Char,
    Short,
    Int,
    Long,
    LongLong,
    Int128,
}

impl Integer {
    pub(crate) fn width(self) -> Width {
        Width { bits: self.bits.into(), is_signed: self.is_signed }
    }

    pub(crate) fn is_character(self) -> bool {
        matches!(self.rank, Rank::PlainChar | Rank::Char)
    }

    /// It says nothing of the width of a `_BitInt`.
    pub(crate) fn primitive(self) -> &'static Primitive {
        let both = match self.rank {
            Rank::Bool => [&BOOL; 2],
            Rank::BitPrecise => BIT_PRECISE,
            Rank::PlainChar => [&CHAR; 2],
            Rank::Char => [&SIGNED_CHAR, &UNSIGNED_CHAR],
            Rank::Short => [&SHORT, &UNSIGNED_SHORT],
            Rank::Int => [&INT, &UNSIGNED],
            Rank::Long => [&LONG, &UNSIGNED_LONG],
            Rank::LongLong => [&LONG_LONG, &UNSIGNED_LONG_LONG],
            Rank::Int128 => [&INT128, &UNSIGNED_INT128],
        };
        both[usize::from(!self.is_signed)]
    }

    pub(crate) fn name(self) -> String {
        match self.rank {
            Rank::BitPrecise => format!("{}({})", self.primitive().name(), self.bits),
            _ => self.primitive().name().to_owned(),
        }
    }
}

/// A real floating type. In the usual arithmetic conversions, a later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Floating {
    Brain,
    /// `__fp16`, which is only for storage.
    Half,
    Float16,
    Float,
    Float32,
    Float32x,
    Double,
    Float64,
    Float64x,
    LongDouble,
    Ibm128,
    Float128,
    Float128x,
    Decimal32,
    Decimal64,
    Decimal128,
}

/// In the order of the variants.
const FLOATING_NAMES: [(Floating, &str); 16] = [
    (Floating::Brain, "__bf16"),
    (Floating::Half, "__fp16"),
    (Floating::Float16, "_Float16"),
    (Floating::Float, "float"),
    (Floating::Float32, "_Float32"),
    (Floating::Float32x, "_Float32x"),
    (Floating::Double, "double"),
    (Floating::Float64, "_Float64"),
    (Floating::Float64x, "_Float64x"),
    (Floating::LongDouble, "long double"),
    (Floating::Ibm128, "__ibm128"),
    (Floating::Float128, "_Float128"),
    (Floating::Float128x, "_Float128x"),
    (Floating::Decimal32, "_Decimal32"),
    (Floating::Decimal64, "_Decimal64"),
    (Floating::Decimal128, "_Decimal128"),
];

impl Floating {
    pub(crate) fn named(name: &str) -> Option<Self> {
        FLOATING_NAMES.iter().find(|it| it.1 == name).map(|it| it.0)
    }

    pub(crate) fn name(self) -> &'static str {
        FLOATING_NAMES[self as usize].1
    }
}
