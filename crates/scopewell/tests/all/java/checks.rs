//! Runs the `.java` files that stand beside Java's checks. Each is a [project with marks](Setup::check).

use std::{
    fs,
    panic::catch_unwind,
    path::{Path, PathBuf},
};

use scopewell::Severity;

use super::{NO_JDK, check_with_small_jdk, jdk, load, setup};

const CHECKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../lang-java/src/checks");

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        if path.is_dir() {
            found.extend(files_in(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push(path);
        }
    }
    found
}

#[test]
fn each_family_reports_what_is_marked_and_nothing_else() {
    if jdk().is_none() {
        return;
    }
    let mut failed = files_in(Path::new(CHECKS), "java");
    failed
        .retain(|it| catch_unwind(|| setup(&[]).check(&fs::read_to_string(it).unwrap())).is_err());
    assert_eq!(failed, [""; 0].map(PathBuf::from));
}

/// Without a JDK much is unknown. That may hide faults, and must add none.
#[test]
fn nothing_is_reported_on_other_lines_for_want_of_a_jdk() {
    let mut added = Vec::new();
    for path in files_in(Path::new(CHECKS), "java") {
        let db = load(&fs::read_to_string(&path).unwrap(), &[NO_JDK]);
        for error in db.files().into_iter().flat_map(|it| it.diagnostics()) {
            let line = error.at.file().text().lines().nth(error.at.start().line as usize - 1);
            if error.severity == Severity::Error && !line.is_some_and(|it| it.contains("/*!")) {
                added.push(format!("{}: {error}", path.display()));
            }
        }
    }
    assert_eq!(added, [""; 0]);
}

#[test]
fn code_whose_structure_is_guessed_is_not_checked() {
    check_with_small_jdk(
        "class Test {
            int broken() {
                int n; n++; n = n + /*!syntax*/;
            }
            int whole() { int n; return /*!uninitialized*/n; }
            int only_restricted() { int n, big = /*!syntax*/3000000000; return /*!uninitialized*/n; }
        }",
    );
    check_with_small_jdk("class Test implements Runnable { final int n; /*!syntax*/+ }");
}

#[test]
fn what_follows_from_a_fault_is_not_reported_too() {
    check_with_small_jdk(
        "import java.util.*;
        enum Level { LOW; Level() { /*!constructor*/super(); } }
        record Size(int n) { /*!constructor*/Size() { } }
        class Test {
            List<String> words = /*!instantiation*/new ArrayList<?>();
            final int size = 0;
            static void reset() { /*!static-context*/size = 1; }
            void count() { var /*!type-mismatch*/n = n + 1; }
        }",
    );
}

#[test]
fn a_switch_is_judged_however_many_cases_it_has_or_lacks() {
    let each = |count, text: &dyn Fn(usize) -> String| String::from_iter((0..count).map(text));
    let classes = each(1500, &|n| format!("record R{n}() implements Kind {{ }}"));
    let cases = each(1499, &|n| format!("case R{n} it -> {{ }}"));
    check_with_small_jdk(&format!(
        "sealed interface Kind {{ }} {classes}
        class Test {{ void f(Kind kind) {{ switch (/*!not-exhaustive*/kind) {{ {cases} }} }} }}"
    ));
    let components = each(24, &|n| format!("Bit b{n}, "));
    let row = |own| each(24, &|n| if n == own { "On _, ".into() } else { "_, ".into() });
    let cases = each(24, &|n| format!("case Bits({}_) -> {{ }}", row(n)));
    check_with_small_jdk(&format!(
        "sealed interface Bit {{ }} record On() implements Bit {{ }} record Off() implements Bit {{ }}
        record Bits({components}int last) {{ }}
        class Test {{ void f(Bits bits) {{ switch (/*!not-exhaustive*/bits) {{ {cases} }} }} }}"
    ));
}
