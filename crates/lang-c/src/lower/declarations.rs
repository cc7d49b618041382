//! Declarations of variables, functions and typedef names.

use scopewell_frontend::{
    hir::{Builder, Modifiers, NodeId, SymbolKind},
    syntax::Ranged,
};

use super::{
    declarators::{declarator, is_pointer, name_of, overloaded, own_parameters},
    expressions::expr,
    specifiers::{Sequel, Specified, annotation, has_attribute, specifiers},
};
use crate::{generated::ast, vocabulary::kind};

pub(super) fn declaration(b: &mut Builder<'_>, syntax: &ast::Declaration) -> Vec<NodeId> {
    let first = syntax.init_declarators().next();
    let is_typedef =
        syntax.specifiers().is_some_and(|it| it.storage_classs().any(|it| it.text() == "typedef"));
    let alias = first
        .as_ref()
        .and_then(|it| it.declarator().filter(|it| is_typedef && !is_pointer(it))?.name());
    let sequel = match (&first, &alias) {
        (None, _) => Sequel::Nothing,
        (_, alias) => alias.as_ref().map_or(Sequel::Declarators, |it| Sequel::Alias(it.text())),
    };
    let specified = specifiers(b, syntax.specifiers(), sequel, syntax);
    syntax.init_declarators().filter_map(|it| one_name(b, specified, syntax, &it)).collect()
}

fn one_name(
    b: &mut Builder<'_>,
    specified: Specified,
    whole: &ast::Declaration,
    syntax: &ast::InitDeclarator,
) -> Option<NodeId> {
    let shape = syntax.declarator()?;
    let mut ty = declarator(b, specified.ty, Some(shape.clone()));
    let annotations = || {
        syntax.annotations().chain(whole.specifiers().into_iter().flat_map(|it| it.annotations()))
    };
    syntax.annotations().for_each(|it| annotation(b, it));
    // A vector has the operators of its elements and of an array at once, which is not modelled.
    if ["vector_size", "ext_vector_type", "neon_vector_type"]
        .iter()
        .any(|it| has_attribute(annotations(), it))
    {
        ty = b.primitive(None, syntax);
    }
    if has_attribute(annotations(), "overloadable") {
        ty = overloaded(b, Vec::new(), syntax);
    }
    let Some(name) = name_of(&shape) else { return syntax.initializer().map(|it| expr(b, it)) };
    let has_value = syntax.initializer().is_some();
    let (kind, modifiers) = meaning(b, specified, &shape, has_value);
    let decl = b.declare_at(kind, name, shape.range().end());
    b.modify(decl, modifiers);
    if !(specified.is_inferred && has_value) {
        b.set_type(decl, ty);
    }
    let value = syntax.initializer().map(|it| expr(b, it));
    (kind == SymbolKind::VARIABLE || has_value).then(|| b.declaration(decl, value, syntax))
}

fn meaning(
    b: &Builder<'_>,
    specified: Specified,
    shape: &ast::Declarator,
    has_value: bool,
) -> (SymbolKind, Modifiers) {
    let mut modifiers = specified.modifiers;
    if specified.is_typedef {
        return (kind::TYPEDEF, Modifiers::REPEATABLE);
    }
    let is_function = own_parameters(shape).is_some();
    let is_static = modifiers.contains(Modifiers::STATIC);
    let is_extern =
        !has_value && !is_static && (is_function || modifiers.contains(Modifiers::EXTERN));
    let has_linkage = is_extern || b.is_outermost();
    modifiers.set(Modifiers::EXTERN, is_extern);
    modifiers.set(Modifiers::FORWARD, has_linkage && !has_value);
    modifiers.set(Modifiers::LINKED, has_linkage && !is_static);
    if is_function || is_pointer(shape) {
        modifiers.remove(Modifiers::CONST);
    }
    (if is_function { SymbolKind::FUNCTION } else { SymbolKind::VARIABLE }, modifiers)
}
