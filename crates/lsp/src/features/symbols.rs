//! A document's outline, and the search for a declaration by name.

use std::ops::Range;

use gen_lsp_types::{
    BaseSymbolInformation, DocumentSymbol, DocumentSymbolParams, DocumentSymbolResponse,
    SymbolInformation, WorkspaceSymbolParams,
};
use rustc_hash::FxHashMap;
use scopewell::{Body, Category, File, Location, Modifiers, Scope, Symbol};

use super::{kinds, matches_loosely, starts_alike};
use crate::{capabilities::KindSet, view::View};

const MOST_MATCHES: usize = 500;

type Declared<'db> = (Symbol<'db>, Location<'db>);

pub(super) fn of_document(
    view: &View<'_>,
    _: &DocumentSymbolParams,
) -> Option<DocumentSymbolResponse> {
    let symbols = outline(view.subject()?);
    if !view.context.client.nests_symbols {
        let flat =
            symbols.into_iter().map(|it| information(view, it, view.context.client.outline_kinds));
        return Some(DocumentSymbolResponse::SymbolInformationList(flat.collect()));
    }
    let mut members = FxHashMap::<_, Vec<_>>::default();
    for declared in symbols {
        members.entry(container(declared.0)).or_default().push(declared);
    }
    Some(DocumentSymbolResponse::DocumentSymbolList(nested(view, None, &mut members)))
}

pub(super) fn of_workspace(
    view: &View<'_>,
    request: &WorkspaceSymbolParams,
) -> Vec<SymbolInformation> {
    let query = request.query.as_str();
    let is_match = |symbol: &Symbol<'_>| match query.contains('.') {
        true => matches_loosely(&symbol.qualified_name(), query),
        false => matches_loosely(symbol.name(), query),
    };
    let mut found: Vec<_> =
        view.db.files().into_iter().flat_map(outline).filter(|(it, _)| is_match(it)).collect();
    found.sort_by_cached_key(|(it, _)| {
        (it.name() != query, !starts_alike(it.name(), query), it.name().len())
    });
    let known = view.context.client.search_kinds;
    found.into_iter().take(MOST_MATCHES).map(|it| information(view, it, known)).collect()
}

/// What is declared outside all functions. A main program without a name is the program itself, so
/// its outermost declarations count too.
fn outline(file: File<'_>) -> Vec<Declared<'_>> {
    let mut symbols: Vec<_> = file.top_level().symbols().collect();
    if symbols.iter().all(|it| it.location().is_none()) {
        symbols = file.root_scopes().into_iter().flat_map(Scope::symbols).collect();
    }
    symbols.retain(|&it| is_listed(it) && it.kind().as_str() != "type parameter");
    let placed = symbols.into_iter().filter_map(|it| Some((it, it.location()?)));
    let mut placed: Vec<_> = placed.filter(|(_, at)| at.file() == file).collect();
    placed.sort_by_key(|(_, at)| at.range().start);
    placed
}

fn is_listed(symbol: Symbol<'_>) -> bool {
    !symbol.modifiers().intersects(Modifiers::IMPLICIT | Modifiers::BUILT_IN | Modifiers::MENTION)
        && symbol.kind().category() != Category::Parameter
}

fn container(symbol: Symbol<'_>) -> Option<Symbol<'_>> {
    symbol.scope().owner().filter(|&it| is_listed(it))
}

/// The parser's nesting limit bounds this recursion.
fn nested<'db>(
    view: &View<'_>,
    container: Option<Symbol<'db>>,
    members: &mut FxHashMap<Option<Symbol<'db>>, Vec<Declared<'db>>>,
) -> Vec<DocumentSymbol> {
    let own = members.remove(&container).unwrap_or_default();
    #[expect(deprecated, reason = "the struct has no default for this field")]
    let convert = |(symbol, at): Declared<'db>| DocumentSymbol {
        name: symbol.name().to_owned(),
        detail: symbol.ty().map(ToString::to_string),
        kind: kinds::of(symbol).symbol(view.context.client.outline_kinds),
        tags: None,
        deprecated: None,
        range: view.range_in(at.file(), extent(symbol, at)),
        selection_range: view.range(at),
        children: Some(nested(view, Some(symbol), members)).filter(|it| !it.is_empty()),
    };
    own.into_iter().map(convert).collect()
}

/// A declaration's name, and its code or its members.
pub(super) fn extent(symbol: Symbol<'_>, name: Location<'_>) -> Range<usize> {
    let content =
        symbol.body().map(Body::location).or_else(|| symbol.owned_scope().map(Scope::location));
    let content = content.filter(|it| it.file() == name.file()).unwrap_or(name).range();
    content.start.min(name.range().start)..content.end.max(name.range().end)
}

#[expect(deprecated, reason = "the struct has no default for this field")]
fn information(view: &View<'_>, (symbol, at): Declared<'_>, known: KindSet) -> SymbolInformation {
    SymbolInformation {
        deprecated: None,
        location: view.location(at),
        base_symbol_information: BaseSymbolInformation {
            name: symbol.name().to_owned(),
            kind: kinds::of(symbol).symbol(known),
            tags: None,
            container_name: container(symbol).map(Symbol::qualified_name),
        },
    }
}
