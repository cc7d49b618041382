//! C's options and output. No compiler is on the path, unless a test writes a stand-in.

use expect_test::expect;

use crate::{folder_of, run};

#[test]
fn the_table_has_the_textbooks_words() {
    let text = "\
extern double bar(double x);

double foo(int count)
{
    double sum = 0.0;
    for (int i = 1; i <= count; i++)
        sum += bar((double) i);
    return sum;
}
";
    let done = run(folder_of(&[("t.c", text)]), &["dump-scopes", "--format", "table", "t.c"]);
    expect![[r#"
        t.c (c)
        NAME   TYPE             SCOPE               LINES
        bar    double (double)  extern              1 7
        x      double           function parameter  1
        foo    double (int)     global              3
        count  int              function parameter  3 6
        sum    double           block local         5 7 8
        i      int              for-loop statement  6 7
    "#]]
    .assert_eq(&done.out);
}

#[test]
fn mutual_recursion_goes_through_a_prototype() {
    let text = "int odd(int), abs(int);\nint even(int n) { return odd(abs(n)); }\nint odd(int n) { return even(n); }";
    expect![[r#"
        t.c:2:5: even calls odd, abs
        t.c:3:5: odd calls even
        t.c:2:5: mutually recursive: even, odd
    "#]]
    .assert_eq(&run(folder_of(&[("t.c", text)]), &["calls", "t.c"]).out);
}

#[test]
fn options_are_spelled_as_compilers_spell_them() {
    let folder = folder_of(&[
        ("m.c", "#include <a.h>\n#include <s.h>\nA B C __STDC_VERSION__\n"),
        ("inc/a.h", "a\n"),
        ("sys/s.h", "s\n"),
        ("first.h", "first\n"),
    ]);
    let line = "expand -Iinc -isystem sys -include first.h -DA -D B=2 -UB -UC -DC=3 -std=c99 m.c";
    let done = run(&folder, &line.split(' ').collect::<Vec<_>>());
    assert_eq!((done.out.as_str(), done.err.as_str()), ("first\na\ns\n1 B 3 199901L\n", ""));
    assert_eq!(run(&folder, &["check", "--std", "c98", "m.c"]).status, 2);
}

#[test]
fn compile_commands_give_the_units_and_their_flags() {
    let commands = r#"[
        {"directory": ".", "file": "../a.c", "command": "./evil -I../inc '-DN=(1 + 2)' -c ../a.c"},
        {"directory": "..", "file": "b.c", "arguments": ["cc", "-I", "inc", "-DN=typo", "b.c"]},
        {"directory": "..", "file": "c.cpp", "command": "c++ c.cpp"}]"#;
    let unit = "#include <t.h>\nt n = N;\n";
    let folder = folder_of(&[
        ("build/compile_commands.json", commands),
        ("a.c", unit),
        ("b.c", unit),
        ("other_platform.c", "HANDLE open(void) { return CreateFile(); }"),
        ("inc/t.h", "typedef int t;"),
    ]);
    expect![[r#"
        ./b.c:2:7: error[undeclared]: cannot find variable `typo` in this scope
    "#]]
    .assert_eq(&run(folder, &["check", "--format", "short", "."]).out);
}

#[test]
fn a_damaged_compile_commands_is_one_warning() {
    let folder =
        folder_of(&[("compile_commands.json", "[{"), ("a.c", "int a;"), ("b.c", "int b;")]);
    let done = run(folder, &["check", "--format", "short", "."]);
    assert_eq!((done.status, done.out.lines().count()), (0, 1));
    assert!(done.out.contains("compile_commands.json is ignored"), "{done:?}");
}

#[test]
fn a_missing_header_gets_a_hint() {
    let folder =
        folder_of(&[("a.c", "#include \"config.h\"\n#include \"x.h\"\n"), ("config.h.in", "")]);
    let out = run(folder, &["check", "."]).out;
    assert!(out.contains("config.h.in: run configure or cmake") && out.contains("-I DIR"), "{out}");
}

#[test]
fn headers_that_no_path_names_are_shown_unless_they_are_the_systems() {
    let folder = folder_of(&[
        ("a.c", "#include \"own.h\"\n#include <s.h>\n"),
        ("own.h", "int own = typo;"),
        ("sys/s.h", "int theirs;"),
    ]);
    let out = |more: &[&str]| run(&folder, &[more, &["-isystem", "sys", "a.c"]].concat()).out;
    assert!(out(&["check", "--format", "short"]).starts_with("own.h:1:11: error[undeclared]"));
    for format in ["tree", "table", "json"] {
        let plain = out(&["dump-scopes", "--format", format]);
        assert!(plain.contains("own") && !plain.contains("theirs"), "{plain}");
        assert!(out(&["dump-scopes", "--format", format, "--system-headers"]).contains("theirs"));
    }
}

#[test]
fn explain_names_the_condition_that_skips_a_place() {
    let folder = folder_of(&[("a.c", "#ifdef DEBUG\nint n;\n#endif\n")]);
    expect![[r#"
        a.c:2:5: this is not analysed
        note: 1:1: this branch is skipped, because `#ifdef DEBUG` does not hold
    "#]]
    .assert_eq(&run(folder, &["explain", "a.c:2:5"]).out);
}

/// Checks the `.c` files among `files`, with the script `cc` there as the compiler.
#[cfg(unix)]
#[track_caller]
fn check_with_stand_in(files: &[(&str, &str)]) -> tempfile::TempDir {
    use std::{fs, os::unix::fs::PermissionsExt};
    let folder = folder_of(files);
    fs::set_permissions(folder.path().join("cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut arguments = vec!["check", "--cc", "./cc"];
    arguments.extend(files.iter().map(|it| it.0).filter(|it| it.ends_with(".c")));
    let done = run(&folder, &arguments);
    assert_eq!((done.status, done.out.as_str()), (0, ""));
    folder
}

#[cfg(unix)]
#[test]
fn apples_clang_has_frameworks_and_its_own_operators() {
    let script = "#!/bin/sh\necho '#define __clang__ 1'
        printf '#include <...> search starts here:\\n sdk (framework directory)\\n' >&2";
    let outer = "#if __has_feature(nullability) && !__building_module(Kit)
        #include <Part/Part.h>\n#endif";
    check_with_stand_in(&[
        ("cc", script),
        ("a.c", "#include <Kit/Kit.h>\npart _Nullable_result p;"),
        ("sdk/Kit.framework/Headers/Kit.h", outer),
        ("sdk/Kit.framework/Frameworks/Part.framework/Headers/Part.h", "typedef int *part;"),
    ]);
}

#[cfg(unix)]
#[test]
fn the_compiler_is_asked_once_for_its_folders_and_macros() {
    let script = "#!/bin/sh\necho run >> runs\necho '#define MINE 1'
        printf '#include <...> search starts here:\\n sys\\nEnd of search list.\\n' >&2";
    let unit = "#include <s.h>\nt n = MINE;\n";
    let folder = check_with_stand_in(&[
        ("cc", script),
        ("a.c", unit),
        ("b.c", unit),
        ("sys/s.h", "typedef int t;"),
    ]);
    assert_eq!(std::fs::read_to_string(folder.path().join("runs")).unwrap(), "run\n");
}

#[test]
fn a_place_in_a_file_that_is_only_included_is_explained() {
    let folder =
        folder_of(&[("a.c", "int n;\n#include \"list.inc\""), ("list.inc", "int *p = &n;")]);
    assert!(run(&folder, &["explain", "list.inc:1:11", "."]).out.contains("a.c:1:5."));
    assert!(
        run(&folder, &["explain", "other.inc:1:1", "."]).err.contains("no other file includes")
    );
}

#[test]
fn a_place_in_a_file_whose_language_is_configured_is_explained() {
    let config = ("scopewell.toml", "[languages]\n\"*.txt\" = \"c\"");
    let folder = folder_of(&[("one/p.txt", "int n, *p = &n;"), ("two/a.c", ""), config]);
    let done = run(folder, &["explain", "one/p.txt:1:14", "two"]);
    assert!(done.out.contains("declared at one/p.txt:1:5."), "{}", done.err);
}

#[test]
fn a_compiler_that_cannot_be_run_is_named() {
    let done =
        run(folder_of(&[("a.c", "int n;")]), &["check", "--format=short", "--cc=gxx", "a.c"]);
    expect![[r#"
        a.c:1:1: warning[missing-dependency]: cannot run the compiler `gxx`, so the system's headers and macros are unknown
    "#]]
    .assert_eq(&done.out);
}
