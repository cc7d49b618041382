//! Tells how a unit is compiled, so that a compiler can be given the same.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Compilation, FlagGroup, FlagOrigin,
    hir::{Db, Unit, file_at, plain_path, real_path, shown_path},
};

use super::{
    flags::{Chain, Flags, folder_flag},
    folders::sysroot,
    is_header, options,
    origin::{BuildFlags, own_flags},
};
use crate::preprocess::scan;

pub(crate) fn compilation(db: &dyn Db, unit: Unit) -> Option<Compilation> {
    if is_header(db, unit) {
        return None;
    }
    let (here, mut compilation) = (real_path(Path::new(".")), Compilation::default());
    compilation.working_folder = here.clone();
    if let Some(BuildFlags { origin, working_folder, flags }) = BuildFlags::of(db, unit) {
        let (in_force, dropped) = split_off_dropped(db, unit, &flags);
        compilation.working_folder = plain_path(&here.join(working_folder));
        compilation.flags.push(FlagGroup::new(origin, in_force.arguments()));
        compilation.dropped = dropped;
    }
    let own = own_flags(db, &here).with_includes_found_here(db).arguments();
    for (origin, arguments) in
        [(FlagOrigin::Settings, own), (FlagOrigin::Guessed, guessed(db, unit))]
    {
        if !arguments.is_empty() {
            compilation.flags.push(FlagGroup::new(origin, arguments));
        }
    }
    let mut seen = FxHashSet::default();
    let scan = scan(db, unit);
    let missing = scan.missing_headers.iter().filter(|&&it| seen.insert(it));
    compilation.missing = missing.map(ToString::to_string).collect();
    Some(compilation)
}

/// Those of `flags` that are in force, and the others with the reasons.
fn split_off_dropped(db: &dyn Db, unit: Unit, flags: &Flags) -> (Flags, Vec<(String, String)>) {
    let (options, mut in_force, mut dropped) = (options(db, unit), flags.clone(), Vec::new());
    let reason = match options.has_compiler {
        true => "the compiler that is asked refuses it",
        false => "there is no compiler to ask what it means",
    };
    for flag in in_force.machine.extract_if(.., |it| options.refused.contains(it)) {
        dropped.push((Vec::from_iter(flag.words()).join(" "), reason.to_owned()));
    }
    if let Some(root) = in_force.sysroot.take_if(|_| sysroot(db, flags).is_none()) {
        dropped
            .push((format!("--sysroot={}", root.display()), "there is no such folder".to_owned()));
    }
    for file in &flags.unread {
        dropped.push((format!("@{}", shown_path(file).display()), "it cannot be read".to_owned()));
    }
    (in_force, dropped)
}

/// The flags with which a compiler finds the headers that were found by guessing.
fn guessed(db: &dyn Db, unit: Unit) -> Vec<String> {
    let scan = scan(db, unit);
    let folders =
        scan.guessed_folders.iter().map(|it| plain_path(&Path::new(".").join(it.as_str())));
    let mut folders = Vec::from_iter(folders);
    if folders.is_empty() {
        return Vec::new();
    }
    let included =
        Vec::from_iter(scan.inclusions.iter().map(|it| plain_path(it.file.file(db).path(db))));
    let is_included: FxHashSet<_> = scan.inclusions.iter().map(|it| it.file).collect();
    // Whether searching `first` before `second` would give another file for a header of `second`.
    let hides = |first: &Path, second: &Path| {
        let mut names = included.iter().filter_map(|it| it.strip_prefix(second).ok());
        names.any(|name| {
            file_at(db, unit.language(db), &first.join(name))
                .is_some_and(|it| !is_included.contains(&it))
        })
    };
    let system = options(db, unit).folders.iter().filter(|it| it.is_system);
    let system = Vec::from_iter(system.map(|it| real_path(&it.path)));
    let mut arguments = Vec::new();
    while !folders.is_empty() {
        let is_harmless =
            |first: &PathBuf| folders.iter().all(|it| it == first || !hides(first, it));
        let folder = folders.remove(folders.iter().position(is_harmless).unwrap_or(0));
        let has_namesake = |system: &PathBuf| {
            let of_system = included.iter().filter_map(|it| it.strip_prefix(system).ok());
            of_system
                .map(|name| folder.join(name))
                .any(|it| file_at(db, unit.language(db), &it).is_some())
        };
        // With `-I`, the project's header would also be taken for the system's `<name>`.
        let chains: &[_] = match system.iter().any(has_namesake) {
            true => &[Chain::Quoted, Chain::Last],
            false => &[Chain::Plain],
        };
        arguments.extend(chains.iter().flat_map(|&chain| folder_flag(chain, &folder)));
    }
    arguments
}
