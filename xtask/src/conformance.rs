//! Measures how often Scopewell resolves a name as javac does (see `xtask/oracles/README.md`).

mod compare;
mod options;
mod report;

use std::{ffi::OsString, fs, path::Path, process::Command};

use anyhow::{Context, ensure};

use self::options::Options;
use crate::{scopewell, workspace_root};

pub(crate) fn run(arguments: &[OsString]) -> anyhow::Result<()> {
    let options = Options::parse(arguments)?;
    for name in &options.names {
        let corpus = options.dir.join(name);
        let oracle = corpus.join("oracle.tsv");
        if !oracle.is_file() {
            lay(&options.dir, name)?;
        }
        let expected = fs::read_to_string(&oracle)
            .with_context(|| format!("cannot read {}", oracle.display()))?;
        let actual = scopewell::output(&corpus, &["refs", "src"])?;
        let comparison = compare::compare(&expected, &actual)?;
        println!("## {name}\n\n{}", report::render(&comparison, options.show));
    }
    Ok(())
}

fn lay(dir: &Path, name: &str) -> anyhow::Result<()> {
    eprintln!("Laying {name} in {}", dir.display());
    let script = workspace_root().join("xtask/oracles/lay-corpus.sh");
    let status =
        Command::new("bash").arg(script).arg(dir).arg(name).status().context("cannot run bash")?;
    ensure!(status.success(), "cannot lay {name}");
    Ok(())
}
