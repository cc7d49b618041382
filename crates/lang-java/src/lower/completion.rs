//! Whether a statement can complete normally (JLS 14.22), which decides where a pattern variable is
//! in scope. Lowering looks no name up, so a constant condition is recognised only if it is made of
//! literals and operators.

use scopewell_frontend::{
    hir::BinaryOp,
    syntax::{SyntaxKind, SyntaxNode, ast::AstNode, with_stack},
    types::{Constant, Folded},
};

use super::{literals::spelled_value, operators::prefix_operator, spelling};
use crate::{
    generated::{Kind, ast},
    typing::constants::{of_literal, operators},
    vocabulary::primitive,
};

pub(super) fn can_complete(stmt: &ast::Stmt) -> bool {
    use ast::Stmt as S;
    with_stack(|| match stmt {
        S::ReturnStmt(_)
        | S::ThrowStmt(_)
        | S::YieldStmt(_)
        | S::BreakStmt(_)
        | S::ContinueStmt(_) => false,
        S::Block(it) => block_can_complete(Some(it.clone())),
        S::SynchronizedStmt(it) => block_can_complete(it.block()),
        S::IfStmt(it) => rest_can_complete(it, 0),
        S::LabeledStmt(it) => {
            it.body().is_none_or(|body| can_complete(&body)) || is_broken_to(it.syntax())
        }
        S::WhileStmt(it) => !it.condition().is_some_and(is_true) || is_broken_to(it.syntax()),
        S::ForStmt(it) => !it.condition().is_none_or(is_true) || is_broken_to(it.syntax()),
        S::DoStmt(it) => {
            let is_continued =
                it.syntax().descendants().any(|node| node.kind() == Kind::ContinueStmt);
            let reaches_condition =
                is_continued || it.body().is_none_or(|body| can_complete(&body));
            (reaches_condition && !it.condition().is_some_and(is_true)) || is_broken_to(it.syntax())
        }
        S::TryStmt(it) => {
            let some_part = block_can_complete(it.block())
                || it.catch_clauses().any(|it| block_can_complete(it.block()));
            some_part && it.finally_clause().is_none_or(|it| block_can_complete(it.block()))
        }
        S::SwitchStmt(it) => {
            it.switch_block().is_none_or(|block| switch_can_complete(&block))
                || is_broken_to(it.syntax())
        }
        _ => true,
    })
}

/// Whether the arms of `stmt` from the one numbered `first` on, with its `else`, can complete.
pub(super) fn rest_can_complete(stmt: &ast::IfStmt, first: usize) -> bool {
    let bodies = stmt.arms().skip(first).map(|arm| arm.body());
    bodies
        .chain([stmt.else_branch().and_then(|it| it.body())])
        .any(|body| body.is_none_or(|it| can_complete(&it)))
}

/// Whether a `break` inside `stmt` goes to its end or further out.
pub(super) fn is_left_by_break(stmt: &SyntaxNode<Kind>) -> bool {
    break_targets(stmt).any(|target| target.text_range().contains_range(stmt.text_range()))
}

fn is_broken_to(stmt: &SyntaxNode<Kind>) -> bool {
    break_targets(stmt).any(|target| target == *stmt)
}

fn break_targets(stmt: &SyntaxNode<Kind>) -> impl Iterator<Item = SyntaxNode<Kind>> {
    use Kind::*;
    stmt.descendants().filter_map(ast::BreakStmt::cast).filter_map(|jump| {
        jump.syntax().ancestors().find(|node| match jump.name() {
            Some(label) => ast::LabeledStmt::cast(node.clone())
                .and_then(|it| it.name())
                .is_some_and(|it| it.text() == label.text()),
            None => matches!(node.kind(), WhileStmt | DoStmt | ForStmt | ForEachStmt | SwitchStmt),
        })
    })
}

fn block_can_complete(block: Option<ast::Block>) -> bool {
    block.and_then(|block| block.stmts().last()).is_none_or(|last| can_complete(&last))
}

fn switch_can_complete(block: &ast::SwitchBlock) -> bool {
    let labels =
        block.arms().flat_map(|arm| arm.syntax().children().filter_map(ast::SwitchLabel::cast));
    let is_exhaustive =
        { labels }.any(|label| label.default().is_some() || label.patterns().next().is_some());
    let rule_completes = |arm| matches!(arm, ast::SwitchArm::SwitchRule(rule) if rule.body().is_none_or(|it| can_complete(&it)));
    let falls_out = |arm| matches!(arm, ast::SwitchArm::SwitchGroup(group) if group.stmts().last().is_none_or(|it| can_complete(&it)));
    !is_exhaustive || block.arms().any(rule_completes) || block.arms().last().is_none_or(falls_out)
}

fn is_true(condition: ast::Expr) -> bool {
    folded(&condition).is_some_and(|it| it.value == Some(Constant::Boolean(true)))
}

/// The value of an expression that is made of literals and of prefix and infix operators.
fn folded(syntax: &ast::Expr) -> Option<Folded> {
    with_stack(|| match syntax {
        ast::Expr::Literal(it) => {
            let (literal, keyword) = spelled_value(&it.token()?)?;
            Some(of_literal(&literal, keyword.and_then(primitive::named)))
        }
        ast::Expr::ParenExpr(it) => folded(&it.expr()?),
        ast::Expr::PrefixExpr(it) => {
            operators::unary(prefix_operator(it.operator()?.kind())?, &folded(&it.expr()?)?)
        }
        ast::Expr::OperatorChain(it) => {
            let mut operands = it.syntax().children().filter_map(ast::Expr::cast);
            let mut value = folded(&operands.next()?)?;
            let tokens = it.syntax().children_with_tokens().filter_map(|it| it.into_token());
            for operator in tokens.filter(|it| !it.kind().is_trivia()) {
                let op = BinaryOp::spelled_or_bitwise(spelling(operator.kind()))?;
                value = operators::binary(op, &value, &folded(&operands.next()?)?)?;
            }
            Some(value)
        }
        _ => None,
    })
}
