//! Matches the diagnostics of each round with its faults.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use super::faults::Fault;

#[derive(Default)]
pub(super) struct Verdict {
    /// The diagnostics of the corpus as it is. No fault has caused them.
    baseline: HashSet<String>,
    rounds: usize,
    /// How many uses of each category were misspelt, and how many of them reported.
    tally: BTreeMap<String, (usize, usize)>,
    unreported: Vec<String>,
    others: Vec<String>,
}

impl Verdict {
    pub(super) fn new(baseline: &str) -> Self {
        Self { baseline: baseline.lines().map(str::to_owned).collect(), ..Self::default() }
    }

    pub(super) fn add_round(&mut self, faults: &[&Fault<'_>], diagnostics: &str) {
        let mut new: Vec<_> =
            diagnostics.lines().filter(|it| !self.baseline.contains(*it)).collect();
        for fault in faults {
            let (misspelt, reported) = self.tally.entry(fault.category.to_owned()).or_default();
            let start = format!("{}: error[", fault.site);
            *misspelt += 1;
            match new.iter().position(|line| line.starts_with(&start)) {
                Some(index) => {
                    new.remove(index);
                    *reported += 1;
                }
                None => self.unreported.push(format!("{}: `{}`", fault.site, fault.name)),
            }
        }
        self.others.extend(new.into_iter().map(str::to_owned));
        self.rounds += 1;
    }

    pub(super) fn is_perfect(&self) -> bool {
        self.unreported.is_empty() && self.others.is_empty()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| category | misspelt | reported at its place |\n| --- | ---: | ---: |")?;
        for (category, (misspelt, reported)) in &self.tally {
            writeln!(f, "| {category} | {misspelt} | {reported} |")?;
        }
        writeln!(f, "\nRounds: {}", self.rounds)?;
        writeln!(f, "Diagnostics before any misspelling: {}", self.baseline.len())?;
        for (title, lines) in
            [("Not reported", &self.unreported), ("Other diagnostics", &self.others)]
        {
            writeln!(f, "{title}: {}", lines.len())?;
            lines.iter().try_for_each(|line| writeln!(f, "- {line}"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_perfect(diagnostics: &[&str]) -> bool {
        let fault = Fault::new(["A:1:1", "n", "", "local"], |_| Ok("n".into())).unwrap();
        let mut verdict = Verdict::new("B:1:1: warning[old]: text\n");
        verdict.add_round(&[&fault], &diagnostics.join("\n"));
        verdict.is_perfect()
    }

    #[test]
    fn only_one_new_error_at_the_very_place_will_do() {
        let right = "A:1:1: error[undeclared]: text";
        assert!(is_perfect(&[right, "B:1:1: warning[old]: text"]));
        assert!(!is_perfect(&[]));
        assert!(!is_perfect(&[right, right]));
        assert!(!is_perfect(&[right, "B:2:1: warning[new]: text"]));
        assert!(!is_perfect(&["A:1:11: error[undeclared]: text"]));
        assert!(!is_perfect(&["A:1:1: warning[undeclared]: text"]));
    }
}
