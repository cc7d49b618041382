//! Gathers every layer's findings about a file, and gives them today's positions.

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{
        self, Code, Finding, Site, Span, Unit, has_faulty_text, outline, owners_with_fragments,
        preprocessor_of, source_map,
    },
    scopes::UnitScope,
    syntax::{SyntaxError, SyntaxErrorKind},
};

use super::{encoding, inclusion::units_with, summary::unit_summary};
use crate::{Diagnostic, File, Location, database::Db};

/// A diagnostic that borrows no database.
type Unplaced = hir::Diagnostic<Span>;

pub(crate) fn diagnostics(file: File<'_>) -> Vec<Diagnostic<'_>> {
    diagnostics_in(file, units_with(file.db, &file.id))
}

/// Those that some of the `units` with `file` have there.
pub(crate) fn diagnostics_in<'db>(file: File<'db>, units: &[Unit]) -> Vec<Diagnostic<'db>> {
    let (db, unit) = (file.db, file.id);
    let mut all = if file.preprocessor().is_some() {
        from_each_unit(file, units, |unit| reviewed(db, unit))
    } else {
        let summary = unit_summary(db, unit);
        let errors = upheld(file, hir::syntax_errors_with(db, unit, &summary.faulty));
        let guessed = guessed_at(file, &errors);
        let is_sure =
            |it: &Diagnostic<'_>| !guessed.iter().any(|range| range.contains(&it.at.range().start));
        let of_language =
            summary.of_language.iter().filter_map(|it| file.database().diagnostic(it));
        let of_language: Vec<_> = of_language.filter(is_sure).collect();
        // Where a rule of the language is broken, a type that does not fit follows from that.
        let refused: FxHashSet<_> = of_language.iter().map(|it| it.at.range().start).collect();
        let follows = |it: &Diagnostic<'_>| {
            [Code::TYPE_MISMATCH, Code::ARITY].contains(&it.code)
                && refused.contains(&it.at.range().start)
        };
        let placed = findings(db, unit).filter_map(|it| file.database().diagnostic(&it));
        let errors = errors.iter().map(|it| syntax_error(file, it)).collect();
        without_cut_expressions(errors, placed.filter(|it| !follows(it)).chain(of_language))
    };
    all.sort_by_key(|diagnostic| diagnostic.at.range().start);
    all.iter_mut().for_each(encoding::name_if_to_blame);
    all
}

pub(crate) fn syntax_errors(file: File<'_>) -> Vec<Diagnostic<'_>> {
    syntax_errors_in(file, units_with(file.db, &file.id))
}

pub(crate) fn syntax_errors_in<'db>(file: File<'db>, units: &[Unit]) -> Vec<Diagnostic<'db>> {
    let mut errors = if file.preprocessor().is_some() {
        from_each_unit(file, units, |unit| reviewed_syntax_errors(file.db, unit))
    } else {
        let errors = upheld(file, hir::syntax_errors(file.db, file.id));
        errors.iter().map(|error| syntax_error(file, error)).collect()
    };
    errors.sort_by_key(|diagnostic| diagnostic.at.range().start);
    errors.iter_mut().for_each(encoding::name_if_to_blame);
    errors
}

fn upheld(file: File<'_>, mut errors: Vec<SyntaxError>) -> Vec<SyntaxError> {
    let front_end = file.database().front_end(file.id.language(file.db));
    errors.retain(|it| !front_end.withdraws_syntax(file.db, file.id, it));
    errors
}

fn findings(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Finding> {
    let front_end = db.database().front_end(unit.language(db));
    let shared = unit_summary(db, unit).findings.iter().filter(|it| !front_end.withdraws(db, it));
    let shared = shared.map(|it| front_end.revise(db, it.clone()));
    front_end.findings(db, unit).into_iter().chain(shared)
}

/// The stretches of `file` whose structure the parser has had to guess, where a language's own checks would
/// blame the guess. Such is a body that is parsed by itself and breaks the grammar, or else the whole file.
fn guessed_at(file: File<'_>, errors: &[SyntaxError]) -> Vec<Range<usize>> {
    let (db, unit) = (file.db, file.id);
    let body_around = |error: &SyntaxError| {
        let (map, faulty) = (source_map(db, outline(db, unit)), &unit_summary(db, unit).faulty);
        faulty.iter().filter_map(|&it| map.body_range(it)).find(|it| it.contains_range(error.range))
    };
    let broken = errors.iter().filter(|it| it.kind != SyntaxErrorKind::Restriction);
    let mut ranges: Vec<_> =
        broken.map(|it| body_around(it).map_or(0..usize::MAX, Range::from)).collect();
    ranges.dedup();
    ranges
}

/// What lies in `file` of that which each of the `units` has. One fault is told once.
fn from_each_unit<'db>(
    file: File<'db>,
    units: &[Unit],
    of_unit: impl Fn(Unit) -> &'db [Unplaced],
) -> Vec<Diagnostic<'db>> {
    let (db, source, mut seen) = (file.db, file.id.file(file.db), FxHashSet::default());
    let all = units.iter().flat_map(|&unit| of_unit(unit));
    let own = all.filter(|it| it.at.file() == source && seen.insert((it.code, it.at, &it.message)));
    own.filter_map(|it| it.relocate(|&span| Some(Location::of_span(db, file.id, span)))).collect()
}

/// The diagnostics of all the files of a unit that has a preprocessor.
#[salsa::tracked(returns(deref))]
fn reviewed(db: &dyn Db, unit: Unit) -> Vec<Unplaced> {
    let Some(preprocessor) = preprocessor_of(db, unit) else { return Vec::new() };
    // A header's diagnostics will need this, which costs nothing while the unit is in memory.
    preprocessor.inclusions(db, unit);
    let located = |it: Unplaced| it.relocate(|&span| Some(Location::of_span(db, unit, span)));
    let of_language = unit_summary(db, unit).of_language.iter().cloned();
    // A stand-in is written nowhere, so a label on one goes to what the unit declares.
    let span = |site: &Site| match site.symbol() {
        Some(symbol) => Site::from(UnitScope::of(db, unit).in_place_of(symbol)).span(db),
        None => site.span(db),
    };
    let placed = findings(db, unit)
        .chain(of_language)
        .filter_map(|finding| located(finding.at.origin(db)?.explain(finding.relocate(span)?)));
    let errors = preprocessor
        .errors(db, unit, &unit_summary(db, unit).faulty)
        .into_iter()
        .filter_map(located)
        .collect();
    let all = without_cut_expressions(errors, placed);
    preprocessor.review(
        db,
        unit,
        all.iter().filter_map(|it| it.relocate(|at| Some(at.id.1))).collect(),
    )
}

#[salsa::tracked(returns(deref))]
fn reviewed_syntax_errors(db: &dyn Db, unit: Unit) -> Vec<Unplaced> {
    let mut faulty = Vec::from_iter(owners_with_fragments(db, unit));
    faulty.retain(|&it| has_faulty_text(db, it));
    let mut all = preprocessor_of(db, unit)
        .map_or_else(Vec::new, |it| it.review(db, unit, it.errors(db, unit, &faulty)));
    all.retain(is_about_syntax);
    all
}

fn is_about_syntax<At>(diagnostic: &hir::Diagnostic<At>) -> bool {
    [Code::SYNTAX, Code::LIMIT].contains(&diagnostic.code)
}

/// Joins the two lists. An expression that a syntax error cuts short gets no more errors, nor does
/// the very text that one blames.
fn without_cut_expressions<'db>(
    mut errors: Vec<Diagnostic<'db>>,
    others: impl Iterator<Item = Diagnostic<'db>>,
) -> Vec<Diagnostic<'db>> {
    let cut = |error: &Diagnostic<'db>| Some((error.at.file(), cut_before(error)?));
    let cuts: FxHashSet<_> =
        errors.iter().filter(|it| is_about_syntax(it)).filter_map(cut).collect();
    let refused: FxHashSet<_> =
        errors.iter().filter(|it| it.code == Code::SYNTAX).map(|it| it.at).collect();
    errors.extend(others.filter(|it| {
        let is_cut = cuts.contains(&(it.at.file(), it.at.range().end));
        !((is_cut && is_about_an_expression(it)) || refused.contains(&it.at))
    }));
    errors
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

fn syntax_error<'db>(file: File<'db>, error: &SyntaxError) -> Diagnostic<'db> {
    let code = if error.kind == SyntaxErrorKind::Limit { Code::LIMIT } else { Code::SYNTAX };
    let at = Location { db: file.db, id: (file.id, Span::new(file.id.file(file.db), error.range)) };
    Diagnostic::error(code, at, error.message.as_str())
}
