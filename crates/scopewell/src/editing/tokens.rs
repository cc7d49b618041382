//! The text around a cursor.

use std::ops::Range;

use scopewell_frontend::Lexeme;
pub(super) use scopewell_frontend::is_word_character;

use crate::{File, Syntax};

/// The word that ends at `end`, which may be empty.
pub(super) fn word_before(text: &str, end: usize) -> Range<usize> {
    text[..end].trim_end_matches(is_word_character).len()..end
}

/// The token at `offset`, and then each node around it.
pub(super) fn syntax_around(file: File<'_>, offset: usize) -> Vec<Syntax<'_>> {
    let mut path: Vec<_> = std::iter::successors(Some(file.syntax()), |node| {
        node.children().find(|child| child.location().range().contains(&offset))
    })
    .collect();
    path.reverse();
    path
}

pub(super) fn token_at(file: File<'_>, offset: usize) -> Option<Syntax<'_>> {
    syntax_around(file, offset).first().copied().filter(|it| it.is_token())
}

/// The tokens of `file` from `start` on, which lies between two.
pub(super) fn lexemes(file: File<'_>, start: usize) -> Box<dyn Iterator<Item = Lexeme<'_>> + '_> {
    let of_tree = || -> Box<dyn Iterator<Item = Lexeme<'_>>> {
        let tokens = file.syntax().descendants().map(|(_, it)| it).filter(|it| it.is_token());
        let all = tokens.map(|token| {
            // The toolkit's code generator gives every language this kind.
            let (at, is_comment) = (token.location(), token.kind() == "Comment");
            Lexeme::new(at.range().start, at.text(), is_comment)
        });
        Box::new(all.filter(move |it| it.start >= start && !it.text.trim().is_empty()))
    };
    file.front_end().completion_rules().lexemes(file.text(), start).unwrap_or_else(of_tree)
}
