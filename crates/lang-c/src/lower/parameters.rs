//! Lists of parameters.

use scopewell_frontend::{
    hir::{Builder, Carrier, Modifiers, SymbolKind, TypeId},
    syntax::{
        Ranged, SyntaxNode,
        ast::{AstNode, has_descendant},
    },
};

use super::{
    declarators::{Declared, declarator, layers, name_of, own_parameters},
    modifiers::{keywords, modify_parameter},
    specifiers::{Sequel, specifiers},
};
use crate::{
    generated::{Kind, ast},
    vocabulary::scope,
};

/// All but the `void` of `(void)`.
pub(crate) fn real_parameters(list: &ast::ParamList) -> impl Iterator<Item = ast::Param> + use<> {
    let is_plain_void = |specifiers: ast::Specifiers| {
        specifiers.type_keywords().any(|it| it.text() == "void")
            && keywords(specifiers.syntax()).is_empty()
    };
    let mut all = list.params();
    let is_void = all.next().is_some_and(|only| {
        only.declarator().is_none() && only.specifiers().is_some_and(is_plain_void)
    });
    let is_empty = is_void && all.next().is_none() && list.ellipsis().is_none();
    list.params().skip(is_empty.into())
}

pub(super) fn parameter(b: &mut Builder<'_>, syntax: &ast::Param) -> Declared {
    let specified = specifiers(b, syntax.specifiers(), Sequel::Declarators, syntax);
    let mut declared = declarator(b, &specified, syntax.declarator());
    declared.add_attributes(b, syntax.annotations());
    b.annotate(Carrier::Parameter(declared.ty), &declared.attributes);
    declared
}

pub(super) fn declare_parameter(
    b: &mut Builder<'_>,
    syntax: &ast::Param,
    declared: &Declared,
    modifiers: Modifiers,
) {
    let Some(name) = syntax.declarator().and_then(|it| name_of(&it)) else { return };
    let decl = b.declare_at(SymbolKind::PARAMETER, name, syntax.range().end());
    b.set_type(decl, declared.ty);
    declared.annotate(b, decl, syntax);
    b.modify(decl, modifiers);
    modify_parameter(b, decl, syntax.specifiers(), syntax.declarator());
}

/// The parameters of anything but a function's definition.
pub(super) fn prototype(b: &mut Builder<'_>, list: &ast::ParamList) -> Vec<TypeId> {
    // Only a definition may have bare names, so here they are meant as types.
    if list.params().next().is_none() {
        return list.names().map(|name| b.named_type(None, name)).collect();
    }
    let may_declare = list.syntax().descendants().any(|it| match it.kind() {
        Kind::Declarator => ast::Declarator::cast(it).is_some_and(|it| it.name().is_some()),
        other => matches!(other, Kind::Record | Kind::Enum),
    });
    let open = may_declare.then(|| b.enter(scope::PROTOTYPE, list));
    let types = real_parameters(list).map(|syntax| {
        let declared = parameter(b, &syntax);
        declare_parameter(b, &syntax, &declared, Modifiers::FORWARD);
        declared.ty
    });
    let types = types.collect();
    if let Some(open) = open {
        b.leave(open);
    }
    types
}

/// The brackets in the declarator of a definition's `parameter` whose sizes only the body can work out.
pub(super) fn sizes_left_to_the_body(parameter: &ast::Param) -> Vec<ast::Dimension> {
    let suffixes = layers(parameter.declarator()).flat_map(|it| it.declarator_suffixs());
    let dimensions = suffixes.filter_map(|it| ast::Dimension::cast(it.syntax().clone()));
    dimensions.filter(is_left_to_the_body).collect()
}

/// Whether `dimension` belongs to a parameter of a definition, and has a call or names a parameter. Only
/// the body sees the parameters, as in `double rows[n]`.
pub(super) fn is_left_to_the_body(dimension: &ast::Dimension) -> bool {
    let outside_declarators =
        |node: &SyntaxNode<Kind>| node.ancestors().skip(1).find(|it| it.kind() != Kind::Declarator);
    let list = outside_declarators(dimension.syntax())
        .and_then(|it| ast::ParamList::cast(ast::Param::cast(it)?.syntax().parent()?));
    let Some(list) = list else { return false };
    let function = outside_declarators(list.syntax()).and_then(ast::Function::cast);
    let needs_body = |node: SyntaxNode<Kind>| {
        node.kind() == Kind::CallSuffix || is_name_of_parameter(&node, &list)
    };
    function.and_then(|it| own_parameters(&it.declarator()?)).is_some_and(|own| own == list)
        && dimension.syntax().descendants().any(needs_body)
}

/// Whether the type of a definition's `parameter` needs another parameter for more than such a size, as
/// `typeof(n) m` does. The body then lowers all of it.
pub(super) fn is_typed_in_the_body(parameter: &ast::Param, list: &ast::ParamList) -> bool {
    if !has_descendant(parameter.syntax(), |it| it == Kind::NameExpr) {
        return false;
    }
    let sizes = sizes_left_to_the_body(parameter);
    parameter.syntax().descendants().any(|node| {
        is_name_of_parameter(&node, list)
            && !sizes.iter().any(|it| it.range().contains_range(node.text_range()))
    })
}

fn is_name_of_parameter(node: &SyntaxNode<Kind>, list: &ast::ParamList) -> bool {
    let Some(name) = ast::NameExpr::cast(node.clone()).and_then(|it| it.name()) else {
        return false;
    };
    list.params().filter_map(|it| name_of(&it.declarator()?)).any(|it| it.text() == name.text())
}
