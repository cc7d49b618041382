//! Times a cold `scopewell check` beside other tools (see `docs/speed.md`).

mod scaling;
mod units;

use std::{fs, num::NonZero, path::Path, process::Command};

use anyhow::{Context, bail, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{
    corpora::{self, Corpus, SOURCES},
    measure::in_turn,
    scopewell, workspace_root,
};

const ALL: [&str; 6] = ["java.base", "hello", "sqlite", "lua", "units", "scaling"];
const HELLO: &str =
    "class Hello { public static void main(String[] args) { System.out.println(\"Hello\"); } }";

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    /// How often each command is run
    #[arg(long, default_value = "5")]
    runs: NonZero<usize>,
}

pub(crate) fn run(Options { choice, runs }: Options) -> anyhow::Result<()> {
    let runs = runs.get();
    let binary = scopewell::build()?;
    let binary = binary.to_str().context("the binary's path is not UTF-8")?;
    for input in choice.among(&ALL) {
        match input.name.as_str() {
            "java.base" => java_base(binary, &input, runs)?,
            "hello" => hello(binary, runs)?,
            "sqlite" => sqlite(binary, &input, runs)?,
            "lua" => units::as_written(binary, &input, runs)?,
            "units" => units::small(binary, runs)?,
            "scaling" => scaling::run(binary, runs)?,
            other => bail!("no input is named {other}; there are {}", ALL.join(", ")),
        }
    }
    Ok(())
}

fn heading(input: &str) {
    println!("\n| {input} | Scopewell | peer | ratio |\n| --- | ---: | ---: | ---: |");
}

fn row(measure: &str, ours: f64, theirs: f64) {
    let digits = if ours < 50.0 { 2 + usize::from(ours < 0.1) } else { 0 };
    println!("| {measure} | {ours:.digits$} | {theirs:.digits$} | {:.2} |", theirs / ours);
}

fn java_base(binary: &str, corpus: &Corpus, runs: usize) -> anyhow::Result<()> {
    let folder = corpus.laid()?;
    list_sources(folder)?;
    let (python, script) =
        (tree_sitter(folder)?, workspace_root().join("xtask/oracles/tree_sitter_parse.py"));
    // javac stops after attribution and flow analysis. ecj generates code, but writes none.
    let javac = "javac -proc:none -nowarn -encoding UTF-8 -XDshould-stop.ifError=FLOW \
        -XDshould-stop.ifNoError=FLOW --patch-module java.base=src -d classes @files.txt";
    let ecj = "ecj -17 -proc:none -nowarn -encoding UTF-8 -d none @files.txt";
    let [javac, ecj] = [javac, ecj].map(|it| it.split(' ').collect::<Vec<_>>());
    let check = |threads| [binary, "check", "--threads", threads, SOURCES];
    let parse = [python.as_str(), &script.to_string_lossy(), SOURCES];
    let [ours, javac, ecj, parse] = in_turn(folder, runs, [&check("2"), &javac, &ecj, &parse])?;
    // A virtual machine may give idle memory back to its host, so a run costs more after a long peer
    // than after one of its own. These two take turns alone, and so find the machine alike.
    let [two, one] = in_turn(folder, runs, [&check("2"), &check("1")])?;
    heading("java.base");
    row("wall seconds, against ecj", ours.wall, ecj.wall);
    row("CPU seconds, against tree-sitter", ours.cpu, parse.cpu);
    row("peak MiB, against javac", ours.mebibytes, javac.mebibytes);
    row("wall seconds, against one thread", two.wall, one.wall);
    Ok(())
}

fn list_sources(folder: &Path) -> anyhow::Result<()> {
    let mut list = String::new();
    for entry in WalkDir::new(folder.join(SOURCES)).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == "java") {
            list += &format!("{}\n", path.strip_prefix(folder)?.display());
        }
    }
    Ok(fs::write(folder.join("files.txt"), list)?)
}

/// A Python that has tree-sitter, which is installed beside the corpora on first use.
fn tree_sitter(corpus: &Path) -> anyhow::Result<String> {
    let home = std::path::absolute(corpus.with_file_name(".tree-sitter"))?;
    let python = home.join("bin/python");
    let succeeds = |command: &mut Command| command.status().is_ok_and(|it| it.success());
    let packages = ["tree-sitter==0.25.2", "tree-sitter-java==0.23.5"];
    let is_there = (python.exists()
        || succeeds(Command::new("python3").args(["-m", "venv"]).arg(&home)))
        && succeeds(
            Command::new(&python)
                .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"])
                .args(packages),
        );
    ensure!(is_there, "cannot install tree-sitter with Python's venv and pip");
    Ok(python.to_string_lossy().into_owned())
}

fn hello(binary: &str, runs: usize) -> anyhow::Result<()> {
    let folder = TempDir::new()?;
    fs::write(folder.path().join("Hello.java"), HELLO)?;
    let commands = [&[binary, "check", "Hello.java"][..], &["javac", "-proc:none", "Hello.java"]];
    let [ours, javac] = in_turn(folder.path(), runs, commands)?;
    heading("Hello.java");
    row("wall seconds, against javac", ours.wall, javac.wall);
    Ok(())
}

fn sqlite(binary: &str, corpus: &Corpus, runs: usize) -> anyhow::Result<()> {
    heading("SQLite");
    for file in ["src/sqlite3.i", "original/sqlite3/sqlite3.c"] {
        let commands =
            [&[binary, "check", "--threads", "2", file][..], &["gcc", "-fsyntax-only", "-w", file]];
        let [ours, gcc] = in_turn(corpus.laid()?, runs, commands)?;
        let name = file.rsplit('/').next().unwrap_or(file);
        row(&format!("{name}: wall seconds, against gcc"), ours.wall, gcc.wall);
        row(&format!("{name}: peak MiB, against gcc"), ours.mebibytes, gcc.mebibytes);
    }
    Ok(())
}
