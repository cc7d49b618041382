//! A project on the disk: its scopewell.toml, its files, and the changes to them. The command line
//! and the language server both load a [`Database`](scopewell::Database) through it.

mod config;
mod ignoring;
mod lists;
mod modules;
mod options;
mod problem;
mod read;
mod renaming;
mod rewriting;
mod search;
mod tracked;
mod walk;
mod watcher;
mod workspace;

pub use crate::{
    config::{CONFIG_FILE, find_config},
    options::{Options, encoding_named},
    problem::Problem,
    renaming::{Objection, Surroundings},
    rewriting::RewriteError,
    watcher::Watcher,
    workspace::Workspace,
};
