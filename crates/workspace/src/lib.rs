//! A project on the disk: its scopewell.toml, its files, and the changes to them. The command line
//! and the language server both load a [`Database`](scopewell::Database) through it.

mod config;
mod inputs;
mod options;
mod paths;
mod watcher;
mod workspace;

pub use crate::{
    config::{CONFIG_FILE, find_config},
    inputs::Problem,
    options::{Options, encoding_named},
    watcher::Watcher,
    workspace::Workspace,
};
