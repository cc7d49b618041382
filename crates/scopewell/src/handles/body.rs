//! The unit of incremental work.

use std::fmt;

use scopewell_frontend::{
    hir::{
        DeclId, Hir, HirId, Item, Local, Modifiers, Unit, decls_with_fragments, fragments_in, hir,
        is_fragment, outline, own_unit, preprocessor_of, unit_around,
    },
    scopes::UnitScope,
};

use crate::{
    File, Location, Node, Symbol, Use, database::Db, distinct::distinct,
    queries::references::uses_of,
};

handle! {
    /// Code that is analysed on its own: a function, a main program, or a file's top level with
    /// the declarations that lie outside all of those. Nested bodies are not a part of it.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let body = file.bodies().last().unwrap();
    /// assert_eq!((body.symbol().unwrap().name(), body.uses().count()), ("twice", 2));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    Body(Item)
}

impl<'db> Body<'db> {
    /// The declarations of a fragment count as a part of its unit's top level.
    pub(crate) fn of(db: &'db dyn Db, owner: Item) -> Self {
        let is_shared_outline = owner.home(db).is_none() && is_fragment(db, owner.unit(db));
        Self { db, id: if is_shared_outline { outline(db, unit_around(db, owner)) } else { owner } }
    }

    /// The function that this is the code of. A main program and a top level have none.
    pub fn symbol(self) -> Option<Symbol<'db>> {
        self.id.symbol(self.db).map(|id| Symbol::new(self.db, id))
    }

    /// Whether it is a function that has no name. In most languages, such a lambda is a part of the body around it.
    pub fn is_anonymous_function(self) -> bool {
        let siblings = self.id.home(self.db).map_or(&[][..], |it| hir(self.db, it).bodies());
        self.symbol().is_none()
            && siblings.iter().any(|it| it.item == self.id && it.planned_after.is_some())
    }

    /// The body around this one. Only a file's top level has none.
    pub fn parent(self) -> Option<Self> {
        self.id.home(self.db).map(|id| Self::of(self.db, id))
    }

    /// The file whose unit it lies in. Its [`location`](Self::location) may be in an included one.
    pub fn file(self) -> File<'db> {
        File { db: self.db, id: own_unit(self.db, unit_around(self.db, self.id)) }
    }

    /// The nodes that have no parent, in order. A function has one, its block.
    pub fn roots(self) -> impl Iterator<Item = Node<'db>> {
        self.owners()
            .flat_map(move |it| hir(self.db, it).roots().map(move |id| Node::new(self.db, it, id)))
    }

    /// Every statement and expression, children before their parents.
    pub fn nodes(self) -> impl Iterator<Item = Node<'db>> {
        self.owners().flat_map(move |it| {
            hir(self.db, it).nodes().map(move |(id, _)| Node::new(self.db, it, id))
        })
    }

    /// The symbols that it declares, at any depth, in order.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'db>> {
        let (db, unit) = (self.db, self.id.unit(self.db));
        let is_whole_unit = self.id.home(db).is_none() && preprocessor_of(db, unit).is_some();
        let of_unit = is_whole_unit.then(|| symbols_of_top_level(db, unit));
        let own = (!is_whole_unit).then(|| self.own_symbols());
        of_unit.into_iter().flatten().chain(own.into_iter().flatten())
    }

    /// Its [`symbols`](Self::symbols), but for those that it shares with other units.
    pub(crate) fn own_symbols(self) -> impl Iterator<Item = Symbol<'db>> {
        symbols_of(self.db, unit_around(self.db, self.id), self.id)
    }

    /// Its uses of names.
    pub fn uses(self) -> impl Iterator<Item = Use<'db>> {
        self.owners()
            .flat_map(move |it| uses_of(self.db, it))
            .map(move |id| Use { db: self.db, id })
    }

    /// The text that it covers.
    pub fn location(self) -> Location<'db> {
        Location::of_part(self.db, self.id, HirId::Block(Hir::OUTERMOST))
    }

    /// The outlines of its fragments, if it is a top level, and then itself.
    fn owners(self) -> impl Iterator<Item = Item> {
        let db = self.db;
        let fragments =
            if self.id.home(db).is_none() { fragments_in(db, self.id.unit(db)) } else { &[] };
        fragments.iter().map(move |&it| outline(db, it)).chain([self.id])
    }
}

/// The symbols that `owner` declares, as a part of `unit`.
pub(super) fn symbols_of(db: &dyn Db, unit: Unit, owner: Item) -> impl Iterator<Item = Symbol<'_>> {
    hir(db, owner).decls().filter_map(move |(id, _)| declared(db, unit, Local { owner, id }))
}

fn symbols_of_top_level(db: &dyn Db, unit: Unit) -> Vec<Symbol<'_>> {
    let macros = preprocessor_of(db, unit).map_or(Vec::new(), |it| it.macros(db, unit));
    let macros = macros.into_iter().map(|id| Symbol::new(db, id).reached_from(unit));
    let others = decls_with_fragments(db, unit).into_iter().filter_map(|it| declared(db, unit, it));
    distinct(macros.chain(others))
}

fn declared(db: &dyn Db, unit: Unit, Local { owner, id }: Local<DeclId>) -> Option<Symbol<'_>> {
    let hir = hir(db, owner);
    let symbol = hir.symbol(owner, id);
    let is_mention = hir[id].modifiers.contains(Modifiers::MENTION);
    (!is_mention || !UnitScope::of(db, unit).is_mere_mention(symbol))
        .then(|| Symbol::new(db, symbol).reached_from(unit))
}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => write!(f, "Body({})", symbol.name()),
            None => write!(f, "Body(at {})", self.location()),
        }
    }
}
