//! Which macros are in force at a place.

use scopewell_frontend::{
    hir::{Db, Era, Local, MacroState, Name, Unit},
    syntax::TextSize,
};

use super::{expanded::macro_symbol, macros, origins::Placed, unit_outline};
use crate::preprocess::{Spot, scan};

/// It goes by the stream, which tells apart the inclusions of a file that is read several times.
pub(super) fn era_of(db: &dyn Db, unit: Unit, at: Local<TextSize>) -> Option<Era> {
    let own = at.owner.unit(db);
    match (Placed::of(db, at.owner), at.owner.home(db)) {
        (Some(Placed { expansion, stretch, .. }), _) if at.id >= expansion.prefix => {
            let pieces = &expansion.pieces;
            let next = pieces.get(pieces.partition_point(|it| it.range.end() <= at.id));
            let index = stretch.settled_index(next.or(pieces.last())?.at);
            let mut fragments = unit_outline(db, unit).fragments.iter();
            let start =
                if own == unit { 0 } else { fragments.find(|it| it.fragment == own)?.words.start };
            Some(scan(db, unit).stream.version_at(start + index))
        }
        (_, Some(_)) => era_of(db, unit, at.in_home(db)?),
        (_, None) => {
            let index = usize::from(at.id).checked_sub(1)?;
            let name = unit_outline(db, own).directive_names.get(index)?.spot;
            era_at(db, unit, name.file, name.range(db).start())
        }
    }
}

/// In a file that is read several times, this is the era of the first.
pub(super) fn era_at(db: &dyn Db, unit: Unit, file: Unit, offset: TextSize) -> Option<Era> {
    let scan = scan(db, unit);
    let versions = scan.versions.get(&file)?;
    let has_begun = |&(word, _): &(usize, Era)| Spot { file, word }.range(db).end() <= offset;
    let begun = &versions.changes[..versions.changes.partition_point(has_begun)];
    Some(begun.last().map_or(versions.first, |&(_, era)| era))
}

pub(super) fn macro_state(db: &dyn Db, unit: Unit, name: Name, era: Era) -> Option<MacroState> {
    let macros = macros(db, unit);
    let symbol = |id| macro_symbol(db, unit, &macros[id]);
    match (macros.find(name, || era), macros.definitions_around(name, era)) {
        (Some(current), _) => symbol(current).map(MacroState::Defined),
        (None, (Some(earlier), _)) => symbol(earlier).map(MacroState::Undefined),
        (None, (None, later)) => symbol(later?).map(MacroState::DefinedLater),
    }
}
