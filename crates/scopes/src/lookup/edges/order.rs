//! Which of several edges has the better claim to a name, where a language ranks them by their order.

use rustc_hash::FxHashMap;
use scopewell_hir::{Name, SymbolId, with_stack};

use super::Gathered;
use crate::{
    Namespace,
    lookup::{Resolver, Stop},
    rules::Tie,
};

/// The order of the ancestors of each class. That of one which is still being worked out is empty.
type Orders = FxHashMap<SymbolId, Vec<SymbolId>>;

impl<'db> Resolver<'db> {
    /// Leaves only one of the symbols that the edges from `stop` have led to, unless those overload.
    pub(super) fn break_tie(
        &self,
        tie: Tie,
        stop: Stop<'db>,
        (name, namespace): (Name, Namespace),
        gathered: &mut Gathered,
    ) {
        let Some(&first) = gathered.symbols.first() else { return };
        if self.overloads(first) || gathered.symbols.iter().all(|&it| it == first) {
            return;
        }
        let by_ancestors = || {
            let ancestors = self.ancestors(stop, namespace, &mut Orders::default());
            let scopes = ancestors.into_iter().filter_map(|it| self.members_of(it));
            let declared = scopes.flat_map(|it| self.own_members(it, name, namespace).0);
            declared.map(|(symbol, _)| symbol).find(|it| gathered.symbols.contains(it))
        };
        // The last edge has been followed first.
        let winner = (tie == Tie::FirstWins).then(by_ancestors).flatten().unwrap_or(first);
        (gathered.symbols, gathered.is_preferred) = ([winner][..].into(), true);
    }

    /// What `heir` inherits from, in the order of the C3 linearization.
    fn ancestors(
        &self,
        heir: Stop<'db>,
        namespace: Namespace,
        known: &mut Orders,
    ) -> Vec<SymbolId> {
        let edges = heir.tree.rows[heir.scope.place.block].edges.iter();
        let edges = edges.filter(|it| self.rules.for_edge(it.kind).lets_through(namespace));
        let bases: Vec<_> = edges.filter_map(|it| self.targets(heir, it)).flatten().collect();
        let mut lists = Vec::new();
        for &base in &bases {
            if !known.contains_key(&base) {
                known.insert(base, Vec::new());
                let members = self.members_of(base);
                let inherited =
                    members.map(|it| with_stack(|| self.ancestors(it, namespace, known)));
                known.insert(base, inherited.unwrap_or_default());
            }
            lists.push([&[base], &known[&base][..]].concat());
        }
        if lists.len() == 1 {
            return lists.remove(0);
        }
        lists.push(bases);
        merge(&lists)
    }
}

/// One list that keeps the order of each. Where they contradict each other, the earlier one has its way.
fn merge(lists: &[Vec<SymbolId>]) -> Vec<SymbolId> {
    // For each symbol that is still to come, how many lists have something before it.
    let mut waiting = FxHashMap::<_, usize>::default();
    for (index, &symbol) in lists.iter().flat_map(|it| it.iter().enumerate()) {
        *waiting.entry(symbol).or_default() += usize::from(index > 0);
    }
    let (mut rests, mut merged) = (Vec::from_iter(lists.iter().map(Vec::as_slice)), Vec::new());
    loop {
        let heads = || rests.iter().filter_map(|it| it.first().copied());
        let Some(next) = heads().find(|it| waiting[it] == 0).or(heads().next()) else {
            return merged;
        };
        merged.push(next);
        waiting.remove(&next);
        for rest in &mut rests {
            while rest.first().is_some_and(|it| !waiting.contains_key(it)) {
                *rest = &rest[1..];
                if let Some(count) = rest.first().and_then(|it| waiting.get_mut(it)) {
                    *count -= 1;
                }
            }
        }
    }
}
