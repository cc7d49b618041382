//! Makes the manual's page of Java's errors from the comments on their codes, and runs its examples.

use expect_test::expect_file;
use scopewell::Severity;

use super::{jdk, load};

const SOURCE: &str = include_str!("../../../../lang-java/src/code.rs");
const INTRODUCTION: &str = "\
<!-- Made from crates/lang-java/src/code.rs by `UPDATE_EXPECT=1 cargo test`. -->

# Java's errors

Each error has one of these codes. In its example, the line that ends in `// error` or `// warning` gets it.
[The page on Java](java.md#diagnostics) says when a check is silent.
";

/// Each code with its text.
fn entries() -> Vec<(&'static str, String)> {
    let (mut entries, mut above) = (Vec::<(&str, String)>::new(), String::new());
    let line_after =
        |line: &str, mark| Some(format!("{}\n", line.strip_prefix(mark)?.get(1..).unwrap_or("")));
    for line in SOURCE.lines() {
        if let Some(heading) = line.strip_prefix("//! ## ") {
            entries.push((heading.trim_matches('`'), String::new()));
        } else if let Some(((_, text), more)) = entries.last_mut().zip(line_after(line, "//!")) {
            *text += &more;
        } else if let Some(more) = line_after(line, "///") {
            above += &more;
        } else if line.starts_with("pub const") {
            entries.push((line.split('"').nth(1).unwrap(), std::mem::take(&mut above)));
        }
    }
    entries
}

#[test]
fn the_page_is_up_to_date() {
    let sections =
        entries().into_iter().map(|(code, text)| format!("\n## `{code}`\n\n{}\n", text.trim()));
    let page = INTRODUCTION.to_owned() + &sections.collect::<String>();
    expect_file!["../../../../../docs/languages/java-errors.md"].assert_eq(&page);
}

#[test]
fn each_example_gets_its_code_and_no_other() {
    if jdk().is_none() {
        return;
    }
    for (code, text) in entries() {
        let example = text.split("```").nth(1).and_then(|it| it.strip_prefix("java\n")).unwrap();
        let (mark, severity) = match example.contains("// warning") {
            true => ("// warning", Severity::Warning),
            false => ("// error", Severity::Error),
        };
        let line = example.lines().position(|it| it.ends_with(mark)).unwrap() + 1;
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
