//! Text ranges of the things in a tree.

use rowan::{Direction, TextRange};

use crate::{SyntaxKind, SyntaxNode, SyntaxToken};

/// Anything that covers a range of text: a range itself, a token, a node, or a typed node.
pub trait Ranged {
    /// The range covered.
    fn range(&self) -> TextRange;
}

impl Ranged for TextRange {
    fn range(&self) -> TextRange {
        *self
    }
}

impl<K: SyntaxKind> Ranged for SyntaxNode<K> {
    fn range(&self) -> TextRange {
        self.text_range()
    }
}

impl<K: SyntaxKind> Ranged for SyntaxToken<K> {
    fn range(&self) -> TextRange {
        self.text_range()
    }
}

impl<T: Ranged> Ranged for &T {
    fn range(&self) -> TextRange {
        (*self).range()
    }
}

/// The range of `node` and of the trivia on both sides of it.
///
/// A block without delimiters of its own needs this, so that a cursor on a blank line is inside it.
pub fn range_with_trivia<K: SyntaxKind>(node: &SyntaxNode<K>) -> TextRange {
    let outward = |direction| {
        let siblings = move |node: SyntaxNode<K>| node.siblings_with_tokens(direction).skip(1);
        node.ancestors().flat_map(siblings).take_while(|element| element.kind().is_trivia())
    };
    let trivia = outward(Direction::Prev).chain(outward(Direction::Next));
    trivia.fold(node.text_range(), |range, trivia| range.cover(trivia.text_range()))
}

/// The range of a whole program and of the trivia that belongs to it: what follows it, and for the
/// first in a file all that precedes it.
pub fn range_of_program<K: SyntaxKind>(program: &SyntaxNode<K>) -> TextRange {
    let range = range_with_trivia(program);
    let is_first = program.prev_sibling().is_none();
    TextRange::new(if is_first { range.start() } else { program.text_range().start() }, range.end())
}
