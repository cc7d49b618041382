//! Renders a comparison as Markdown.

use std::{cmp::Reverse, collections::BTreeMap};

use super::compare::{Answer, Category, Comparison, Outcome};

const HEADER: &str = "\
| category | rows | right | wrong | missing | percent |
| --- | ---: | ---: | ---: | ---: | ---: |
";

/// The table, and then up to `show` names for each category and kind of disagreement.
pub(super) fn render(comparison: &Comparison, show: usize) -> String {
    let mut text = HEADER.to_owned();
    for (name, category) in &comparison.categories {
        text += &table_row(name, &[category]);
    }
    text += &table_row("all", &comparison.categories.values().collect::<Vec<_>>());
    text += &format!("\nRows that only Scopewell has: {}\n", comparison.extra);
    for (name, category) in &comparison.categories {
        text += &list(&format!("Wrong: {name}"), &category.wrong, show);
        text += &list(&format!("Missing: {name}"), &category.missing, show);
    }
    text
}

/// Counts the diagnostics, of which code that compiles should get none, and lists up to `show`.
pub(super) fn diagnostics(lines: &str, show: usize) -> String {
    let errors = lines.lines().filter(|line| line.contains(": error[")).count();
    let warnings = lines.lines().count() - errors;
    let items: String = lines.lines().take(show).map(|line| format!("- {line}\n")).collect();
    format!("`check` gives {errors} errors and {warnings} warnings.\n{items}")
}

fn table_row(name: &str, categories: &[&Category]) -> String {
    let right: usize = categories.iter().map(|it| it.right).sum();
    let wrong: usize = categories.iter().map(|it| it.wrong.len()).sum();
    let missing: usize = categories.iter().map(|it| it.missing.len()).sum();
    let rows = right + wrong + missing;
    // Rounded down, so that 100 means every row.
    let percent = (100_000.0 * right as f64 / rows as f64).floor() / 1000.0;
    format!("| {name} | {rows} | {right} | {wrong} | {missing} | {percent:.3} |\n")
}

/// Grouped by name, because one fault tends to spoil every use of a name.
fn list(title: &str, disagreements: &[Outcome], show: usize) -> String {
    if show == 0 || disagreements.is_empty() {
        return String::new();
    }
    let mut by_name = BTreeMap::new();
    for disagreement in disagreements {
        by_name.entry(disagreement.name).or_insert((0, disagreement)).0 += 1;
    }
    let mut groups: Vec<_> = by_name.into_values().collect();
    groups.sort_by_key(|&(count, _)| Reverse(count));
    let items: String = groups.iter().take(show).map(|&(count, it)| item(count, it)).collect();
    format!("\n### {title}\n\n{items}")
}

fn item(count: usize, example: &Outcome) -> String {
    let &Outcome { site, name, expected, actual } = example;
    let actual = match actual {
        None => "no row".to_owned(),
        Some(Answer::Conflict) => "conflicting rows".to_owned(),
        Some(Answer::Row { name: ours, target }) if ours == name => target.to_owned(),
        Some(Answer::Row { name: ours, target }) => format!("{target} for `{ours}`"),
    };
    format!("- {count} of `{name}`, as at {site}: expected {expected}, got {actual}\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conformance::compare::compare;

    #[test]
    fn the_table_is_followed_by_the_commonest_names() {
        let oracle = "1\ta\tA\ttype\n2\tb\tB\ttype\n3\tb\tB\ttype\n\
                      4\tc\tC\tcall\n5\tc\tC\tcall\n6\tc\tC\tcall\n";
        let comparison = compare(oracle, "4\tc\tC\n5\tc\tC\n6\tc\tD\n").unwrap();
        let expected = "\
| call | 3 | 2 | 1 | 0 | 66.666 |
| type | 3 | 0 | 0 | 3 | 0.000 |
| all | 6 | 2 | 1 | 3 | 33.333 |

Rows that only Scopewell has: 0

### Wrong: call

- 1 of `c`, as at 6: expected C, got D

### Missing: type

- 2 of `b`, as at 2: expected B, got no row
";
        assert_eq!(render(&comparison, 1), format!("{HEADER}{expected}"));
        assert!(!render(&comparison, 0).contains('#'));
    }
}
