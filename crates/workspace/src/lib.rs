//! Opens a project on the disk as `scopewell check` does, with its scopewell.toml, its build files and
//! its ignore rules. Start with [`Project`].
//!
//! The items that this reference does not show serve the command and the language server, and may
//! change in any release.

mod config;
mod ignoring;
mod lists;
mod modules;
mod options;
mod problem;
mod project;
mod read;
mod renaming;
mod rewriting;
mod search;
mod tracked;
mod uri;
mod walk;
mod watcher;
mod workspace;

#[doc(hidden)]
pub use crate::{
    config::{CONFIG_FILE, find_config},
    options::{Options, encoding_named},
    renaming::{Objection, Surroundings},
    rewriting::RewriteError,
    uri::{file_uri, path_within, slashed_path, uri_path},
    watcher::Watcher,
    workspace::Workspace,
};
pub use crate::{
    problem::Problem,
    project::{Project, ProjectBuilder},
};
