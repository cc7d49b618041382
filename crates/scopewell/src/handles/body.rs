//! The unit of incremental work.

use std::fmt;

use scopewell_frontend::{
    hir::{Hir, HirId, Item, Modifiers, hir, own_unit},
    scopes::is_mere_mention,
};

use crate::{File, Location, Node, Symbol, Use, queries::references::uses_of};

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
    /// The function that this is the code of. A main program and a top level have none.
    pub fn symbol(self) -> Option<Symbol<'db>> {
        self.id.symbol(self.db).map(|id| Symbol { db: self.db, id })
    }

    /// The body around this one. Only a file's top level has none.
    pub fn parent(self) -> Option<Self> {
        self.id.home(self.db).map(|id| Self { id, ..self })
    }

    /// The file whose unit it lies in. Its [`location`](Self::location) may be in an included one.
    pub fn file(self) -> File<'db> {
        File { db: self.db, id: own_unit(self.db, self.id.unit(self.db)) }
    }

    /// The nodes that have no parent, in order. A function has one, its block.
    pub fn roots(self) -> impl Iterator<Item = Node<'db>> {
        self.hir().roots().map(move |id| Node::new(self.db, self.id, id))
    }

    /// Every statement and expression, children before their parents.
    pub fn nodes(self) -> impl Iterator<Item = Node<'db>> {
        self.hir().nodes().map(move |(id, _)| Node::new(self.db, self.id, id))
    }

    /// The symbols that it declares, at any depth, in order.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'db>> {
        self.hir().decls().filter_map(move |(id, decl)| {
            let symbol = Symbol::declared(self.db, self.id, id);
            let is_mention = decl.modifiers.contains(Modifiers::MENTION);
            (!is_mention || !is_mere_mention(self.db, symbol.id)).then_some(symbol)
        })
    }

    /// Its uses of names.
    pub fn uses(self) -> impl Iterator<Item = Use<'db>> {
        uses_of(self.db, self.id).map(move |id| Use { db: self.db, id })
    }

    /// The text that it covers.
    pub fn location(self) -> Location<'db> {
        Location::of_part(self.db, self.id, HirId::Block(Hir::OUTERMOST))
    }

    fn hir(self) -> &'db Hir {
        hir(self.db, self.id)
    }
}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => write!(f, "Body({})", symbol.name()),
            None => write!(f, "Body(at {})", self.location()),
        }
    }
}
