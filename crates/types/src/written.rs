//! What written types stand for.

use std::sync::Arc;

use la_arena::ArenaMap;
use scopewell_hir::{Category, Hir, Item, SymbolId, TypeId, UseId, WrittenType, body_query, hir};
use scopewell_scopes::{Bindings, bindings, first_declaration};

use crate::{
    Db, Element, NamedType, Signature, Type, TypeRules,
    declared::{declared_type, own_signature, usable},
};

/// How many parts a type may have that others are built on by name. Types are compared, printed
/// and dropped by recursion, and each alias may double one.
pub(crate) const MOST_PARTS: usize = 500;

pub(crate) type WrittenTypes = ArenaMap<TypeId, Type>;

body_query! {
    /// What each type written in `owner` stands for.
    pub(crate) fn written_types(db: &dyn Db, owner: Item) -> WrittenTypes {
        read_all(db, owner)
    }
}

fn read_all(db: &dyn Db, owner: Item) -> WrittenTypes {
    let reader = Reader::new(db, owner);
    let mut written = WrittenTypes::with_capacity(reader.hir.types().size_hint().0);
    for (id, _) in reader.hir.types() {
        written.insert(id, reader.read(id, &written));
    }
    written
}

pub(crate) struct Reader<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    bindings: &'db Bindings,
    rules: &'db dyn TypeRules,
}

impl<'db> Reader<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let rules = db.type_rules(owner.unit(db).language(db));
        Self { db, owner, hir: hir(db, owner), bindings: bindings(db, owner), rules }
    }

    /// The type that `id` stands for, where the `earlier` ones are known.
    fn read(&self, id: TypeId, earlier: &WrittenTypes) -> Type {
        let part = |id| earlier.get(id).cloned().unwrap_or_default();
        let known = |id| Some(part(id)).filter(|it| !it.is_unknown()).map(Element::from);
        match self.hir[id] {
            WrittenType::Primitive(primitive) => Type::Primitive(primitive),
            WrittenType::Named { keyword, name } => self.by_name(name, keyword, earlier),
            WrittenType::Pointer(target) => known(target).map(Type::Pointer).unwrap_or_default(),
            WrittenType::Array { element, length } => {
                known(element).map(|it| Type::Array(it, length)).unwrap_or_default()
            }
            WrittenType::Function { ref parameters, result, is_complete } => {
                let passed = |&id| usable(&part(id), Category::Parameter).clone();
                let signature =
                    Signature::new(parameters.iter().map(passed).collect(), part(result));
                Type::Function(Arc::new(Signature { is_complete, ..signature }))
            }
            WrittenType::Parameter(index) => {
                let signature = own_signature(self.db, self.owner);
                signature.and_then(|it| it.parameters.get(index)).cloned().unwrap_or_default()
            }
            WrittenType::Declared(decl) => {
                let symbol = first_declaration(self.db, self.hir.symbol(self.owner, decl));
                self.of_symbol(symbol, None)
            }
            _ => Type::Unknown,
        }
    }

    fn by_name(&self, name: UseId, keyword: Option<&'static str>, earlier: &WrittenTypes) -> Type {
        let Some(symbol) = self.type_symbol(name) else { return Type::Unknown };
        let aliased = match symbol.home(self.db) == self.owner {
            true => {
                let written = symbol.decl(self.db).and_then(|decl| decl.ty);
                written.map(|id| earlier.get(id).cloned().unwrap_or_default())
            }
            false => declared_type(self.db, symbol).cloned(),
        };
        aliased.map_or_else(|| self.of_symbol(symbol, keyword), bounded)
    }

    fn type_symbol(&self, name: UseId) -> Option<SymbolId> {
        self.bindings.target(name).filter(|it| it.kind(self.db).category() == Category::Type)
    }

    pub(crate) fn of_symbol(&self, symbol: SymbolId, keyword: Option<&'static str>) -> Type {
        self.rules.built_in_type(self.db, symbol).unwrap_or_else(|| {
            Type::Named(Arc::new(NamedType::new(symbol, symbol.name(self.db), keyword)))
        })
    }
}

/// The type that `name` means, if it means one. `keyword` is the word before it, such as `struct`.
pub fn named_type(
    db: &dyn Db,
    owner: Item,
    name: UseId,
    keyword: Option<&'static str>,
) -> Option<Type> {
    let reader = Reader::new(db, owner);
    Some(reader.of_symbol(reader.type_symbol(name)?, keyword))
}

/// `ty`, or an unknown type if it is too large. The checker reports that where the type is declared.
fn bounded(ty: Type) -> Type {
    if is_too_large(&ty) { Type::Unknown } else { ty }
}

/// Whether `ty` has more than [`MOST_PARTS`].
pub(crate) fn is_too_large(ty: &Type) -> bool {
    fn fits(ty: &Type, room: &mut usize) -> bool {
        let Some(left) = room.checked_sub(1) else { return false };
        *room = left;
        match ty.signature() {
            Some(it) => it.parameters.iter().chain([&it.result]).all(|it| fits(it, room)),
            None => ty.element().is_none_or(|it| fits(it, room)),
        }
    }
    !fits(ty, &mut { MOST_PARTS })
}
