//! Blocks and simple statements.

use scopewell_frontend::{
    hir::{Access, Builder, Node, NodeId},
    syntax::{ast::AstNode, with_stack},
};

use super::{control, declarations::declaration, expressions::expr, functions, labels, own_node};
use crate::{
    generated::{Kind, ast},
    vocabulary::{lookup, tag},
};

pub(super) fn block(b: &mut Builder<'_>, syntax: ast::Block) -> NodeId {
    b.scoped_block(&syntax, |b| sequence(b, syntax.stmts()))
}

pub(super) fn sequence(
    b: &mut Builder<'_>,
    statements: impl Iterator<Item = ast::Stmt>,
) -> Vec<NodeId> {
    let mut nodes = Vec::new();
    for syntax in statements {
        match syntax {
            ast::Stmt::Declaration(it) => nodes.extend(declaration(b, &it)),
            ast::Stmt::Function(it) => functions::head(b, &it),
            ast::Stmt::DetachedBlock(it) => b.body(None, it.syntax()),
            ast::Stmt::LocalLabels(it) => labels::declare_local(b, &it),
            ast::Stmt::ExprStmt(it) => nodes.extend(it.expr().map(|it| expr(b, it))),
            other => nodes.push(statement(b, other)),
        }
    }
    nodes
}

pub(super) fn statement(b: &mut Builder<'_>, syntax: ast::Stmt) -> NodeId {
    with_stack(|| match syntax {
        ast::Stmt::Block(it) => block(b, it),
        ast::Stmt::LabeledStmt(it) => labeled(b, &it),
        ast::Stmt::GotoStmt(it) => goto(b, &it),
        ast::Stmt::AsmStmt(it) => assembly(b, &it),
        ast::Stmt::BreakStmt(it) => control::jump(b, it.syntax()),
        ast::Stmt::ContinueStmt(it) => control::jump(b, it.syntax()),
        ast::Stmt::ReturnStmt(it) => {
            let value = it.expr().map(|value| expr(b, value));
            b.node(Node::Return(value), it)
        }
        ast::Stmt::StaticAssert(it) => {
            let operands: Vec<_> = it.exprs().map(|operand| expr(b, operand)).collect();
            own_node(b, tag::STATIC_ASSERTION, &operands, it)
        }
        ast::Stmt::MacroStmt(it) => {
            let parts = [b.required(it.expr(), &it, expr), b.required(it.stmt(), &it, statement)];
            b.node(Node::Broken(parts.into()), it)
        }
        ast::Stmt::IfStmt(_)
        | ast::Stmt::SwitchStmt(_)
        | ast::Stmt::WhileStmt(_)
        | ast::Stmt::DoStmt(_)
        | ast::Stmt::ForStmt(_) => control::structured(b, &syntax),
        other => match sequence(b, [other.clone()].into_iter())[..] {
            [only] => only,
            ref several => b.plain_block(several.into(), other),
        },
    })
}

fn labeled(b: &mut Builder<'_>, syntax: &ast::LabeledStmt) -> NodeId {
    let mut parts = Vec::new();
    for label in syntax.labels() {
        let values: Vec<_> = label.exprs().map(|it| expr(b, it)).collect();
        let tag = if label.name().is_some() {
            tag::LABEL
        } else if values.is_empty() {
            tag::DEFAULT
        } else {
            tag::CASE
        };
        parts.push(own_node(b, tag, &values, label));
    }
    parts.extend(syntax.stmt().map(|it| statement(b, it)));
    own_node(b, tag::LABELED, &parts, syntax)
}

fn goto(b: &mut Builder<'_>, syntax: &ast::GotoStmt) -> NodeId {
    let label = syntax.name().map(|it| b.reference(it, lookup::LABEL, Access::Mention));
    let address = syntax.expr().map(|it| expr(b, it));
    b.node(Node::extension(tag::GOTO, address.as_slice(), label.as_slice()), syntax)
}

fn assembly(b: &mut Builder<'_>, syntax: &ast::AsmStmt) -> NodeId {
    let operands: Vec<_> =
        syntax.asm_operands().map(|it| b.required(it.expr(), it, expr)).collect();
    let has_labels = syntax.syntax().children_with_tokens().any(|it| it.kind() == Kind::GotoKw);
    let names = syntax.names().map(|it| {
        b.reference(
            it,
            if has_labels { lookup::LABEL } else { lookup::MISSING_MACRO },
            Access::Mention,
        )
    });
    let names: Vec<_> = names.collect();
    b.node(Node::extension(tag::ASM, &operands, &names), syntax)
}
