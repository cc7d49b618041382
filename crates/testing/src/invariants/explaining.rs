//! What is told of a lookup must not contradict its answer.

use scopewell::{File, Outcome};

use crate::Sample;

/// One step of a use's explanation has found its definition, and no step has found anything else.
pub fn explain_ends_at_the_definition(sample: &Sample) {
    assert_explained(sample.load().file());
}

pub(super) fn assert_explained(file: File<'_>) {
    for name in file.bodies().flat_map(|body| body.uses()) {
        let explanation = name.explain();
        let found = explanation.steps.iter().filter_map(|step| match step.outcome {
            Outcome::Found(symbol) => Some(symbol),
            _ => None,
        });
        assert_eq!(Vec::from_iter(found), Vec::from_iter(name.definition()), "{name:?}");
        assert_eq!(explanation.resolution, name.resolution(), "{name:?}");
    }
}
