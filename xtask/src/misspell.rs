//! Checks that silence on valid code is not blindness (see `docs/conformance.md`).

mod faults;
mod sampling;
mod verdict;

use std::{ffi::OsString, fs, path::Path};

use anyhow::ensure;
use tempfile::TempDir;

use self::{
    faults::Fault,
    sampling::{Plan, rounds},
    verdict::Verdict,
};
use crate::{
    corpora::{self, Corpus, SOURCES},
    scopewell,
};

pub(crate) fn run(arguments: &[OsString]) -> anyhow::Result<()> {
    let mut plan = Plan::default();
    let corpora = corpora::chosen(arguments, |option, value| {
        match option {
            "--categories" => plan.categories = value.split(',').map(str::to_owned).collect(),
            "--samples" => plan.samples = value.parse()?,
            "--seed" => plan.seed = value.parse()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let (binary, mut is_perfect) = (scopewell::build()?, true);
    for corpus in corpora {
        let verdict = try_corpus(&binary, &corpus, &plan)?;
        println!("## {}\n\n{verdict}", corpus.title());
        is_perfect &= verdict.is_perfect();
    }
    ensure!(is_perfect, "a misspelt use was not reported, or something else was");
    Ok(())
}

fn try_corpus(binary: &Path, corpus: &Corpus, plan: &Plan) -> anyhow::Result<Verdict> {
    let oracle = corpus.oracle()?;
    let faults = plan.draw(&oracle, |path| fs::read(corpus.folder.join(path)))?;
    let copy = TempDir::new()?;
    corpora::copy_folder(&corpus.folder.join(SOURCES), &copy.path().join(SOURCES))?;
    let mut verdict = Verdict::new(&corpora::check(binary, copy.path())?);
    for round in rounds(&faults) {
        let write = |fault: &Fault<'_>, text: &str| fs::write(copy.path().join(fault.path), text);
        round.iter().try_for_each(|fault| write(fault, &fault.misspelt_text()))?;
        verdict.add_round(&round, &corpora::check(binary, copy.path())?);
        round.iter().try_for_each(|fault| write(fault, &fault.text))?;
    }
    Ok(verdict)
}
