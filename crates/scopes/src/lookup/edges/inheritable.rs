//! A quick "no" for the many lookups that pass through a class and mean nothing that it inherits.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use scopewell_hir::{BlockId, Item, Local, Name};

use crate::{
    Db, Scope,
    lookup::{Resolver, Stop},
    tree::scope_tree,
};

/// A scope with more ancestors than this gets no filter, or a long chain would take quadratic time.
const MOST_ANCESTORS: usize = 64;
const BITS_PER_NAME: usize = 16;

/// For the scopes of an outline that inherit.
pub(crate) type Filters = FxHashMap<BlockId, NameFilter>;

/// A bit for each name's hash. Another name may have set it too.
#[derive(PartialEq)]
pub(crate) struct NameFilter(Box<[u64]>);

impl NameFilter {
    fn of(names: &[Name]) -> Self {
        let mut filter =
            Self(vec![0; (names.len() * BITS_PER_NAME / 64).next_power_of_two()].into());
        for &name in names {
            let (word, bit) = filter.place(name);
            filter.0[word] |= bit;
        }
        filter
    }

    fn may_have(&self, name: Name) -> bool {
        let (word, bit) = self.place(name);
        self.0[word] & bit != 0
    }

    fn place(&self, name: Name) -> (usize, u64) {
        let hash = FxBuildHasher.hash_one(name);
        ((hash / 64) as usize & (self.0.len() - 1), 1 << (hash % 64))
    }
}

impl<'db> Resolver<'db> {
    /// False only if the edges from a scope surely lead to nothing of that name, known or unknown.
    pub(in crate::lookup) fn may_inherit(&self, stop: Stop<'db>, name: Name) -> bool {
        let Local { owner, id } = stop.scope.block();
        if self.pending.is_some() || stop.tree.rows[id].owner.is_none() {
            return true;
        }
        let filters = if self.layers.last().is_some_and(|it| it.owner == owner) {
            self.filters.get_or_init(|| inheritable(self.db, owner))
        } else if owner.home(self.db).is_none() {
            inheritable(self.db, owner)
        } else {
            // The targets of a body's edges may wait for its types, and so for this very lookup.
            return true;
        };
        filters.get(&id).is_none_or(|it| it.may_have(name))
    }

    fn inherited_names(&self, heir: Stop<'db>) -> Option<Vec<Name>> {
        let (mut ancestors, mut pending, mut names) = (Vec::new(), vec![heir], Vec::new());
        while let Some(from) = pending.pop() {
            for edge in &from.tree.rows[from.scope.place.block].edges {
                for target in self.targets(from, edge)? {
                    let Some(members) =
                        self.members_of(target).filter(|_| !ancestors.contains(&target))
                    else {
                        continue;
                    };
                    let row = &members.tree.rows[members.scope.place.block];
                    let is_listed = row.provided_owner().is_none()
                        && row.named_edges.is_empty()
                        && members.tree.skipped_names.is_empty();
                    (is_listed && ancestors.len() < MOST_ANCESTORS)
                        .then(|| ancestors.push(target))?;
                    names.extend(row.symbols.iter().map(|it| it.name(self.db)));
                    pending.push(members);
                }
            }
        }
        Some(names)
    }
}

#[salsa::tracked]
fn inheritable(db: &dyn Db, outline: Item) -> Filters {
    let (resolver, tree) = (Resolver::new(db, outline), scope_tree(db, outline));
    let heirs = tree.rows.iter().filter(|(_, row)| {
        row.owner.is_some() && !row.edges.is_empty() && row.named_edges.is_empty()
    });
    let filters = heirs.filter_map(|(id, _)| {
        let scope = Scope::of_block(db, Local { owner: outline, id });
        Some((id, NameFilter::of(&resolver.inherited_names(Stop { scope, tree })?)))
    });
    filters.collect()
}
