//! Builds and runs the `scopewell` binary.

use std::{
    env,
    ffi::OsString,
    path::Path,
    process::{Command, ExitCode, Stdio},
};

use anyhow::{Context, ensure};

use crate::workspace_root;

/// Runs the command in the caller's folder, so that relative paths mean what the caller meant.
pub(crate) fn run(arguments: &[OsString]) -> anyhow::Result<ExitCode> {
    let status = command().args(arguments).status().context("cannot run cargo")?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, Into::into))
}

/// Runs the command in `folder` and returns what it prints.
pub(crate) fn output(folder: &Path, arguments: &[&str]) -> anyhow::Result<String> {
    let mut command = command();
    command.args(arguments).current_dir(folder).stderr(Stdio::inherit());
    let output = command.output().context("cannot run cargo")?;
    // Status 1 only says that the sources have errors.
    ensure!(matches!(output.status.code(), Some(0 | 1)), "scopewell failed: {}", output.status);
    String::from_utf8(output.stdout).context("scopewell's output is not UTF-8")
}

fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--release", "--package", "scopewell-cli", "--manifest-path"]);
    cargo.arg(workspace_root().join("Cargo.toml"));
    // The first build takes long enough to need cargo's progress; later runs are better without.
    if was_built_before() {
        cargo.arg("--quiet");
    }
    cargo.arg("--");
    cargo
}

fn was_built_before() -> bool {
    let binary = format!("release/scopewell{}", env::consts::EXE_SUFFIX);
    let is_beside =
        |xtask: std::path::PathBuf| xtask.ancestors().any(|it| it.join(&binary).exists());
    env::current_exe().is_ok_and(is_beside)
}
