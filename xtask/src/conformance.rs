//! Measures how often Scopewell resolves a name as the compiler does (see `docs/conformance.md`).

mod compare;
mod originals;
mod report;

use std::ffi::OsString;

use crate::{
    corpora::{self, SOURCES},
    scopewell,
};

pub(crate) fn run(arguments: &[OsString]) -> anyhow::Result<()> {
    let mut show = 0;
    let corpora = corpora::chosen(arguments, |option, value| {
        match option {
            "--show" => show = value.parse()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let binary = scopewell::build()?;
    for corpus in corpora {
        let expected = corpus.oracle()?;
        let actual = scopewell::output(&binary, &corpus.folder, &["refs", SOURCES])?;
        let comparison = compare::compare(&expected, &actual)?;
        println!("## {}\n\n{}", corpus.title(), report::render(&comparison, show));
        println!("{}", report::diagnostics(&corpora::check(&binary, &corpus.folder)?, show));
        originals::report(&binary, &corpus, show)?;
    }
    Ok(())
}
