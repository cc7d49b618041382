//! `project --format json`. docs/json.md is its schema.

use std::path::Path;

use scopewell::frontend::{FlagGroup, FlagOrigin, hir::plain_path};
use serde::Serialize;

use super::units;
use crate::{json, session::Session};

#[derive(Serialize)]
struct Project<'a> {
    units: Vec<Unit<'a>>,
    left_out: Vec<String>,
}

#[derive(Serialize)]
struct Unit<'a> {
    path: String,
    language: &'static str,
    directory: String,
    file: String,
    arguments: Vec<&'a String>,
    flags: Vec<Flags<'a>>,
    dropped: Vec<Dropped<'a>>,
    missing: &'a [String],
}

#[derive(Serialize)]
struct Flags<'a> {
    origin: &'static str,
    path: Option<String>,
    lender: Option<String>,
    arguments: &'a [String],
}

#[derive(Serialize)]
struct Dropped<'a> {
    flag: &'a str,
    reason: &'a str,
}

pub(super) fn document(session: &Session, units: &[units::Unit]) -> String {
    let unbuilt = session.db.workspace().unbuilt().iter().map(|it| it.as_path());
    let left_out = unbuilt.chain(session.db.workspace().unlisted(&session.db)).map(text).collect();
    json::document(Project { units: units.iter().map(unit).collect(), left_out })
}

fn unit(units::Unit { path, language, compilation }: &units::Unit) -> Unit<'_> {
    let dropped = compilation.dropped.iter();
    Unit {
        path: text(path),
        language,
        directory: text(&compilation.working_folder),
        file: text(&plain_path(path)),
        arguments: compilation.flags.iter().flat_map(|it| &it.arguments).collect(),
        flags: compilation.flags.iter().map(flags).collect(),
        dropped: dropped.map(|(flag, reason)| Dropped { flag, reason }).collect(),
        missing: &compilation.missing,
    }
}

fn flags(group: &FlagGroup) -> Flags<'_> {
    let (origin, path, lender) = match &group.origin {
        FlagOrigin::Entry(list) => ("entry", Some(list), None),
        FlagOrigin::Borrowed { list, lender } => ("borrowed", Some(list), Some(lender)),
        FlagOrigin::BuildFile(file) => ("build-file", Some(file), None),
        FlagOrigin::Settings => ("settings", None, None),
        _ => ("guessed", None, None),
    };
    let [path, lender] = [path, lender].map(|it| it.map(|it| text(it)));
    Flags { origin, path, lender, arguments: &group.arguments }
}

fn text(path: &Path) -> String {
    path.display().to_string()
}
