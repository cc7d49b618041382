//! Every macro that a unit ever defines, and when each is in force.

use std::{ops::Index, sync::Arc};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Era, Name, Unit};

use super::{Features, definition::Macro, features::Operator};
use crate::dialect::Dialect;

/// How many times a macro has been defined or undefined so far.
pub(crate) type Version = Era;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DefinitionId(u32);

impl DefinitionId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub(crate) content: Arc<Macro>,
    pub(crate) home: Home,
}

/// Where a definition is written. That decides which symbol it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    /// In no file: the compiler or an option gives it.
    Nowhere,
    /// In the unit's own file, after so many of its name that are obeyed.
    Own(u32),
    /// In this included file, after so many of its name, whether those are obeyed or not.
    Included(Unit, u32),
}

type Change = (Version, Option<DefinitionId>);

/// Nearly every name is defined once, and a unit has thousands, so that case takes little room.
#[derive(Debug, PartialEq, Eq)]
enum History {
    Single([Change; 1]),
    #[allow(clippy::box_collection, reason = "it keeps the table's entries small")]
    Several(Box<Vec<Change>>),
}

impl History {
    fn changes(&self) -> &[Change] {
        match self {
            Self::Single(only) => only,
            Self::Several(all) => all,
        }
    }

    fn push(&mut self, change: Change) {
        match self {
            Self::Single([first]) => *self = Self::Several(Box::new(vec![*first, change])),
            Self::Several(all) => all.push(change),
        }
    }

    /// The change that is in force at `version`.
    fn at(&self, version: Version) -> Option<Change> {
        let changes = self.changes();
        changes[..changes.partition_point(|&(from, _)| from <= version)].last().copied()
    }
}

/// It holds no positions, so it compares equal after any edit that leaves the macros alone.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Macros {
    definitions: Vec<Definition>,
    histories: FxHashMap<Name, History>,
    latest: Version,
    features: Arc<Features>,
    dialect: Dialect,
}

impl Macros {
    pub(super) fn new(features: Arc<Features>, dialect: Dialect) -> Self {
        Self { features, dialect, ..Self::default() }
    }

    /// Makes room for about so many definitions.
    pub(super) fn reserve(&mut self, definitions: usize) {
        self.definitions.reserve(definitions + definitions / 2);
        self.histories.reserve(definitions);
    }

    /// What `__has_feature` or one of its like gives.
    pub(super) fn test(&self, operator: Operator, operand: &str) -> i64 {
        self.features.answer(operator, operand, self.dialect)
    }

    pub(super) fn latest(&self) -> Version {
        self.latest
    }

    pub(crate) fn find(
        &self,
        name: Name,
        version: impl FnOnce() -> Version,
    ) -> Option<DefinitionId> {
        self.histories.get(&name)?.at(version())?.1
    }

    /// What `name` is defined as at `version`, and since when. It is undefined from the start.
    pub(crate) fn state(&self, name: Name, version: impl FnOnce() -> Version) -> Change {
        self.histories.get(&name).and_then(|it| it.at(version())).unwrap_or_default()
    }

    /// Every definition that `name` ever has.
    pub(crate) fn definitions_of(&self, name: Name) -> impl Iterator<Item = &Definition> {
        let changes = self.histories.get(&name).into_iter().flat_map(History::changes);
        changes.filter_map(|&(_, id)| Some(&self[id?]))
    }

    /// Just enough of them for the same answers about each name at each version of `asked`, whose
    /// versions rise for each name. With them comes the id here of each definition there.
    pub(super) fn excerpt(
        &self,
        asked: impl Iterator<Item = (Name, Version)>,
    ) -> (Self, Vec<DefinitionId>) {
        let (mut excerpt, mut originals) =
            (Self::new(Arc::clone(&self.features), self.dialect), Vec::new());
        for (name, version) in asked {
            let Some((since, id)) = self.histories.get(&name).and_then(|it| it.at(version)) else {
                continue;
            };
            let copy = id.map(|_| DefinitionId(originals.len() as u32));
            excerpt.note(name, (since, copy));
            excerpt.definitions.extend(id.map(|it| self[it].clone()));
            originals.extend(id);
        }
        (excerpt, originals)
    }

    /// The last definition of `name` up to `version`, and the first after it.
    pub(crate) fn definitions_around(
        &self,
        name: Name,
        version: Version,
    ) -> (Option<DefinitionId>, Option<DefinitionId>) {
        let changes = self.histories.get(&name).map_or(&[][..], History::changes);
        let (past, coming) = changes.split_at(changes.partition_point(|it| it.0 <= version));
        (past.iter().rev().find_map(|it| it.1), coming.iter().find_map(|it| it.1))
    }

    /// The names that are defined or undefined after `earlier` and up to `later`, in that order.
    pub(crate) fn changed_between(&self, earlier: Version, later: Version) -> Vec<Name> {
        let mut changed = Vec::new();
        for (&name, history) in &self.histories {
            let versions = history.changes().iter().map(|it| it.0);
            changed.extend(versions.filter(|&it| earlier < it && it <= later).map(|it| (it, name)));
        }
        changed.sort_unstable();
        changed.into_iter().map(|(_, name)| name).collect()
    }

    pub(super) fn current(&self, name: Name) -> Option<DefinitionId> {
        self.histories.get(&name)?.changes().last()?.1
    }

    /// Whether the compiler or an option defines it.
    pub(crate) fn is_predefined(&self, name: Name) -> bool {
        self.definitions_of(name).any(|it| it.home == Home::Nowhere)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (DefinitionId, &Definition)> {
        (0..).map(DefinitionId).zip(&self.definitions)
    }

    pub(super) fn define(&mut self, content: Arc<Macro>, home: Home) {
        let (name, id) = (content.name, DefinitionId(self.definitions.len() as u32));
        self.definitions.push(Definition { content, home });
        self.set(name, Some(id));
    }

    pub(super) fn set(&mut self, name: Name, definition: Option<DefinitionId>) {
        self.latest.0 += 1;
        self.note(name, (self.latest, definition));
    }

    fn note(&mut self, name: Name, change: Change) {
        self.histories
            .entry(name)
            .and_modify(|it| it.push(change))
            .or_insert(History::Single([change]));
    }
}

impl Index<DefinitionId> for Macros {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        &self.definitions[id.index()]
    }
}
