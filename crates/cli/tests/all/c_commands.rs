//! How the commands of a compile_commands.json are read, and what the compiler is asked about them.

use std::fs;

use expect_test::expect;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{folder_of, run};

/// A project whose `a.c` is compiled by `command`. It is empty, unless it is among the `files`.
fn project(command: &str, files: &[(&str, &str)]) -> TempDir {
    let list = json!([{"directory": ".", "file": "a.c", "command": command}]).to_string();
    folder_of(&[&[("compile_commands.json", list.as_str()), ("a.c", "")], files].concat())
}

fn units(folder: &TempDir, options: &[&str]) -> Value {
    let done = run(folder, &[&["project", "--format", "json"], options].concat());
    let root = folder.path().canonicalize().unwrap();
    let text = done.out.replace(&format!("{}/", root.display()), "");
    serde_json::from_str::<Value>(&text).unwrap()["units"].take()
}

fn joined(list: &Value, part: impl Fn(&Value) -> &Value) -> String {
    Vec::from_iter(list.as_array().unwrap().iter().map(|it| part(it).as_str().unwrap())).join("|")
}

/// The arguments that are in force for `command`, or `not C`.
fn understood(command: &str, files: &[(&str, &str)]) -> String {
    let unit = &units(&project(command, files), &[])[0];
    match unit["flags"][0]["origin"].as_str() {
        Some("entry") => joined(&unit["arguments"], |it| it),
        _ => "not C".to_owned(),
    }
}

#[track_caller]
fn check_understood(cases: &[(&str, &str)]) {
    for (command, expected) in cases {
        assert_eq!(understood(command, &[("sdk/x", "")]), *expected, "{command}");
    }
}

#[test]
fn options_have_many_spellings() {
    check_understood(&[
        ("cc -DB -D A=1 -UB --define-macro=C --undefine-macro D a.c", "-DA=1|-DB|-UB|-DC|-UD"),
        ("cc -Wp,-DX=1,-Ip -DX=2 -Xpreprocessor -I -Xpreprocessor q a.c", "-DX=2|-DX=1|-Ip|-Iq"),
        ("clang -Xclang -include -Xclang p.h --imacros m.h a.c", "-imacros|m.h|-include|p.h"),
        (
            "cc --std c99 --include-directory-after=z -iquote q a.c",
            "-std=c99|-iquote|q|-idirafter|z",
        ),
        ("cc -iprefix p/ -iwithprefix s -iwithprefixbefore i a.c", "-Ip/i|-isystem|p/s"),
        ("cc -Iq -I- -Ii -Ff -iframework g a.c", "-iquote|q|-Ii|-Ff|-Fg"),
        ("cc -I=/i '-I$SYSROOT/j' --sysroot sdk a.c", "--sysroot=sdk|-Isdk/i|-Isdk/j"),
        ("cc -isysroot sdk --sysroot=other -iwithsysroot /s", "--sysroot=sdk|-isystem|sdk/s"),
        ("cc -ansi -nostdinc -pthread a.c", "-std=c89|-nostdinc|-D_REENTRANT"),
    ]);
}

#[test]
fn a_value_is_no_option() {
    check_understood(&[
        ("cc -o -DNO -MT -DNO -Xlinker -Uno -mllvm -DNO -Xarch_arm64 -DNO -DYES a.c", "-DYES"),
        ("clang -Xclang -include-pch -Xclang p.pch -Xclang -load -Xclang -Dno.so a.c", ""),
        ("cc -DYES a.c && other -DNO", "-DYES"),
        ("cc -DYES a.c -I", "-DYES"),
    ]);
}

#[test]
fn the_compiler_is_found_behind_its_wrappers() {
    check_understood(&[
        ("LANG=C CPATH=i:j /usr/bin/ccache distcc gcc-12 -Ih a.c", "-Ih|-Ii|-Ij"),
        ("env -u DISPLAY C_INCLUDE_PATH=s sccache cc a.c", "-isystem|s"),
        ("distcc -DA -c a.c", "-DA"),
        ("ccache g++ -c a.c", "not C"),
        ("own-wrapper x86_64-linux-gnu-clang++-14 -c a.c", "not C"),
    ]);
}

#[test]
fn the_language_is_that_of_the_last_choice_before_the_file() {
    check_understood(&[
        ("g++ -x c -DA a.c", "-DA"),
        ("gcc -x c++ -x none -DA a.c -x c++ b.c", "-DA"),
        ("gcc -xobjective-c a.c", "not C"),
        ("clang --driver-mode=g++ a.c", "not C"),
        ("cl /TP a.c", "not C"),
        ("cl /TP /Tca.c", "-D_WIN32"),
    ]);
}

#[test]
fn cl_has_its_own_options_and_quoting() {
    check_understood(&[
        (
            r#""C:\Program Files\VC\CL.EXE" /nologo /DS="\"a b\"" -D N#2 /UQ /I"in c\sub" a.c"#,
            r#"-D_WIN32|-DN=2|-UQ|-DS="a b"|-Iin c/sub"#,
        ),
        (
            "sccache clang-cl /std:c11 /external:I e /FIp.h /Fdx.pdb /c /Users/me/a.c /link /DLL",
            "-std=gnu11|-D_WIN32|-isystem|e|-include|p.h",
        ),
        (r"C:\mingw\gcc.exe -Iinc\sub a.c", "-Iinc/sub"),
    ]);
}

#[test]
fn response_files_nest_and_may_name_each_other() {
    let files = [
        ("r/one", "\u{feff}-DA='x y'\r\n@r/two -I\"in c\" -DH=#"),
        ("r/two", "-DB @r/one @three"),
        ("r/three", "-DC"),
    ];
    assert_eq!(understood("cc @r/one a.c", &files), "-DA=x y|-DB|-DC|-DH=#|-Iin c");
}

#[test]
fn response_files_that_multiply_come_to_an_end() {
    let texts = Vec::from_iter((0..40).map(|n| (n.to_string(), format!("-DA @{0} @{0}", n + 1))));
    let files = Vec::from_iter(texts.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    assert_eq!(understood("cc @0 a.c", &files), "-DA");
}

#[test]
fn what_a_lost_response_file_may_define_is_unknown() {
    let files = [("a.c", "#include <t.h>\nt n = SIZE;"), ("inc/t.h", "typedef int t;")];
    expect![[r#"
        ./a.c:1:1: warning[missing-dependency]: cannot read the flags in gone.rsp, so their names are unknown
    "#]]
    .assert_eq(&run(project("cc @gone.rsp a.c", &files), &["check", "--format=short", "."]).out);
}

#[test]
fn imacros_gives_only_macros_and_comes_first() {
    let files = [("a.c", "N\n"), ("m.h", "dropped\n#define N 1\n"), ("i.h", "kept N\n")];
    let folder = project("cc -include i.h -imacros m.h a.c", &files);
    assert_eq!(run(folder, &["expand", "a.c"]).out, "kept 1\n1\n");
}

#[test]
fn what_the_file_of_imacros_declares_is_undeclared() {
    let files = [
        ("a.c", "#include \"own.h\"\nint n = N + kept + own + dropped;"),
        ("own.h", "int own = N;"),
        ("m.h", "int dropped;\n#define N 1\n"),
        ("i.h", "int kept = N;\n"),
    ];
    let folder = project("cc -include i.h -imacros m.h a.c", &files);
    expect![[r#"
        ./a.c:2:26: error[undeclared]: cannot find variable `dropped` in this scope
    "#]]
    .assert_eq(&run(folder, &["check", "--format=short", "."]).out);
}

#[test]
fn a_system_root_has_a_folder_for_the_targets_processor() {
    let files = [
        ("a.c", "#include <cpu.h>\n#include <os.h>\n"),
        ("sdk/usr/include/os.h", "os\n"),
        ("sdk/usr/include/aarch64-linux-gnu/cpu.h", "wide\n"),
        ("sdk/usr/include/arm-linux-gnueabihf/cpu.h", "narrow\n"),
    ];
    let folder = project("armv7-none-linux-gnueabihf-gcc --sysroot=sdk a.c", &files);
    assert_eq!(run(folder, &["expand", "a.c"]).out, "narrow\nos\n");
}

/// Gives `folder` a compiler that notes its arguments in `runs`, and refuses those for Arm.
#[cfg(unix)]
fn add_stand_in(folder: &TempDir) {
    use std::os::unix::fs::PermissionsExt;
    let script = "#!/bin/sh\necho \"$*\" >> runs\ncase \"$*\" in *arm*|*cortex*) exit 1;; esac
        case \"$*\" in *-funsigned-char*) echo '#define __CHAR_UNSIGNED__ 1';; esac";
    fs::write(folder.path().join("cc"), script).unwrap();
    fs::set_permissions(folder.path().join("cc"), fs::Permissions::from_mode(0o755)).unwrap();
}

#[cfg(unix)]
#[test]
fn the_compiler_gets_only_safe_flags_and_each_question_once() {
    let refused = "-B. -fplugin=p.so -specs=s -wrapper w -Xclang -load -Xclang p.so --config c \
        -mllvm -x -MD -MF d -save-temps -march=../x -mcpu=@x --target=./x -ftime-trace --sysroot=.";
    let entry = |file: &str, flags: &str| json!({"directory": ".", "file": file, "command": format!("cc {flags} {file}")});
    let list = json!([
        entry("a.c", &format!("-O1 -m32 {refused} -O2 -DA")),
        entry("b.c", "-m32 -O2 -DB -Wall"),
        entry("c.c", "-fopenmp"),
    ]);
    let list = list.to_string();
    let folder =
        folder_of(&[("compile_commands.json", &*list), ("a.c", ""), ("b.c", ""), ("c.c", "")]);
    add_stand_in(&folder);
    assert_eq!(run(&folder, &["check", "--cc", "./cc", "."]).status, 0);
    let runs = fs::read_to_string(folder.path().join("runs")).unwrap();
    let mut runs = Vec::from_iter(runs.lines());
    runs.sort_unstable();
    assert_eq!(runs, ["-fopenmp -x c -E -dM -v -", "-m32 -O2 -x c -E -dM -v -"]);
}

#[cfg(unix)]
#[test]
fn the_flags_that_the_compiler_takes_outlive_those_that_it_refuses() {
    let command = "arm-none-eabi-gcc -O2 -mcpu=cortex-m4 -funsigned-char --sysroot=gone a.c";
    let folder = project(command, &[("a.c", "__CHAR_UNSIGNED__\n")]);
    add_stand_in(&folder);
    assert_eq!(run(&folder, &["expand", "--cc", "./cc", "a.c"]).out, "1\n");
    let unit = &units(&folder, &["--cc", "./cc"])[0];
    assert_eq!(joined(&unit["arguments"], |it| it), "-O2|-funsigned-char");
    assert_eq!(
        joined(&unit["dropped"], |it| &it["flag"]),
        "--target=arm-none-eabi|-mcpu=cortex-m4|--sysroot=gone"
    );
}

#[test]
fn project_says_where_each_flag_came_from() {
    let files = [("new.c", "#include <t.h>\n#include \"gone.h\"\n"), ("inc/t.h", "")];
    let folder = project("cc -O2 '-DS=\"a b\"' a.c", &files);
    let out = run(&folder, &["project", "-DMINE", "a.c", "new.c"]).out;
    let root = format!("{}/", folder.path().canonicalize().unwrap().display());
    expect![[r#"
        c: 1 unit
          flags      '-DS="a b"'
            from     compile_commands.json
          flags      -DMINE
            from     the command line or scopewell.toml
          dropped    -O2, since there is no compiler to ask what it means
          unit       a.c

        c: 1 unit
          flags      '-DS="a b"'
            from     compile_commands.json, borrowed from the entry of a.c
          flags      -DMINE
            from     the command line or scopewell.toml
          flags      -Iinc
            from     a guess, by where the included files were found
          dropped    -O2, since there is no compiler to ask what it means
          unit       new.c, which lacks gone.h
    "#]]
    .assert_eq(&out.replace(&root, ""));
}

#[test]
fn guessed_folders_are_given_so_that_a_compiler_finds_the_same_headers() {
    let folder = folder_of(&[
        (".git/HEAD", ""),
        ("port/a.c", "#include <far.h>\n#include <both.h>\n#include <io.h>\n#include <own.h>\n"),
        ("common/far.h", ""),
        ("common/both.h", ""),
        ("port/inc/both.h", ""),
        ("lib/own.h", ""),
        ("lib/io.h", ""),
        (".sys/io.h", ""),
    ]);
    assert_eq!(
        joined(&units(&folder, &["-isystem", ".sys"])[0]["arguments"], |it| it),
        "-isystem|.sys|-Iport/inc|-Icommon|-iquote|lib|-idirafter|lib"
    );
}

#[test]
fn sizes_are_unknown_on_a_machine_that_no_compiler_is_asked_about() {
    let text =
        "_Static_assert(sizeof(void *) == 4, \"\");\nchar fits[sizeof(long) == 4 ? 1 : -1];\n";
    for (command, errors) in
        [("arm-none-eabi-gcc -c a.c", 0), ("gcc -m32 -c a.c", 0), ("gcc -c a.c", 2)]
    {
        let done = run(
            project(command, &[("a.c", text)]),
            &["check", "--cc", "none", "--format", "short", "a.c"],
        );
        assert_eq!(done.out.matches("error[").count(), errors, "{command}: {}", done.out);
    }
}
