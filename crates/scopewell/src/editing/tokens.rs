//! The text around a cursor.

use std::ops::Range;

use crate::{File, Syntax};

/// What a name is made of in any language. Whether a word is a name, its language's parser decides.
pub(super) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric()
        || matches!(character, '_' | '$')
        || !(character.is_ascii() || character.is_whitespace() || character == '\u{feff}')
}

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

/// The toolkit's code generator gives every language these two kinds.
pub(super) fn is_trivia(token: Syntax<'_>) -> bool {
    matches!(token.kind().as_str(), "Whitespace" | "Comment")
}

/// Where the last token before `offset` ends, white space and comments aside.
pub(super) fn end_of_code_before(file: File<'_>, mut offset: usize) -> usize {
    while let Some(trivia) =
        offset.checked_sub(1).and_then(|last| token_at(file, last)).filter(|&it| is_trivia(it))
    {
        offset = trivia.location().range().start;
    }
    offset
}

/// Whether a cursor at `offset` is inside a comment, a string or a character.
pub(super) fn is_in_prose(file: File<'_>, offset: usize) -> bool {
    let Some(token) = offset.checked_sub(1).and_then(|last| token_at(file, last)) else {
        return false;
    };
    let (text, is_at_end) = (token.location().text(), token.location().range().end == offset);
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => !(is_at_end && text[1..].ends_with(quote)),
        _ => token.kind() == "Comment" && !(is_at_end && text.ends_with("*/")),
    }
}
