//! What the builder makes of one owner.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_syntax::{Green, SyntaxError, TextRange};

use crate::{Hir, Item, SourceMap};

#[derive(Debug)]
pub(crate) struct Lowered {
    pub(crate) hir: Arc<Hir>,
    pub(crate) source_map: SourceMap,
    /// Those of a body that is parsed by itself, counted from its start.
    pub(crate) errors: Box<[SyntaxError]>,
}

/// What a body is lowered from. `Text` is its text, or where that is in its file.
#[derive(Clone, PartialEq)]
pub(crate) enum BodySyntax<Text> {
    Parsed(Green),
    Unparsed { text: Text, depth: usize },
}

/// The bodies directly inside an owner.
pub(crate) type Bodies = FxHashMap<Item, BodySyntax<TextRange>>;
