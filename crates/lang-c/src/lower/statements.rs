//! Blocks and simple statements.

use scopewell_frontend::{
    hir::{Access, Builder, Case, Node, NodeId},
    syntax::{NodeOrToken, Ranged, TextRange, ast::AstNode, with_stack},
};

use super::{control, declarations::declaration, expressions::expr, functions, labels, own_node};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::lookup,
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
    let labels = syntax.labels().filter_map(|it| label(b, &it)).collect();
    let body = match syntax.stmt() {
        Some(body) => statement(b, body),
        None => b.plain_block(Vec::new(), TextRange::empty(syntax.range().end())),
    };
    b.node(Node::Labeled { labels, body }, syntax)
}

fn label(b: &mut Builder<'_>, syntax: &ast::Label) -> Option<NodeId> {
    if let Some(name) = syntax.name() {
        return b.announced_label(name, syntax);
    }
    let mut values: Vec<_> = syntax.exprs().map(|it| expr(b, it)).collect();
    if values.len() > 1 {
        values = vec![own_node(b, tag::CASE_RANGE, &values, syntax)];
    }
    let is_default = syntax.syntax().first_token().is_some_and(|it| it.kind() == Kind::DefaultKw);
    let case = Case { values: values.into(), guard: None, is_default, falls_through: true };
    Some(b.node(Node::Case(Box::new(case)), syntax))
}

fn goto(b: &mut Builder<'_>, syntax: &ast::GotoStmt) -> NodeId {
    let node = match syntax.name() {
        Some(name) => Node::Goto(b.reference(name, lookup::LABEL, Access::Mention)),
        None => Node::ComputedGoto(b.required(syntax.expr(), syntax, expr)),
    };
    b.node(node, syntax)
}

/// The constraint before an operand says whether the code stores into it.
fn assembly_operands(b: &mut Builder<'_>, syntax: &ast::AsmStmt) -> Vec<NodeId> {
    let (mut operands, mut access) = (Vec::new(), None);
    for part in syntax.syntax().children_with_tokens() {
        match part {
            NodeOrToken::Token(token) => match token.kind() {
                Kind::Colon | Kind::Comma => access = None,
                Kind::String if token.text().starts_with("\"=") => access = Some(Access::Write),
                Kind::String if token.text().starts_with("\"+") => access = Some(Access::ReadWrite),
                _ => {}
            },
            NodeOrToken::Node(node) => {
                let Some(operand) = ast::AsmOperand::cast(node) else { continue };
                let operand = b.required(operand.expr(), operand, expr);
                if let Some(access) = access {
                    b.mark(operand, access);
                }
                operands.push(operand);
            }
        }
    }
    operands
}

fn assembly(b: &mut Builder<'_>, syntax: &ast::AsmStmt) -> NodeId {
    let operands = assembly_operands(b, syntax);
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
