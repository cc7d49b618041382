//! Lowers statements.

use scopewell_frontend::hir::{Access, Builder, LoopTest, Node, NodeId};

use super::{expressions::expr, variables};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::lookup,
};

pub(super) fn block(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    b.scoped_block(&block, |b| {
        let mut lowered = Vec::new();
        for stmt in block.stmts() {
            match stmt {
                ast::Stmt::VarDecl(it) => lowered.extend(variables(b, &it)),
                other => lowered.push(statement(b, other)),
            }
        }
        lowered
    })
}

fn statement(b: &mut Builder<'_>, stmt: ast::Stmt) -> NodeId {
    let node = match &stmt {
        ast::Stmt::Block(it) => return block(b, it.clone()),
        ast::Stmt::ExprStmt(it) => return b.required(it.expr(), it, expr),
        ast::Stmt::EmptyStmt(it) => return b.plain_block(Vec::new(), it),
        // A declaration is no statement, so one that stands for a statement is broken code.
        ast::Stmt::VarDecl(it) => Node::Broken(variables(b, it).into()),
        ast::Stmt::ShowStmt(it) => show(b, it),
        ast::Stmt::ReturnStmt(it) => {
            Node::Return(it.expr().map(|value| expr(b, value)).or_else(|| b.if_broken(it)))
        }
        ast::Stmt::WhileStmt(it) => {
            let condition = b.required(it.condition(), it, expr);
            Node::simple_loop(LoopTest::While, condition, b.required(it.stmt(), it, statement))
        }
        ast::Stmt::IfStmt(it) => b.conditional(
            (it.arms(), it.otherwise()),
            |arm| (arm.condition(), arm.stmt()),
            expr,
            statement,
        ),
    };
    b.node(node, stmt)
}

fn show(b: &mut Builder<'_>, stmt: &ast::ShowStmt) -> Node {
    let document = stmt.name().map(|name| b.reference(name, lookup::DOCUMENT, Access::Mention));
    let mut parts: Vec<_> = stmt.plugs().map(|it| plug(b, &it)).collect();
    parts.extend(stmt.receives().map(|it| receive(b, &it)));
    let is_exit = stmt.keyword().is_some_and(|keyword| keyword.kind() == Kind::ExitKw);
    Node::extension(if is_exit { tag::EXIT } else { tag::SHOW }, &parts, document.as_slice())
}

fn plug(b: &mut Builder<'_>, plug: &ast::Plug) -> NodeId {
    let gap = plug.name().map(|name| b.member(name, lookup::GAP, Access::Write));
    let value = b.required(plug.expr(), plug, expr);
    b.node(Node::extension(tag::PLUG, &[value], gap.as_slice()), plug)
}

fn receive(b: &mut Builder<'_>, receive: &ast::Receive) -> NodeId {
    let place = b.required(receive.expr(), receive, expr);
    b.mark(place, Access::Write);
    let input = receive.name().map(|name| b.member(name, lookup::INPUT, Access::Read));
    b.node(Node::extension(tag::RECEIVE, &[place], input.as_slice()), receive)
}
