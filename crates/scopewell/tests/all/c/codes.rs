//! Makes the manual's page of C's errors from the comments on their codes, and runs its examples.

use expect_test::expect_file;
use scopewell::{codes::c::FORMAT, passes::Warnings};

use super::{file, load};
use crate::code_pages::{entries, marked_line, page};

const SOURCE: &str = include_str!("../../../../lang-c/src/code.rs");
const INTRODUCTION: &str = "\
<!-- Made from crates/lang-c/src/code.rs by `UPDATE_EXPECT=1 cargo test`. -->

# C's errors and warnings

Each fault in a program has one of these codes. In its example, the line that ends in `// error` or `// warning`
gets it. [The page on C](c.md#diagnostics) says what is refused, and when a check is silent.
";

#[test]
fn the_page_is_up_to_date() {
    expect_file!["../../../../../docs/languages/c-errors.md"]
        .assert_eq(&page(INTRODUCTION, SOURCE));
}

#[test]
fn each_example_gets_its_code_and_no_other() {
    for (code, text) in entries(SOURCE) {
        let example = text.split("```").nth(1).and_then(|it| it.strip_prefix("c\n")).unwrap();
        let (db, (line, severity)) = (load(example, &[]), marked_line(example));
        let file = file(&db, "test.c");
        let found = file
            .diagnostics_with(&Warnings::new().warn(FORMAT))
            .into_iter()
            .map(|it| (it.code.as_str(), it.at.start().line as usize, it.severity));
        assert_eq!(Vec::from_iter(found), [(code, line, severity)]);
    }
}
