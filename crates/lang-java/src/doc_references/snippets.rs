//! The references in the markup of a `{@snippet}`, as in `f(1); // @link substring="f" target="#f(int)"`.

use super::{Reader, Reference};

/// Those of the snippet that reaches from `start` to the end of `text`.
pub(super) fn link_targets(text: &str, mut start: usize) -> Vec<Reference<'_>> {
    let mut found = Vec::new();
    for line in text[start..].split_inclusive('\n') {
        if let Some(markup) = markup_in(line) {
            let reader = Reader { text: &text[..start + line.len()], at: start + markup };
            found.extend(targets_in(reader));
        }
        start += line.len();
    }
    found
}

/// Where the tags of a `line` start: in its last `//` comment that opens with one, or in a properties
/// file's comment.
fn markup_in(line: &str) -> Option<usize> {
    let code = line.trim_start();
    let code = code.strip_prefix("///").unwrap_or(code).trim_start_matches(['*', ' ', '\t']);
    let comments = code.rmatch_indices("//").map(|(at, mark)| &code[at + mark.len()..]);
    let mut comments = comments.chain(code.strip_prefix(['#', '!'])).map(str::trim_start);
    Some(line.len() - comments.find(|it| it.starts_with('@'))?.len())
}

fn targets_in(mut reader: Reader<'_>) -> Vec<Reference<'_>> {
    let (mut found, mut tag) = (Vec::new(), "");
    loop {
        reader.skip(char::is_whitespace);
        let is_tag = reader.eat("@");
        let Some(word) = reader.identifier() else { return found };
        reader.skip(char::is_whitespace);
        if is_tag {
            tag = word.text;
        } else if reader.eat("=") {
            let mut value = value_after(&mut reader);
            if (tag, word.text) == ("link", "target") {
                value.skip(char::is_whitespace);
                found.extend(value.element());
            }
        }
    }
}

/// Passes the value of an attribute, which may be in either kind of quotes or in none, and gives a reader of it.
fn value_after<'t>(reader: &mut Reader<'t>) -> Reader<'t> {
    reader.skip(char::is_whitespace);
    let quote = ["\"", "'"].into_iter().find(|it| reader.eat(it));
    let at = reader.at;
    reader.skip(|it| quote.map_or(!it.is_whitespace(), |quote| !quote.starts_with(it)));
    let value = Reader { text: &reader.text[..reader.at], at };
    reader.eat(quote.unwrap_or_default());
    value
}
