//! The `scopewell` command, for any list of front ends. A [`Tool`] takes lints too.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     scopewell_cli::run(scopewell::front_ends())
//! }
//! ```

mod arguments;
mod commands;
mod describe;
mod graphviz;
mod json;
mod progress;
mod session;
mod settings;
mod terminal;
mod tool;

use std::{env, path::PathBuf, process::ExitCode};

use scopewell::FrontEnd;

pub use crate::tool::Tool;

/// Runs the command that the process's arguments ask for, and returns its exit status. The command has
/// just these languages, and the name of the program's file.
///
/// It is meant to be all that `main` does: it exits on bad usage, and does not free its memory.
pub fn run(front_ends: Vec<Box<dyn FrontEnd>>) -> ExitCode {
    let program = env::args_os().next().map(PathBuf::from).unwrap_or_default();
    let name = program.file_stem().and_then(|it| it.to_str()).unwrap_or("scopewell");
    let tool = Tool::new(name, env!("CARGO_PKG_VERSION"));
    tool.without_built_in_languages().front_ends(front_ends).run()
}
