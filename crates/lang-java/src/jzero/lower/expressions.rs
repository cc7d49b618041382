//! Lowers expressions.

use scopewell_frontend::{
    hir::{Access, Associativity, Builder, Lookup, New, Node, NodeId, UnaryOp, WrittenType},
    syntax::{Ranged, SyntaxToken, ast::AstNode, with_stack},
};

use super::{statements::excuse_declared_name, variables::written_type};
use crate::{
    generated::{Kind, ast},
    jzero::{dialect, rules::RECEIVER_LOOKUP},
    lower::{literals::literal, operators::infix},
};

/// Lowers an expression that is not inside another, unless the dialect rejects any of it.
pub(super) fn whole_expression(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    if dialect::allows(&syntax) {
        return expr(b, syntax);
    }
    syntax.syntax().descendants().for_each(|node| excuse_declared_name(b, &node));
    b.node(Node::Broken(Box::default()), syntax)
}

fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    match &syntax {
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::Literal(it) => b.required(it.token(), it, literal),
        ast::Expr::ParenExpr(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::PrefixExpr(it) => b.required(it.operator(), it, |b, operator| {
            let op = if operator.kind() == Kind::Bang { UnaryOp::Not } else { UnaryOp::Negate };
            let operand = b.required(it.expr(), it, expr);
            b.operation(Node::Unary { op, operand }, operator, it)
        }),
        ast::Expr::OperatorChain(it) => b.operator_chain(it.syntax(), expr, associativity, infix),
        ast::Expr::CallExpr(it) => {
            let callee = b.required_name(it.name(), it);
            let arguments = arguments(b, it.arg_list(), it).into();
            b.node(Node::Call { callee, arguments }, it)
        }
        ast::Expr::PostfixChain(it) => postfix_chain(b, it),
        ast::Expr::NewExpr(it) => {
            let class = written_type(b, it.ty(), it);
            let arguments = arguments(b, it.arg_list(), it).into();
            let node = b.node(Node::New(Box::new(New { arguments, ..New::default() })), it);
            b.with_types(node, [class])
        }
        ast::Expr::NewArrayExpr(it) => new_array(b, it),
        _ => b.missing(syntax),
    }
}

fn new_array(b: &mut Builder<'_>, new: &ast::NewArrayExpr) -> NodeId {
    let element = written_type(b, new.element(), new);
    let ty = b.ty(WrittenType::Array { element, length: None }, new);
    let length = b.required(new.dims().next().and_then(|it| it.size()), new, expr);
    let node = b.node(Node::NewArray { lengths: [length].into(), values: None }, new);
    b.with_types(node, [ty])
}

fn associativity(operator: Kind) -> Associativity {
    match operator {
        Kind::Eq | Kind::PlusEq | Kind::MinusEq => Associativity::Right,
        _ => Associativity::Left,
    }
}

/// A broken argument keeps the checker from counting a list that may have lost some.
fn arguments(b: &mut Builder<'_>, list: Option<ast::ArgList>, call: impl Ranged) -> Vec<NodeId> {
    let Some(list) = list else { return vec![b.missing(call)] };
    let mut arguments: Vec<_> = list.arguments().map(|it| with_stack(|| expr(b, it))).collect();
    arguments.extend(b.if_broken(&list));
    arguments
}

/// One link of a chain. `.f(x)` is two, so that the callee covers all that comes before the `(`.
enum Step {
    Member(SyntaxToken<Kind>),
    Call(ast::CallSuffix),
    Index(ast::IndexSuffix),
    Broken(ast::Suffix),
}

fn steps(suffix: ast::Suffix) -> impl Iterator<Item = Step> {
    let (first, second) = match &suffix {
        ast::Suffix::FieldSuffix(it) => (it.name().map(Step::Member), None),
        ast::Suffix::CallSuffix(it) => (it.name().map(Step::Member), Some(Step::Call(it.clone()))),
        ast::Suffix::IndexSuffix(it) => (Some(Step::Index(it.clone())), None),
        _ => (None, None),
    };
    [first.unwrap_or(Step::Broken(suffix))].into_iter().chain(second)
}

fn postfix_chain(b: &mut Builder<'_>, chain: &ast::PostfixChain) -> NodeId {
    let is_indexed = matches!(chain.suffixes().next(), Some(ast::Suffix::IndexSuffix(_)));
    let head = match chain.head() {
        Some(ast::Expr::NameExpr(it)) if !is_indexed => b.required(it.name(), &it, |b, token| {
            let name = b.reference(token, RECEIVER_LOOKUP, Access::Read);
            b.node(Node::Name(name), &it)
        }),
        other => b.required(other, chain, expr),
    };
    b.chain(head, chain.suffixes().flat_map(steps), |b, so_far, step| match step {
        Step::Member(token) => {
            let name = b.member(token.clone(), Lookup::Member, Access::Read);
            b.node(Node::Member { receiver: so_far, name }, token)
        }
        Step::Call(it) => {
            let arguments = arguments(b, it.arg_list(), &it).into();
            b.node(Node::Call { callee: so_far, arguments }, it)
        }
        Step::Index(it) => {
            let index = b.required(it.expr(), &it, expr);
            b.node(Node::Index { base: so_far, index }, it)
        }
        Step::Broken(it) => b.node(Node::Broken([so_far].into()), it),
    })
}
