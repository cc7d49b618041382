//! Checks that silence on valid code is not blindness (see `docs/conformance.md`).

mod faults;
mod sampling;
mod verdict;

use std::{fs, path::Path};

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

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    #[command(flatten)]
    plan: Plan,
}

pub(crate) fn run(Options { choice, plan }: Options) -> anyhow::Result<()> {
    let (binary, mut is_perfect) = (scopewell::build()?, true);
    for corpus in choice.corpora() {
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
