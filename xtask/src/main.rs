//! The project's tasks. This crate depends on no front end, so it builds when generated code is
//! stale or missing.

#[cfg(test)]
mod api;
mod bench;
mod codegen;
mod completion;
mod conformance;
mod corpora;
mod index;
mod latency;
mod measure;
mod misspell;
mod scopewell;
mod verdicts;

use std::{ffi::OsString, path::Path, process::ExitCode};

use clap::Parser;

/// The project's tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Print the scope tree; the same as `scopewell dump-scopes`
    #[command(disable_help_flag = true)]
    DumpScopes {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Regenerate each front end's syntax kinds and typed AST
    Codegen,
    /// Compare names, types and layouts with javac's, clang's and gcc's on the corpora
    Conformance(conformance::Options),
    /// Read each corpus's SCIP index back, compare it with `refs`, and time it beside `check`
    Index(index::Options),
    /// Misspell uses in a copy of each corpus; fail unless each is reported, and nothing else is
    Misspell(misspell::Options),
    /// Compare the Java files that `check` refuses with those that javac refuses
    Verdicts(verdicts::Options),
    /// Time a cold check beside other tools; the names are java.base, hello, sqlite, lua, units and scaling
    Bench(bench::Options),
    /// Time the language server beside jdtls and clangd
    EditLatency(latency::Options),
    /// Cut random uses back to two letters, and measure how well and how fast they are completed
    Completion(completion::Options),
}

fn main() -> anyhow::Result<ExitCode> {
    match Task::parse() {
        Task::DumpScopes { arguments } => return scopewell::run("dump-scopes", &arguments),
        Task::Codegen => codegen::write_all()?,
        Task::Conformance(options) => conformance::run(options)?,
        Task::Index(options) => index::run(options)?,
        Task::Misspell(options) => misspell::run(options)?,
        Task::Verdicts(options) => verdicts::run(options)?,
        Task::Bench(options) => bench::run(options)?,
        Task::EditLatency(options) => latency::run(options)?,
        Task::Completion(options) => completion::run(options)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

#[test]
fn dump_scopes_passes_every_argument_on() {
    let task = Task::parse_from(["xtask", "dump-scopes", "--help", "a.c", "--format", "dot"]);
    let Task::DumpScopes { arguments } = task else { panic!("another task was chosen") };
    assert_eq!(arguments, ["--help", "a.c", "--format", "dot"]);
}
