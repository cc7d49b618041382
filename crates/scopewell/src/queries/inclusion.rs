//! What follows from a file's being read as a part of several units.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Name, Site, Span, SymbolId, SymbolKind, Unit, hir, outline, preprocessor_of, unit_of},
    scopes::is_mere_mention,
};

use super::configurations::local_twins;
use crate::database::Db;

/// The unit in which questions about `file` are answered.
pub(crate) fn home_unit(db: &dyn Db, file: Unit) -> Unit {
    let preprocessor = preprocessor_of(db, file).filter(|_| file.external(db).is_none());
    preprocessor.map_or(file, |it| it.home_unit(db, file))
}

/// The units that `file` is a part of.
pub(crate) fn units_with<'a>(db: &'a dyn Db, file: &'a Unit) -> &'a [Unit] {
    match preprocessor_of(db, *file).filter(|_| file.external(db).is_none()) {
        Some(preprocessor) => preprocessor.units_with(db, *file),
        None => std::slice::from_ref(file),
    }
}

/// What the declaration of `symbol` declares in each unit that reads its file. For a local, only the
/// configurations of its own unit count. There is nothing in a language that includes no files.
pub(super) fn twins(db: &dyn Db, symbol: SymbolId) -> impl Iterator<Item = SymbolId> {
    let own_unit = symbol.home(db).unit(db);
    let (span, units) = readers(db, symbol).unzip();
    let of_local = if symbol.item().is_none() { local_twins(db, symbol) } else { Vec::new() };
    let of_item = units.into_iter().flatten().filter_map(move |&unit| match unit == own_unit {
        true => Some(symbol),
        false => declared_at(db, unit).get(&(span?, symbol.kind(db), symbol.name(db))).copied(),
    });
    of_item.chain(of_local)
}

/// Where an item is declared, and the units that read that file.
fn readers(db: &dyn Db, symbol: SymbolId) -> Option<(Span, &[Unit])> {
    let preprocessor = preprocessor_of(db, symbol.item()?.unit(db))?;
    let span = Site::from(symbol).span(db)?;
    Some((span, preprocessor.units_with(db, unit_of(db, span.file())?)))
}

#[salsa::tracked]
fn declared_at(db: &dyn Db, unit: Unit) -> FxHashMap<(Span, SymbolKind, Name), SymbolId> {
    let top = outline(db, unit);
    let symbols = hir(db, top).decls().map(|(id, _)| hir(db, top).symbol(top, id));
    symbols
        .filter(|&it| !is_mere_mention(db, it))
        .filter_map(|it| Some(((Site::from(it).span(db)?, it.kind(db), it.name(db)), it)))
        .collect()
}
