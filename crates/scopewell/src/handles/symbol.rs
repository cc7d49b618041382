//! What a declaration introduces.

use std::fmt;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{
        Decl, DeclId, HirId, Item, Local, Unit, fragments_in, hir, host_of, is_fragment, own_unit,
    },
    scopes::{self, UnitScope, hides, rival_of},
    types::symbol_type,
};

use crate::{
    Body, Category, File, Location, Modifiers, Node, Scope, Site, SymbolId, SymbolKind, Type, Use,
    database::Db,
    identity::{stamped, stamped_type},
    queries::{
        linkage::{InUnit, declarations_in_all_units, declarations_in_unit, definition},
        references::references_to,
    },
};

handle! {
    /// A variable, a function or anything else that a declaration gives a name.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let parameter = file.symbols().last().unwrap();
    /// assert_eq!(parameter.references().len(), 2);
    /// assert_eq!(parameter.hides().unwrap().location().unwrap().to_string(), "a.c:1:5");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    Symbol(SymbolId) {
        /// The unit from which it was reached. A symbol of a fragment belongs to many, and its definition,
        /// for one, may be another in each.
        reached_from: Option<Unit>
    }
}

/// Where a symbol's value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage {
    /// Once for the whole program: it is declared outside every function and block, or as static.
    Global,
    /// Once for each run of the body or the block that declares it.
    Local,
    /// Like a local, with its first value given by the caller.
    Parameter,
    /// Inside another value.
    Member,
}

impl<'db> Symbol<'db> {
    pub(crate) fn new(db: &'db dyn Db, id: SymbolId) -> Self {
        Self { db, id, reached_from: None }
    }

    pub(crate) fn in_unit(db: &'db dyn Db, InUnit { unit, symbol }: InUnit) -> Self {
        Self::new(db, symbol).reached_from(unit)
    }

    pub(crate) fn reached_from(self, unit: Unit) -> Self {
        Self { reached_from: Some(unit), ..self }
    }

    /// The unit that answers for it: its own, or one that includes its fragment.
    pub(crate) fn unit(self) -> Unit {
        let (db, own) = (self.db, self.id.home(self.db).unit(self.db));
        if !is_fragment(db, own) {
            return own;
        }
        let is_macro = self.kind().category() == Category::Macro;
        let reached =
            self.reached_from.filter(|&it| is_macro || fragments_in(db, it).contains(&own));
        let written = || self.location().filter(|_| is_macro);
        let obeying = || written().map(|at| at.file().unit_at(at.range().start));
        reached.or_else(obeying).unwrap_or_else(|| host_of(db, own))
    }

    /// Whether it lies in a fragment, which several units may have.
    pub(crate) fn is_shared(self) -> bool {
        is_fragment(self.db, self.id.home(self.db).unit(self.db))
    }

    /// Its id, with its [`unit`](Self::unit).
    pub(crate) fn placed(self) -> InUnit {
        InUnit { unit: self.unit(), symbol: self.id }
    }

    /// Another symbol of its unit.
    fn beside(self, id: SymbolId) -> Self {
        Self::new(self.db, id).reached_from(self.unit())
    }

    pub(crate) fn declared(db: &'db dyn Db, owner: Item, decl: DeclId) -> Self {
        Self::new(db, hir(db, owner).symbol(owner, decl))
    }

    pub(crate) fn existing(db: &'db dyn Db, id: SymbolId) -> Option<Self> {
        let exists = id
            .item()
            .map_or_else(|| id.locate(db).is_some(), |item| item_traits(db, item).is_some());
        exists.then_some(Self::new(db, id))
    }

    /// The id, which borrows nothing. [`Database::symbol`](crate::Database::symbol) is the way back.
    pub fn id(self) -> SymbolId {
        stamped(self.db, self.id)
    }

    /// Its name.
    pub fn name(self) -> &'db str {
        self.id.name(self.db).as_str()
    }

    /// Its name after those of the symbols that it is a member of, with dots between. That starts with
    /// its package, if it has one.
    pub fn qualified_name(self) -> String {
        self.id.qualified_name(self.db)
    }

    /// What it is.
    pub fn kind(self) -> SymbolKind {
        self.id.kind(self.db)
    }

    /// Its modifiers, with those that its language implies, such as `abstract` for an interface.
    pub fn modifiers(self) -> Modifiers {
        self.traits().modifiers
    }

    /// The modifiers that its declaration spells out as keywords. A compiled one has none.
    pub fn written_modifiers(self) -> Modifiers {
        self.traits().written_modifiers
    }

    /// Its type. A symbol that is itself a type has none, but has an [`own_type`](Self::own_type).
    ///
    /// ```
    /// use scopewell::{Database, PrimitiveClass};
    ///
    /// let mut db = Database::new();
    /// let id = db.add_file("a.c", "int primes[3];")?;
    /// let ty = db.file(id).symbol_at(4).unwrap().ty().unwrap();
    /// assert!(ty.element().unwrap().is(PrimitiveClass::Integer));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn ty(self) -> Option<&'db Type> {
        symbol_type(self.db, self.id).map(|ty| stamped_type(self.db, self.unit(), ty))
    }

    /// Where its value is kept. A function or a type has no storage.
    pub fn storage(self) -> Option<Storage> {
        match self.kind().category() {
            Category::Variable
                if self.modifiers().intersects(Modifiers::STATIC | Modifiers::EXTERN) =>
            {
                Some(Storage::Global)
            }
            Category::Variable => Some(
                self.id
                    .item()
                    .map_or_else(|| storage_of(self.db, self.id), |it| item_storage(self.db, it)),
            ),
            Category::Parameter => Some(Storage::Parameter),
            Category::Field => Some(Storage::Member),
            _ => None,
        }
    }

    /// The name in its declaration. A built-in has none.
    pub fn location(self) -> Option<Location<'db>> {
        Location::of(self.db, self.id.into())
    }

    /// The file whose unit it belongs to. Its [`location`](Self::location) may be in an included one.
    ///
    /// A symbol that several units share belongs to the one whose code or scope led to it, and else to the
    /// first of them. Its [`definition`](Self::definition) and the rest are answered for that unit.
    pub fn file(self) -> File<'db> {
        File { db: self.db, id: own_unit(self.db, self.unit()) }
    }

    /// Where a thing can be declared several times, all its declarations: those of this one's unit
    /// in the order they are read, and then those of the other units.
    pub fn declarations(self) -> Vec<Self> {
        let mut seen = FxHashSet::default();
        declarations_in_all_units(self.db, self.placed())
            .into_iter()
            .map(|it| Self::in_unit(self.db, it))
            .filter(|it| seen.insert(it.location()))
            .collect()
    }

    /// The first of its [`declarations`](Self::declarations).
    pub fn first_declaration(self) -> Self {
        self.beside(declarations_in_unit(self.db, self.placed())[0])
    }

    /// The one of its [`declarations`](Self::declarations) that defines it: its own unit's, or else
    /// the nearest by path. If none does, it is the same one for all of them. For an alias, it is that of
    /// what the alias [stands for](Self::aliased).
    pub fn definition(self) -> Self {
        Self::in_unit(self.db, definition(self.db, self.aliased().unwrap_or(self).placed()))
    }

    /// What it stands for in the end, if it is an alias and that is known.
    pub fn aliased(self) -> Option<Self> {
        scopes::aliased(self.db, self.id).map(|id| self.beside(id))
    }

    /// The words of the language's textbooks for where it is declared, such as `block local`.
    pub fn scope_words(self) -> Option<&'static str> {
        self.file().front_end().scope_words(self.kind(), self.modifiers(), self.scope().kind())
    }

    /// The scope that declares it, as seen from just after its name.
    pub fn scope(self) -> Scope<'db> {
        let Local { owner, id } = self.locate();
        Scope::in_unit(self.db, self.unit(), Local { owner, id: HirId::Decl(id) })
    }

    /// The scope that holds its members, or a function's outermost scope.
    pub fn owned_scope(self) -> Option<Scope<'db>> {
        let owned = |it: Self| {
            let scope = scopes::Scope::owned_by(self.db, it.id)?;
            Some(Scope::whole_of(self.db, it.unit(), scope))
        };
        // The members of a type may be in another outline than its first declaration is.
        let is_announced_type = || {
            self.kind().category() == Category::Type
                && self.modifiers().contains(Modifiers::FORWARD)
        };
        let defined = || {
            is_announced_type()
                .then(|| self.definition())
                .filter(|_| self == self.first_declaration())
        };
        owned(self).or_else(|| owned(defined()?))
    }

    /// A function's parameters, in order.
    pub fn parameters(self) -> Vec<Self> {
        let declared = self.body().into_iter().flat_map(Body::symbols);
        declared.filter(|symbol| symbol.kind().category() == Category::Parameter).collect()
    }

    /// The value that its declaration gives it.
    pub fn initializer(self) -> Option<Node<'db>> {
        Some(Node::new(self.db, self.id.home(self.db), self.decl().initializer?))
    }

    /// A function's code. For a declaration that only announces one, that of its definition.
    pub fn body(self) -> Option<Body<'db>> {
        let Traits { modifiers, has_body, .. } = self.traits();
        let defined = if modifiers.contains(Modifiers::FORWARD) && !has_body {
            self.definition()
        } else {
            self
        };
        defined.id.item().filter(|_| defined.traits().has_body).map(|id| Body { db: self.db, id })
    }

    /// Every use of it: those outside all bodies, then each body's. With several units, its own is first.
    /// A use that reaches a symbol through an alias counts for both.
    pub fn references(self) -> Vec<Use<'db>> {
        references_to(self.db, self.placed())
            .into_iter()
            .map(|id| Use { db: self.db, id })
            .collect()
    }

    /// The uses in `file` that spell its name and mean it. Unlike [`references`](Self::references),
    /// this analyses only the bodies that have such a spelling.
    pub fn references_in(self, file: File<'db>) -> Vec<Use<'db>> {
        if self.id.item().is_none() {
            let mut all = self.references();
            all.retain(|it| it.location().file() == file);
            return all;
        }
        let named = file.bodies().flat_map(Body::uses).filter(|it| it.name() == self.name());
        let first = self.first_declaration().location();
        let is_meant = |it: Self| {
            it == self || (first.is_some() && it.first_declaration().location() == first)
        };
        named.filter(|it| it.definition().is_some_and(is_meant)).collect()
    }

    /// The symbol of its own scope that this one rebinds, or else the nearest of an enclosing scope that it hides, unless it
    /// [`redeclares`](Self::redeclares) one.
    pub fn hides(self) -> Option<Self> {
        hides(self.db, self.id).map(|id| self.beside(id))
    }

    /// The earlier symbol that this one declares again, which is an error. One of the same scope stays
    /// in force. One of a scope around, which some languages forbid a local to hide, does not.
    pub fn redeclares(self) -> Option<Self> {
        let clash = UnitScope::of(self.db, self.unit()).clash(self.id);
        clash.or_else(|| rival_of(self.db, self.id)).map(|id| self.beside(id))
    }

    fn traits(self) -> Traits {
        self.id.item().map_or_else(
            || Traits::of(self.decl()),
            |item| item_traits(self.db, item).unwrap_or_default(),
        )
    }

    fn locate(self) -> Local<DeclId> {
        self.id.locate(self.db).expect("a handle is made only for a symbol that exists")
    }

    fn decl(self) -> &'db Decl {
        let Local { owner, id } = self.locate();
        &hir(self.db, owner)[id]
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Traits {
    modifiers: Modifiers,
    written_modifiers: Modifiers,
    has_body: bool,
}

impl Traits {
    fn of(decl: &Decl) -> Self {
        let &Decl { modifiers, written_modifiers, has_body, .. } = decl;
        Self { modifiers, written_modifiers, has_body }
    }
}

/// Keeps a pass that asks about one item from depending on the whole outline.
#[salsa::tracked(returns(copy))]
fn item_traits(db: &dyn Db, item: Item) -> Option<Traits> {
    item.symbol(db).and_then(|symbol| symbol.decl(db)).map(Traits::of)
}

/// Where a variable that is not static is kept.
fn storage_of(db: &dyn Db, variable: SymbolId) -> Storage {
    let Some(Local { owner, id }) = variable.locate(db) else { return Storage::Global };
    let scope = scopes::Scope::at(db, Local { owner, id: HirId::Decl(id) });
    if scope.owner(db).is_some_and(|it| it.kind(db).category() == Category::Type) {
        Storage::Member
    } else if owner.home(db).is_some() || scope.has_locals(db) {
        Storage::Local
    } else {
        Storage::Global
    }
}

#[salsa::tracked(returns(copy))]
fn item_storage(db: &dyn Db, item: Item) -> Storage {
    item.symbol(db).map_or(Storage::Global, |it| storage_of(db, it))
}

impl From<Symbol<'_>> for Site {
    fn from(symbol: Symbol<'_>) -> Self {
        symbol.id().into()
    }
}

impl fmt::Debug for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symbol({} {}", self.kind(), self.name())?;
        self.location().iter().try_for_each(|location| write!(f, " at {location}"))?;
        f.write_str(")")
    }
}
