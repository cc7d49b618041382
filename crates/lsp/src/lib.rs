//! The language server. It speaks LSP 3.17, and knows nothing but the public library.
//!
//! One thread owns the databases and applies each change. Every request, and each round of
//! diagnostics, runs on a thread of its own with a snapshot. A change cancels them all: a request
//! about the changed document fails with `ContentModified`, and any other is started again.

mod capabilities;
mod features;
mod libraries;
mod lines;
mod outbox;
mod pool;
mod progress;
mod server;
mod stdio;
mod uri;
mod view;

pub use lsp_server::Connection;
use scopewell::Database;
use scopewell_workspace::Options;

use crate::outbox::Outbox;

/// What the server calls itself. An editor shows the name beside each diagnostic.
#[derive(Clone, Debug)]
pub struct Identity {
    /// The name of the program.
    pub name: String,
    /// Its version.
    pub version: String,
}

impl Default for Identity {
    fn default() -> Self {
        Self { name: "scopewell".to_owned(), version: env!("CARGO_PKG_VERSION").to_owned() }
    }
}

/// Serves one editor until it leaves, and says whether it asked for a `shutdown` first.
///
/// `languages` is an empty database, of which each project gets a copy. `flags` win over the
/// projects' own configuration.
pub fn serve(connection: Connection, languages: Database, flags: Options) -> bool {
    let editor = Outbox::Channel(connection.sender);
    server::run(&connection.receiver, editor, Identity::default(), languages, flags)
}

/// [`serve`] on standard input and output, under a name of the caller's choice.
pub fn serve_stdio(identity: Identity, languages: Database, flags: Options) -> bool {
    server::run(&stdio::messages(), Outbox::Stdout, identity, languages, flags)
}
