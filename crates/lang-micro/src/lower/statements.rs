//! Lowers statements. Which scope each condition lies in is decided here.

use scopewell_frontend::{
    hir::{Builder, LoopTest, Node, NodeId, ScopeKind},
    syntax::{Ranged, ast::AstNode, range_with_trivia},
};

use super::{expressions::expr, string, variables};
use crate::generated::{Kind, ast};

pub(super) fn list(b: &mut Builder<'_>, body: Option<ast::Body>) -> Vec<NodeId> {
    let mut lowered = Vec::new();
    body.iter().flat_map(ast::Body::stmts).for_each(|it| statement(b, &it, &mut lowered));
    lowered
}

pub(super) fn block(b: &mut Builder<'_>, body: ast::Body) -> NodeId {
    b.scoped_block(range_with_trivia(body.syntax()), |b| list(b, Some(body)))
}

fn statement(b: &mut Builder<'_>, stmt: &ast::Stmt, lowered: &mut Vec<NodeId>) {
    let node = match stmt {
        ast::Stmt::VarDecl(it) => return lowered.extend(variables(b, it)),
        ast::Stmt::StringDecl(it) => return lowered.extend(string(b, it)),
        ast::Stmt::Assign(it) => return lowered.push(assignment(b, it)),
        ast::Stmt::ReadStmt(it) => Node::Read(it.names().map(|name| b.name(name)).collect()),
        ast::Stmt::WriteStmt(it) => Node::Write(it.names().map(|name| b.name(name)).collect()),
        ast::Stmt::ReturnStmt(it) => Node::Return(Some(b.required(it.expr(), it, expr))),
        ast::Stmt::BreakStmt(_) => Node::Break,
        ast::Stmt::ContinueStmt(_) => Node::Continue,
        ast::Stmt::IfStmt(it) => b.conditional(
            (it.arms(), it.otherwise()),
            |arm| (arm.condition(), arm.body()),
            expr,
            block,
        ),
        ast::Stmt::ForStmt(it) => for_loop(b, it),
        ast::Stmt::WhileStmt(it) => {
            let condition = b.required(it.condition(), it, expr);
            Node::simple_loop(LoopTest::While, condition, b.required(it.body(), it, block))
        }
        ast::Stmt::PostTestLoop(it) => post_test_loop(b, it),
    };
    lowered.push(b.node(node, stmt));
}

fn assignment(b: &mut Builder<'_>, assign: &ast::Assign) -> NodeId {
    let target = b.required_name(assign.name(), assign);
    let value = b.required(assign.expr(), assign, expr);
    b.node(Node::Assign { target, value }, assign)
}

fn for_loop(b: &mut Builder<'_>, stmt: &ast::ForStmt) -> Node {
    let start = stmt.for_start().and_then(|it| it.assign()).map(|it| assignment(b, &it));
    let condition = b.required(stmt.condition(), stmt, expr);
    let step = stmt.step().map(|it| assignment(b, &it));
    Node::for_loop(start, condition, step, b.required(stmt.body(), stmt, block))
}

/// The closing condition sees the body's declarations.
fn post_test_loop(b: &mut Builder<'_>, stmt: &ast::PostTestLoop) -> Node {
    let body = stmt.body().map_or(stmt.range(), |body| range_with_trivia(body.syntax()));
    let (statements, condition, scope) =
        b.scope(ScopeKind::BLOCK, body.cover_offset(stmt.range().end()), |b| {
            (list(b, stmt.body()), b.required(stmt.condition(), stmt, expr), b.block())
        });
    let body = b.node(Node::Block { statements: statements.into(), scope: Some(scope) }, body);
    let is_do = stmt.keyword().is_some_and(|keyword| keyword.kind() == Kind::DoKw);
    Node::simple_loop(if is_do { LoopTest::DoWhile } else { LoopTest::Until }, condition, body)
}
