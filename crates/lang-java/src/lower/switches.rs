//! Switch statements and expressions.

use scopewell_frontend::{
    hir::{Access, Builder, Node, NodeId, ScopeKind},
    syntax::{Ranged, ast::AstNode},
};

use super::{
    expressions::expr,
    ident,
    operators::condition,
    own_node,
    patterns::{PATTERN_SCOPE, pattern},
    statements::list,
};
use crate::{generated::ast, vocabulary::lookup};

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
    let mut parts = vec![b.required(selector, whole, expr)];
    if let Some(block) = block {
        b.scope(ScopeKind::new("switch"), &block, |b| {
            parts.extend(block.arms().map(|it| arm(b, &it, role)))
        });
    }
    own_node(b, if role == Role::Statement { "switch" } else { "switch-expression" }, parts, whole)
}

fn arm(b: &mut Builder<'_>, arm: &ast::SwitchArm, role: Role) -> NodeId {
    let (labels, stmts): (Vec<_>, Vec<_>) = match arm {
        ast::SwitchArm::SwitchGroup(it) => (it.labels().collect(), it.stmts().collect()),
        ast::SwitchArm::SwitchRule(it) => {
            (it.label().into_iter().collect(), it.body().into_iter().collect())
        }
    };
    let has_pattern = labels.iter().any(|label| label.patterns().next().is_some());
    let scope = has_pattern.then(|| b.enter(PATTERN_SCOPE, arm));
    let mut parts: Vec<_> = labels.iter().map(|it| label(b, it)).collect();
    let is_value = matches!(
        (role, arm, &stmts[..]),
        (Role::Expression, ast::SwitchArm::SwitchRule(_), [ast::Stmt::ExprStmt(_)])
    );
    let code = list(b, stmts.iter().cloned());
    parts.extend(if is_value { vec![own_node(b, "yield", code, &stmts[0])] } else { code });
    scope.into_iter().for_each(|scope| b.leave(scope));
    own_node(b, "arm", parts, arm)
}

fn label(b: &mut Builder<'_>, label: &ast::SwitchLabel) -> NodeId {
    let mut parts: Vec<_> = label.constants().map(|it| constant(b, it)).collect();
    parts.extend(label.patterns().map(|it| pattern(b, it, &mut Vec::new())));
    if let Some(guard) = label.guard() {
        let (test, matched) = condition(b, guard.expr(), &guard);
        matched.when_true.into_iter().for_each(|decl| b.reveal(decl, guard.range().end()));
        parts.push(own_node(b, "guard", [test], guard));
    }
    own_node(b, if label.default().is_some() { "default" } else { "case" }, parts, label)
}

fn constant(b: &mut Builder<'_>, constant: ast::Expr) -> NodeId {
    let ast::Expr::NameExpr(name) = &constant else { return expr(b, constant) };
    b.required(name.name(), name, |b, token| {
        let name = b.reference(ident(token), lookup::CASE, Access::Read);
        b.node(Node::Name(name), &constant)
    })
}
