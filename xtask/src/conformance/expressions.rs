//! Compares the rows of `scopewell types` with the types that libclang gives.

use std::{collections::HashMap, path::Path};

use anyhow::{Context, ensure};

use super::{
    compare::{Answer, Comparison, Outcome},
    report,
};
use crate::{
    corpora::{Corpus, SOURCES},
    scopewell,
};

/// Ends a row of the oracle's where libclang does not show the conversion.
const CONVERSION_NOT_SHOWN: &str = "\t*";

pub(super) fn report(binary: &Path, corpus: &Corpus, show: usize) -> anyhow::Result<()> {
    let expected = corpus.derived("types.tsv", "c_types.py", &[SOURCES.to_owned()])?;
    let actual = scopewell::output(binary, &corpus.folder, &["types", "--plain", SOURCES])?;
    println!("{}", report::render(&compare(&expected, &actual)?, show));
    Ok(())
}

/// An expression is right only if its type and its conversion both are.
fn compare<'a>(oracle: &'a str, ours: &'a str) -> anyhow::Result<Comparison<'a>> {
    let mut answers = HashMap::<_, Vec<_>>::new();
    for (site, types) in ours.lines().filter_map(|it| it.split_once('\t')) {
        answers.entry(site).or_default().push(types);
    }
    let mut comparison = Comparison::default();
    for row in oracle.lines() {
        let columns: Option<[_; 3]> = Vec::from_iter(row.splitn(3, '\t')).try_into().ok();
        let [site, name, types] = columns.context("cannot use the oracle's rows")?;
        let type_alone = types.strip_suffix(CONVERSION_NOT_SHOWN);
        let compared = |types: &'a str| match types.split_once('\t') {
            Some((ty, _)) if type_alone.is_some() => ty,
            _ => types,
        };
        let actual = answers.remove(site).map(|all| match all.iter().all(|&it| it == all[0]) {
            true => Answer::Row { name, target: compared(all[0]) },
            false => Answer::Conflict,
        });
        let expected = type_alone.unwrap_or(types);
        comparison.score("expression", Outcome { site, name, expected, actual });
    }
    ensure!(!comparison.categories.is_empty(), "the oracle has no rows");
    comparison.extra = answers.len();
    Ok(comparison)
}

#[cfg(test)]
mod tests {
    use super::compare;

    /// The right, wrong and missing rows, where the oracle has one expression with these types.
    fn score(expected: &str, ours: &str) -> [usize; 3] {
        let oracle = format!("1-2\tname\t{expected}");
        let comparison = compare(&oracle, ours).unwrap();
        let all = &comparison.categories["expression"];
        [all.right, all.wrong.len(), all.missing.len()]
    }

    #[test]
    fn the_type_and_the_conversion_must_both_agree() {
        assert_eq!(score("char\tint", "1-2\tchar\tint"), [1, 0, 0]);
        for ours in ["1-2\tchar", "1-2\tchar\tlong", "1-2\tint", "1-2\tchar\tint\n1-2\tchar"] {
            assert_eq!(score("char\tint", ours), [0, 1, 0], "{ours}");
        }
        assert_eq!(score("char", "1-2\tchar\tint"), [0, 1, 0]);
    }

    #[test]
    fn where_the_conversion_is_not_shown_the_type_still_counts() {
        assert_eq!(score("char\t*", "1-2\tchar\tint"), [1, 0, 0]);
        assert_eq!(score("char\t*", "1-2\tshort\tint"), [0, 1, 0]);
    }

    #[test]
    fn an_unknown_type_or_another_range_is_missing() {
        assert_eq!(score("int", "1-2\t?"), [0, 0, 1]);
        assert_eq!(score("int", "1-3\tint"), [0, 0, 1]);
    }
}
