//! The `scopewell` command, for any list of front ends.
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
mod project;
mod session;
mod settings;
mod terminal;

use std::process::ExitCode;

use scopewell::{Database, FrontEnd};

use crate::{arguments::Arguments, session::Session};

/// Runs the command that the process's arguments ask for, and returns its exit status.
///
/// It is meant to be all that `main` does: it exits on bad usage, and does not free its memory.
pub fn run(front_ends: Vec<Box<dyn FrontEnd>>) -> ExitCode {
    let db = Database::builder().front_ends(front_ends).build();
    let Arguments { command, options } = Arguments::parse_for(&db);
    let mut session = Session::new(db, options);
    commands::run(&mut session, command);
    session.finish()
}
