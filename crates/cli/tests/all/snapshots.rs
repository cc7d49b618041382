//! What each command prints for each program of test_data/. `UPDATE_EXPECT=1` rewrites the files.

use expect_test::expect_file;
use scopewell_testing::samples;

use crate::{run, test_data};

fn snapshot(extension: &str, arguments: &[&str]) {
    for sample in samples(test_data(), scopewell::front_ends) {
        let (folder, name) = (sample.path.parent().unwrap(), sample.path.file_name().unwrap());
        let done = run(folder, &[arguments, &[name.to_str().unwrap()]].concat());
        let expected = folder.join("expected").join(name).with_extension(extension);
        if done.out.is_empty() {
            assert!(!expected.exists(), "nothing is printed for {}", expected.display());
        } else {
            std::fs::create_dir_all(expected.parent().unwrap()).unwrap();
            expect_file![expected].assert_eq(&done.out);
        }
    }
}

#[test]
fn syntax_trees() {
    snapshot("syntax", &["dump-syntax"]);
}

#[test]
fn hir() {
    snapshot("hir", &["dump-hir"]);
}

#[test]
fn scopes() {
    snapshot("scopes", &["dump-scopes"]);
}

#[test]
fn diagnostics() {
    snapshot("diagnostics", &["check"]);
}

#[test]
fn reports() {
    snapshot("report", &["dump-scopes", "--format", "report"]);
}

#[test]
fn control_flow_graphs() {
    snapshot("flow", &["flow"]);
}

#[test]
fn call_graphs() {
    snapshot("calls", &["calls"]);
}
