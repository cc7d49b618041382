//! The inputs, and what this layer asks of a database and of a language.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::{path::PathBuf, sync::Arc};

use salsa::Durability;
use scopewell_syntax::{Green, Parse};

use crate::{Builder, Desk, Items, Patch, Preprocessor};

/// A database that can lower source text.
///
/// Only the library's `Database` implements it, so any release may add methods.
#[salsa::db]
pub trait Db: salsa::Database {
    /// How `language` is parsed and lowered. The answer must never change.
    fn lowering(&self, language: LanguageId) -> &dyn Lowering;

    /// The table that all snapshots of the database share.
    #[doc(hidden)]
    fn items(&self) -> &Items;

    /// What this view of the database keeps to itself.
    #[doc(hidden)]
    fn desk(&self) -> &Desk;
}

/// The part of a front end that turns text into HIR.
pub trait Lowering {
    /// Parses any text at all into a lossless tree.
    fn parse(&self, text: &str) -> Parse;

    /// Parses `text` but for the code of its functions, which lowering then hands to
    /// [`Builder::unparsed_body`]. A project's declarations are known sooner that way, and its code
    /// is never all in memory.
    ///
    /// Give `None` wherever it is in doubt how far a body reaches. The whole text is then parsed.
    fn skim(&self, _text: &str) -> Option<Parse> {
        None
    }

    /// Parses the text of a body that [`skim`](Self::skim) passed over, as if `depth` levels of
    /// nesting were open around it.
    fn parse_body(&self, text: &str, _depth: usize) -> Parse {
        self.parse(text)
    }

    /// What makes the trees that are lowered, where those are not the files' own.
    fn preprocessor(&self) -> Option<&dyn Preprocessor> {
        None
    }

    /// Lowers a whole tree's declarations, and hands each body to [`Builder::body`] unread.
    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>);

    /// Lowers a subtree that was handed to [`Builder::body`], or a tree from
    /// [`parse_body`](Self::parse_body).
    fn lower_body(&self, body: &Green, b: &mut Builder<'_>);

    /// Declares what an [`external_unit`](crate::external_unit) holds.
    fn lower_external(&self, _sort: u8, _name: &str, _b: &mut Builder<'_>) {}
}

/// A language's index among a database's front ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LanguageId(pub usize);

/// A source file.
///
/// Its constructors and setters are the engine's own. Files are added and edited through the database.
#[salsa::input]
#[derive(Debug)]
pub struct File {
    /// The path, as the user gave it.
    #[returns(deref)]
    pub path: PathBuf,
    /// The decoded text.
    #[returns(deref)]
    pub text: Arc<String>,
    /// The text without its patch. Only a file under a [`Preprocessor`] ever has one.
    #[returns(deref)]
    pub settled_text: Arc<String>,
    /// How the text differs from the settled one, if it does.
    #[default]
    #[returns(copy)]
    pub patch: Option<Patch>,
    /// Whether its text has ever been replaced, so that more edits are likely.
    #[default]
    #[returns(copy)]
    pub is_edited: bool,
}

impl File {
    /// A file that is not expected to change often.
    pub(crate) fn lasting(
        db: &dyn Db,
        path: PathBuf,
        text: String,
        durability: Durability,
    ) -> Self {
        let text = Arc::new(text);
        Self::builder(path, Arc::clone(&text), text).durability(durability).new(db)
    }
}

/// What is parsed and analysed as one. It is apart from [`File`] because a language with includes
/// reads several files into one unit, and one file into several.
#[salsa::input]
#[derive(Debug)]
pub struct Unit {
    /// The file that the unit starts from.
    #[returns(copy)]
    pub file: File,
    /// Its language.
    #[returns(copy)]
    pub language: LanguageId,
    /// For a unit with no source, which sort it is, by a number that its front end chose.
    #[default]
    #[returns(copy)]
    pub external: Option<u8>,
}
