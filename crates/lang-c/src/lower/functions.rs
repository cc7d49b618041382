//! A function's definition: its head in the outline, and its parameters and code in its body.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Builder, Carrier, Fact, Modifiers, NodeId, ScopeKind, SymbolKind, TypeId, WrittenType},
    syntax::{
        Ranged,
        ast::{AstNode, has_descendant},
    },
};

use super::{
    attributes::has_attribute,
    declarators::{Declared, declarator, derive, name_of, overloaded, own_parameters},
    expressions::expr,
    labels,
    modifiers::{QUALIFIERS, modify_parameter},
    parameters::{
        declare_parameter, is_typed_in_the_body, parameter, prototype, real_parameters,
        sizes_left_to_the_body,
    },
    specifiers::{Sequel, specifiers},
    statements::sequence,
};
use crate::{
    form,
    generated::{Kind, ast},
    typing::primitives::INT,
    vocabulary::scope,
};

pub(super) fn head(b: &mut Builder<'_>, syntax: &ast::Function) {
    let specified = specifiers(b, syntax.specifiers(), Sequel::Declarators, syntax);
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
    let mut declared = derive(b, &specified, shape, |b, list| {
        if Some(list) != own.as_ref() {
            return prototype(b, list);
        }
        own_types = parameter_types(b, list);
        own_types.clone()
    });
    declared.add_attributes(b, syntax.annotations());
    let is_overloaded = has_attribute(b, &declared.attributes, &["overloadable"]);
    if is_overloaded {
        declared.ty = overloaded(b, own_types, syntax);
    }
    if let Some(decl) = decl {
        let written = specified.modifiers - QUALIFIERS;
        let mut modifiers = written - Modifiers::EXTERN;
        modifiers.set(Modifiers::LINKED, !written.contains(Modifiers::STATIC) && b.is_outermost());
        // GNU C lets an ordinary definition follow one that is `extern inline`.
        modifiers.set(Modifiers::FORWARD, written.contains(Modifiers::EXTERN | Modifiers::INLINE));
        modifiers.set(Modifiers::REPEATABLE, is_overloaded);
        modifiers.set(Modifiers::MAIN, is_main);
        b.modify(decl, modifiers);
        b.written_modifiers(decl, written);
        b.set_type(decl, declared.ty);
        declared.annotate(b, decl, syntax);
    }
    b.body(decl, syntax.syntax());
    if let Some(open) = open {
        b.leave(open);
    }
}

/// Each bare name has a type that is not known, so that their number is.
fn parameter_types(b: &mut Builder<'_>, list: &ast::ParamList) -> Vec<TypeId> {
    let mut types: Vec<_> = list.names().map(|it| b.primitive(None, it)).collect();
    types.extend(real_parameters(list).map(|it| match is_typed_in_the_body(&it, list) {
        true => b.primitive(None, it),
        false => parameter(b, &it).ty,
    }));
    types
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
        let mut sizings = Vec::new();
        if let Some(list) = &list {
            typed_parameters(b, list, &mut sizings);
            old_style_parameters(b, list, syntax, &mut sizings);
        }
        b.required(syntax.block(), syntax, |b, block| code(b, sizings, block));
    });
}

pub(super) fn block_literal(b: &mut Builder<'_>, syntax: &ast::BlockLiteral) {
    b.scope(ScopeKind::FUNCTION, syntax.range(), |b| {
        labels::declare_for_function(b, syntax.syntax());
        if let Some(result) = syntax.specifiers() {
            specifiers(b, Some(result), Sequel::Declarators, syntax);
        }
        let list = syntax.declarator().and_then(|it| own_parameters(&it));
        let mut sizings = Vec::new();
        for syntax in list.iter().flat_map(real_parameters) {
            let declared = parameter(b, &syntax);
            sizings.extend(declared.sizing(b, &syntax));
            declare_parameter(b, &syntax, &declared, Modifiers::empty());
        }
        b.required(syntax.block(), syntax, |b, block| code(b, sizings, block));
    });
}

/// The outermost block, which shares the scope of the parameters. It starts with the `statements` that
/// work out their sizes.
fn code(b: &mut Builder<'_>, mut statements: Vec<NodeId>, block: ast::Block) -> NodeId {
    statements.extend(sequence(b, block.stmts()));
    b.plain_block(statements, block)
}

fn typed_parameters(b: &mut Builder<'_>, list: &ast::ParamList, sizings: &mut Vec<NodeId>) {
    for (index, syntax) in real_parameters(list).enumerate() {
        let mut declared = if is_typed_in_the_body(&syntax, list) {
            parameter(b, &syntax)
        } else {
            // The outline has its attributes, with its type.
            Declared::plain(b.ty(WrittenType::Parameter(index), &syntax))
        };
        let sizes = sizes_left_to_the_body(&syntax).into_iter().filter_map(|it| it.expr());
        declared.sizes.extend(sizes.map(|it| expr(b, it)));
        sizings.extend(declared.sizing(b, &syntax));
        declare_parameter(b, &syntax, &declared, Modifiers::empty());
    }
}

/// `f(a, b) char *b; { ... }`, where `a` is an `int`.
fn old_style_parameters(
    b: &mut Builder<'_>,
    list: &ast::ParamList,
    function: &ast::Function,
    sizings: &mut Vec<NodeId>,
) {
    let declarators =
        |it: &ast::Declaration| it.init_declarators().filter_map(|it| it.declarator());
    let typed =
        function.declarations().flat_map(|it| declarators(&it)).filter_map(|it| name_of(&it));
    let typed: FxHashSet<_> = typed.map(|it| it.text().to_owned()).collect();
    for name in list.names().filter(|it| !typed.contains(it.text())) {
        let ty = b.primitive(Some(&INT), &name);
        b.fact(Carrier::Type(ty), Fact::Form(form::IMPLICIT_INT));
        b.declare(SymbolKind::PARAMETER, name, Some(ty));
    }
    for declaration in function.declarations() {
        let specified = specifiers(b, declaration.specifiers(), Sequel::Declarators, &declaration);
        for one in declaration.init_declarators() {
            let mut declared = declarator(b, &specified, one.declarator());
            declared.add_attributes(b, one.annotations());
            sizings.extend(declared.sizing(b, &one));
            if let Some(name) = one.declarator().and_then(|it| name_of(&it)) {
                let decl = b.declare(SymbolKind::PARAMETER, name, Some(declared.ty));
                declared.annotate(b, decl, &declaration);
                modify_parameter(b, decl, declaration.specifiers(), one.declarator());
            }
        }
    }
}
