//! Measures how often Scopewell agrees with a compiler on names, types and layouts (see `docs/conformance.md`).

mod compare;
mod expressions;
mod layouts;
mod originals;
mod python;
mod report;

use std::path::Path;

use crate::{
    corpora::{self, Corpus, SOURCES},
    scopewell,
};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    /// How many disagreements of each kind to list
    #[arg(long, default_value_t)]
    show: usize,
    /// Compare only these [default: all]
    #[arg(long, value_enum, value_delimiter = ',', value_name = "SUBJECT")]
    only: Vec<Subject>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Subject {
    /// What each name means, and that nothing is refused
    Names,
    /// The type and the conversion of each of C's expressions
    Expressions,
    /// The sizes, alignments and offsets of C's structs and unions
    Layouts,
}

pub(crate) fn run(Options { choice, show, only }: Options) -> anyhow::Result<()> {
    let is_chosen = |subject| only.is_empty() || only.contains(&subject);
    for corpus in
        choice.among(&[&corpora::NAMES[..], &[layouts::SYSTEM_HEADERS, python::NAME]].concat())
    {
        if corpus.name.starts_with(python::NAME) {
            if is_chosen(Subject::Names) {
                python::report(&corpus, show)?;
            }
            continue;
        }
        let binary = scopewell::build()?;
        let has_sources = corpus.name != layouts::SYSTEM_HEADERS;
        if has_sources {
            corpus.laid()?;
        }
        println!("## {}\n", corpus.title());
        if has_sources && is_chosen(Subject::Names) {
            report_names(&binary, &corpus, show)?;
        }
        if corpus.is_c() && is_chosen(Subject::Expressions) {
            expressions::report(&binary, &corpus, show)?;
        }
        if (corpus.is_c() || !has_sources) && is_chosen(Subject::Layouts) {
            layouts::report(&binary, &corpus, show)?;
        }
    }
    Ok(())
}

fn report_names(binary: &Path, corpus: &Corpus, show: usize) -> anyhow::Result<()> {
    let expected = corpus.oracle()?;
    let actual = scopewell::output(binary, &corpus.folder, &["refs", SOURCES])?;
    println!("{}", report::render(&compare::compare(&expected, &actual)?, show));
    println!("{}", report::diagnostics(&corpora::check(binary, &corpus.folder)?, show));
    originals::report(binary, corpus, show)
}
