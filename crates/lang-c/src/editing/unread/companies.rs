//! Which files may be compiled together, in any configuration.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::Unit;

use crate::survey::Graph;

pub(super) struct Companies<'db> {
    pub(super) graph: &'db Graph,
    included: FxHashMap<Unit, Vec<Unit>>,
    known: RefCell<FxHashMap<Unit, Rc<FxHashSet<Unit>>>>,
}

impl<'db> Companies<'db> {
    pub(super) fn new(graph: &'db Graph) -> Self {
        let mut included = FxHashMap::<_, Vec<_>>::default();
        graph
            .inclusions()
            .for_each(|(file, includer)| included.entry(includer).or_default().push(file));
        Self { graph, included, known: RefCell::default() }
    }

    /// The files that some unit may read along with `file`.
    pub(super) fn of(&self, file: Unit) -> Rc<FxHashSet<Unit>> {
        let mut known = self.known.borrow_mut();
        Rc::clone(known.entry(file).or_insert_with(|| Rc::new(self.of_all(&[file]))))
    }

    pub(super) fn of_all(&self, files: &[Unit]) -> FxHashSet<Unit> {
        let (mut waiting, mut found) = (self.graph.includers_of(files), FxHashSet::default());
        waiting.extend(files);
        while let Some(file) = waiting.pop() {
            if found.insert(file) {
                waiting.extend(self.included.get(&file).into_iter().flatten());
            }
        }
        found
    }
}
