//! What is excluded below the nodes of a dependency graph.

use std::{hash::Hash, rc::Rc};

use rustc_hash::FxHashMap;

use crate::pom::Exclusion;

/// For each node, what all the ways to it exclude. Gradle leaves a library out only if every way does.
pub(super) struct Visits<Node>(FxHashMap<Node, Rc<[Exclusion]>>);

impl<Node: Eq + Hash> Visits<Node> {
    pub(super) fn new() -> Self {
        Self(FxHashMap::default())
    }

    /// What is excluded below `node`, unless this way to it opens nothing new.
    pub(super) fn enter(
        &mut self,
        node: Node,
        inherited: &Rc<[Exclusion]>,
        own: &[Exclusion],
    ) -> Option<Rc<[Exclusion]>> {
        let all = || inherited.iter().chain(own);
        let still_holds = |old: &Exclusion| all().any(|new| covers(new, old));
        let common: Rc<[Exclusion]> = match self.0.get(&node) {
            None if own.is_empty() => inherited.clone(),
            None => all().cloned().collect(),
            Some(old) if old.iter().all(still_holds) => return None,
            Some(old) => {
                let narrower =
                    all().filter(|new| !old.contains(new) && old.iter().any(|it| covers(it, new)));
                old.iter().filter(|it| still_holds(it)).chain(narrower).cloned().collect()
            }
        };
        self.0.insert(node, common.clone());
        Some(common)
    }
}

/// Whether `wide` excludes all that `narrow` does.
fn covers(wide: &Exclusion, narrow: &Exclusion) -> bool {
    let covers = |wide: &str, narrow: &str| wide == "*" || wide == narrow;
    covers(&wide.group, &narrow.group) && covers(&wide.artifact, &narrow.artifact)
}
