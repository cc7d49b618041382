//! The command's tests, as one binary so that it is linked once.

mod builds;
mod c;
mod c_build_files;
mod c_commands;
mod c_guesses;
mod c_lists;
mod ci_formats;
mod commands;
mod configuration;
mod explorer;
mod fix;
mod flow;
mod index;
mod inputs;
mod java;
mod library;
mod marks;
mod pictures;
mod robustness;
mod server;
mod siblings;
mod snapshots;
mod streaming;
mod types;
mod watch;

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scopewell"));
    command.current_dir(folder).args(arguments).env_remove("CLICOLOR_FORCE");
    // What is printed must not depend on whether the machine has a JDK.
    command.env_remove("JAVA_HOME").env_remove("CLASSPATH").env("PATH", "");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The line that ends a check is left out, since it has a time in it.
fn run_with_input(folder: &Path, arguments: &[&str], input: &str) -> Run {
    let mut child = command(folder, arguments).spawn().unwrap();
    // A command that refuses its arguments may exit before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr)
            .split_inclusive('\n')
            .filter(|it| !it.starts_with("Checked "))
            .collect(),
    }
}

fn run(folder: impl AsRef<Path>, arguments: &[&str]) -> Run {
    run_with_input(folder.as_ref(), arguments, "")
}

fn test_data() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data"))
}

fn folder_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}
