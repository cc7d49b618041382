//! The lengths of arrays. A written type holds its length, and lowering looks no name up, so only those
//! are known that are made of literals and operators.

use scopewell_frontend::{
    hir::{BinaryOp, Builder},
    syntax::{NodeOrToken, SyntaxKind, ast::AstNode, with_stack},
    types::Folded,
};

use super::literals::{folded, target_of};
use crate::{
    constants::{integers::arithmetic_prefix, operators::value_of},
    generated::ast,
};

/// The value of an integer constant expression that has no name and no type in it.
pub(super) fn constant_value(b: &Builder<'_>, syntax: &ast::Expr) -> Option<i128> {
    value_of(&fold(b, syntax)?)
}

fn fold(b: &Builder<'_>, syntax: &ast::Expr) -> Option<Folded> {
    with_stack(|| match syntax {
        ast::Expr::Literal(it) => folded(b, &it.token()?),
        ast::Expr::ParenExpr(it) => fold(b, &it.expr()?),
        ast::Expr::PrefixExpr(it) => {
            let op = arithmetic_prefix(it.operator()?.kind())?;
            target_of(b).unary(op, &fold(b, &it.expr()?)?)
        }
        ast::Expr::OperatorChain(it) => chain(b, it),
        ast::Expr::ConditionalExpr(it) => {
            let mut value = fold(b, &it.otherwise()?)?;
            for choice in Vec::from_iter(it.choices()).iter().rev() {
                let (condition, then) =
                    (fold(b, &choice.condition()?)?, fold(b, &choice.value()?)?);
                value = target_of(b).conditional(&condition, &then, &value)?;
            }
            Some(value)
        }
        _ => None,
    })
}

fn chain(b: &Builder<'_>, syntax: &ast::OperatorChain) -> Option<Folded> {
    let tokens = syntax.syntax().children_with_tokens().filter_map(NodeOrToken::into_token);
    let mut operands = syntax.exprs();
    let mut value = fold(b, &operands.next()?)?;
    for operator in tokens.filter(|it| !it.kind().is_trivia()) {
        let op = BinaryOp::spelled_or_bitwise(operator.text())?;
        value = target_of(b).binary(op, &value, &fold(b, &operands.next()?)?)?;
    }
    Some(value)
}
