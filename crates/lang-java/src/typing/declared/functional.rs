//! Functional interfaces (JLS 9.8).

use scopewell_frontend::{
    hir::{Item, Modifiers, Name},
    types::Db,
};

use super::{
    Declarations, Method, ancestors, class_shape,
    members::{is_method_of_object, own_members},
    methods_named,
};
use crate::{typing::ty::Ty, vocabulary::kind};

#[derive(PartialEq)]
pub(crate) enum FunctionMethod {
    One(Method),
    /// The type is no functional interface.
    None,
    /// Something that is missing decides which of its methods are abstract.
    Unknown,
}

/// The one abstract method of a functional interface.
#[salsa::tracked]
pub(crate) fn function_method(db: &dyn Db, interface: Item) -> FunctionMethod {
    if !class_shape(db, interface).is_interface() {
        return FunctionMethod::None;
    }
    let declarations = Declarations::around(db, interface);
    let may_be_overridden = |&(name, method): &(Name, &Method)| {
        let has_namesake = methods_named(db, interface, name).methods.len() > 1;
        declarations.may_be_overridden(method, interface)
            || (has_namesake && method.has_unknown_parameter())
            || (!declarations.known.has_jdk() && is_method_of_object(name))
    };
    let (unsure, sure): (Vec<_>, Vec<_>) =
        abstract_methods(declarations, interface).partition(may_be_overridden);
    let Some(&(name, first)) = sure.first() else {
        let may_have_one = !unsure.is_empty() || ancestors(db, interface).is_open;
        return if may_have_one { FunctionMethod::Unknown } else { FunctionMethod::None };
    };
    let is_alike = |&(other_name, other): &(Name, &Method)| {
        other_name == name
            && (other.item == first.item || declarations.same_parameters(first, other, interface))
    };
    if sure.iter().all(is_alike) {
        FunctionMethod::One(first.clone())
    } else {
        FunctionMethod::None
    }
}

/// Those that restate a public method of `Object` are left out.
fn abstract_methods(
    declarations: Declarations<'_>,
    interface: Item,
) -> impl Iterator<Item = (Name, &Method)> {
    let db = declarations.db;
    let classes =
        [interface].into_iter().chain(ancestors(db, interface).types.iter().filter_map(Ty::class));
    let members = classes.flat_map(move |class| own_members(db, class));
    let declared = members.filter(move |it| {
        it.kind(db) == kind::METHOD
            && it.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::ABSTRACT))
    });
    declared.flat_map(move |symbol| {
        let name = symbol.name(db);
        let object = declarations.known.object.class();
        let of_object = object.map_or(&[][..], |it| &methods_named(db, it, name).methods);
        let is_objects = move |method: &Method| {
            of_object
                .iter()
                .any(|it| it.is(Modifiers::PUBLIC) && it.parameters == method.parameters)
        };
        let methods = methods_named(db, interface, name).methods.iter();
        methods
            .filter(move |it| it.is(Modifiers::ABSTRACT) && !is_objects(it))
            .map(move |it| (name, it))
    })
}
