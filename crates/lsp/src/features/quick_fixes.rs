//! The fixes that diagnostics carry, as code actions.

use gen_lsp_types::{CodeAction, CodeActionKind, CodeActionParams};
use scopewell::{Diagnostic, editing::Replacement};

use super::{diagnostics, edits};
use crate::view::View;

pub(super) fn at_range(view: &View<'_>, request: &CodeActionParams) -> Vec<CodeAction> {
    let only = request.context.only.as_ref();
    let is_wanted = only.is_none_or(|it| it.contains(&CodeActionKind::QuickFix));
    let Some(file) = view.subject().filter(|_| is_wanted) else { return Vec::new() };
    let [start, end] = [request.range.start, request.range.end].map(|it| view.offset(file, it));
    let touches = |it: &&Diagnostic<'_>| it.at.range().start <= end && start <= it.at.range().end;
    diagnostics::shown(view, file)
        .iter()
        .filter(touches)
        .filter_map(|it| action(view, it))
        .collect()
}

fn action(view: &View<'_>, diagnostic: &Diagnostic<'_>) -> Option<CodeAction> {
    let fix = diagnostic.fix.as_deref()?;
    let changes = Replacement::all_of(fix);
    let edit = edits::of_text(view, changes.iter().map(|it| (it.at, &*it.text)), Vec::new());
    let mut title = fix.title.clone();
    title.get_mut(..1)?.make_ascii_uppercase();
    Some(CodeAction {
        title,
        kind: Some(CodeActionKind::QuickFix),
        diagnostics: Some(vec![diagnostics::convert(view, diagnostic)]),
        edit: Some(edit),
        ..CodeAction::default()
    })
}
