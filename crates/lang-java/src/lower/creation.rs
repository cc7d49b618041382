//! What calls a constructor. The keyword `new`, `this` or `super` is the use that means it.

use scopewell_frontend::{
    hir::{Access, Builder, EdgeTarget, Ident, Lookup, Node, NodeId, TypeId, UseId, WrittenType},
    syntax::{Ranged, SyntaxNode, ast::AstNode},
};

use super::{annotations::annotation, classes, expressions::arguments, ident, spelling, types};
use crate::{
    generated::{Kind, ast},
    vocabulary::form,
};

/// Its types are the class and then the constructor's type arguments.
pub(super) fn new(b: &mut Builder<'_>, new: &ast::NewExpr) -> NodeId {
    let constructor = constructor_use(b, new.syntax(), Access::Call);
    let type_arguments = types::arguments(b, new.type_arg_list());
    let (class, target) = types::supertype(b, new.ty(), new);
    let mut parts = arguments(b, new.arg_list());
    let form = if is_diamond(new) { form::INFERRED_CLASS } else { form::CLASS };
    parts.extend(
        new.class_body().map(|body| classes::anonymous(b, &body, form, Some(class), target)),
    );
    let node = b.node(Node::extension("new", &parts, constructor.as_slice()), new);
    b.with_types(node, [vec![class], type_arguments].concat())
}

/// In `outer.new Inner()`, the class is a member of the type of `outer`, and is not looked up by scope.
pub(super) fn inner_new(
    b: &mut Builder<'_>,
    outer: NodeId,
    new: &ast::NewExpr,
) -> (Node, Vec<TypeId>) {
    let constructor = constructor_use(b, new.syntax(), Access::Call);
    let type_arguments = types::arguments(b, new.type_arg_list());
    let written =
        if let Some(ast::Type::ClassType(ty)) = new.ty() { ty.segments().last() } else { None };
    let class = written.and_then(|segment| {
        segment.annotations().for_each(|it| _ = annotation(b, it));
        let name = b.member(ident(segment.name()?), Lookup::Type, Access::Mention);
        let named = b.ty(WrittenType::Named { keyword: None, name }, &segment);
        Some((name, types::with_arguments(b, named, segment.type_arg_list())))
    });
    let mut parts = [vec![outer], arguments(b, new.arg_list())].concat();
    let target = class.map_or(EdgeTarget::Unknown, |(name, _)| EdgeTarget::Member(name));
    parts.extend(
        new.class_body()
            .map(|body| classes::anonymous(b, &body, form::INFERRED_CLASS, None, target)),
    );
    match constructor.zip(class) {
        Some((constructor, (name, ty))) => (
            Node::extension("inner-new", &parts, &[constructor, name]),
            [vec![ty], type_arguments].concat(),
        ),
        None => (Node::Broken(parts.into()), Vec::new()),
    }
}

/// No keyword is written, so the constant's own name is the use.
pub(super) fn enum_constant(b: &mut Builder<'_>, constant: &ast::EnumConstant) -> NodeId {
    let constructor = constant.name().map(|name| b.implied(ident(name), Access::Call));
    let mut parts = arguments(b, constant.arg_list());
    parts.extend(constant.class_body().map(|body| {
        classes::anonymous(b, &body, form::CONSTANT_CLASS, None, EdgeTarget::Container)
    }));
    b.node(Node::extension("new-constant", &parts, constructor.as_slice()), constant)
}

pub(super) fn constructor_call(b: &mut Builder<'_>, call: &ast::ConstructorCall) -> NodeId {
    let type_arguments = types::arguments(b, call.type_arg_list());
    let constructor = constructor_use(b, call.syntax(), Access::Call);
    let is_this = call.keyword().is_some_and(|keyword| keyword.kind() == Kind::ThisKw);
    let tag = if is_this { "this-call" } else { "super-call" };
    let node = Node::extension(tag, &arguments(b, call.arg_list()), constructor.as_slice());
    let node = b.node(node, call);
    b.with_types(node, type_arguments)
}

pub(super) fn constructor_use(
    b: &mut Builder<'_>,
    syntax: &SyntaxNode<Kind>,
    access: Access,
) -> Option<UseId> {
    let mut tokens = syntax.children_with_tokens().filter_map(|it| it.into_token());
    let keyword =
        tokens.find(|it| matches!(it.kind(), Kind::NewKw | Kind::ThisKw | Kind::SuperKw))?;
    Some(b.implied(Ident::new(spelling(keyword.kind()), keyword.range()), access))
}

fn is_diamond(new: &ast::NewExpr) -> bool {
    let Some(ast::Type::ClassType(class)) = new.ty() else { return false };
    class
        .segments()
        .last()
        .and_then(|it| it.type_arg_list())
        .is_some_and(|it| it.types().next().is_none())
}
