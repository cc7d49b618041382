//! What is written on declarations, with its names resolved.
//!
//! Each question about each symbol has a memo of its own, which holds no position and no index into a
//! HIR. So whoever asks one runs again only if that one answer changes.

/// Defines a memoized question about a symbol, which gives a reference to its answer.
macro_rules! symbol_query {
    (
        $(#[$doc:meta])*
        pub fn $name:ident($db:ident, $symbol:ident) -> $Answer:ty $work:block
    ) => {
        $(#[$doc])*
        pub fn $name($db: &dyn $crate::Db, $symbol: scopewell_hir::SymbolId) -> &$Answer {
            use $crate::declared::SymbolKey;

            fn work($db: &dyn $crate::Db, $symbol: scopewell_hir::SymbolId) -> $Answer $work

            // The block keeps the memo's name, which the query log shows, out of the work's sight.
            {
                #[salsa::tracked]
                fn $name<'db>(db: &'db dyn $crate::Db, key: SymbolKey<'db>) -> $Answer {
                    work(db, key.symbol(db))
                }

                $name($db, SymbolKey::new($db, $symbol.bare()))
            }
        }
    };
}

mod annotations;
mod clauses;
mod documentation;
mod hierarchy;

use scopewell_hir::{Category, Local, SymbolId, TypeId, Unit};

pub(crate) use self::hierarchy::{is_same_shape, type_in_outline};
pub use self::{
    annotations::{
        Annotated, Annotation, Value, annotation_span, annotations_of, default_value_of, element_of,
    },
    clauses::{bit_width_of, thrown_by, type_parameters_of, underlying_type_of},
    documentation::{
        Deprecation, declaration_span, deprecation_of, documentation_of, is_deprecated,
    },
    hierarchy::{bounds_of, is_subtype, own_type_of, permitted_by, supertypes_of, type_named},
};
use crate::{Db, Type, pass::own_pass, written::written_types};

/// The type that a written one means.
pub fn written_type(db: &dyn Db, written: Local<TypeId>) -> Type {
    if let Some(pass) = own_pass(db, written.owner) {
        return pass.written_type(db, written);
    }
    written_types(db, written.owner)[written.id].clone()
}

/// The declaration that gives a named type.
fn symbol_of(ty: &Type) -> Option<SymbolId> {
    if let Type::Named(named) = ty { Some(named.symbol) } else { None }
}

/// A package has no declaration of its own. The heading of one of its units may stand for that.
fn unit_describing(db: &dyn Db, symbol: SymbolId) -> Option<Unit> {
    if symbol.kind(db).category() != Category::Package {
        return None;
    }
    own_pass(db, symbol.home(db))?.unit_describing(db, symbol)
}
