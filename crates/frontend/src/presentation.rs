//! How a language's declarations and comments are shown to a person.

mod artifact;
mod documentation;
mod heading;

use std::path::PathBuf;

pub use self::{
    artifact::Artifact,
    documentation::{BlockTag, Documentation, Prose, TaggedComment},
    heading::{Heading, HeadingParameter, spelled},
};
use crate::{
    hir::{Local, NodeId, Span, SymbolId, Unit, UseId},
    syntax::{TextRange, TextSize},
    types::{Constant, Db, Type, documentation_of},
};

/// A language's say in what an editor shows. Every method's default suits a small language.
pub trait Presentation {
    /// The declaration of `symbol` without its code or its members. `at_use` is the type that it has where
    /// it is named, if that is known. By default the heading is cut from the source text.
    fn heading(&self, _db: &dyn Db, _symbol: SymbolId, _at_use: Option<&Type>) -> Option<Heading> {
        None
    }

    /// What the comment of the first of the `documented` symbols says. The others are those that it
    /// overrides, nearest first. By default a comment is plain text.
    fn documentation(&self, db: &dyn Db, documented: &[SymbolId]) -> Option<Documentation> {
        let comment = documentation_of(db, *documented.first()?).as_deref()?;
        Some(TaggedComment::parse(comment, |_| None).rendered(Prose::of_text))
    }

    /// A `value` of the type `ty`, as a literal.
    fn literal(&self, value: &Constant, _ty: &Type) -> String {
        value.to_string()
    }

    /// What the use of a macro at `name` is replaced with, and the node that is just that text, if one is.
    fn expansion(&self, _db: &dyn Db, _name: Local<UseId>) -> Option<(String, Option<NodeId>)> {
        None
    }

    /// The file that `unit` reads for a directive at `offset` of `file`, and where the directive names it.
    fn included_at(
        &self,
        _db: &dyn Db,
        _unit: Unit,
        _file: Unit,
        _offset: TextSize,
    ) -> Option<(Unit, Span)> {
        None
    }

    /// Source text that declares what the external `unit` does.
    fn library_source(&self, _db: &dyn Db, _unit: Unit) -> Option<LibrarySource> {
        None
    }

    /// What `unit`, which may be an external one, is published in. By default the language has no package
    /// manager, and an index names its symbols after their files.
    fn artifact(&self, _db: &dyn Db, _unit: Unit) -> Option<Artifact> {
        None
    }

    /// What can be folded away in `file`, besides comments and what brackets or keywords enclose.
    fn folds(&self, _db: &dyn Db, _file: Unit) -> Vec<(TextRange, FoldKind)> {
        Vec::new()
    }
}

/// A file that stands for a part of a compiled library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LibrarySource {
    /// A name for a folder, which no other library and no other version of this one has.
    pub library: String,
    /// The file's path within that folder.
    pub path: PathBuf,
    /// Its text.
    pub text: String,
    /// The settings with which the names in that folder resolve.
    pub settings: Vec<(&'static str, String)>,
}

/// What a stretch that can be folded away holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FoldKind {
    /// Code.
    Code,
    /// A comment, or several in a row.
    Comment,
    /// Imports or includes.
    Imports,
}

pub(crate) struct UsualPresentation;

impl Presentation for UsualPresentation {}
