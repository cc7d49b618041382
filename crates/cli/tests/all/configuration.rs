//! scopewell.toml, and the flags that win over it.

use expect_test::expect;
use tempfile::TempDir;

use crate::{folder_of, run};

const UNUSED: &str = "program open def gold integer; close";
const FAULTY: &str = "program open set gold 1; close";

/// The path and the code of each diagnostic.
fn check(folder: impl AsRef<std::path::Path>, arguments: &[&str]) -> String {
    let done = run(folder, &[&["check", "--format", "short"], arguments].concat());
    assert_eq!(done.err, "");
    let brief = |line: &str| {
        let (path, rest) = line.split_once(':').unwrap();
        format!("{}:{}", path.replace('\\', "/"), rest.split(['[', ']']).nth(1).unwrap())
    };
    done.out.lines().map(brief).collect::<Vec<_>>().join(" ")
}

fn project(config: &str, files: &[(&str, &str)]) -> TempDir {
    folder_of(&[&[("scopewell.toml", config)], files].concat())
}

#[test]
fn patterns_choose_languages_and_leave_files_out() {
    let config =
        "exclude = ['old/', './b.yar']\n[languages]\n'*.txt' = 'micro'\n'sea/*' = 'yarrgh'";
    let files = ["b.yar", "old/a.yar", "sea/a.txt", "sea/b.yar"].map(|name| (name, FAULTY));
    let folder = project(config, &files);
    assert_eq!(check(&folder, &["."]), "./sea/a.txt:undeclared ./sea/b.yar:undeclared");
    assert_eq!(check(&folder, &["old", "b.yar"]), "old/a.yar:undeclared b.yar:undeclared");
    assert_eq!(check(folder.path().join("sea"), &["a.txt"]), "a.txt:undeclared");
    assert!(check(&folder, &["--lang", "wig", "sea/a.txt"]).starts_with("sea/a.txt:syntax"));
}

#[test]
fn flags_win_over_the_files_warnings() {
    let warning = project("warn = ['unused']", &[("a.yar", UNUSED)]);
    assert_eq!(check(&warning, &["a.yar"]), "a.yar:unused");
    assert_eq!(check(&warning, &["--allow", "unused", "a.yar"]), "");
    let allowing = project("allow = 'unused'", &[("a.yar", UNUSED)]);
    assert_eq!(check(&allowing, &["--warn", "unused", "a.yar"]), "a.yar:unused");
}

#[test]
fn c_options_count_from_the_root_and_flags_win_over_them() {
    let config = "[c]\ninclude-dir = ['none', 'one']\ndefine = ['A=1', 'B=2']\nstd = 'c99'";
    let source = ("src/a.c", "#include <n.h>\nN A B __STDC_VERSION__");
    let folder = project(config, &[source, ("one/n.h", "#define N 1"), ("two/n.h", "#define N 2")]);
    let expand = |flags: &[&str]| {
        let done = run(folder.path().join("src"), &[&["expand", "a.c"], flags].concat());
        done.out.trim().to_owned()
    };
    assert_eq!(expand(&[]), "1 1 2 199901L");
    assert_eq!(expand(&["-I../two", "-DA=3", "-UB", "--std", "c11"]), "2 3 B 201112L");
}

#[test]
fn the_class_path_and_the_jdk_count_from_the_root() {
    let config = "[java]\nclasspath = ['lib/one.jar', 'two.jar']\njdk = 'tools/jdk'";
    let folder = project(config, &[("src/A.java", "class A {}")]);
    let said = run(folder.path().join("src"), &["check", "--format", "short", "."]).out;
    for path in ["lib/one.jar", "two.jar", "tools/jdk"] {
        let root = std::path::Path::new(folder.path().file_name().unwrap());
        assert!(said.contains(root.join(path).to_str().unwrap()), "no {path} in {said}");
    }
}

#[test]
fn the_encoding_applies_to_the_sources() {
    let source = &b"int caf\xe9; int n = caf\xe9;"[..];
    let folder = folder_of(&[("scopewell.toml", &b"encoding = 'latin1'"[..]), ("a.c", source)]);
    assert!(run(&folder, &["refs", "a.c"]).out.contains("\tcafé\t"));
    assert!(!run(&folder, &["refs", "--encoding", "utf-8", "a.c"]).out.contains("café"));
}

#[test]
fn a_fault_is_named_and_stops_the_command() {
    let complaint = |config| {
        let done = run(project(config, &[("a.yar", FAULTY)]), &["check", "."]);
        assert_eq!((done.status, done.out.as_str()), (2, ""));
        done.err.split_once("scopewell.toml: ").unwrap().1.to_owned()
    };
    let faulty = [
        "exlude = []",
        "[java]\nclass-path = []",
        "warn = ['all']",
        "exclude = 3",
        "[languages]\n'*.x' = 'cobol'",
        "[c]\nstd = 'c12'",
        "[c]\ndefine = [1]",
        "[c]\ncc = './build.sh'",
        "\nwarn = [",
    ];
    expect![[r#"
        unknown key `exlude`; the keys here are exclude, encoding, warn, allow, languages, java, c
        unknown key `java.class-path`; the keys here are classpath, jdk, release
        `warn` cannot be `all`; it takes deprecated, directive, discarded-qualifier, format, implicit-int, incompatible-pointer, int-conversion, macro-redefined, missing-dependency, narrowing, return-mismatch, shadowed, undeclared, uninitialized, unmodelled, unreachable, unused
        `exclude` takes strings, not this integer
        `languages."*.x"` cannot be `cobol`; it takes c, java, jzero, micro, simple-c, wig, yarrgh
        `c.std` cannot be `c12`; it takes c11, c17, c18, c23, c2x, c89, c90, c99, gnu11, gnu17, gnu18, gnu23, gnu2x, gnu89, gnu90, gnu99
        `c.define` takes a string, not this integer
        `c.cc` can only be "none" here; name a program with --cc
        line 2: unclosed array, expected `]`
    "#]].assert_eq(&faulty.map(complaint).concat());
}

#[test]
fn nothing_is_printed_under_a_faulty_configuration() {
    let folder = folder_of(&[("scopewell.toml", "bad = 1"), ("a.yar", "program open close")]);
    for command in ["check", "calls", "dump-scopes"] {
        let done = run(&folder, &[command, "--format", "json", "."]);
        assert_eq!((done.status, done.out.as_str()), (2, ""), "{command}");
    }
}
