//! What the rest of the front end asks about Lombok's work, once that is lowered.

use scopewell_frontend::{
    hir::{
        AnnotationId, AnnotationIdentity, Carrier, DeclId, Fact, Hir, Item, Local, Lookup,
        Modifiers, Name, SymbolId, TypeTag, Unit, WrittenType, hir,
    },
    scopes::{NameRef, member_of},
    types::Db,
};

use super::{Marker, config::config, imports_of, plan::builder_name};
use crate::{project::enclosing_classes, vocabulary::form};

pub(crate) fn has_mark(hir: &Hir, decl: DeclId, mark: TypeTag) -> bool {
    hir.facts(Carrier::Decl(decl)).any(|it| *it == Fact::Form(mark))
}

pub(crate) fn is_generated(hir: &Hir, decl: DeclId) -> bool {
    hir[decl].modifiers.contains(Modifiers::IMPLICIT) && has_mark(hir, decl, form::GENERATED)
}

pub(crate) fn is_marked(db: &dyn Db, symbol: SymbolId, mark: TypeTag) -> bool {
    symbol.locate(db).is_some_and(|at| has_mark(hir(db, at.owner), at.id, mark))
}

/// Whether `owner` is the initializer of a field with `@Getter(lazy = true)`, which runs in that getter.
#[salsa::tracked(returns(copy))]
pub(crate) fn is_lazy_initializer(db: &dyn Db, owner: Item) -> bool {
    owner.symbol(db).is_some_and(|it| is_marked(db, it, form::LAZY_FIELD))
}

/// Whether `@ExtensionMethod` may turn any call in `owner` into one of a static method.
pub(crate) fn may_call_extensions(db: &dyn Db, owner: Item) -> bool {
    let mut classes = enclosing_classes(db, owner).filter_map(|it| it.symbol(db));
    classes.any(|it| is_marked(db, it, form::HAS_EXTENSIONS))
}

/// What Lombok makes of an annotation in the `hir` of one of the owners of `unit`.
pub(crate) fn marker_of(db: &dyn Db, unit: Unit, hir: &Hir, id: AnnotationId) -> Option<Marker> {
    let AnnotationIdentity::Type(ty) = hir[id].identity else { return None };
    let WrittenType::Named { name, .. } = hir[ty] else { return None };
    let imports = imports_of(db, unit)?;
    let path = Vec::from_iter(hir.path_to(name).into_iter().map(|it| hir[it].name.as_str()));
    imports.marker(&path.join("."))
}

/// The annotation on `symbol` that is this one of Lombok's.
pub(crate) fn annotation_on(
    db: &dyn Db,
    symbol: SymbolId,
    marker: Marker,
) -> Option<Local<AnnotationId>> {
    let Local { owner, id } = symbol.locate(db)?;
    let (hir, unit) = (hir(db, owner), owner.unit(db));
    let id = hir.annotations(id).find(|&it| marker_of(db, unit, hir, it) == Some(marker))?;
    Some(Local { owner, id })
}

/// The builder that `@SuperBuilder`, in the file `from`, takes `class` to have.
pub(crate) fn builder_of(db: &dyn Db, class: Item, from: Unit) -> Option<Item> {
    let class = class.symbol(db)?;
    let name = Name::new(&builder_name(class.name(db).as_str(), config(db, from)));
    member_of(db, class, NameRef { name, lookup: Lookup::Type }).symbol()?.item()
}
