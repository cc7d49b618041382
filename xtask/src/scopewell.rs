//! Builds and runs the `scopewell` binary.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
};

use anyhow::{Context, ensure};

use crate::workspace_root;

/// Runs the command in the caller's folder, so that relative paths mean what the caller meant.
pub(crate) fn run(name: &str, arguments: &[OsString]) -> anyhow::Result<ExitCode> {
    let status = command().arg(name).args(arguments).status().context("cannot run cargo")?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, Into::into))
}

/// Runs the `binary` in `folder` and returns what it prints.
pub(crate) fn output(binary: &Path, folder: &Path, arguments: &[&str]) -> anyhow::Result<String> {
    let mut command = Command::new(binary);
    command.args(arguments).current_dir(folder).stderr(Stdio::inherit());
    let output = command.output().with_context(|| format!("cannot run {}", binary.display()))?;
    // Status 1 only says that the sources have errors.
    ensure!(
        matches!(output.status.code(), Some(0 | 1)),
        "{} failed: {}",
        binary.display(),
        output.status
    );
    String::from_utf8(output.stdout).context("scopewell's output is not UTF-8")
}

fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--release", "--package", "scopewell-cli", "--manifest-path"]);
    cargo.arg(workspace_root().join("Cargo.toml"));
    // The first build takes long enough to need cargo's progress; later runs are better without.
    if built_binary().is_some() {
        cargo.arg("--quiet");
    }
    cargo.arg("--");
    cargo
}

/// Builds the binary and gives its path, for runs that cargo's own start-up must not slow.
/// `SCOPEWELL` names another binary to measure, such as that of an earlier commit.
pub(crate) fn build() -> anyhow::Result<PathBuf> {
    if let Some(given) = env::var_os("SCOPEWELL") {
        return Ok(std::path::absolute(given)?);
    }
    let status = command().arg("--version").stdout(Stdio::null()).status();
    ensure!(status.context("cannot run cargo")?.success(), "cannot build scopewell");
    built_binary().context("the build left no binary beside xtask's")
}

fn built_binary() -> Option<PathBuf> {
    let binary = format!("release/scopewell{}", env::consts::EXE_SUFFIX);
    env::current_exe().ok()?.ancestors().map(|folder| folder.join(&binary)).find(|it| it.exists())
}
