//! What the builder makes of one owner.

use std::{any::Any, sync::Arc};

use rustc_hash::FxHashMap;
use scopewell_syntax::{Green, SyntaxError, TextRange, TextSize};

use crate::{Builder, Hir, Item, SourceMap};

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
    Planned(Planned),
}

/// What lowers a body that has no tree of its own. See [`Builder::planned_body`].
pub trait BodyPlan: Any + Send + Sync {
    /// Lowers the body.
    fn lower(&self, b: &mut Builder<'_>);

    /// Whether `other` is a plan that lowers to just the same. The body is then not lowered again.
    fn equals(&self, other: &dyn Any) -> bool;
}

#[derive(Clone)]
pub(crate) struct Planned {
    pub(crate) plan: Arc<dyn BodyPlan>,
    pub(crate) length: TextSize,
}

impl PartialEq for Planned {
    fn eq(&self, other: &Self) -> bool {
        self.length == other.length && self.plan.equals(&*other.plan)
    }
}

/// The bodies directly inside an owner.
pub(crate) type Bodies = FxHashMap<Item, BodySyntax<TextRange>>;
