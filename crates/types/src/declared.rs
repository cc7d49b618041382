//! The types that declarations give. Working them out reads no statement and no other body.

use scopewell_hir::{Category, Item, Local, SymbolId, hir};
use scopewell_scopes::{Scope, redeclares};

use crate::{Db, Field, Signature, Type, infer, pass::own_pass, written::written_types};

static UNKNOWN: Type = Type::Unknown;

/// The type of `symbol`: the one it is declared with, or else that of its initializer.
///
/// It is `None` for a symbol that has neither, such as a type that is no other's alias.
pub fn symbol_type(db: &dyn Db, symbol: SymbolId) -> Option<&Type> {
    let symbol = symbol.bare();
    if let Some(pass) = own_pass(db, symbol.home(db)) {
        return pass.symbol_type(db, symbol);
    }
    declared_type(db, symbol).or_else(|| {
        let Local { owner, id } = symbol.locate(db)?;
        infer(db, owner).type_of(hir(db, owner)[id].initializer?)
    })
}

pub(crate) fn declared_type(db: &dyn Db, symbol: SymbolId) -> Option<&Type> {
    match symbol.item() {
        Some(item) => item_type(db, item).as_ref(),
        None => read_declared_type(db, symbol),
    }
}

/// The firewall between an outline and the bodies: when one signature changes, only the bodies that
/// name that item see a difference.
#[salsa::tracked]
fn item_type(db: &dyn Db, item: Item) -> Option<Type> {
    read_declared_type(db, item.symbol(db)?).cloned()
}

fn read_declared_type(db: &dyn Db, symbol: SymbolId) -> Option<&Type> {
    let (home, decl) = (symbol.home(db), symbol.decl(db)?);
    Some(usable(&written_types(db, home)[decl.ty?], decl.kind.category()))
}

/// The type of a symbol of `category` that is declared as `ty`.
pub(crate) fn usable(ty: &Type, category: Category) -> &Type {
    if category != Category::Type && holds_nothing(ty) { &UNKNOWN } else { ty }
}

/// Whether no variable can have this type. The checker reports one that does.
pub(crate) fn holds_nothing(ty: &Type) -> bool {
    ty.is_void() || matches!(ty, Type::Array(element, _) if element.is_void())
}

/// The fields of a record or of a named type, in order. A redeclared one is left out.
pub fn fields_of<'db>(db: &'db dyn Db, ty: &'db Type) -> Option<&'db [Field]> {
    match ty {
        Type::Record(fields) => Some(fields),
        Type::Named(named) => Some(declared_fields(db, SymbolKey::new(db, named.symbol))),
        _ => None,
    }
}

#[salsa::interned]
pub(crate) struct SymbolKey<'db> {
    #[returns(copy)]
    pub(crate) symbol: SymbolId,
}

#[salsa::tracked(returns(deref))]
fn declared_fields<'db>(db: &'db dyn Db, container: SymbolKey<'db>) -> Vec<Field> {
    let members =
        Scope::owned_by(db, container.symbol(db)).map_or(&[][..], |scope| scope.symbols(db));
    let ty = |symbol| symbol_type(db, symbol).cloned().unwrap_or_default();
    members.iter().filter_map(|&symbol| Field::declared(db, symbol, ty(symbol))).collect()
}

impl Field {
    /// The field that `symbol` declares, unless an earlier one of its name stays in force.
    pub fn declared(db: &dyn Db, symbol: SymbolId, ty: Type) -> Option<Self> {
        redeclares(db, symbol).is_none().then(|| Self { name: symbol.name(db), ty, symbol })
    }
}

/// The signature of the function whose body `owner` is.
pub(crate) fn own_signature(db: &dyn Db, owner: Item) -> Option<&Signature> {
    declared_type(db, owner.symbol(db)?)?.signature()
}
