//! The facts that need no more than their names resolved.

use scopewell_hir::{Carrier, Fact, Local, SymbolId, hir};

use super::written_type;
use crate::{Type, constant_of};

symbol_query! {
    /// The types that a function is declared to throw, in order.
    pub fn thrown_by(db, function) -> Vec<Type> {
        let Some(Local { owner, id }) = function.locate(db) else { return Vec::new() };
        hir(db, owner).thrown(id).map(|id| written_type(db, Local { owner, id })).collect()
    }
}

symbol_query! {
    /// The type parameters of a type or a function, in order.
    pub fn type_parameters_of(db, symbol) -> Vec<SymbolId> {
        let Some(Local { owner, id }) = symbol.locate(db) else { return Vec::new() };
        let hir = hir(db, owner);
        hir.type_parameters(id).map(|it| hir.symbol(owner, it)).collect()
    }
}

symbol_query! {
    /// How many bits a field is declared to have. The inner `None` is for a width that is not known.
    pub fn bit_width_of(db, field) -> Option<Option<u64>> {
        let Local { owner, id } = field.locate(db)?;
        let width = constant_of(db, Local { owner, id: hir(db, owner).width(id)? });
        Some(width.and_then(|it| it.as_integer()?.try_into().ok()))
    }
}

symbol_query! {
    /// The type that is written for the values of an enumeration. For one with no name, whatever is
    /// declared with it answers.
    pub fn underlying_type_of(db, symbol) -> Option<Type> {
        let Local { owner, id } = symbol.locate(db)?;
        let hir = hir(db, owner);
        let carriers = [Some(id.into()), hir[id].ty.map(Carrier::Type)].into_iter().flatten();
        carriers.flat_map(|it| hir.facts(it)).find_map(|fact| match *fact {
            Fact::Underlying(id) => Some(written_type(db, Local { owner, id })),
            _ => None,
        })
    }
}
