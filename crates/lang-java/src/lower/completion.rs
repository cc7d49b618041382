//! Whether a statement can complete normally (JLS 14.22), which decides where a pattern variable is
//! in scope. Of the constant conditions, only a literal `true` is recognised.

use scopewell_frontend::syntax::{SyntaxNode, ast::AstNode, with_stack};

use crate::generated::{Kind, ast};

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

pub(super) fn block_can_complete(block: Option<ast::Block>) -> bool {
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

fn is_true(mut condition: ast::Expr) -> bool {
    while let ast::Expr::ParenExpr(inner) = &condition
        && let Some(inner) = inner.expr()
    {
        condition = inner;
    }
    matches!(condition, ast::Expr::Literal(it) if it.token().is_some_and(|token| token.kind() == Kind::TrueKw))
}
