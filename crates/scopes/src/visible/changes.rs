//! What comes into view and what goes out of it between two places.

use rustc_hash::FxHashSet;
use scopewell_hir::{Category, Name, Place, SymbolId, preprocessor_of};

use crate::{
    Db, Scope,
    lookup::{Resolver, Stop},
};

/// The symbols that are visible in `from` and not in `to`, and those that are in `to` and not in
/// `from`. It looks up only the names of the scopes that differ.
pub fn visibility_changes(db: &dyn Db, from: Scope, to: Scope) -> [Vec<SymbolId>; 2] {
    let [before, after] = [from, to].map(|scope| Resolver::at(db, scope));
    let mut left: Vec<_> = before.outward(from.place).collect();
    let mut entered: Vec<_> = after.outward(to.place).collect();
    let (mut names, mut common) = (macros_changed(db, from, to), Vec::new());
    while let Some((&old, &new)) = left.last().zip(entered.last())
        && old.scope.block() == new.scope.block()
    {
        names.extend(declared_between(&before, old, new));
        common.extend(left.pop());
        entered.pop();
    }
    // What the scopes around both places show may depend on the scopes that a lookup leaves first.
    let has_detours = |stops: &[Stop<'_>]| stops.iter().any(|it| it.tree.has_detours());
    if !(left.is_empty() && entered.is_empty())
        && [&common, &left, &entered].iter().any(|it| has_detours(it))
    {
        left.append(&mut common);
    }
    names.extend(left.into_iter().flat_map(|stop| before.names_at(stop, from.place)));
    names.extend(entered.into_iter().flat_map(|stop| after.names_at(stop, to.place)));
    let (mut seen, mut gone, mut come) = (FxHashSet::default(), Vec::new(), Vec::new());
    for name in names.into_iter().filter(|&name| seen.insert(name)) {
        let (old, new) = (before.visible_as(name, from.place), after.visible_as(name, to.place));
        gone.extend(old.iter().filter(|it| !new.contains(it)));
        come.extend(new.iter().filter(|it| !old.contains(it)));
    }
    [gone, come]
}

fn macros_changed(db: &dyn Db, from: Scope, to: Scope) -> Vec<Name> {
    let unit = from.unit(db);
    match (preprocessor_of(db, unit), from.era, to.era) {
        (Some(preprocessor), Some(a), Some(b)) if a != b => {
            preprocessor.macros_changed(db, unit, a.min(b), a.max(b))
        }
        _ => Vec::new(),
    }
}

/// The names that become visible between two points of one block, in the order they do.
fn declared_between<'db>(resolver: &Resolver<'db>, one: Stop<'db>, other: Stop<'db>) -> Vec<Name> {
    let (a, b) = (one.scope.point(), other.scope.point());
    if a == b {
        return Vec::new();
    }
    let rebindings = one.tree.exceptions.iter().flat_map(|it| &it.rebindings);
    let rebindings = rebindings.flat_map(|(key, all)| all.iter().map(move |it| (key, it)));
    let own = one
        .tree
        .entries
        .iter()
        .chain(rebindings)
        .filter(|((block, ..), _)| *block == one.scope.place.block);
    let shared = resolver.included_at(one).into_iter().flat_map(|it| &it.entries);
    let shared = shared.filter_map(|(&(name, _), entry)| {
        Some((one.tree.included_entry(resolver.db, entry)?.visible_from, name))
    });
    let all = own.map(|(&(_, name, _), entry)| (entry.visible_from, name)).chain(shared);
    let declared = one.tree.rows[one.scope.place.block]
        .symbols
        .iter()
        .filter(|_| one.tree.exceptions.is_some());
    let overloads =
        declared.filter_map(|&it| Some((one.tree.usable_from(it)?, it.name(resolver.db))));
    let mut names: Vec<_> =
        all.chain(overloads).filter(|&(from, _)| (from <= a) != (from <= b)).collect();
    names.sort_unstable();
    names.into_iter().map(|(_, name)| name).collect()
}

impl<'db> Resolver<'db> {
    fn names_at(&self, stop: Stop<'db>, from: Place) -> impl Iterator<Item = Name> {
        self.declared_at(stop, from).map(|symbol| symbol.name(self.db))
    }

    fn visible_as(&self, name: Name, from: Place) -> Vec<SymbolId> {
        let (mut meanings, mut seen) = (self.meanings(name, from), FxHashSet::default());
        // No scope lists the macros that no file defines.
        let is_predefined = |it: SymbolId| {
            it.kind(self.db).category() == Category::Macro
                && it.home(self.db).unit(self.db).external(self.db).is_some()
        };
        meanings.retain(|&it| seen.insert(it) && !is_predefined(it) && self.is_visible(it, from));
        meanings
    }
}
