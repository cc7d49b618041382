//! The project's tasks. This crate depends on no front end, so it builds when generated code is
//! stale or missing.

#[cfg(test)]
mod api;
mod bench;
mod codegen;
mod conformance;
mod corpora;
mod latency;
mod measure;
mod misspell;
mod scopewell;

use std::{env, path::Path, process::ExitCode};

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks:
  dump-scopes PATH...  Print the scope tree; the same as `scopewell dump-scopes`
  codegen              Regenerate each front end's syntax kinds and typed AST
  conformance [NAME...] [--dir DIR] [--show N]
                       Compare name resolution with javac's and clang's on the corpora, which
                       are laid in DIR (target/corpora); list N disagreements of each kind
  misspell [NAME...] [--dir DIR] [--categories A,B] [--samples N] [--seed N]
                       Misspell uses in a copy of each corpus; fail unless each is reported at
                       its place, and nothing else is
  bench [NAME...] [--dir DIR] [--runs N]
                       Time a cold check beside other tools: java.base, hello, sqlite, scaling
  edit-latency [NAME...] [--dir DIR] [--anchor TEXT] [--peer-rounds N] [--endurance EDITS]
                       Time the language server beside jdtls and clangd, or else measure its
                       memory over many edits";

fn main() -> anyhow::Result<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match arguments.first().and_then(|task| task.to_str()) {
        Some("dump-scopes") => return scopewell::run(&arguments),
        Some("codegen") => codegen::write_all()?,
        Some("conformance") => conformance::run(&arguments[1..])?,
        Some("misspell") => misspell::run(&arguments[1..])?,
        Some("bench") => bench::run(&arguments[1..])?,
        Some("edit-latency") => latency::run(&arguments[1..])?,
        Some("help" | "--help" | "-h") => println!("{USAGE}"),
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
