//! Every macro that a unit ever defines, and when each is in force.

use std::{ops::Index, sync::Arc};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Era, Name};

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

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub(crate) content: Arc<Macro>,
    /// How many `#define`s of its name come before it. `None` for one that no file defines.
    pub(crate) rank: Option<u32>,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct History {
    changes: Vec<(Version, Option<DefinitionId>)>,
    written: u32,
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
        let (changes, version) = (&self.histories.get(&name)?.changes, version());
        changes[..changes.partition_point(|&(from, _)| from <= version)].last()?.1
    }

    /// The last definition of `name` up to `version`, and the first after it.
    pub(crate) fn definitions_around(
        &self,
        name: Name,
        version: Version,
    ) -> (Option<DefinitionId>, Option<DefinitionId>) {
        let changes = self.histories.get(&name).map_or(&[][..], |it| &it.changes);
        let (past, coming) = changes.split_at(changes.partition_point(|it| it.0 <= version));
        (past.iter().rev().find_map(|it| it.1), coming.iter().find_map(|it| it.1))
    }

    /// The names that are defined or undefined after `earlier` and up to `later`, in that order.
    pub(crate) fn changed_between(&self, earlier: Version, later: Version) -> Vec<Name> {
        let mut changed = Vec::new();
        for (&name, history) in &self.histories {
            let versions = history.changes.iter().map(|it| it.0);
            changed.extend(versions.filter(|&it| earlier < it && it <= later).map(|it| (it, name)));
        }
        changed.sort_unstable();
        changed.into_iter().map(|(_, name)| name).collect()
    }

    pub(super) fn current(&self, name: Name) -> Option<DefinitionId> {
        self.find(name, || self.latest)
    }

    /// Whether the compiler or an option defines it.
    pub(crate) fn is_predefined(&self, name: Name) -> bool {
        let changes = self.histories.get(&name).into_iter().flat_map(|it| &it.changes);
        changes.filter_map(|&(_, id)| id).any(|id| self[id].rank.is_none())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (DefinitionId, &Definition)> {
        (0..).map(DefinitionId).zip(&self.definitions)
    }

    pub(super) fn define(&mut self, content: Arc<Macro>, is_written: bool) {
        let (name, id) = (content.name, DefinitionId(self.definitions.len() as u32));
        let history = self.histories.entry(name).or_default();
        self.definitions.push(Definition { content, rank: is_written.then_some(history.written) });
        history.written += u32::from(is_written);
        self.set(name, Some(id));
    }

    pub(super) fn set(&mut self, name: Name, definition: Option<DefinitionId>) {
        self.latest.0 += 1;
        self.histories.entry(name).or_default().changes.push((self.latest, definition));
    }
}

impl Index<DefinitionId> for Macros {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        &self.definitions[id.index()]
    }
}
