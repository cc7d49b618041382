//! Large and deep bodies. Work that grew with the square of these would take many minutes.

use std::fmt::Write;

use scopewell::flow::Liveness;

use super::{both_warnings, fixture};

/// How many warnings there are. It runs on a small stack.
fn warnings(extension: &'static str, text: String) -> usize {
    let count = move || {
        let fixture = fixture(extension, &text);
        for flow in fixture.file().bodies().map(|it| it.flow()) {
            assert!(flow.solve(Liveness::of(&flow)).reaches(flow.entry()));
        }
        fixture.file().diagnostics_with(&both_warnings()).len()
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(count).unwrap().join().unwrap()
}

fn repeated(count: usize, pattern: &str) -> String {
    (0..count).fold(String::new(), |mut text, n| {
        let line = pattern.replace('#', &n.to_string()).replace('@', &(n + 1).to_string());
        writeln!(text, "{line}").unwrap();
        text
    })
}

#[test]
fn many_locals_and_branches() {
    let code = repeated(10_000, "int v#; if (n > #) v# = 1; else v# = 2; n += v#;");
    assert_eq!(
        warnings("c", format!("int f(int n) {{ int a; while (n) {{ {code} }} return a; }}")),
        1
    );
}

#[test]
fn many_cases_labels_and_terms() {
    let cases = repeated(5_000, "case #: if (n) continue; goto l@; l#: n++;");
    let terms = repeated(5_000, "n > # &&");
    let text = format!(
        "int f(int n) {{ for (;;) switch (n) {{ {cases} }} l5000: return {terms} 1; n++; }}"
    );
    assert_eq!(warnings("c", text.replace("goto l1; l0:", "goto l1; l0: ; case -1:")), 1);
}

#[test]
fn a_finally_in_each_finally_is_not_copied_without_end() {
    let code = "try { if (n > 0) return; } finally { ".repeat(40) + &"}".repeat(40);
    let text = format!("class A {{ void f(int n) {{ {code} }} }}");
    let flow_size = fixture("java", &text).symbol("f").body().unwrap().flow().blocks().len();
    assert!(flow_size < 30_000, "{flow_size}");
    assert_eq!(warnings("java", text), 0);
}

#[test]
fn a_chain_of_backward_jumps() {
    let locals = repeated(5_000, "int v#;");
    let code = repeated(5_000, "l@: n += v#; v# = 1; if (n > #) goto l#;");
    assert_eq!(warnings("c", format!("void f(int n) {{ {locals} l0: {code} }}")), 5_000);
}
