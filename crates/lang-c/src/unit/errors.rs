//! The errors of preprocessing and parsing, and which of a unit's diagnostics are worth giving.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Code, Db, Diagnostic, Item, Local, Severity, Span, Unit, shown_path},
    syntax::{SyntaxErrorKind, TextRange},
};

use super::{
    causes::{is_error, without_cascades},
    foreign::foreign_code,
    origins::{Placed, origin},
    roles::{first_unit, is_orphan},
    unseen_macros::Doubts,
};
use crate::{
    code::{MACRO_REDEFINED, STATIC_ASSERTION},
    hints,
    options::{Listing, listing, options, other_language},
    preprocess::{current_span, scan},
};

/// How many errors are reported in one file.
const MOST_ERRORS: usize = 100;
/// The errors that are reported however many a file has. A failed assertion is no cascade of another.
const UNCOUNTED: [Code; 2] = [Code::LIMIT, STATIC_ASSERTION];

pub(super) fn errors(db: &dyn Db, unit: Unit, faulty: &[Item]) -> Vec<Diagnostic<Span>> {
    let mut errors: Vec<_> =
        scan(db, unit).errors.iter().filter_map(|it| current(db, it)).collect();
    let start = Span::new(unit.file(db), TextRange::default());
    if let Listing::Unreadable(problem) = listing(db, unit) {
        errors.push(Diagnostic::warning(Code::MISSING_DEPENDENCY, start, problem));
    }
    if let Some(program) = &options(db, unit).lost_compiler
        && first_unit(db, unit).is_none_or(|it| it == unit)
    {
        let message = format!(
            "cannot run the compiler `{program}`, so the system's headers and macros are unknown"
        );
        errors.push(Diagnostic::warning(Code::MISSING_DEPENDENCY, start, message));
    }
    for file in &options(db, unit).unread_flags {
        let file = shown_path(file);
        let message =
            format!("cannot read the flags in {}, so their names are unknown", file.display());
        errors.push(Diagnostic::warning(Code::MISSING_DEPENDENCY, start, message));
    }
    for placed in faulty.iter().filter_map(|&it| Placed::of(db, it)) {
        errors.extend(errors_in(db, unit, placed));
    }
    errors
}

fn current(db: &dyn Db, settled: &Diagnostic<Span>) -> Option<Diagnostic<Span>> {
    settled.relocate(|&span| Some(current_span(db, span)))
}

fn errors_in(
    db: &dyn Db,
    unit: Unit,
    Placed { owner, expansion, stretch }: Placed<'_>,
) -> Vec<Diagnostic<Span>> {
    let faults = expansion.faults.iter().filter_map(|fault| {
        let at = stretch.spot(fault.at)?.span(db);
        Some(Diagnostic::error(fault.code, at, &fault.message))
    });
    // An expansion that is left out may have held any part of the text's structure.
    if expansion.faults.iter().any(|it| it.code == Code::LIMIT) {
        return faults.collect();
    }
    let spoiled = if expansion.faults.is_empty() { Vec::new() } else { expansion.spoiled() };
    let is_spoiled = |offset| {
        let begun = &spoiled[..spoiled.partition_point(|it| it.start() <= offset)];
        begun.last().is_some_and(|it| it.contains_inclusive(offset))
    };
    // The outline has already told of those in a function's head.
    let own = expansion
        .parse
        .errors()
        .iter()
        .filter(|it| it.range.start() > expansion.prefix || owner.home(db).is_none());
    let doubts = Doubts::about(db, unit, expansion.parse.tree());
    let is_doubtful = |offset| doubts.cover(offset) || is_spoiled(offset);
    let sure = own.filter(|it| it.kind == SyntaxErrorKind::Limit || !is_doubtful(it.range.start()));
    let placed = sure.filter_map(|error| {
        let code = if error.kind == SyntaxErrorKind::Limit { Code::LIMIT } else { Code::SYNTAX };
        let origin = origin(db, Local { owner, id: error.range })?;
        Some(origin.explain(Diagnostic::error(code, origin.span, &error.message)))
    });
    faults.chain(placed).collect()
}

pub(super) fn review(
    db: &dyn Db,
    unit: Unit,
    mut all: Vec<Diagnostic<Span>>,
) -> Vec<Diagnostic<Span>> {
    if let Some(language) = other_language(db, unit) {
        let start = Span::new(unit.file(db), TextRange::default());
        let message = format!("the build compiles this file as {language}, so it is not checked");
        return vec![Diagnostic::warning(Code::MISSING_DEPENDENCY, start, message)];
    }
    let foreign = foreign_code(db, unit).clone();
    let stop = foreign.clone().or_else(|| current(db, scan(db, unit).stop.as_ref()?));
    all = match foreign {
        Some(foreign) => vec![foreign],
        None => without_cascades(db, unit, all, stop.as_ref()),
    };
    if is_orphan(db, unit) {
        // What it lacks, or refuses to go without, is for an includer to give.
        let is_excused = |it: &Diagnostic<Span>| {
            it.code == Code::MISSING_DEPENDENCY || (stop.is_some() && it.code != Code::LIMIT)
        };
        all.iter_mut().filter(|it| is_excused(it)).for_each(|it| it.severity = Severity::Warning);
        // Its includer decides in which order the headers define their macros.
        all.retain(|it| it.code != MACRO_REDEFINED || it.at.file() == unit.file(db));
        let mut syntax_errors = 0..;
        all.retain(|it| it.code != Code::SYNTAX || syntax_errors.next() == Some(0));
    }
    let mut shown = within_limit(blame_includers(db, unit, all));
    hints::complete(db, unit, &mut shown);
    shown
}

/// Replaces the errors of each file that come after its first [`MOST_ERRORS`] with one that says so.
fn within_limit(mut all: Vec<Diagnostic<Span>>) -> Vec<Diagnostic<Span>> {
    if all.len() <= MOST_ERRORS {
        return all;
    }
    all.sort_by_key(|it| it.at.range().start);
    let mut counts = FxHashMap::<_, usize>::default();
    all.retain_mut(|diagnostic| {
        if !is_error(diagnostic) || UNCOUNTED.contains(&diagnostic.code) {
            return true;
        }
        let count = counts.entry(diagnostic.at.file()).or_default();
        *count += 1;
        if *count == MOST_ERRORS + 1 {
            let message = format!(
                "the file has more than {MOST_ERRORS} errors; those from here on are left out"
            );
            *diagnostic = Diagnostic::error(Code::LIMIT, diagnostic.at, message);
        }
        *count <= MOST_ERRORS + 1
    });
    all
}

/// Moves the first error in each system header to the user's `#include`, and drops the rest.
fn blame_includers(db: &dyn Db, unit: Unit, all: Vec<Diagnostic<Span>>) -> Vec<Diagnostic<Span>> {
    let scan = scan(db, unit);
    let inclusions = scan.inclusions.iter().filter(|it| it.file != unit);
    let entries: FxHashMap<_, _> = inclusions
        .filter_map(|it| Some((it.file.file(db), current_span(db, it.system_entry?))))
        .collect();
    let mut blamed = FxHashSet::default();
    let moved = all.into_iter().filter_map(|mut diagnostic| {
        let Some(&entry) = entries.get(&diagnostic.at.file()) else { return Some(diagnostic) };
        let cause = std::mem::replace(&mut diagnostic.at, entry);
        diagnostic.fix = None;
        (diagnostic.severity == Severity::Error && blamed.insert(entry))
            .then(|| diagnostic.with_label(cause, "in this system header"))
    });
    moved.collect()
}
