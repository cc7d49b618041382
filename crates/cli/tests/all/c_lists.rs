//! A compile_commands.json says which files are built, and in how many ways.

use expect_test::expect;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{command, folder_of, run};

/// A project with one entry in `build/` for each file and its flags.
fn project(entries: &[(&str, &str)], files: &[(&str, &str)]) -> TempDir {
    let entry = |(file, flags): &(&str, &str)| json!({"directory": "..", "file": file, "command": format!("cc {flags} -c {file}")});
    let list = Value::from_iter(entries.iter().map(entry)).to_string();
    folder_of(&[&[("build/compile_commands.json", list.as_str())], files].concat())
}

fn errors(folder: &TempDir, path: &str) -> String {
    run(folder, &["check", "--format", "short", path]).out
}

fn summary(folder: &TempDir) -> String {
    let output = command(folder.path(), &["check", "."]).output().unwrap();
    String::from_utf8(output.stderr).unwrap().split_once(" ms: ").unwrap().1.to_owned()
}

#[test]
fn what_is_not_listed_is_left_out_and_named() {
    let windows = "#include \"own.h\"\nHANDLE h;";
    let folder = project(
        &[("a.c", ""), ("mixed.c", "-x c++")],
        &[
            ("a.c", "#include \"a.h\"\n"),
            ("a.h", ""),
            ("fresh.c", "int n = typo;"),
            ("mixed.c", "bool b = nullptr;"),
            ("win/own.h", "int WINAPI f(void) { 1 = 2; }"),
            ("win/x.c", windows),
            ("win/y.c", windows),
            ("win/z.c", windows),
        ],
    );
    expect![[r#"
        0 errors, 0 warnings. 6 files are not in the build's list, and left out: fresh.c, mixed.c, 4 in win/.
    "#]]
    .assert_eq(&summary(&folder));
    expect![[r#"
        mixed.c:1:1: warning[missing-dependency]: the build compiles this file as c++, so it is not checked
    "#]]
    .assert_eq(&errors(&folder, "mixed.c"));
}

#[test]
fn a_file_that_is_named_is_checked_with_its_nearest_neighbours_flags() {
    let folder = project(
        &[("a.c", "-DFAR=1"), ("lib/z.c", "-DNEAR=1")],
        &[("a.c", ""), ("lib/z.c", ""), ("lib/new/fresh.c", "int n = NEAR + FAR;")],
    );
    let error =
        "lib/new/fresh.c:1:16: error[undeclared]: cannot find variable `FAR` in this scope\n";
    assert_eq!(errors(&folder, "lib/new/fresh.c"), error);
    assert_eq!(errors(&folder, "lib/new"), error);
    assert_eq!(errors(&folder, "lib"), "");
}

#[test]
fn an_unlisted_source_is_a_part_of_the_one_that_includes_it() {
    let files = [("a.c", "int n;\n#include \"part.c\"\n"), ("part.c", "int *p = &n, *q = &typo;")];
    let folder = project(&[("a.c", "")], &files);
    assert_eq!(summary(&folder), "1 error, 0 warnings.\n");
    assert!(run(&folder, &["refs", "."]).out.contains("part.c:1:11\tn\t./a.c:1:5"));
}

#[test]
fn a_listed_file_is_a_unit_even_if_git_ignores_it_and_not_if_the_user_excludes_it() {
    let wrong = "int n = typo;";
    let folder = project(
        &[("a.c", ""), ("build/made.c", ""), ("vendor/v.c", ""), ("b.inc", "-x c"), ("gone.c", "")],
        &[
            (".gitignore", "build/"),
            ("scopewell.toml", "exclude = [\"vendor/\"]"),
            ("a.c", ""),
            ("b.inc", wrong),
            ("build/made.c", wrong),
            ("build/probe.c", wrong),
            ("vendor/v.c", wrong),
        ],
    );
    expect![[r#"
        ./b.inc:1:9: error[undeclared]: cannot find variable `typo` in this scope
        ./build/made.c:1:9: error[undeclared]: cannot find variable `typo` in this scope
    "#]]
    .assert_eq(&errors(&folder, "."));
}

#[test]
fn a_list_may_name_a_file_outside_its_own_folder() {
    let list = json!([
        {"directory": ".", "file": "main.c", "command": "cc main.c"},
        {"directory": ".", "file": "../lib/l.c", "command": "cc -DN=1 ../lib/l.c"},
    ]);
    let list = list.to_string();
    let files =
        [("app/compile_commands.json", &*list), ("app/main.c", ""), ("lib/l.c", "int n = N;")];
    assert_eq!(summary(&folder_of(&files)), "0 errors, 0 warnings.\n");
}

#[test]
fn a_list_from_another_machine_hides_nothing() {
    let out = errors(&project(&[("/no/such/a.c", "")], &[("a.c", "int n = typo;")]), ".");
    assert!(out.contains("none of the C files that it lists exists"), "{out}");
    assert!(out.contains("`typo`"), "{out}");
}

#[test]
fn a_file_with_two_entries_is_checked_both_ways() {
    let text = "\
int f(void) { return both; }
#ifdef SHARED
#include \"shared.h\"
int g(void) { return of_shared; }
#else
int g(void) { return of_static; }
#endif
";
    let folder = project(
        &[("a.c", "-DA -DB"), ("a.c", "-DB -Wall -DA -o other.o"), ("a.c", "-DSHARED")],
        &[("a.c", text), ("shared.h", "int h = in_header;")],
    );
    let expected = expect![[r#"
        a.c:1:22: error[undeclared]: cannot find variable `both` in this scope
        a.c:4:22: error[undeclared]: cannot find variable `of_shared` in this scope
        a.c:6:22: error[undeclared]: cannot find variable `of_static` in this scope
        shared.h:1:9: error[undeclared]: cannot find variable `in_header` in this scope
    "#]];
    expected.assert_eq(&errors(&folder, "a.c"));
    expected.assert_eq(&errors(&folder, ".").replace("./", ""));
    let refs = run(&folder, &["refs", "a.c"]).out;
    assert_eq!(refs, "a.c:1:22\tboth\t?\na.c:4:22\tof_shared\t?\na.c:6:22\tof_static\t?\n");
    assert_eq!(run(&folder, &["project"]).out.matches("unit       ./a.c").count(), 2);
}
