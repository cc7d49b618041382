//! From the edits that a diagnostic carries to changes of text.

use std::ops::Range;

use crate::{Fix, FixEdit, Location, Placement};

/// New text for a stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replacement<'db> {
    /// The text that it replaces, which may be empty.
    pub at: Location<'db>,
    /// The new text, with the indentation and the line ends of the file.
    pub text: String,
}

impl<'db> Replacement<'db> {
    /// The changes that carry `fix` out.
    ///
    /// ```
    /// use scopewell::{Code, Database, editing::Replacement, passes::Warnings};
    ///
    /// let mut db = Database::new();
    /// db.add_file("p/B.java", "package p; public class B {}")?;
    /// let id = db.add_file("A.java", "import p.B;\nclass A {}\n")?;
    /// let all = db.file(id).diagnostics_with(&Warnings::new().warn(Code::UNUSED));
    /// let fix = all.iter().find_map(|it| it.fix.as_deref()).unwrap();
    /// let changes = Replacement::all_of(fix);
    /// assert_eq!((changes[0].at.text(), &*changes[0].text), ("import p.B;\n", ""));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn all_of(fix: &Fix<Location<'db>>) -> Vec<Self> {
        fix.edits.iter().filter_map(Self::of).collect()
    }

    fn of(edit: &FixEdit<Location<'db>>) -> Option<Self> {
        let (file, Range { start, end }) = (edit.at.file(), edit.at.range());
        let old = file.text();
        let (range, text) = match edit.placement {
            Placement::Before => (start..start, edit.text.clone()),
            Placement::After => (end..end, edit.text.clone()),
            Placement::Inside => lines_before_bracket(old, start..end, &edit.text)?,
            _ if edit.text.is_empty() => (with_emptied_line(old, start..end), String::new()),
            _ => (start..end, edit.text.clone()),
        };
        let text = if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text };
        Some(Self { at: file.location(range)?, text })
    }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |it| it + 1)
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// `removed`, or all of its lines if nothing else is on them.
fn with_emptied_line(text: &str, removed: Range<usize>) -> Range<usize> {
    let start = line_start(text, removed.start);
    let end = text[removed.end..].find('\n').map_or(text.len(), |it| removed.end + it + 1);
    let rest = [&text[start..removed.start], &text[removed.end..end]];
    if rest.iter().all(|it| it.trim().is_empty()) { start..end } else { removed }
}

/// Puts `lines` before the bracket that ends `block`, one level further in. In them a tab is one level.
fn lines_before_bracket(
    text: &str,
    block: Range<usize>,
    lines: &str,
) -> Option<(Range<usize>, String)> {
    let bracket = text[..block.end].strip_suffix(['}', ')', ']'])?.len();
    let line = line_start(text, bracket);
    let (outer, level) = (indentation(&text[line..]), level_of_indentation(text));
    let indented = lines.lines().map(|it| format!("{outer}{level}{}\n", it.replace('\t', level)));
    let indented: String = indented.collect();
    Some(match line + outer.len() == bracket {
        true => (line..line, indented),
        false => {
            let code_end = text[..bracket].trim_end_matches([' ', '\t']).len();
            (code_end..bracket, format!("\n{indented}{outer}"))
        }
    })
}

/// A single space is left out, since it aligns the stars of a comment.
fn level_of_indentation(text: &str) -> &str {
    text.lines().map(indentation).find(|&it| !it.is_empty() && it != " ").unwrap_or("    ")
}
