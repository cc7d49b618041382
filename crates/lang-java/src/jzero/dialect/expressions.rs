//! What an expression may look like, as far as its tokens alone do not tell.

use scopewell_frontend::syntax::{SyntaxError, SyntaxKind, SyntaxToken, ast::AstNode};

use super::{Node, error, error_at_start, error_at_token};
use crate::generated::{Kind, ast};

pub(super) fn offence(node: &Node) -> Option<SyntaxError> {
    let message = match node.kind() {
        Kind::OperatorChain => return targets(&ast::OperatorChain::cast(node.clone())?),
        Kind::PostfixChain => return indexes(&ast::PostfixChain::cast(node.clone())?),
        Kind::NewArrayExpr => return new_array(&ast::NewArrayExpr::cast(node.clone())?),
        Kind::PrefixExpr => return error_at_token(node, Kind::Plus, "Jzero has no unary `+`"),
        Kind::ConditionalArm => return error_at_token(node, Kind::Question, "Jzero has no `?:`"),
        Kind::NewExpr => return new_object(&ast::NewExpr::cast(node.clone())?),
        Kind::CastExpr => "Jzero has no casts",
        Kind::LambdaExpr => "Jzero has no lambdas",
        Kind::SwitchExpr => "Jzero has no `switch`",
        Kind::ArrayInit => "Jzero has no array initializers",
        Kind::TypeExpr | Kind::ClassSuffix => "in Jzero, a type is no part of an expression",
        Kind::NewSuffix => "Jzero has no inner classes",
        _ => return None,
    };
    Some(error_at_start(node, message))
}

/// Whether `expression` is an assignment or a call.
pub(crate) fn is_action(expression: &ast::Expr) -> bool {
    match expression {
        ast::Expr::CallExpr(_) => true,
        ast::Expr::PostfixChain(it) => {
            matches!(it.suffixes().last(), Some(ast::Suffix::CallSuffix(_)))
        }
        ast::Expr::OperatorChain(it) => operators(it).next().is_some_and(|it| assigns(it.kind())),
        _ => false,
    }
}

fn operators(chain: &ast::OperatorChain) -> impl Iterator<Item = SyntaxToken<Kind>> {
    let tokens = chain.syntax().children_with_tokens().filter_map(|it| it.into_token());
    tokens.filter(|token| !token.kind().is_trivia())
}

fn assigns(operator: Kind) -> bool {
    use Kind::*;
    matches!(operator, Eq | PlusEq | MinusEq | StarEq | SlashEq | PercentEq)
        || matches!(operator, AmpEq | PipeEq | CaretEq | LtLtEq | GtGtEq | GtGtGtEq)
}

fn targets(chain: &ast::OperatorChain) -> Option<SyntaxError> {
    let is_place = |target: &ast::Expr| match target {
        ast::Expr::NameExpr(_) => true,
        ast::Expr::PostfixChain(it) => matches!(
            it.suffixes().last(),
            Some(ast::Suffix::FieldSuffix(_) | ast::Suffix::IndexSuffix(_))
        ),
        _ => false,
    };
    let mut pairs = chain.exprs().zip(operators(chain));
    let (_, operator) =
        pairs.find(|(left, operator)| assigns(operator.kind()) && !is_place(left))?;
    Some(error(operator, "only a name, a member or an element can be assigned"))
}

fn indexes(chain: &ast::PostfixChain) -> Option<SyntaxError> {
    let starts_with_name = matches!(chain.head(), Some(ast::Expr::NameExpr(_)));
    let after_path = chain.suffixes().skip_while(|it| matches!(it, ast::Suffix::FieldSuffix(_)));
    let mut after_index = after_path.skip(usize::from(starts_with_name));
    let index = after_index.find(|it| matches!(it, ast::Suffix::IndexSuffix(_)))?;
    Some(error_at_start(index.syntax(), "in Jzero, only a name can be indexed"))
}

fn new_object(new: &ast::NewExpr) -> Option<SyntaxError> {
    if let Some(ast::Type::PrimitiveType(ty)) = new.ty() {
        return Some(error_at_start(
            new.arg_list().as_ref().map_or(ty.syntax(), AstNode::syntax),
            "expected `[`",
        ));
    }
    Some(error_at_start(new.class_body()?.syntax(), "Jzero has no anonymous classes"))
}

fn new_array(new: &ast::NewArrayExpr) -> Option<SyntaxError> {
    Some(error_at_start(new.dims().nth(1)?.syntax(), "in Jzero, `new` takes one pair of brackets"))
}
