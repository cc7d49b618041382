//! Compares the Python example with CPython's `symtable`, on the standard library or on any folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};
use walkdir::WalkDir;

use crate::{
    corpora::{Corpus, SOURCES},
    scopewell, workspace_root,
};

/// Any corpus whose name starts with this is one of Python. One that is not there is the standard library.
pub(super) const NAME: &str = "python";

/// So many files are given to one run, which keeps its command line and its memory small.
const FILES_PER_RUN: usize = 200;

pub(super) fn report(corpus: &Corpus, show: usize) -> anyhow::Result<()> {
    if !corpus.folder.join(SOURCES).is_dir() {
        lay(corpus)?;
    }
    let script = workspace_root().join("xtask/oracles/python_symtable.py");
    let expected = python(&corpus.folder, &["-B", &script.to_string_lossy(), SOURCES])?;
    let files = Vec::from_iter(BTreeSet::from_iter(
        expected.lines().filter_map(|it| it.split('\t').next()),
    ));
    let example = scopewell::build_example("scopewell-example-python", "symtable")?;
    // Two lambdas of one function have the same path, so a row may be due several times.
    let mut missing = BTreeMap::<String, i64>::new();
    expected.lines().for_each(|row| *missing.entry(row.to_owned()).or_default() += 1);
    for some in files.chunks(FILES_PER_RUN) {
        let actual = scopewell::output(&example, &corpus.folder, some)?;
        actual.lines().for_each(|row| *missing.entry(row.to_owned()).or_default() -= 1);
    }

    println!(
        "## {}\n\n{} files, by {}",
        corpus.name,
        files.len(),
        python(&corpus.folder, &["--version"])?
    );
    println!("| names that are | in symtable | agree | only ours |\n| --- | ---: | ---: | ---: |");
    for class in ["local", "captured", "free", "global"] {
        let is_of_class = |row: &str| row.split('\t').nth(3) == Some(class);
        let due = expected.lines().filter(|it| is_of_class(it)).count() as i64;
        let counts = || missing.iter().filter(|(row, _)| is_of_class(row)).map(|(_, &count)| count);
        let (lacking, extra): (i64, i64) =
            (counts().map(|it| it.max(0)).sum(), counts().map(|it| (-it).max(0)).sum());
        println!("| {class} | {due} | {} | {extra} |", due - lacking);
    }
    for (row, count) in missing.iter().filter(|(_, count)| **count != 0).take(show) {
        println!("{}: {row}", if *count > 0 { "only in symtable" } else { "only ours" });
    }
    Ok(())
}

/// What the interpreter prints. `PYTHON` names another than `python3`.
fn python(folder: &Path, arguments: &[&str]) -> anyhow::Result<String> {
    let mut command = Command::new(env::var_os("PYTHON").unwrap_or_else(|| "python3".into()));
    let output = command
        .args(arguments)
        .current_dir(folder)
        .env("PYTHONUTF8", "1")
        .stderr(Stdio::inherit())
        .output();
    let output = output.context("cannot run Python")?;
    ensure!(output.status.success(), "Python failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn lay(corpus: &Corpus) -> anyhow::Result<()> {
    eprintln!("Laying {}", corpus.folder.display());
    fs::create_dir_all(&corpus.folder)?;
    let library =
        python(&corpus.folder, &["-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"])?;
    // The sources get their name only once they are whole.
    let (library, partial) = (Path::new(library.trim_end()), corpus.folder.join("partial"));
    for entry in
        WalkDir::new(library).into_iter().filter_entry(|it| it.file_name() != "site-packages")
    {
        let source = entry?.into_path();
        if source.is_file() && source.extension().is_some_and(|it| it == "py") {
            let target = partial.join(source.strip_prefix(library)?);
            fs::create_dir_all(target.parent().unwrap_or(&partial))?;
            fs::write(target, fs::read(&source)?)?;
        }
    }
    Ok(fs::rename(partial, corpus.folder.join(SOURCES))?)
}
