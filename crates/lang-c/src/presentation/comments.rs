//! C's comments as Markdown. They are plain text, in which Doxygen's tags are understood.

use scopewell_frontend::presentation::{Documentation, Prose, TaggedComment};

const MARKS: [char; 2] = ['@', '\\'];
/// Tags that stand within a sentence or around code, even at the start of a line.
const INLINE_TAGS: [&str; 12] =
    ["a", "b", "c", "e", "p", "ref", "link", "endlink", "code", "endcode", "n", "t"];

fn after_mark(line: &str) -> Option<&str> {
    let is_inline =
        |rest: &str| rest.split([' ', '{']).next().is_some_and(|it| INLINE_TAGS.contains(&it));
    line.strip_prefix(MARKS).filter(|it| !is_inline(it))
}

pub(super) fn rendered(comment: &str) -> Documentation {
    TaggedComment::parse(comment, after_mark).rendered(|text| {
        let lines = Vec::from_iter(text.lines());
        let is_border = |line: &&str| {
            line.trim().strip_prefix(MARKS).is_some_and(|it| matches!(it, "code" | "endcode"))
        };
        let parts = lines.split(is_border).enumerate().map(|(index, lines)| match index % 2 {
            0 => Prose::of_text(&without_inline_tags(&lines.join("\n"))),
            _ => Prose::of_block(&lines.join("\n"), "c"),
        });
        Prose::joined(parts, "\n\n")
    })
}

/// `@p size` only says in which font the next word is set.
fn without_inline_tags(text: &str) -> String {
    let is_tag = |word: &&str| {
        word.strip_prefix(MARKS).is_some_and(|it| matches!(it, "a " | "c " | "e " | "p " | "ref "))
    };
    text.split_inclusive([' ', '\n']).filter(|it| !is_tag(it)).collect()
}
