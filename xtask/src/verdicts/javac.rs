//! Asks each JDK's compiler about every file, and keeps the files on which they agree.

use std::{
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};
use rayon::prelude::*;

use super::score::{Errors, Verdict};
use crate::workspace_root;

/// Parts of javac's keys which say that a file needs a newer release.
const TOO_NEW: [&str; 2] = ["preview", "feature.not"];
/// Parts of those that say nothing about a file's own code: it needs other files, or another encoding, or
/// it passes a limit of class files.
const NOT_ITS_FAULT: [&str; 6] =
    ["compiler-failed", "doesnt.exist", "package.not.visible", "module", "limit.", "unmappable"];

pub(super) fn verdicts(
    homes: &[PathBuf],
    folder: &Path,
    paths: &[String],
) -> anyhow::Result<Vec<(String, Verdict)>> {
    let by_jdk: Vec<_> =
        homes.par_iter().map(|home| ask(home, folder, paths)).collect::<Result<_, _>>()?;
    let verdict = |(index, path): (usize, &String)| {
        let answers: Vec<_> = by_jdk.iter().map(|it| &it[index]).collect();
        Some((path.clone(), agreed(&answers)?))
    };
    Ok(paths.iter().enumerate().filter_map(verdict).collect())
}

fn agreed(answers: &[&Errors]) -> Option<Verdict> {
    let says = |errors: &Errors, parts: &[&str]| {
        errors.values().any(|key| parts.iter().any(|it| key.contains(it)))
    };
    let able: Vec<_> = answers.iter().copied().filter(|it| !says(it, &TOO_NEW)).collect();
    if says(answers.last()?, &TOO_NEW) || able.iter().any(|it| says(it, &NOT_ITS_FAULT)) {
        return None;
    }
    Verdict::of(&able)
}

/// The errors of each of `paths`, in their order.
fn ask(home: &Path, folder: &Path, paths: &[String]) -> anyhow::Result<Vec<Errors>> {
    let mut list = tempfile::tempfile()?;
    list.write_all(paths.join("\n").as_bytes())?;
    list.rewind()?;
    let launcher = home.join("bin/java");
    let mut java = Command::new(&launcher);
    java.arg("-Xss16m").arg(workspace_root().join("xtask/oracles/JavaVerdicts.java"));
    let output = java.current_dir(folder).stdin(list).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", launcher.display()))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let rows: Vec<_> =
        text.lines().filter_map(|it| it.strip_prefix("errors")).map(errors).collect();
    ensure!(rows.len() == paths.len(), "{} stopped early", launcher.display());
    Ok(rows)
}

fn errors(row: &str) -> Errors {
    let error = |field: &str| {
        let (line, key) = field.split_once(':')?;
        Some((line.parse().unwrap_or(0), key.to_owned()))
    };
    row.split('\t').rev().filter_map(error).collect()
}

#[test]
fn an_old_compiler_has_no_say_on_new_syntax_and_none_has_on_a_file_that_needs_others() {
    let [valid, too_new, partial] =
        ["", "\t2:feature.not.supported", "\t1:doesnt.exist"].map(errors);
    assert_eq!(agreed(&[&too_new, &valid]), Verdict::of(&[&valid]));
    assert_eq!(agreed(&[&valid, &too_new]), None);
    assert_eq!(agreed(&[&partial, &partial]), None);
}
