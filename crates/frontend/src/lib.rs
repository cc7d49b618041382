//! Everything that a front end imports, and the trait that it implements.
//!
//! A front end is a grammar, a lowering and two sets of rules. The [`syntax`] toolkit helps it
//! parse, [`hir::Builder`] takes what it lowers, and the engine answers every query from there.

mod editing;
mod own_parser;
mod setting_form;

use std::path::Path;

pub use salsa;
pub use scopewell_hir as hir;
pub use scopewell_scopes as scopes;
pub use scopewell_syntax as syntax;
pub use scopewell_types as types;

pub use crate::{
    editing::EditorRules,
    own_parser::{OwnParser, Sketch},
    setting_form::SettingForm,
};
use crate::{
    hir::{Code, Finding, Lowering, Modifiers, ScopeKind, SymbolKind, Unit},
    scopes::ScopeRules,
    types::{Db, TypeRules},
};

/// One language. Its answers must depend on nothing but their arguments.
pub trait FrontEnd: Lowering + TypeRules + Send + Sync + 'static {
    /// The name that `--lang` takes, in lower case.
    fn name(&self) -> &'static str;

    /// The extensions of its files, in lower case and without the dot.
    fn extensions(&self) -> &'static [&'static str];

    /// Extensions that are not its own, but that people often save its files with. A file that has
    /// one, and is valid only in this language, gets a hint that says so.
    fn borrowed_extensions(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a glance shows that `text` is in another language. That spares a large project with
    /// a [borrowed extension](Self::borrowed_extensions) the parsing of its files in this one.
    fn is_plainly_foreign(&self, _text: &str) -> bool {
        false
    }

    /// Its scoping rules. A database asks once.
    fn scope_rules(&self) -> ScopeRules;

    /// The codes of the warnings that are its own, which `--allow` then takes.
    fn warning_codes(&self) -> &'static [Code] {
        &[]
    }

    /// Whether a variable of an array type or a named type only refers to its value. A store into a
    /// part of that value then reads the variable, and does not write it.
    fn aggregates_are_references(&self) -> bool {
        false
    }

    /// The settings that it reads with [`hir::setting`]. Each is an option of the command line.
    fn settings(&self) -> &'static [Setting] {
        &[]
    }

    /// What is wrong with a unit besides what the shared layers find.
    fn findings(&self, _db: &dyn Db, _unit: Unit) -> Vec<Finding> {
        Vec::new()
    }

    /// Rewords or regrades something that the shared layers have found.
    fn revise(&self, _db: &dyn Db, finding: Finding) -> Finding {
        finding
    }

    /// The words of the language's textbooks for where a symbol is declared, if they have any.
    fn scope_words(
        &self,
        _kind: SymbolKind,
        _modifiers: Modifiers,
        _scope: ScopeKind,
    ) -> Option<&'static str> {
        None
    }

    /// What a folder means to a search for this language's files, if it is no ordinary one.
    fn folder_role(&self, _folder: &Path) -> Option<FolderRole> {
        None
    }

    /// The names of the files that it reads from the disk to learn how a project is built. When one
    /// changes, an editor or a watch loads the project again.
    fn build_files(&self) -> &'static [&'static str] {
        &[]
    }

    /// Passes a database's limit on to those of its own queries that have one.
    fn set_memo_capacity(&self, _db: &mut dyn Db, _bodies: usize) {}

    /// Its say in completion and renaming.
    fn editor_rules(&self) -> &dyn EditorRules {
        &editing::UsualRules
    }

    /// What prints the symbol table as the language's course does, if the course defines that.
    fn report(&self) -> Option<Report> {
        None
    }
}

/// Prints a course's report for a unit that has no syntax error.
pub type Report = fn(&dyn Db, Unit) -> String;

/// Something that a front end needs to be told, such as where libraries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name, which is also its option's after the `--`.
    pub name: &'static str,
    /// What stands for its value in the command's help.
    pub value_name: &'static str,
    /// One line of help.
    pub help: &'static str,
    /// How the language's compilers spell the option, such as `-I`. The command takes that too.
    pub flag: Option<&'static str>,
    /// Whether it has a list of values, which [`hir::repeated_settings`] gives.
    pub is_repeated: bool,
    /// The values that it can have. If none is listed, it can have any.
    pub values: &'static [&'static str],
}

impl Setting {
    /// A setting with these fields.
    pub const fn new(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self { name, value_name, help, flag: None, is_repeated: false, values: &[] }
    }

    /// Sets how compilers spell the option.
    #[must_use]
    pub const fn flag(self, flag: &'static str) -> Self {
        Self { flag: Some(flag), ..self }
    }

    /// Gives it a list of values.
    #[must_use]
    pub const fn repeated(self) -> Self {
        Self { is_repeated: true, ..self }
    }

    /// Allows it only these values.
    #[must_use]
    pub const fn one_of(self, values: &'static [&'static str]) -> Self {
        Self { values, ..self }
    }
}

/// What a build tool's conventions say of a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FolderRole {
    /// Nothing in it is source, whatever its extension.
    Data,
    /// It is a module, whose build writes sources to these folders. Those give declarations even if
    /// git ignores them, and get no diagnostics.
    Module(Vec<std::path::PathBuf>),
}
