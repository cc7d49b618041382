//! The comments around a declaration, for a front end to find its documentation among.

use crate::{SyntaxKind, TextRange, TextSize, Tokens};

/// Where the comments of one text are.
#[derive(Debug, PartialEq, Eq)]
pub struct Comments(Box<[TextRange]>);

impl Comments {
    /// The comments at `ranges`, which are in order.
    pub fn new(ranges: Vec<TextRange>) -> Self {
        Self(ranges.into())
    }

    /// The comments among `tokens`.
    pub fn among<K: SyntaxKind>(tokens: &Tokens<'_, K>) -> Self {
        let comments = tokens.kinds().iter().enumerate().filter(|&(_, &kind)| kind == K::COMMENT);
        Self(comments.map(|(index, _)| tokens.range(index)).collect())
    }

    /// The comments between the token that starts at `offset` of `text` and the one before it.
    pub fn before(&self, text: &str, offset: TextSize) -> &[TextRange] {
        let earlier = &self.0[..self.0.partition_point(|it| it.end() <= offset)];
        let (mut first, mut next) = (earlier.len(), offset);
        while let Some(comment) = earlier[..first].last()
            && text[TextRange::new(comment.end(), next)].chars().all(char::is_whitespace)
        {
            (first, next) = (first - 1, comment.start());
        }
        &earlier[first..]
    }

    /// The first comment that starts at `offset` or later.
    pub fn after(&self, offset: TextSize) -> Option<TextRange> {
        self.0.get(self.0.partition_point(|it| it.start() < offset)).copied()
    }
}

/// The last of `comments`, with those on the lines right above it that `belong` with it.
pub fn last_comment_lines<'c>(
    text: &str,
    comments: &'c [TextRange],
    belongs: impl Fn(TextRange) -> bool,
) -> &'c [TextRange] {
    let is_joined = |pair: &&[TextRange]| {
        let gap = &text[TextRange::new(pair[0].end(), pair[1].start())];
        belongs(pair[0]) && belongs(pair[1]) && gap.matches('\n').count() <= 1
    };
    let joined = comments.windows(2).rev().take_while(is_joined).count();
    &comments[comments.len().saturating_sub(joined + 1)..]
}

/// What `comments` in the style of `/* */` or `//` say: their lines, without the delimiters, the marks
/// of documentation (`/**`, `/*!`, `///`, `//!`, `<`), the stars in the margin and the indentation that
/// all lines share.
pub fn comment_text<'t>(comments: impl IntoIterator<Item = &'t str>) -> String {
    let (mut opening, mut lines) = ("", Vec::new());
    for comment in comments {
        if let Some(line) = comment.strip_prefix("//") {
            let line = line.strip_prefix(['/', '!']).unwrap_or(line);
            lines.push(line.strip_prefix('<').unwrap_or(line));
            continue;
        }
        let inside = comment.strip_prefix("/*").unwrap_or(comment);
        let inside = inside.strip_suffix("*/").unwrap_or(inside).trim_matches('*');
        let mut own = inside.lines();
        opening = own.next().unwrap_or_default();
        opening = opening.strip_prefix('!').unwrap_or(opening);
        opening = opening.strip_prefix('<').unwrap_or(opening);
        lines.extend(own.map(without_margin));
    }
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let written = lines.iter().filter(|it| !it.trim().is_empty());
    let shared = written.map(|it| indentation(it)).min().unwrap_or(0);
    let lines = lines.iter().map(|it| it[shared.min(indentation(it))..].trim_end());
    let all: Vec<_> = [opening.trim()].into_iter().chain(lines).collect();
    all.join("\n").trim_matches('\n').to_owned()
}

fn without_margin(line: &str) -> &str {
    match line.trim_start() {
        starred if starred.starts_with('*') => starred.trim_start_matches('*'),
        _ => line,
    }
}
