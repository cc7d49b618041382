//! The part of a lookup that follows imports and inheritance.

mod inheritable;
mod order;
mod targets;

use std::iter::successors;

use rustc_hash::{FxBuildHasher, FxHashSet};
use scopewell_hir::{
    Category, Edge, EdgeKind, EdgeTarget, Local, Modifiers, Name, Place, SymbolId, Unit, hir,
};
use smallvec::{SmallVec, smallvec};

pub(crate) use self::targets::resolve_target;
pub(super) use self::{
    inheritable::Filters,
    targets::{Pending, targets},
};
use super::{Reached, Resolver, Stop};
use crate::{
    Namespace, Resolution, Scope,
    rules::{Side, Tie},
    tree::{Entry, scope_tree},
};

/// What the edges of one rank have led to.
#[derive(Default)]
struct Gathered {
    symbols: SmallVec<[SymbolId; 4]>,
    via: Option<EdgeKind>,
    is_unknown: bool,
    is_preferred: bool,
}

/// The targets that edges of one rank have led to. There are seldom more than a few.
#[derive(Default)]
struct Visited {
    few: SmallVec<[(SymbolId, EdgeKind); 8]>,
    more: FxHashSet<(SymbolId, EdgeKind)>,
}

impl Visited {
    fn insert(&mut self, target: (SymbolId, EdgeKind)) -> bool {
        let (is_new, has_room) =
            (!self.few.contains(&target), self.few.len() < self.few.inline_size());
        self.few.extend((is_new && has_room).then_some(target));
        is_new && (has_room || self.more.insert(target))
    }

    fn clear(&mut self) {
        self.few.clear();
        self.more.clear();
    }
}

impl<'db> Resolver<'db> {
    /// What the edges from a scope lead to. The first rank that has the name hides all later ones,
    /// unless the name is one that overloads and the rank's edges let that go on.
    pub(super) fn follow_edges(
        &self,
        stop: Stop<'db>,
        (name, namespace): (Name, Namespace),
        side: Side,
    ) -> Reached {
        let ruled = stop.tree.rows[stop.scope.place.block]
            .edges_for(name)
            .map(|it| (it, self.rules.for_edge(it.kind)));
        let mut edges: SmallVec<[_; 8]> =
            ruled.filter(|(_, rule)| rule.lets_through(namespace) && rule.serves(side)).collect();
        edges.sort_by_key(|(_, rule)| rule.rank);
        let (mut gathered, mut visited) = (Gathered::default(), Visited::default());
        for same_rank in edges.chunk_by_mut(|a, b| a.1.rank == b.1.rank) {
            visited.clear();
            let tie = same_rank.iter().map(|(_, rule)| rule.tie).find(|&it| it != Tie::Ambiguous);
            if tie == Some(Tie::LastWins) {
                same_rank.reverse();
            }
            for (edge, _) in same_rank.iter() {
                self.follow(stop, edge, (name, namespace), &mut visited, &mut gathered);
            }
            if let Some(tie) = tie {
                self.break_tie(tie, stop, (name, namespace), &mut gathered);
            }
            let hides_overloads = || same_rank.iter().any(|(_, rule)| rule.hides_overloads);
            if gathered.symbols.first().is_some_and(|&it| !self.overloads(it) || hides_overloads())
            {
                break;
            }
            // An import of one name settles what it means, even if it leads nowhere.
            if same_rank.iter().any(|(edge, _)| self.is_dangling(stop, edge)) {
                gathered.is_unknown = true;
                break;
            }
        }
        self.conclude(gathered)
    }

    /// The kind of the first edge from a scope that leads to `symbol`.
    pub(crate) fn edge_to(&self, stop: Stop<'db>, symbol: SymbolId) -> Option<EdgeKind> {
        let name = symbol.name(self.db);
        let namespace = self.rules.for_symbol(symbol.kind(self.db)).namespace;
        let leads_there = |edge: &Edge| {
            let mut gathered = Gathered::default();
            self.follow(stop, edge, (name, namespace), &mut Visited::default(), &mut gathered);
            self.rules.for_edge(edge.kind).lets_through(namespace)
                && gathered.symbols.contains(&symbol)
        };
        let edges = stop.tree.rows[stop.scope.place.block].edges_for(name).filter(leads_there);
        edges.map(|edge| edge.kind).min_by_key(|&kind| self.rules.for_edge(kind).rank)
    }

    /// What `name` means as a member: the scope's own, or else one that it inherits. With a `filter`,
    /// only those count that such an edge would let through.
    pub(super) fn member(
        &self,
        members: Stop<'db>,
        name: Name,
        namespace: Namespace,
        filter: Option<EdgeKind>,
    ) -> Reached {
        let reached = match self.member_entry(members, name, namespace) {
            Some(entry) => self.own(members, entry, (name, namespace), Side::Outside),
            None => self.beyond_table(members, (name, namespace), Side::Outside),
        };
        let Some(edge) = filter.filter(|_| reached.resolution.is_hit()) else { return reached };
        let candidates = reached.resolution.candidates().iter().copied();
        let symbols = candidates
            .filter(|&it| self.admits(edge, self.with_modifiers(it), self.unit))
            .collect();
        self.conclude(Gathered { symbols, via: reached.via, ..Gathered::default() })
    }

    /// What `name` means as a member, in all namespaces.
    pub(crate) fn members_named(&self, members: Stop<'db>, name: Name) -> Vec<SymbolId> {
        let all =
            self.rules.namespaces().into_iter().map(|it| self.member(members, name, it, None));
        all.flat_map(|it| it.resolution.candidates().to_vec()).collect()
    }

    fn member_entry(
        &self,
        members: Stop<'db>,
        name: Name,
        namespace: Namespace,
    ) -> Option<&'db Entry> {
        let entry = members.tree.member(members.scope.place.block, name, namespace);
        entry.filter(|it| !self.is_being_followed(it.symbol))
    }

    /// What a scope's own entry stands for. Functions that overload are joined by inherited ones.
    pub(super) fn own(
        &self,
        stop: Stop<'db>,
        entry: &Entry,
        name: (Name, Namespace),
        side: Side,
    ) -> Reached {
        let resolution = stop.tree.resolution(entry, stop.scope.point());
        if !(entry.overloads && stop.tree.rows[stop.scope.place.block].has_edges()) {
            return Reached::directly(resolution);
        }
        let inherited = self.follow_edges_once(stop, name, side).resolution;
        let symbols =
            resolution.candidates().iter().chain(inherited.candidates()).copied().collect();
        self.conclude(Gathered { symbols, ..Gathered::default() })
    }

    fn overloads(&self, symbol: SymbolId) -> bool {
        self.rules.for_symbol(symbol.kind(self.db)).overloads
    }

    fn with_modifiers(&self, symbol: SymbolId) -> (SymbolId, Modifiers) {
        (symbol, scope_tree(self.db, symbol.home(self.db)).modifiers_of(symbol))
    }

    pub(super) fn provided(&self, stop: Stop<'db>, name: Name, namespace: Namespace) -> Resolution {
        match (stop.tree.rows[stop.scope.place.block].provided_owner(), self.rules.provider) {
            (Some(container), Some(provider)) => {
                provider.member(self.db, container, name, namespace, self.unit)
            }
            _ => Resolution::NotFound,
        }
    }

    pub(crate) fn members_of(&self, container: SymbolId) -> Option<Stop<'db>> {
        let owner = container.home(self.db);
        let tree = scope_tree(self.db, owner);
        let block = *tree.members.get(&container.bare())?;
        Some(Stop { scope: Scope::new(owner, Place { block, point: tree.rows[block].end }), tree })
    }

    /// Every scope that some edge from `stop` leads to, directly or by inheritance.
    pub(crate) fn reachable(&self, stop: Stop<'db>) -> Vec<(SymbolId, Stop<'db>)> {
        let (mut found, mut visited, mut pending) = (Vec::new(), FxHashSet::default(), vec![stop]);
        while let Some(from) = pending.pop() {
            let edges = from.tree.rows[from.scope.place.block].edges.iter();
            for target in edges.filter_map(|edge| self.targets(from, edge)).flatten() {
                if let Some(members) = self.members_of(target).filter(|_| visited.insert(target)) {
                    found.push((target, members));
                    pending.push(members);
                }
            }
        }
        found
    }

    pub(crate) fn has_unknown_edge(&self, from: Stop<'db>) -> bool {
        from.tree.rows[from.scope.place.block]
            .edges
            .iter()
            .any(|it| self.targets(from, it).is_none())
    }

    /// Searches the edge's targets, and where one does not hide the name, whatever it inherits from.
    /// A member that may not pass still hides those above it.
    fn follow(
        &self,
        from: Stop<'db>,
        edge: &Edge,
        (name, namespace): (Name, Namespace),
        visited: &mut Visited,
        gathered: &mut Gathered,
    ) {
        let into = from.scope.owner.unit(self.db);
        let mut pending: SmallVec<[_; 4]> = smallvec![(from, *edge)];
        while let Some((heir, step)) = pending.pop() {
            let Some(targets) = self.targets(heir, &step) else {
                gathered.is_unknown = true;
                continue;
            };
            let unseen = targets.into_iter().filter(|&target| visited.insert((target, edge.kind)));
            for members in unseen.filter_map(|target| self.members_of(target)) {
                let (found, is_unknown) = self.own_members(members, name, namespace);
                gathered.is_unknown |= is_unknown;
                let is_open = found.first().is_none_or(|&(it, _)| self.overloads(it));
                if is_open && self.rules.for_edge(edge.kind).passes_inherited {
                    let inherited = members.tree.rows[members.scope.place.block].edges_for(name);
                    let passed_on = inherited.filter(|it| self.passes_on(it, namespace));
                    pending.extend(passed_on.map(|it| (members, it)));
                }
                let heir = heir.scope.owner.unit(self.db);
                let passes = |&member: &(SymbolId, Modifiers)| {
                    self.admits(edge.kind, member, into)
                        && self.admits(step.kind, member, heir)
                        && !self.is_private_to_other(member.1, members.scope, from.scope)
                };
                for (symbol, _) in found.into_iter().filter(passes) {
                    gathered.via.get_or_insert(edge.kind);
                    gathered.symbols.push(symbol);
                }
            }
        }
    }

    /// Whether the names that `edge` brings into a scope are members of that.
    fn passes_on(&self, edge: &Edge, namespace: Namespace) -> bool {
        let rule = self.rules.for_edge(edge.kind);
        rule.lets_through(namespace) && rule.serves(Side::Outside)
    }

    /// Whether a symbol with these `modifiers` in the scope `home` is out of bounds for the code in `from`.
    pub(crate) fn is_private_to_other(
        &self,
        modifiers: Modifiers,
        home: Scope,
        from: Scope,
    ) -> bool {
        let mut around = successors(Some(from), |it| it.parent(self.db));
        self.rules.decides_access()
            && modifiers.contains(Modifiers::PRIVATE)
            && !around.any(|it| it.block() == home.block())
    }

    /// The symbols of that name that a scope itself holds, and whether it may hold unknown ones.
    fn own_members(
        &self,
        members: Stop<'db>,
        name: Name,
        namespace: Namespace,
    ) -> (SmallVec<[(SymbolId, Modifiers); 4]>, bool) {
        let block = members.scope.place.block;
        if let Some(entry) = self.member_entry(members, name, namespace) {
            return (members.tree.overload_set(entry).collect(), false);
        }
        let provided = self.provided(members, name, namespace);
        let is_unknown =
            provided == Resolution::Unknown || members.tree.skipped_names.contains(&(block, name));
        (provided.candidates().iter().map(|&it| self.with_modifiers(it)).collect(), is_unknown)
    }

    fn admits(
        &self,
        edge: EdgeKind,
        (member, modifiers): (SymbolId, Modifiers),
        into: Unit,
    ) -> bool {
        self.rules
            .provider
            .is_none_or(|provider| provider.admits(self.db, edge, member, modifiers, into))
    }

    /// Whether `edge` lets through one name, which its target has in no namespace.
    fn is_dangling(&self, from: Stop<'db>, edge: &Edge) -> bool {
        let Some(name) = edge.only else { return false };
        let targets = self.targets(from, edge).unwrap_or_default();
        let mut scopes = targets.into_iter().filter_map(|target| self.members_of(target));
        let rule = self.rules.for_edge(edge.kind);
        let mut namespaces = self.rules.namespaces();
        namespaces.retain(|&it| rule.lets_through(it));
        !scopes.any(|members| {
            namespaces
                .iter()
                .any(|&it| self.member(members, name, it, Some(edge.kind)).resolution.is_hit())
        })
    }

    fn targets(&self, from: Stop<'db>, edge: &Edge) -> targets::Targets {
        let owner = from.scope.owner;
        match edge.target {
            EdgeTarget::Member(id) if owner != self.layers[0].owner => {
                Some(smallvec![self.db.member_edge_target(Local { owner, id })?])
            }
            EdgeTarget::Declared(id) => Some(smallvec![hir(self.db, owner).symbol(owner, id)]),
            id => {
                let mut all = targets(self.db, Local { owner, id }, self.pending)?;
                for target in &mut all {
                    // What a variable holds, or a function gives, is not known.
                    let has_members = |it: &SymbolId| {
                        !self.rules.decides_access()
                            || self.members_of(*it).is_some()
                            || it.kind(self.db).category() == Category::Type
                    };
                    *target = self.target_of(*target).filter(has_members)?;
                }
                Some(all)
            }
        }
    }

    fn conclude(&self, gathered: Gathered) -> Reached {
        let Gathered { mut symbols, via, is_unknown, is_preferred } = gathered;
        if symbols.len() > 1 {
            let mut seen = FxHashSet::with_capacity_and_hasher(symbols.len(), FxBuildHasher);
            // An alias of what is not known may well stand for one of the others.
            let first = symbols[0];
            symbols.retain(|symbol| self.target_of(*symbol).is_some_and(|it| seen.insert(it)));
            symbols.extend(symbols.is_empty().then_some(first));
        }
        let resolution = match symbols[..] {
            [] if is_unknown => Resolution::Unknown,
            [] => Resolution::NotFound,
            [only] => Resolution::Found(only),
            [first, ..] if self.overloads(first) => Resolution::Overloaded(symbols[..].into()),
            _ => Resolution::Ambiguous(symbols[..].into()),
        };
        Reached { resolution, via, is_preferred }
    }
}
