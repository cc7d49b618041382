//! Who calls a function, and what it calls.

use std::hash::Hash;

use gen_lsp_types::{
    CallHierarchyIncomingCall, CallHierarchyIncomingCallsParams, CallHierarchyItem,
    CallHierarchyOutgoingCall, CallHierarchyOutgoingCallsParams, Range, SymbolKind,
    TextDocumentPositionParams,
};
use rustc_hash::FxHashMap;
use scopewell::{Access, Body, Category, Symbol, Use};

use super::{kinds, symbols::extent};
use crate::view::View;

pub(super) fn prepare(
    view: &View<'_>,
    at: &TextDocumentPositionParams,
) -> Option<Vec<CallHierarchyItem>> {
    let is_code =
        |it: &Symbol<'_>| matches!(it.kind().category(), Category::Function | Category::EntryPoint);
    let functions = view.mention(at)?.symbols.into_iter().filter(is_code);
    Some(functions.filter_map(|it| named_item(view, it)).collect::<Vec<_>>())
        .filter(|it| !it.is_empty())
}

pub(super) fn incoming(
    view: &View<'_>,
    request: &CallHierarchyIncomingCallsParams,
) -> Option<Vec<CallHierarchyIncomingCall>> {
    let calls = symbol_of(view, &request.item)?
        .references()
        .into_iter()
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

/// A function of a compiled library has no place to show, and is left out.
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
    let at = symbol.location()?;
    Some(CallHierarchyItem {
        name: symbol.name().to_owned(),
        kind: kinds::of(symbol).symbol(view.context.client.outline_kinds),
        tags: None,
        detail: symbol.ty().map(ToString::to_string),
        uri: view.uri(at.file().path()),
        range: view.range_in(at.file(), extent(symbol, at)),
        selection_range: view.range(at),
        data: None,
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
    let (file, name) = (view.subject()?, item.selection_range);
    let mention =
        file.mention_at(view.offset(file, name.start)).filter(|_| name.start != name.end)?;
    mention.symbols.first().copied()
}

fn body_of<'db>(view: &View<'db>, item: &CallHierarchyItem) -> Option<Body<'db>> {
    match symbol_of(view, item) {
        Some(symbol) => symbol.body(),
        None => {
            view.subject()?.bodies().filter(|it| view.range(it.location()) == item.range).last()
        }
    }
}
