//! Selection and iteration.

use scopewell_frontend::{
    hir::{Builder, Literal, LoopTest, Node, NodeId, Switch},
    syntax::{Ranged, SyntaxKind, SyntaxNode, TextRange, ast::AstNode},
};

use super::{expressions::expr, statements::statement};
use crate::{
    generated::{Kind, ast},
    vocabulary::scope,
};

/// Each such statement is a block (6.8.4, 6.8.5), which gets a scope where it declares something.
pub(super) fn structured(b: &mut Builder<'_>, syntax: &ast::Stmt) -> NodeId {
    let kind = match syntax {
        ast::Stmt::ForStmt(it)
            if matches!(
                it.for_start().and_then(|it| it.stmt()),
                Some(ast::Stmt::Declaration(_))
            ) =>
        {
            Some(scope::FOR)
        }
        _ => defines_type(syntax.syntax()).then_some(scope::STATEMENT),
    };
    let open = kind.map(|kind| b.enter(kind, syntax));
    let node = match syntax {
        ast::Stmt::IfStmt(it) => b.conditional(
            (it.arms(), it.otherwise()),
            |arm| (arm.condition(), arm.stmt()),
            expr,
            statement,
        ),
        ast::Stmt::SwitchStmt(it) => Node::Switch(Switch {
            selector: b.required(it.expr(), it, expr),
            body: b.required(it.stmt(), it, statement),
            is_expression: false,
            is_exhaustive: false,
        }),
        ast::Stmt::WhileStmt(it) => Node::simple_loop(
            LoopTest::While,
            b.required(it.condition(), it, expr),
            b.required(it.stmt(), it, statement),
        ),
        ast::Stmt::DoStmt(it) => {
            let body = b.required(it.stmt(), it, statement);
            Node::simple_loop(LoopTest::DoWhile, b.required(it.condition(), it, expr), body)
        }
        ast::Stmt::ForStmt(it) => for_loop(b, it),
        _ => Node::Broken([].into()),
    };
    open.into_iter().for_each(|it| b.leave(it));
    b.node(node, syntax)
}

/// `if (sizeof(enum { A, B }))`
fn defines_type(statement: &SyntaxNode<Kind>) -> bool {
    let green = statement.green();
    let mut pending = vec![green];
    while let Some(node) = pending.pop() {
        for child in node.children().filter_map(|it| it.into_node()) {
            match Kind::from_raw(child.kind().0) {
                Kind::MemberList | Kind::EnumeratorList => return true,
                Kind::Block
                | Kind::IfStmt
                | Kind::SwitchStmt
                | Kind::WhileStmt
                | Kind::DoStmt
                | Kind::ForStmt => {}
                _ => pending.push(child),
            }
        }
    }
    false
}

fn for_loop(b: &mut Builder<'_>, syntax: &ast::ForStmt) -> Node {
    let start = syntax.for_start().and_then(|it| it.stmt()).map(|it| statement(b, it));
    let condition = match syntax.condition() {
        Some(condition) => expr(b, condition),
        None => b.literal(Literal::Integer(1), TextRange::empty(syntax.range().start())),
    };
    let step = syntax.for_step().and_then(|it| it.expr()).map(|it| expr(b, it));
    Node::for_loop(start, condition, step, b.required(syntax.stmt(), syntax, statement))
}

/// What a jump does is not known under a missing macro, or in a block that has lost its function.
pub(super) fn jump(b: &mut Builder<'_>, syntax: &SyntaxNode<Kind>) -> NodeId {
    let is_break = syntax.kind() == Kind::BreakStmt;
    let target = syntax.ancestors().map(|it| it.kind()).find(|kind| match kind {
        Kind::WhileStmt | Kind::DoStmt | Kind::ForStmt | Kind::MacroStmt | Kind::Function => true,
        other => is_break && *other == Kind::SwitchStmt,
    });
    let node = match target {
        Some(Kind::MacroStmt) | None => Node::Broken([].into()),
        _ if is_break => Node::Break,
        _ => Node::Continue,
    };
    b.node(node, syntax)
}
