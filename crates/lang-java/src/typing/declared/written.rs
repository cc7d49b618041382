//! From written types to the types that they mean.

use scopewell_frontend::{
    hir::{
        Category, DeclId, Hir, Item, Modifiers, Name, Route, TypeId, TypeTag, Unit, UseId,
        WrittenType, hir, with_stack,
    },
    scopes::bindings,
    types::Db,
};

use super::{Declarations, ancestors, class_shape, enclosing_classes, method, modifiers};
use crate::{
    lombok::marks::builder_of,
    project::{library_class, missing_class_name},
    typing::ty::{Bound, Ty, Types},
    vocabulary::{form, kind},
};

/// Reads the types that are written in one outline or body.
#[derive(Clone, Copy)]
pub(crate) struct Written<'db> {
    db: &'db dyn Db,
    owner: Item,
    pub(crate) hir: &'db Hir,
}

impl<'db> Written<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item) -> Self {
        Self { db, owner, hir: hir(db, owner) }
    }

    /// The declaration of `item`, and what reads its types.
    pub(crate) fn of(db: &'db dyn Db, item: Item) -> Option<(Self, DeclId)> {
        let at = item.symbol(db)?.locate(db)?;
        Some((Self::new(db, at.owner), at.id))
    }

    pub(crate) fn extension(self, id: TypeId) -> Option<(TypeTag, &'db [TypeId])> {
        if let WrittenType::Extension { tag, parts } = &self.hir[id] {
            Some((*tag, parts))
        } else {
            None
        }
    }

    pub(super) fn type_parameters(self, decl: DeclId) -> impl Iterator<Item = Item> {
        self.hir.type_parameters(decl).filter_map(move |it| self.hir[it].item)
    }

    pub(crate) fn types(self, ids: &[TypeId]) -> Vec<Ty> {
        ids.iter().map(|&id| self.ty(id)).collect()
    }

    pub(crate) fn ty(self, id: TypeId) -> Ty {
        let db = self.db;
        let ty = match self.hir[id] {
            WrittenType::Primitive(primitive) => Some(primitive.into()),
            WrittenType::Named { name, .. } => Some(self.named(name)),
            WrittenType::Array { element, .. } => Some(Ty::array(self.ty(element))),
            WrittenType::Declared(decl) => self.hir[decl].item.map(|it| self.bare(it)),
            WrittenType::Computed(key) => Some(compiled_class(db, self.owner.unit(db), key)),
            WrittenType::Parameter(index) => {
                method(db, self.owner).as_ref().and_then(|it| it.parameters.get(index).cloned())
            }
            WrittenType::Extension { tag, ref parts } => with_stack(|| self.own_form(tag, parts)),
            _ => None,
        };
        ty.unwrap_or_default()
    }

    /// The type parameter that `id` names, if it names one.
    pub(crate) fn type_parameter(self, id: TypeId) -> Option<Item> {
        let WrittenType::Named { name, .. } = self.hir[id] else { return None };
        self.item_named(name).filter(|&it| self.is_parameter(it))
    }

    /// The type that a name with no type arguments of its own means.
    pub(crate) fn named(self, name: UseId) -> Ty {
        match self.item_named(name) {
            Some(item) if self.is_parameter(item) => Ty::Param(item),
            Some(class) if let Some(unknown) = unread(self.db, class) => unknown,
            Some(class) => self.apply(class, || self.outer_of(class, name), Vec::new()),
            None => Ty::Missing(self.name_of_missing(name), Types::default()),
        }
    }

    /// The class that a `new` names, and the type around it if that class is an inner one.
    pub(crate) fn class_and_outer(self, id: TypeId) -> Option<(Item, Option<Ty>)> {
        match (&self.hir[id], self.extension(id)) {
            (&WrittenType::Named { name, .. }, _) => {
                let class = self.item_named(name).filter(|&it| !self.is_parameter(it))?;
                let shape = class_shape(self.db, class);
                let outer = if shape.outer_count > 0 { self.outer_of(class, name) } else { None };
                (shape.form != form::UNREAD_CLASS).then_some((class, outer))
            }
            (&WrittenType::Declared(decl), _) => {
                let class = self.hir[decl].item.filter(|&it| !self.is_parameter(it))?;
                let declarations = Declarations::around(self.db, class);
                Some((class, class.container(self.db).map(|it| declarations.own_type(it))))
            }
            (_, Some((form::INNER, &[outer, inner]))) => {
                Some((self.class_and_outer(inner)?.0, Some(self.ty(outer))))
            }
            _ => None,
        }
    }

    /// `class` with its `own` arguments, after those that it has as a member of `outer`.
    pub(crate) fn apply(self, class: Item, outer: impl FnOnce() -> Option<Ty>, own: Vec<Ty>) -> Ty {
        let shape = class_shape(self.db, class);
        if shape.parameters.is_empty() || own.len() != shape.parameters.len() - shape.outer_count {
            return Ty::raw(Some(class));
        }
        let container = class.container(self.db).filter(|_| shape.outer_count > 0);
        let outer =
            container.and_then(|it| Declarations::around(self.db, class).class_as(&outer()?, it));
        let mut arguments = outer.as_ref().map_or(&[][..], Ty::arguments).to_vec();
        if arguments.len() < shape.outer_count && own.is_empty() {
            return Ty::raw(Some(class));
        }
        arguments.resize(shape.outer_count, Ty::Unknown);
        Ty::Class(class, arguments.into_iter().chain(own).collect())
    }

    fn own_form(self, tag: TypeTag, parts: &[TypeId]) -> Option<Ty> {
        Some(match (tag, parts) {
            (form::ANY, _) => Ty::Wildcard(Bound::Any),
            (form::EXTENDS, &[bound]) => Ty::extends(self.ty(bound)),
            (form::SUPER, &[bound]) => Ty::super_of(self.ty(bound)),
            (form::GENERIC | form::GENERATED_GENERIC, [class, arguments @ ..]) => {
                let Some((class, outer)) = self.class_and_outer(*class) else {
                    return with_more_arguments(self.ty(*class), self.types(arguments));
                };
                self.apply(class, || outer, self.arguments_for(class, arguments))
            }
            (form::INNER, &[outer, inner]) => match self.class_and_outer(inner) {
                Some((class, _)) => self.apply(class, || Some(self.ty(outer)), Vec::new()),
                None => with_more_arguments(self.ty(inner), vec![self.ty(outer)])?,
            },
            (form::BUILDER_OF, [class, arguments @ ..]) => {
                let (class, _) = self.class_and_outer(*class)?;
                let builder = builder_of(self.db, class, self.owner.unit(self.db))?;
                self.apply(builder, || None, self.arguments_for(builder, arguments))
            }
            (form::COMPILED_GENERIC, [class, arguments @ ..]) => {
                let raw = self.ty(*class);
                let Some(class) = raw.class() else {
                    return with_more_arguments(raw, self.types(arguments));
                };
                let fits = arguments.len() == class_shape(self.db, class).parameters.len();
                Ty::Class(class, arguments.iter().filter(|_| fits).map(|&it| self.ty(it)).collect())
            }
            _ => return None,
        })
    }

    /// Those that are refused are unknown, so that they cause no further errors.
    fn arguments_for(self, class: Item, written: &[TypeId]) -> Vec<Ty> {
        let shape = class_shape(self.db, class);
        let count = shape.parameters.len() - shape.outer_count;
        if !written.is_empty() && written.len() != count {
            return vec![Ty::Unknown; count];
        }
        let is_primitive = |id| matches!(self.hir[id], WrittenType::Primitive(_));
        written.iter().map(|&it| if is_primitive(it) { Ty::Unknown } else { self.ty(it) }).collect()
    }

    /// The type of which the inner class `class` is a member, where it is written as `name`.
    fn outer_of(self, class: Item, name: UseId) -> Option<Ty> {
        if let Route::Qualified(qualifier) = self.hir[name].route {
            return Some(with_stack(|| self.named(qualifier)));
        }
        let (declarations, container) =
            (Declarations::around(self.db, class), class.container(self.db)?);
        let blocks = std::iter::successors(Some(self.hir[name].place), |&it| {
            self.hir[self.hir[it].block].opens_at
        });
        let here = blocks.filter_map(|place| self.hir[self.hir[self.hir[place].block].owner?].item);
        let around: Vec<_> = here.chain(enclosing_classes(self.db, self.owner)).collect();
        let is_private = || modifiers(self.db, class).contains(Modifiers::PRIVATE);
        let heir = around.iter().find(|&&it| {
            it == container || (!is_private() && declarations.is_subclass(it, container))
        });
        if let Some(&heir) = heir {
            return Some(declarations.own_type(heir));
        }
        let may_inherit_it = around.iter().any(|&it| ancestors(self.db, it).lacks_superclass);
        may_inherit_it.then(|| declarations.own_type(container).with_unknown_arguments())
    }

    /// The qualified name of the class that `last` would mean, if anything provided it.
    fn name_of_missing(self, last: UseId) -> Name {
        let (db, path) = (self.db, self.hir.path_to(last));
        let first = self.hir[path[0]].name;
        let mut qualified = match bindings(db, self.owner)[path[0]].symbol() {
            Some(known) => known.qualified_name(db),
            None => missing_class_name(db, self.owner.unit(db), first),
        };
        for &part in &path[1..] {
            qualified.extend([".", self.hir[part].name.as_str()]);
        }
        Name::new(&qualified)
    }

    fn item_named(self, name: UseId) -> Option<Item> {
        let symbol = bindings(self.db, self.owner)[name].symbol()?;
        symbol.item().filter(|_| symbol.kind(self.db).category() == Category::Type)
    }

    fn bare(self, item: Item) -> Ty {
        if self.is_parameter(item) { Ty::Param(item) } else { Ty::raw(Some(item)) }
    }

    fn is_parameter(self, item: Item) -> bool {
        item.kind(self.db) == Some(kind::TYPE_PARAMETER)
    }
}

/// A missing class keeps its type arguments, since the type variables among them depend on it.
fn with_more_arguments(missing: Ty, more: Vec<Ty>) -> Option<Ty> {
    let Ty::Missing(name, arguments) = missing else { return None };
    Some(Ty::Missing(name, arguments.iter().cloned().chain(more).collect()))
}

/// A class whose file passes a limit is as good as missing.
fn unread(db: &dyn Db, class: Item) -> Option<Ty> {
    if class_shape(db, class).form != form::UNREAD_CLASS {
        return None;
    }
    Some(Ty::Missing(Name::new(&class.symbol(db)?.qualified_name(db)), Types::default()))
}

#[salsa::tracked(returns(clone))]
fn compiled_class(db: &dyn Db, from: Unit, key: Name) -> Ty {
    match library_class(db, key.as_str(), from).and_then(|it| it.item()) {
        Some(class) => unread(db, class).unwrap_or(Ty::raw(Some(class))),
        None => Ty::Missing(Name::new(&key.as_str().replace('/', ".")), Types::default()),
    }
}
