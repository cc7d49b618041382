//! Who calls a function, and what it calls.

use std::hash::Hash;

use gen_lsp_types::{
    CallHierarchyIncomingCall, CallHierarchyIncomingCallsParams, CallHierarchyItem,
    CallHierarchyOutgoingCall, CallHierarchyOutgoingCallsParams, Range, SymbolKind,
    TextDocumentPositionParams,
};
use rustc_hash::FxHashMap;
use scopewell::{Access, Body, Category, Symbol, Use};

use super::{
    kinds,
    places::{Place, symbol_of_item},
};
use crate::view::View;

pub(super) fn prepare(
    view: &View<'_>,
    at: &TextDocumentPositionParams,
) -> Option<Vec<CallHierarchyItem>> {
    let is_code =
        |it: &Symbol<'_>| matches!(it.kind().category(), Category::Function | Category::EntryPoint);
    let functions = view.mention(at)?.targets().into_iter().filter(is_code);
    Some(functions.filter_map(|it| named_item(view, it)).collect::<Vec<_>>())
        .filter(|it| !it.is_empty())
}

pub(super) fn incoming(
    view: &View<'_>,
    request: &CallHierarchyIncomingCallsParams,
) -> Option<Vec<CallHierarchyIncomingCall>> {
    let calls = symbol_of(view, &request.item)?
        .with_overriding()
        .into_iter()
        .flat_map(Symbol::references)
        .filter(|it| it.access() == Access::Call);
    let callers = grouped(view, calls.map(|call| (call.body(), call))).into_iter();
    Some(
        callers
            .map(|(body, from_ranges)| CallHierarchyIncomingCall {
                from: item(view, body),
                from_ranges,
            })
            .collect(),
    )
}

pub(super) fn outgoing(
    view: &View<'_>,
    request: &CallHierarchyOutgoingCallsParams,
) -> Option<Vec<CallHierarchyOutgoingCall>> {
    let calls = body_of(view, &request.item)?.calls().filter_map(|it| Some((it.definition()?, it)));
    let convert = |(callee, from_ranges)| {
        Some(CallHierarchyOutgoingCall { to: named_item(view, callee)?, from_ranges })
    };
    Some(grouped(view, calls).into_iter().filter_map(convert).collect())
}

/// The ranges of the calls with each key, in the order in which the keys first occur.
fn grouped<'db, K: Copy + Eq + Hash>(
    view: &View<'_>,
    calls: impl Iterator<Item = (K, Use<'db>)>,
) -> Vec<(K, Vec<Range>)> {
    let (mut groups, mut indexes) = (Vec::new(), FxHashMap::default());
    for (key, call) in calls {
        let index = *indexes.entry(key).or_insert_with(|| {
            groups.push((key, Vec::new()));
            groups.len() - 1
        });
        groups[index].1.push(view.range(call.location()));
    }
    groups
}

fn named_item(view: &View<'_>, symbol: Symbol<'_>) -> Option<CallHierarchyItem> {
    let symbol = symbol.definition();
    let Place { uri, name, extent, data } = Place::of(view, symbol).ok()??;
    Some(CallHierarchyItem {
        name: symbol.name().to_owned(),
        kind: kinds::of(symbol).symbol(view.context.client.outline_kinds),
        tags: None,
        detail: Some(symbol.heading().text),
        uri,
        range: extent,
        selection_range: name,
        data,
    })
}

/// Code without a name, such as a main program, is shown by an empty selection at its start.
fn item(view: &View<'_>, body: Body<'_>) -> CallHierarchyItem {
    body.symbol().and_then(|it| named_item(view, it)).unwrap_or_else(|| {
        let (at, range) = (body.location(), view.range(body.location()));
        CallHierarchyItem {
            name: format!("(the code on line {})", range.start.line + 1),
            kind: SymbolKind::Function,
            tags: None,
            detail: None,
            uri: view.uri(at.file().path()),
            range,
            selection_range: Range { end: range.start, ..range },
            data: None,
        }
    })
}

fn symbol_of<'db>(view: &View<'db>, item: &CallHierarchyItem) -> Option<Symbol<'db>> {
    symbol_of_item(view, item.data.as_ref(), item.selection_range)
}

fn body_of<'db>(view: &View<'db>, item: &CallHierarchyItem) -> Option<Body<'db>> {
    match symbol_of(view, item) {
        Some(symbol) => symbol.body(),
        None => {
            view.subject()?.bodies().filter(|it| view.range(it.location()) == item.range).last()
        }
    }
}
