//! What can be typed at the cursor.

use gen_lsp_types::{
    CompletionItem, CompletionItemKind, CompletionItemTag, CompletionList, CompletionParams,
    CompletionTriggerKind, InsertTextMode, Position, Range, TextEdit,
};
use scopewell::editing::{Proposal, ProposalKind, Replacement};
use serde_json::{Value, json};

use super::{hover::documentation, kinds};
use crate::view::View;

/// The editor asks again after each letter, and so gets to the others.
const MOST_ITEMS: usize = 300;
/// From the second letter on, a list is long only where many names share a prefix, such as that of a library.
const MOST_ITEMS_AFTER_TWO_LETTERS: usize = 1000;

pub(super) fn complete(view: &View<'_>, request: &CompletionParams) -> Option<CompletionList> {
    let cursor = &request.text_document_position_params;
    let (file, offset) = view.cursor(cursor)?;
    let mut proposals = file.proposals_at(offset, MOST_ITEMS_AFTER_TWO_LETTERS);
    if proposals.typed.len() < 2 {
        proposals.items.truncate(MOST_ITEMS);
    }
    // Most of the trigger characters are operators too.
    let trigger = request.context.as_ref().map(|it| it.trigger_kind);
    if trigger == Some(CompletionTriggerKind::TriggerCharacter) && !proposals.is_prompted {
        return None;
    }
    let range = view.range_in(file, proposals.typed);
    let data = json!({ "uri": cursor.text_document.uri, "at": cursor.position });
    let items = proposals.items.into_iter().enumerate().map(|(rank, proposal)| CompletionItem {
        sort_text: Some(format!("{rank:04}")),
        data: (!proposal.symbols.is_empty()).then(|| data.clone()),
        ..item(view, proposal, range)
    });
    Some(CompletionList {
        is_incomplete: true,
        items: items.collect(),
        ..CompletionList::default()
    })
}

/// Adds the documentation. The letters that were typed when `item` was offered are still there, so the
/// same question gives it again.
pub(super) fn resolve(view: &View<'_>, item: &CompletionItem) -> CompletionItem {
    let symbol = || {
        let (file, at) = (view.subject()?, item.data.as_ref().and_then(|it: &Value| it.get("at"))?);
        let offset = view.offset(file, serde_json::from_value::<Position>(at.clone()).ok()?);
        let mut all = file.proposals_at(offset, MOST_ITEMS_AFTER_TWO_LETTERS).items.into_iter();
        all.find(|it| it.label == item.label && it.detail == item.detail)?.symbols.first().copied()
    };
    let documentation = symbol().and_then(|it| documentation(view, it));
    CompletionItem { documentation: documentation.map(Into::into), ..item.clone() }
}

fn item(view: &View<'_>, proposal: Proposal<'_>, range: Range) -> CompletionItem {
    let known = view.context.client.completion_kinds;
    let kind = match (proposal.symbols.first(), proposal.kind) {
        (Some(&symbol), _) => kinds::of(symbol).completion(known),
        (None, ProposalKind::Keyword) => Some(CompletionItemKind::Keyword),
        (None, ProposalKind::File) => Some(CompletionItemKind::File),
        (None, ProposalKind::Folder) => Some(CompletionItemKind::Folder),
        (None, _) => Some(CompletionItemKind::Variable),
    };
    let edit =
        |it: &Replacement<'_>| TextEdit { range: view.range(it.at), new_text: it.text.clone() };
    CompletionItem {
        kind: kind.filter(|&it| known.has(it.into())),
        detail: proposal.detail,
        tags: proposal.is_deprecated.then(|| vec![CompletionItemTag::Deprecated]),
        // The text is indented already.
        insert_text_mode: proposal.text.contains('\n').then_some(InsertTextMode::AsIs),
        filter_text: (!proposal.text.starts_with(&proposal.label)).then(|| proposal.label.clone()),
        additional_text_edits: (!proposal.changes.is_empty())
            .then(|| proposal.changes.iter().map(edit).collect()),
        text_edit: Some(TextEdit { range, new_text: proposal.text }.into()),
        label: proposal.label,
        ..CompletionItem::default()
    }
}
