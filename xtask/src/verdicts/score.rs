//! Counts how far Scopewell's errors are the compilers'.

use std::collections::{BTreeMap, BTreeSet};

/// The first error of each line that has one.
pub(super) type Errors = BTreeMap<u32, String>;

/// What the compilers say of one file.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    /// The lines that all of them refuse.
    sure: Errors,
    /// The lines that any of them refuses.
    allowed: BTreeSet<u32>,
}

impl Verdict {
    /// There is none unless all accept the file, or all refuse one of its lines.
    pub(super) fn of(answers: &[&Errors]) -> Option<Self> {
        let mut sure = (*answers.last()?).clone();
        sure.retain(|line, _| answers.iter().all(|it| it.contains_key(line)));
        let allowed: BTreeSet<_> = answers.iter().flat_map(|it| it.keys()).copied().collect();
        (sure.is_empty() == allowed.is_empty()).then_some(Self { sure, allowed })
    }
}

#[derive(Default)]
pub(super) struct Score {
    valid: usize,
    invalid: usize,
    refused: usize,
    wholly_right: usize,
    false_errors: Vec<String>,
    extra: Vec<String>,
    missed: Vec<String>,
}

impl Score {
    pub(super) fn add(&mut self, path: &str, verdict: &Verdict, ours: &Errors) {
        let place = |(line, message): (&u32, &String)| format!("{path}:{line}: {message}");
        let extra = ours.iter().find(|(line, _)| !verdict.allowed.contains(line)).map(place);
        if verdict.sure.is_empty() {
            self.valid += 1;
            self.false_errors.extend(extra);
            return;
        }
        let missed = verdict.sure.iter().find(|(line, _)| !ours.contains_key(line)).map(place);
        self.invalid += 1;
        self.refused += usize::from(ours.keys().any(|it| verdict.allowed.contains(it)));
        self.wholly_right += usize::from(extra.is_none() && missed.is_none());
        self.extra.extend(extra);
        self.missed.extend(missed);
    }

    pub(super) fn report(&self, show: usize) -> String {
        let mut report = String::new();
        let lists =
            [("false", &self.false_errors), ("extra", &self.extra), ("missed", &self.missed)];
        for (title, places) in lists {
            report.extend(places.iter().take(show).map(|it| format!("{title}: {it}\n")));
        }
        let Self { valid, invalid, refused, wholly_right, .. } = self;
        let false_errors = self.false_errors.len();
        report
            + &format!(
                "Of {valid} valid files, {false_errors} get an error. \
                 Of {invalid} invalid files, {refused} are refused and {wholly_right} are wholly right.\n"
            )
    }
}

#[test]
fn a_line_that_only_one_compiler_refuses_may_be_reported_or_not() {
    let on = |lines: &[u32]| Errors::from_iter(lines.iter().map(|&it| (it, "fault".to_owned())));
    assert_eq!(Verdict::of(&[&on(&[1]), &on(&[])]), None);
    let (mut score, invalid) = (Score::default(), Verdict::of(&[&on(&[1, 2]), &on(&[1])]).unwrap());
    for (path, ours) in [("a", &[1][..]), ("b", &[1, 2]), ("c", &[2]), ("d", &[3])] {
        score.add(path, &invalid, &on(ours));
    }
    score.add("e", &Verdict::of(&[&on(&[])]).unwrap(), &on(&[4]));
    expect_test::expect![[r"
        false: e:4: fault
        extra: d:3: fault
        missed: c:1: fault
        missed: d:1: fault
        Of 1 valid files, 1 get an error. Of 4 invalid files, 3 are refused and 2 are wholly right.
    "]]
    .assert_eq(&score.report(5));
}
