//! A function's definition: its head in the outline, and its parameters and code in its body.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Builder, Modifiers, NodeId, ScopeKind, SymbolKind, TypeId, WrittenType},
    syntax::{
        Ranged,
        ast::{AstNode, has_descendant},
    },
};

use super::{
    declarators::{
        declarator, declare_parameter, derive, name_of, overloaded, own_annotations,
        own_parameters, parameter_type, prototype, real_parameters,
    },
    labels,
    specifiers::{Sequel, annotation, has_attribute, says_no_return, specifiers},
    statements::sequence,
};
use crate::{
    generated::{Kind, ast},
    types::primitives::INT,
    vocabulary::scope,
};

pub(super) fn head(b: &mut Builder<'_>, syntax: &ast::Function) {
    let specified = specifiers(b, syntax.specifiers(), Sequel::Declarators, syntax);
    syntax.annotations().for_each(|it| annotation(b, it));
    let shape = syntax.declarator();
    let (name, own) = (shape.as_ref().and_then(name_of), shape.as_ref().and_then(own_parameters));
    let is_main = name.as_ref().is_some_and(|it| it.text() == "main");
    let decl = name.map(|name| b.declare(SymbolKind::FUNCTION, name, None));
    let defines_type = |list: &&ast::ParamList| {
        has_descendant(list.syntax(), |it| matches!(it, Kind::MemberList | Kind::EnumeratorList))
    };
    let open = own
        .as_ref()
        .filter(defines_type)
        .map(|list| b.enter(scope::PROTOTYPE, list.range().cover_offset(syntax.range().end())));
    let mut own_types = Vec::new();
    let mut ty = derive(b, specified.ty, shape, |b, list| {
        if Some(list) != own.as_ref() {
            return prototype(b, list);
        }
        own_types = parameter_types(b, list);
        own_types.clone()
    });
    let leading = syntax.specifiers().into_iter().flat_map(|it| it.annotations());
    let inner = syntax.declarator().into_iter().flat_map(|it| own_annotations(&it));
    let annotations: Vec<_> = leading.chain(inner).chain(syntax.annotations()).collect();
    let is_overloaded = has_attribute(annotations.iter().cloned(), "overloadable");
    if is_overloaded {
        ty = overloaded(b, own_types, syntax);
    }
    if let Some(decl) = decl {
        let mut modifiers = specified.modifiers & Modifiers::STATIC;
        modifiers.set(Modifiers::LINKED, modifiers.is_empty() && b.is_outermost());
        // GNU C lets an ordinary definition follow one that is `extern inline`.
        modifiers.set(
            Modifiers::FORWARD,
            specified.is_inline && specified.modifiers.contains(Modifiers::EXTERN),
        );
        modifiers.set(Modifiers::REPEATABLE, is_overloaded);
        modifiers.set(Modifiers::MAIN, is_main);
        modifiers |= specified.modifiers & Modifiers::NO_RETURN;
        if says_no_return(annotations.into_iter()) {
            modifiers |= Modifiers::NO_RETURN;
        }
        b.modify(decl, modifiers);
        b.set_type(decl, ty);
    }
    b.body(decl, syntax.syntax());
    open.into_iter().for_each(|it| b.leave(it));
}

fn parameter_types(b: &mut Builder<'_>, list: &ast::ParamList) -> Vec<TypeId> {
    real_parameters(list)
        .map(
            |it| {
                if may_name_parameter(&it) { b.primitive(None, it) } else { parameter_type(b, &it) }
            },
        )
        .collect()
}

/// Only the body sees the parameters, so it lowers a type like that of `double rows[n]`.
fn may_name_parameter(parameter: &ast::Param) -> bool {
    has_descendant(parameter.syntax(), |it| it == Kind::NameExpr)
}

pub(super) fn body(b: &mut Builder<'_>, syntax: &ast::Function) {
    let list = syntax.declarator().and_then(|it| own_parameters(&it));
    let start = list
        .as_ref()
        .map(Ranged::range)
        .or(syntax.block().map(|it| it.range()))
        .unwrap_or(syntax.range());
    b.scope(ScopeKind::FUNCTION, start.cover_offset(syntax.range().end()), |b| {
        labels::declare_for_function(b, syntax.syntax());
        if let Some(list) = &list {
            typed_parameters(b, list);
            old_style_parameters(b, list, syntax);
        }
        b.required(syntax.block(), syntax, code);
    });
}

pub(super) fn block_literal(b: &mut Builder<'_>, syntax: &ast::BlockLiteral) {
    b.scope(ScopeKind::FUNCTION, syntax.range(), |b| {
        labels::declare_for_function(b, syntax.syntax());
        if let Some(result) = syntax.specifiers() {
            specifiers(b, Some(result), Sequel::Declarators, syntax);
        }
        let list = syntax.declarator().and_then(|it| own_parameters(&it));
        for parameter in list.iter().flat_map(real_parameters) {
            let ty = parameter_type(b, &parameter);
            declare_parameter(b, &parameter, ty, Modifiers::empty());
        }
        b.required(syntax.block(), syntax, code);
    });
}

/// The outermost block, which shares the scope of the parameters.
fn code(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    let statements = sequence(b, block.stmts());
    b.plain_block(statements, block)
}

fn typed_parameters(b: &mut Builder<'_>, list: &ast::ParamList) {
    for (index, parameter) in real_parameters(list).enumerate() {
        let ty = match may_name_parameter(&parameter) {
            true => parameter_type(b, &parameter),
            false => b.ty(WrittenType::Parameter(index), &parameter),
        };
        declare_parameter(b, &parameter, ty, Modifiers::empty());
    }
}

/// `f(a, b) char *b; { ... }`, where `a` is an `int`.
fn old_style_parameters(b: &mut Builder<'_>, list: &ast::ParamList, function: &ast::Function) {
    let declarators =
        |it: &ast::Declaration| it.init_declarators().filter_map(|it| it.declarator());
    let typed =
        function.declarations().flat_map(|it| declarators(&it)).filter_map(|it| name_of(&it));
    let typed: FxHashSet<_> = typed.map(|it| it.text().to_owned()).collect();
    for name in list.names().filter(|it| !typed.contains(it.text())) {
        let ty = b.primitive(Some(&INT), &name);
        b.declare(SymbolKind::PARAMETER, name, Some(ty));
    }
    for declaration in function.declarations() {
        let base = specifiers(b, declaration.specifiers(), Sequel::Declarators, &declaration).ty;
        for shape in declarators(&declaration) {
            let ty = declarator(b, base, Some(shape.clone()));
            name_of(&shape).map(|name| b.declare(SymbolKind::PARAMETER, name, Some(ty)));
        }
    }
}
