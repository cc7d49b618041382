//! The symbols that a name could mean after a dot.

use rustc_hash::FxHashSet;
use scopewell_hir::{Item, Lookup, Modifiers, SymbolId};

use crate::{
    Db, NameRef, first_declaration,
    lookup::{Resolver, ignore},
    modules,
    tree::scope_tree,
};

/// The members of `container` for the code in `from`: its own, and then those that it inherits and
/// does not hide.
pub fn visible_members(db: &dyn Db, container: SymbolId, from: Item) -> Vec<SymbolId> {
    visible_members_named(db, container, from, &|_| true)
}

/// Those of the [`visible_members`] whose names are `wanted`. No other name is looked up.
pub fn visible_members_named(
    db: &dyn Db,
    container: SymbolId,
    from: Item,
    wanted: &dyn Fn(&str) -> bool,
) -> Vec<SymbolId> {
    let resolver = Resolver::new(db, from);
    let container = resolver.target_of(container).unwrap_or(container);
    let Some(own) = resolver.members_of(container) else { return Vec::new() };
    let inherited = resolver.reachable(own).into_iter().map(|(_, members)| members);
    let all =
        [own].into_iter().chain(inherited).flat_map(|members| resolver.held_by(members, wanted));
    let is_found = |&symbol: &SymbolId| {
        resolver.rules.lexical_lookups().chain([Lookup::Member]).any(|lookup| {
            let name = NameRef { name: symbol.name(db), lookup };
            resolver.resolve_member(container, name, &mut ignore).candidates().contains(&symbol)
        })
    };
    let mut seen = FxHashSet::default();
    let is_allowed = |&it: &SymbolId| {
        !resolver.rules.decides_access()
            || it.home(db).unit(db) == from.unit(db)
            || !scope_tree(db, it.home(db)).modifiers_of(it).contains(Modifiers::PRIVATE)
    };
    let found = all.filter(|&it| seen.insert(it)).filter(is_found).filter(is_allowed);
    let mut found: Vec<_> = found.map(|it| resolver.through_import(it)).collect();
    let is_free = |name: &str| wanted(name) && !found.iter().any(|it| it.name(db).as_str() == name);
    found.extend(modules::all_inside(db, container, from.unit(db), &is_free));
    found
}

/// Whether edges lead from the scope of `heir` to `ancestor`, in one step or several.
pub fn inherits_from(db: &dyn Db, heir: SymbolId, ancestor: SymbolId) -> bool {
    let resolver = Resolver::new(db, heir.home(db));
    let own = resolver.members_of(heir);
    own.is_some_and(|it| resolver.reachable(it).iter().any(|&(other, _)| other == ancestor))
}

/// Whether some edge from the scope of `heir`, or from one that it inherits from, leads to what is not known.
pub fn has_unknown_base(db: &dyn Db, heir: SymbolId) -> bool {
    let resolver = Resolver::new(db, heir.home(db));
    let Some(own) = resolver.members_of(heir) else { return false };
    let inherited = resolver.reachable(own).into_iter().map(|(_, members)| members);
    [own].into_iter().chain(inherited).any(|it| resolver.has_unknown_edge(it))
}

/// What the scope of `heir` inherits from, directly or not, but for its own other declarations.
pub fn bases_of(db: &dyn Db, heir: SymbolId) -> Vec<SymbolId> {
    let resolver = Resolver::new(db, heir.home(db));
    let all = resolver.members_of(heir).map_or(Vec::new(), |it| resolver.reachable(it));
    let is_other = |&it: &SymbolId| first_declaration(db, it) != first_declaration(db, heir);
    all.into_iter().map(|(it, _)| it).filter(is_other).collect()
}
