//! `check --watch`, with real saves.

use std::{
    fs,
    io::{self, BufRead, BufReader},
    path::PathBuf,
    process::Child,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    builds::{needs, pom},
    command, folder_of,
    java::{jdk, run_tool},
    run,
};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Watch {
    folder: TempDir,
    child: Child,
    /// Standard output and standard error, in the order they were written.
    lines: Receiver<String>,
}

impl Watch {
    fn of(path: &str, files: &[(&str, &str)]) -> Self {
        Self::start(folder_of(files), &[path])
    }

    fn start(folder: TempDir, arguments: &[&str]) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let mut command = command(folder.path(), &["check", "--watch", "--format", "short"]);
        command.args(arguments);
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { folder, child, lines }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves as most editors do, by moving a new file over the old one.
    fn save(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(".draft"), text).unwrap();
        fs::rename(self.path(".draft"), self.path(name)).unwrap();
    }

    /// Waits for a round that ends with these counts, and returns what it printed before them.
    #[track_caller]
    fn round(&self, files: &str, counts: &str) -> String {
        let mut printed = String::new();
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect("no such round came");
            let Some(summary) = line.strip_prefix("Checked ") else {
                printed += &line;
                continue;
            };
            let time = summary.strip_prefix(&format!("{files} in ")).and_then(|rest| {
                let (time, end) = rest.split_once(&format!(" ms: {counts}."))?;
                end.ends_with(" Watching for changes.").then_some(time)
            });
            if time.is_some_and(|it| it.parse::<f64>().is_ok()) {
                return printed;
            }
            printed.clear();
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn each_save_prints_the_diagnostics_and_the_time() {
    let watch = Watch::of("a.yar", &[("a.yar", "program open def gold integer; close")]);
    assert_eq!(watch.round("1 file", "0 errors, 0 warnings"), "");
    watch.save("a.yar", "program open set gold 1; close");
    assert!(
        watch.round("1 file", "1 error, 0 warnings").starts_with("a.yar:1:18: error[undeclared]")
    );
    fs::write(watch.path("a.yar"), "program open def loot integer; close").unwrap();
    assert_eq!(watch.round("1 file", "0 errors, 0 warnings"), "");
}

#[test]
fn files_and_folders_come_and_go() {
    let watch = Watch::of(".", &[("a.c", "#include \"new/size.h\"\nint n = SIZE;")]);
    assert!(watch.round("1 file", "1 error, 0 warnings").contains("missing-dependency"));
    watch.save("new/size.h", "#define SIZE 1");
    watch.round("2 files", "0 errors, 0 warnings");
    watch.save("new/size.h", "#define WIDTH 1");
    assert!(watch.round("2 files", "1 error, 0 warnings").contains("`SIZE`"));
    fs::remove_dir_all(watch.path("new")).unwrap();
    assert!(watch.round("1 file", "1 error, 0 warnings").contains("missing-dependency"));
}

#[test]
fn included_files_are_followed_wherever_they_are() {
    let main = "#include \"../outer/size.h\"\n#include \"list.inc\"\nint n = SIZE + listed;";
    let watch = Watch::of("src", &[("src/a.c", main), ("outer/size.h", "#define SIZE 1")]);
    assert!(watch.round("2 files", "1 error, 0 warnings").contains("`list.inc`"));
    watch.save("src/list.inc", "enum { listed = typo };");
    assert!(watch.round("3 files", "1 error, 0 warnings").contains("`typo`"));
    watch.save("outer/size.h", "#define WIDTH 1");
    assert!(watch.round("3 files", "2 errors, 0 warnings").contains("`SIZE`"));
    fs::remove_dir_all(watch.path("outer")).unwrap();
    watch.round("2 files", "1 error, 0 warnings");
    watch.save("outer/size.h", "#define DEPTH 1");
    watch.round("3 files", "2 errors, 0 warnings");
}

#[test]
fn the_configuration_is_followed_even_through_a_fault() {
    let watch = Watch::of(".", &[("a.yar", "program open def gold integer; close")]);
    watch.round("1 file", "0 errors, 0 warnings");
    watch.save("scopewell.toml", "warn = ['unused']");
    watch.round("1 file", "0 errors, 1 warning");
    watch.save("scopewell.toml", "wran = ['unused']");
    assert!(watch.round("1 file", "0 errors, 0 warnings").contains("unknown key `wran`"));
}

#[test]
fn a_folder_that_is_swapped_or_made_anew_is_still_watched() {
    let watch = Watch::of("src", &[("src/a.c", "int n;"), ("next/a.c", "int n = one;")]);
    watch.round("1 file", "0 errors, 0 warnings");
    fs::rename(watch.path("src"), watch.path("old")).unwrap();
    fs::rename(watch.path("next"), watch.path("src")).unwrap();
    watch.round("1 file", "1 error, 0 warnings");
    watch.save("src/a.c", "int n = one + two;");
    watch.round("1 file", "2 errors, 0 warnings");
    fs::remove_dir_all(watch.path("src")).unwrap();
    watch.save("src/a.c", "int n;");
    watch.round("1 file", "0 errors, 0 warnings");
    watch.save("src/a.c", "int n = one;");
    watch.round("1 file", "1 error, 0 warnings");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_saved_by_another_of_its_names_is_checked_again() {
    let folder = folder_of(&[("far/a.c", ""), ("far/b.c", ""), ("src/c.c", "")]);
    let path = |name| folder.path().join(name);
    std::os::unix::fs::symlink("../far/a.c", path("src/a.c")).unwrap();
    fs::hard_link(path("far/b.c"), path("src/b.c")).unwrap();
    let watch = Watch::start(folder, &["src"]);
    watch.round("3 files", "0 errors, 0 warnings");
    watch.save("far/a.c", "int a = one;");
    watch.round("3 files", "1 error, 0 warnings");
    fs::write(watch.path("far/b.c"), "int b = two;").unwrap();
    watch.round("3 files", "2 errors, 0 warnings");
}

#[test]
fn a_jar_or_a_class_that_is_built_again_is_read_again() {
    let Some(jdk) = jdk() else { return };
    for class_path in ["classes", "kit.jar"] {
        let folder = folder_of(&[("src/A.java", "class A { int n = kit.Kit.size; }")]);
        let root = folder.path().to_owned();
        let build = |members: &str| {
            fs::write(
                root.join("Kit.java"),
                format!("package kit; public class Kit {{ {members} }}"),
            )
            .unwrap();
            run_tool(&jdk, &root, "javac", &["-d", "classes", "Kit.java"]);
            run_tool(&jdk, &root, "jar", &["cf", "kit.jar", "-C", "classes", "."]);
        };
        build("public static int span;");
        let watch = Watch::start(
            folder,
            &["src", "--jdk", jdk.to_str().unwrap(), "--classpath", class_path],
        );
        assert!(watch.round("1 file", "1 error, 0 warnings").contains("`size`"));
        build("public static int size;");
        watch.round("1 file", "0 errors, 0 warnings");
    }
}

#[test]
fn a_change_that_alters_no_input_starts_no_round() {
    let files = [("A.java", "class A {}"), ("log", ""), (".gitignore", "")];
    let watch = Watch::start(
        folder_of(&files),
        &[".", "--classpath", ".", "--allow", "missing-dependency"],
    );
    watch.round("1 file", "0 errors, 0 warnings");
    fs::write(watch.path("log"), "the command's own output, perhaps").unwrap();
    fs::write(watch.path(".gitignore"), "*.o").unwrap();
    assert!(watch.lines.recv_timeout(Duration::from_millis(600)).is_err());
}

#[test]
fn standard_input_cannot_be_watched() {
    let done = run(".", &["check", "--watch", "--lang", "c", "-"]);
    assert_eq!(
        (done.status, done.err.as_str()),
        (2, "error: -: standard input cannot be watched\n")
    );
}

#[test]
fn a_changed_build_file_and_a_new_input_of_the_build_are_followed() {
    let watch = Watch::of(
        ".",
        &[
            ("core/pom.xml", &pom("core", "")),
            ("core/src/main/java/p/Core.java", "package p; class Core { }"),
            ("app/pom.xml", &pom("app", "")),
            (
                "app/src/main/java/p/App.java",
                "package p; import p.Core; import p.Reply; class App { }",
            ),
        ],
    );
    watch.round("2 files", "2 errors, 1 warning");
    watch.save("app/pom.xml", &pom("app", &needs("demo", "core")));
    assert!(watch.round("2 files", "1 error, 1 warning").contains("`Reply`"));
    watch.save("app/src/main/proto/reply.proto", "syntax = \"proto3\"; package p;");
    watch.round("2 files", "0 errors, 1 warning");
}
