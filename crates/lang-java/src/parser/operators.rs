//! Infix operators and their precedence.

use super::Parser;
use crate::generated::Kind::{self, *};

/// How tightly an infix operator binds: the higher, the tighter.
pub(super) type Level = u8;

/// The JLS puts `instanceof` beside `<`. A level of its own, just looser, gives each chain one kind
/// of right operand, and differs only where a `boolean` would be compared by size.
pub(super) const INSTANCEOF: Level = 6;

pub(super) fn level(operator: Kind) -> Option<Level> {
    Some(match operator {
        PipePipe => 0,
        AmpAmp => 1,
        Pipe => 2,
        Caret => 3,
        Amp => 4,
        EqEq | BangEq => 5,
        InstanceofKw => INSTANCEOF,
        Lt | Gt | LtEq | GtEq => 7,
        LtLt | GtGt | GtGtGt => 8,
        Plus | Minus => 9,
        Star | Slash | Percent => 10,
        _ => return None,
    })
}

pub(super) fn is_assignment(operator: Kind) -> bool {
    matches!(operator, Eq | PlusEq | MinusEq | StarEq | SlashEq | PercentEq)
        || matches!(operator, AmpEq | PipeEq | CaretEq | LtLtEq | GtGtEq | GtGtGtEq)
}

/// The current token where an operator is due, so that `>` is joined with what touches it.
pub(super) fn operator(p: &Parser<'_>) -> Kind {
    joined(p).0
}

pub(super) fn bump_operator(p: &mut Parser<'_>) {
    let (kind, length) = joined(p);
    p.bump_joined(length, kind);
}

fn joined(p: &Parser<'_>) -> (Kind, usize) {
    if !p.at(Gt) {
        return (p.current(), 1);
    }
    let touching = |n| if p.nth_touches_next(n - 1) { p.nth(n) } else { Eof };
    match [1, 2, 3].map(touching) {
        [Gt, Gt, Eq] => (GtGtGtEq, 4),
        [Gt, Gt, _] => (GtGtGt, 3),
        [Gt, Eq, _] => (GtGtEq, 3),
        [Gt, ..] => (GtGt, 2),
        [Eq, ..] => (GtEq, 2),
        _ => (Gt, 1),
    }
}
