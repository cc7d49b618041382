//! Where a declaration starts, if that is in a macro such as `EXPORT` or `RESULT(int)`.

use scopewell_frontend::{
    hir::{Db, Local, Span},
    syntax::{TextRange, TextSize},
};

use super::{
    origins::{Placed, origin},
    text::{Expansion, Piece},
};

pub(super) fn extent(db: &dyn Db, declaration: Local<TextRange>) -> Option<Span> {
    let span = origin(db, declaration)?.span;
    let start = start_of_macros(db, declaration, span).unwrap_or(span.text_range().start());
    Some(Span::new(span.file(), span.text_range().cover_offset(start)))
}

/// The tokens between the declaration's first parsed one and the parsed one before it were all replaced.
/// The macros among them belong to it, back to a comment or a blank line.
fn start_of_macros(db: &dyn Db, declaration: Local<TextRange>, span: Span) -> Option<TextSize> {
    let placed = Placed::of(db, declaration.owner)?;
    let Expansion { pieces, macro_uses, .. } = placed.expansion;
    let index = pieces.partition_point(|it| it.range.end() <= declaration.id.start());
    let is_token = |piece: &&Piece| {
        macro_uses.binary_search_by_key(&piece.range.start(), |(blank, _)| blank.start()).is_err()
    };
    let after_earlier = pieces[..index].iter().rfind(is_token).map_or(0, |it| it.at + 1);
    let (text, mut next) = (span.file().text(db), span.text_range().start());
    let (mut start, mut depth) = (None, 0);
    for at in (after_earlier..pieces.get(index)?.at).rev() {
        let spot = placed.stretch.spot(at).map(|it| it.span(db));
        let Some(token) = spot.filter(|it| it.file() == span.file()).map(Span::text_range) else {
            break;
        };
        let gap = text.get(token.end().into()..next.into());
        if !gap.is_some_and(|it| it.trim().is_empty() && it.matches('\n').count() <= 1) {
            break;
        }
        match &text[token] {
            ";" | "{" | "}" => break,
            ")" => depth += 1,
            "(" => depth -= 1,
            _ if depth <= 0 => start = Some(token.start()),
            _ => {}
        }
        next = token.start();
    }
    start
}
