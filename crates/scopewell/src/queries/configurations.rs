//! What follows from a build's compiling one file in several ways. Each way is a unit of its own, and
//! the file's handle stands for the first.

use scopewell_frontend::{
    hir::{
        HirId, Local, Site, SymbolId, Unit, hir, own_unit, preprocessor_of, preprocessor_of_source,
        source_map, unit_of, units_of,
    },
    syntax::TextSize,
};

use super::{LanguageKey, inclusion::home_unit};
use crate::database::Db;

/// One unit for each way in which the file of `unit` is compiled.
pub(crate) fn configurations(db: &dyn Db, unit: Unit) -> Vec<Unit> {
    match preprocessor_of_source(db, unit) {
        Some(preprocessor) => preprocessor.configurations(db, own_unit(db, unit)),
        None => vec![unit],
    }
}

/// The units of a language that are analysed by themselves, in all their configurations.
pub(super) fn all_units<'db>(db: &'db dyn Db, key: LanguageKey<'db>) -> impl Iterator<Item = Unit> {
    let units = units_of(db, key.language(db)).into_iter();
    units.filter(|&it| home_unit(db, it) == it).flat_map(|it| configurations(db, it))
}

/// What the declaration of the `local` declares in each configuration of its unit, if that has several.
pub(super) fn local_twins(db: &dyn Db, local: SymbolId) -> Vec<SymbolId> {
    let own = local.home(db).unit(db);
    let units = configurations(db, own);
    if units.len() == 1 {
        return Vec::new();
    }
    let twin_in = |unit| {
        let (preprocessor, span) = (preprocessor_of(db, unit)?, Site::from(local).span(db)?);
        let (file, start) = (unit_of(db, span.file())?, span.text_range().start());
        // A parameter lies within its body's syntax, and may belong to the outline.
        let outward = |at| std::iter::successors(Some(at), |it: &Local<TextSize>| it.in_home(db));
        let places = preprocessor.places(db, unit, file, start).into_iter().flat_map(outward);
        let mut declared = places.filter_map(|Local { owner, id }| {
            let HirId::Decl(id) = source_map(db, owner).name_at(id)? else { return None };
            Some(hir(db, owner).symbol(owner, id))
        });
        declared.find(|&it| it.name(db) == local.name(db) && Site::from(it).span(db) == Some(span))
    };
    units.into_iter().filter_map(|it| if it == own { Some(local) } else { twin_in(it) }).collect()
}
