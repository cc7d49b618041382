//! Runs the programs in `constraints/`, one for each family of rules. A line that ends in `// error CODE` or
//! `// warning CODE` must get just that, and no other line may get anything.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use scopewell_testing::or_skip;

use super::{file, load};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/all/c/constraints");

fn programs() -> Vec<PathBuf> {
    fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().path()).collect()
}

/// Each marked line, with its severity and its code.
fn marks(text: &str) -> BTreeSet<(u32, String)> {
    let marked =
        (1..).zip(text.lines()).filter_map(|(line, it)| Some((line, it.split_once("// ")?.1)));
    let marked = marked.filter(|(_, it)| it.starts_with("error ") || it.starts_with("warning "));
    marked.map(|(line, it)| (line, it.to_owned())).collect()
}

fn is_c23(path: &Path) -> bool {
    path.ends_with("c23.c")
}

#[test]
fn each_family_reports_what_is_marked_and_nothing_else() {
    let mut wrong = Vec::new();
    for path in programs() {
        let text = fs::read_to_string(&path).unwrap();
        let db = load(&text, &[("std", if is_c23(&path) { "c23" } else { "gnu17" })]);
        let all = file(&db, "test.c").diagnostics();
        let found =
            all.iter().map(|it| (it.at.start().line, format!("{} {}", it.severity, it.code)));
        let (found, marked) = (BTreeSet::from_iter(found), marks(&text));
        let name = path.file_name().unwrap().display();
        wrong.extend(found.difference(&marked).map(|it| format!("{name}: unmarked {it:?}")));
        wrong.extend(marked.difference(&found).map(|it| format!("{name}: missed {it:?}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Newer versions refuse what is marked as a warning, and so those lines are free.
#[test]
fn gcc_refuses_the_lines_that_are_marked_as_errors() {
    let is_gcc = Command::new("gcc")
        .arg("--version")
        .output()
        .is_ok_and(|it| !String::from_utf8_lossy(&it.stdout).contains("clang"));
    let is_default_target = cfg!(all(target_arch = "x86_64", target_os = "linux"));
    if or_skip("gcc for x86-64 Linux", (is_gcc && is_default_target).then_some(())).is_none() {
        return;
    }
    let mut wrong = Vec::new();
    for path in programs().into_iter().filter(|it| !is_c23(it)) {
        let mut gcc = Command::new("gcc");
        gcc.args(["-std=gnu17", "-fsyntax-only", "-ftrack-macro-expansion=0"])
            .arg(&path)
            .env("LC_ALL", "C");
        let log = String::from_utf8(gcc.output().unwrap().stderr).unwrap();
        let errors = log.lines().filter(|it| it.contains(": error: "));
        let mut refused: BTreeSet<u32> =
            errors.filter_map(|it| it.split(':').nth(1)?.parse().ok()).collect();
        for (line, mark) in marks(&fs::read_to_string(&path).unwrap()) {
            if !refused.remove(&line) && mark.starts_with("error") {
                wrong.push(format!("{}:{line}: gcc takes it", path.display()));
            }
        }
        wrong.extend(
            refused.iter().map(|line| format!("{}:{line}: gcc refuses it", path.display())),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
