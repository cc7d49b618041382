//! The part of a lookup that depends on the way by which it has come to a scope.

use scopewell_hir::{Destination, Hir, Name, Place, ScopeKind, SymbolId};
use smallvec::SmallVec;

use super::{Resolver, Stop};
use crate::{Namespace, Outcome, tree::Entry};

/// Where a lookup has started, and where it may still go.
pub(super) struct Way {
    from: Place,
    goal: Goal,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    AnyScope,
    Sent(Destination),
    BuiltIns,
}

impl Way {
    pub(super) fn new(from: Place) -> Self {
        Self { from, goal: Goal::AnyScope }
    }

    #[inline]
    pub(super) fn has_detours(&self, stop: Stop<'_>) -> bool {
        self.goal != Goal::AnyScope || stop.tree.exceptions.is_some()
    }
}

impl<'db> Resolver<'db> {
    /// The entry of a name that counts for a lookup on this `way`, given the scope's `first` one.
    pub(super) fn entry_on(
        &self,
        way: &Way,
        stop: Stop<'db>,
        first: Option<Entry>,
        (name, namespace): (Name, Namespace),
    ) -> Option<Entry> {
        let (first, point) =
            (first.filter(|it| !self.is_being_imported(it.symbol))?, stop.scope.point());
        let all = stop.tree.rebindings((stop.scope.place.block, name, namespace));
        let last = *all.last().unwrap_or(&first);
        if last.visible_from > point && self.is_bound_late(way.from, stop, last.symbol) {
            return Some(last.visible_from(point));
        }
        let visible = &all[..all.partition_point(|it| it.visible_from <= point)];
        // What a nested scope cannot see hides nothing from it.
        let seen = visible.iter().rfind(|it| !self.is_skipped(way.from, stop, it.symbol));
        Some(*seen.or(visible.last()).unwrap_or(&first))
    }

    /// What comes of a scope that the lookup must pass without searching it. `None` has it searched.
    pub(super) fn detour(
        &self,
        way: &mut Way,
        stop: Stop<'db>,
        own: Option<Entry>,
        name: Name,
    ) -> Option<Outcome> {
        let block = stop.scope.place.block;
        let rule = stop.tree.exceptions.as_ref().and_then(|it| it.scope_rules.get(&block));
        let is_off_the_way = match way.goal {
            Goal::AnyScope => false,
            Goal::Sent(Destination::Global) => !self.is_global(stop),
            Goal::Sent(_) => self.is_global(stop),
            Goal::BuiltIns => !(self.is_global(stop) && stop.tree.is_built_in(block)),
        };
        let is_skipped =
            is_off_the_way || rule.is_some_and(|it| self.has_left(way.from, stop, it.skipped_from));
        if rule.is_some_and(|it| it.is_closed) && way.goal == Goal::AnyScope {
            way.goal = Goal::BuiltIns;
        }
        if !is_skipped && let Some(to) = self.sending(stop, name) {
            way.goal = Goal::Sent(to);
            return Some(Outcome::Sent(to));
        }
        match own.map(|it| it.symbol) {
            Some(symbol) if is_skipped || self.is_skipped(way.from, stop, symbol) => {
                Some(Outcome::Skipped(symbol))
            }
            _ => is_skipped.then_some(Outcome::Nothing),
        }
    }

    /// Where a scope sends `name`. The outermost has nowhere to send it.
    pub(crate) fn sending(&self, stop: Stop<'db>, name: Name) -> Option<Destination> {
        stop.tree.sending(stop.scope.place.block, name).filter(|_| !self.is_global(stop))
    }

    /// The program's outermost scope around `from`, and that of the built-ins if they have their own.
    pub(super) fn outermost(&self, from: Place) -> impl Iterator<Item = Stop<'db>> {
        let mut all: SmallVec<[_; 8]> = self.outward(from).collect();
        let first = all.iter().position(|&it| self.is_global(it));
        all.drain(..first.unwrap_or(all.len().saturating_sub(1)));
        all.into_iter()
    }

    /// Whether a scope is the program's outermost, or that of the built-ins.
    fn is_global(&self, stop: Stop<'db>) -> bool {
        let (tree, row) = (stop.tree, &stop.tree.rows[stop.scope.place.block]);
        let is_outermost_but_for_built_ins = || {
            row.opens_at.is_some_and(|it| it.block == Hir::OUTERMOST)
                && (!tree.is_scope(Hir::OUTERMOST) || tree.is_built_in(Hir::OUTERMOST))
                && !(row.has_locals || row.kind == ScopeKind::BLOCK || row.is_function(self.db))
        };
        stop.scope.owner.home(self.db).is_none()
            && (row.opens_at.is_none() || is_outermost_but_for_built_ins())
    }

    pub(crate) fn is_bound_late(&self, from: Place, stop: Stop<'db>, symbol: SymbolId) -> bool {
        stop.tree.exceptional_rule(symbol).is_some_and(|it| it.is_late_bound)
            && self.has_left_function(from, stop)
    }

    pub(crate) fn has_left_function(&self, from: Place, stop: Stop<'db>) -> bool {
        self.left_before(from, stop)
            .any(|it| it.tree.rows[it.scope.place.block].is_function(self.db))
    }

    fn is_skipped(&self, from: Place, stop: Stop<'db>, symbol: SymbolId) -> bool {
        stop.tree
            .exceptional_rule(symbol)
            .is_some_and(|it| self.has_left(from, stop, it.skipped_from))
    }

    fn has_left(&self, from: Place, stop: Stop<'db>, kinds: &[ScopeKind]) -> bool {
        !kinds.is_empty()
            && self
                .left_before(from, stop)
                .any(|it| kinds.contains(&it.tree.rows[it.scope.place.block].kind))
    }

    fn left_before(&self, from: Place, stop: Stop<'db>) -> impl Iterator<Item = Stop<'db>> {
        self.outward(from).take_while(move |it| it.scope.block() != stop.scope.block())
    }
}
