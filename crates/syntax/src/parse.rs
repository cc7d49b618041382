//! What a parser returns.

use std::{any::Any, sync::Arc};

use rowan::TextRange;

use crate::{Green, NESTING_LIMIT, SyntaxKind, TOKEN_LIMIT, tree_builder::TreeBuilder};

/// A lossless tree and its errors, with the language's kind type erased.
#[derive(Clone, Debug)]
pub struct Parse {
    tree: Green,
    errors: Vec<SyntaxError>,
    kind_name: fn(u16) -> String,
}

/// Text that the grammar does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SyntaxError {
    /// Whether the text is wrong or only too large.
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
    /// It nests deeper than [`NESTING_LIMIT`], or has too many tokens.
    Limit,
    /// It parses, but breaks a further rule, such as that a number must fit its type.
    Restriction,
}

impl SyntaxError {
    /// An error that is found in a finished tree, for [`Parse::with_errors`].
    pub fn new(kind: SyntaxErrorKind, range: TextRange, message: impl Into<String>) -> Self {
        Self { kind, range, message: message.into() }
    }

    /// The error for a construct at `range` that lies deeper than [`NESTING_LIMIT`].
    pub fn too_deep(range: TextRange) -> Self {
        let message =
            format!("this is nested more than {NESTING_LIMIT} levels deep, and is not analysed");
        Self::new(SyntaxErrorKind::Limit, range, message)
    }
}

impl Parse {
    pub(crate) fn new<K: SyntaxKind>(tree: Green, errors: Vec<SyntaxError>) -> Self {
        Self { tree, errors, kind_name: |raw| format!("{:?}", K::from_raw(raw)) }
    }

    /// A tree that has all of `text` in one token, since it passes [`TOKEN_LIMIT`] at `excess`.
    pub(crate) fn too_long<K: SyntaxKind>(text: &str, root: K, excess: TextRange) -> Self {
        let mut tree = TreeBuilder::new();
        tree.token(K::UNKNOWN, text);
        tree.wrap(0, K::ERROR.to_raw());
        let message =
            format!("this file or body has more than {TOKEN_LIMIT} tokens, and is not analysed");
        let error = SyntaxError::new(SyntaxErrorKind::Limit, excess, message);
        Self::new::<K>(Green::new::<K>(tree.finish(root.to_raw()), true), vec![error])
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

    /// Hands lowering what the parser knows and the tree does not show. That must follow from the text
    /// alone, since trees are compared without their [`notes`](Green::notes).
    #[must_use]
    pub fn with_notes(mut self, notes: impl Any + Send + Sync) -> Self {
        self.tree.notes = Some(Arc::new(notes));
        self
    }

    /// Leaves out the errors of one `kind`, for a dialect that has its own rules about those.
    #[must_use]
    pub fn without_errors(mut self, kind: SyntaxErrorKind) -> Self {
        self.errors.retain(|error| error.kind != kind);
        self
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
