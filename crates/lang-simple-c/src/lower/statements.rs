//! Lowers statements. None of them opens a scope.

use scopewell_frontend::{
    hir::{Builder, LoopTest, Node, NodeId},
    syntax::ast::AstNode,
};

use super::{expressions::expr, variables};
use crate::generated::ast;

pub(super) fn block(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    list(b, block.stmts(), &block)
}

pub(super) fn list(
    b: &mut Builder<'_>,
    stmts: impl Iterator<Item = ast::Stmt>,
    whole: &impl AstNode,
) -> NodeId {
    let mut lowered = Vec::new();
    stmts.for_each(|it| statement(b, &it, &mut lowered));
    lowered.extend(b.if_broken(whole));
    b.plain_block(lowered, whole)
}

fn statement(b: &mut Builder<'_>, stmt: &ast::Stmt, lowered: &mut Vec<NodeId>) {
    let node = match stmt {
        ast::Stmt::Declaration(it) => return lowered.extend(variables(b, it)),
        ast::Stmt::Block(it) => return lowered.push(block(b, it.clone())),
        ast::Stmt::ExprStmt(it) => return lowered.push(b.required(it.expr(), it, expr)),
        ast::Stmt::BreakStmt(_) => Node::Break,
        ast::Stmt::ContinueStmt(_) => Node::Continue,
        ast::Stmt::ReturnStmt(it) => {
            Node::Return(it.expr().map(|value| expr(b, value)).or_else(|| b.if_broken(it)))
        }
        ast::Stmt::IfStmt(it) => b.conditional(
            (it.arms(), it.otherwise()),
            |arm| (arm.condition(), arm.block()),
            expr,
            block,
        ),
        ast::Stmt::WhileStmt(it) => {
            let condition = b.required(it.condition(), it, expr);
            Node::simple_loop(LoopTest::While, condition, b.required(it.block(), it, block))
        }
        ast::Stmt::ForStmt(it) => {
            let start = b.required(it.for_start().and_then(|part| part.expr()), it, expr);
            let condition = b.required(it.condition(), it, expr);
            let step = b.required(it.for_step().and_then(|part| part.expr()), it, expr);
            Node::for_loop(Some(start), condition, Some(step), b.required(it.block(), it, block))
        }
    };
    lowered.push(b.node(node, stmt));
}
