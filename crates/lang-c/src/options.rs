//! How each unit is to be compiled: its include folders, its macros and its dialect.

mod commands;
mod compiler;
mod flags;
mod headers;
mod root;
mod systems;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use scopewell_frontend::{
    Setting, SettingForm,
    hir::{Db, Unit, repeated_settings, setting},
};

use self::compiler::Compiler;
pub(crate) use self::{
    commands::{Listing, configurations, listing},
    headers::{guess_header, missing_header},
};
use crate::{dialect::Dialect, preprocess::Features};

const STANDARDS: &[&str] = &[
    "c89", "c90", "c99", "c11", "c17", "c18", "c2x", "c23", "gnu89", "gnu90", "gnu99", "gnu11",
    "gnu17", "gnu18", "gnu2x", "gnu23",
];

pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("include-dir", "DIR", "C: search this folder for headers")
        .form(SettingForm::SearchedFolder)
        .flag("-I")
        .repeated(),
    Setting::new("isystem", "DIR", "C: search this folder for system headers")
        .form(SettingForm::SearchedFolder)
        .flag("-isystem")
        .repeated(),
    Setting::new("include", "FILE", "C: include this file before each unit")
        .form(SettingForm::Path)
        .flag("-include")
        .repeated(),
    Setting::new("define", "NAME[=VALUE]", "C: define a macro").flag("-D").repeated(),
    Setting::new("undefine", "NAME", "C: undefine a macro").flag("-U").repeated(),
    Setting::new("std", "STANDARD", "C: the version of the language [default: the compiler's]")
        .flag("-std")
        .one_of(STANDARDS),
    Setting::new(
        "compile-commands",
        "FILE",
        "C: the compile_commands.json [default: the nearest, also in build/]",
    )
    .form(SettingForm::Path),
    Setting::new(
        "cc",
        "PROGRAM",
        "C: the compiler to ask for the system's headers and macros, or `none` [default: cc]",
    )
    .form(SettingForm::Program),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) is_system: bool,
    /// Whether `#include <...>` passes it by.
    pub(crate) is_for_quotes: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// Directives that are obeyed before the unit's first line.
    pub(crate) prelude: String,
    /// In the order in which they are searched.
    pub(crate) folders: Vec<Folder>,
    /// The folders of Apple's frameworks, which are searched last.
    pub(crate) frameworks: Vec<PathBuf>,
    pub(crate) features: Arc<Features>,
    pub(crate) working_folder: PathBuf,
    pub(crate) dialect: Dialect,
    pub(crate) is_preprocessed: bool,
    /// Whether nobody has said where the headers are, so that the whole project is searched.
    pub(crate) guesses_folders: bool,
    pub(crate) has_compiler: bool,
    /// The compiler that the user has named, if it cannot be run.
    pub(crate) lost_compiler: Option<String>,
}

#[salsa::tracked]
pub(crate) fn options(db: &dyn Db, unit: Unit) -> Options {
    let listed = commands::flags_for(db, unit);
    let mut flags = listed.cloned().unwrap_or_default();
    let working_folder = std::mem::take(&mut flags.working_folder);
    for (name, value) in repeated_settings(db) {
        let flag = SETTINGS.iter().find(|it| it.name == *name).and_then(|it| it.flag);
        flag.inspect(|flag| flags.add(flag, value));
    }
    let dialect = setting(db, "std").and_then(Dialect::named).or(flags.dialect);
    let is_preprocessed = has_extension(unit.file(db).path(db), "i");
    let program = setting(db, "cc").unwrap_or("cc");
    let asks = !is_preprocessed && program != "none";
    let compiler = asks.then(|| Compiler::ask(program, dialect)).flatten();
    let dialect = dialect.or(compiler.as_ref().map(|it| it.dialect)).unwrap_or_default();
    let predefined = compiler
        .as_ref()
        .map_or_else(|| compiler::standard_macros(dialect), |it| it.macros.clone());
    Options {
        guesses_folders: listed.is_none() && flags.plain.is_empty(),
        folders: flags.folders(compiler.as_ref().map_or(&[], |it| &it.folders)),
        frameworks: compiler.as_ref().map(|it| it.frameworks.clone()).unwrap_or_default(),
        features: compiler.as_ref().map(|it| Arc::clone(&it.features)).unwrap_or_default(),
        prelude: predefined + &flags.macros + &flags.includes,
        working_folder,
        dialect,
        is_preprocessed,
        has_compiler: compiler.is_some(),
        lost_compiler: setting(db, "cc").filter(|_| asks && compiler.is_none()).map(str::to_owned),
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether its name says that it is not compiled by itself.
pub(crate) fn is_header(db: &dyn Db, file: Unit) -> bool {
    has_extension(file.file(db).path(db), "h")
}
