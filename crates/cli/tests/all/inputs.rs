//! Files as people really save and name them.

use std::process::Command;

use scopewell_testing::{or_skip, samples};

use crate::{Run, folder_of, run, run_with_input, test_data};

const FAULTY: &str = "program open read x; close";

fn short(folder: impl AsRef<std::path::Path>, arguments: &[&str]) -> Run {
    run(folder, &[&["check", "--format", "short"], arguments].concat())
}

fn checked_paths(done: &Run) -> Vec<String> {
    done.out.lines().map(|line| line.split(':').next().unwrap().replace('\\', "/")).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_file_gives_the_same_however_it_was_saved() {
    for sample in samples(test_data(), scopewell::front_ends) {
        let (name, text) = (sample.path.file_name().unwrap().to_str().unwrap(), &sample.text);
        let results = |bytes: Vec<u8>| {
            let folder = folder_of(&[(name, bytes)]);
            (
                short(&folder, &[name]),
                run(&folder, &["dump-scopes", name]),
                run(&folder, &["dump-scopes", "--format", "report", name]),
            )
        };
        let clean = results(text.clone().into());
        for (how, bytes) in [
            ("a byte order mark", format!("\u{feff}{text}").into()),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("UTF-16LE", utf16(text, u16::to_le_bytes)),
            ("UTF-16BE", utf16(text, u16::to_be_bytes)),
            ("no final newline", text.trim_end().into()),
        ] {
            assert_eq!(results(bytes), clean, "{name} with {how}");
        }
    }
}

#[test]
fn tabs_latin_1_comments_and_odd_names_change_nothing() {
    let folder = folder_of(&[("étude à/P.YAR", b"# caf\xe9\nprogram\topen\n\tread x; close")]);
    let done = short(&folder, &["étude à"]);
    assert_eq!(
        done.out.replace('\\', "/"),
        "étude à/P.YAR:3:7: error[undeclared]: cannot find variable `x` in this scope\n"
    );
    assert_eq!(done.err, "");
}

#[test]
fn another_encoding_is_given_by_its_label() {
    let folder = folder_of(&[("p.micro", b"PROGRAM p BEGIN STRING s := \"caf\xe9\"; END")]);
    let report =
        run(&folder, &["dump-scopes", "--format", "report", "--encoding", "latin1", "p.micro"]);
    assert_eq!(report.out, "Symbol table GLOBAL\nname s type STRING value \"café\"\n");
    assert_eq!(short(&folder, &["--encoding", "klingon", "p.micro"]).status, 2);
}

#[test]
fn an_error_that_undecodable_bytes_cause_names_the_encoding_and_no_other_does() {
    let folder = folder_of(&[
        ("Letter.java", &b"class Letter { char c = '\xc4\xd0'; }"[..]),
        ("Escape.java", b"class Escape { Object s = \"\x95\\\"; }"),
        ("Name.java", b"class Name { int f() { return caf\xe9; } }"),
        ("name.c", b"int caf\xe9;"),
        ("name.yar", b"program open def caf\xe9 real; close"),
        ("other.c", b"char *s = \"caf\xe9\"; int n = typo; /* \xe9 */"),
    ]);
    let out = short(&folder, &[".", "--allow", "missing-dependency"]).out;
    for name in ["Letter.java", "Escape.java", "Name.java", "name.c", "name.yar", "other.c"] {
        let errors: Vec<_> = out.lines().filter(|it| it.contains(name)).collect();
        let is_as_due =
            |it: &&str| it.ends_with("not valid in the encoding UTF-8") != (name == "other.c");
        assert!(!errors.is_empty() && errors.iter().all(is_as_due), "{name} in\n{out}");
    }
}

#[test]
fn utf_16_without_a_byte_order_mark_is_named_as_the_cause() {
    let folder = folder_of(&[("p.yar", &utf16(FAULTY, u16::to_le_bytes)[2..])]);
    let done = short(&folder, &["p.yar"]);
    assert!(done.err.contains("UTF-16") && done.out.is_empty(), "{done:?}");
    // Too few to refuse the file.
    let out = short(folder_of(&[("p.yar", "p\0r\0")]), &["p.yar"]).out;
    assert!(out.contains("UTF-16") && out.lines().count() == 1, "{out}");
}

#[test]
fn a_bad_path_gets_one_line_and_the_others_are_still_analysed() {
    let folder = folder_of(&[("p.yar", FAULTY), ("notes.txt", ""), ("empty/README", "")]);
    for (path, cause) in [
        ("gone.yar", "(os error 2)"),
        ("notes.txt", "--lang micro|yarrgh"),
        ("empty", "no source file"),
        ("-", "--lang"),
    ] {
        let done = short(&folder, &[path, "p.yar"]);
        assert_eq!((done.status, checked_paths(&done)), (2, vec!["p.yar".to_owned()]));
        assert!(
            done.err.starts_with(&format!("error: {path}: ")) && done.err.contains(cause),
            "{}",
            done.err
        );
        assert_eq!(done.err.lines().count(), 1);
    }
}

#[test]
fn a_folder_is_searched_in_order_honouring_its_gitignore() {
    let names = ["src/b.yar", "src/a/deep.yar", "src/build/made.yar", "src/.hidden/x.yar"];
    let mut files = names.map(|name| (name, FAULTY)).to_vec();
    files.extend([("src/.gitignore", "build/"), (".gitignore", "*.yar"), ("src/notes.txt", "")]);
    let done = short(folder_of(&files), &["src", "./src/b.yar"]);
    assert_eq!(checked_paths(&done), ["src/a/deep.yar", "src/b.yar"]);
}

#[test]
fn the_nearest_gitignore_decides_and_only_for_its_own_folder() {
    let names = ["a/.seen.yar", "a/x.yar", "a/y.yar", "b/x.yar", "b/y.yar", "b/z/y.yar"];
    let mut files = names.map(|name| (name, FAULTY)).to_vec();
    files.extend([(".gitignore", "x.yar\n/b/z"), ("a/.gitignore", "!x.yar\ny.yar\n!.seen.yar")]);
    let folder = folder_of(&files);
    assert_eq!(checked_paths(&short(&folder, &["."])), ["./a/x.yar", "./b/y.yar"]);
}

#[test]
fn a_gitignore_that_lists_what_to_keep_lets_nothing_hidden_in() {
    let files = [(".gitignore", "*\n!*/\n!*.yar"), ("a/x.yar", FAULTY), (".history/x.yar", FAULTY)];
    assert_eq!(checked_paths(&short(folder_of(&files), &["."])), ["./a/x.yar"]);
}

#[test]
fn a_gitignore_does_not_concern_what_git_tracks() {
    let Some(_) = or_skip("git", Command::new("git").arg("--version").output().ok()) else {
        return;
    };
    let names = ["src/build/kept.yar", "src/build/made.yar", "src/old.yar", "src/older.yar"];
    let mut files = names.map(|name| (name, FAULTY)).to_vec();
    files.push(("src/.gitignore", "build/\nold*"));
    for (how_made, then) in [
        ("init", "status"),
        ("init", "update-index --index-version 4"),
        ("init", "update-index --split-index"),
        ("init --object-format sha256", "status"),
        ("init --separate-git-dir .elsewhere", "status"),
    ] {
        let folder = folder_of(&files);
        for command in [how_made, "add -f src/build/kept.yar src/old.yar", then] {
            let mut git = Command::new("git");
            // In a hook of git's, these would name the project's own repository.
            git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
            assert!(
                git.current_dir(&folder)
                    .args(command.split(' '))
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
        }
        let checked = checked_paths(&short(&folder, &["src"]));
        assert_eq!(checked, ["src/build/kept.yar", "src/old.yar"], "{how_made}, {then}");
    }
}

#[test]
fn an_index_that_cannot_be_read_is_named() {
    for index in ["", "DIRC", &"DIRC and then nothing that git would write".repeat(9)] {
        let files =
            [(".git/index", index), (".gitignore", "b*"), ("a.yar", FAULTY), ("b.yar", FAULTY)];
        let done = short(folder_of(&files), &["."]);
        assert_eq!((done.status, checked_paths(&done)), (2, vec!["./a.yar".to_owned()]));
        assert!(done.err.contains("index: cannot tell which ignored files git tracks"), "{done:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_searched_once_and_never_a_folder_around_the_path() {
    let folder = folder_of(&[("top/z/a.yar", FAULTY), ("common/b.yar", FAULTY), ("c.yar", FAULTY)]);
    for (link, target) in [("a", "z"), ("b", "../common"), ("c", "../common"), ("up", "..")] {
        std::os::unix::fs::symlink(target, folder.path().join("top").join(link)).unwrap();
    }
    assert_eq!(checked_paths(&short(&folder, &["top"])), ["top/z/a.yar", "top/b/b.yar"]);
}

#[test]
fn lang_overrides_the_extension_and_serves_standard_input() {
    let folder = folder_of(&[("p.micro", FAULTY)]);
    let done = run_with_input(folder.path(), &["refs", "--lang", "yarrgh", "p.micro", "-"], FAULTY);
    assert_eq!(done.out, "p.micro:1:19\tx\t?\n-:1:19\tx\t?\n");
}

#[test]
fn no_bytes_cause_a_panic() {
    // With more NULs than its first byte, it would be refused as binary and reach no parser.
    let bytes = (1..20_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8);
    let noise: Vec<u8> = [0].into_iter().chain(bytes.filter(|&it| it != 0)).collect();
    let folder = folder_of(&[("noise", &noise[..]), ("empty", &[]), ("mark", b"\xff\xfe\x41")]);
    for language in scopewell::Database::new().languages() {
        for command in ["check", "dump-scopes", "refs"] {
            let done = run(&folder, &[command, "--lang", language, "noise", "empty", "mark"]);
            assert_eq!((done.status, done.err.as_str()), (i32::from(command == "check"), ""));
        }
    }
}
