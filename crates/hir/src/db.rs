//! What this layer asks of a database and of a language.

use std::any::Any;

use scopewell_base::{LanguageId, Scratch, Span, Unit};
use scopewell_syntax::{Green, Parse};

use crate::{Builder, Item, Items, Preprocessor};

/// A database that can lower source text.
///
/// Only the library's `Database` implements it, so any release may add methods.
#[salsa::db]
pub trait Db: scopewell_base::Db {
    /// How `language` is parsed and lowered. The answer must never change.
    fn lowering(&self, language: LanguageId) -> &dyn Lowering;

    // Hidden, because only the builder and the library touch the table of items.
    #[doc(hidden)]
    fn items(&self) -> &Items;

    // Hidden, because a front end reaches this view's cache only through `body_query!`.
    #[doc(hidden)]
    fn scratch(&self) -> &Scratch<Item>;

    // Hidden, because a front end calls `types::whole_db`. This gives the database, and a function that
    // casts it to a trait that this layer cannot name.
    #[doc(hidden)]
    fn with_cast(&self) -> (&dyn Any, &'static dyn Any);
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

    /// Declares what an [`external_unit`](crate::external_unit) holds. The sort 255 is the engine's own.
    fn lower_external(&self, _sort: u8, _name: &str, _b: &mut Builder<'_>) {}

    /// The text of the comment that documents the whole declaration at `span`, if one does.
    fn documentation(&self, _db: &dyn Db, _declaration: Span) -> Option<String> {
        None
    }
}

/// The preprocessor of the language of `unit`, if that has one.
pub fn preprocessor_of(db: &dyn Db, unit: Unit) -> Option<&dyn Preprocessor> {
    db.lowering(unit.language(db)).preprocessor()
}

/// The preprocessor that reads the text of `unit`. An external unit has no text, and so has none.
pub fn preprocessor_of_source(db: &dyn Db, unit: Unit) -> Option<&dyn Preprocessor> {
    preprocessor_of(db, unit).filter(|_| unit.external(db).is_none())
}
