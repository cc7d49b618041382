//! Java, from version 8 to version 25: its syntax, its scopes and its types.

mod checks;
pub mod code;
mod completion;
mod doc_references;
mod documentation;
mod editing;
mod fixes;
mod foreign;
#[rustfmt::skip]
mod generated;
mod jzero;
mod lexer;
mod lombok;
mod lower;
mod parser;
mod presentation;
mod project;
mod rules;
pub mod tag;
mod typing;
mod vocabulary;
mod warnings;

use std::path::Path;

use scopewell_frontend::{
    CompletionRules, EditorRules, FixRules, FolderRole, FrontEnd, Setting,
    hir::{Build, Code, Finding, Item, SymbolId, Trail, Unit},
    presentation::Presentation,
    scopes::ScopeRules,
    syntax::SyntaxError,
    types::{Arithmetic, Db, Deprecation, TypePass, TypeRules},
};

pub use crate::jzero::Jzero;

/// The front end for Java.
#[derive(Clone, Copy, Debug, Default)]
pub struct Java;

impl FrontEnd for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn scope_rules(&self) -> ScopeRules {
        rules::scope_rules()
    }

    fn warning_codes(&self) -> &'static [Code] {
        &[Code::MISSING_DEPENDENCY, code::UNMODELLED]
    }

    fn captures_are_copies(&self) -> bool {
        true
    }

    fn aggregates_are_references(&self) -> bool {
        true
    }

    fn settings(&self) -> &'static [Setting] {
        project::SETTINGS
    }

    fn findings(&self, db: &dyn Db, unit: Unit) -> Vec<Finding> {
        [project::missing_dependencies(db, unit), checks::releases::spelled_features(db, unit)]
            .concat()
    }

    fn findings_in(&self, db: &dyn Db, owner: Item) -> Vec<Finding> {
        checks::run(db, owner)
    }

    fn unused_imports(&self, db: &dyn Db, unit: Unit) -> Vec<Finding> {
        warnings::unused_imports(db, unit)
    }

    fn is_used_implicitly(&self, db: &dyn Db, symbol: SymbolId) -> bool {
        warnings::is_used_implicitly(db, symbol)
    }

    fn excuses_deprecated(&self, db: &dyn Db, deprecated: SymbolId, around: &[SymbolId]) -> bool {
        warnings::is_excused(db, deprecated, around)
    }

    fn build_files(&self) -> &'static [&'static str] {
        &project::BUILD_FILES
    }

    fn read_build(&self, db: &dyn Db, files: &[&Path], trail: &Trail) -> Build {
        project::read_build(db, files, trail)
    }

    fn tools(&self, db: &dyn Db) -> Vec<(&'static str, String)> {
        project::tools(db)
    }

    fn withdraws(&self, db: &dyn Db, finding: &Finding) -> bool {
        checks::unseen::may_be_newer(db, finding)
    }

    fn withdraws_syntax(&self, db: &dyn Db, unit: Unit, error: &SyntaxError) -> bool {
        checks::releases::is_name_in_release(db, unit, error)
    }

    fn revise(&self, db: &dyn Db, finding: Finding) -> Finding {
        checks::unseen::explain(db, finding)
    }

    fn presentation(&self) -> &dyn Presentation {
        self
    }

    fn completion_rules(&self) -> &dyn CompletionRules {
        self
    }

    fn fix_rules(&self) -> &dyn FixRules {
        self
    }

    fn editor_rules(&self) -> &dyn EditorRules {
        self
    }

    fn folder_role(&self, folder: &Path) -> Option<FolderRole> {
        project::folder_role(folder)
    }
}

impl TypeRules for Java {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn own_pass(&self) -> Option<&dyn TypePass> {
        Some(&typing::Typing)
    }

    fn deprecation(&self, db: &dyn Db, symbol: SymbolId) -> Option<Deprecation> {
        documentation::deprecation(db, symbol)
    }
}
