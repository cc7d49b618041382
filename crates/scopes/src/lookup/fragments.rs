//! The part of a lookup that crosses between a unit and its fragments.

use scopewell_hir::{Hir, Item, Name, Place, Unit, is_fragment};

use super::{Layer, Resolver, Stop};
use crate::{
    Db, Included, Namespace, Resolution, Scope, UnitScope,
    included::included_in,
    tree::{Entry, ScopeTree, scope_tree},
};

/// What the outermost scope has besides the declarations of the outline that a lookup starts in.
#[derive(Clone, Copy)]
pub(super) enum Beyond<'db> {
    Nothing,
    /// The outline is a unit's, and these are its fragments.
    Fragments(&'db Included),
    /// The outline is that of a fragment, which knows only the names that it spells. That serves for its
    /// own uses, whichever unit has it.
    Earlier,
    /// The outline is that of a fragment, and stands in this unit.
    Host(Unit, Option<&'db Included>),
}

impl<'db> Beyond<'db> {
    pub(super) fn of(db: &'db dyn Db, unit: Unit, layers: &[Layer<'db>]) -> Self {
        if layers.last().is_some_and(|it| !it.tree.fragments.is_empty()) {
            included_in(db, unit).map_or(Self::Nothing, Self::Fragments)
        } else if is_fragment(db, unit) {
            Self::Earlier
        } else {
            Self::Nothing
        }
    }
}

impl<'db> Resolver<'db> {
    /// In a fragment, it sees all that comes before that in `host`.
    pub(crate) fn seen_from(self, host: Option<Unit>) -> Self {
        match (self.beyond, host) {
            (Beyond::Earlier, Some(unit)) => {
                Self { beyond: Beyond::Host(unit, included_in(self.db, unit)), unit, ..self }
            }
            _ => self,
        }
    }

    #[inline]
    pub(super) fn stop(&self, owner: Item, tree: &'db ScopeTree, place: Place) -> Stop<'db> {
        let scope = Scope::new(owner, place).in_era(self.era);
        let Beyond::Host(host, _) = self.beyond else { return Stop { scope, tree } };
        let scope = scope.seen_from(self.db, host);
        Stop {
            scope,
            tree: if scope.owner == owner { tree } else { scope_tree(self.db, scope.owner) },
        }
    }

    pub(crate) fn is_outermost(&self, stop: Stop<'db>) -> bool {
        stop.scope.place.block == Hir::OUTERMOST && stop.scope.owner.home(self.db).is_none()
    }

    /// What the fragments declare, if `stop` is the scope that holds that.
    #[inline]
    pub(crate) fn included_at(&self, stop: Stop<'db>) -> Option<&'db Included> {
        match self.beyond {
            Beyond::Fragments(included) | Beyond::Host(_, Some(included))
                if stop.scope.place.block == Hir::OUTERMOST && !stop.tree.fragments.is_empty() =>
            {
                Some(included)
            }
            _ => None,
        }
    }

    /// The earlier of a scope's `own` entry for `name`, and that of its fragments.
    #[inline]
    pub(super) fn first_entry(
        &self,
        stop: Stop<'db>,
        own: Option<Entry>,
        name: Name,
        namespace: Namespace,
    ) -> Option<Entry> {
        let own = own.map(|entry| match self.beyond {
            // A body's entry may be for a symbol of the fragment, which the host has declared before.
            Beyond::Host(unit, _) if stop.scope.owner.home(self.db).is_some() => {
                entry.meaning(UnitScope::of(self.db, unit).first_declaration(entry.symbol))
            }
            _ => entry,
        });
        let shared = self.included_at(stop).and_then(|it| it.entries.get(&(name, namespace)));
        let Some(shared) = shared.and_then(|it| stop.tree.included_entry(self.db, it)) else {
            return own;
        };
        Some(own.filter(|it| it.visible_from < shared.visible_from).unwrap_or(shared))
    }

    /// What `name`, which has no entry at `stop`, means by what other outlines have put there.
    pub(super) fn before_outline(
        &self,
        stop: Stop<'db>,
        name: Name,
        namespace: Namespace,
    ) -> Resolution {
        match (self.beyond, self.rules.provider) {
            (Beyond::Earlier, Some(provider)) if self.is_outermost(stop) => {
                provider.before_fragment(self.db, self.unit, name, namespace)
            }
            _ if self.included_at(stop).is_some_and(|it| it.skipped_names.contains(&name)) => {
                Resolution::Unknown
            }
            _ => Resolution::NotFound,
        }
    }
}
