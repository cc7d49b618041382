//! The types that declarators derive.

use std::iter;

use scopewell_frontend::{
    hir::{Builder, Modifiers, SymbolKind, TypeId, WrittenType},
    syntax::{
        NESTING_LIMIT, Ranged, SyntaxToken,
        ast::{AstNode, has_descendant},
        with_stack,
    },
};

use super::{
    expressions::expr,
    lengths::constant_value,
    specifiers::{Sequel, annotation, specifiers},
};
use crate::{
    generated::{Kind, ast},
    types::{
        marks::{TOO_DEEP, mark},
        primitives::ELLIPSIS,
    },
    vocabulary::scope,
};

/// A declarator and those in parentheses inside it, outermost first.
fn layers(syntax: Option<ast::Declarator>) -> impl Iterator<Item = ast::Declarator> {
    iter::successors(syntax, ast::Declarator::inner)
}

pub(super) fn name_of(syntax: &ast::Declarator) -> Option<SyntaxToken<Kind>> {
    layers(Some(syntax.clone())).last()?.name()
}

/// The parameters, if it declares a function.
pub(super) fn own_parameters(syntax: &ast::Declarator) -> Option<ast::ParamList> {
    let derived = layers(Some(syntax.clone()))
        .filter(|it| it.stars().next().is_some() || it.declarator_suffixs().next().is_some());
    match derived.last()?.declarator_suffixs().next()? {
        ast::DeclaratorSuffix::ParamList(list) => Some(list),
        ast::DeclaratorSuffix::Dimension(_) => None,
    }
}

/// The annotations inside a declarator that belong to what it declares. One that stands before a
/// `*` belongs to a type on the way, unless it starts the whole declarator.
pub(super) fn own_annotations(syntax: &ast::Declarator) -> Vec<ast::Annotation> {
    let all: Vec<_> = layers(Some(syntax.clone())).flat_map(|it| it.annotations()).collect();
    if all.is_empty() {
        return all;
    }
    let stars = || layers(Some(syntax.clone())).flat_map(|it| it.stars());
    let (Some(first), Some(last)) = (stars().next(), stars().last()) else { return all };
    let is_own = |it: &ast::Annotation| {
        let (start, is_outermost) =
            (it.range().start(), it.syntax().parent().as_ref() == Some(syntax.syntax()));
        start > last.range().start() || (is_outermost && start < first.range().start())
    };
    all.into_iter().filter(is_own).collect()
}

pub(super) fn is_pointer(syntax: &ast::Declarator) -> bool {
    layers(Some(syntax.clone())).any(|it| it.stars().next().is_some())
}

pub(super) fn type_name(
    b: &mut Builder<'_>,
    syntax: Option<ast::TypeName>,
    whole: impl Ranged,
) -> TypeId {
    let base = specifiers(
        b,
        syntax.as_ref().and_then(ast::TypeName::specifiers),
        Sequel::Declarators,
        whole,
    )
    .ty;
    declarator(b, base, syntax.and_then(|it| it.declarator()))
}

pub(super) fn declarator(
    b: &mut Builder<'_>,
    base: TypeId,
    syntax: Option<ast::Declarator>,
) -> TypeId {
    derive(b, base, syntax, prototype)
}

/// `parameters` gives the types of each list of them.
pub(super) fn derive(
    b: &mut Builder<'_>,
    mut ty: TypeId,
    syntax: Option<ast::Declarator>,
    mut parameters: impl FnMut(&mut Builder<'_>, &ast::ParamList) -> Vec<TypeId>,
) -> TypeId {
    // Types are printed and compared by recursion, so one with too many layers is not known.
    let mut depth = 0;
    let mut add = |b: &mut Builder<'_>, written, at: &ast::Declarator| {
        depth += 1;
        let ty = b.ty(if depth <= NESTING_LIMIT { written } else { WrittenType::Missing }, at);
        if depth == NESTING_LIMIT + 1 {
            mark(b, TOO_DEEP, ty, at);
        }
        ty
    };
    for layer in layers(syntax) {
        layer.annotations().for_each(|it| annotation(b, it));
        ty = layer.stars().fold(ty, |target, _| add(b, WrittenType::Pointer(target), &layer));
        for suffix in layer.declarator_suffixs().collect::<Vec<_>>().into_iter().rev() {
            let written = match suffix {
                ast::DeclaratorSuffix::Dimension(it) => WrittenType::Array {
                    element: ty,
                    length: it.expr().and_then(|it| length(b, it)),
                },
                ast::DeclaratorSuffix::ParamList(it) => {
                    signature(with_stack(|| parameters(b, &it)), ty, &it, b)
                }
            };
            ty = add(b, written, &layer);
        }
    }
    ty
}

fn length(b: &mut Builder<'_>, syntax: ast::Expr) -> Option<u64> {
    let value = constant_value(b, &syntax);
    if value.is_none() {
        expr(b, syntax);
    }
    value?.try_into().ok()
}

/// `()` and a list of bare names say nothing of the parameters.
fn signature(
    mut parameters: Vec<TypeId>,
    result: TypeId,
    list: &ast::ParamList,
    b: &mut Builder<'_>,
) -> WrittenType {
    parameters.extend(list.ellipsis().map(|it| b.primitive(Some(&ELLIPSIS), it)));
    let is_whole = !has_descendant(list.syntax(), |it| it == Kind::Error);
    WrittenType::Function {
        is_complete: is_whole && list.params().next().is_some(),
        parameters: parameters.into(),
        result,
    }
}

/// The type of a function with clang's `overloadable`. All of one name count as one function, so its
/// result is not known and its arguments are not checked. Its own body needs the `parameters`.
pub(super) fn overloaded(b: &mut Builder<'_>, parameters: Vec<TypeId>, at: impl Ranged) -> TypeId {
    let result = b.primitive(None, &at);
    b.ty(WrittenType::Function { parameters: parameters.into(), result, is_complete: false }, at)
}

/// All but the `void` of `(void)`.
pub(super) fn real_parameters(list: &ast::ParamList) -> impl Iterator<Item = ast::Param> + use<> {
    list.params().filter(|it| {
        it.declarator().is_some()
            || !it.specifiers().is_some_and(|it| it.type_keywords().any(|it| it.text() == "void"))
    })
}

pub(super) fn parameter_type(b: &mut Builder<'_>, syntax: &ast::Param) -> TypeId {
    let base = specifiers(b, syntax.specifiers(), Sequel::Declarators, syntax).ty;
    let ty = declarator(b, base, syntax.declarator());
    syntax.annotations().for_each(|it| annotation(b, it));
    ty
}

pub(super) fn declare_parameter(
    b: &mut Builder<'_>,
    syntax: &ast::Param,
    ty: TypeId,
    modifiers: Modifiers,
) {
    let Some(name) = syntax.declarator().and_then(|it| name_of(&it)) else { return };
    let decl = b.declare_at(SymbolKind::PARAMETER, name, syntax.range().end());
    b.set_type(decl, ty);
    b.modify(decl, modifiers);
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
    let types = real_parameters(list).map(|parameter| {
        let ty = parameter_type(b, &parameter);
        declare_parameter(b, &parameter, ty, Modifiers::FORWARD);
        ty
    });
    let types = types.collect();
    open.into_iter().for_each(|it| b.leave(it));
    types
}
