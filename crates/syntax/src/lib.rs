//! The parser toolkit that every front end shares. It knows neither salsa nor any language.
//!
//! A front end cuts text into [`Tokens`] with logos and drives a [`Parser`] over them. The result
//! is a [`Parse`]: a lossless rowan tree, whatever the text, and the errors met on the way.

pub mod ast;
mod comments;
mod digest;
mod green;
mod kind;
mod parse;
mod parser;
mod range;
mod tokens;
mod tree_builder;

pub use rowan::{NodeOrToken, TextRange, TextSize};

pub use crate::{
    comments::{Comments, comment_text, last_comment_lines},
    digest::Digest,
    green::{Green, GreenElement},
    kind::{Lang, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken},
    parse::{Parse, SyntaxError, SyntaxErrorKind},
    parser::{Brackets, Marker, NESTING_LIMIT, Parser},
    range::{Ranged, range_of_program, range_with_trivia},
    tokens::{BYTE_ORDER_MARK, TOKEN_LIMIT, Tokens, bump_through},
};

/// Runs `work`, which may recurse through a tree of `text` without [`with_stack`], on a stack that grows with
/// the length of that text. Only the part that is used takes memory.
pub fn with_stack_for<T>(text: &str, work: impl FnOnce() -> T) -> T {
    const PER_BYTE: usize = 512;
    const MOST: usize = 1 << 29;
    let size = text.len().saturating_mul(PER_BYTE).min(MOST);
    with_stack(|| stacker::maybe_grow(size, 2 * size, work))
}

/// Runs one level of a recursion, on a new stack segment if the thread's own is nearly used up.
#[inline]
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    const RESERVE: usize = 256 * 1024;
    const SEGMENT: usize = 4 * 1024 * 1024;
    stacker::maybe_grow(RESERVE, SEGMENT, level)
}
