//! A command with a name, languages and lints of its own.

use std::process::ExitCode;

use scopewell::{Database, FrontEnd, passes::Lint};
use scopewell_lsp::Identity;

use crate::{arguments::Arguments, commands, session::Session};

/// The whole command and the language server, under your name and with your languages and lints.
///
/// ```no_run
/// # use scopewell::{Body, Code, Finding, Pass};
/// # struct DeadStores;
/// # impl Pass for DeadStores {
/// #     type Subject<'db> = Body<'db>;
/// #     type Output = Vec<Finding>;
/// #     fn run(_: Body<'_>) -> Vec<Finding> { Vec::new() }
/// # }
/// use scopewell::passes::Lint;
/// use scopewell_cli::Tool;
///
/// fn main() -> std::process::ExitCode {
///     Tool::new("tidy", env!("CARGO_PKG_VERSION"))
///         .lint(Lint::new::<DeadStores>(Code::new("dead-store"), "A value that is never read"))
///         .run()
/// }
/// ```
#[must_use]
pub struct Tool {
    identity: Identity,
    about: Option<String>,
    has_built_in_languages: bool,
    front_ends: Vec<Box<dyn FrontEnd>>,
    lints: Vec<Lint>,
}

impl Tool {
    /// A command with the languages that come with the library, and no lints. Its `name` and `version`
    /// appear in its help, in an editor, and in what it writes for other tools.
    pub fn new(name: impl Into<String>, version: impl Into<String>) -> Self {
        Self {
            identity: Identity { name: name.into(), version: version.into() },
            about: None,
            has_built_in_languages: true,
            front_ends: Vec::new(),
            lints: Vec::new(),
        }
    }

    /// Gives the sentence with which its help begins.
    pub fn about(self, sentence: impl Into<String>) -> Self {
        Self { about: Some(sentence.into()), ..self }
    }

    /// Leaves out the languages that come with the library.
    pub fn without_built_in_languages(self) -> Self {
        Self { has_built_in_languages: false, ..self }
    }

    /// Adds languages. Of two that claim one name or extension, the later one gets it.
    pub fn front_ends(mut self, front_ends: impl IntoIterator<Item = Box<dyn FrontEnd>>) -> Self {
        self.front_ends.extend(front_ends);
        self
    }

    /// Adds one language.
    pub fn front_end(self, front_end: impl FrontEnd) -> Self {
        self.front_ends([Box::new(front_end) as _])
    }

    /// Adds a lint. Its findings appear wherever diagnostics do, and `--warn`, `--allow` and scopewell.toml
    /// take its code.
    pub fn lint(mut self, lint: Lint) -> Self {
        self.lints.push(lint);
        self
    }

    /// Runs the command that the process's arguments ask for, and returns its exit status.
    ///
    /// It is meant to be all that `main` does: it exits on bad usage, and does not free its memory.
    ///
    /// # Panics
    ///
    /// Where [`Builder::build`](scopewell::Builder::build) does, which is whatever the arguments are.
    pub fn run(self) -> ExitCode {
        let built_in = self.has_built_in_languages.then(scopewell::front_ends).unwrap_or_default();
        let languages = Database::builder().front_ends(built_in).front_ends(self.front_ends);
        let db = self.lints.into_iter().fold(languages, scopewell::Builder::lint).build();
        let mut grammar = Arguments::grammar(&db, &self.identity);
        if let Some(about) = self.about {
            grammar = grammar.about(about);
        }
        let Arguments { command, options } = Arguments::parse_with(grammar, &db);
        let mut session = Session::new(self.identity, db, options);
        commands::run(&mut session, command);
        session.finish()
    }
}

impl std::fmt::Debug for Tool {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tool").field("name", &self.identity.name).finish_non_exhaustive()
    }
}
