//! Types, constants and the shared type checker. It knows no language.
//!
//! The checker is a later pass like any other: it reads a body's HIR, asks what each name is bound
//! to, and keeps no scopes. Other bodies reach it only through [`symbol_type`], so calls in any
//! order and mutual recursion need nothing special. A language's [`TypeRules`] decide the rest.

mod access;
mod checker;
mod constants;
mod declarations;
mod declared;
mod ids;
mod inference;
mod pass;
mod representation;
mod rules;
mod ty;
mod written;

use scopewell_hir::LanguageId;

pub use crate::{
    access::{ValueRules, access_of, selects_own_part},
    checker::Checker,
    constants::{
        Arithmetic, Constant, Definition, Folded, Folder, Text, constant_of, symbol_constant,
    },
    declarations::{
        Annotated, Annotation, Deprecation, Value, annotation_span, annotations_of, bit_width_of,
        bounds_of, declaration_span, default_value_of, deprecation_of, documentation_of,
        element_of, is_deprecated, is_subtype, own_type_of, permitted_by, supertypes_of, thrown_by,
        type_named, type_parameters_of, underlying_type_of, written_type,
    },
    declared::{fields_of, symbol_type},
    inference::{Inference, conversion_of, infer, type_of},
    pass::{TypePass, callee_type, overrides},
    representation::{
        Address, AddressBase, InitialValue, Representation, Selector, representation,
    },
    rules::{Blame, Conversion, Operand, Operation, TypeRules},
    ty::{Element, Field, NamedType, Signature, Type, Wildcard},
    written::named_type,
};

/// A database that knows its languages' type rules.
///
/// Only the library's `Database` implements it, so any release may add methods.
#[salsa::db]
pub trait Db: scopewell_scopes::Db {
    /// The rules of `language`. The answer must never change.
    fn type_rules(&self, language: LanguageId) -> &dyn TypeRules;

    /// How the variables of `language` hold their values. The answer must never change.
    fn value_rules(&self, language: LanguageId) -> ValueRules;

    /// The symbol that has the parameter names and the comment of `symbol`. That is itself, unless it is
    /// compiled and the source of its library declares it.
    fn as_written(&self, symbol: scopewell_hir::SymbolId) -> scopewell_hir::SymbolId;
}

// Hidden, because only the library's database supplies one.
#[doc(hidden)]
pub type Cast = fn(&dyn std::any::Any) -> Option<&dyn Db>;

/// `db` with the queries of all layers, for a preprocessor that must know what a fragment names before
/// it can share that. It may ask nothing about the unit that it is expanding, which would be a cycle.
pub fn whole_db(db: &dyn scopewell_hir::Db) -> &dyn Db {
    let (db, cast) = db.with_cast();
    cast.downcast_ref::<Cast>().and_then(|cast| cast(db)).expect("the one database has all layers")
}
