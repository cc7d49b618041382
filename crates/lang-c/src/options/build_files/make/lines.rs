//! The syntax of a makefile's lines, before anything in them is expanded.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    /// `=`
    Recursive,
    /// `:=` and `::=`
    Simple,
    /// `+=`
    Append,
    /// `?=`
    IfUnset,
    /// `!=`
    Shell,
}

/// The lines of `text`, with those that end in a backslash joined to the next.
pub(super) fn logical_lines(text: &str) -> Vec<String> {
    let (mut lines, mut is_continued) = (Vec::<String>::new(), false);
    for line in text.lines() {
        let continues = line.bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
        let line = if continues { line[..line.len() - 1].trim_end_matches(' ') } else { line };
        match lines.last_mut().filter(|_| is_continued) {
            Some(last) => last.extend([" ", line.trim_start()]),
            None => lines.push(line.to_owned()),
        }
        is_continued = continues;
    }
    lines
}

pub(super) fn without_comment(line: &str) -> String {
    let mut marks = outside_references(line).filter(|&(_, it)| it == b'#').map(|it| it.0);
    let end = marks.find(|&it| !line[..it].ends_with('\\')).unwrap_or(line.len());
    line[..end].replace("\\#", "#")
}

/// The bytes of `text` that are in no `$(...)` or `${...}`, with their offsets.
fn outside_references(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        while text.as_bytes().get(next) == Some(&b'$') {
            next += 1;
            next += closer(text.get(next..)?).map_or(0, |it| it + 1);
        }
        next += 1;
        Some((next - 1, *text.as_bytes().get(next - 1)?))
    })
}

/// If `text` starts with a bracket, the offset of the one that closes it, or else of the text's end.
pub(super) fn closer(text: &str) -> Option<usize> {
    let (open, close) = match text.bytes().next()? {
        b'(' => (b'(', b')'),
        b'{' => (b'{', b'}'),
        _ => return None,
    };
    let mut depth = 0;
    let found = text.bytes().position(|it| {
        depth += i32::from(it == open) - i32::from(it == close);
        depth == 0
    });
    Some(found.unwrap_or(text.len()))
}

/// Splits at the first `separator` that is in no reference.
pub(super) fn split_outside(text: &str, separator: u8) -> Option<(&str, &str)> {
    let (at, _) = outside_references(text).find(|it| it.1 == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

/// Splits at the commas that are in no brackets, into `most` parts at most.
pub(super) fn split_arguments(text: &str, most: usize) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |it| {
        depth += i32::from(matches!(it, '(' | '{')) - i32::from(matches!(it, ')' | '}'));
        it == ',' && depth <= 0
    };
    text.splitn(most, is_separator).collect()
}

/// The first word, and what follows it.
pub(super) fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    let (word, rest) = line.split_at(line.find([' ', '\t', '(']).unwrap_or(line.len()));
    (word, rest.trim_start())
}

/// Drops the words such as `export` that may come before an assignment.
pub(super) fn without_modifiers(mut line: &str) -> &str {
    while let ("export" | "override" | "private", rest) = first_word(line) {
        line = rest;
    }
    line
}

/// The name, the operator and the value, if the line is an assignment.
pub(super) fn assignment(line: &str) -> Option<(&str, Operator, &str)> {
    let (before, value) = split_outside(without_modifiers(line), b'=')?;
    let operator = match before.bytes().last() {
        Some(b':') => Operator::Simple,
        Some(b'+') => Operator::Append,
        Some(b'?') => Operator::IfUnset,
        Some(b'!') => Operator::Shell,
        _ => Operator::Recursive,
    };
    let name = before.trim_end_matches([':', '+', '?', '!']).trim();
    let is_name = !outside_references(name).any(|it| b":; \t".contains(&it.1));
    is_name.then_some((name, operator, value.trim_start()))
}

/// The two texts that an `ifeq` compares: `(a,b)` or `"a" "b"`.
pub(super) fn compared(operands: &str) -> Option<(&str, &str)> {
    if let Some(end) = closer(operands) {
        let [left, right] = split_arguments(&operands[1..end], 2)[..] else { return None };
        return Some((left.trim_end(), right.trim_start()));
    }
    let (left, rest) = quoted(operands)?;
    Some((left, quoted(rest.trim_start())?.0))
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|it| matches!(it, '"' | '\''))?;
    text[1..].split_once(quote)
}
