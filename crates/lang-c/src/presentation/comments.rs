//! C's comments as Markdown. They are plain text, in which Doxygen's tags are understood.

use scopewell_frontend::presentation::{Documentation, Prose, TaggedComment};

const MARKS: [char; 2] = ['@', '\\'];

pub(super) fn rendered(comment: &str) -> Documentation {
    TaggedComment::parse(comment, &MARKS).rendered(|text| {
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
