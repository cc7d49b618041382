//! Which uses are misspelt, and which of them together.

use std::{
    collections::{BTreeSet, HashMap},
    io,
};

use anyhow::ensure;

use super::faults::Fault;
use crate::corpora::rows;

#[derive(clap::Args)]
pub(super) struct Plan {
    /// The kinds of use to misspell; with none, all that the oracle has
    #[arg(long, value_delimiter = ',')]
    pub(super) categories: Vec<String>,
    /// How many uses to misspell
    #[arg(long, default_value_t = 500)]
    pub(super) samples: usize,
    /// Picks the uses
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

impl Plan {
    /// The categories take turns, so that a rare one is tried as well.
    pub(super) fn draw<'a>(
        &self,
        oracle: &'a str,
        read: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> anyhow::Result<Vec<Fault<'a>>> {
        let all = rows::<4>(oracle).collect::<anyhow::Result<Vec<_>>>()?;
        let (mut random, mut turns) = (fastrand::Rng::with_seed(self.seed), Vec::new());
        let mut categories: BTreeSet<_> = self.categories.iter().map(String::as_str).collect();
        if categories.is_empty() {
            categories.extend(all.iter().map(|row| row[3]));
        }
        for category in categories {
            let mut uses: Vec<_> = all.iter().filter(|row| row[3] == category).collect();
            if uses.is_empty() {
                eprintln!("The corpus has no use of the category `{category}`");
            }
            random.shuffle(&mut uses);
            turns.extend(uses.into_iter().enumerate());
        }
        turns.sort_by_key(|&(turn, _)| turn);
        let faults = turns.into_iter().map(|(_, &row)| Fault::new(row, &read));
        let fit = faults.filter(|it| !it.as_ref().is_ok_and(Fault::is_supertype_or_case_label));
        let drawn = fit.take(self.samples).collect::<anyhow::Result<Vec<_>>>()?;
        ensure!(!drawn.is_empty(), "there is nothing to misspell");
        Ok(drawn)
    }
}

/// As few rounds as can be, with no two faults of a round in one file.
pub(super) fn rounds<'a, 'b>(faults: &'a [Fault<'b>]) -> Vec<Vec<&'a Fault<'b>>> {
    let (mut rounds, mut counts) = (Vec::<Vec<_>>::new(), HashMap::<_, usize>::new());
    for fault in faults {
        let earlier = counts.entry(fault.path).or_default();
        rounds.resize(rounds.len().max(*earlier + 1), Vec::new());
        rounds[*earlier].push(fault);
        *earlier += 1;
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Twenty locals and a call in each of the files `A` and `B`, and one label in `A`.
    fn oracle() -> String {
        let row = |file, column, category| format!("{file}:1:{column}\tn\t-\t{category}\n");
        let locals = (1..=20).flat_map(|at| [row("A", at, "local"), row("B", at, "local")]);
        locals.chain([row("A", 21, "call"), row("B", 21, "call"), row("A", 22, "label")]).collect()
    }

    fn draw(oracle: &str, seed: u64) -> Vec<Fault<'_>> {
        let plan = Plan { samples: 10, seed, categories: vec!["local".into(), "label".into()] };
        plan.draw(oracle, |_| Ok("n".repeat(22).into())).unwrap()
    }

    #[test]
    fn the_seed_decides_and_a_rare_category_is_drawn() {
        let oracle = oracle();
        let sites = |seed| draw(&oracle, seed).iter().map(|it| it.site).collect::<Vec<_>>();
        assert_eq!(sites(1), sites(1));
        assert_ne!(sites(1), sites(2));
        let count = |category| draw(&oracle, 1).iter().filter(|it| it.category == category).count();
        assert_eq!(["local", "label", "call"].map(count), [9, 1, 0]);
    }

    #[test]
    fn a_round_has_one_fault_a_file() {
        let oracle = oracle();
        let faults = draw(&oracle, 1);
        let rounds = rounds(&faults);
        assert_eq!(rounds.iter().map(Vec::len).sum::<usize>(), 10);
        assert!(
            rounds.iter().all(|it| it.len() == 1 || (it.len() == 2 && it[0].path != it[1].path))
        );
    }
}
