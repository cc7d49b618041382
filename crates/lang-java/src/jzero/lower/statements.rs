//! Lowers statements. None of them opens a scope.

use scopewell_frontend::{
    hir::{Access, Builder, Literal, LoopTest, Node, NodeId, SymbolKind},
    syntax::{Ranged, SyntaxElement, SyntaxNode, TextRange, ast::AstNode, with_stack},
};

use super::{expressions::whole_expression, variables::variables};
use crate::{
    generated::{Kind, ast},
    jzero::{
        dialect::{Construct, is_action},
        rules::LABEL_LOOKUP,
    },
};

pub(super) fn block(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    let statements = block.stmts().flat_map(|it| statement(b, &it)).collect();
    b.plain_block(statements, block)
}

/// A declaration gives a node for each variable, and `;` none.
fn statement(b: &mut Builder<'_>, stmt: &ast::Stmt) -> Vec<NodeId> {
    let node = match stmt {
        ast::Stmt::EmptyStmt(_) => return Vec::new(),
        ast::Stmt::LocalVarDecl(it) => return locals(b, it),
        ast::Stmt::Block(it) => return vec![with_stack(|| block(b, it.clone()))],
        ast::Stmt::ExprStmt(it) => return vec![b.required(it.expr(), it, action)],
        ast::Stmt::BreakStmt(it) => leave_loop(b, it),
        ast::Stmt::ReturnStmt(it) => {
            Node::Return(it.expr().map(|it| whole_expression(b, it)).or_else(|| b.if_broken(it)))
        }
        ast::Stmt::IfStmt(it) => b.conditional(
            (it.arms(), it.else_branch().and_then(|branch| branch.body())),
            |arm| (arm.condition(), arm.body()),
            whole_expression,
            body,
        ),
        ast::Stmt::WhileStmt(it) => {
            let condition = b.required(it.condition(), it, whole_expression);
            Node::simple_loop(LoopTest::While, condition, b.required(it.body(), it, body))
        }
        ast::Stmt::ForStmt(it) => for_loop(b, it),
        _ => Node::Broken(with_stack(|| rejected(b, stmt.syntax())).into()),
    };
    vec![b.node(node, stmt)]
}

fn body(b: &mut Builder<'_>, stmt: ast::Stmt) -> NodeId {
    match with_stack(|| statement(b, &stmt))[..] {
        [only] => only,
        ref others => b.plain_block(others.to_vec(), stmt),
    }
}

fn locals(b: &mut Builder<'_>, declaration: &ast::LocalVarDecl) -> Vec<NodeId> {
    b.whole_declaration(declaration, |b| {
        variables(b, SymbolKind::VARIABLE, declaration.ty(), declaration.declarators())
    })
}

fn action(b: &mut Builder<'_>, action: ast::Expr) -> NodeId {
    if is_action(&action) { whole_expression(b, action) } else { b.missing(action) }
}

/// Outside Jzero's own loops it is a syntax error, or a part of one.
fn leave_loop(b: &mut Builder<'_>, stmt: &ast::BreakStmt) -> Node {
    if !stmt.syntax().ancestors().any(|it| matches!(it.kind(), Kind::WhileStmt | Kind::ForStmt)) {
        return Node::Broken(Box::default());
    }
    let label = stmt.name().map(|it| b.reference(it, LABEL_LOOKUP, Access::Mention));
    label.map_or(Node::Break, Node::BreakTo)
}

fn for_loop(b: &mut Builder<'_>, stmt: &ast::ForStmt) -> Node {
    let start = stmt.for_init().map(|init| {
        let mut parts = init.local_var_decl().map(|it| locals(b, &it)).unwrap_or_default();
        parts.extend(init.exprs().map(|it| action(b, it)));
        b.plain_block(parts, init)
    });
    let condition = match stmt.condition() {
        Some(condition) => whole_expression(b, condition),
        None => b.literal(Literal::Boolean(true), TextRange::empty(stmt.range().start())),
    };
    let step = stmt.for_update().map(|update| {
        let parts = update.exprs().map(|it| action(b, it)).collect();
        b.plain_block(parts, update)
    });
    Node::for_loop(start, condition, step, b.required(stmt.body(), stmt, body))
}

/// What is left of a statement that Jzero lacks: its variables, and the statements inside it.
fn rejected(b: &mut Builder<'_>, stmt: &SyntaxNode<Kind>) -> Vec<NodeId> {
    let Construct { own, nested } = Construct::at(stmt);
    let mut parts = Vec::new();
    for node in own.into_iter().filter_map(SyntaxElement::into_node) {
        match ast::ForEachVariable::cast(node.clone()).and_then(|it| it.local_var_decl()) {
            Some(it) if !matches!(it.ty(), Some(ast::Type::VarType(_))) => {
                parts.extend(locals(b, &it))
            }
            _ => excuse_declared_name(b, &node),
        }
    }
    parts.extend(nested.into_iter().filter_map(ast::Stmt::cast).flat_map(|it| statement(b, &it)));
    parts
}

/// If `node` declares a name in a way that Jzero lacks, a use of that name is no second mistake.
pub(super) fn excuse_declared_name(b: &mut Builder<'_>, node: &SyntaxNode<Kind>) {
    if matches!(
        node.kind(),
        Kind::Declarator | Kind::CatchParam | Kind::TypePattern | Kind::TypeDecl
    ) {
        let mut tokens = node.children_with_tokens().filter_map(SyntaxElement::into_token);
        b.perhaps_declare(tokens.find(|token| token.kind() == Kind::Name));
    }
}
