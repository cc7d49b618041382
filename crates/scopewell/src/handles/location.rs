//! Where something is written.

use std::{fmt, ops::Range};

use scopewell_base::unit_of;
use scopewell_frontend::{
    hir::{HirId, Item, Span, Unit, is_fragment, own_unit, position_of},
    syntax::TextRange,
};

use crate::{File, Position, Site, database::Db};

handle! {
    /// A range of a file's text. It prints as `path:line:column` of its start.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("p.yar", "program open\ndef gold real; close")?;
    /// let at = db.file(id).symbols().next().unwrap().location().unwrap();
    /// assert_eq!((at.text(), at.range()), ("gold", 17..21));
    /// assert_eq!(at.to_string(), "p.yar:2:5");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    Location((Unit, Span))
}

impl<'db> Location<'db> {
    pub(crate) fn of(db: &'db dyn Db, site: Site) -> Option<Self> {
        Some(Self::of_span(db, site.owner(db).unit(db), site.span(db)?))
    }

    /// `span` lies in the file of `unit`, or in one that it includes.
    pub(crate) fn of_span(db: &'db dyn Db, unit: Unit, span: Span) -> Self {
        let unit = if is_fragment(db, unit) { unit.fragment_of(db).unwrap_or(unit) } else { unit };
        let other = (unit.file(db) != span.file()).then(|| unit_of(db, span.file())).flatten();
        Self { db, id: (other.unwrap_or_else(|| own_unit(db, unit)), span) }
    }

    /// The location of a part that every source map has: any but a built-in's declaration.
    pub(crate) fn of_part(db: &'db dyn Db, owner: Item, id: HirId) -> Self {
        let unit = owner.unit(db);
        let nowhere = || Self::of_span(db, unit, Span::new(unit.file(db), Default::default()));
        Self::of(db, Site::new(owner, id)).unwrap_or_else(nowhere)
    }

    /// The file.
    pub fn file(self) -> File<'db> {
        File { db: self.db, id: self.id.0 }
    }

    /// The bytes of the file's text.
    pub fn range(self) -> Range<usize> {
        self.id.1.range()
    }

    /// The text that is written there.
    pub fn text(self) -> &'db str {
        self.file().text().get(self.range()).unwrap_or_default()
    }

    /// The position of the first character.
    pub fn start(self) -> Position {
        self.position(self.range().start)
    }

    /// The position just after the last character.
    pub fn end(self) -> Position {
        self.position(self.range().end)
    }

    fn position(self, offset: usize) -> Position {
        position_of(self.db, self.id.1.file(), offset).unwrap_or(Position { line: 1, column: 1 })
    }
}

impl<'db> File<'db> {
    /// The location of `range`, if that is a part of the text.
    pub fn location(self, range: Range<usize>) -> Option<Location<'db>> {
        self.text().get(range.clone())?;
        let range = TextRange::new(range.start.try_into().ok()?, range.end.try_into().ok()?);
        Some(Location { db: self.db, id: (self.id, Span::new(self.id.file(self.db), range)) })
    }
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file().path().display(), self.start())
    }
}

impl fmt::Debug for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}-{}", self.end())
    }
}
