//! Renaming in C, where a declaration stands in for that of a system's header.

use std::fs;

use scopewell::editing::Obstacle::{self, OutOfSight};

use super::check_with;
use crate::c::NO_COMPILER;

const HEADER: &str =
    "typedef char byte; int pages(void); struct time { long seconds; };\n#define flag int";

#[track_caller]
fn check(unit: &str, obstacle: Option<Obstacle>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.h"), HEADER).unwrap();
    let settings = [NO_COMPILER, ("isystem", folder.path().to_str().unwrap())];
    check_with(&settings, &format!("//- a.c\n{unit}"), "fresh", obstacle);
}

#[test]
fn a_fallback_beside_a_skipped_header_is_kept() {
    for header in ["lib.h", "missing.h"] {
        for (own, user) in [
            ("typedef char |byte;", "byte b;"),
            ("typedef int |flag;", "flag b;"),
            ("static int |pages(void) { return 1; }", "int f(void) { return pages(); }"),
            ("struct |time { long seconds; };", "struct time t;"),
            ("struct time { long |seconds; };", "long f(struct time t) { return t.seconds; }"),
            ("#if !B\nenum { |ELSEWHERE };\n#endif", "int n = ELSEWHERE;"),
            ("#define |MOST 9", "int n = MOST;"),
        ] {
            let unit = format!("#if A\n#include ^<{header}>\n#else\n{own}\n#endif\n{user}");
            check(&unit, Some(OutOfSight));
        }
    }
}

#[test]
fn a_fallback_may_have_a_header_or_a_conditional_of_its_own() {
    let choice = "#if !A\n#include \"own.h\"\n#else\n#include ^<lib.h>\n#endif";
    check(&format!("{choice}\nbyte b;\n//- own.h\ntypedef char |byte;"), Some(OutOfSight));
    check(
        "#if A\n#include <lib.h>\n#endif\n#if !A\ntypedef char ^|byte;\n#endif\nbyte b;",
        Some(OutOfSight),
    );
}

#[test]
fn a_linkage_for_cpp_changes_nothing() {
    let (start, end) =
        ("#ifdef __cplusplus\nextern \"C\" {\n#endif", "#ifdef __cplusplus\n}\n#endif");
    let fallback = "#if A\n#include ^<missing.h>\n#else\ntypedef char |byte;\n#endif\nbyte b;";
    check(&format!("{start}\n{fallback}\n{end}"), Some(OutOfSight));
    let own = "struct own { int ^|seconds; } o = { .^seconds = 1 };";
    check(&format!("#if A\n#include <lib.h>\n#endif\n{start}\n{own}\n{end}"), None);
}

#[test]
fn what_no_configuration_needs_from_the_header_is_renamed() {
    let start = "#if A\n#include <lib.h>\n";
    let own = "#include \"own.h\"\n";
    check(&format!("{start}#else\n{own}#endif\n{own}^id n;\n//- own.h\ntypedef int ^|id;"), None);
    check(&format!("{start}#else\ntypedef char ^|byte; ^byte b;\n#endif"), None);
    check(&format!("{start}typedef long ^id;\n#else\ntypedef int ^|id;\n#endif\n^id n;"), None);
    check(
        &format!("{start}#endif\nstruct own {{ int ^|seconds; }} o = {{ .^seconds = 1 }};"),
        None,
    );
}
