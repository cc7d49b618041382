//! Which of a few units speak for a file, where the rest of the project is not to be analysed.

use scopewell_frontend::hir::Unit;

use super::inclusion::home_unit;
use crate::File;

impl File<'_> {
    /// The file's own units if it has any, and those of the units of `chosen` that include it. If that
    /// makes none, it is the file's home unit.
    pub(crate) fn units_among(self, chosen: &[Self]) -> Vec<Unit> {
        let (db, Some(preprocessor)) = (self.db, self.preprocessor()) else { return vec![self.id] };
        let others = chosen.iter().filter(|it| **it != self && it.language() == self.language());
        let units = others.filter(|it| it.is_unit());
        let mut readers: Vec<_> =
            units.flat_map(|it| preprocessor.configurations(db, it.id)).collect();
        readers.retain(|&it| preprocessor.inclusions(db, it).iter().any(|it| it.file == self.id));
        let own = match home_unit(db, self.id) {
            home if home == self.id => preprocessor.configurations(db, home),
            home => Vec::from_iter(readers.is_empty().then_some(home)),
        };
        [own, readers].concat()
    }
}
