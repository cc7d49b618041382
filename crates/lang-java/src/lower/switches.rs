//! Switch statements and expressions.

use scopewell_frontend::{
    hir::{Access, Builder, Case, DeclId, Hir, Node, NodeId, ScopeKind, Switch, SymbolKind},
    syntax::{
        Ranged, TextRange,
        ast::{AstNode, has_descendant},
    },
};

use super::{
    expressions::expr,
    ident,
    operators::condition,
    patterns::{PATTERN_SCOPE, pattern},
    statements::{list, statement},
};
use crate::{
    generated::{Kind, ast},
    vocabulary::lookup,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Statement,
    Expression,
}

/// The whole block is one scope, so a local of one group is in scope in the later ones.
pub(super) fn switch(
    b: &mut Builder<'_>,
    role: Role,
    selector: Option<ast::Expr>,
    block: Option<ast::SwitchBlock>,
    whole: &impl AstNode,
) -> NodeId {
    let selector = b.required(selector, whole, expr);
    let is_expression = role == Role::Expression;
    let mut all_labels = block.iter().flat_map(ast::SwitchBlock::arms).flat_map(|it| labels(&it));
    let is_exhaustive = is_expression || all_labels.any(|it| is_enhanced(&it));
    let body = b.required(block, whole, |b, block| {
        let node = b.scope(ScopeKind::new("switch"), &block, |b| {
            let statements = block.arms().map(|it| arm(b, &it, role)).collect();
            Node::Block { statements, scope: Some(b.block()) }
        });
        b.node(node, block)
    });
    b.node(Node::Switch(Switch { selector, body, is_expression, is_exhaustive }), whole)
}

/// A statement with such a label must cover every value (JLS 14.11.2).
fn is_enhanced(label: &ast::SwitchLabel) -> bool {
    let is_null = |constant| match constant {
        ast::Expr::Literal(it) => it.token().is_some_and(|token| token.kind() == Kind::NullKw),
        _ => false,
    };
    label.patterns().next().is_some() || label.constants().any(is_null)
}

fn labels(arm: &ast::SwitchArm) -> Vec<ast::SwitchLabel> {
    match arm {
        ast::SwitchArm::SwitchGroup(it) => it.labels().collect(),
        ast::SwitchArm::SwitchRule(it) => it.label().into_iter().collect(),
    }
}

fn arm(b: &mut Builder<'_>, arm: &ast::SwitchArm, role: Role) -> NodeId {
    let (labels, falls_through) = (labels(arm), matches!(arm, ast::SwitchArm::SwitchGroup(_)));
    let has_pattern = labels.iter().any(|label| label.patterns().next().is_some());
    let scope = match has_pattern {
        true => Some(b.enter(PATTERN_SCOPE, arm)),
        false => has_names_of_its_own(arm).then(|| b.enter(ScopeKind::new("group"), arm)),
    };
    let labels = labels.iter().map(|it| label(b, it, falls_through)).collect();
    let body = match arm {
        ast::SwitchArm::SwitchGroup(group) => {
            let (end, first) = (group.range().end(), group.stmts().next());
            let code = list(b, group.stmts());
            b.plain_block(code, TextRange::new(first.map_or(end, |it| it.range().start()), end))
        }
        ast::SwitchArm::SwitchRule(rule) => b.required(rule.body(), rule, |b, body| match body {
            ast::Stmt::ExprStmt(it) if role == Role::Expression => {
                let value = b.required(it.expr(), &it, expr);
                b.node(Node::Yield(value), it)
            }
            other => statement(b, other),
        }),
    };
    if let Some(scope) = scope {
        b.leave(scope);
        let shared = if falls_through { variables_of(b.lowered(), body) } else { Vec::new() };
        shared.into_iter().for_each(|decl| b.reveal(decl, arm.range().end()));
    }
    b.node(Node::Labeled { labels, body }, arm)
}

/// Whether it is a group that may declare a class or a pattern variable, whose scope ends with it (6.3).
fn has_names_of_its_own(arm: &ast::SwitchArm) -> bool {
    matches!(arm, ast::SwitchArm::SwitchGroup(_))
        && has_descendant(arm.syntax(), |it| matches!(it, Kind::TypeDecl | Kind::TypePattern))
}

/// The local variables that the statements of a `group` declare.
fn variables_of(hir: &Hir, group: NodeId) -> Vec<DeclId> {
    let mut variables = Vec::new();
    hir[group].for_each_child(|statement| match hir[statement] {
        Node::Declare { decl, .. } if hir[decl].kind == SymbolKind::VARIABLE => {
            variables.push(decl)
        }
        _ => {}
    });
    variables
}

fn label(b: &mut Builder<'_>, label: &ast::SwitchLabel, falls_through: bool) -> NodeId {
    let mut values: Vec<_> = label.constants().map(|it| constant(b, it)).collect();
    values.extend(label.patterns().map(|it| pattern(b, it, &mut Vec::new())));
    let guard = label.guard().map(|guard| {
        let (test, matched) = condition(b, guard.expr(), &guard);
        matched.when_true.into_iter().for_each(|decl| b.reveal(decl, guard.range().end()));
        test
    });
    let is_default = label.default().is_some();
    let case = Case { values: values.into(), guard, is_default, falls_through };
    b.node(Node::Case(Box::new(case)), label)
}

fn constant(b: &mut Builder<'_>, constant: ast::Expr) -> NodeId {
    let ast::Expr::NameExpr(name) = &constant else { return expr(b, constant) };
    b.required(name.name(), name, |b, token| {
        let name = b.reference(ident(token), lookup::CASE, Access::Read);
        b.node(Node::Name(name), &constant)
    })
}
