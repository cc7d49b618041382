//! What a statement may look like. Most that Jzero lacks start with a keyword that it lacks.

use scopewell_frontend::syntax::{SyntaxError, SyntaxKind, TextRange, ast::AstNode};

use super::{Node, error, error_at_start, error_at_token, is_action};
use crate::generated::{
    Kind::{self, *},
    ast,
};

pub(super) fn offence(node: &Node) -> Option<SyntaxError> {
    match node.kind() {
        IfArm => braces(node, "if"),
        ElseBranch => braces(node, "else"),
        ForStmt => braces(node, "for"),
        ForEachStmt => error_at_token(node, Colon, "Jzero has no for-each loop"),
        LabeledStmt => Some(error_at_start(node, "Jzero has no labels")),
        BreakStmt if !node.ancestors().any(|it| can_be_left(it.kind())) => {
            Some(error_at_start(node, "`break` must be inside a loop"))
        }
        ExprStmt | ForInit | ForUpdate => {
            let mut expressions = node.children().filter_map(ast::Expr::cast);
            let idle = expressions.find(|it| !is_action(it) && !is_step(it))?;
            Some(error_at_start(idle.syntax(), "only an assignment or a call can be a statement"))
        }
        _ => None,
    }
}

/// A `break` is no second mistake inside the statements of Java that it may leave.
fn can_be_left(kind: Kind) -> bool {
    matches!(kind, WhileStmt | ForStmt | DoStmt | ForEachStmt | SwitchStmt | LabeledStmt)
}

/// Whether it is a statement to Java by its `++`, `--` or `this(`, which has a better message.
fn is_step(expression: &ast::Expr) -> bool {
    match expression {
        ast::Expr::PrefixExpr(_) | ast::Expr::ConstructorCall(_) => true,
        ast::Expr::PostfixChain(it) => {
            matches!(it.suffixes().last(), Some(ast::Suffix::StepSuffix(_)))
        }
        _ => false,
    }
}

fn braces(node: &Node, keyword: &str) -> Option<SyntaxError> {
    let body = node.children().find_map(ast::Stmt::cast)?;
    // The parser has already refused a declaration there.
    if matches!(body.syntax().kind(), Block | LocalVarDecl | TypeDecl) {
        return None;
    }
    let before = node.children_with_tokens().take_while(|it| it.as_node() != Some(body.syntax()));
    let end = before.filter(|it| !it.kind().is_trivia()).last()?.text_range().end();
    Some(error(TextRange::empty(end), format!("in Jzero, the body of `{keyword}` needs braces")))
}
