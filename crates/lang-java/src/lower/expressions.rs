//! Expressions other than operators and postfix chains.

use scopewell_frontend::{
    hir::{Access, Builder, EdgeTarget, Literal, Lookup, Node, NodeId, ScopeKind},
    syntax::{SyntaxToken, with_stack},
};

use super::{
    classes, declare_variable, ident,
    operators::{conditional, matching},
    own_node,
    patterns::Matched,
    postfix, statements, switches, types,
};
use crate::{
    generated::{Kind, ast},
    vocabulary::kind,
};

pub(super) fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    use ast::Expr as E;
    with_stack(|| match syntax {
        E::NameExpr(it) => b.required_name(it.name().map(ident), it),
        E::Literal(it) => b.required(it.token(), it, literal),
        E::PostfixChain(it) => postfix::chain(b, &it),
        E::ParenExpr(_) | E::PrefixExpr(_) | E::InstanceofExpr(_) | E::OperatorChain(_) => {
            matching(b, syntax, &mut Matched::default())
        }
        E::ConditionalExpr(it) => conditional(b, &it),
        E::CallExpr(it) => {
            // Which method is meant depends on the arguments' types.
            let callee = b.required(it.name(), &it, |b, token| {
                let name = b.member(ident(token.clone()), Lookup::Function, Access::Call);
                b.node(Node::Name(name), token)
            });
            let arguments = arguments(b, it.arg_list()).into();
            b.node(Node::Call { callee, arguments }, it)
        }
        E::ThisExpr(it) => own_node(b, "this", [], it),
        E::SuperExpr(it) => own_node(b, "super", [], it),
        E::TypeExpr(it) => {
            it.ty().map(|ty| types::ty(b, ty));
            own_node(b, "type", [], it)
        }
        E::ConstructorCall(it) => {
            types::arguments(b, it.type_arg_list());
            let is_this = it.keyword().is_some_and(|keyword| keyword.kind() == Kind::ThisKw);
            let arguments = arguments(b, it.arg_list());
            own_node(b, if is_this { "this-call" } else { "super-call" }, arguments, it)
        }
        E::NewExpr(it) => {
            types::arguments(b, it.type_arg_list());
            let class = types::supertype(b, it.ty());
            let arguments = instance(b, &it, class);
            own_node(b, "new", arguments, it)
        }
        E::NewArrayExpr(it) => new_array(b, &it),
        E::ArrayInit(it) => array_values(b, it),
        E::CastExpr(it) => {
            it.types().for_each(|ty| _ = types::ty(b, ty));
            let operand = b.required(it.expr(), &it, expr);
            own_node(b, "cast", [operand], it)
        }
        E::LambdaExpr(it) => lambda(b, &it),
        E::SwitchExpr(it) => switches::switch(b, it.selector(), it.switch_block(), &it),
        E::AnnotationExpr(it) => b.required(it.annotation(), it, types::annotation),
    })
}

pub(super) fn arguments(b: &mut Builder<'_>, list: Option<ast::ArgList>) -> Vec<NodeId> {
    list.iter().flat_map(ast::ArgList::arguments).map(|argument| expr(b, argument)).collect()
}

/// Lowers the arguments of a `new`, which lie outside its class body, and then that body.
pub(super) fn instance(b: &mut Builder<'_>, new: &ast::NewExpr, class: EdgeTarget) -> Vec<NodeId> {
    let arguments = arguments(b, new.arg_list());
    new.class_body().inspect(|body| classes::anonymous(b, body, Some(class)));
    arguments
}

/// Only a type pass needs the values of the other literals, so they keep just their place.
fn literal(b: &mut Builder<'_>, token: SyntaxToken<Kind>) -> NodeId {
    match token.kind() {
        Kind::TrueKw | Kind::FalseKw => {
            b.literal(Literal::Boolean(token.kind() == Kind::TrueKw), token)
        }
        Kind::NullKw => own_node(b, "null", [], token),
        _ => own_node(b, "literal", [], token),
    }
}

fn new_array(b: &mut Builder<'_>, new: &ast::NewArrayExpr) -> NodeId {
    let element = new.element().and_then(|ty| types::ty(b, ty));
    types::with_dimensions(b, element, new.dims());
    let mut parts: Vec<_> =
        new.dims().filter_map(|dimension| dimension.size()).map(|size| expr(b, size)).collect();
    parts.extend(new.array_init().map(|values| array_values(b, values)));
    own_node(b, "new-array", parts, new)
}

fn array_values(b: &mut Builder<'_>, values: ast::ArrayInit) -> NodeId {
    let elements = values.elements().map(|element| expr(b, element)).collect();
    b.node(Node::List(elements), values)
}

fn lambda(b: &mut Builder<'_>, lambda: &ast::LambdaExpr) -> NodeId {
    let parts = b.scope(ScopeKind::new("lambda"), lambda, |b| {
        let mut parts = Vec::new();
        for parameter in lambda.param_list().iter().flat_map(ast::ParamList::params) {
            let ty = types::of_parameter(b, &parameter);
            let decl = declare_variable(b, kind::LAMBDA_PARAMETER, parameter.name(), ty);
            parts.extend(decl.map(|decl| b.declaration(decl, None, parameter)));
        }
        parts.push(match lambda.block() {
            Some(block) => statements::block(b, block),
            None => b.required(lambda.expr(), lambda, expr),
        });
        parts
    });
    own_node(b, "lambda", parts, lambda)
}
