//! Where the members of a type come from.

use scopewell_frontend::{
    hir::{Item, SymbolId},
    types::Db,
};

use super::{
    declared::{Declarations, ancestors},
    ty::Ty,
};

/// The classes and interfaces that a type parameter is known to extend.
pub(crate) fn classes_bounding(db: &dyn Db, parameter: Item) -> Vec<SymbolId> {
    let bounds = Declarations::around(db, parameter).class_bounds(&Ty::Param(parameter));
    bounds.iter().filter_map(|bound| bound.class()?.symbol(db)).collect()
}

pub(crate) fn has_unknown_ancestor(db: &dyn Db, class: Item) -> bool {
    ancestors(db, class).is_open
}
