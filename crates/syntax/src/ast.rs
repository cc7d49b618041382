//! What the generated typed AST is built from.

use rowan::{GreenNodeData, NodeOrToken};

use crate::{
    Ranged, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken, TextRange, TextSize, with_stack,
};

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
#[inline]
pub fn children<N: AstNode>(parent: &SyntaxNode<N::Kind>) -> impl Iterator<Item = N> + use<N> {
    let (parent, mut latest) = (parent.clone(), None);
    std::iter::from_fn(move || {
        let found = child_after(&parent, latest.as_ref(), N::can_cast)?;
        N::cast(latest.insert(found).clone())
    })
}

/// rowan allocates for each child that it visits, so the search is among the green ones.
#[inline]
fn child_after<K: SyntaxKind>(
    parent: &SyntaxNode<K>,
    latest: Option<&SyntaxNode<K>>,
    is_wanted: impl Fn(K) -> bool,
) -> Option<SyntaxNode<K>> {
    let mut rest = parent.green().children();
    latest.inspect(|it| _ = rest.nth(it.index()));
    let mut nodes = rest.filter_map(NodeOrToken::into_node);
    let unwanted = nodes.position(|it| is_wanted(K::from_raw(it.kind().0)))?;
    if unwanted > 0 && nodes.next().is_none() {
        return parent.last_child();
    }
    let next = latest.map_or_else(|| parent.first_child(), SyntaxNode::next_sibling)?;
    (0..unwanted).try_fold(next, |it, _| it.next_sibling())
}

/// The tokens directly under `parent` that have one of `kinds`.
#[inline]
pub fn tokens<K: SyntaxKind>(
    parent: &SyntaxNode<K>,
    kinds: &'static [K],
) -> impl Iterator<Item = SyntaxToken<K>> + use<K> {
    let (parent, mut search) = (parent.clone(), Search::default());
    std::iter::from_fn(move || search.next(&parent, |kind| kinds.contains(&kind))?.into_token())
}

/// The nodes and tokens directly under `parent`, but for the trivia.
// Hidden, because only the code that `codegen` writes uses it.
#[doc(hidden)]
#[inline]
pub fn elements<K: SyntaxKind>(
    parent: &SyntaxNode<K>,
) -> impl Iterator<Item = SyntaxElement<K>> + use<'_, K> {
    let mut search = Search::default();
    std::iter::from_fn(move || search.next(parent, |kind: K| !kind.is_trivia()))
}

/// Whether `node` or any node inside it has a kind that `is_wanted`.
pub fn has_descendant<K: SyntaxKind>(node: &SyntaxNode<K>, is_wanted: impl Fn(K) -> bool) -> bool {
    fn search<K: SyntaxKind>(node: &GreenNodeData, is_wanted: &impl Fn(K) -> bool) -> bool {
        let mut children = node.children().filter_map(NodeOrToken::into_node);
        is_wanted(K::from_raw(node.kind().0))
            || children.any(|it| with_stack(|| search(it, is_wanted)))
    }
    search(node.green(), &is_wanted)
}

/// Like [`child_after`], where tokens count too.
#[derive(Default)]
struct Search {
    passed: usize,
    offset: TextSize,
}

impl Search {
    #[inline]
    fn next<K: SyntaxKind>(
        &mut self,
        parent: &SyntaxNode<K>,
        is_wanted: impl Fn(K) -> bool,
    ) -> Option<SyntaxElement<K>> {
        let mut children = parent.green().children();
        let mut child = children.nth(self.passed)?;
        loop {
            let (index, range) = (self.passed, TextRange::at(self.offset, child.text_len()));
            (self.passed, self.offset) = (index + 1, range.end());
            if is_wanted(K::from_raw(child.kind().0)) {
                return child_at(parent, index, range);
            }
            child = children.next()?;
        }
    }
}

/// `range` counts from the start of `parent`.
fn child_at<K: SyntaxKind>(
    parent: &SyntaxNode<K>,
    index: usize,
    range: TextRange,
) -> Option<SyntaxElement<K>> {
    match index {
        0 => parent.first_child_or_token(),
        _ if index + 1 == parent.green().children().len() => parent.last_child_or_token(),
        _ if range.is_empty() => parent.children_with_tokens().nth(index),
        _ => parent.child_or_token_at_range(range + parent.text_range().start()),
    }
}

/// Defines the typed view of one kind of node, or of a choice between other views.
// Hidden, because only the code that `codegen` writes uses it.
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
