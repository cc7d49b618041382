//! Measures how often Scopewell resolves a name as the compiler does (see `docs/conformance.md`).

mod compare;
mod originals;
mod report;

use crate::{
    corpora::{self, SOURCES},
    scopewell,
};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    /// How many disagreements of each kind to list
    #[arg(long, default_value_t)]
    show: usize,
}

pub(crate) fn run(Options { choice, show }: Options) -> anyhow::Result<()> {
    let binary = scopewell::build()?;
    for corpus in choice.corpora() {
        let expected = corpus.oracle()?;
        let actual = scopewell::output(&binary, &corpus.folder, &["refs", SOURCES])?;
        let comparison = compare::compare(&expected, &actual)?;
        println!("## {}\n\n{}", corpus.title(), report::render(&comparison, show));
        println!("{}", report::diagnostics(&corpora::check(&binary, &corpus.folder)?, show));
        originals::report(&binary, &corpus, show)?;
    }
    Ok(())
}
