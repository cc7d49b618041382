//! What a pass can be about.

use scopewell_frontend::{
    hir::{Item, Unit},
    scopes,
};

use super::Listed;
use crate::{Body, Database, File, Location, Scope, Symbol, SymbolId};

/// A [`Body`], a [`Symbol`], a [`Scope`] or a [`File`]. A scope stands for its
/// [`whole`](Scope::whole) block, whatever its point.
pub trait Subject<'db>: Sealed<'db> {}

// No path leads to it, so no other crate can implement `Subject`.
#[allow(unreachable_pub, reason = "a public trait names it")]
pub trait Sealed<'db>: Listed<'db> {
    fn erase(self) -> (&'db Database, SubjectId);

    fn restore(db: &'db Database, id: SubjectId) -> Self;
}

/// A subject without its borrow of the database.
#[allow(unreachable_pub, reason = "`Sealed` names it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SubjectId {
    Body(Item),
    /// A symbol that units share may have another definition in each.
    Symbol(SymbolId, Unit),
    Scope(scopes::Scope),
    File(Unit),
}

macro_rules! subjects {
    ($($handle:ident => $canonical:expr),*) => {$(
        impl<'db> Subject<'db> for $handle<'db> {}

        impl<'db> Sealed<'db> for $handle<'db> {
            fn erase(self) -> (&'db Database, SubjectId) {
                (self.db.database(), SubjectId::$handle($canonical(self).id))
            }

            fn restore(db: &'db Database, id: SubjectId) -> Self {
                let SubjectId::$handle(id) = id else { unreachable!("a pass has one kind of subject") };
                Self { db, id }
            }
        }
    )*};
}

subjects!(Body => Self::from, Scope => Self::whole, File => Self::from);

impl<'db> Subject<'db> for Symbol<'db> {}

impl<'db> Sealed<'db> for Symbol<'db> {
    fn erase(self) -> (&'db Database, SubjectId) {
        (self.db.database(), SubjectId::Symbol(self.id, self.unit()))
    }

    fn restore(db: &'db Database, id: SubjectId) -> Self {
        let SubjectId::Symbol(id, unit) = id else {
            unreachable!("a pass has one kind of subject")
        };
        Self::new(db, id).reached_from(unit)
    }
}

impl SubjectId {
    pub(super) fn unit(self, db: &Database) -> Unit {
        match self {
            Self::Body(body) => body.unit(db),
            Self::Symbol(symbol, _) => symbol.nearest_item().unit(db),
            Self::Scope(id) => Scope { db, id }.body().id.unit(db),
            Self::File(unit) => unit,
        }
    }

    /// An order that depends on the program alone, and not on when ids were made.
    pub(super) fn source_order(self, db: &Database) -> impl Ord {
        let range = |location: Location<'_>| (location.range().start, location.range().end);
        let (file, range, name) = match self {
            Self::Body(id) => (Body { db, id }.file(), Some(range(Body { db, id }.location())), ""),
            Self::Scope(id) => {
                (Scope { db, id }.body().file(), Some(range(Scope { db, id }.location())), "")
            }
            Self::File(id) => (File { db, id }, None, ""),
            Self::Symbol(id, unit) => {
                let symbol = Symbol::new(db, id).reached_from(unit);
                (symbol.file(), symbol.location().map(range), symbol.name())
            }
        };
        (file.path(), range, name)
    }
}
