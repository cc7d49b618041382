//! Builds and runs the `scopewell` binary.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
};

use anyhow::{Context, ensure};

use crate::workspace_root;

/// Which build of the binary a task needs.
#[derive(Clone, Copy)]
enum Build {
    /// The one that `cargo test` makes too, which is ready soon after an edit.
    Quick,
    /// The one that users install, which takes minutes.
    Tuned,
}

/// Runs the command in the caller's folder, so that relative paths mean what the caller meant.
pub(crate) fn run(name: &str, arguments: &[OsString]) -> anyhow::Result<ExitCode> {
    let status = Command::new(Build::Quick.make()?).arg(name).args(arguments).status();
    let code = status.context("cannot run scopewell")?.code();
    Ok(code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, Into::into))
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

/// Builds the binary to measure, and gives its path. `SCOPEWELL` names another, such as that of an
/// earlier commit.
pub(crate) fn build() -> anyhow::Result<PathBuf> {
    match env::var_os("SCOPEWELL") {
        Some(given) => Ok(std::path::absolute(given)?),
        None => Build::Tuned.make(),
    }
}

/// Builds an example of some `package` with the tuned profile, and gives its path.
pub(crate) fn build_example(package: &str, name: &str) -> anyhow::Result<PathBuf> {
    let status =
        cargo_build().args(["--release", "--package", package, "--example", name]).status();
    ensure!(status.context("cannot run cargo")?.success(), "cannot build the example {name}");
    built(&format!("release/examples/{name}")).context("the build left no example beside xtask")
}

fn cargo_build() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--manifest-path"]).arg(workspace_root().join("Cargo.toml"));
    cargo
}

/// The program at this `path` in the target folder, if it is there.
fn built(path: &str) -> Option<PathBuf> {
    let program = format!("{path}{}", env::consts::EXE_SUFFIX);
    env::current_exe().ok()?.ancestors().map(|it| it.join(&program)).find(|it| it.exists())
}

impl Build {
    fn make(self) -> anyhow::Result<PathBuf> {
        let mut cargo = cargo_build();
        cargo.args(["--bin", "scopewell"]);
        cargo.args(match self {
            // `cargo test` gives each dependency the features that any package or test needs. Only a
            // build of the whole workspace with some test does the same, and that one is the smallest.
            Self::Quick => ["--workspace", "--test", "generate"],
            Self::Tuned => ["--release", "--package", "scopewell-cli"],
        });
        // The first build takes long enough to need cargo's progress; later runs are better without.
        if self.binary().is_some() {
            cargo.arg("--quiet");
        }
        ensure!(cargo.status().context("cannot run cargo")?.success(), "cannot build scopewell");
        self.binary().context("the build left no binary beside xtask's")
    }

    fn binary(self) -> Option<PathBuf> {
        let profile = match self {
            Self::Quick => "debug",
            Self::Tuned => "release",
        };
        built(&format!("{profile}/scopewell"))
    }
}
