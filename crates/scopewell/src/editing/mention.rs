//! The name under a cursor.

use crate::{File, Location, Symbol, Use};

/// A name in the text, whether it declares or refers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention<'db> {
    /// Where it is written.
    pub location: Location<'db>,
    /// What it means: none if it is not resolved, and several if that is still open, as in a call
    /// whose arguments are yet to be typed.
    pub symbols: Vec<Symbol<'db>>,
    /// The use that it is, unless it is a declaration or a citation.
    pub name_use: Option<Use<'db>>,
    /// Whether it is a [citation](Symbol::citations), such as a link in a documentation comment.
    pub is_citation: bool,
}

impl<'db> File<'db> {
    /// The name that a cursor at `offset` is in, or just behind.
    pub fn mention_at(self, offset: usize) -> Option<Mention<'db>> {
        let behind = || self.mention_over(offset.checked_sub(1)?);
        self.mention_over(offset).or_else(|| self.citation_at(offset)).or_else(behind)
    }

    pub(super) fn mention_over(self, offset: usize) -> Option<Mention<'db>> {
        let Some(name) = self.use_at(offset) else {
            return self.symbol_at(offset).and_then(Mention::declaring);
        };
        // A declaration's name may stand for a call too, as an enum constant's does.
        let declared = name.body().symbol().filter(|it| it.location() == Some(name.location()));
        declared.and_then(Mention::declaring).or_else(|| {
            let symbols = name.resolution().candidates().to_vec();
            Some(Mention {
                location: name.location(),
                symbols,
                name_use: Some(name),
                is_citation: false,
            })
        })
    }
}

impl<'db> Mention<'db> {
    fn declaring(symbol: Symbol<'db>) -> Option<Self> {
        let location = symbol.location()?;
        Some(Self { location, symbols: vec![symbol], name_use: None, is_citation: false })
    }
}
