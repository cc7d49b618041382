//! A project on the disk: its scopewell.toml, its files, and the changes to them. The command line
//! and the language server both load a [`Database`](scopewell::Database) through it.

mod config;
mod ignoring;
mod options;
mod problem;
mod read;
mod search;
mod watcher;
mod workspace;

pub use crate::{
    config::{CONFIG_FILE, find_config},
    options::{Options, encoding_named},
    problem::Problem,
    watcher::Watcher,
    workspace::Workspace,
};
