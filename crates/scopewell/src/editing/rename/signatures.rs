//! Methods that meet in one type under one name.

use scopewell_frontend::scopes::member_of;

use crate::{Category, File, Modifiers, Name, Symbol, Type};

pub(super) fn is_method(symbol: Symbol<'_>) -> bool {
    symbol.kind().category() == Category::Function && holder(symbol).is_some()
}

/// Each type of `files`, with each two of its methods called `name` that may take the same arguments.
pub(super) fn rivals<'db>(files: &[File<'db>], name: &str) -> Vec<(Symbol<'db>, [Symbol<'db>; 2])> {
    let symbols = files.iter().flat_map(|file| file.symbols());
    let mut rivals = Vec::new();
    for ty in symbols.filter(|it| it.kind().category() == Category::Type) {
        let methods = methods_named(ty, name);
        for (index, &first) in methods.iter().enumerate() {
            let alike = methods[index + 1..].iter().filter(|&&it| may_take_the_same(first, it));
            rivals.extend(alike.map(|&second| (ty, [first, second])));
        }
    }
    rivals
}

/// The methods of unrelated types that a third type inherits as one, as when a superclass's method
/// implements an interface's. Neither overrides the other, yet they must keep one name.
pub(super) fn joined_by_inheritance<'db>(files: &[File<'db>], name: &str) -> Vec<[Symbol<'db>; 2]> {
    let is_apart_from = |one: Symbol<'db>, other| {
        !one.modifiers().contains(Modifiers::STATIC)
            && holder(one).is_some_and(|it| !methods_named(it, name).contains(&other))
    };
    let pairs = rivals(files, name).into_iter().map(|(_, pair)| pair);
    pairs.filter(|&[a, b]| is_apart_from(a, b) && is_apart_from(b, a)).collect()
}

/// The methods of which one may override the other, where an unknown type leaves that open.
pub(super) fn perhaps_overriding<'db>(files: &[File<'db>], name: &str) -> Vec<[Symbol<'db>; 2]> {
    let is_virtual =
        |it: Symbol<'_>| !it.modifiers().intersects(Modifiers::STATIC | Modifiers::PRIVATE);
    let is_open = |it: Symbol<'_>| {
        let signature = it.ty().and_then(Type::signature);
        signature.is_some_and(|it| it.parameters.iter().any(|ty| innermost(ty).is_unknown()))
    };
    let pairs = rivals(files, name).into_iter().map(|(_, pair)| pair);
    let apart = pairs.filter(|&[a, b]| holder(a) != holder(b) && is_virtual(a) && is_virtual(b));
    apart.filter(|&[a, b]| is_open(a) || is_open(b)).collect()
}

fn innermost(ty: &Type) -> &Type {
    std::iter::successors(Some(ty), |it| it.element()).last().unwrap_or(ty)
}

fn holder(method: Symbol<'_>) -> Option<Symbol<'_>> {
    method.scope().owner().filter(|it| it.kind().category() == Category::Type)
}

fn methods_named<'db>(ty: Symbol<'db>, name: &str) -> Vec<Symbol<'db>> {
    let found = member_of(ty.db, ty.id, Name::function(name).0);
    found.candidates().iter().map(|&id| Symbol { id, ..ty }).collect()
}

fn may_take_the_same(first: Symbol<'_>, second: Symbol<'_>) -> bool {
    let signatures =
        first.ty().and_then(Type::signature).zip(second.ty().and_then(Type::signature));
    signatures.is_some_and(|(a, b)| {
        a.parameters.len() == b.parameters.len()
            && a.parameters.iter().zip(&b.parameters).all(|(a, b)| may_be_equal(first, a, b))
    })
}

/// Type arguments do not tell two methods apart, and a type parameter may stand for any type that
/// is not built in.
fn may_be_equal(near: Symbol<'_>, first: &Type, second: &Type) -> bool {
    let is_parameter = |ty: &Type| matches!(ty, Type::Named(it) if Symbol { id: it.symbol.bare(), ..near }.owned_scope().is_none());
    match (first, second) {
        (Type::Unknown, _) | (_, Type::Unknown) => true,
        (Type::Primitive(_), _) | (_, Type::Primitive(_)) => first == second,
        _ if is_parameter(first) || is_parameter(second) => true,
        (Type::Named(a), Type::Named(b)) => a.symbol == b.symbol,
        (Type::Array(a, _), Type::Array(b, _)) => may_be_equal(near, a, b),
        _ => first == second,
    }
}
