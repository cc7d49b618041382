//! Inlay hints, and the ranges that are folded or selected.

use gen_lsp_types::{
    FoldingRange, FoldingRangeKind, FoldingRangeParams, InlayHint, InlayHintKind, InlayHintParams,
    Label, Position, Range, SelectionRange, SelectionRangeParams,
};
use scopewell::editing::{Fold, FoldKind, Hint, HintKind};

use crate::view::View;

/// A list of selections is nested in the answer, and editors read only so many levels of JSON.
const MOST_SELECTIONS: usize = 60;

pub(super) fn hints(view: &View<'_>, request: &InlayHintParams) -> Option<Vec<InlayHint>> {
    let file = view.subject()?;
    let [start, end] = [request.range.start, request.range.end].map(|it| view.offset(file, it));
    let convert = |Hint { offset, kind, text, .. }| {
        let is_type = kind == HintKind::Type;
        InlayHint {
            position: view.range_in(file, offset..offset).start,
            label: Label::String(if is_type { format!(": {text}") } else { format!("{text}:") }),
            kind: Some(if is_type { InlayHintKind::Type } else { InlayHintKind::Parameter }),
            padding_right: Some(!is_type),
            padding_left: None,
            text_edits: None,
            tooltip: None,
            data: None,
        }
    };
    Some(file.hints_in(start..end).into_iter().map(convert).collect())
}

pub(super) fn folds(view: &View<'_>, _: &FoldingRangeParams) -> Option<Vec<FoldingRange>> {
    let convert = |Fold { at, kind, .. }: Fold<'_>| {
        let Range { start, end } = view.range(at);
        let kind = match kind {
            FoldKind::Comment => Some(FoldingRangeKind::Comment),
            FoldKind::Imports => Some(FoldingRangeKind::Imports),
            _ => None,
        };
        FoldingRange { start_line: start.line, end_line: end.line, kind, ..FoldingRange::default() }
    };
    let mut folds = Vec::from_iter(view.subject()?.folds().into_iter().map(convert));
    folds.dedup_by_key(|it| it.start_line);
    Some(folds)
}

pub(super) fn selections(
    view: &View<'_>,
    request: &SelectionRangeParams,
) -> Option<Vec<SelectionRange>> {
    let file = view.subject()?;
    let around = |&at: &Position| {
        let ranges = file.selections_at(view.offset(file, at)).into_iter().take(MOST_SELECTIONS);
        let nested = ranges.rfold(None, |parent: Option<SelectionRange>, it| {
            Some(SelectionRange { range: view.range(it), parent: parent.map(Box::new) })
        });
        nested.unwrap_or(SelectionRange { range: Range { start: at, end: at }, parent: None })
    };
    Some(request.positions.iter().map(around).collect())
}
