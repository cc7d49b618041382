//! Gives new text the indentation and the line ends of the file that it goes into.

use std::ops::Range;

pub(super) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |it| it + 1)
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// `removed`, or all of its lines if nothing else is on them.
pub(super) fn with_emptied_line(text: &str, removed: Range<usize>) -> Range<usize> {
    let start = line_start(text, removed.start);
    let end = text[removed.end..].find('\n').map_or(text.len(), |it| removed.end + it + 1);
    let rest = [&text[start..removed.start], &text[removed.end..end]];
    if rest.iter().all(|it| it.trim().is_empty()) { start..end } else { removed }
}

/// Puts `lines` before the bracket that ends `block`, one level further in. In them a tab is one level.
pub(super) fn lines_before_bracket(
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

/// `lines` as they are to be inserted at `offset`, in the middle of a line. In them a tab is one level.
pub(super) fn laid_out_at(text: &str, offset: usize, lines: String) -> String {
    if !lines.contains('\n') {
        return lines;
    }
    let outer = indentation(&text[line_start(text, offset)..]);
    let level = level_of_indentation(text);
    let indented = lines.split('\n').map(|line| {
        let code = line.trim_start_matches('\t');
        level.repeat(line.len() - code.len()) + code
    });
    let lines = Vec::from_iter(indented).join(&format!("\n{outer}"));
    with_line_ends_at(text, offset, &lines)
}

/// `code` one level further in, between the first of `lines` and the others.
pub(super) fn lines_around(text: &str, code: Range<usize>, lines: &str) -> Option<String> {
    let (head, tail) = lines.split_once('\n')?;
    let (outer, level) =
        (indentation(&text[line_start(text, code.start)..]), level_of_indentation(text));
    let mut inside = format!("{outer}{}", &text[code.clone()]);
    let deeper =
        |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("{level}{line}\n") };
    inside = inside.lines().map(deeper).collect();
    Some(format!("{head}\n{inside}{outer}{}", laid_out_at(text, code.start, tail.to_owned())))
}

/// Ends each of `lines` as the line at `offset` ends, or as the last one that has an end.
pub(super) fn with_line_ends_at(text: &str, offset: usize, lines: &str) -> String {
    let end = text[offset..].find('\n').map(|it| offset + it).or_else(|| text.rfind('\n'));
    let lines = lines.replace("\r\n", "\n");
    if end.is_some_and(|it| text[..it].ends_with('\r')) {
        lines.replace('\n', "\r\n")
    } else {
        lines
    }
}
