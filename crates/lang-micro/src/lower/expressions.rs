//! Lowers expressions.

use scopewell_frontend::{
    hir::{Associativity, BinaryOp, Builder, Literal, Node, NodeId},
    syntax::{SyntaxToken, ast::AstNode},
};

use crate::generated::{Kind, ast};

pub(super) fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    match syntax {
        ast::Expr::Literal(it) => {
            b.required(it.token(), it, |b, token| b.literal(value(&token), token))
        }
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::ParenExpr(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::CallExpr(it) => b.call_by_name(it.name(), it.arguments(), &it, expr),
        ast::Expr::OperatorChain(it) => {
            b.operator_chain(it.syntax(), expr, |_| Associativity::Left, binary)
        }
    }
}

fn value(token: &SyntaxToken<Kind>) -> Literal {
    match token.kind() {
        Kind::Integer => Literal::integer(token.text()),
        Kind::Float => Literal::real(token.text()),
        truth => Literal::Boolean(truth == Kind::TrueKw),
    }
}

fn binary(operator: &SyntaxToken<Kind>, left: NodeId, right: NodeId) -> Node {
    // `=` is the one operator that Micro spells in its own way.
    Node::Binary { op: BinaryOp::spelled(operator.text()).unwrap_or(BinaryOp::Equal), left, right }
}
