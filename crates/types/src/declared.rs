//! The types that declarations give. Working them out reads no statement and no other body.

use std::sync::Arc;

use la_arena::ArenaMap;
use scopewell_hir::{Category, Hir, Item, Local, SymbolId, TypeId, UseId, WrittenType, hir};
use scopewell_scopes::{Scope, bindings, redeclared_by};

use crate::{Db, Field, NamedType, Signature, Type, infer, pass::own_pass};

static UNKNOWN: Type = Type::Unknown;

/// The type of `symbol`: the one it is declared with, or else that of its initializer.
///
/// It is `None` for a symbol that has neither, such as a type.
pub fn symbol_type(db: &dyn Db, symbol: SymbolId) -> Option<&Type> {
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
    let ty = &written_types(db, symbol.home(db))[symbol.decl(db)?.ty?];
    Some(if holds_nothing(ty) { &UNKNOWN } else { ty })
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
struct SymbolKey<'db> {
    #[returns(copy)]
    symbol: SymbolId,
}

#[salsa::tracked(returns(deref))]
fn declared_fields<'db>(db: &'db dyn Db, container: SymbolKey<'db>) -> Vec<Field> {
    let members =
        Scope::owned_by(db, container.symbol(db)).map_or(&[][..], |scope| scope.symbols(db));
    let ty = |symbol| declared_type(db, symbol).cloned().unwrap_or_default();
    members.iter().filter_map(|&symbol| Field::declared(db, symbol, ty(symbol))).collect()
}

impl Field {
    /// The field that `symbol` declares, unless an earlier one of its name stays in force.
    pub fn declared(db: &dyn Db, symbol: SymbolId, ty: Type) -> Option<Self> {
        redeclared_by(db, symbol).is_none().then(|| Self { name: symbol.name(db), ty, symbol })
    }
}

/// What each type written in `owner` stands for.
#[salsa::tracked]
pub(crate) fn written_types(db: &dyn Db, owner: Item) -> ArenaMap<TypeId, Type> {
    let hir = hir(db, owner);
    let mut types = ArenaMap::default();
    for (id, _) in hir.types() {
        let ty = resolve_written(db, Local { owner, id }, hir, &types);
        types.insert(id, ty.unwrap_or_default());
    }
    types
}

fn resolve_written(
    db: &dyn Db,
    Local { owner, id }: Local<TypeId>,
    hir: &Hir,
    parts: &ArenaMap<TypeId, Type>,
) -> Option<Type> {
    let known = |part: TypeId| (!parts[part].is_unknown()).then(|| Arc::new(parts[part].clone()));
    Some(match hir[id] {
        WrittenType::Primitive(primitive) => Type::Primitive(primitive),
        WrittenType::Named { keyword, name } => named_type(db, owner, name, keyword)?,
        WrittenType::Pointer(target) => Type::Pointer(known(target)?),
        WrittenType::Array { element, length } => Type::Array(known(element)?, length),
        WrittenType::Function { ref parameters, result, is_complete } => {
            let usable = |ty: &Type| if holds_nothing(ty) { Type::Unknown } else { ty.clone() };
            let parameters = parameters.iter().map(|&it| usable(&parts[it])).collect();
            let result = parts[result].clone();
            Type::Function(Arc::new(Signature { parameters, result, is_complete }))
        }
        WrittenType::Parameter(index) => own_signature(db, owner)?.parameters.get(index)?.clone(),
        _ => Type::Unknown,
    })
}

/// The type that `name` means, if it means one. `keyword` is the word before it, such as `struct`.
pub fn named_type(
    db: &dyn Db,
    owner: Item,
    name: UseId,
    keyword: Option<&'static str>,
) -> Option<Type> {
    let is_type = |symbol: &SymbolId| symbol.kind(db).category() == Category::Type;
    let symbol = bindings(db, owner)[name].symbol().filter(is_type)?;
    let built_in = db.type_rules(owner.unit(db).language(db)).built_in_type(db, symbol);
    built_in.or_else(|| {
        Some(Type::Named(Arc::new(NamedType {
            symbol,
            name: symbol.name(db),
            keyword,
            arguments: Box::default(),
        })))
    })
}

/// The signature of the function whose body `owner` is.
pub(crate) fn own_signature(db: &dyn Db, owner: Item) -> Option<&Signature> {
    declared_type(db, owner.symbol(db)?)?.signature()
}
