//! Compares the files that `check` refuses with those that javac does (see `docs/conformance.md`).

mod javac;
mod score;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use self::score::{Errors, Score, Verdict};
use crate::scopewell;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A folder of Java files, each of which is checked alone
    folder: PathBuf,
    /// The home of a JDK whose javac judges; give several from the oldest to the newest
    #[arg(long, required = true)]
    jdk: Vec<PathBuf>,
    /// List this many files of each kind of difference
    #[arg(long, default_value_t = 0)]
    show: usize,
}

pub(crate) fn run(Options { folder, jdk, show }: Options) -> anyhow::Result<()> {
    let (binary, paths) = (scopewell::build()?, sources(&folder)?);
    let homes: Vec<_> = jdk.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
    let newest = homes.last().and_then(|it| it.to_str()).context("the JDK's path is not UTF-8")?;
    let verdicts = javac::verdicts(&homes, &folder, &paths)?;
    let answer = |(path, verdict): (String, Verdict)| {
        let arguments =
            ["check", "--format", "short", "--threads", "1", "--jdk", newest, "--", &path];
        let errors = errors_in(&scopewell::output(&binary, &folder, &arguments)?, &path);
        anyhow::Ok((path, verdict, errors))
    };
    let answers: Vec<_> = verdicts.into_par_iter().map(answer).collect::<Result<_, _>>()?;
    let mut score = Score::default();
    for (path, verdict, errors) in &answers {
        score.add(path, verdict, errors);
    }
    print!("{}", score.report(show));
    Ok(())
}

/// The paths of the Java files, from `folder`. A `module-info.java` and its like mean nothing alone.
fn sources(folder: &Path) -> anyhow::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.path().strip_prefix(folder)?.to_string_lossy().into_owned();
        if path.ends_with(".java") && !path.ends_with("-info.java") {
            paths.push(path);
        }
    }
    ensure!(!paths.is_empty(), "{} has no Java files", folder.display());
    Ok(paths)
}

/// Reads the `short` format.
fn errors_in(output: &str, path: &str) -> Errors {
    let error = |row: &str| {
        let (line, rest) = row.strip_prefix(path)?.strip_prefix(':')?.split_once(':')?;
        let (_, message) = rest.split_once(": ")?;
        message.starts_with("error").then_some((line.parse().ok()?, message.to_owned()))
    };
    output.lines().rev().filter_map(error).collect()
}

#[test]
fn the_first_error_of_each_line_is_read() {
    let output = "A.java:1:8: warning[missing-dependency]: no `p`\n\
                  A.java:3:5: error[cast]: first\nA.java:3:9: error[final]: second\n";
    assert_eq!(errors_in(output, "A.java"), Errors::from([(3, "error[cast]: first".to_owned())]));
}
