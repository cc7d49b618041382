//! Macros that a program defines in order to ask something of a header that is out of sight, such as
//! one of another system.

use scopewell_frontend::{
    hir::{Label, Name, Span, Unit},
    types::Db,
};

use super::files_spelling;
use crate::preprocess::{DefinitionId, Scan, Source, Spot, alternatives, current_span, scan};

/// The `#include`s whose headers may test the macro `old` if it is called `name`. `units` are those
/// that define it.
pub(super) fn find(db: &dyn Db, units: &[Unit], old: Name, name: Name) -> Vec<Label<Span>> {
    let (is_unused, text) = (!is_used(db, units, old), name.as_str());
    let is_request = is_reserved(text) && (is_unused || (name != old && text.ends_with("_SOURCE")));
    let mut ties = Vec::new();
    for &unit in units {
        if is_request {
            ties.extend(system_header(db, unit, old));
        }
        if name == old {
            ties.extend(missing_header(db, unit, old));
        }
        if is_request || (name == old && is_unused) {
            ties.extend(skipped_header(db, unit, old, is_request));
        }
    }
    ties
}

/// Such names are how a program asks the system's headers for a feature (7.1.3).
pub(super) fn is_reserved(name: &str) -> bool {
    let starts_well = |it: char| it == '_' || it.is_ascii_uppercase();
    name == "NDEBUG" || name.strip_prefix('_').is_some_and(|it| it.starts_with(starts_well))
}

/// Whether the files of the `units` do more with the macro than to define and undefine it.
fn is_used(db: &dyn Db, units: &[Unit], name: Name) -> bool {
    files_spelling(db, units, name.as_str()).into_iter().any(|file| {
        let source = Source::of_current(db, file);
        let mut spelled =
            (0..source.words.len()).filter(|&it| source.words[it].name() == Some(name));
        spelled.any(|word| !matches!(source.operand_at(word), Some(("define" | "undef", 0))))
    })
}

/// The first header of the system that is read while the macro is defined.
fn system_header(db: &dyn Db, unit: Unit, name: Name) -> Option<Label<Span>> {
    let scan = scan(db, unit);
    let entry = scan.inclusions.iter().find_map(|it| {
        let version = scan.versions.get(&it.file)?.first;
        scan.macros.find(name, || version).and(it.system_entry)
    })?;
    Some(Label::new(current_span(db, entry), "on another system, this header may test the name"))
}

/// A macro that nothing in sight uses is likely to be there for a header that is missing.
fn missing_header(db: &dyn Db, unit: Unit, name: Name) -> Option<Label<Span>> {
    let at = current_span(db, scan(db, unit).missing_header()?);
    let how = "this header is missing, and may be what the macro is defined for";
    (!is_used(db, &[unit], name)).then(|| Label::new(at, how))
}

/// The first header that only another configuration reads, and that the macro may be meant for.
fn skipped_header(db: &dyn Db, unit: Unit, name: Name, is_request: bool) -> Option<Label<Span>> {
    let scan = scan(db, unit);
    // Options have names in capitals, and at most one token for a value.
    let is_option = |id: DefinitionId| {
        !name.as_str().contains(char::is_lowercase)
            && scan.macros[id].content.is_one_token_at_most()
    };
    let header = alternatives(db, unit).iter().filter(|it| it.is_system).find(|it| {
        definition_at(&scan, name, it.entry)
            .is_some_and(|id| is_request || (it.file.is_none() && is_option(id)))
    })?;
    let how = "another configuration includes this header, which may test the name";
    Some(Label::new(header.entry_span(db), how))
}

fn definition_at(scan: &Scan, name: Name, spot: Spot) -> Option<DefinitionId> {
    let versions = scan.versions.get(&spot.file)?;
    let last = versions.changes.iter().rfind(|&&(word, _)| word < spot.word);
    scan.macros.find(name, || last.map_or(versions.first, |it| it.1))
}
