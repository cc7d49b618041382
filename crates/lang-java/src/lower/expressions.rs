//! Expressions other than operators and postfix chains.

use scopewell_frontend::{
    hir::{Access, Builder, Lambda, Lookup, Modifiers, Node, NodeId, ScopeKind},
    syntax::with_stack,
};

use super::{
    annotations, creation, declare_variable, ident,
    literals::literal,
    operators::{conditional, matching},
    own_node,
    patterns::Matched,
    postfix, statements,
    switches::{self, Role},
    types,
};
use crate::{generated::ast, tag, vocabulary::kind};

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
            let callee = b.required(it.name(), &it, |b, token| {
                let name = b.reference(ident(token.clone()), Lookup::Function, Access::Call);
                b.node(Node::Name(name), token)
            });
            let arguments = arguments(b, it.arg_list()).into();
            b.node(Node::Call { callee, arguments }, it)
        }
        E::ThisExpr(it) => own_node(b, tag::THIS, [], it),
        E::SuperExpr(it) => own_node(b, tag::SUPER, [], it),
        E::TypeExpr(it) => {
            let (ty, node) = (types::required(b, it.ty(), &it), own_node(b, tag::TYPE, [], it));
            b.with_types(node, [ty])
        }
        E::ConstructorCall(it) => creation::constructor_call(b, &it),
        E::NewExpr(it) => creation::new(b, &it),
        E::NewArrayExpr(it) => new_array(b, &it),
        E::ArrayInit(it) => array_values(b, it),
        E::CastExpr(it) => {
            let types = types::list(b, it.types());
            let operand = b.required(it.expr(), &it, expr);
            let node = b.node(Node::Cast { operand }, it);
            b.with_types(node, types)
        }
        E::LambdaExpr(it) => lambda(b, &it),
        E::SwitchExpr(it) => {
            switches::switch(b, Role::Expression, it.selector(), it.switch_block(), &it)
        }
        E::AnnotationExpr(it) => b.required(it.annotation(), it, annotations::misplaced),
    })
}

/// A list that a syntax error may have cost some arguments ends in a broken one.
pub(super) fn arguments(b: &mut Builder<'_>, list: Option<ast::ArgList>) -> Vec<NodeId> {
    let Some(list) = list else { return Vec::new() };
    let mut arguments: Vec<_> = list.arguments().map(|argument| expr(b, argument)).collect();
    arguments.extend(b.if_broken(&list));
    arguments
}

fn new_array(b: &mut Builder<'_>, new: &ast::NewArrayExpr) -> NodeId {
    let element = types::required(b, new.element(), new);
    let ty = types::with_dimensions(b, Some(element), new.dims());
    let lengths = new.dims().filter_map(|it| it.size()).map(|size| expr(b, size)).collect();
    let values = new.array_init().map(|values| array_values(b, values));
    let node = b.node(Node::NewArray { lengths, values }, new);
    b.with_types(node, ty.as_slice())
}

fn array_values(b: &mut Builder<'_>, values: ast::ArrayInit) -> NodeId {
    let elements = values.elements().map(|element| expr(b, element)).collect();
    b.node(Node::List(elements), values)
}

fn lambda(b: &mut Builder<'_>, lambda: &ast::LambdaExpr) -> NodeId {
    let parts = b.scope(ScopeKind::new("lambda"), lambda, |b| {
        let parameters = lambda.param_list().into_iter().flat_map(|list| list.params());
        let parameters = parameters.map(|it| lambda_parameter(b, &it)).collect();
        let body = match lambda.block() {
            Some(block) => statements::block(b, block),
            None => b.required(lambda.expr(), lambda, expr),
        };
        Lambda { parameters, body, scope: b.block() }
    });
    b.node(Node::Lambda(Box::new(parts)), lambda)
}

fn lambda_parameter(b: &mut Builder<'_>, parameter: &ast::Param) -> NodeId {
    let (prefix, ty) = types::of_parameter(b, parameter);
    let node = match declare_variable(b, kind::LAMBDA_PARAMETER, parameter.name(), ty) {
        Some(decl) => {
            prefix.apply(b, decl, Modifiers::empty(), parameter);
            b.declaration(decl, None, parameter)
        }
        None => own_node(b, tag::UNNAMED, [], parameter),
    };
    b.with_types(node, ty.as_slice())
}
