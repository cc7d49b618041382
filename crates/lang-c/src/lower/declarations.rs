//! Declarations of variables, functions and typedef names.

use scopewell_frontend::{
    hir::{Builder, Modifiers, NodeId, SymbolKind, TypeId},
    syntax::{Ranged, ast::AstNode},
};

use super::{
    declarators::{declarator, is_pointer, name_of, overloaded, own_annotations, own_parameters},
    expressions::expr,
    specifiers::{
        Sequel, Specified, annotation, has_attribute, has_qualifier, says_no_return, specifiers,
    },
};
use crate::{
    generated::ast,
    types::{
        marks::{QUALIFIED, mark},
        primitives::SOME_INTEGER,
    },
    vocabulary::kind,
};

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
    syntax.annotations().for_each(|it| annotation(b, it));
    let leading = whole.specifiers().into_iter().flat_map(|it| it.annotations());
    let annotations: Vec<_> = syntax.annotations().chain(leading).collect();
    let has = |word| has_attribute(annotations.iter().cloned(), word);
    // A vector has the operators of its elements and of an array at once, which is not modelled.
    if ["vector_size", "ext_vector_type", "neon_vector_type"].into_iter().any(has) {
        ty = b.primitive(None, syntax);
    } else if has("overloadable") {
        ty = overloaded(b, Vec::new(), syntax);
    } else if shape.syntax().first_child().is_none() && !is_pointer(&shape) && has("mode") {
        ty = resized(b, whole, syntax);
    }
    if specified.is_typedef && has_qualifier(whole.specifiers(), Some(shape.clone())) {
        mark(b, QUALIFIED, ty, syntax);
    }
    let Some(name) = name_of(&shape) else { return syntax.initializer().map(|it| expr(b, it)) };
    let has_value = syntax.initializer().is_some();
    let (kind, modifiers) = meaning(b, specified, &shape, has_value);
    let decl = b.declare_at(kind, name, shape.range().end());
    b.modify(decl, modifiers);
    if says_no_return(annotations.into_iter().chain(own_annotations(&shape))) {
        b.modify(decl, Modifiers::NO_RETURN);
    }
    if !(specified.is_inferred && has_value) {
        b.set_type(decl, ty);
    }
    let value = syntax.initializer().map(|it| expr(b, it));
    (kind == SymbolKind::VARIABLE || has_value).then(|| b.declaration(decl, value, syntax))
}

/// The `mode` attribute gives a number another width, which is not modelled.
fn resized(b: &mut Builder<'_>, whole: &ast::Declaration, at: impl Ranged) -> TypeId {
    let mut keywords = whole.specifiers().into_iter().flat_map(|it| it.type_keywords());
    let is_integer = keywords.any(|it| matches!(it.text(), "int" | "signed" | "unsigned"));
    b.primitive(is_integer.then_some(&SOME_INTEGER), at)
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
