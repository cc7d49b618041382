//! What written types stand for.

use std::sync::Arc;

use la_arena::ArenaMap;
use rustc_hash::FxHashSet;
use scopewell_hir::{
    Category, Hir, Item, Local, SymbolId, TypeId, UseId, WrittenType, body_query, hir,
};
use scopewell_scopes::{Bindings, bindings, first_declaration};

use crate::{
    Db, NamedType, Signature, Type, TypeRules,
    declared::{declared_type, own_signature, usable},
};

/// How many parts a type may have that others are built on by name. Types are compared, printed
/// and dropped by recursion, and each alias may double one.
pub(crate) const MOST_PARTS: usize = 500;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct WrittenTypes {
    types: ArenaMap<TypeId, Type>,
    /// Those that depend on the type of an expression, in order. They are left to the checker.
    pub(crate) late: Vec<TypeId>,
    pub(crate) late_parameters: FxHashSet<TypeId>,
}

impl WrittenTypes {
    /// `None` for a late one.
    pub(crate) fn get(&self, id: TypeId) -> Option<&Type> {
        self.types.get(id)
    }
}

body_query! {
    /// What each type written in `owner` stands for.
    pub(crate) fn written_types(db: &dyn Db, owner: Item) -> WrittenTypes {
        read_all(db, owner)
    }
}

fn read_all(db: &dyn Db, owner: Item) -> WrittenTypes {
    let (reader, mut written) = (Reader::new(db, owner), WrittenTypes::default());
    written.types.reserve(reader.hir.types().size_hint().0);
    let parameters = reader.hir.decls().filter(|(_, it)| it.kind.category() == Category::Parameter);
    let of_parameters: FxHashSet<_> = parameters.filter_map(|(_, decl)| decl.ty).collect();
    for (id, _) in reader.hir.types() {
        let is_passed = of_parameters.contains(&id);
        match reader.read(id, |part| written.get(part).cloned()) {
            Some(ty) if is_passed => _ = written.types.insert(id, reader.rules.parameter_type(ty)),
            Some(ty) => _ = written.types.insert(id, ty),
            None => {
                written.late.push(id);
                written.late_parameters.extend(is_passed.then_some(id));
            }
        }
    }
    written
}

/// What a written type stands for, unless that depends on the type of an expression. This is for a
/// language that uses the shared checker.
pub fn written_type(db: &dyn Db, written: Local<TypeId>) -> Option<&Type> {
    written_types(db, written.owner).get(written.id)
}

pub(crate) struct Reader<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) owner: Item,
    pub(crate) hir: &'db Hir,
    pub(crate) bindings: &'db Bindings,
    pub(crate) rules: &'db dyn TypeRules,
}

impl<'db> Reader<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let rules = db.type_rules(owner.unit(db).language(db));
        Self { db, owner, hir: hir(db, owner), bindings: bindings(db, owner), rules }
    }

    /// The type that `id` stands for, unless that needs an expression's or a `part` not yet known.
    pub(crate) fn read(&self, id: TypeId, part: impl Fn(TypeId) -> Option<Type>) -> Option<Type> {
        let around = |inner, wrap: &dyn Fn(Arc<Type>) -> Type| {
            part(inner).map(|it| if it.is_unknown() { it } else { wrap(Arc::new(it)) })
        };
        Some(match self.hir[id] {
            WrittenType::Primitive(primitive) => Type::Primitive(primitive),
            WrittenType::Named { keyword, name } => self.by_name(name, keyword, part)?,
            WrittenType::Pointer(target) => around(target, &Type::Pointer)?,
            WrittenType::Array { element, length } => {
                around(element, &|it| Type::Array(it, length))?
            }
            WrittenType::Function { ref parameters, result, is_complete } => {
                let passed =
                    |ty| self.rules.parameter_type(usable(&ty, Category::Parameter).clone());
                let parameters =
                    parameters.iter().map(|&it| part(it).map(passed)).collect::<Option<_>>()?;
                Type::Function(Arc::new(Signature {
                    parameters,
                    result: part(result)?,
                    is_complete,
                }))
            }
            WrittenType::Parameter(index) => {
                let signature = own_signature(self.db, self.owner);
                signature.and_then(|it| it.parameters.get(index)).cloned().unwrap_or_default()
            }
            WrittenType::Declared(decl) => {
                let symbol = first_declaration(self.db, self.hir.symbol(self.owner, decl));
                self.of_symbol(symbol, None)
            }
            WrittenType::Of(_) => return None,
            _ => Type::Unknown,
        })
    }

    fn by_name(
        &self,
        name: UseId,
        keyword: Option<&'static str>,
        part: impl Fn(TypeId) -> Option<Type>,
    ) -> Option<Type> {
        let Some(symbol) = self.type_symbol(name) else { return Some(Type::Unknown) };
        let aliased = match symbol.home(self.db) == self.owner {
            true => symbol.decl(self.db).and_then(|decl| decl.ty).map(part),
            false => declared_type(self.db, symbol).cloned().map(Some),
        };
        aliased.map_or_else(|| Some(self.of_symbol(symbol, keyword)), |ty| ty.map(bounded))
    }

    fn type_symbol(&self, name: UseId) -> Option<SymbolId> {
        self.bindings[name].symbol().filter(|it| it.kind(self.db).category() == Category::Type)
    }

    pub(crate) fn of_symbol(&self, symbol: SymbolId, keyword: Option<&'static str>) -> Type {
        self.rules.built_in_type(self.db, symbol).unwrap_or_else(|| {
            let keyword = self.rules.type_keyword(symbol.kind(self.db)).or(keyword);
            let name = symbol.name(self.db);
            let symbol = self.rules.stand_in_for(self.db, symbol).unwrap_or(symbol);
            Type::Named(Arc::new(NamedType { symbol, name, keyword, arguments: Box::default() }))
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
pub(crate) fn bounded(ty: Type) -> Type {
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
