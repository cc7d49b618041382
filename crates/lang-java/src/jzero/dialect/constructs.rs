//! Cuts a tree into the declarations and statements that get one error each.

use scopewell_frontend::syntax::{NodeOrToken, SyntaxElement, SyntaxKind, TextRange, ast::AstNode};

use super::Node;
use crate::generated::{Kind, ast};

/// A declaration, a statement or an expression, apart from those of the first two inside it.
pub(crate) struct Construct {
    /// Its own nodes and tokens, in order, each node before its parts.
    pub(crate) own: Vec<SyntaxElement<Kind>>,
    /// The declarations and statements directly inside it, in order.
    pub(crate) nested: Vec<Node>,
}

impl Construct {
    pub(crate) fn at(top: &Node) -> Self {
        let (mut own, mut nested) = (Vec::new(), Vec::new());
        let mut pending = vec![NodeOrToken::Node(top.clone())];
        while let Some(element) = pending.pop() {
            match &element {
                NodeOrToken::Node(node) if node != top && is_construct(node) => {
                    nested.push(node.clone());
                    continue;
                }
                NodeOrToken::Node(node) if !is_opaque(node) => {
                    let first = pending.len();
                    pending.extend(node.children_with_tokens().filter(|it| !it.kind().is_trivia()));
                    pending[first..].reverse();
                }
                _ => {}
            }
            own.push(element);
        }
        Self { own, nested }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.own.iter().all(|it| !matches!(it.kind(), Kind::Error | Kind::Unknown))
    }
}

/// The innermost construct that has the token at `range`.
pub(super) fn around(root: &Node, range: TextRange) -> Option<Node> {
    let is_token = !range.is_empty() && root.text_range().contains_range(range);
    is_token.then(|| root.covering_element(range))?.ancestors().find(is_construct)
}

fn is_construct(node: &Node) -> bool {
    let parent = || node.parent().map(|it| it.kind());
    match node.kind() {
        Kind::LocalVarDecl => {
            !matches!(parent(), Some(Kind::ForInit | Kind::ForEachVariable | Kind::ResourceList))
        }
        Kind::ClassBody => parent() == Some(Kind::TypeDecl),
        _ => ast::Stmt::cast(node.clone()).is_some() || ast::Member::cast(node.clone()).is_some(),
    }
}

/// Whether `node` is rejected as a whole, so that the code inside it is not looked at.
fn is_opaque(node: &Node) -> bool {
    let parent = || node.parent().map(|it| it.kind());
    match node.kind() {
        Kind::LambdaExpr | Kind::SwitchExpr | Kind::InitializerBlock | Kind::Error => true,
        Kind::TypeDecl => parent() != Some(Kind::File),
        Kind::ClassBody => parent() != Some(Kind::TypeDecl),
        _ => false,
    }
}
