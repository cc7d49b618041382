//! Chooses an import for each of several undeclared names. Those often come from one package or class.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Local, Route, Unit, UseId, hir, outline, owners_in},
    scopes::{Resolution, bindings},
    types::Db,
};

use super::{
    heading::Imported,
    meanings::{Meanings, classes_meant_by, meanings_of},
};

pub(super) fn likeliest_imports(
    db: &dyn Db,
    file: Unit,
    undeclared: &[Local<UseId>],
) -> Vec<Imported> {
    let all = Vec::from_iter(undeclared.iter().map(|&it| meanings_of(db, it)));
    let mut votes = FxHashMap::<_, usize>::default();
    for import in all.iter().flat_map(Meanings::plausible) {
        *votes.entry(import.container()).or_default() += 1;
    }
    let best = all
        .iter()
        .filter_map(|it| it.plausible().iter().min_by_key(|it| Reverse(votes[it.container()])));
    let mut chosen = Vec::from_iter(best.cloned());
    // While a supertype is undeclared, the names in its heir are no errors, since it may have them.
    let containers = FxHashSet::from_iter(chosen.iter().map(|it| it.container().to_owned()));
    for name in unknown_names(db, file).into_iter().filter(|_| !containers.is_empty()) {
        let mut classes = classes_meant_by(db, name).imports.into_iter();
        let class = classes.find(|it| containers.contains(it.container()));
        chosen.extend(
            class.filter(|new| chosen.iter().all(|it| it.simple_name() != new.simple_name())),
        );
    }
    chosen.sort();
    chosen.dedup();
    chosen
}

/// One use of each simple name whose meaning is unknown.
fn unknown_names(db: &dyn Db, file: Unit) -> Vec<Local<UseId>> {
    let (mut names, mut seen) = (Vec::new(), FxHashSet::default());
    for &owner in owners_in(db, outline(db, file)) {
        for (id, used) in hir(db, owner).uses().filter(|(_, it)| it.route == Route::Scope) {
            if bindings(db, owner)[id] == Resolution::Unknown
                && seen.insert((used.name, used.lookup))
            {
                names.push(Local { owner, id });
            }
        }
    }
    names
}
