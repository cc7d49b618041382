//! Headers that no option leads to, and what is said when one is missing.

use expect_test::expect;

use crate::{folder_of, run};

fn short_check(files: &[(&str, &str)], arguments: &[&str]) -> String {
    run(folder_of(files), &[&["check", "--format", "short"], arguments].concat()).out
}

/// What `src/a.c` expands to, with a few headers of the system outside the project.
fn expanded(files: &[(&str, &str)]) -> String {
    let system = folder_of(&[("error.h", "system"), ("time.h", "system")]);
    let folder = folder_of(&[&[("scopewell.toml", "")], files].concat());
    let done = run(folder, &["expand", "-isystem", system.path().to_str().unwrap(), "src/a.c"]);
    Vec::from_iter(done.out.split_whitespace()).join(" ")
}

#[test]
fn a_quoted_name_means_the_projects_header_before_the_systems() {
    let unit = "#include \"error.h\"\n#include <error.h>";
    assert_eq!(expanded(&[("src/a.c", unit), ("include/error.h", "own")]), "own system");
    let wrapper = "own\n#include_next \"error.h\"";
    assert_eq!(expanded(&[("src/a.c", unit), ("include/error.h", wrapper)]), "own system system");
}

#[test]
fn a_stand_in_does_not_hide_the_systems_header() {
    for path in ["compat/time.h", "ports/aix/time.h", "lib/sys/time.h", "include/own/time.h"] {
        assert_eq!(
            expanded(&[("src/a.c", "#include \"time.h\""), (path, "own")]),
            "system",
            "{path}"
        );
    }
    assert_eq!(expanded(&[("src/a.c", "#include <err.h>"), ("compat/err.h", "own")]), "own");
}

#[test]
fn nearness_counts_from_the_unit() {
    let unit = |name| format!("#include \"kernel.h\"\nint n = {name};");
    let files = [
        ("include/kernel.h", "#include \"cpu.h\""),
        ("ports/one/cpu.h", "enum { ONE };"),
        ("ports/one/port.c", &unit("ONE")),
        ("ports/two/cpu.h", "enum { TWO };"),
        ("ports/two/port.c", &unit("TWO")),
    ];
    assert_eq!(short_check(&files, &["."]), "");
}

#[test]
fn one_file_finds_the_headers_of_the_whole_project_and_the_generated_ones() {
    for mark in ["scopewell.toml", ".git/HEAD", "Makefile", "include/other.h"] {
        let files = [
            (mark, ""),
            ("build/.gitignore", "*"),
            ("build/gen/made.h", "enum { MADE };"),
            ("api/own.h", "enum { OWN };"),
            ("src/a.c", "#include \"own.h\"\n#include <made.h>\nint n = OWN + MADE + typo;"),
        ];
        for path in [".", "src", "src/a.c"] {
            let out = short_check(&files, &[path]);
            assert!(out.lines().count() == 1 && out.contains("`typo`"), "{mark}, {path}: {out}");
        }
    }
}

#[test]
fn no_header_is_sought_outside_the_root() {
    let files = [
        ("one/scopewell.toml", ""),
        ("one/a.c", "#include \"b.h\""),
        ("two/b.h", ""),
        ("Makefile", ""),
    ];
    assert!(short_check(&files, &["one"]).contains("cannot find the header `b.h`"));
}

#[test]
fn a_header_that_many_files_lack_is_said_once() {
    let unit = "#include \"config.h\"\n#ifndef HAVE_X\n#include \"other.h\"\n#error no x\n#endif";
    let files = [("a.c", unit), ("b.c", unit), ("c.c", "#include \"gone.h\"")];
    expect![[r#"
        ./a.c:1:10: error[missing-dependency]: cannot find the header `config.h`, so its names are unknown (2 files include it)
        ./c.c:1:10: error[missing-dependency]: cannot find the header `gone.h`, so its names are unknown
    "#]]
    .assert_eq(&short_check(&files, &["."]));
    expect![[r#"
        b.c:1:10: error[missing-dependency]: cannot find the header `config.h`, so its names are unknown
    "#]]
    .assert_eq(&short_check(&files, &["b.c"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_unit_for_another_system_gets_one_error() {
    let files = [
        ("scopewell.toml", ""),
        ("a.c", "#include \"windows.h\"\n#include \"more.h\"\nint n = ;"),
        ("darwin/b.c", "port_t a, b = none;\nport_t c;"),
    ];
    expect![[r#"
        ./a.c:1:10: error[missing-dependency]: cannot find the header `windows.h` of Windows, so this code is for another system
        ./darwin/b.c:1:1: error[undeclared]: cannot find type `port_t` in this scope
    "#]]
    .assert_eq(&short_check(&files, &["."]));
}

#[test]
fn a_file_stops_after_a_hundred_errors() {
    let unit = format!("void f(void) {{\n{}}}", "typo;\n".repeat(300));
    let out = short_check(&[("a.c", &unit)], &["a.c"]);
    let last = "a.c:102:1: error[limit]: the file has more than 100 errors; those from here on are left out";
    assert_eq!((out.lines().count(), out.lines().last()), (101, Some(last)));
}
