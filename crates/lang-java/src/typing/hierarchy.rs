//! Supertypes and subtyping (JLS 4.10), in the library's types.

use std::cell::Cell;

use scopewell_frontend::{
    hir::{Category, Item, Unit, outline, with_stack},
    types::{Db, NamedType, Type, Wildcard},
};

use super::{
    body::inferred_supertype,
    declared::{Declarations, class_shape, type_bounds},
    export::{NULL, export},
    solver::Solver,
    ty::{Bound, Ty},
};
use crate::vocabulary::{form, kind, primitive};

pub(super) fn supertypes(db: &dyn Db, class: Item) -> Vec<Type> {
    let is_class = class
        .symbol(db)
        .and_then(|it| it.decl(db))
        .is_some_and(|it| it.kind.category() == Category::Type && it.kind != kind::TYPE_PARAMETER);
    if !is_class {
        return bounds(db, class);
    }
    let (declarations, shape) = (Declarations::around(db, class), class_shape(db, class));
    let mut types = match shape.form {
        form::UNREAD_CLASS => vec![Ty::Unknown],
        form::INFERRED_CLASS => with_superclass(declarations, inferred_supertype(db, class)),
        _ => declarations.direct_supertypes(class),
    };
    // `Object` is a direct supertype only of an interface that extends no other.
    if shape.is_interface() && types.len() > 1 {
        types.retain(|it| it.class().is_none_or(|it| !declarations.known.is_object(it)));
    }
    types.iter().map(|it| export(db, it)).collect()
}

fn with_superclass(declarations: Declarations<'_>, supertype: Ty) -> Vec<Ty> {
    let is_interface =
        supertype.class().is_some_and(|it| class_shape(declarations.db, it).is_interface());
    match is_interface && declarations.known.has_jdk() {
        true => vec![declarations.known.object.clone(), supertype],
        false => vec![supertype],
    }
}

pub(super) fn bounds(db: &dyn Db, parameter: Item) -> Vec<Type> {
    match parameter.kind(db) {
        Some(kind::TYPE_PARAMETER) => {
            type_bounds(db, parameter).iter().map(|it| export(db, it)).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn is_subtype(db: &dyn Db, from: Unit, sub: &Type, sup: &Type) -> Option<bool> {
    let mut solver = Solver::new(Declarations::around(db, outline(db, from)));
    let importer = Importer { db, has_widened: Cell::new(false) };
    let (sub, sup) = (importer.widened(sub), importer.exact(sup));
    if let Some(class) = sub.class().filter(|&it| class_shape(db, it).form == form::INFERRED_CLASS)
    {
        solver.anonymous.insert(class, inferred_supertype(db, class));
    }
    match solver.is_subtype(&sub, &sup) {
        true if solver.has_guessed => None,
        false if importer.has_widened.get() => None,
        holds => Some(holds),
    }
}

/// From the library's types to Java's. What the export has left out is unknown: which capture a type is,
/// and the type arguments of the classes around an inner one.
struct Importer<'db> {
    db: &'db dyn Db,
    has_widened: Cell<bool>,
}

impl Importer<'_> {
    /// `ty` or a supertype of it, in which a wildcard stands for a capture wherever that is sound.
    fn widened(&self, ty: &Type) -> Ty {
        let uncaptured = |ty: &Type| match ty {
            Type::Captured(wildcard) => {
                self.has_widened.set(true);
                self.wildcard(wildcard)
            }
            other => self.exact(other),
        };
        match ty {
            Type::Named(named) => self.named(named, uncaptured),
            other => uncaptured(other),
        }
    }

    fn exact(&self, ty: &Type) -> Ty {
        with_stack(|| match ty {
            &Type::Primitive(it) if std::ptr::eq(it, &NULL) => Ty::Null,
            &Type::Primitive(it) if primitive::ALL.iter().any(|own| std::ptr::eq(own, it)) => {
                it.into()
            }
            Type::Named(named) => self.named(named, |it| self.exact(it)),
            Type::Array(element, _) => Ty::array(self.exact(element)),
            Type::Wildcard(wildcard) => self.wildcard(wildcard),
            Type::Intersection(parts) if !parts.is_empty() => {
                Ty::all_of(parts.iter().map(|it| self.exact(it)).collect())
            }
            _ => Ty::Unknown,
        })
    }

    fn wildcard(&self, wildcard: &Wildcard) -> Ty {
        match wildcard {
            Wildcard::Extends(bound) => Ty::extends(self.exact(bound)),
            Wildcard::Super(bound) => Ty::super_of(self.exact(bound)),
            _ => Ty::Wildcard(Bound::Any),
        }
    }

    fn named(&self, named: &NamedType, argument: impl Fn(&Type) -> Ty) -> Ty {
        let Some(item) = named.symbol.item() else { return Ty::Unknown };
        if named.symbol.kind(self.db) == kind::TYPE_PARAMETER {
            return Ty::Param(item);
        }
        let shape = class_shape(self.db, item);
        if named.arguments.len() != shape.parameters.len() - shape.outer_count {
            return if named.arguments.is_empty() { Ty::raw(Some(item)) } else { Ty::Unknown };
        }
        let outer = std::iter::repeat_n(Ty::Unknown, shape.outer_count);
        Ty::Class(item, outer.chain(named.arguments.iter().map(argument)).collect())
    }
}
