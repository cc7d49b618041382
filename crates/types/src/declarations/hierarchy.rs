//! Declared types, and which extends which.

use scopewell_hir::{Category, DeclId, Hir, Local, Modifiers, SymbolId, Unit, hir, outline};
use scopewell_scopes::first_declaration;

use super::{symbol_of, type_parameters_of, written_type};
use crate::{Db, Type, pass::own_pass, symbol_type, written::Reader};

symbol_query! {
    /// The type that `symbol` declares, with its own type parameters for arguments. For an alias it is
    /// the type that this stands for.
    pub fn own_type_of(db, symbol) -> Option<Type> {
        let home = symbol.locate(db)?.owner;
        if symbol.kind(db).category() != Category::Type {
            return None;
        }
        let Some(pass) = own_pass(db, home) else {
            let declared = || Reader::new(db, home).of_symbol(first_declaration(db, symbol), None);
            return Some(symbol_type(db, symbol).cloned().unwrap_or_else(declared));
        };
        if let Some(own) = pass.own_type(db, symbol) {
            return Some(own);
        }
        let named = |it: SymbolId, arguments| Type::named(it, it.name(db), arguments);
        let parameters = type_parameters_of(db, symbol).iter();
        Some(named(symbol, parameters.map(|&it| named(it, Box::default())).collect()))
    }
}

symbol_query! {
    /// The direct supertypes of a declared type, in terms of its own type parameters.
    pub fn supertypes_of(db, symbol) -> Vec<Type> {
        let found = symbol.item().zip(own_pass(db, symbol.home(db)));
        found.map(|(item, pass)| pass.supertypes(db, item)).unwrap_or_default()
    }
}

symbol_query! {
    /// The bounds of a type parameter.
    pub fn bounds_of(db, parameter) -> Vec<Type> {
        let found = parameter.item().zip(own_pass(db, parameter.home(db)));
        found.map(|(item, pass)| pass.bounds(db, item)).unwrap_or_default()
    }
}

symbol_query! {
    /// The types that may extend a sealed one: those that it lists, or else those of its own outline
    /// that do. Each is without type arguments.
    pub fn permitted_by(db, sealed) -> Vec<Type> {
        let Some(Local { owner, id }) = sealed.locate(db) else { return Vec::new() };
        let hir = hir(db, owner);
        if hir.permitted(id).next().is_some() || !hir[id].modifiers.contains(Modifiers::SEALED) {
            return hir.permitted(id).map(|id| written_type(db, Local { owner, id })).collect();
        }
        let extends_it = |&it: &SymbolId| {
            supertypes_of(db, it).iter().any(|supertype| symbol_of(supertype) == Some(sealed))
        };
        let heirs = types_in(hir).map(|it| hir.symbol(owner, it)).filter(extends_it);
        heirs.map(|it| Type::named(it, it.name(db), Box::default())).collect()
    }
}

/// Whether `sub` is a subtype of `sup` to the code in `from`, if that can be known. In a language with
/// no [`TypePass`](crate::TypePass), a type is a subtype only of itself.
pub fn is_subtype(db: &dyn Db, from: Unit, sub: &Type, sup: &Type) -> Option<bool> {
    match own_pass(db, outline(db, from)) {
        Some(pass) => pass.is_subtype(db, from, sub, sup),
        None => is_same_shape(sub, sup),
    }
}

/// Subtyping, in a language in which a type has no other supertype than itself.
pub(crate) fn is_same_shape(sub: &Type, sup: &Type) -> Option<bool> {
    (!sub.is_unknown() && !sup.is_unknown()).then(|| sub.shape() == sup.shape())
}

/// The type that has `qualified_name` to the code in `from`. Unless its language says
/// otherwise, it is the first that the unit declares outside its bodies.
pub fn type_named(db: &dyn Db, from: Unit, qualified_name: &str) -> Option<SymbolId> {
    *named(db, TypeName::new(db, from, Box::from(qualified_name)))
}

#[salsa::interned]
struct TypeName<'db> {
    #[returns(copy)]
    unit: Unit,
    #[returns(deref)]
    qualified_name: Box<str>,
}

#[salsa::tracked]
fn named<'db>(db: &'db dyn Db, key: TypeName<'db>) -> Option<SymbolId> {
    let (unit, wanted) = (key.unit(db), key.qualified_name(db));
    match own_pass(db, outline(db, unit)) {
        Some(pass) => pass.type_named(db, unit, wanted),
        None => type_in_outline(db, unit, wanted),
    }
}

pub(crate) fn type_in_outline(db: &dyn Db, unit: Unit, wanted: &str) -> Option<SymbolId> {
    let owner = outline(db, unit);
    let hir = hir(db, owner);
    let candidates = types_in(hir).filter(|&it| {
        wanted.ends_with(hir[it].name.as_str()) && !hir[it].modifiers.contains(Modifiers::IMPLICIT)
    });
    candidates.map(|it| hir.symbol(owner, it)).find(|it| it.qualified_name(db) == wanted)
}

fn types_in(hir: &Hir) -> impl Iterator<Item = DeclId> {
    hir.decls().filter(|(_, it)| it.kind.category() == Category::Type).map(|(id, _)| id)
}
