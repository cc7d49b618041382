//! Gathers every layer's findings about a file, and gives them today's positions.

use rustc_hash::FxHashSet;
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
    let cuts: FxHashSet<_> = all.iter().filter_map(cut_before).collect();
    let placed = findings.filter_map(|finding| file.database().diagnostic(finding));
    all.extend(
        placed.filter(|it| !(cuts.contains(&it.at.range().end) && is_about_an_expression(it))),
    );
    all.sort_by_key(|diagnostic| diagnostic.at.range().start);
    all
}

/// Where the code before a syntax error ends, if the line goes on. An expression that ends there is
/// most likely cut short, as the `(t)` of a mistaken `(t).a` is, so nothing more is said of it.
fn cut_before(error: &Diagnostic<'_>) -> Option<usize> {
    let text = error.at.file().text();
    let cut = text[..error.at.range().start].trim_end_matches([' ', '\t']).len();
    text[cut..]
        .trim_start_matches([' ', '\t'])
        .starts_with(|it| !matches!(it, '\r' | '\n'))
        .then_some(cut)
}

fn is_about_an_expression(diagnostic: &Diagnostic<'_>) -> bool {
    [Code::UNDECLARED, Code::NO_MEMBER, Code::TYPE_MISMATCH, Code::NARROWING]
        .contains(&diagnostic.code)
}

pub(crate) fn syntax_error<'db>(file: File<'db>, error: &SyntaxError) -> Diagnostic<'db> {
    let code = if error.kind == SyntaxErrorKind::Limit { Code::LIMIT } else { Code::SYNTAX };
    let at = Location { db: file.db, id: (file.id, Span::new(file.id.file(file.db), error.range)) };
    Diagnostic::error(code, at, error.message.as_str())
}
