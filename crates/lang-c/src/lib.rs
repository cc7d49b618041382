//! C, from C89 to C23 with the GNU extensions, as people write it: before preprocessing.

mod built_ins;
mod checks;
pub mod code;
mod completion;
mod constants;
mod dialect;
mod documentation;
mod editing;
mod file_tree;
mod foreign;
mod form;
#[rustfmt::skip]
mod generated;
mod hints;
mod lexer;
mod linkage;
mod lower;
mod options;
mod parser;
mod preprocess;
mod presentation;
mod rules;
mod sharing;
mod survey;
pub mod tag;
mod typing;
mod unit;
mod vocabulary;

use std::path::Path;

use scopewell_frontend::{
    Compilation, CompletionRules, EditorRules, FixRules, FrontEnd, Linkage, Setting,
    hir::{Build, Code, Finding, Item, Modifiers, ScopeKind, SymbolKind, Trail, Unit},
    presentation::Presentation,
    scopes::ScopeRules,
    types::Db,
};

const NAME: &str = "c";

/// The front end for C.
#[derive(Clone, Copy, Debug, Default)]
pub struct C;

impl FrontEnd for C {
    fn name(&self) -> &'static str {
        NAME
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["c", "h", "i"]
    }

    fn scope_rules(&self) -> ScopeRules {
        rules::scope_rules()
    }

    fn linkage(&self) -> Option<&dyn Linkage> {
        Some(self)
    }

    fn warning_codes(&self) -> &'static [Code] {
        &[
            Code::MISSING_DEPENDENCY,
            Code::UNDECLARED,
            vocabulary::DIRECTIVE,
            code::DISCARDED_QUALIFIER,
            code::IMPLICIT_INT,
            code::INCOMPATIBLE_POINTER,
            code::INT_CONVERSION,
            code::RETURN_MISMATCH,
            code::MACRO_REDEFINED,
        ]
    }

    fn optional_warning_codes(&self) -> &'static [Code] {
        &[code::FORMAT]
    }

    fn optional_warnings_in(&self, db: &dyn Db, owner: Item) -> Vec<Finding> {
        checks::format::warnings(db, owner)
    }

    fn settings(&self) -> &'static [Setting] {
        options::SETTINGS
    }

    fn read_build(&self, db: &dyn Db, files: &[&Path], trail: &Trail) -> Build {
        let mut build = Build::default();
        build.source_lists = options::source_lists(db, files, trail);
        build
    }

    fn compilation(&self, db: &dyn Db, unit: Unit) -> Option<Compilation> {
        options::compilation(db, unit)
    }

    fn findings(&self, db: &dyn Db, unit: Unit) -> Vec<Finding> {
        checks::across_bodies(db, unit)
    }

    fn findings_in(&self, db: &dyn Db, owner: Item) -> Vec<Finding> {
        checks::remember_linked(db, owner);
        typing::typed(db, owner).check_findings.clone()
    }

    fn revise(&self, db: &dyn Db, finding: Finding) -> Finding {
        hints::revise(db, finding)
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

    fn scope_words(
        &self,
        kind: SymbolKind,
        modifiers: Modifiers,
        scope: ScopeKind,
    ) -> Option<&'static str> {
        vocabulary::scope_words(kind, modifiers, scope)
    }
}
