//! Rejects the Java that Jzero lacks, with one error for each declaration or statement.

mod constructs;
mod declarations;
mod expressions;
mod statements;
mod tokens;

use rustc_hash::FxHashSet;
use scopewell_frontend::syntax::{
    NodeOrToken, Parse, Ranged, SyntaxError, SyntaxErrorKind, SyntaxNode, TextRange,
    ast::{AstNode, children},
};

pub(super) use self::{constructs::Construct, declarations::the_class, expressions::is_action};
use crate::{
    generated::{Kind, ast},
    lower::types::MOST_DIMENSIONS,
};

type Node = SyntaxNode<Kind>;

pub(super) fn parse(text: &str) -> Parse {
    let java = crate::parser::parse(text).without_errors(SyntaxErrorKind::Restriction);
    let errors = ast::File::cast(java.tree().root()).map(|file| errors(&file, java.errors()));
    java.with_errors(errors.unwrap_or_default())
}

/// Whether an expression that is not inside another is free of the Java that Jzero lacks.
pub(super) fn allows(expression: &ast::Expr) -> bool {
    first_offence(&Construct::at(expression.syntax())).is_none()
}

fn errors(file: &ast::File, of_parser: &[SyntaxError]) -> Vec<SyntaxError> {
    let class = the_class(file);
    let mut errors = declarations::outside_class(file, class.as_ref(), of_parser.is_empty());
    let blamed: FxHashSet<_> = of_parser
        .iter()
        .filter_map(|error| constructs::around(file.syntax(), error.range))
        .collect();
    let mut pending = Vec::from_iter(class.map(|class| class.syntax().clone()));
    while let Some(node) = pending.pop() {
        let construct = Construct::at(&node);
        // What recovery has put together says little of what was meant.
        if !blamed.contains(&node) && construct.is_whole() {
            errors.extend(first_offence(&construct));
        }
        pending.extend(construct.nested);
    }
    errors
}

fn first_offence(construct: &Construct) -> Option<SyntaxError> {
    let offences = construct.own.iter().filter_map(|element| match element {
        NodeOrToken::Node(node) => declarations::offence(node)
            .or_else(|| too_many_dimensions(node))
            .or_else(|| statements::offence(node))
            .or_else(|| expressions::offence(node)),
        NodeOrToken::Token(token) => tokens::offence(token),
    });
    offences.min_by_key(|offence| offence.range.start())
}

fn too_many_dimensions(node: &Node) -> Option<SyntaxError> {
    let excess = children::<ast::Dim>(node).nth(MOST_DIMENSIONS)?.syntax().first_token()?;
    let message = format!("an array has at most {MOST_DIMENSIONS} dimensions");
    Some(SyntaxError::new(SyntaxErrorKind::Limit, excess.range(), message))
}

fn error(at: impl Ranged, message: impl Into<String>) -> SyntaxError {
    SyntaxError::new(SyntaxErrorKind::Grammar, at.range(), message)
}

/// An error at the first token of `node`.
fn error_at_start(node: &Node, message: impl Into<String>) -> SyntaxError {
    let first = node.descendants_with_tokens().find_map(NodeOrToken::into_token);
    error(first.map_or(TextRange::empty(node.range().start()), |token| token.range()), message)
}

/// An error at the token of `kind` that is directly inside `node`, if there is one.
fn error_at_token(node: &Node, kind: Kind, message: &str) -> Option<SyntaxError> {
    let token = node.children_with_tokens().find(|child| child.kind() == kind)?;
    Some(error(token.text_range(), message))
}
