//! Where a symbol is for the editor, be it the project's or a library's, and the way back from there.

use gen_lsp_types::{self as lsp, Position, Range, Uri};
use lsp_server::ErrorCode;
use scopewell::Symbol;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, failure, symbols::extent};
use crate::view::View;

pub(super) struct Place {
    pub(super) uri: Uri,
    pub(super) name: Range,
    /// The name, with the code or the members.
    pub(super) extent: Range,
    /// For an item of a hierarchy, what leads back to a symbol whose file is in no project.
    pub(super) data: Option<Value>,
}

impl Place {
    /// A built-in has none, and a member that is only implied has that of its type. It fails if the source of a library cannot be written.
    pub(super) fn of(view: &View<'_>, symbol: Symbol<'_>) -> Answer<Option<Self>> {
        if let Some(at) = symbol.location() {
            let (uri, extent) =
                (view.uri(at.file().path()), view.range_in(at.file(), extent(symbol, at)));
            let is_outside = view.db.file_at(at.file().path()).is_none();
            // An anonymous class has no name that a position could lead to.
            let data = (is_outside || at.text() != symbol.name()).then(|| way_back(view, symbol));
            return Ok(Some(Self { uri, name: view.range(at), extent, data: data.flatten() }));
        }
        let Some(declaration) = symbol.in_library() else {
            let holder = symbol.scope().owner().filter(|it| it.location().is_some());
            return holder.map_or(Ok(None), |it| Self::of(view, it));
        };
        let path = view.context.cache.lay(&declaration).map_err(|cause| {
            failure(ErrorCode::RequestFailed, format!("Cannot open the library's source: {cause}"))
        })?;
        let (name, whole) = (view.range(declaration.location), view.range(declaration.extent));
        let extent = Range { start: whole.start.min(name.start), end: whole.end.max(name.end) };
        Ok(Some(Self { uri: view.uri(&path), name, extent, data: way_back(view, symbol) }))
    }

    pub(super) fn location(self) -> lsp::Location {
        lsp::Location { uri: self.uri, range: self.name }
    }
}

/// A request with this goes to the project of the document.
fn way_back(view: &View<'_>, symbol: Symbol<'_>) -> Option<Value> {
    let document = view.subject().or_else(|| view.db.files().first().copied())?;
    Some(json!({ "uri": view.uri(document.path()), "key": symbol.key() }))
}

/// The symbol of an item that has this `data`, and its name at `name`.
pub(super) fn symbol_of_item<'db>(
    view: &View<'db>,
    data: Option<&Value>,
    name: Range,
) -> Option<Symbol<'db>> {
    match data.and_then(|it| it["key"].as_str()).filter(|_| view.subject().is_some()) {
        Some(key) => view.db.symbol_by_key(key),
        None => view.meanings(name.start).first().copied().filter(|_| name.start != name.end),
    }
}

/// The symbols that a request with these `parameters` is about, by its cursor or its item.
pub(crate) fn subjects<'db>(view: &View<'db>, parameters: &Value) -> Vec<Symbol<'db>> {
    let item = &parameters["item"];
    match (
        Position::deserialize(&parameters["position"]),
        Range::deserialize(&item["selectionRange"]),
    ) {
        (Ok(cursor), _) => view.meanings(cursor),
        (_, Ok(name)) => Vec::from_iter(symbol_of_item(view, item.get("data"), name)),
        _ => Vec::new(),
    }
}
