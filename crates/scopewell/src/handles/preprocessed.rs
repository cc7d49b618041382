//! What files have in a language with includes and macros.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{HirId, Label, Origin, Preprocessor, Site, own_unit, preprocessor_of_source},
    syntax::{TextRange, TextSize},
};

use crate::{
    File, Location, Node, Symbol, Use,
    database::Db,
    distinct::distinct,
    queries::{configurations::configurations, inclusion::units_with},
};

/// A file that is read as a part of another's unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inclusion<'db> {
    /// The file. If it is none of the project's, it was read from the disk.
    pub file: File<'db>,
    /// Whether it belongs to the system or to a library, and not to the user.
    pub is_system: bool,
}

impl<'db> File<'db> {
    /// The files that are compiled with this one as a part. The first answers questions about it.
    ///
    /// That is just the file itself, unless others include it.
    pub fn units(self) -> Vec<Self> {
        let units = units_with(self.db, &self.id).iter().map(|&it| own_unit(self.db, it));
        distinct(units.map(|id| Self { id, ..self }))
    }

    /// Whether its language has a preprocessor, so that it may include files or be included.
    pub fn is_preprocessed(self) -> bool {
        self.preprocessor().is_some()
    }

    /// The other files that this one reads when it is compiled, directly or not, each once.
    pub fn inclusions(self) -> Vec<Inclusion<'db>> {
        let Some(preprocessor) = self.preprocessor() else { return Vec::new() };
        let (units, mut seen) = (configurations(self.db, self.id), FxHashSet::default());
        units
            .iter()
            .flat_map(|&unit| preprocessor.inclusions(self.db, unit))
            .filter(|it| units.len() == 1 || seen.insert(it.file))
            .map(|it| Inclusion { file: Self { id: it.file, ..self }, is_system: it.is_system })
            .collect()
    }

    /// The text after preprocessing, if its language has a preprocessor.
    pub fn expanded(self) -> Option<String> {
        Some(self.preprocessor()?.expanded(self.db, self.id))
    }

    /// Why the text at `offset` is not analysed, if a preprocessor leaves it out: the condition that
    /// skips it, or the macro that discards it.
    pub fn omission_at(self, offset: usize) -> Option<Label<Location<'db>>> {
        let (db, unit, offset) = (self.db, self.unit_at(offset), TextSize::try_from(offset).ok()?);
        let label = self.preprocessor()?.omission(db, unit, self.id, offset)?;
        Some(Label::new(Location::of_span(db, self.id, label.at), label.message))
    }

    /// The branches of conditionals that a preprocessor skips in every unit, in order.
    pub fn skipped(self) -> Vec<Location<'db>> {
        let Some(preprocessor) = self.preprocessor() else { return Vec::new() };
        let units = preprocessor.units_covering(self.db, self.id).into_iter();
        let ranges = units
            .map(|it| preprocessor.skipped(self.db, it, self.id))
            .reduce(overlaps)
            .unwrap_or_default();
        ranges.into_iter().filter_map(|it| self.location(it.into())).collect()
    }

    pub(crate) fn preprocessor(self) -> Option<&'db dyn Preprocessor> {
        preprocessor_of_source(self.db, self.id)
    }
}

impl<'db> Use<'db> {
    /// Where its characters are. That is its [`location`](Self::location), unless it comes from a
    /// macro's definition. A name that a macro pastes together has no such place.
    pub fn spelling(self) -> Option<Location<'db>> {
        spelling(self.db, self.site())
    }
}

impl<'db> Node<'db> {
    /// Where the characters of a name or a literal are, as for [`Use::spelling`].
    pub fn spelling(self) -> Option<Location<'db>> {
        spelling(self.db, Site::new(self.id.owner, HirId::Node(self.id.id)))
    }
}

impl<'db> Symbol<'db> {
    /// Where the characters of its name are, as for [`Use::spelling`].
    pub fn spelling(self) -> Option<Location<'db>> {
        spelling(self.db, self.id.into())
    }

    /// Whether its name is spelled in text of its unit that a preprocessor leaves out.
    pub fn may_be_used_unseen(self) -> bool {
        let (db, unit) = (self.db, self.file());
        unit.preprocessor().is_some_and(|it| it.may_use_unseen(db, unit.id, self.id.name(db)))
    }
}

fn spelling(db: &dyn Db, site: Site) -> Option<Location<'_>> {
    let Origin { spelling, .. } = site.origin(db)?;
    Some(Location::of_span(db, site.owner(db).unit(db), spelling?))
}

/// What lies in one of `some` ranges and in one of the `others`.
fn overlaps(some: Vec<TextRange>, others: Vec<TextRange>) -> Vec<TextRange> {
    let common = some.iter().flat_map(|&one| others.iter().filter_map(move |it| it.intersect(one)));
    common.filter(|it| !it.is_empty()).collect()
}
