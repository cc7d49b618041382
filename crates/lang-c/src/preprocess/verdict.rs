//! The outcome of an `#if`, which the next unit takes over if the macros that it has read are the same.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::Name;

use super::{Macros, definition::Macro};

/// The first verdict on a directive. It follows from the directive, so it takes no part in comparing two.
#[derive(Debug, Default)]
pub(super) struct FirstVerdict(pub(super) OnceLock<Box<Verdict>>);

impl PartialEq for FirstVerdict {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for FirstVerdict {}

#[derive(Debug)]
pub(super) struct Verdict {
    pub(super) holds: bool,
    pub(super) traces: Traces,
    /// Each name that was looked up, and what it was defined as.
    reads: Vec<(Name, Option<Arc<Macro>>)>,
}

/// The names that the operands of a directive use as macros, and those that they paste together. Each
/// comes with the index of an operand.
#[derive(Debug, Default)]
pub(super) struct Traces {
    pub(super) used: Vec<(Name, u32)>,
    pub(super) pasted: Vec<(Name, u32)>,
}

impl Verdict {
    /// `None` if more than the macros decide it: the place, the compiler, the disk or the dialect.
    pub(super) fn new(
        holds: bool,
        traces: Traces,
        lookups: &[(Name, u32)],
        macros: &Macros,
    ) -> Option<Self> {
        let names: FxHashSet<_> = lookups.iter().map(|it| it.0).collect();
        let reads: Vec<_> =
            names.into_iter().map(|name| (name, current(macros, name).cloned())).collect();
        let is_plain = |(name, content): &(Name, Option<Arc<Macro>>)| {
            name.as_str() != "true" && content.as_ref().is_none_or(|it| it.dynamic.is_none())
        };
        reads.iter().all(is_plain).then_some(Self { holds, traces, reads })
    }

    pub(super) fn applies(&self, macros: &Macros) -> bool {
        self.reads.iter().all(|(name, content)| current(macros, *name) == content.as_ref())
    }
}

fn current(macros: &Macros, name: Name) -> Option<&Arc<Macro>> {
    macros.current(name).map(|id| &macros[id].content)
}
