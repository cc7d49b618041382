//! How each unit is to be compiled: its include folders, its macros and its dialect.

mod build_files;
mod commands;
mod compilation;
mod compiler;
mod flags;
mod folders;
mod headers;
mod origin;
mod root;
mod systems;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use scopewell_frontend::{
    Setting, SettingForm,
    hir::{Db, Unit, setting},
};

pub(crate) use self::{
    build_files::{is_listed_in_build_file, other_system_in_path, other_system_of, unsure_macros},
    commands::{Listing, configurations, is_unlisted, listing, other_language, source_lists},
    compilation::compilation,
    flags::DROP_TEXT,
    headers::{guess_header, is_of_other_system, missing_header, possible_guesses},
};
use self::{
    compiler::Compiler,
    flags::{Chain, Flags, MachineFlag},
    origin::{BuildFlags, own_flags},
};
use crate::{
    dialect::Dialect,
    preprocess::{Features, Source},
    typing::target::Target,
};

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
    Setting::new(
        "share-headers",
        "yes|no",
        "C: analyse a header once for all the units in which it means the same [default: yes]",
    )
    .one_of(&["yes", "no"]),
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
    pub(crate) lexed_prelude: Source,
    pub(crate) target: Target,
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
    /// The response files that cannot be read, so that any macro or header may be missing.
    pub(crate) unread_flags: Vec<PathBuf>,
    /// The flags that have no effect, because no compiler has said what theirs is.
    refused: Vec<MachineFlag>,
}

/// All that a unit's options depend on, besides the user's settings.
#[salsa::interned(revisions = usize::MAX)]
struct Recipe<'db> {
    #[returns(deref)]
    flags: Arc<Flags>,
    /// Whether they name every folder that is searched.
    #[returns(copy)]
    is_complete: bool,
    #[returns(copy)]
    is_preprocessed: bool,
}

/// Units with equal flags get the very same options.
pub(crate) fn options(db: &dyn Db, unit: Unit) -> &Arc<Options> {
    shared_options(db, recipe(db, unit))
}

#[salsa::tracked(returns(copy))]
fn recipe<'db>(db: &'db dyn Db, unit: Unit) -> Recipe<'db> {
    let build = BuildFlags::of(db, unit);
    let is_complete = build.as_ref().is_some_and(BuildFlags::are_complete);
    let is_preprocessed = has_extension(unit.file(db).path(db), "i");
    Recipe::new(db, build.map(|it| it.flags).unwrap_or_default(), is_complete, is_preprocessed)
}

#[salsa::tracked]
fn shared_options<'db>(db: &'db dyn Db, recipe: Recipe<'db>) -> Arc<Options> {
    let mut own = own_flags(db, Path::new(""));
    if recipe.flags(db).working_folder != Path::new("") {
        own = own.with_includes_found_here(db);
    }
    let (flags, is_preprocessed) = (recipe.flags(db).followed_by(&own), recipe.is_preprocessed(db));
    let program = setting(db, "cc").unwrap_or("cc");
    let asks = !is_preprocessed && program != "none";
    let compiler = asks.then(|| Compiler::ask(program, flags.dialect, &flags.machine)).flatten();
    let compiler = compiler.as_deref();
    let dialect = flags.dialect.or(compiler.map(|it| it.dialect)).unwrap_or_default();
    // A compiler that refuses some of the flags is not the one that they are meant for.
    let fitting = compiler.filter(|it| it.refused.is_empty());
    let dialect = fitting.map_or(dialect, |it| dialect.with_predefined(&it.macros));
    let predefined =
        compiler.map_or_else(|| compiler::standard_macros(dialect), |it| it.macros.clone());
    let prelude = predefined + &flags.directives();
    let mut target =
        Target::of(&prelude, &Vec::from_iter(flags.machine.iter().flat_map(|it| it.words())));
    target.is_foreign = match compiler {
        Some(compiler) => {
            compiler.refused.iter().any(|it| it.names_a_machine() || it.names_a_processor())
        }
        None => flags.machine.iter().any(|it| it.names_a_machine()),
    };
    Arc::new(Options {
        guesses_folders: !recipe.is_complete(db) && own.chain(Chain::Plain).next().is_none(),
        folders: folders::folders(db, &flags, compiler),
        frameworks: folders::frameworks(db, &flags, compiler),
        features: compiler.map(|it| Arc::clone(&it.features)).unwrap_or_default(),
        lexed_prelude: Source::new(&prelude),
        target,
        prelude,
        working_folder: flags.working_folder,
        dialect,
        is_preprocessed,
        has_compiler: compiler.is_some(),
        lost_compiler: setting(db, "cc").filter(|_| asks && compiler.is_none()).map(str::to_owned),
        unread_flags: flags.unread,
        refused: compiler.map_or(flags.machine, |it| it.refused.clone()),
    })
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether its name says that it is not compiled by itself.
pub(crate) fn is_header(db: &dyn Db, file: Unit) -> bool {
    has_extension(file.file(db).path(db), "h")
}
