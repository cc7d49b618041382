//! `check --format sarif` and `--format github`.

use expect_test::{expect, expect_file};
use scopewell_workspace::file_uri;
use serde_json::Value;
use tempfile::TempDir;

use crate::{command, folder_of, run};

/// It has a label, a hint and a fix, after a character that takes two units of UTF-16.
const SOURCE: &str = "\u{feff}interface Task { void run(); }\r\n\
    class Job implements Task {\r\n\t/* 🚀 */ void run() { int count, count; cuont++; }\r\n}\r\n";
const FLAGS: [&str; 3] = ["check", "--allow=missing-dependency", "--format"];

fn project() -> TempDir {
    folder_of(&[("src/50% é,#1/Job.java", SOURCE)])
}

fn sarif(folder: &std::path::Path, paths: &[&str]) -> (i32, Value) {
    let done = run(folder, &[&FLAGS[..], &["sarif"], paths].concat());
    (done.status, done.out.parse::<Value>().unwrap()["runs"][0].take())
}

#[test]
fn a_sarif_log_has_rules_regions_related_places_and_fixes() {
    let folder = project();
    let done = run(&folder, &[&FLAGS[..], &["sarif", "."]].concat());
    let root = file_uri(&folder.path().canonicalize().unwrap());
    let log = done.out.replace(&root, "file:///ROOT").replace(env!("CARGO_PKG_VERSION"), "VERSION");
    assert_eq!(done.status, 1);
    expect_file!["expected/job.sarif"].assert_eq(&log);
}

#[test]
fn a_uri_is_relative_if_and_only_if_the_file_is_in_the_working_folder() {
    let folder = folder_of(&[("in/a.c", "int n = typo;"), ("b.c", "int n = typo;")]);
    let root = folder.path().canonicalize().unwrap();
    let (_, log) = sarif(&root.join("in"), &[root.join("in/a.c").to_str().unwrap(), "../b.c"]);
    let uri = |at: usize| {
        &log["results"][at]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    };
    assert_eq!((uri(0), uri(1)), (&"a.c".into(), &file_uri(&root.join("b.c")).into()));
}

#[test]
fn an_input_that_cannot_be_read_makes_the_run_unsuccessful() {
    let folder = folder_of(&[("a.c", "int n;")]);
    let (status, log) = sarif(folder.path(), &["a.c"]);
    assert_eq!((status, &log["invocations"][0]["executionSuccessful"]), (0, &true.into()));
    assert_eq!(log["results"], Value::Array(Vec::new()));
    let (status, log) = sarif(folder.path(), &["a.c", "gone.c"]);
    assert_eq!((status, &log["invocations"][0]["executionSuccessful"]), (2, &false.into()));
    assert!(log["invocations"][0]["toolExecutionNotifications"].to_string().contains("gone.c"));
}

#[test]
fn an_annotation_has_its_path_from_the_root_of_the_checkout() {
    let folder = project();
    let mut step = command(&folder.path().join("src"), &[&FLAGS[..], &["github", "."]].concat());
    let output = step.env("GITHUB_WORKSPACE", folder.path()).output().unwrap();
    expect![[r#"
        ::error title=scopewell (override),file=src/50%25 é%2C#1/Job.java,line=3,endLine=3,col=15,endColumn=18::src/50%25 é,#1/Job.java:3:15: `run()` cannot be less visible than `Task.run()`, which is public%0Asrc/50%25 é,#1/Job.java:1:23: the inherited method is declared here
        ::error title=scopewell (redeclared),file=src/50%25 é%2C#1/Job.java,line=3,endLine=3,col=34,endColumn=39::src/50%25 é,#1/Job.java:3:34: `count` is already declared in this scope%0Asrc/50%25 é,#1/Job.java:3:27: the variable `count` is first declared here
        ::error title=scopewell (undeclared),file=src/50%25 é%2C#1/Job.java,line=3,endLine=3,col=41,endColumn=46::src/50%25 é,#1/Job.java:3:41: cannot find variable `cuont` in this scope%0Ahelp: did you mean `count`?
    "#]].assert_eq(&String::from_utf8(output.stdout).unwrap());
}
