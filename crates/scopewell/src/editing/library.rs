//! Where a symbol of a compiled library is declared, in source text that is none of the project's.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Item, Unit, hir, outline},
    presentation::LibrarySource,
    types::symbol_type,
};

use crate::{File, Location, Symbol, SymbolId, Type, database::Db};

/// The place of a compiled symbol in the source of its library.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LibraryDeclaration<'db> {
    /// Its name there. The file is none of the project's, and has the path of the [`source`](Self::source).
    pub location: Location<'db>,
    /// All of its declaration.
    pub extent: Location<'db>,
    /// The file, with what it takes to analyse that.
    pub source: &'db LibrarySource,
}

impl<'db> Symbol<'db> {
    /// Where a symbol of a compiled library is declared: in the library's own sources if those are found,
    /// and else in declarations that are made from the compiled form. A member that the compiler has added
    /// leads to its type.
    pub fn in_library(self) -> Option<LibraryDeclaration<'db>> {
        let (db, item) = (self.db, self.id.item()?);
        let source = library_source(db, item.unit(db)).as_ref()?;
        let outward = std::iter::successors(Some(item), |it| it.container(db));
        let mut twins = outward.filter_map(|it| twin_in_source(db, it)).map(|it| Self::new(db, it));
        twins.find_map(|twin| {
            let location = twin.location()?;
            let extent = twin.declaration_location().unwrap_or(location);
            Some(LibraryDeclaration { location, extent, source })
        })
    }

    pub(super) fn as_written(self) -> Self {
        Self { id: as_written(self.db, self.id), ..self }
    }
}

pub(crate) fn as_written(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    let compiled = symbol.item().filter(|it| it.unit(db).external(db).is_some());
    compiled.and_then(|it| twin_in_source(db, it)).unwrap_or(symbol)
}

#[salsa::tracked]
fn library_source(db: &dyn Db, unit: Unit) -> Option<LibrarySource> {
    unit.external(db)?;
    File { db, id: unit }.front_end().presentation().library_source(db, unit)
}

/// It is not in the project, so no name of the project's resolves to what it declares.
#[salsa::tracked(returns(copy))]
fn source_unit(db: &dyn Db, compiled: Unit) -> Option<Unit> {
    let LibrarySource { path, text, .. } = library_source(db, compiled).as_ref()?;
    Some(db.database().new_unit(path, compiled.language(db), Arc::new(text.clone())))
}

#[salsa::tracked(returns(copy))]
fn twin_in_source(db: &dyn Db, compiled: Item) -> Option<SymbolId> {
    let (top, symbol) = (outline(db, source_unit(db, compiled.unit(db))?), compiled.symbol(db)?);
    let container = match compiled.container(db) {
        Some(outer) => twin_in_source(db, outer)?.item(),
        None => None,
    };
    let (name, category) = (symbol.name(db), symbol.kind(db).category());
    let named =
        hir(db, top).decls().filter(|(_, it)| it.name == name && it.kind.category() == category);
    let beside = named.filter_map(|(_, it)| it.item).filter(|it| it.container(db) == container);
    beside.filter_map(|it| it.symbol(db)).find(|&it| take_the_same(db, symbol, it))
}

fn take_the_same(db: &dyn Db, one: SymbolId, other: SymbolId) -> bool {
    let parameters = |it| Some(&symbol_type(db, it)?.signature()?.parameters);
    parameters(one).zip(parameters(other)).is_none_or(|(some, others)| {
        some.len() == others.len() && some.iter().zip(others).all(|(a, b)| are_named_alike(a, b))
    })
}

/// The types that the source declares are other symbols than the compiled ones, so only names can tell.
fn are_named_alike(one: &Type, other: &Type) -> bool {
    match (one, other) {
        (Type::Named(one), Type::Named(other)) => one.name == other.name,
        (Type::Unknown, named) | (named, Type::Unknown) => {
            matches!(named, Type::Named(_) | Type::Unknown)
        }
        _ => {
            one.element().zip(other.element()).map_or(one == other, |(a, b)| are_named_alike(a, b))
        }
    }
}
