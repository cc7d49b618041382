//! Makes the manual's page of Java's errors from the comments on their codes, and runs its examples.

use expect_test::expect_file;

use super::{jdk, load};
use crate::code_pages::{entries, marked_line, page};

const SOURCE: &str = include_str!("../../../../lang-java/src/code.rs");
const INTRODUCTION: &str = "\
<!-- Made from crates/lang-java/src/code.rs by `UPDATE_EXPECT=1 cargo test`. -->

# Java's errors

Each error has one of these codes. In its example, the line that ends in `// error` or `// warning` gets it.
[The page on Java](java.md#diagnostics) says when a check is silent.
";

#[test]
fn the_page_is_up_to_date() {
    let page = page(INTRODUCTION, SOURCE);
    expect_file!["../../../../../docs/languages/java-errors.md"].assert_eq(&page);
}

#[test]
fn each_example_gets_its_code_and_no_other() {
    if jdk().is_none() {
        return;
    }
    for (code, text) in entries(SOURCE) {
        let example = text.split("```").nth(1).and_then(|it| it.strip_prefix("java\n")).unwrap();
        let (line, severity) = marked_line(example);
        let path = if example.starts_with("module") { "module-info.java" } else { "Test.java" };
        let mut db = load(&format!("//- {path}\n{example}"), &[]);
        if let Some(release) =
            example.lines().find_map(|it| it.strip_prefix("// Checked with --release "))
        {
            db.set("release", release).unwrap();
        }
        let errors = db.files()[0].diagnostics().into_iter().filter(|it| it.severity == severity);
        let found: Vec<_> =
            errors.map(|it| (it.code.as_str(), it.at.start().line as usize)).collect();
        assert_eq!(found, [(code, line)]);
    }
}
