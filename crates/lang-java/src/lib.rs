//! Java, from version 8 to version 25: every name that scopes decide.
//!
//! Names that need the type of an expression, which are calls and the members of values, are
//! unknown.

#[rustfmt::skip]
mod generated;
mod jzero;
mod lexer;
mod lower;
mod parser;
mod project;
mod rules;
mod vocabulary;

use std::path::Path;

use scopewell_frontend::{
    FolderRole, FrontEnd, Setting,
    hir::{BinaryOp, Code, Finding, Literal, Unit},
    scopes::ScopeRules,
    types::{Blame, Checker, Db, Operand, Operation, Type, TypeRules},
};

pub use crate::{jzero::Jzero, parser::parse};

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
        &[Code::MISSING_DEPENDENCY]
    }

    fn aggregates_are_references(&self) -> bool {
        true
    }

    fn settings(&self) -> &'static [Setting] {
        project::SETTINGS
    }

    fn findings(&self, db: &dyn Db, unit: Unit) -> Vec<Finding> {
        project::missing_dependencies(db, unit)
    }

    fn folder_role(&self, folder: &Path) -> Option<FolderRole> {
        project::folder_role(folder)
    }
}

/// Generics, overloads and inference are beyond the shared checker, so it is never asked.
impl TypeRules for Java {
    fn is_checked(&self) -> bool {
        false
    }

    fn literal(&self, _: &Literal) -> Type {
        Type::Unknown
    }

    fn binary(
        &self,
        _: &Checker<'_>,
        _: BinaryOp,
        _: &Operand,
        _: &Operand,
    ) -> Result<Operation, Blame> {
        Err(Blame::Operator)
    }
}
