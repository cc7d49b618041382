//! `try` statements (JLS 14.20).

use scopewell_frontend::{
    hir::{Builder, Modifiers, Node, NodeId, ScopeKind, SymbolKind, Try},
    syntax::Ranged,
};

use super::{
    declare_variable,
    expressions::expr,
    modifiers::Prefix,
    statements::{block, variables_with},
    types,
};
use crate::{generated::ast, vocabulary::form};

/// Resources are in scope in the `try` block alone.
pub(super) fn attempt(b: &mut Builder<'_>, stmt: &ast::TryStmt) -> NodeId {
    let list = stmt.resource_list();
    let scope = list.as_ref().map(|list| {
        let covered = stmt.block().map_or(list.range(), |it| it.range().cover(list.range()));
        b.enter(ScopeKind::new("try"), covered)
    });
    let resources = list.iter().flat_map(ast::ResourceList::resources);
    let resources = resources.flat_map(|it| resource(b, it)).collect();
    let body = b.required(stmt.block(), stmt, block);
    if let Some(scope) = scope {
        b.leave(scope);
    }
    let catches = stmt.catch_clauses().map(|it| catch(b, &it)).collect();
    let finally = stmt.finally_clause().map(|it| b.required(it.block(), &it, block));
    b.node(Node::Try(Box::new(Try { resources, body, catches, finally })), stmt)
}

fn resource(b: &mut Builder<'_>, resource: ast::Resource) -> Vec<NodeId> {
    match resource {
        ast::Resource::LocalVarDecl(it) => variables_with(b, &it, Modifiers::FINAL),
        ast::Resource::Expr(it) => vec![expr(b, it)],
    }
}

fn catch(b: &mut Builder<'_>, clause: &ast::CatchClause) -> NodeId {
    let mut caught = Vec::new();
    let node = b.scope(ScopeKind::new("catch"), clause, |b| {
        let variable = clause.catch_param().and_then(|parameter| {
            let prefix = Prefix::lower(b, parameter.modifiers());
            caught = types::list(b, parameter.types());
            let ty = match caught[..] {
                [only] => only,
                ref several => types::own_type(b, form::ONE_OF, several, &parameter),
            };
            let decl = declare_variable(b, SymbolKind::VARIABLE, parameter.name(), Some(ty))?;
            // JLS 14.20.
            let implied = if caught.len() > 1 { Modifiers::FINAL } else { Modifiers::empty() };
            prefix.apply(b, decl, implied, &parameter);
            Some(b.declaration(decl, None, parameter))
        });
        Node::Catch { variable, body: b.required(clause.block(), clause, block) }
    });
    let node = b.node(node, clause);
    b.with_types(node, caught)
}
