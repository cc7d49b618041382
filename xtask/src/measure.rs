//! What a run of a program costs.

use std::{
    ffi::OsStr,
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, bail, ensure};
use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) wall: f64,
    pub(crate) cpu: f64,
    pub(crate) mebibytes: f64,
}

/// Runs `words` in `folder` under GNU time, and fails unless the program succeeds.
pub(crate) fn cost(folder: &Path, words: &[impl AsRef<OsStr>]) -> anyhow::Result<Cost> {
    let (report, mut command) = (NamedTempFile::new()?, Command::new("time"));
    command.args(["--format", "%U %S %M", "--output"]).arg(report.path()).args(words);
    let began = Instant::now();
    let output = command
        .current_dir(folder)
        .stdout(Stdio::null())
        .output()
        .context("cannot run GNU time")?;
    let wall = began.elapsed().as_secs_f64();
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} failed: {complaint}", words[0].as_ref().display());
    let figures = fs::read_to_string(report.path())?;
    let figures = figures.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let [user, system, kibibytes] = figures[..] else {
        bail!("GNU time's report is not understood")
    };
    Ok(Cost { wall, cpu: user + system, mebibytes: kibibytes / 1024.0 })
}

/// The median costs of the commands, which take turns so that a busy moment harms all alike.
pub(crate) fn in_turn<const N: usize>(
    folder: &Path,
    runs: usize,
    commands: [&[&str]; N],
) -> anyhow::Result<[Cost; N]> {
    let mut costs = [(); N].map(|()| Vec::new());
    for _ in 0..runs {
        for (words, costs) in commands.iter().zip(&mut costs) {
            costs.push(cost(folder, words)?);
        }
    }
    Ok(costs.map(|all| {
        let of = |figure: fn(&Cost) -> f64| median(all.iter().map(figure).collect());
        Cost { wall: of(|it| it.wall), cpu: of(|it| it.cpu), mebibytes: of(|it| it.mebibytes) }
    }))
}

pub(crate) fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
