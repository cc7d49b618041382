//! The library's tests, as one binary so that it is linked once.

mod api;
mod batch;
mod c;
mod code_pages;
mod completion;
mod constants;
mod declarations;
mod describe;
mod explain;
mod flow;
mod ids;
mod incremental;
mod invariants;
mod java;
mod jzero;
mod limits;
mod lints;
mod micro;
mod missing;
mod own_language;
mod own_linkage;
mod own_parser;
mod passes;
mod proposals;
mod quick_fixes;
mod rename;
mod scoping;
mod shipped_passes;
mod simple_c;
mod wig;
mod yarrgh;

use scopewell_testing::Fixture;

/// Each case is some text for `fixture`, and the [`Fixture::faults`] that it must give.
#[track_caller]
fn assert_faults(cases: &[(&str, &str)], fixture: fn(&str) -> Fixture) {
    for (text, faults) in cases {
        assert_eq!(fixture(text).faults(), *faults, "in `{text}`");
    }
}
