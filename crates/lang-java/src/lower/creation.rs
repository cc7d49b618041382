//! What calls a constructor. The keyword `new`, `this` or `super` is the use that means it.

use scopewell_frontend::{
    hir::{
        Access, Builder, Carrier, EdgeTarget, Ident, Lookup, New, Node, NodeId, TypeId, UseId,
        WrittenType,
    },
    syntax::{Ranged, SyntaxNode, ast::AstNode},
};

use super::{annotations, classes, expressions::arguments, ident, spelling, types};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::form,
};

/// Its types are the class and then the constructor's type arguments.
pub(super) fn new(b: &mut Builder<'_>, new: &ast::NewExpr) -> NodeId {
    let constructor = constructor_use(b, new.syntax(), Access::Call);
    let type_arguments = types::arguments(b, new.type_arg_list());
    let (class, target) = types::supertype(b, new.ty(), new);
    let arguments = arguments(b, new.arg_list()).into();
    let form = if is_diamond(new) { form::INFERRED_CLASS } else { form::CLASS };
    let body = new.class_body().map(|it| classes::anonymous(b, &it, form, Some(class), target));
    let parts = New { outer: None, arguments, class: body, uses: constructor.as_slice().into() };
    let node = b.node(Node::New(Box::new(parts)), new);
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
        let annotations = annotations::each(b, segment.annotations());
        let name = b.member(ident(segment.name()?), Lookup::Type, Access::Mention);
        let named = b.ty(WrittenType::Named { keyword: None, name }, &segment);
        let ty = types::with_arguments(b, named, segment.type_arg_list());
        b.annotate(Carrier::Type(ty), &annotations);
        Some((name, ty))
    });
    let arguments = arguments(b, new.arg_list());
    let target = class.map_or(EdgeTarget::Unknown, |(name, _)| EdgeTarget::Member(name));
    let body =
        new.class_body().map(|it| classes::anonymous(b, &it, form::INFERRED_CLASS, None, target));
    let Some((constructor, (name, ty))) = constructor.zip(class) else {
        let parts = [outer].into_iter().chain(arguments).chain(body);
        return (Node::Broken(parts.collect()), Vec::new());
    };
    let uses = [constructor, name].into();
    let parts = New { outer: Some(outer), arguments: arguments.into(), class: body, uses };
    (Node::New(Box::new(parts)), [vec![ty], type_arguments].concat())
}

/// No keyword is written, so the constant's own name is the use.
pub(super) fn enum_constant(b: &mut Builder<'_>, constant: &ast::EnumConstant) -> NodeId {
    let constructor = constant.name().map(|name| b.implied(ident(name), Access::Call));
    let arguments = arguments(b, constant.arg_list()).into();
    let class = constant.class_body().map(|body| {
        classes::anonymous(b, &body, form::CONSTANT_CLASS, None, EdgeTarget::Container)
    });
    let parts = New { outer: None, arguments, class, uses: constructor.as_slice().into() };
    b.node(Node::New(Box::new(parts)), constant)
}

pub(super) fn constructor_call(b: &mut Builder<'_>, call: &ast::ConstructorCall) -> NodeId {
    let type_arguments = types::arguments(b, call.type_arg_list());
    let constructor = constructor_use(b, call.syntax(), Access::Call);
    let is_this = call.keyword().is_some_and(|keyword| keyword.kind() == Kind::ThisKw);
    let tag = if is_this { tag::THIS_CALL } else { tag::SUPER_CALL };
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
