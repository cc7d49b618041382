//! Declared types, and which extends which.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Item, Unit, outline},
    scopes::rules_of,
    types::{
        bounds_of, is_subtype, own_type_of, permitted_by, supertypes_of, type_named,
        type_parameters_of,
    },
};

use crate::{
    Category, Database, File, Symbol, SymbolId, Type,
    database::Db,
    identity::{is_current, stamped_type, stamped_types},
};

impl<'db> Symbol<'db> {
    /// For a symbol that is a type, that type, with its own type parameters for arguments: `List<E>`.
    /// For an alias it is the type that this stands for.
    pub fn own_type(self) -> Option<&'db Type> {
        own_type_of(self.db, self.id).as_ref().map(|ty| stamped_type(self.db, self.unit(), ty))
    }

    /// The type parameters of a type or a function, in order.
    pub fn type_parameters(self) -> Vec<Self> {
        type_parameters_of(self.db, self.id).iter().map(|&id| Self { id, ..self }).collect()
    }

    /// The bounds of a type parameter. Where none is written, it has the one that its language implies.
    pub fn bounds(self) -> Vec<&'db Type> {
        stamped_types(self.db, self.unit(), bounds_of(self.db, self.id))
    }

    /// The direct supertypes of a type, in terms of its own type parameters and with the superclass
    /// first. Those that the language implies are among them, and one that is missing is
    /// [`Type::Unknown`]. Those of a type parameter are its bounds.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "class Box<T> {} class Crate<U> extends Box<U[]> {}";
    /// let id = db.add_file("Box.java", text)?;
    /// let [base, heir] = ["Box", "Crate"].map(|it| db.file(id).type_named(it).unwrap());
    /// assert_eq!(heir.supertypes()[0].to_string(), "Box<U[]>");
    /// assert_eq!(heir.is_subtype_of(base), Some(true));
    /// assert_eq!(base.subtypes(), [heir]);
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn supertypes(self) -> Vec<&'db Type> {
        stamped_types(self.db, self.unit(), supertypes_of(self.db, self.id))
    }

    /// The types of the project's files that extend or implement this one directly, local and anonymous
    /// ones too.
    pub fn subtypes(self) -> Vec<Self> {
        let heirs = self.id.item().map_or(&[][..], |item| direct_heirs(self.db, item));
        heirs.iter().map(|&id| Self { id, ..self }).collect()
    }

    /// The types that may extend a sealed one: those that it lists, or else those of its own file that
    /// do. They have no type arguments, and one that is missing is [`Type::Unknown`].
    pub fn permits(self) -> Vec<&'db Type> {
        stamped_types(self.db, self.unit(), permitted_by(self.db, self.id))
    }

    /// Whether it is `other`, or extends that directly or not, whatever the type arguments. Where a
    /// missing supertype leaves that open, the answer is `None`.
    pub fn is_subtype_of(self, other: Self) -> Option<bool> {
        let (mut pending, mut seen, mut is_open) = (vec![self.id], FxHashSet::default(), false);
        while let Some(next) = pending.pop() {
            if next == other.id {
                return Some(true);
            }
            for supertype in supertypes_of(self.db, next) {
                match supertype {
                    Type::Named(it) if seen.insert(it.symbol) => pending.push(it.symbol),
                    other => is_open |= other.is_unknown(),
                }
            }
        }
        if is_open { None } else { Some(false) }
    }
}

impl<'db> File<'db> {
    /// The type that has this [qualified name](Symbol::qualified_name) to the file's code, whether the
    /// project or a library declares it. The file need not import it.
    pub fn type_named(self, qualified_name: &str) -> Option<Symbol<'db>> {
        Some(Symbol::new(self.db, type_named(self.db, self.id, qualified_name)?))
    }

    /// Whether `sub` is a subtype of `sup` by the rules of the file's language, type arguments included.
    /// A conversion, such as boxing, does not count. Where an unknown type leaves that open, the answer
    /// is `None`.
    pub fn is_subtype(self, sub: &Type, sup: &Type) -> Option<bool> {
        is_subtype(self.db, self.id, &bare_type(self.db, sub)?, &bare_type(self.db, sup)?)
    }
}

impl Database {
    /// What [`File::type_named`] gives in the first file to which the name means a type.
    pub fn type_named(&self, qualified_name: &str) -> Option<Symbol<'_>> {
        // Where names reach across files, one file answers for its whole language.
        let mut asked = FxHashSet::default();
        let mut files = self.files().into_iter().filter(|file| {
            !rules_of(self, outline(self, file.id)).spans_files() || asked.insert(file.language())
        });
        files.find_map(|file| file.type_named(qualified_name))
    }
}

/// A type that a user gives back, as the engine has it, unless an edit has outdated an id in it.
fn bare_type(db: &dyn Db, ty: &Type) -> Option<Type> {
    let is_outdated = Cell::new(false);
    let bare = ty.with_ids(&|symbol| {
        is_outdated.set(is_outdated.get() || !is_current(db, symbol));
        symbol.bare()
    });
    if is_outdated.get() { None } else { Some(bare) }
}

/// Keeps a pass that asks about one type from depending on the whole index.
#[salsa::tracked(returns(deref))]
fn direct_heirs(db: &dyn Db, ty: Item) -> Vec<SymbolId> {
    ty.symbol(db).and_then(|it| heirs(db).get(&it)).cloned().unwrap_or_default()
}

#[salsa::tracked]
fn heirs(db: &dyn Db) -> FxHashMap<SymbolId, Vec<SymbolId>> {
    let mut index = FxHashMap::<_, Vec<_>>::default();
    for file in db.database().files() {
        for &(supertype, heir) in inheritances_in(db, file.id) {
            index.entry(supertype).or_default().push(heir);
        }
    }
    index
}

/// Each type of `unit` after each of its direct supertypes. A type parameter is no heir of its bounds.
#[salsa::tracked(returns(deref))]
fn inheritances_in(db: &dyn Db, unit: Unit) -> Vec<(SymbolId, SymbolId)> {
    let symbols = File { db, id: unit }.bodies().flat_map(|body| body.symbols());
    let mut pairs = Vec::new();
    for heir in symbols.filter(|it| it.kind().category() == Category::Type) {
        for supertype in supertypes_of(db, heir.id) {
            if let Type::Named(named) = supertype
                && bounds_of(db, heir.id).is_empty()
            {
                pairs.push((named.symbol, heir.id));
            }
        }
    }
    pairs
}
