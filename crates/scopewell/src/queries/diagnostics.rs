//! Gathers every layer's findings about a file, and gives them today's positions.

use scopewell_frontend::{
    hir::{Code, Span, outline, owners_in},
    scopes::name_findings,
    syntax::{SyntaxError, SyntaxErrorKind},
    types::infer,
};

use crate::{Diagnostic, File, Location};

pub(crate) fn diagnostics(file: File<'_>) -> Vec<Diagnostic<'_>> {
    let (db, unit) = (file.db, file.id);
    let types = owners_in(db, outline(db, unit)).iter().flat_map(|&it| infer(db, it).findings());
    let own = file.front_end().findings(db, unit);
    let findings = own.iter().chain(name_findings(db, unit)).chain(types);
    let mut all: Vec<_> = file.syntax_errors().collect();
    all.extend(findings.filter_map(|finding| file.database().diagnostic(finding)));
    all.sort_by_key(|diagnostic| diagnostic.at.range().start);
    all
}

pub(crate) fn syntax_error<'db>(file: File<'db>, error: &SyntaxError) -> Diagnostic<'db> {
    let code = if error.kind == SyntaxErrorKind::Limit { Code::LIMIT } else { Code::SYNTAX };
    let at = Location { db: file.db, id: (file.id, Span::new(file.id.file(file.db), error.range)) };
    Diagnostic::error(code, at, error.message.as_str())
}
