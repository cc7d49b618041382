//! The one lookup algorithm. Every query that gives a name a meaning runs this.

use std::{iter, ops::ControlFlow};

use scopewell_hir::{Item, Lookup, Name, Place, SymbolId, Use};

use crate::{
    Db, Namespace, Outcome, Reach, Scope, ScopeRules, rules_of,
    scope::anchor,
    tree::{ScopeTree, scope_tree},
};

/// A spelling, and what kind of thing it should name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameRef {
    /// The spelling.
    pub name: Name,
    /// The kind of lookup.
    pub lookup: Lookup,
}

impl From<&Use> for NameRef {
    fn from(name: &Use) -> Self {
        Self { name: name.name, lookup: name.lookup }
    }
}

/// What a name means at some place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Resolution<Symbol = SymbolId> {
    /// It means this symbol.
    Found(Symbol),
    /// That cannot be told, for a reason that is reported at its own place: broken code may declare
    /// the name, or it is a member of something whose type is not known.
    Unknown,
    /// Nothing of that name is visible.
    NotFound,
}

impl<Symbol: Copy> Resolution<Symbol> {
    /// The symbol, if the name means exactly one.
    pub fn symbol(&self) -> Option<Symbol> {
        match *self {
            Self::Found(symbol) => Some(symbol),
            Self::Unknown | Self::NotFound => None,
        }
    }

    /// The same answer, with each symbol converted.
    pub fn map<Other>(&self, convert: impl Fn(Symbol) -> Other) -> Resolution<Other> {
        match *self {
            Self::Found(symbol) => Resolution::Found(convert(symbol)),
            Self::Unknown => Resolution::Unknown,
            Self::NotFound => Resolution::NotFound,
        }
    }
}

/// What `name` means among the members of `container`.
pub fn member_of(db: &dyn Db, container: SymbolId, name: NameRef) -> Resolution {
    Scope::owned_by(db, container).map_or(Resolution::NotFound, |members| {
        Resolver::new(db, members.owner).resolve(name, members.place)
    })
}

/// Looks up names from places in one owner. It fetches the tables around that owner once.
pub(crate) struct Resolver<'db> {
    pub(crate) rules: &'db ScopeRules,
    /// The owner, and then each one around it.
    layers: Vec<Layer<'db>>,
}

struct Layer<'db> {
    owner: Item,
    tree: &'db ScopeTree,
    /// Where the layer before this one stands in it.
    entry: Option<Place>,
}

/// A scope that a lookup passes through.
#[derive(Clone, Copy)]
pub(crate) struct Stop<'db> {
    pub(crate) scope: Scope,
    pub(crate) tree: &'db ScopeTree,
}

impl<'db> Resolver<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let outside =
            |&(owner, _): &(Item, _)| anchor(db, owner).map(|(home, at)| (home, Some(at)));
        let layers = iter::successors(Some((owner, None)), outside).map(|(owner, entry)| Layer {
            owner,
            tree: scope_tree(db, owner),
            entry,
        });
        Self { rules: rules_of(db, owner), layers: layers.collect() }
    }

    pub(crate) fn resolve(&self, name: NameRef, from: Place) -> Resolution {
        self.resolve_recording(name, from, |_, _| ControlFlow::Break(()))
    }

    /// Shows `record` each scope searched. Once the name is found, the search goes on for what it
    /// hides for as long as `record` says to continue.
    pub(crate) fn resolve_recording(
        &self,
        name: NameRef,
        from: Place,
        record: impl FnMut(Scope, Outcome) -> ControlFlow<()>,
    ) -> Resolution {
        let rule = self.rules.for_lookup(name.lookup);
        let stops = self.outward(from);
        match rule.reach {
            Reach::Outward => search(stops, name.name, rule.namespace, record),
            Reach::Outermost => search(stops.last(), name.name, rule.namespace, record),
            Reach::OwnScope => search(stops.take(1), name.name, rule.namespace, record),
        }
    }

    /// What `name` would mean at `from` if the innermost scope did not declare it.
    pub(crate) fn resolve_outside(
        &self,
        name: Name,
        namespace: Namespace,
        from: Place,
    ) -> Resolution {
        search(self.outward(from).skip(1), name, namespace, |_, _| ControlFlow::Break(()))
    }

    /// The scopes around `from`, innermost first.
    pub(crate) fn outward(&self, from: Place) -> impl Iterator<Item = Stop<'db>> {
        self.layers.iter().flat_map(move |&Layer { owner, tree, entry }| {
            let start = tree.canonical(entry.unwrap_or(from));
            iter::successors(Some(start), |place| tree.rows[place.block].opens_at)
                .filter(|place| tree.is_scope(place.block))
                .map(move |place| Stop { scope: Scope { owner, place }, tree })
        })
    }
}

fn search<'db>(
    stops: impl IntoIterator<Item = Stop<'db>>,
    name: Name,
    namespace: Namespace,
    mut record: impl FnMut(Scope, Outcome) -> ControlFlow<()>,
) -> Resolution {
    let mut answer = Resolution::NotFound;
    for Stop { scope, tree } in stops {
        let is_found = answer.symbol().is_some();
        let outcome = match tree.entries.get(&(scope.place.block, name, namespace)) {
            Some(entry) if entry.visible_from > scope.point() => {
                Outcome::DeclaredLater(entry.symbol)
            }
            Some(entry) if is_found => Outcome::Hidden(entry.symbol),
            Some(entry) => Outcome::Found(entry.symbol),
            None if tree.skipped_names.contains(&(scope.place.block, name)) => Outcome::Unknown,
            None => Outcome::Nothing,
        };
        match outcome {
            Outcome::Found(symbol) => answer = Resolution::Found(symbol),
            Outcome::Unknown if !is_found => answer = Resolution::Unknown,
            _ => {}
        }
        if record(scope, outcome).is_break() && answer.symbol().is_some() {
            break;
        }
    }
    answer
}
