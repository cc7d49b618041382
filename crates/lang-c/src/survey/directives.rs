//! The `#include` and `#define` lines of one file, from all its branches.

use scopewell_frontend::hir::{Db, Unit};

use super::text::{directive, is_in_name, lines, without_comments};

/// The operands of an `#include`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Include {
    Named(Header),
    /// Macros that expand to such a name.
    Computed(Box<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Header {
    pub(super) name: Box<str>,
    pub(super) is_quoted: bool,
}

impl Include {
    pub(super) fn parse(operands: &str) -> Self {
        let between = |open, close| Some(operands.strip_prefix(open)?.split_once(close)?.0);
        match between('"', '"').or_else(|| between('<', '>')) {
            Some(name) => {
                Self::Named(Header { name: name.into(), is_quoted: operands.starts_with('"') })
            }
            None => Self::Computed(operands.into()),
        }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Directives {
    pub(super) includes: Vec<Include>,
    /// The operands of each `#define`, on a line of their own.
    definitions: String,
}

/// A `#define`, as text.
#[derive(Clone, Copy)]
pub(super) struct Definition<'a> {
    pub(super) name: &'a str,
    /// What stands between the parentheses after the name.
    pub(super) parameters: &'a str,
    pub(super) replacement: &'a str,
}

impl<'a> Definition<'a> {
    pub(super) fn parse(operands: &'a str) -> Self {
        let (name, rest) =
            operands.split_at(operands.find(|it| !is_in_name(it)).unwrap_or(operands.len()));
        let (parameters, replacement) =
            rest.strip_prefix('(').and_then(|it| it.split_once(')')).unwrap_or(("", rest));
        Self { name, parameters, replacement: replacement.trim_start() }
    }
}

impl Directives {
    pub(super) fn of(text: &str) -> Self {
        let mut found = Self::default();
        for (name, operands) in lines(&without_comments(text)).filter_map(directive) {
            match name {
                "include" | "include_next" | "import" => {
                    found.includes.push(Include::parse(operands));
                }
                "define" => found.definitions.extend([operands, "\n"]),
                _ => {}
            }
        }
        found.definitions.shrink_to_fit();
        found
    }

    pub(super) fn definitions(&self) -> impl Iterator<Item = Definition<'_>> {
        self.definitions.lines().map(Definition::parse)
    }

    /// Whether any `#define` has the word `name`.
    pub(super) fn define_with(&self, name: &str) -> bool {
        let text = &self.definitions;
        memchr::memmem::find_iter(text.as_bytes(), name).any(|at| {
            !text[..at].ends_with(is_in_name) && !text[at + name.len()..].starts_with(is_in_name)
        })
    }

    pub(super) fn definitions_of(&self, name: &str) -> impl Iterator<Item = Definition<'_>> {
        let likely = self.definitions.lines().filter(move |it| it.starts_with(name));
        likely.map(Definition::parse).filter(move |it| it.name == name)
    }
}

/// A patch never holds a directive, so the settled text has them all.
#[salsa::tracked]
pub(super) fn directives(db: &dyn Db, file: Unit) -> Directives {
    Directives::of(file.file(db).settled_text(db))
}

/// Stays equal through the edits that change no `#include`.
#[salsa::tracked(returns(deref))]
pub(crate) fn includes(db: &dyn Db, file: Unit) -> Vec<Include> {
    directives(db, file).includes.clone()
}
