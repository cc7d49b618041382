//! What follows from a file's being read as a part of several units.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Category, Item, Name, Reach, Site, Span, SymbolId, SymbolKind, Unit, file_fragment,
        fragments_in, hir, outline, owners_in, preprocessor_of, preprocessor_of_source, unit_of,
        unit_query, units_of,
    },
    scopes::{UnitScope, is_mere_mention, joined_declarations},
};

use crate::database::Db;

/// The unit in which questions about `file` are answered.
pub(crate) fn home_unit(db: &dyn Db, file: Unit) -> Unit {
    preprocessor_of_source(db, file).map_or(file, |it| it.home_unit(db, file))
}

/// The units that `file` is a part of.
pub(crate) fn units_with<'a>(db: &'a dyn Db, file: &'a Unit) -> &'a [Unit] {
    match preprocessor_of_source(db, *file) {
        Some(preprocessor) => preprocessor.units_with(db, *file),
        None => std::slice::from_ref(file),
    }
}

/// The units in the language of `from` in which `name` may occur, in the order of their paths.
pub(crate) fn units_spelling(db: &dyn Db, from: Unit, name: Name, reach: Reach) -> Vec<Unit> {
    match preprocessor_of(db, from) {
        Some(preprocessor) => preprocessor.units_spelling(db, from, name, reach),
        None => units_of(db, from.language(db)),
    }
}

/// Those of the outline and the bodies of `unit` in which `name` may occur, in order.
pub(crate) fn owners_spelling(db: &dyn Db, unit: Unit, name: Name) -> Vec<Item> {
    let may_spell =
        |owner| preprocessor_of(db, unit).is_none_or(|it| it.may_spell(db, owner, name));
    let top = outline(db, unit);
    if !may_spell(top) {
        return Vec::new();
    }
    let bodies = hir(db, top).bodies().iter().filter(|it| may_spell(it.item));
    [top].into_iter().chain(bodies.flat_map(|it| owners_in(db, it.item)).copied()).collect()
}

/// A declaration in a file that units may read. Units share most such declarations, but each unit in which
/// one means something else has a *twin* of it.
#[derive(Clone, Copy)]
pub(super) struct Written {
    symbol: SymbolId,
    span: Span,
    pub(super) file: Unit,
}

impl Written {
    /// `None` for a local, and in a language that includes no files.
    pub(super) fn of(db: &dyn Db, symbol: SymbolId) -> Option<Self> {
        preprocessor_of(db, symbol.item()?.unit(db))?;
        let span = Site::from(symbol).span(db)?;
        Some(Self { symbol, span, file: unit_of(db, span.file())? })
    }

    /// What it declares in `unit`, the first time that it is read there.
    pub(super) fn twin_in(self, db: &dyn Db, unit: Unit) -> Option<SymbolId> {
        let (twin, scope) = (self.any_twin_in(db, unit)?, UnitScope::of(db, unit));
        let firsts = scope.firsts_of_outlines(scope.first_declaration(twin));
        let mut all = firsts.flat_map(|it| joined_declarations(db, it)).chain([twin]);
        all.find(|&it| {
            !scope.is_mere_mention(it) && (it == twin || Site::from(it).span(db) == Some(self.span))
        })
    }

    fn any_twin_in(self, db: &dyn Db, unit: Unit) -> Option<SymbolId> {
        let (own, preprocessor) = (self.symbol.home(db).unit(db), preprocessor_of(db, unit)?);
        let is_read = || {
            unit.file(db) == self.span.file()
                || preprocessor.inclusions(db, unit).iter().any(|it| it.file == self.file)
        };
        if own == unit || fragments_in(db, unit).contains(&own) {
            return Some(self.symbol);
        } else if !is_read() {
            return None;
        }
        let key = (self.span, self.symbol.kind(db), self.symbol.name(db));
        let has_macros = key.1.category() == Category::Macro && unit.file(db) != self.span.file();
        let of_macros = has_macros.then(|| file_fragment(db, self.file));
        let outlines = preprocessor
            .fragments_with(db, unit, self.file)
            .into_iter()
            .chain(of_macros)
            .chain([unit]);
        let mut twins = outlines.filter_map(|it| declared_at(db, it).get(&key).copied());
        twins.find(|&it| !UnitScope::of(db, unit).is_mere_mention(it))
    }
}

unit_query! {
    fn declared_at(db: &dyn Db, unit: Unit) -> FxHashMap<(Span, SymbolKind, Name), SymbolId> {
        let top = outline(db, unit);
        let symbols = hir(db, top).decls().map(|(id, _)| hir(db, top).symbol(top, id));
        symbols
            .filter(|&it| !is_mere_mention(db, it))
            .filter_map(|it| Some(((Site::from(it).span(db)?, it.kind(db), it.name(db)), it)))
            .collect()
    }
}
