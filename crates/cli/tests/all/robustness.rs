//! Huge, deep and odd inputs, given to the command under a limit on its memory.
//!
//! A debug build gets a fiftieth of each size. `SCOPEWELL` names a release binary to give them all
//! to, each within a time that only a linear cost can meet.
#![cfg(unix)]

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use crate::{folder_of, run};

/// How a language writes the pieces that the inputs are made of. `@` stands for what goes inside.
struct Language {
    file: &'static str,
    /// It has a variable `a`. Declarations may come first in it.
    program: &'static str,
    assignment: &'static str,
    declaration: &'static str,
    /// Empty where the language lacks one: an `if` with its `else`, a block, a prefix operator.
    arm: &'static str,
    block: &'static str,
    prefix: &'static str,
}

const CURLY: Language = Language {
    file: "a.c",
    program: "int a; void f(void) { @ }",
    assignment: "a = @;",
    declaration: "int @;",
    arm: "if (a < 1) { a = 1; } else @",
    block: "if (a < 1) { @ }",
    prefix: "- ",
};

const LANGUAGES: [Language; 7] = [
    CURLY,
    Language {
        file: "A.java",
        program: "class A { int a; void f() { @ } }",
        declaration: "int @ = 0;",
        ..CURLY
    },
    Language {
        file: "a.j0",
        program: "public class A { public static void f() { int a; @ } }",
        ..CURLY
    },
    Language { file: "a.sc", program: "int a; @ return;", prefix: "!", ..CURLY },
    Language {
        file: "a.wig",
        program: "service { const html H = <html></html>; session S() { int a; @ } }",
        ..CURLY
    },
    Language {
        file: "a.micro",
        program: "PROGRAM p BEGIN INT a; FUNCTION VOID main() BEGIN @ END END",
        assignment: "a := @;",
        declaration: "INT @;",
        arm: "",
        block: "IF (a < 1) @ FI",
        prefix: "",
    },
    Language {
        file: "a.yar",
        program: "program open def a integer; @ close",
        assignment: "set a @;",
        declaration: "def @ integer;",
        arm: "",
        block: "if (a < 1) open @ close",
        prefix: "",
    },
];

fn size(full: usize) -> usize {
    if env::var_os("SCOPEWELL").is_some() { full } else { full / 50 }
}

fn nest(shape: &str, depth: usize, core: &str) -> String {
    let (open, close) = shape.split_once('@').unwrap();
    [&open.repeat(depth), core, &close.repeat(depth)].concat()
}

fn numbered(shape: &str, count: usize) -> String {
    (0..count).map(|n| shape.replace('@', &n.to_string())).collect()
}

fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

impl Language {
    fn set(&self, value: &str) -> String {
        nest(self.assignment, 1, value)
    }

    #[track_caller]
    fn assert_errors(&self, code: &str, expected: &[&str]) {
        assert_errors(self.file, &nest(self.program, 1, code), expected);
    }
}

#[track_caller]
fn assert_errors(file: &str, text: &str, expected: &[&str]) {
    let (folder, release, began) =
        (folder_of(&[(file, text)]), env::var_os("SCOPEWELL"), Instant::now());
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -d 4194304; exec "$@""#, "sh"]).current_dir(&folder);
    shell.arg(release.clone().unwrap_or(env!("CARGO_BIN_EXE_scopewell").into()));
    let done = shell
        .args(["check", "--format", "short", "--cc", "none", "--jdk", "none", file])
        .output()
        .unwrap();
    let (out, start) = (String::from_utf8(done.stdout).unwrap(), &text[..text.len().min(150)]);
    let codes: Vec<_> = out
        .lines()
        .filter_map(|it| Some(it.split_once(": error[")?.1.split_once(']')?.0))
        .collect();
    // A C file stops after its first errors, and says so.
    let stops = file.ends_with(".c") && expected.len() > 100;
    let expected = if stops { [&expected[..100], &["limit"]].concat() } else { expected.to_vec() };
    assert!(codes == expected, "{start}\n{:.300}", out);
    assert_eq!(done.status.code(), Some((!expected.is_empty()).into()), "{start}");
    assert!(release.is_none() || began.elapsed() < Duration::from_secs(10), "{start}");
}

#[test]
fn large_generated_code_is_ordinary_input() {
    for it in &LANGUAGES {
        for plus in ["a+@", "a + @"] {
            it.assert_errors(&it.set(&nest(plus, size(100_000), "b")), &["undeclared"]);
        }
        let names = numbered(&it.declaration.replace('@', "v@"), size(100_000));
        it.assert_errors(&(names + &it.set("v1")), &[]);
        it.assert_errors(&it.set("a").repeat(size(10_000_000) / it.set("a").len()), &[]);
        it.assert_errors(&nest(it.block, 200, &it.set("b")), &["undeclared"]);
        if !it.arm.is_empty() {
            it.assert_errors(&nest(it.arm, size(10_000), "{ a = b; }"), &["undeclared"]);
        }
    }
}

#[test]
fn so_are_many_designators_many_arms_in_micro_and_a_long_package_name() {
    let (fields, values) =
        (numbered("int m@;", size(100_000)), numbered(".m@ = 1,", size(100_000)));
    assert_errors(
        "a.c",
        &format!("struct {{ {fields} }} s = {{ {values} .b = 1 }};"),
        &["no-member"],
    );
    let micro = LANGUAGES.iter().find(|it| it.file == "a.micro").unwrap();
    let arms = "ELSIF (a < 1) a := 1; ".repeat(size(10_000));
    micro.assert_errors(&format!("IF (a < 1) {arms} a := b; FI"), &["undeclared"]);
    let package = "a.".repeat(size(100_000));
    assert_errors(
        "A.java",
        &format!("package {package}b; class A {{ int n = b; }}"),
        &["limit", "undeclared"],
    );
}

#[test]
fn long_chains_of_calls_and_long_initializers_are_too() {
    let (calls, values) = (".g()".repeat(size(10_000)), "1,".repeat(size(1_000_000)));
    assert_errors(
        "A.java",
        &format!("class A {{ A g() {{ return g(){calls}; }} int[] n = {{ {values} b }}; }}"),
        &["undeclared"],
    );
    assert_errors(
        "a.c",
        &format!(
            "struct s {{ struct s (*g)(); }} s; int n[] = {{ {values} b }}; void f() {{ s{calls}; }}"
        ),
        &["undeclared"],
    );
}

#[test]
fn thousands_of_misspelt_names_are_reported() {
    for it in &LANGUAGES {
        let count = size(20_000);
        let declared = numbered(&it.declaration.replace('@', "name@"), count);
        let used = numbered(&it.set("nome@"), count);
        it.assert_errors(&(declared + &used), &vec!["undeclared"; count]);
    }
}

#[test]
fn so_are_misspelt_members_in_thousands_of_bodies() {
    let count = size(20_000);
    let (fields, expected) = (numbered("int name@;", count), vec!["no-member"; count]);
    let uses = numbered("int f@(struct s a) { return a.nome@; }", count);
    assert_errors("a.c", &format!("struct s {{ {fields} }}; {uses}"), &expected);
    // With no JDK, `Object` must be declared for a class's members to be known.
    let uses = numbered("int f@(Object a) { return a.nome@; }", count);
    let text = format!("package java.lang; class Object {{ {fields} {uses} }}");
    assert_errors("Object.java", &text, &expected);
}

#[test]
fn macros_that_double_sixty_times_are_refused_however_often_they_are_used() {
    let doubling: String = (1..=60).map(|n| format!("#define M{n} M{0} + M{0}\n", n - 1)).collect();
    let (defined, count) = (format!("#define M0 1\n{doubling}"), size(200));
    let bodies = numbered("int f@(void) { return M60; }\n", count);
    assert_errors("a.c", &format!("{defined}{bodies}"), &vec!["limit"; count]);
    assert_errors("a.c", &(defined + &"#if M60\n#endif\n".repeat(count)), &["limit"]);
    let string = format!("#define M0 \"{}\"\n", "a".repeat(100_000));
    assert_errors("a.c", &format!("{string}{doubling}char *s = M18;"), &["limit"]);
}

#[test]
fn a_header_that_includes_itself_twice_is_refused() {
    assert_errors("a.c", &"#include \"a.c\"\n".repeat(2), &["limit"]);
}

#[test]
fn more_tokens_than_fit_in_memory_are_refused() {
    // No smaller text meets this limit, so a debug build gets only one.
    for it in LANGUAGES.iter().rev().take(size(LANGUAGES.len()).max(1)) {
        it.assert_errors(&it.set(&nest("a+@", 7_000_000, "a")), &["limit"]);
    }
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let depth = size(200_000);
    for it in &LANGUAGES {
        it.assert_errors(&it.set(&nest("(@)", depth, "a")), &["limit"]);
        it.assert_errors(&nest(it.block, depth, &it.set("a")), &["limit"]);
        if !it.prefix.is_empty() {
            it.assert_errors(&it.set(&(it.prefix.repeat(depth) + "a")), &["limit"]);
        }
    }
    assert_errors("a.c", &format!("#if {}\n#endif", nest("(@)", depth, "1")), &["limit"]);
    assert_errors(
        "A.java",
        &format!("class A<T> {{ {} a; }}", nest("A<@>", depth, "T")),
        &["limit"],
    );
}

#[test]
fn odd_things_in_a_folder_leave_the_other_files_checked() {
    let binary: Vec<u8> =
        (0..50_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let folder = folder_of(&[
        ("good.c", &b"int n = typo;"[..]),
        ("binary.c", &binary),
        ("Binary.java", &binary),
        ("short.c", &binary[..5000]),
    ]);
    let path = |name| folder.path().join(name);
    symlink(folder.path(), path("loop")).unwrap();
    symlink(path("self.c"), path("self.c")).unwrap();
    ["pipe.c", ".gitignore"].into_iter().for_each(|name| make_pipe(&path(name)));
    fs::File::create(path("huge.c")).unwrap().set_len(scopewell::MAX_FILE_SIZE as u64 + 1).unwrap();

    let done = run(&folder, &["check", "--format", "short", "."]);
    assert!(
        done.out.contains("good.c:1:9: error[undeclared]") && done.out.lines().count() == 1,
        "{done:?}"
    );
    for complaint in [
        "binary.c: this is a binary",
        "Binary.java: this is a binary",
        "short.c: this is a binary",
        "self.c: ",
        "huge.c: the text is longer",
    ] {
        assert!(done.err.contains(complaint), "{done:?}");
    }
    assert_eq!(done.status, 2);
}

#[test]
fn odd_things_on_the_class_path_are_named_and_leave_the_rest_checked() {
    let source = b"import q.Cut; import q.Pipe; class A { Cut c; Pipe p; int n = typo; }";
    let folder = folder_of(&[("A.java", &source[..]), ("q/Cut.class", b"\xCA\xFE\xBA\xBE\0")]);
    ["pipe.jar", "q/Pipe.class"].into_iter().for_each(|name| make_pipe(&folder.path().join(name)));
    let out = run(&folder, &["check", "--format=short", "--classpath", "*:.", "A.java"]).out;
    for message in [
        "pipe.jar: cannot be read: it is not an ordinary file",
        "A.java:1:8: warning[missing-dependency]: ./q/Cut.class: damaged class q/Cut",
        "A.java:1:22: warning[missing-dependency]: ./q/Pipe.class: cannot be read",
        "error[undeclared]: cannot find variable `typo`",
    ] {
        assert!(out.contains(message), "{out}");
    }
}

#[test]
fn a_file_that_is_shared_among_threads_gets_the_same_diagnostics() {
    let padding = " ".repeat(4000);
    let code = |n| format!("int f{n}(int a) {{{padding}return a + b{};\n}}\n", n % 100);
    let values: String = (1..100).map(|n| format!("int b{n};")).collect();
    let members = values + &(0..300).map(code).collect::<String>();
    for (file, text) in [("a.c", members.clone()), ("A.java", format!("class A {{ {members} }}"))] {
        let folder = folder_of(&[(file, text)]);
        let check =
            |threads| run(&folder, &["check", "--format=short", "--threads", threads, file]).out;
        let alone = check("1");
        assert_eq!((alone.matches("error[undeclared]").count(), check("2")), (3, alone));
    }
}
