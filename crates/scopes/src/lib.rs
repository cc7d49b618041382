//! The scope tree and name resolution. It knows no language and no types.
//!
//! Lowering says where scopes open, what declares and what refers; a language's [`ScopeRules`] say
//! what that means. The result is data, one table per outline or body, behind three queries:
//! [`scope_of`], [`resolve`] and [`symbols_in`]. Bulk work uses [`bindings`], which calls the same
//! lookup with one memo per body and not one per name.

mod binding;
mod explanation;
mod findings;
mod included;
mod joining;
mod lookup;
mod members;
mod modules;
mod provider;
mod queries;
mod resolution;
mod rivals;
mod rules;
mod scope;
mod suggest;
mod tree;
mod unit_scope;
mod visible;

use scopewell_hir::{Item, LanguageId, Local, SymbolId, UseId};

// Hidden, because they give half an answer, which the library completes with what types have found.
pub use crate::{
    binding::{Bindings, aliased, bindings, hides, imported_name, redeclares},
    explanation::{Outcome, Remarks, Step, explain},
    findings::shadow_warning,
    included::{Export, Included, exports},
    joining::{
        defining_declaration, first_declaration, is_mere_mention, joined_declarations,
        linked_symbols,
    },
    lookup::member_of,
    members::{bases_of, has_unknown_base, inherits_from, visible_members, visible_members_named},
    modules::{FileModules, module_name},
    provider::ScopeProvider,
    queries::{NodeKey, ScopeKey, resolve, scope_of, symbols_in},
    resolution::{NameRef, Resolution},
    rivals::rival_of,
    rules::{
        EdgeRule, LookupRule, Namespace, Reach, ScopeRule, ScopeRules, Shadowing, SymbolRule,
        Visibility,
    },
    scope::{Scope, all_scopes, root_scopes},
    suggest::closest_name,
    unit_scope::UnitScope,
    visible::{
        revealed_symbols, symbols_behind_edges, visibility_changes, visible_symbols,
        visible_symbols_named,
    },
};
#[doc(hidden)]
pub use crate::{
    explanation::Trace,
    findings::{
        clash_findings, declaration_findings, misuse_findings, unresolved_findings, unresolved_uses,
    },
};

/// A database that knows its languages' scoping rules.
///
/// Only the library's `Database` implements it, so any release may add methods.
#[salsa::db]
pub trait Db: scopewell_hir::Db {
    /// The rules of `language`. The answer must never change.
    fn scope_rules(&self, language: LanguageId) -> &ScopeRules;

    /// Where the front end says that an edge to the [member](scopewell_hir::EdgeTarget::Member)
    /// `name` leads.
    fn member_edge_target(&self, name: Local<UseId>) -> Option<SymbolId>;
}

/// The rules of the language that `item` is written in.
pub fn rules_of(db: &dyn Db, item: Item) -> &ScopeRules {
    db.scope_rules(item.unit(db).language(db))
}
