//! Reads each corpus's SCIP index back, and times the indexing (see `docs/scip.md`).

mod read_back;

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use protobuf::Message;
use scip::types::Index;

use crate::{
    corpora::{self, Corpus, SOURCES},
    measure, scopewell,
};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    /// How many faults to list
    #[arg(long, default_value_t = 10)]
    show: usize,
    /// How many times to time each command
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

pub(crate) fn run(Options { choice, show, runs }: Options) -> anyhow::Result<()> {
    let (binary, mut faults) = (scopewell::build()?, 0);
    for corpus in choice.corpora() {
        // C is indexed as it was written, with its headers and macros.
        let inputs = match corpus.laid().map(|_| corpus.is_c())? {
            true => [corpus.list("original-options"), folders_of_units(&corpus)].concat(),
            false => vec![SOURCES.to_owned()],
        };
        println!("## {}\n", corpus.title());
        faults += report(&binary, &corpus.folder, &inputs, show, runs.into())?;
    }
    ensure!(faults == 0, "the indexes have {faults} faults");
    Ok(())
}

/// `refs` has rows for a header only if a path leads to it.
fn folders_of_units(corpus: &Corpus) -> Vec<String> {
    let units = corpus.list("original-units");
    let mut folders = Vec::from_iter(units.iter().filter_map(|it| Some(it.rsplit_once('/')?.0)));
    folders.dedup();
    folders.into_iter().map(str::to_owned).collect()
}

/// Gives the number of faults.
fn report(
    binary: &Path,
    folder: &Path,
    inputs: &[String],
    show: usize,
    runs: usize,
) -> anyhow::Result<usize> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("index.scip");
    let [program, output] = [binary, &file].map(|it| it.to_str().context("a path is not UTF-8"));
    let (program, inputs) = (program?, Vec::from_iter(inputs.iter().map(String::as_str)));
    let check = [&[program, "check"], &inputs[..]].concat();
    let index = [&[program, "index", "--output", output?], &inputs[..]].concat();
    let [checking, indexing] = measure::in_turn(folder, runs, [&check, &index])?;

    let bytes = fs::read(&file)?;
    let refs = scopewell::output(binary, folder, &[&["refs"], &inputs[..]].concat())?;
    let found = read_back::compare(&Index::parse_from_bytes(&bytes)?, &refs, folder);
    println!("{} of {} rows of `refs` are read back.", found.equal, refs.lines().count());
    println!("{} of those are of a symbol with several declarations.", found.declared_often);
    println!("{} rows are of names that are not resolved.", found.unresolved);
    for (title, list) in
        [("symbols have several definitions", &found.defined_often), ("faults", &found.faults)]
    {
        println!("{} {title}.", list.len());
        list.iter().take(show).for_each(|it| println!("    {it}"));
    }
    println!("The index has {:.1} MiB.\n", bytes.len() as f64 / f64::from(1 << 20));
    println!("| command | wall seconds | CPU seconds | peak MiB |\n| --- | ---: | ---: | ---: |");
    for (name, cost) in [("check", checking), ("index", indexing)] {
        println!("| `{name}` | {:.2} | {:.2} | {:.0} |", cost.wall, cost.cpu, cost.mebibytes);
    }
    println!();
    Ok(found.faults.len())
}
