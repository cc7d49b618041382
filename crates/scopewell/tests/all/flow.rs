//! Control flow: typed nodes, graphs, analyses and the two warnings, in every language.

mod analyses;
mod c;
mod java;
mod nodes;
mod scale;
mod teaching;

use scopewell::{Code, Severity, passes::Warnings};
use scopewell_testing::Fixture;

const MARKS: [(char, Code); 2] = [('§', Code::UNREACHABLE), ('¿', Code::UNINITIALIZED)];

fn both_warnings() -> Warnings {
    Warnings::new().warn(Code::UNREACHABLE).warn(Code::UNINITIALIZED)
}

/// Puts each case into `frame` at the `$`. A `§` stands before each statement that must be reported as
/// unreachable, and a `¿` before each read that must be as uninitialized.
#[track_caller]
fn check(extension: &str, frame: &str, cases: &[&str]) {
    for case in cases {
        let marked = frame.replace('$', case);
        let mut text = marked.replace(MARKS.map(|it| it.0), "");
        let fixture = fixture(extension, &text);
        for found in fixture.file().diagnostics_with(&both_warnings()).iter().rev() {
            // A language may make either of the two an error.
            match MARKS.iter().find(|it| it.1 == found.code) {
                Some(&(mark, _)) => text.insert(found.at.range().start, mark),
                None => assert_ne!(found.severity, Severity::Error, "{found} in `{case}`"),
            }
        }
        assert_eq!(text, marked);
    }
}

/// No answer depends on the machine's compilers.
fn fixture(extension: &str, text: &str) -> Fixture {
    let mut fixture = Fixture::new(extension, text);
    for (name, value) in [crate::java::small_jdk(), crate::c::NO_COMPILER] {
        fixture.db.set(name, value).unwrap();
    }
    fixture
}
