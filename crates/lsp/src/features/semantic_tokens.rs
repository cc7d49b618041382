//! A colour for each name, by what it means.

use std::ops::Range;

use gen_lsp_types::{
    Position, SemanticToken, SemanticTokens, SemanticTokensParams, SemanticTokensRangeParams,
};
use scopewell::{File, Location, Modifiers, Symbol, Use};

use super::kinds;
use crate::view::View;

pub(crate) const TYPES: [&str; 16] = [
    "namespace",
    "type",
    "class",
    "enum",
    "interface",
    "struct",
    "typeParameter",
    "parameter",
    "variable",
    "property",
    "enumMember",
    "function",
    "method",
    "macro",
    "label",
    "comment",
];
pub(crate) const MODIFIERS: [&str; 6] =
    ["declaration", "modification", "readonly", "static", "abstract", "defaultLibrary"];

struct Token {
    range: Range<usize>,
    kind: &'static str,
    /// One for each of [`MODIFIERS`].
    modifiers: [bool; MODIFIERS.len()],
}

pub(super) fn full(view: &View<'_>, _: &SemanticTokensParams) -> Option<SemanticTokens> {
    let file = view.subject()?;
    Some(encoded(view, file, tokens(file, 0..file.text().len())))
}

pub(super) fn range(
    view: &View<'_>,
    request: &SemanticTokensRangeParams,
) -> Option<SemanticTokens> {
    let file = view.subject()?;
    let [start, end] = [request.range.start, request.range.end].map(|it| view.offset(file, it));
    Some(encoded(view, file, tokens(file, start..end)))
}

fn tokens(file: File<'_>, wanted: Range<usize>) -> Vec<Token> {
    let overlaps = |at: Location<'_>| {
        at.file() == file && at.range().start < wanted.end && wanted.start < at.range().end
    };
    // The protocol has no type for code that is skipped, and editors dim comments.
    let dimmed = |at: Location<'_>| Token {
        range: at.range(),
        kind: "comment",
        modifiers: Default::default(),
    };
    let mut tokens: Vec<_> =
        file.skipped().into_iter().filter(|&it| overlaps(it)).map(dimmed).collect();
    let bodies = file.bodies();
    for body in bodies.filter(|it| it.parent().is_none() || overlaps(it.location())) {
        let declared = body.symbols().filter_map(|symbol| Some((symbol.location()?, symbol, None)));
        let uses = body.uses().filter(|it| overlaps(it.location()));
        let used = uses.filter_map(|it| {
            Some((it.location(), *it.resolution().candidates().first()?, Some(it)))
        });
        // A keyword such as `new` may stand for a use, and keeps the colour of a keyword.
        let named = declared
            .chain(used)
            .filter(|&(at, symbol, _)| overlaps(at) && at.text() == symbol.name());
        tokens.extend(named.map(|(at, symbol, name)| token(at, symbol, name)));
    }
    tokens.sort_by_key(|it| it.range.start);
    tokens.dedup_by(|later, earlier| later.range.start < earlier.range.end);
    tokens
}

fn token(at: Location<'_>, symbol: Symbol<'_>, name: Option<Use<'_>>) -> Token {
    let has = |modifier| symbol.modifiers().contains(modifier);
    let modifiers = [
        name.is_none(),
        name.is_some_and(|it| it.access().writes()),
        has(Modifiers::CONST),
        has(Modifiers::STATIC),
        has(Modifiers::ABSTRACT),
        has(Modifiers::BUILT_IN),
    ];
    Token { range: at.range(), kind: kinds::of(symbol).token, modifiers }
}

/// Few editors take a token that spans lines, so each is cut at the line ends.
fn encoded(view: &View<'_>, file: File<'_>, tokens: Vec<Token>) -> SemanticTokens {
    let (text, lines, encoding) = (file.text(), view.lines(file), view.context.client.encoding);
    let (mut data, mut previous) = (Vec::new(), Position::default());
    for token in tokens {
        for part in lines.split(text, token.range) {
            let start = lines.position(text, part.start, encoding);
            let is_same_line = start.line == previous.line;
            data.push(SemanticToken {
                delta_line: start.line - previous.line,
                delta_start: start.character - if is_same_line { previous.character } else { 0 },
                length: encoding.length(&text[part]),
                token_type: TYPES.iter().position(|&it| it == token.kind).unwrap_or_default()
                    as u32,
                token_modifiers_bitset: token
                    .modifiers
                    .iter()
                    .rev()
                    .fold(0, |bits, &it| bits << 1 | u32::from(it)),
            });
            previous = start;
        }
    }
    SemanticTokens { result_id: None, data }
}
