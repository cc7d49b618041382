//! Scores Scopewell's rows against the oracle's.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, ensure};

use crate::corpora::rows;

const UNRESOLVED: &str = "?";

pub(super) struct Comparison<'a> {
    pub(super) categories: BTreeMap<&'a str, Category<'a>>,
    /// How many uses only Scopewell has. They do not count against it.
    pub(super) extra: usize,
}

#[derive(Default)]
pub(super) struct Category<'a> {
    pub(super) right: usize,
    pub(super) wrong: Vec<Disagreement<'a>>,
    pub(super) missing: Vec<Disagreement<'a>>,
}

pub(super) struct Disagreement<'a> {
    pub(super) site: &'a str,
    pub(super) name: &'a str,
    pub(super) expected: &'a str,
    pub(super) actual: Option<Answer<'a>>,
}

/// What Scopewell says about one use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer<'a> {
    Row { name: &'a str, target: &'a str },
    Conflict,
}

pub(super) fn compare<'a>(oracle: &'a str, ours: &'a str) -> anyhow::Result<Comparison<'a>> {
    let mut answers = answers(ours).context("cannot use Scopewell's rows")?;
    let mut categories = BTreeMap::<_, Category>::new();
    for row in rows(oracle) {
        let [site, name, expected, category] = row.context("cannot use the oracle's rows")?;
        let category = categories.entry(category).or_default();
        let actual = answers.remove(site);
        let disagreement = Disagreement { site, name, expected, actual };
        match actual {
            Some(answer) if answer == Answer::Row { name, target: expected } => category.right += 1,
            None | Some(Answer::Row { target: UNRESOLVED, .. }) => {
                category.missing.push(disagreement)
            }
            Some(_) => category.wrong.push(disagreement),
        }
    }
    ensure!(!categories.is_empty(), "the oracle has no rows");
    Ok(Comparison { categories, extra: answers.len() })
}

fn answers(text: &str) -> anyhow::Result<HashMap<&str, Answer<'_>>> {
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
