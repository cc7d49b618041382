//! From a name to its declarations and its uses.

use gen_lsp_types::{
    self as lsp, DocumentHighlight, DocumentHighlightKind as Highlight, ReferenceParams,
    TextDocumentPositionParams as Cursor,
};
use scopewell::{Access, Location, Symbol, Use};

use crate::view::View;

pub(super) fn definition(view: &View<'_>, at: &Cursor) -> Option<Vec<lsp::Location>> {
    places(view, at, |symbol| Vec::from_iter(symbol.definition().location()))
}

pub(super) fn declaration(view: &View<'_>, at: &Cursor) -> Option<Vec<lsp::Location>> {
    places(view, at, |symbol| Vec::from_iter(symbol.first_declaration().location()))
}

pub(super) fn implementation(view: &View<'_>, at: &Cursor) -> Option<Vec<lsp::Location>> {
    places(view, at, |symbol| {
        symbol.overridden_by().into_iter().filter_map(Symbol::location).collect()
    })
}

pub(super) fn references(view: &View<'_>, request: &ReferenceParams) -> Option<Vec<lsp::Location>> {
    places(view, &request.text_document_position_params, |symbol| {
        let declared = symbol.declarations().into_iter().filter_map(Symbol::location);
        let declared = declared.filter(|_| request.context.include_declaration);
        symbol.references().into_iter().map(Use::location).chain(declared).collect()
    })
}

/// The places that `find` gives for each meaning of the name, each once, by path and position.
fn places<'db>(
    view: &View<'db>,
    at: &Cursor,
    find: impl Fn(Symbol<'db>) -> Vec<Location<'db>>,
) -> Option<Vec<lsp::Location>> {
    let mut places: Vec<_> = view.mention(at)?.symbols.into_iter().flat_map(find).collect();
    places.sort_by_key(|it| (it.file().path(), it.range().start));
    places.dedup_by_key(|it| (it.file().path(), it.range().start));
    Some(places.into_iter().map(|it| view.location(it)).collect())
}

/// It is asked at every move of the cursor, so it reads one file and types only the bodies that
/// have the name.
pub(super) fn highlights(view: &View<'_>, at: &Cursor) -> Option<Vec<DocumentHighlight>> {
    let mention = view.mention(at)?;
    let (file, &symbol) = (mention.location.file(), mention.symbols.first()?);
    let has_value = symbol.initializer().is_some()
        || (symbol.kind().category().is_value() && symbol.body().is_some());
    let declared = symbol
        .location()
        .map(|at| (at, if has_value { Highlight::Write } else { Highlight::Text }));
    let used =
        symbol.references_in(file).into_iter().map(|name| (name.location(), highlight(name)));
    let mut places: Vec<_> =
        declared.into_iter().chain(used).filter(|(at, _)| at.file() == file).collect();
    places.sort_by_key(|(at, _)| at.range().start);
    places.dedup_by_key(|(at, _)| at.range().start);
    let convert = |(at, kind)| DocumentHighlight { range: view.range(at), kind: Some(kind) };
    Some(places.into_iter().map(convert).collect())
}

fn highlight(name: Use<'_>) -> Highlight {
    match name.access() {
        access if access.writes() => Highlight::Write,
        Access::Mention | Access::Unevaluated => Highlight::Text,
        _ => Highlight::Read,
    }
}
