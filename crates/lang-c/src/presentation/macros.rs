//! A macro's definition, as it is written.

use std::ops::Range;

use scopewell_frontend::{
    hir::{Site, SymbolId},
    presentation::Heading,
    syntax::SyntaxKind,
    types::Db,
};

use crate::{generated::Kind, lexer::lex};

const DEFINE: &str = "#define ";
/// The rest of a longer definition is left out.
const MOST_LINES: usize = 30;

pub(super) fn heading(db: &dyn Db, symbol: SymbolId) -> Heading {
    let Some(name) = Site::from(symbol).span(db) else {
        return Heading::new(format!("{DEFINE}{}", symbol.name(db)));
    };
    let lines = joined_lines(&name.file().text(db)[name.range().start..]);
    let mut heading = Heading::new(format!("{DEFINE}{}", lines.join("\n")));
    let mut tokens = Vec::new();
    lex(&heading.text, |kind, _, range| {
        tokens.extend((!kind.is_trivia()).then_some((kind, range)))
    });
    if lines.len() > MOST_LINES {
        heading.text = format!("{DEFINE}{}\n…", lines[..MOST_LINES].join("\n"));
        tokens.retain(|(_, range)| range.end < heading.text.len());
    } else if let Some((_, last)) = tokens.last() {
        // A comment at its end is shown as its documentation.
        heading.text.truncate(last.end);
    }
    if let [_hash, _define, (_, name), (Kind::LParen, bracket), rest @ ..] = &tokens[..]
        && bracket.start == name.end
    {
        mark_parameters(&mut heading, rest);
    }
    heading
}

/// The first lines of `text`, for as long as a backslash continues them.
fn joined_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for line in text.lines().map(str::trim_end).take(MOST_LINES + 1) {
        lines.push(line);
        if !line.ends_with('\\') {
            break;
        }
    }
    lines
}

fn mark_parameters(heading: &mut Heading, after_bracket: &[(Kind, Range<usize>)]) {
    let list = after_bracket.split(|(kind, _)| *kind == Kind::RParen).next().unwrap_or_default();
    heading.parameters = Some(Vec::new());
    heading.replacement_start = after_bracket.get(list.len()).map(|(_, closer)| closer.end);
    for parameter in list.split(|(kind, _)| *kind == Kind::Comma) {
        let (Some((_, first)), Some((_, last))) = (parameter.first(), parameter.last()) else {
            continue;
        };
        let name = Some(heading.text[first.clone()].to_owned()).filter(|it| it != "...");
        heading.is_variadic = &heading.text[last.clone()] == "...";
        heading.mark_parameter(name.as_deref(), first.start..last.end);
    }
}
