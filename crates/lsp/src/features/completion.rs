//! The names that can be typed at the cursor.

use gen_lsp_types::{
    CompletionItem, CompletionList, CompletionParams, CompletionTriggerKind, TextEdit,
};
use scopewell::Symbol;

use super::{kinds, matches_loosely, starts_alike};
use crate::view::View;

/// Past this many, the editor is told to ask again when more is typed.
const MOST_ITEMS: usize = 1000;

pub(super) fn complete(view: &View<'_>, request: &CompletionParams) -> Option<CompletionList> {
    let (file, offset) = view.cursor(&request.text_document_position_params)?;
    let completions = file.completions_at(offset);
    // `>` and `:` are triggers only for the sake of `->` and `::`.
    let trigger = request.context.as_ref().map(|it| it.trigger_kind);
    if trigger == Some(CompletionTriggerKind::TriggerCharacter) && !completions.are_members {
        return None;
    }
    let (typed, mut symbols) = (&file.text()[completions.typed.clone()], completions.symbols);
    let is_incomplete = symbols.len() > MOST_ITEMS;
    if is_incomplete {
        symbols.retain(|it| matches_loosely(it.name(), typed));
        symbols.sort_by_cached_key(|it| !starts_alike(it.name(), typed));
    }
    let range = view.range_in(file, completions.typed);
    let item = |(rank, symbol): (usize, Symbol<'_>)| CompletionItem {
        label: symbol.name().to_owned(),
        kind: kinds::of(symbol).completion(view.context.client.completion_kinds),
        detail: Some(symbol.ty().map_or_else(|| symbol.kind().to_string(), ToString::to_string)),
        sort_text: Some(format!("{rank:04}")),
        text_edit: Some(TextEdit { range, new_text: symbol.name().to_owned() }.into()),
        ..CompletionItem::default()
    };
    let items = symbols.into_iter().take(MOST_ITEMS).enumerate().map(item).collect();
    Some(CompletionList { is_incomplete, items, ..CompletionList::default() })
}
