//! The inputs, and what this layer asks of a database and of a language.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::{path::PathBuf, sync::Arc};

use salsa::Durability;
use scopewell_syntax::{Green, Parse};

use crate::{Builder, Items, Patch, Preprocessor};

/// A database that can lower source text.
#[salsa::db]
pub trait Db: salsa::Database {
    /// How `language` is parsed and lowered. The answer must never change.
    fn lowering(&self, language: LanguageId) -> &dyn Lowering;

    /// The table that all snapshots of the database share.
    fn items(&self) -> &Items;
}

/// The part of a front end that turns text into HIR.
pub trait Lowering {
    /// Parses any text at all into a lossless tree.
    fn parse(&self, text: &str) -> Parse;

    /// What parses one body again after an edit inside it, if the language can do that.
    fn reparser(&self) -> Option<Reparser> {
        None
    }

    /// What makes the trees that are lowered, where those are not the files' own.
    fn preprocessor(&self) -> Option<&dyn Preprocessor> {
        None
    }

    /// Lowers a whole tree's declarations, and hands each body to [`Builder::body`] unread.
    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>);

    /// Lowers one subtree that was handed to [`Builder::body`].
    fn lower_body(&self, body: &Green, b: &mut Builder<'_>);

    /// Declares what an [`external_unit`](crate::external_unit) holds.
    fn lower_external(&self, _sort: u8, _name: &str, _b: &mut Builder<'_>) {}
}

/// Gives the tree of a current text from that of the settled one, if the patch lies within one body.
/// It must equal the tree that parsing the whole text gives.
pub type Reparser = fn(settled: &Parse, text: &str, patch: Patch) -> Option<Parse>;

/// A language's index among a database's front ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LanguageId(pub usize);

/// A source file.
#[salsa::input]
#[derive(Debug)]
pub struct File {
    /// The path, as the user gave it.
    #[returns(deref)]
    pub path: PathBuf,
    /// The decoded text.
    #[returns(deref)]
    pub text: Arc<String>,
    /// The text as it was after the last edit that did not lie within the one body being typed in.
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
