//! Lowers expressions.

use scopewell_frontend::{
    hir::{Associativity, BinaryOp, Builder, Literal, Node, NodeId, UnaryOp},
    syntax::{SyntaxToken, ast::AstNode},
};

use crate::generated::{Kind, ast};

pub(super) fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    match &syntax {
        ast::Expr::Literal(it) => literal(b, it.clone()),
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::ParenExpr(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::CallExpr(it) => b.call_by_name(it.name(), it.arguments(), it, expr),
        ast::Expr::IndexExpr(it) => {
            let node = Node::Index {
                base: b.required_name(it.name(), it),
                index: b.required(it.expr(), it, expr),
            };
            b.node(node, it)
        }
        ast::Expr::Assign(it) if it.is_whole() => {
            let node = Node::Assign {
                target: b.required(it.target(), it, expr),
                value: b.required(it.value(), it, expr),
            };
            b.node(node, it)
        }
        ast::Expr::Assign(it) => {
            let parts =
                it.target().into_iter().chain(it.value()).map(|part| expr(b, part)).collect();
            b.node(Node::Broken(parts), it)
        }
        ast::Expr::PrefixExpr(it) => unary(b, it.operator(), it.expr(), &syntax),
        ast::Expr::PostfixExpr(it) => unary(b, it.operator(), it.expr(), &syntax),
        ast::Expr::OperatorChain(it) => {
            b.operator_chain(it.syntax(), expr, |_| Associativity::Left, binary)
        }
    }
}

pub(super) fn literal(b: &mut Builder<'_>, syntax: ast::Literal) -> NodeId {
    b.required(syntax.token(), syntax, |b, token| {
        let value = match token.kind() {
            Kind::WholeNumber => Literal::integer(token.text()),
            Kind::RealNumber => Literal::real(token.text()),
            _ => Literal::quoted(token.text()),
        };
        b.literal(value, token)
    })
}

fn unary(
    b: &mut Builder<'_>,
    operator: Option<SyntaxToken<Kind>>,
    operand: Option<ast::Expr>,
    whole: &ast::Expr,
) -> NodeId {
    let operand = b.required(operand, whole, expr);
    let Some(operator) = operator else { return b.node(Node::Broken([operand].into()), whole) };
    let op = match (operator.kind(), matches!(whole, ast::Expr::PrefixExpr(_))) {
        (Kind::Bang, _) => UnaryOp::Not,
        (Kind::Minus, _) => UnaryOp::Negate,
        (Kind::Star, _) => UnaryOp::Dereference,
        (Kind::Amp, _) => UnaryOp::AddressOf,
        (Kind::PlusPlus, true) => UnaryOp::PreIncrement,
        (Kind::PlusPlus, false) => UnaryOp::PostIncrement,
        (_, true) => UnaryOp::PreDecrement,
        (_, false) => UnaryOp::PostDecrement,
    };
    b.operation(Node::Unary { op, operand }, operator, whole)
}

fn binary(operator: &SyntaxToken<Kind>, left: NodeId, right: NodeId) -> Node {
    BinaryOp::spelled(operator.text())
        .map_or(Node::Broken([left, right].into()), |op| Node::Binary { op, left, right })
}
