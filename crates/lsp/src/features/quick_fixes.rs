//! Code actions: the fixes for diagnostics, and those for a whole file.

use gen_lsp_types::{CodeAction, CodeActionKind, CodeActionParams};
use scopewell::{Code, Diagnostic, File, editing::Replacement};

use super::{diagnostics, edits};
use crate::view::View;

/// Of a selection with more diagnostics, only the first get their fixes.
const MOST_DIAGNOSTICS: usize = 20;

pub(super) fn at_range(view: &View<'_>, request: &CodeActionParams) -> Vec<CodeAction> {
    let Some(file) = view.subject().filter(|it| !view.context.is_read_only(it.path())) else {
        return Vec::new();
    };
    let only = request.context.only.as_deref();
    let is_named = |kind: CodeActionKind| {
        only.is_some_and(|it| it.contains(&kind) || it.contains(&CodeActionKind::Empty))
    };
    let is_source_wanted = |kind| is_named(kind) || is_named(CodeActionKind::Source);
    let mut actions = Vec::new();
    if only.is_none() || is_named(CodeActionKind::QuickFix) {
        let [start, end] = [request.range.start, request.range.end].map(|it| view.offset(file, it));
        let mut touched = diagnostics::shown(view, file);
        touched.retain(|it| it.at.range().start <= end && start <= it.at.range().end);
        touched.truncate(MOST_DIAGNOSTICS);
        actions = quick_fixes(view, file, &touched);
    }
    if only.is_none() || is_source_wanted(CodeActionKind::SourceOrganizeImports) {
        actions.extend(action(
            view,
            "organize imports",
            CodeActionKind::SourceOrganizeImports,
            &file.organize_imports(),
        ));
    }
    if is_source_wanted(CodeActionKind::SourceFixAll) {
        let fixes = file.certain_fixes(&diagnostics::shown(view, file));
        let changes = Vec::from_iter(fixes.into_iter().flat_map(|it| it.changes));
        actions.extend(action(
            view,
            "apply the certain fixes",
            CodeActionKind::SourceFixAll,
            &changes,
        ));
    }
    actions
}

fn quick_fixes<'db>(
    view: &View<'db>,
    file: File<'db>,
    touched: &[Diagnostic<'db>],
) -> Vec<CodeAction> {
    let mut actions = Vec::<CodeAction>::new();
    for diagnostic in touched {
        for fix in file.fixes_for(diagnostic) {
            let Some(mut new) = action(view, &fix.title, CodeActionKind::QuickFix, &fix.changes)
            else {
                continue;
            };
            let about = diagnostics::convert(view, diagnostic);
            match actions.iter_mut().find(|it| it.edit == new.edit) {
                Some(same) => same.diagnostics.get_or_insert_default().push(about),
                None => {
                    (new.diagnostics, new.is_preferred) =
                        (Some(vec![about]), fix.is_certain.then_some(true));
                    actions.push(new);
                }
            }
        }
    }
    if touched.iter().any(|it| it.code == Code::UNDECLARED)
        && let Some(all) = file.missing_imports()
    {
        actions.extend(action(view, &all.title, CodeActionKind::QuickFix, &all.changes));
    }
    actions
}

/// An action that makes the `changes`, unless there are none.
fn action(
    view: &View<'_>,
    title: &str,
    kind: CodeActionKind,
    changes: &[Replacement<'_>],
) -> Option<CodeAction> {
    let mut title = title.to_owned();
    if let Some(initial) = title.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    (!changes.is_empty()).then(|| CodeAction {
        title,
        kind: Some(kind),
        edit: Some(edits::of_text(view, changes.iter().map(|it| (it.at, &*it.text)), Vec::new())),
        ..CodeAction::default()
    })
}
