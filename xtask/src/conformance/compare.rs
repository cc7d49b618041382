//! Scores Scopewell's rows against the oracle's.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, ensure};

use crate::corpora::rows;

pub(super) const UNRESOLVED: &str = "?";

#[derive(Default)]
pub(super) struct Comparison<'a> {
    pub(super) categories: BTreeMap<&'a str, Category<'a>>,
    /// How many rows only Scopewell has. They do not count against it.
    pub(super) extra: usize,
}

#[derive(Default)]
pub(super) struct Category<'a> {
    pub(super) right: usize,
    pub(super) wrong: Vec<Outcome<'a>>,
    pub(super) missing: Vec<Outcome<'a>>,
}

/// One of the oracle's rows, with what Scopewell says of it.
pub(super) struct Outcome<'a> {
    pub(super) site: &'a str,
    pub(super) name: &'a str,
    pub(super) expected: &'a str,
    pub(super) actual: Option<Answer<'a>>,
}

/// What Scopewell says about one place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer<'a> {
    Row { name: &'a str, target: &'a str },
    Conflict,
}

impl<'a> Comparison<'a> {
    /// Counts one of the oracle's rows as right, wrong or missing.
    pub(super) fn score(&mut self, category: &'a str, row: Outcome<'a>) {
        let category = self.categories.entry(category).or_default();
        match row.actual {
            Some(Answer::Row { name, target }) if (name, target) == (row.name, row.expected) => {
                category.right += 1;
            }
            None | Some(Answer::Row { target: UNRESOLVED, .. }) => category.missing.push(row),
            Some(_) => category.wrong.push(row),
        }
    }
}

/// Compares the rows of `scopewell refs`.
pub(super) fn compare<'a>(oracle: &'a str, ours: &'a str) -> anyhow::Result<Comparison<'a>> {
    let mut answers = answers(ours).context("cannot use Scopewell's rows")?;
    let mut comparison = Comparison::default();
    for row in rows(oracle) {
        let [site, name, expected, category] = row.context("cannot use the oracle's rows")?;
        comparison.score(category, Outcome { site, name, expected, actual: answers.remove(site) });
    }
    ensure!(!comparison.categories.is_empty(), "the oracle has no rows");
    comparison.extra = answers.len();
    Ok(comparison)
}

pub(super) fn answers(text: &str) -> anyhow::Result<HashMap<&str, Answer<'_>>> {
    let mut answers = HashMap::new();
    for row in rows(text) {
        let [site, name, target] = row?;
        let answer = Answer::Row { name, target };
        let recorded = answers.entry(site).or_insert(answer);
        if *recorded != answer {
            *recorded = Answer::Conflict;
        }
    }
    Ok(answers)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Right, wrong, missing and extra rows, against an oracle of one row.
    fn score(ours: &str) -> [usize; 4] {
        let comparison = compare("A:2:1\tx\tA:1:1\tlocal\n", ours).unwrap();
        let local = &comparison.categories["local"];
        [local.right, local.wrong.len(), local.missing.len(), comparison.extra]
    }

    #[test]
    fn the_same_row_is_right_even_twice() {
        assert_eq!(score("A:2:1\tx\tA:1:1\nA:2:1\tx\tA:1:1\n"), [1, 0, 0, 0]);
    }

    #[test]
    fn another_target_another_name_or_a_conflict_is_wrong() {
        for ours in ["A:2:1\tx\tA:1:2", "A:2:1\ty\tA:1:1", "A:2:1\tx\t?\nA:2:1\tx\tA:1:1"] {
            assert_eq!(score(ours), [0, 1, 0, 0], "{ours}");
        }
    }

    #[test]
    fn an_unresolved_or_absent_use_is_missing() {
        assert_eq!(score("A:2:1\tx\t?"), [0, 0, 1, 0]);
        assert_eq!(score("A:3:1\tx\tA:1:1"), [0, 0, 1, 1]);
    }

    #[test]
    fn short_rows_and_an_empty_oracle_are_errors() {
        assert!(compare("", "").is_err());
        assert!(compare("a\tb\tc", "").is_err());
        assert!(compare("a\tb\tc\td", "a\tb").is_err());
    }
}
