//! Blocks and the statements that have no condition.

use scopewell_frontend::{
    hir::{Access, Builder, DeclId, Modifiers, Node, NodeId, ScopeKind, SymbolKind, UseId},
    syntax::{Ranged, SyntaxToken, TextRange},
};

use super::{
    attempts::attempt,
    classes::{self, Around},
    control, declare_variable,
    expressions::expr,
    ident, lombok,
    modifiers::Prefix,
    own_node,
    switches::{self, Role},
    types,
};
use crate::{
    generated::{Kind, ast},
    lombok::Marker,
    tag,
    vocabulary::{kind, lookup},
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
            let decl = classes::class(b, &it, &Around::block(b));
            b.declaration(decl, None, it)
        }
        S::LabeledStmt(it) => b.scope(ScopeKind::new("label"), &it, |b| {
            let label = it.name().map(|name| {
                let decl = b.declare(kind::LABEL, ident(name.clone()), None);
                b.node(Node::Label(decl), name)
            });
            let body = b.required(it.body(), &it, |b, body| introducing(b, body, introduced));
            b.node(Node::Labeled { labels: label.as_slice().into(), body }, &it)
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
            own_node(b, tag::SYNCHRONIZED, parts, it)
        }
        S::ReturnStmt(it) => {
            let value = it.expr().map(|value| expr(b, value));
            b.node(Node::Return(value), it)
        }
        S::ThrowStmt(it) => {
            let exception = b.required(it.expr(), &it, expr);
            b.node(Node::Throw(exception), it)
        }
        S::YieldStmt(it) => {
            let value = b.required(it.expr(), &it, expr);
            b.node(Node::Yield(value), it)
        }
        S::AssertStmt(it) => {
            let condition = b.required(it.condition(), &it, expr);
            let message = it.assert_message().and_then(|it| it.expr()).map(|it| expr(b, it));
            b.node(Node::Assert { condition, message }, it)
        }
        S::BreakStmt(it) => {
            let jump = label_use(b, it.name()).map_or(Node::Break, Node::BreakTo);
            b.node(jump, it)
        }
        S::ContinueStmt(it) => {
            let jump = label_use(b, it.name()).map_or(Node::Continue, Node::ContinueTo);
            b.node(jump, it)
        }
    }
}

pub(super) fn variables(b: &mut Builder<'_>, declaration: &ast::LocalVarDecl) -> Vec<NodeId> {
    variables_with(b, declaration, Modifiers::empty())
}

pub(super) fn variables_with(
    b: &mut Builder<'_>,
    declaration: &ast::LocalVarDecl,
    mut implied: Modifiers,
) -> Vec<NodeId> {
    let prefix = Prefix::lower(b, declaration.modifiers());
    let placeholder = declaration.ty().and_then(|ty| lombok::placeholder(b, &ty));
    // The name of Lombok's `val` is still a use of its import.
    let base = declaration.ty().and_then(|ty| types::ty(b, ty)).filter(|_| placeholder.is_none());
    if placeholder == Some(Marker::Val) {
        implied |= Modifiers::FINAL;
    }
    let lower = |declarator: ast::Declarator| {
        let ty = types::with_dimensions(b, base, declarator.dims());
        let decl = declare_variable(b, SymbolKind::VARIABLE, declarator.name(), ty);
        if let Some(decl) = decl {
            prefix.apply(b, decl, implied, declaration);
        }
        let value = declarator.initializer().map(|it| b.required(it.expr(), it, expr));
        match (decl, declarator.name()) {
            (Some(decl), _) => Some(b.declaration(decl, value, declarator)),
            (None, Some(_)) => {
                let unnamed = own_node(b, tag::UNNAMED, value, declarator);
                Some(b.with_types(unnamed, ty.as_slice()))
            }
            (None, None) => value,
        }
    };
    declaration.declarators().filter_map(lower).collect()
}

/// The variable is not in scope in the expression that it ranges over.
fn for_each(b: &mut Builder<'_>, stmt: &ast::ForEachStmt) -> NodeId {
    let variable = stmt.for_each_variable().and_then(|it| it.local_var_decl());
    let iterable = b.required(stmt.iterable(), stmt, expr);
    let after = stmt.iterable().map_or(stmt.range().end(), |it| it.range().end());
    let node = b.scope(ScopeKind::new("for"), TextRange::new(after, stmt.range().end()), |b| {
        let variable = variable.and_then(|it| match variables(b, &it)[..] {
            [] => None,
            [only] => Some(only),
            ref several => Some(b.node(Node::Broken(several.into()), it)),
        });
        Node::ForEach { variable, iterable, body: b.required(stmt.body(), stmt, statement) }
    });
    b.node(node, stmt)
}

fn label_use(b: &mut Builder<'_>, label: Option<SyntaxToken<Kind>>) -> Option<UseId> {
    label.map(|name| b.reference(ident(name), lookup::LABEL, Access::Mention))
}
