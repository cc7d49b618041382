//! The rules about where a name that has been found may be used (JLS 6.5, 6.6, 8.1.3 and 8.3.3).

pub(super) mod access;
pub(super) mod forward_references;
pub(super) mod instances;
pub(super) mod qualifiers;
pub(super) mod static_contexts;

use scopewell_frontend::{
    hir::{Item, Modifiers, SymbolKind},
    types::Db,
};

use crate::typing::declared::modifiers_by_kind;

/// The class or the member that a name means.
#[derive(Clone, Copy)]
pub(super) struct Meant {
    item: Item,
    kind: SymbolKind,
    modifiers: Modifiers,
}

impl Meant {
    pub(super) fn new(db: &dyn Db, item: Item, kind: SymbolKind) -> Self {
        Self { item, kind, modifiers: modifiers_by_kind(db, item, kind) }
    }

    fn is(self, modifier: Modifiers) -> bool {
        self.modifiers.contains(modifier)
    }
}
