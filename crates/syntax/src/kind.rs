//! The link between a language's syntax kinds and rowan.

use std::{fmt::Debug, hash::Hash, marker::PhantomData};

/// The kinds of token and node of one language. `scopewell-codegen` writes the implementation.
pub trait SyntaxKind: Copy + Debug + Ord + Hash + 'static {
    /// What the parser sees past the last token. It never occurs in a tree.
    const EOF: Self;
    /// White space.
    const WHITESPACE: Self;
    /// A comment.
    const COMMENT: Self;
    /// Text that is no token of the language.
    const UNKNOWN: Self;
    /// An identifier.
    const NAME: Self;
    /// A node around skipped tokens, or an empty one where something is missing.
    const ERROR: Self;

    /// The number that stands for this kind in a green tree.
    fn to_raw(self) -> u16;

    /// The inverse of [`to_raw`](Self::to_raw).
    fn from_raw(raw: u16) -> Self;

    /// The keyword or punctuation with this spelling.
    fn from_text(text: &str) -> Option<Self>;

    /// The kind as a message names it: `` `;` `` or `a name`.
    fn describe(self) -> &'static str;

    /// Whether the grammar ignores tokens of this kind.
    fn is_trivia(self) -> bool {
        self == Self::WHITESPACE || self == Self::COMMENT
    }
}

/// The rowan language whose kinds are `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lang<K>(PhantomData<K>);

impl<K: SyntaxKind> rowan::Language for Lang<K> {
    type Kind = K;

    fn kind_from_raw(raw: rowan::SyntaxKind) -> K {
        K::from_raw(raw.0)
    }

    fn kind_to_raw(kind: K) -> rowan::SyntaxKind {
        rowan::SyntaxKind(kind.to_raw())
    }
}

/// A node of the lossless tree.
pub type SyntaxNode<K> = rowan::SyntaxNode<Lang<K>>;
/// A leaf of the lossless tree.
pub type SyntaxToken<K> = rowan::SyntaxToken<Lang<K>>;
/// A node or a token.
pub type SyntaxElement<K> = rowan::SyntaxElement<Lang<K>>;
