//! The folders in which a unit's headers are sought, from its flags and from the compiler's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Db, Trail, depend_on_path};

use super::{
    Folder,
    compiler::Compiler,
    flags::{Chain, Flags},
};

/// Where a system has its headers, below its root.
const LOCAL_HEADERS: &str = "usr/local/include";
const HEADERS: &str = "usr/include";
/// Where a system without an operating system has them.
const BARE_HEADERS: &str = "include";
const FRAMEWORKS: [&str; 2] = ["System/Library/Frameworks", "Library/Frameworks"];

/// The system root that `flags` name, unless this machine lacks it.
pub(super) fn sysroot<'a>(db: &dyn Db, flags: &'a Flags) -> Option<&'a Path> {
    flags.sysroot.as_deref().inspect(|it| depend_on_path(db, it)).filter(|it| it.is_dir())
}

/// As in gcc, a folder is searched once, and `-I` does not move a system folder forward.
pub(super) fn folders(db: &dyn Db, flags: &Flags, compiler: Option<&Compiler>) -> Vec<Folder> {
    let identity = |path: &PathBuf| fs::canonicalize(path).unwrap_or_else(|_| path.clone());
    let mut seen = FxHashSet::default();
    let mut distinct = |paths: Vec<&PathBuf>, is_system| -> Vec<_> {
        let new = paths.into_iter().filter(|path| seen.insert(identity(path)));
        new.map(|path| Folder { path: path.clone(), is_system, is_for_quotes: false }).collect()
    };
    let standard = standard_folders(db, flags, compiler.map_or(&[], |it| &it.folders));
    let system = flags.chain(Chain::System).chain(&standard).chain(flags.chain(Chain::Last));
    let system = distinct(system.collect(), true);
    let for_quotes = flags.chain(Chain::Quoted).map(|path| Folder {
        path: path.clone(),
        is_system: false,
        is_for_quotes: true,
    });
    for_quotes.chain(distinct(flags.chain(Chain::Plain).collect(), false)).chain(system).collect()
}

pub(super) fn frameworks(db: &dyn Db, flags: &Flags, compiler: Option<&Compiler>) -> Vec<PathBuf> {
    let standard = match sysroot(db, flags) {
        _ if flags.leaves_out_system_folders => Vec::new(),
        Some(root) => FRAMEWORKS.map(|it| root.join(it)).into(),
        None => compiler.map(|it| it.frameworks.clone()).unwrap_or_default(),
    };
    flags.chain(Chain::Frameworks).cloned().chain(standard).collect()
}

/// The compiler is never given a system root, since it would then read files of the project's choice.
/// So the system's folders among the `usual` ones are replaced here.
fn standard_folders(db: &dyn Db, flags: &Flags, usual: &[PathBuf]) -> Vec<PathBuf> {
    let root = sysroot(db, flags);
    let is_kept = |folder: &&PathBuf| match is_of_system(folder) {
        true => !flags.leaves_out_system_folders && root.is_none(),
        false => !flags.leaves_out_compiler_folders,
    };
    let mut folders = Vec::from_iter(usual.iter().filter(is_kept).cloned());
    if let Some(root) = root.filter(|_| !flags.leaves_out_system_folders) {
        let headers = root.join(HEADERS);
        folders.push(root.join(LOCAL_HEADERS));
        folders.extend(processor_folder(&headers, flags, usual));
        folders.extend([root.join(BARE_HEADERS), headers]);
    }
    folders
}

fn is_of_system(folder: &Path) -> bool {
    let is_below = |it: &Path| it.ends_with(HEADERS) || it.ends_with(LOCAL_HEADERS);
    folder == Path::new("/").join(BARE_HEADERS) || folder.ancestors().take(2).any(is_below)
}

/// Debian and Android keep the `headers` that depend on the processor in a folder such as
/// `aarch64-linux-gnu`. It is that of the target, or else the only one, or else the compiler's.
fn processor_folder(headers: &Path, flags: &Flags, usual: &[PathBuf]) -> Option<PathBuf> {
    let mut folders = Trail::default().list(headers);
    folders.retain(|it| name_of(it).contains("-linux-") && it.is_dir());
    let target = flags.machine.iter().find_map(|it| it.triple()).map(processor);
    let of_target = folders.iter().find(|it| Some(processor(name_of(it))) == target);
    let only = folders.first().filter(|_| folders.len() == 1);
    let of_compiler = folders.iter().find(|it| usual.iter().any(|own| name_of(own) == name_of(it)));
    of_target.or(only).or(of_compiler).cloned()
}

fn name_of(folder: &Path) -> &str {
    folder.file_name().and_then(|it| it.to_str()).unwrap_or_default()
}

/// The family of the processor that a target's name starts with.
fn processor(triple: &str) -> &str {
    match triple.split('-').next().unwrap_or_default() {
        "arm64" => "aarch64",
        "i486" | "i586" | "i686" => "i386",
        name if name.starts_with("arm") || name.starts_with("thumb") => "arm",
        name => name,
    }
}
