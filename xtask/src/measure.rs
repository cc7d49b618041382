//! What a run of a program costs.

use std::{
    ffi::OsStr,
    fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, bail, ensure};
use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) wall: f64,
    pub(crate) cpu: f64,
    pub(crate) mebibytes: f64,
}

/// GNU time cuts each time down to a hundredth of a second, which misstates a short run by a sixth.
const TIMED_BY_BASH: &str =
    r#"TIMEFORMAT=$'\n%3R %3U %3S'; time command time --format %M --output "$@""#;

/// Runs `words` in `folder` under Bash's and GNU's `time`, and fails unless the program succeeds.
pub(crate) fn cost(folder: &Path, words: &[impl AsRef<OsStr>]) -> anyhow::Result<Cost> {
    let (report, mut command) = (NamedTempFile::new()?, Command::new("bash"));
    command.args(["-c", TIMED_BY_BASH, "bash"]).arg(report.path()).args(words);
    let output =
        command.current_dir(folder).stdout(Stdio::null()).output().context("cannot run Bash")?;
    let said = String::from_utf8_lossy(&output.stderr);
    let (complaint, times) = said.trim_end().rsplit_once('\n').unwrap_or_default();
    ensure!(output.status.success(), "{} failed: {complaint}", words[0].as_ref().display());
    // Bash writes the locale's decimal mark.
    let figures = [times.replace(',', "."), fs::read_to_string(report.path())?].join(" ");
    let figures = figures.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let [wall, user, system, kibibytes] = figures[..] else {
        bail!("the report of `time` is not understood")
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
