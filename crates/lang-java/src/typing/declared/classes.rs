//! A class's type parameters and supertypes.

use std::cmp::Reverse;

use scopewell_frontend::{
    hir::{Code, Finding, Item, Modifiers, SymbolId, TypeId, TypeTag, WrittenType, with_stack},
    scopes::Scope,
    types::Db,
};

use super::{Declarations, Written, field_type};
use crate::{
    project::enclosing_classes,
    typing::ty::{MOST_PARTS, Substitution, Ty},
    vocabulary::{form, kind},
};

/// What can be said of a class without looking up a name.
#[derive(PartialEq)]
pub(crate) struct ClassShape {
    /// Those of the classes around an inner class, and then its own.
    pub(crate) parameters: Vec<Item>,
    /// How many of the parameters are not its own.
    pub(crate) outer_count: usize,
    pub(crate) form: TypeTag,
}

impl ClassShape {
    pub(crate) fn is_interface(&self) -> bool {
        self.form == form::INTERFACE || self.form == form::ANNOTATION_INTERFACE
    }
}

#[salsa::tracked]
pub(crate) fn class_shape(db: &dyn Db, class: Item) -> ClassShape {
    let declared = Written::of(db, class);
    let Some(((written, decl), form)) = declared.zip(declared.and_then(|it| it.0.hir.form(it.1)))
    else {
        return ClassShape { parameters: Vec::new(), outer_count: 0, form: form::CLASS };
    };
    let is_static = written.hir[decl].modifiers.contains(Modifiers::STATIC);
    let outer = class.container(db).filter(|_| !is_static);
    let mut parameters =
        outer.map_or_else(Vec::new, |it| with_stack(|| class_shape(db, it)).parameters.clone());
    let outer_count = parameters.len();
    parameters.extend(written.type_parameters(decl));
    ClassShape { parameters, outer_count, form }
}

/// Every supertype of a class, in terms of its own type parameters.
#[derive(Default, PartialEq)]
pub(crate) struct Ancestors {
    /// The superclasses from the nearest on, and then each interface before those that it extends.
    pub(crate) types: Vec<Ty>,
    /// Whether some are unknown.
    pub(crate) is_open: bool,
    /// Whether one of the unknown ones may be a class, and no interface.
    pub(crate) lacks_superclass: bool,
    /// The class itself and those among `types` that have an unknown direct supertype.
    pub(crate) heirs_of_unknown: Vec<Item>,
    /// The first class on the way down that made one of `types` too large to keep its arguments.
    too_large_at: Option<Item>,
    /// The length of the longest path to `Object`.
    height: usize,
}

impl Ancestors {
    fn unknown() -> Self {
        Self { is_open: true, lacks_superclass: true, ..Self::default() }
    }

    pub(crate) fn get(&self, class: Item) -> Option<&Ty> {
        self.types.iter().find(|it| it.class() == Some(class))
    }
}

#[salsa::tracked(cycle_result = |_, _, _| Ancestors::unknown())]
pub(crate) fn ancestors(db: &dyn Db, class: Item) -> Ancestors {
    let (declarations, mut all) = (Declarations::around(db, class), Ancestors::default());
    let mut ranked = Vec::new();
    for (index, direct) in declarations.direct_supertypes(class).into_iter().enumerate() {
        let Some(parent) = direct.class() else {
            all.is_open = true;
            all.lacks_superclass |= index == 0;
            all.heirs_of_unknown.push(class);
            continue;
        };
        let above = with_stack(|| ancestors(db, parent));
        all.is_open |= above.is_open;
        all.lacks_superclass |= index == 0 && above.lacks_superclass;
        all.heirs_of_unknown.extend(&above.heirs_of_unknown);
        all.height = all.height.max(above.height + 1);
        all.too_large_at = all.too_large_at.or(above.too_large_at);
        ranked.push(direct.clone());
        for declared in &above.types {
            ranked.push(match declarations.seen_from(&direct, declared) {
                ty if ty.size() > MOST_PARTS && ty != *declared => {
                    all.too_large_at.get_or_insert(class);
                    ty.with_unknown_arguments()
                }
                ty => ty,
            });
        }
    }
    let interface = |ty: &Ty| ty.class().filter(|&it| class_shape(db, it).is_interface());
    ranked.sort_by_cached_key(|ty| interface(ty).map(|it| Reverse(ancestors(db, it).height)));
    let mut seen = rustc_hash::FxHashSet::default();
    ranked.retain(|ty| seen.insert(ty.class()));
    seen.clear();
    all.heirs_of_unknown.retain(|&it| seen.insert(Some(it)));
    Ancestors { types: ranked, ..all }
}

/// The classes of `owner` that inherit a type which passes the limit, unless a parent does too.
pub(crate) fn huge_ancestors(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let written = Written::new(db, owner);
    let is_generic = |id: TypeId| written.extension(id).is_some_and(|it| it.0 == form::GENERIC);
    let mut findings = Vec::new();
    for (id, decl) in written.hir.decls().filter(|(_, it)| it.members.is_some()) {
        if let Some(class) = decl.item
            && written.hir.supertypes(id).any(is_generic)
            && ancestors(db, class).too_large_at == Some(class)
            && let Some(symbol) = class.symbol(db)
        {
            let message = format!(
                "a supertype of this class has more than {MOST_PARTS} parts, so its type arguments \
                 are unknown"
            );
            findings.push(Finding::error(Code::LIMIT, symbol, message));
        }
    }
    findings
}

pub(crate) fn component_symbols(db: &dyn Db, class: SymbolId) -> impl Iterator<Item = SymbolId> {
    let members = Scope::owned_by(db, class).into_iter().flat_map(|scope| scope.symbols(db));
    members.copied().filter(|it| it.kind(db) == kind::COMPONENT)
}

/// The types of a record's components, in order.
#[salsa::tracked(returns(deref))]
pub(crate) fn components(db: &dyn Db, record: Item) -> Vec<Ty> {
    let all = record.symbol(db).into_iter().flat_map(|it| component_symbols(db, it));
    all.filter_map(|it| Some(field_type(db, it.item()?).clone())).collect()
}

impl Declarations<'_> {
    /// The type of `this` in `class`.
    pub(crate) fn own_type(self, class: Item) -> Ty {
        Ty::Class(
            class,
            class_shape(self.db, class).parameters.iter().map(|&it| Ty::Param(it)).collect(),
        )
    }

    pub(crate) fn is_raw(self, ty: &Ty) -> bool {
        matches!(ty, Ty::Class(class, arguments) if arguments.is_empty() && !class_shape(self.db, *class).parameters.is_empty())
    }

    pub(crate) fn is_subclass(self, class: Item, other: Item) -> bool {
        class == other || ancestors(self.db, class).get(other).is_some()
    }

    pub(crate) fn substitution(self, ty: &Ty) -> Substitution {
        match ty {
            Ty::Class(class, arguments) if !arguments.is_empty() => class_shape(self.db, *class)
                .parameters
                .iter()
                .copied()
                .zip(arguments.iter().cloned())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// What `declared`, which is written in the class of `site`, is for that type (JLS 4.5.2 and 4.8).
    pub(crate) fn seen_from(self, site: &Ty, declared: &Ty) -> Ty {
        if declared.parts().is_empty() && !matches!(declared, Ty::Param(_)) {
            return declared.clone();
        }
        if self.is_raw(site) {
            self.erasure(declared)
        } else {
            declared.substitute(&self.substitution(site))
        }
    }

    /// The supertype of a class type whose class is `wanted`.
    pub(crate) fn class_as(self, ty: &Ty, wanted: Item) -> Option<Ty> {
        match ty.class()? {
            class if class == wanted => Some(ty.clone()),
            class => Some(self.seen_from(ty, ancestors(self.db, class).get(wanted)?)),
        }
    }

    /// The superclass comes first. For an interface that is `Object`.
    pub(crate) fn direct_supertypes(self, class: Item) -> Vec<Ty> {
        let Some((written, decl)) = Written::of(self.db, class) else { return vec![Ty::Unknown] };
        let Some(form) = written.hir.form(decl) else { return vec![Ty::Unknown] };
        let listed: Vec<_> = written.hir.supertypes(decl).collect();
        let mut types = self.written_supertypes(written, form, &listed);
        let superclass = match form {
            form::ENUM => self.known.enumeration.map_or(Ty::Unknown, |it| {
                Ty::Class(it, [Ty::raw(Some(class))].into_iter().collect())
            }),
            form::RECORD => Ty::raw(self.known.record),
            form::CONSTANT_CLASS => Ty::raw(enclosing_classes(self.db, class).next()),
            _ => self.known.object.clone(),
        };
        let lists_only_interfaces = [form::INTERFACE, form::ANNOTATION_INTERFACE].contains(&form)
            || (form != form::INFERRED_CLASS && written.hir.extended(decl).next().is_none());
        let has_superclass = types.first().is_some_and(|first| match first.class() {
            Some(class) => !class_shape(self.db, class).is_interface(),
            None => !lists_only_interfaces,
        });
        // Without a JDK, `Object` hides some methods, but no supertypes.
        let is_only_object = superclass == Ty::Unknown
            && ![form::ENUM, form::RECORD, form::CONSTANT_CLASS].contains(&form);
        if !has_superclass && !self.known.is_object(class) && !is_only_object {
            types.insert(0, superclass);
        }
        types
    }

    fn written_supertypes(self, written: Written<'_>, form: TypeTag, listed: &[TypeId]) -> Vec<Ty> {
        let is_lost = listed.iter().any(|&it| written.hir[it] == WrittenType::Missing);
        let is_deferred = form == form::INFERRED_CLASS && listed.is_empty();
        written
            .types(listed)
            .into_iter()
            .chain((is_lost || is_deferred).then_some(Ty::Unknown))
            .collect()
    }
}
