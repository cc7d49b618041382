//! What the generated typed AST is built from.

use crate::{Ranged, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken, TextRange};

/// A typed view of a syntax node. Every part is optional, since the code may be broken.
pub trait AstNode: Ranged + Sized {
    /// The language's kinds.
    type Kind: SyntaxKind;

    /// Whether a node of this kind has this view.
    fn can_cast(kind: Self::Kind) -> bool;

    /// The view, if `node` is of the right kind.
    fn cast(node: SyntaxNode<Self::Kind>) -> Option<Self>;

    /// The node behind the view.
    fn syntax(&self) -> &SyntaxNode<Self::Kind>;

    /// Whether the parser neither skipped nor missed anything directly inside this node.
    fn is_whole(&self) -> bool {
        !self.syntax().green().children().any(|child| child.kind().0 == Self::Kind::ERROR.to_raw())
    }
}

/// The children of `parent` that are an `N`.
pub fn children<N: AstNode>(parent: &SyntaxNode<N::Kind>) -> impl Iterator<Item = N> + use<N> {
    matching(parent, N::can_cast).filter_map(|it| N::cast(it.into_node()?))
}

/// The tokens directly under `parent` that have one of `kinds`.
pub fn tokens<K: SyntaxKind>(
    parent: &SyntaxNode<K>,
    kinds: &'static [K],
) -> impl Iterator<Item = SyntaxToken<K>> + use<K> {
    matching(parent, |kind| kinds.contains(&kind)).filter_map(SyntaxElement::into_token)
}

/// rowan allocates for each child that it visits, so the search is among the green ones.
fn matching<K: SyntaxKind, F: Fn(K) -> bool>(
    parent: &SyntaxNode<K>,
    is_wanted: F,
) -> impl Iterator<Item = SyntaxElement<K>> + use<K, F> {
    let (parent, mut passed, mut offset) = (parent.clone(), 0, parent.text_range().start());
    std::iter::from_fn(move || {
        for child in parent.green().children().skip(passed) {
            let range = TextRange::at(offset, child.text_len());
            (passed, offset) = (passed + 1, range.end());
            match is_wanted(K::from_raw(child.kind().0)) {
                true if passed == 1 => return parent.first_child_or_token(),
                true if range.is_empty() => return parent.children_with_tokens().nth(passed - 1),
                true => return parent.child_or_token_at_range(range),
                false => {}
            }
        }
        None
    })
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

            #[inline]
            fn can_cast(kind: $kind) -> bool {
                kind == $kind::$name
            }

            fn cast(node: $crate::SyntaxNode<$kind>) -> Option<Self> {
                Self::can_cast(node.kind()).then(|| Self(node))
            }

            fn syntax(&self) -> &$crate::SyntaxNode<$kind> {
                &self.0
            }
        }

        $crate::ast_node!(@shared $name);
    };
    ($kind:ident, enum $name:ident { $($variant:ident),* }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($variant($variant)),*
        }

        impl $crate::ast::AstNode for $name {
            type Kind = $kind;

            #[inline]
            fn can_cast(kind: $kind) -> bool {
                $(<$variant as $crate::ast::AstNode>::can_cast(kind))||*
            }

            fn cast(node: $crate::SyntaxNode<$kind>) -> Option<Self> {
                let kind = node.kind();
                $(if <$variant as $crate::ast::AstNode>::can_cast(kind) {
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

        $crate::ast_node!(@shared $name);
    };
    (@shared $name:ident) => {
        impl $crate::Ranged for $name {
            fn range(&self) -> $crate::TextRange {
                $crate::ast::AstNode::syntax(self).text_range()
            }
        }
    };
}
