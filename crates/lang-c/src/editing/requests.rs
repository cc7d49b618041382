//! Macros that a program defines in order to ask something of a header that is out of sight, such as
//! one of another system.

use scopewell_frontend::{
    hir::{Code, Label, Name, Preprocessor, Span, Unit},
    types::Db,
};

use super::{files_spelling, those_spelling, written::Token};
use crate::{
    C,
    preprocess::{DefinitionId, Scan, Source, Spot, alternatives, current_span, scan},
    survey::{Depth, graph},
};

/// How the names of the macros start that the headers of some system define (7.31, and POSIX's name spaces).
const SYSTEM_PREFIXES: &str = "AF_ AI_ AT_ CLOCK_ DT_ EAI_ FD_ F_ IFF_ IOV_ IPPROTO_ IPV6_ IP_ MADV_ MAP_ MSG_ NI_ \
    O_ PATH_MAX PF_ POLL POSIX_ PRI PROT_ PTHREAD_ RLIMIT_ RTLD_ SA_ SCN SEEK_ SHUT_ SIG SOCK_ SOL_ SO_ SSIZE_MAX SYS_ \
    S_I TCP_";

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

/// The `#include`s by which `unit` reads a header that is missing, or would in another configuration.
pub(super) fn header_out_of_sight(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Span> {
    let skipped = alternatives(db, unit).iter().filter(|it| it.file.is_none());
    let errors = scan(db, unit).errors.clone().into_iter();
    let missing =
        errors.filter(|it| it.code == Code::MISSING_DEPENDENCY).map(|it| current_span(db, it.at));
    missing.chain(skipped.map(|it| it.entry_span(db)))
}

/// Why a header may have defined the macro by the time that `test` asks for it, to give it a default.
pub(super) fn may_be_supplied(db: &dyn Db, unit: Unit, test: Token<'_>) -> Option<&'static str> {
    let (name, at) = (test.as_str(), test.span());
    let is_error_code =
        name.len() > 3 && name.starts_with('E') && name.bytes().all(|it| it.is_ascii_uppercase());
    let is_systems = is_reserved(name)
        || is_error_code
        || SYSTEM_PREFIXES.split_whitespace().any(|it| name.starts_with(it));
    let may_be_earlier = |header: Span| match header.file() == at.file() {
        true => header.text_range().start() < at.text_range().start(),
        false => header.file() != unit.file(db),
    };
    if is_systems && C.inclusions(db, unit).iter().any(|it| it.is_system) {
        Some("on another system, a header may define the name before this")
    } else {
        header_out_of_sight(db, unit)
            .any(may_be_earlier)
            .then_some("a header that is missing may define the name before this")
    }
}

/// Whether the files of the `units`, or their includers, do more with the macro than to define it, undefine it and give it a default.
fn is_used(db: &dyn Db, units: &[Unit], name: Name) -> bool {
    // A header for another system is analysed by itself, and defines macros for those that include it.
    let includers = graph(db, units[0], Depth::User).includers_of(units);
    let includers = those_spelling(db, includers.into_iter(), name.as_str());
    files_spelling(db, units, name.as_str()).into_iter().chain(includers).any(|file| {
        let source = Source::of_current(db, file);
        let mut spelled =
            (0..source.words.len()).filter(|&it| source.words[it].name() == Some(name));
        spelled.any(|word| {
            !matches!(source.operand_at(word), Some(("define" | "undef", 0)))
                && !source.asks_for_default(word)
        })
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
