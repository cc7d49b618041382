//! What a parser returns.

use rowan::{TextRange, TextSize};

use crate::{Green, SyntaxKind, SyntaxNode};

/// A lossless tree and its errors, with the language's kind type erased.
#[derive(Clone, Debug)]
pub struct Parse {
    tree: Green,
    errors: Vec<SyntaxError>,
    /// Covers each token at which the parser met a fault, even one that it kept quiet about.
    trouble: Option<TextRange>,
    kind_name: fn(u16) -> String,
}

/// Text that the grammar does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SyntaxError {
    /// Whether the text is wrong or only too deep.
    pub kind: SyntaxErrorKind,
    /// The offending token, or an empty range where one is missing.
    pub range: TextRange,
    /// What is wrong, in a sentence without a full stop.
    pub message: String,
}

/// Why a parser gave up on some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxErrorKind {
    /// It breaks the grammar.
    Grammar,
    /// It nests deeper than [`NESTING_LIMIT`](crate::NESTING_LIMIT).
    Limit,
}

impl SyntaxError {
    /// An error that is found in a finished tree, for [`Parse::with_errors`].
    pub fn new(kind: SyntaxErrorKind, range: TextRange, message: impl Into<String>) -> Self {
        Self { kind, range, message: message.into() }
    }
}

impl Parse {
    pub(crate) fn new<K: SyntaxKind>(
        tree: Green,
        errors: Vec<SyntaxError>,
        trouble: Option<TextRange>,
    ) -> Self {
        Self { tree, errors, trouble, kind_name: |raw| format!("{:?}", K::from_raw(raw)) }
    }

    /// Adds the errors of a dialect, which allows less than the grammar does, and sorts all by
    /// position. A place that already has an error gets no second one.
    #[must_use]
    pub fn with_errors(mut self, errors: impl IntoIterator<Item = SyntaxError>) -> Self {
        self.errors.extend(errors);
        self.errors.sort_by_key(|error| error.range.start());
        self.errors.dedup_by_key(|error| error.range);
        self
    }

    /// This tree with another node in place of `old`: the first child of `part`, which is the result
    /// of parsing the node's new text and a little more. That text is `length` bytes long.
    ///
    /// A fault can change how all text after it is read. So there is no result unless the new node
    /// takes up exactly its text, and every fault of both trees is inside the node.
    pub fn splice<K: SyntaxKind>(
        &self,
        old: &SyntaxNode<K>,
        part: &Self,
        length: TextSize,
    ) -> Option<Self> {
        let new = part.tree.root::<K>().first_child().filter(|it| it.kind() == old.kind())?;
        let is_contained = |parse: &Self, node: &SyntaxNode<K>| {
            let node = node.text_range();
            parse.trouble.is_none_or(|it| node.start() < it.start() && it.end() <= node.end())
        };
        let fits = new.text_range() == TextRange::up_to(length);
        (fits && is_contained(self, old) && is_contained(part, &new)).then(|| {
            let start = old.text_range().start();
            let moved = |it: &SyntaxError| SyntaxError { range: it.range + start, ..it.clone() };
            let errors = part.errors.iter().map(moved).collect();
            let may_be_broken = self.tree.may_be_broken() || part.tree.may_be_broken();
            let tree = Green::new::<K>(old.replace_with(new.green().to_owned()), may_be_broken);
            Self::new::<K>(tree, errors, part.trouble.map(|it| it + start))
        })
    }

    /// The tree, whose text is exactly the input.
    pub fn tree(&self) -> &Green {
        &self.tree
    }

    /// The errors, in the order they were met.
    pub fn errors(&self) -> &[SyntaxError] {
        &self.errors
    }

    /// The name of one of this tree's kinds.
    pub fn kind_name(&self, raw: u16) -> String {
        (self.kind_name)(raw)
    }
}
