//! What the generated typed AST is built from.

use crate::{Ranged, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken};

/// A typed view of a syntax node. Every part is optional, since the code may be broken.
pub trait AstNode: Ranged + Sized {
    /// The language's kinds.
    type Kind: SyntaxKind;

    /// The view, if `node` is of the right kind.
    fn cast(node: SyntaxNode<Self::Kind>) -> Option<Self>;

    /// The node behind the view.
    fn syntax(&self) -> &SyntaxNode<Self::Kind>;

    /// Whether the parser neither skipped nor missed anything directly inside this node.
    fn is_whole(&self) -> bool {
        !self.syntax().children().any(|child| child.kind() == Self::Kind::ERROR)
    }
}

/// The children of `parent` that are an `N`.
pub fn children<N: AstNode>(parent: &SyntaxNode<N::Kind>) -> impl Iterator<Item = N> + use<N> {
    parent.children().filter_map(N::cast)
}

/// The tokens directly under `parent` that have one of `kinds`.
pub fn tokens<K: SyntaxKind>(
    parent: &SyntaxNode<K>,
    kinds: &'static [K],
) -> impl Iterator<Item = SyntaxToken<K>> + use<K> {
    let tokens = parent.children_with_tokens().filter_map(SyntaxElement::into_token);
    tokens.filter(|token| kinds.contains(&token.kind()))
}

/// Defines the typed view of one kind of node, or of a choice between other views.
#[doc(hidden)]
#[macro_export]
macro_rules! ast_node {
    ($kind:ident, struct $name:ident) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct $name($crate::SyntaxNode<$kind>);

        impl $crate::ast::AstNode for $name {
            type Kind = $kind;

            fn cast(node: $crate::SyntaxNode<$kind>) -> Option<Self> {
                Self::can_cast(node.kind()).then(|| Self(node))
            }

            fn syntax(&self) -> &$crate::SyntaxNode<$kind> {
                &self.0
            }
        }

        $crate::ast_node!(@shared $kind, $name, |kind| kind == $kind::$name);
    };
    ($kind:ident, enum $name:ident { $($variant:ident),* }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($variant($variant)),*
        }

        impl $crate::ast::AstNode for $name {
            type Kind = $kind;

            fn cast(node: $crate::SyntaxNode<$kind>) -> Option<Self> {
                let kind = node.kind();
                $(if $variant::can_cast(kind) {
                    return <$variant as $crate::ast::AstNode>::cast(node).map(Self::$variant);
                })*
                None
            }

            fn syntax(&self) -> &$crate::SyntaxNode<$kind> {
                match self {
                    $(Self::$variant(node) => $crate::ast::AstNode::syntax(node)),*
                }
            }
        }

        $crate::ast_node!(@shared $kind, $name, |kind| $($variant::can_cast(kind))||*);
    };
    (@shared $kind:ident, $name:ident, |$argument:ident| $can_cast:expr) => {
        impl $name {
            fn can_cast($argument: $kind) -> bool {
                $can_cast
            }
        }

        impl $crate::Ranged for $name {
            fn range(&self) -> $crate::TextRange {
                $crate::ast::AstNode::syntax(self).text_range()
            }
        }
    };
}
