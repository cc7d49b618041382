//! A document's errors and warnings.

use gen_lsp_types::{self as lsp, DiagnosticRelatedInformation, DiagnosticSeverity, DiagnosticTag};
use scopewell::{Code, Diagnostic, File, Severity};

use crate::view::View;

pub(crate) fn of<'db>(view: &View<'db>, file: File<'db>) -> Vec<lsp::Diagnostic> {
    shown(view, file).iter().map(|it| convert(view, it)).collect()
}

pub(super) fn shown<'db>(view: &View<'db>, file: File<'db>) -> Vec<Diagnostic<'db>> {
    if view.context.is_read_only(file.path()) {
        return Vec::new();
    }
    let mut open: Vec<_> =
        view.context.documents.keys().filter_map(|path| view.db.file_at(path)).collect();
    open.sort_by_key(|it| it.path());
    let mut diagnostics = file.diagnostics_among(&open, &view.context.warnings);
    diagnostics.retain(|it| it.at.file() == file);
    diagnostics
}

pub(super) fn convert(view: &View<'_>, diagnostic: &Diagnostic<'_>) -> lsp::Diagnostic {
    let Diagnostic { at, code, message, labels, help, .. } = diagnostic;
    let related = labels.iter().map(|it| DiagnosticRelatedInformation {
        location: view.location(it.at),
        message: it.message.clone(),
    });
    lsp::Diagnostic {
        range: view.range(*at),
        severity: Some(match diagnostic.severity {
            Severity::Error => DiagnosticSeverity::Error,
            _ => DiagnosticSeverity::Warning,
        }),
        code: Some(lsp::Code::String(code.to_string())),
        source: Some(view.context.name.clone()),
        message: help
            .as_ref()
            .map_or_else(|| message.clone(), |help| format!("{message}\nhelp: {help}"))
            .into(),
        tags: match *code {
            Code::UNUSED | Code::UNREACHABLE => Some(vec![DiagnosticTag::Unnecessary]),
            Code::DEPRECATED => Some(vec![DiagnosticTag::Deprecated]),
            _ => None,
        },
        related_information: (!labels.is_empty()).then(|| related.collect()),
        ..lsp::Diagnostic::default()
    }
}
