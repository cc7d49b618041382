//! In a batch, the outputs of passes about the file at hand are freed with that file's bodies.

use std::cell::{Cell, OnceCell};

use elsa::FrozenMap;
use rustc_hash::FxBuildHasher;

use super::{
    memo::{PassId, Value},
    subject::SubjectId,
};

/// The outputs that one view of a database keeps instead of memos.
///
/// Only salsa can tell which passes a cycle takes in. So a pass that has met one on its way is not
/// kept here, and the caller asks salsa.
#[derive(Default)]
pub(crate) struct ScratchOutputs {
    /// The cell stays empty while the pass runs, and for good if it has met a cycle.
    outputs: FrozenMap<(PassId, SubjectId), Box<OnceCell<Value>>, FxBuildHasher>,
    cycles_met: Cell<usize>,
}

impl ScratchOutputs {
    /// The output for `key`, which `run` gives once, unless it belongs in a memo.
    pub(super) fn get_or_run(
        &self,
        key: (PassId, SubjectId),
        run: impl FnOnce() -> Value,
    ) -> Option<&Value> {
        if let Some(started) = self.outputs.get(&key) {
            return started.get();
        }
        let (cell, earlier_cycles) =
            (self.outputs.insert(key, Box::default()), self.cycles_met.get());
        let output = run();
        (self.cycles_met.get() == earlier_cycles).then(|| cell.get_or_init(|| output))
    }

    pub(super) fn note_cycle(&self) {
        self.cycles_met.set(self.cycles_met.get() + 1);
    }
}
