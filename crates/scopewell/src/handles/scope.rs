//! Scopes, and the names that are looked up in them.

use std::fmt;

use scopewell_frontend::{
    hir::{self, BlockId, Era, HirId, IdStamp, Item, Local, Unit, unit_around},
    scopes::{self, NameRef, NodeKey, ScopeKey},
};

use crate::{
    Body, Explanation, Location, Lookup, Node, Resolution, ScopeKind, Symbol, SymbolId, Syntax,
    Use,
    database::Db,
    identity::{stamp_of_parts, stamped_site},
    queries::eras::era_of,
};

handle! {
    /// A scope, as seen from some point in it.
    ///
    /// In a language where a name is visible only from its declaration on, what a scope resolves
    /// depends on the point, and two points of one block are unequal `Scope`s. To keep something
    /// per block, key it by [`id`](Self::id) or by [`whole`](Self::whole).
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let scope = file.scope_at(text.find("return").unwrap());
    /// assert_eq!(scope.resolve("n").symbol(), Some(scope.symbols()[0]));
    /// assert_eq!(scope.resolve("twice").symbol(), scope.owner());
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    Scope(scopes::Scope)
}

/// Names a scope's block, whatever the point. Once the code of the body around it has changed by
/// more than layout, it equals the id of no scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScopeId(Local<BlockId>, Option<IdStamp>);

/// A spelling and a kind of lookup. A string converts into one that looks for a value.
///
/// ```
/// use scopewell::{Database, Name, Resolution};
///
/// let text = "PROGRAM p BEGIN FUNCTION INT f(INT n) BEGIN RETURN n; END END";
/// let mut db = Database::new();
/// let id = db.add_file("p.micro", text)?;
/// let scope = db.file(id).scope_at(text.find("RETURN").unwrap());
/// assert_eq!(scope.resolve(Name::function("f")).symbol(), scope.owner());
/// assert_eq!(scope.resolve("m"), Resolution::NotFound);
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub(crate) NameRef);

impl Name {
    /// The name `text`, as a use of the given kind would look it up.
    pub fn new(text: &str, lookup: Lookup) -> Self {
        Self(NameRef { name: hir::Name::new(text), lookup })
    }

    /// The name `text`, as a declaration would look up its type.
    pub fn ty(text: &str) -> Self {
        Self::new(text, Lookup::Type)
    }

    /// The name `text`, as a call would look it up.
    pub fn function(text: &str) -> Self {
        Self::new(text, Lookup::Function)
    }
}

impl From<&String> for Name {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.name.fmt(f)
    }
}

impl From<Scope<'_>> for hir::Site {
    fn from(scope: Scope<'_>) -> Self {
        let Local { owner, id } = scope.id.block();
        stamped_site(scope.db, owner, HirId::Block(id))
    }
}

impl From<Body<'_>> for hir::Site {
    fn from(body: Body<'_>) -> Self {
        stamped_site(body.db, body.id, HirId::Start)
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::new(text, Lookup::Value)
    }
}

impl<'db> Scope<'db> {
    pub(crate) fn of(db: &'db dyn Db, owner: Item, id: HirId) -> Self {
        Self::in_unit(db, unit_around(db, owner), Local { owner, id })
    }

    /// The scope at a `part` of `unit`, or of one of its fragments.
    pub(crate) fn in_unit(db: &'db dyn Db, unit: Unit, part: Local<HirId>) -> Self {
        Self::in_era(db, unit, part, era_of(db, unit, part))
    }

    pub(crate) fn in_era(
        db: &'db dyn Db,
        unit: Unit,
        part: Local<HirId>,
        era: Option<Era>,
    ) -> Self {
        Self {
            db,
            id: scopes::scope_of(db, NodeKey::new(db, part)).seen_from(db, unit).in_era(era),
        }
    }

    /// The [`whole`](Self::whole) block of `scope`.
    pub(crate) fn whole_of(db: &'db dyn Db, unit: Unit, scope: scopes::Scope) -> Self {
        let block = scope.block();
        let era = era_of(db, unit, Local { owner: block.owner, id: HirId::Block(block.id) });
        Self { db, id: scopes::Scope::of_block(db, block).seen_from(db, unit).in_era(era) }
    }

    /// What `name` means here. A bare string is looked up as a value.
    pub fn resolve(self, name: impl Into<Name>) -> Resolution<'db> {
        scopes::resolve(self.db, name.into().0, self.id).map(|id| self.symbol(id))
    }

    /// The symbols declared directly here, whatever the point, in declaration order.
    /// Redeclarations are among them.
    pub fn symbols(self) -> Vec<Symbol<'db>> {
        let whole = scopes::Scope::of_block(self.db, self.id.block());
        let ids = scopes::symbols_in(self.db, ScopeKey::new(self.db, whole));
        ids.iter().map(|&id| self.symbol(id)).collect()
    }

    /// The symbols that can be named here: innermost scope first, and in declaration order within
    /// one. Those that are hidden, not yet declared or, as a macro may be, undefined are left out.
    pub fn visible_symbols(self) -> Vec<Symbol<'db>> {
        scopes::visible_symbols(self.db, self.id).into_iter().map(|id| self.symbol(id)).collect()
    }

    /// The [visible symbols](Self::visible_symbols) that are gone in `later`, and those that are new
    /// there. For two places near each other this is far quicker than comparing the lists.
    pub fn visibility_changes(self, later: Self) -> (Vec<Symbol<'db>>, Vec<Symbol<'db>>) {
        let changes = scopes::visibility_changes(self.db, self.id, later.id);
        changes.map(|ids| ids.into_iter().map(|id| self.symbol(id)).collect()).into()
    }

    /// The symbols that are declared elsewhere and that control flow reveals in it, as it does a
    /// pattern's variables. Some may be hidden.
    pub fn revealed_symbols(self) -> Vec<Symbol<'db>> {
        scopes::revealed_symbols(self.db, self.id).iter().map(|&id| self.symbol(id)).collect()
    }

    /// The symbols that it inherits or imports. Some may be hidden.
    pub fn inherited_symbols(self) -> Vec<Symbol<'db>> {
        let symbols = scopes::symbols_behind_edges(self.db, self.id);
        symbols.into_iter().map(|id| self.symbol(id)).collect()
    }

    /// How `name` is looked up from here, scope by scope.
    pub fn explain(self, name: impl Into<Name>) -> Explanation<'db> {
        let name = name.into();
        Explanation::new(
            self.db,
            self.unit(),
            self.resolve(name),
            scopes::explain(self.db, name.0, self.id),
        )
    }

    /// The scope around this one, as seen from where this one opens.
    pub fn parent(self) -> Option<Self> {
        self.id.parent(self.db).map(|id| Self { id, ..self })
    }

    /// The scopes directly inside this one, in the order they open, each as a [`whole`](Self::whole).
    pub fn children(self) -> Vec<Self> {
        self.id
            .children(self.db)
            .into_iter()
            .map(|id| Self::whole_of(self.db, self.unit(), id))
            .collect()
    }

    /// What opened it.
    pub fn kind(self) -> ScopeKind {
        self.id.kind(self.db)
    }

    /// The function whose outermost scope this is, or the symbol whose members it holds.
    pub fn owner(self) -> Option<Symbol<'db>> {
        self.id.owner(self.db).map(|id| self.symbol(id))
    }

    /// The body that it lies in.
    pub fn body(self) -> Body<'db> {
        let owner = self.id.block().owner;
        Body {
            db: self.db,
            id: if owner.home(self.db).is_some() {
                owner
            } else {
                hir::outline(self.db, self.unit())
            },
        }
    }

    /// The same block as seen from its end, where all its declarations are visible.
    pub fn whole(self) -> Self {
        Self::whole_of(self.db, self.unit(), self.id)
    }

    /// The block's id, which is the same at every point and borrows nothing.
    pub fn id(self) -> ScopeId {
        ScopeId(self.id.block(), stamp_of_parts(self.db, self.id.block().owner))
    }

    /// The text that it covers.
    pub fn location(self) -> Location<'db> {
        let block = self.id.block();
        Location::of_part(self.db, block.owner, HirId::Block(block.id))
    }

    fn symbol(self, id: SymbolId) -> Symbol<'db> {
        Symbol::new(self.db, id).reached_from(self.unit())
    }

    fn unit(self) -> Unit {
        self.id.unit(self.db)
    }
}

impl fmt::Debug for Scope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scope({} at {:?})", self.kind(), self.location())
    }
}

/// Whatever [`Database::scope_of`](crate::Database::scope_of) can be asked about.
pub trait HasScope<'db> {
    /// The innermost scope at this thing's start.
    fn innermost_scope(self) -> Scope<'db>;
}

macro_rules! has_scope {
    ($($handle:ident),*) => {$(
        impl<'db> HasScope<'db> for $handle<'db> {
            fn innermost_scope(self) -> Scope<'db> {
                self.scope()
            }
        }
    )*};
}

has_scope!(Node, Use, Symbol, Syntax);

impl<'db> HasScope<'db> for Location<'db> {
    fn innermost_scope(self) -> Scope<'db> {
        self.file().scope_at(self.range().start)
    }
}
