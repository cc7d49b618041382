//! Files and units.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::{path::PathBuf, sync::Arc};

use salsa::Durability;

use crate::{Patches, fragment::FragmentCell};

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
    /// The text without its patches. Only a file under a preprocessor ever has any.
    #[returns(deref)]
    pub settled_text: Arc<String>,
    /// How the text differs from the settled one.
    #[default]
    pub patches: Patches,
    /// Whether its text has ever been replaced, so that more edits are likely.
    #[default]
    #[returns(copy)]
    pub is_edited: bool,
}

impl File {
    /// A file that is not expected to change often.
    pub(crate) fn lasting(
        db: &dyn salsa::Database,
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
    /// Which of the ways to compile its file it is, where a build has several. The project's own unit
    /// for a file is the first, whose number is 0.
    #[default]
    #[returns(copy)]
    pub configuration: u32,
    /// For a fragment, which several units may share, the unit that names the file in which it starts.
    #[default]
    #[returns(copy)]
    pub fragment_of: Option<Unit>,
    /// What a fragment holds.
    #[default]
    pub(crate) cell: FragmentCell,
}
