//! Functional interfaces (JLS 9.8).

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Item, Modifiers, Name},
    types::Db,
};

use super::{
    Declarations, Method, ancestors, class_shape,
    members::{is_method_of_object, own_members},
    methods_named, modifiers,
};
use crate::{
    project::Edition,
    typing::{solver::Solver, ty::Ty},
    vocabulary::{form, kind},
};

#[derive(PartialEq)]
pub(crate) enum FunctionMethod {
    One(Method),
    /// The type is no functional interface.
    None,
    /// Something that is missing decides which of its methods are abstract.
    Unknown,
}

/// The abstract method of a functional interface. If it has several, this one could implement them all.
#[salsa::tracked]
pub(crate) fn function_method(db: &dyn Db, interface: Item, edition: Edition) -> FunctionMethod {
    let declarations = Declarations::in_edition(db, interface, edition);
    function_method_of_all(declarations, &[declarations.own_type(interface)])
}

/// Like [`function_method`], for the interface that would extend all the `parts` of an intersection.
pub(crate) fn function_method_of_all(
    declarations: Declarations<'_>,
    parts: &[Ty],
) -> FunctionMethod {
    let Declarations { db, edition, .. } = declarations;
    let is_unfit = |class: Item| {
        !declarations.known.is_object(class)
            && (class_shape(db, class).form != form::INTERFACE
                || modifiers(db, class).contains(Modifiers::SEALED))
    };
    if parts.iter().any(|it| it.class().map_or(!it.is_unknown(), is_unfit)) {
        return FunctionMethod::None;
    }
    let interfaces: Vec<_> = parts.iter().filter_map(Ty::class).collect();
    let mut may_have_one = interfaces.len() < parts.len();
    let mut sure: Vec<&(Name, Method)> = Vec::new();
    for &interface in &interfaces {
        may_have_one |= ancestors(db, interface).is_open;
        for found @ (name, method) in abstract_methods(db, interface, edition) {
            let is_overridden_in = |&other: &Item| {
                declarations.is_subclass(other, method.owner)
                    && !abstract_methods(db, other, edition).contains(found)
            };
            if may_be_overridden(declarations, interface, *name, method) {
                may_have_one = true;
            } else if !sure.contains(&found) && !interfaces.iter().any(is_overridden_in) {
                sure.push(found);
            }
        }
    }
    let chosen = match sure[..] {
        [] if may_have_one => return FunctionMethod::Unknown,
        [] => None,
        [only] => Some(only),
        _ if sure.iter().any(|it| it.0 != sure[0].0) => None,
        _ => {
            let (mut solver, whole) = (Solver::new(declarations), Ty::all_of(parts.to_vec()));
            let types: Vec<_> = sure.iter().map(|it| solver.member_in(&whole, &it.1)).collect();
            solver.preferred(&types).map(|index| sure[index])
        }
    };
    chosen.map_or(FunctionMethod::None, |it| FunctionMethod::One(it.1.clone()))
}

/// Those that an interface declares or inherits, unless they restate a public method of `Object`.
#[salsa::tracked(returns(deref))]
pub(crate) fn abstract_methods(
    db: &dyn Db,
    interface: Item,
    edition: Edition,
) -> Vec<(Name, Method)> {
    let object = Declarations::around(db, interface).known.object.class();
    let classes =
        [interface].into_iter().chain(ancestors(db, interface).types.iter().filter_map(Ty::class));
    let declared = classes.flat_map(|class| own_members(db, class)).filter(|it| {
        it.kind(db) == kind::METHOD
            && it.item().is_some_and(|it| modifiers(db, it).contains(Modifiers::ABSTRACT))
    });
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    for name in declared.map(|it| it.name(db)).filter(|&it| seen.insert(it)) {
        let of_object = object.map_or(&[][..], |it| &methods_named(db, it, name, edition).methods);
        let is_objects = |method: &Method| {
            of_object
                .iter()
                .any(|it| it.is(Modifiers::PUBLIC) && it.parameters == method.parameters)
        };
        let methods = methods_named(db, interface, name, edition).methods.iter();
        let own = methods.filter(|it| it.is(Modifiers::ABSTRACT) && !is_objects(it));
        found.extend(own.map(|it| (name, it.clone())));
    }
    found
}

/// Whether something that is missing may give code to an abstract `method` of `interface`.
fn may_be_overridden(
    declarations: Declarations<'_>,
    interface: Item,
    name: Name,
    method: &Method,
) -> bool {
    let has_namesake =
        methods_named(declarations.db, interface, name, declarations.edition).methods.len() > 1;
    declarations.may_be_overridden(method, interface)
        || (has_namesake && method.has_unknown_parameter())
        || (!declarations.known.has_jdk() && is_method_of_object(name))
}
