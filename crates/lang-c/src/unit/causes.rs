//! Faults that explain many others. A unit that has one is told of the cause, and not of what follows.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Code, Db, Diagnostic, Name, Severity, Span, Unit},
    syntax::TextRange,
};

use super::{roles::is_orphan, unseen_macros::may_follow_from_unseen_macro};
use crate::{
    options::{
        Listing, is_of_other_system, listing, other_system_in_path, other_system_of, unsure_macros,
    },
    preprocess::scan,
};

type Diagnostics = Vec<Diagnostic<Span>>;

/// How many of the further headers that a unit lacks are pointed at.
const MOST_LABELS: usize = 3;

pub(super) fn is_error(diagnostic: &Diagnostic<Span>) -> bool {
    diagnostic.severity == Severity::Error
}

fn is_missing_header(diagnostic: &Diagnostic<Span>) -> bool {
    diagnostic.code == Code::MISSING_DEPENDENCY && is_error(diagnostic)
}

/// What is worth saying of `all`, where `stop` is the error that ended the unit.
pub(super) fn without_cascades(
    db: &dyn Db,
    unit: Unit,
    mut all: Diagnostics,
    stop: Option<&Diagnostic<Span>>,
) -> Diagnostics {
    let follows_build_files = matches!(listing(db, unit), Listing::Unknown);
    if follows_build_files && all.iter().any(is_error) {
        let unsure = unsure_macros(db, unit);
        all.retain(|it| is_missing_header(it) || !is_error(it) || !involves(db, it, unsure));
    }
    let flawed = &scan(db, unit).flawed_macros;
    if !flawed.is_empty() {
        let flawed: FxHashSet<_> = flawed.iter().map(|it| it.as_str()).collect();
        all.retain(|it| it.code != Code::UNDECLARED || !flawed.contains(text_of(db, it.at)));
    }
    let missing = first_missing_header(&mut all);
    // A header of settings that is missing is the usual way to an `#error`.
    let cause = stop.filter(|it| it.code == Code::LIMIT).or(missing.as_ref()).or(stop);
    let Some(first) = cause.or_else(|| all.iter().find(|it| is_error(it))).cloned() else {
        return all;
    };
    if follows_build_files && let Some((system, build_file)) = other_system_of(db, unit) {
        let message = format!(
            "this file is for another system, so it is not checked: {} lists it for {system}",
            build_file.display()
        );
        let start = Span::new(unit.file(db), TextRange::default());
        let warning = Diagnostic::warning(Code::MISSING_DEPENDENCY, start, message);
        return vec![warning.with_label(first.at, first.message)];
    }
    if stop.is_some() || is_of_other_system(&first) {
        return vec![first];
    }
    if let Some(missing) = missing {
        all.retain(|it| !is_error(it) || !may_follow_from_unseen_macro(db, it));
        all.insert(0, missing);
    } else if first.code != Code::SYNTAX
        && follows_build_files
        && let Some(system) = other_system_in_path(db, unit)
    {
        let help =
            format!("by its path this file is for {system}, so nothing else is said about it");
        // Nothing here is meant to include such a header.
        let severity = if is_orphan(db, unit) { Severity::Warning } else { Severity::Error };
        let mut only = first.with_help(help);
        only.severity = severity;
        return vec![only];
    }
    all
}

/// Takes all the missing headers out, and gives the first. The others may be sought only for want of that.
fn first_missing_header(all: &mut Diagnostics) -> Option<Diagnostic<Span>> {
    let mut missing = Vec::from_iter(all.extract_if(.., |it| is_missing_header(it))).into_iter();
    let first = missing.next()?;
    let others = missing.take(if is_of_other_system(&first) { 0 } else { MOST_LABELS });
    Some(others.fold(first, |first, it| first.with_label(it.at, "this header is missing too")))
}

/// Whether one of the `macros` is spelled on the diagnostic's lines, or in its message.
fn involves(db: &dyn Db, diagnostic: &Diagnostic<Span>, macros: &[Name]) -> bool {
    if macros.is_empty() {
        return false;
    }
    let places = [diagnostic.at].into_iter().chain(diagnostic.labels.iter().map(|it| it.at));
    let texts = places.map(|it| lines_of(db, it)).chain([diagnostic.message.as_str()]);
    let mut words = texts.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.any(|word| macros.iter().any(|it| it.as_str() == word))
}

fn text_of(db: &dyn Db, span: Span) -> &str {
    span.file().text(db).get(span.range()).unwrap_or_default()
}

fn lines_of(db: &dyn Db, span: Span) -> &str {
    let (text, range) = (span.file().text(db), span.range());
    let start = text.get(..range.start).and_then(|it| it.rfind('\n')).unwrap_or(0);
    let rest = text.get(range.end..).unwrap_or_default();
    &text[start..text.len() - rest.len() + rest.find('\n').unwrap_or(rest.len())]
}
