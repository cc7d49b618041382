//! Blocks and the statements that have no condition.

use scopewell_frontend::{
    hir::{Access, Builder, DeclId, Modifiers, Node, NodeId, ScopeKind, SymbolKind},
    syntax::{Ranged, SyntaxToken, TextRange, ast::AstNode},
};

use super::{
    annotations::annotations,
    classes::{self, Around},
    control, declare_variable,
    expressions::expr,
    ident, own_node,
    switches::{self, Role},
    types,
};
use crate::{
    generated::{Kind, ast},
    vocabulary::{form, kind, lookup},
};

pub(super) fn block(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    b.scoped_block(&block, |b| list(b, block.stmts()))
}

/// Statements whose declarations, and the pattern variables they introduce, go to the current scope.
pub(super) fn list(b: &mut Builder<'_>, stmts: impl Iterator<Item = ast::Stmt>) -> Vec<NodeId> {
    let mut lowered = Vec::new();
    for stmt in stmts {
        if let ast::Stmt::LocalVarDecl(it) = &stmt {
            lowered.extend(variables(b, it));
            continue;
        }
        let (end, mut introduced) = (stmt.range().end(), Vec::new());
        lowered.push(introducing(b, stmt, &mut introduced));
        introduced.into_iter().for_each(|decl| b.reveal(decl, end));
    }
    lowered
}

/// A statement after which nothing in the same scope follows.
pub(super) fn statement(b: &mut Builder<'_>, stmt: ast::Stmt) -> NodeId {
    introducing(b, stmt, &mut Vec::new())
}

/// Adds to `introduced` the pattern variables that are matched whenever the statement completes.
fn introducing(b: &mut Builder<'_>, stmt: ast::Stmt, introduced: &mut Vec<DeclId>) -> NodeId {
    use ast::Stmt as S;
    match stmt {
        S::Block(it) => block(b, it),
        S::EmptyStmt(it) => b.plain_block(Vec::new(), it),
        S::ExprStmt(it) => b.required(it.expr(), it, expr),
        S::LocalVarDecl(it) => {
            let declarations = variables(b, &it);
            b.node(Node::Broken(declarations.into()), it)
        }
        S::TypeDecl(it) => {
            let decl = classes::class(b, &it, &Around { is_block: true, ..Around::default() });
            b.declaration(decl, None, it)
        }
        S::LabeledStmt(it) => b.scope(ScopeKind::new("label"), &it, |b| {
            let label = it.name().map(|name| b.declare(kind::LABEL, ident(name), None));
            let label = label.map(|decl| b.declaration(decl, None, &it));
            let body = b.required(it.body(), &it, |b, body| introducing(b, body, introduced));
            own_node(b, "labeled", label.into_iter().chain([body]), &it)
        }),
        S::IfStmt(it) => control::conditional(b, &it, introduced),
        S::WhileStmt(it) => control::while_loop(b, &it, introduced),
        S::DoStmt(it) => control::do_loop(b, &it, introduced),
        S::ForStmt(it) => control::for_loop(b, &it, introduced),
        S::ForEachStmt(it) => for_each(b, &it),
        S::SwitchStmt(it) => {
            switches::switch(b, Role::Statement, it.selector(), it.switch_block(), &it)
        }
        S::TryStmt(it) => attempt(b, &it),
        S::SynchronizedStmt(it) => {
            let parts = [b.required(it.lock(), &it, expr), b.required(it.block(), &it, block)];
            own_node(b, "synchronized", parts, it)
        }
        S::ReturnStmt(it) => {
            let value = it.expr().map(|value| expr(b, value));
            b.node(Node::Return(value), it)
        }
        S::ThrowStmt(it) => with_values(b, "throw", it.expr(), &it),
        S::YieldStmt(it) => with_values(b, "yield", it.expr(), &it),
        S::AssertStmt(it) => with_values(
            b,
            "assert",
            it.condition().into_iter().chain(it.assert_message().and_then(|it| it.expr())),
            &it,
        ),
        S::BreakStmt(it) => jump(b, "break", it.name(), it),
        S::ContinueStmt(it) => jump(b, "continue", it.name(), it),
    }
}

pub(super) fn variables(b: &mut Builder<'_>, declaration: &ast::LocalVarDecl) -> Vec<NodeId> {
    annotations(b, declaration.modifiers());
    let base = declaration.ty().and_then(|ty| types::ty(b, ty));
    let modifiers = Around { is_block: true, ..Around::default() }
        .modifiers(declaration.modifiers())
        & Modifiers::CONST;
    let lower = |declarator: ast::Declarator| {
        let ty = types::with_dimensions(b, base, declarator.dims());
        let decl = declare_variable(b, SymbolKind::VARIABLE, declarator.name(), ty);
        decl.inspect(|&decl| b.modify(decl, modifiers));
        let value = declarator.initializer().map(|it| b.required(it.expr(), it, expr));
        decl.map(|decl| b.declaration(decl, value, declarator)).or(value)
    };
    declaration.declarators().filter_map(lower).collect()
}

/// The variable is not in scope in the expression that it ranges over.
fn for_each(b: &mut Builder<'_>, stmt: &ast::ForEachStmt) -> NodeId {
    let variable = stmt.for_each_variable().and_then(|it| it.local_var_decl());
    let iterable = b.required(stmt.iterable(), stmt, expr);
    let after = stmt.iterable().map_or(stmt.range().end(), |it| it.range().end());
    let parts = b.scope(ScopeKind::new("for"), TextRange::new(after, stmt.range().end()), |b| {
        let mut parts = variable.map(|it| variables(b, &it)).unwrap_or_default();
        parts.extend([iterable, b.required(stmt.body(), stmt, statement)]);
        parts
    });
    own_node(b, "for-each", parts, stmt)
}

/// Resources are in scope in the `try` block alone.
fn attempt(b: &mut Builder<'_>, stmt: &ast::TryStmt) -> NodeId {
    let guarded = |b: &mut Builder<'_>| b.required(stmt.block(), stmt, block);
    let mut parts = match stmt.resource_list() {
        None => vec![guarded(b)],
        Some(list) => b.scope(
            ScopeKind::new("try"),
            stmt.block().map_or(list.range(), |it| it.range().cover(list.range())),
            |b| {
                let mut parts: Vec<_> = list.resources().flat_map(|it| resource(b, it)).collect();
                parts.push(guarded(b));
                parts
            },
        ),
    };
    parts.extend(stmt.catch_clauses().map(|it| catch(b, &it)));
    parts.extend(stmt.finally_clause().map(|it| {
        let body = b.required(it.block(), &it, block);
        own_node(b, "finally", [body], it)
    }));
    own_node(b, "try", parts, stmt)
}

fn resource(b: &mut Builder<'_>, resource: ast::Resource) -> Vec<NodeId> {
    match resource {
        ast::Resource::LocalVarDecl(it) => variables(b, &it),
        ast::Resource::Expr(it) => vec![expr(b, it)],
    }
}

fn catch(b: &mut Builder<'_>, clause: &ast::CatchClause) -> NodeId {
    b.scope(ScopeKind::new("catch"), clause, |b| {
        let parameter = clause.catch_param().and_then(|parameter| {
            annotations(b, parameter.modifiers());
            let ty = Some(match types::list(b, parameter.types())[..] {
                [only] => only,
                ref several => types::own_type(b, form::ONE_OF, several, &parameter),
            });
            declare_variable(b, SymbolKind::VARIABLE, parameter.name(), ty)
                .map(|decl| b.declaration(decl, None, parameter))
        });
        let body = b.required(clause.block(), clause, block);
        own_node(b, "catch", parameter.into_iter().chain([body]), clause)
    })
}

fn with_values(
    b: &mut Builder<'_>,
    tag: &'static str,
    values: impl IntoIterator<Item = ast::Expr>,
    at: &impl AstNode,
) -> NodeId {
    let values: Vec<_> = values.into_iter().map(|value| expr(b, value)).collect();
    own_node(b, tag, values, at)
}

/// Java's may leave a `switch` or name a label, so they are not the shared nodes of these names.
fn jump(
    b: &mut Builder<'_>,
    tag: &'static str,
    label: Option<SyntaxToken<Kind>>,
    at: impl Ranged,
) -> NodeId {
    let label = label.map(|name| b.reference(ident(name), lookup::LABEL, Access::Mention));
    b.node(Node::extension(tag, &[], label.as_slice()), at)
}
