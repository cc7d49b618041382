//! From a name to its declarations and its uses.

use gen_lsp_types::{
    self as lsp, DocumentHighlight, DocumentHighlightKind as Highlight, ReferenceParams,
    TextDocumentPositionParams as Cursor,
};
use scopewell::{Access, Symbol, Use};

use super::{Answer, places::Place};
use crate::view::View;

type Found = Answer<Option<Vec<lsp::Location>>>;

pub(super) fn definition(view: &View<'_>, at: &Cursor) -> Found {
    targets(view, at, Symbol::definition)
}

pub(super) fn declaration(view: &View<'_>, at: &Cursor) -> Found {
    targets(view, at, Symbol::first_declaration)
}

/// The one that `choose` picks of the declarations of each target, or else the file that is included.
fn targets<'db>(view: &View<'db>, at: &Cursor, choose: fn(Symbol<'db>) -> Symbol<'db>) -> Found {
    let Some((file, offset)) = view.cursor(at) else { return Ok(None) };
    match file.mention_at(offset) {
        Some(mention) => declarations(view, mention.targets().into_iter().map(choose)),
        None => Ok(file.included_at(offset).map(|(included, _)| {
            vec![lsp::Location { uri: view.uri(included.path()), range: lsp::Range::default() }]
        })),
    }
}

pub(super) fn type_definition(view: &View<'_>, at: &Cursor) -> Found {
    let Some(mention) = view.mention(at) else { return Ok(None) };
    declarations(view, mention.types().into_iter().map(Symbol::definition))
}

pub(super) fn implementation(view: &View<'_>, at: &Cursor) -> Found {
    match view.mention(at) {
        Some(mention) => declarations(view, mention.implementations().into_iter()),
        None => {
            let foreign = view.meanings(at.position).into_iter();
            declarations(view, foreign.flat_map(Symbol::implementations))
        }
    }
}

pub(super) fn references(view: &View<'_>, request: &ReferenceParams) -> Vec<lsp::Location> {
    let symbols = view.meanings(request.text_document_position_params.position);
    let declared = symbols.iter().flat_map(|it| it.declarations()).filter_map(Symbol::location);
    let declared = declared.filter(|_| request.context.include_declaration);
    let used = symbols.iter().flat_map(|it| it.with_overriding()).flat_map(Symbol::references);
    let cited = symbols.iter().flat_map(|it| it.citations());
    in_order(
        used.map(Use::location).chain(cited).chain(declared).map(|it| view.location(it)).collect(),
    )
}

fn declarations<'db>(view: &View<'db>, symbols: impl Iterator<Item = Symbol<'db>>) -> Found {
    let places: Answer<Vec<_>> = symbols.map(|it| Place::of(view, it)).collect();
    Ok(Some(in_order(places?.into_iter().flatten().map(Place::location).collect())))
}

/// Each once, by file and position.
fn in_order(mut places: Vec<lsp::Location>) -> Vec<lsp::Location> {
    places.sort_by(|a, b| (a.uri.as_ref(), a.range.start).cmp(&(b.uri.as_ref(), b.range.start)));
    places.dedup_by(|a, b| a.uri == b.uri && a.range.start == b.range.start);
    places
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
    let cited = symbol.citations_in(file).into_iter().map(|at| (at, Highlight::Text));
    let mut places: Vec<_> =
        declared.into_iter().chain(used).chain(cited).filter(|(at, _)| at.file() == file).collect();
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
