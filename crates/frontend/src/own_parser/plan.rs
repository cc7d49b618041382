//! A sketch, put in order: what lowering is to do for the outline, and for each function.

mod events;
mod lowering;
mod planner;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sketch::Route;
use crate::{
    hir::{Access, Destination, EdgeKind, Lookup, Modifiers, Name, ScopeKind, SymbolKind},
    syntax::{TextRange, TextSize},
};

pub(super) struct Program {
    /// The parser's own scope around all of the program, if it gave one.
    pub(super) root: Option<(ScopeKind, TextRange)>,
    /// What lies inside that.
    pub(super) plan: Plan,
    /// By the offset at which the declaration starts.
    pub(super) documentation: FxHashMap<usize, String>,
}

/// One outline or body. Its ranges count from its own start, and its parts are numbered within it. So the plan
/// of a function stays equal while other code is edited.
#[derive(Default, PartialEq)]
pub(super) struct Plan {
    steps: Vec<Step>,
    declarations: Vec<PlannedDeclaration>,
    uses: Vec<PlannedUse>,
    edges: Vec<PlannedEdge>,
    /// How many scopes it opens. They are numbered from 1, since 0 is the one in which lowering starts.
    scopes: usize,
}

#[derive(PartialEq)]
enum Step {
    BuiltIn(SymbolKind, Name),
    Declare(usize),
    PerhapsDeclare(Name),
    Initialized(usize, TextSize),
    Use(usize),
    Send(Name, Destination),
    Scope(PlannedScope),
    /// What is written inside the current scope, and belongs to the one around.
    Gap(TextRange, Vec<Step>),
    Body {
        owner: Option<usize>,
        stretches: Vec<TextRange>,
        plan: Arc<Plan>,
    },
}

#[derive(PartialEq)]
struct PlannedScope {
    number: usize,
    kind: ScopeKind,
    range: TextRange,
    owner: Option<usize>,
    has_locals: bool,
    steps: Vec<Step>,
}

#[derive(PartialEq)]
struct PlannedDeclaration {
    kind: SymbolKind,
    name: Name,
    range: TextRange,
    at: TextSize,
    whole: TextRange,
    modifiers: Modifiers,
    /// The use that it is an alias for.
    target: Option<usize>,
}

#[derive(PartialEq)]
struct PlannedUse {
    name: Name,
    range: TextRange,
    lookup: Lookup,
    access: Access,
    route: Route<usize>,
}

#[derive(PartialEq)]
struct PlannedEdge {
    scope: usize,
    kind: EdgeKind,
    /// A use, unless it leads to what is not known.
    target: Option<usize>,
    only: Option<Name>,
}

impl Plan {
    /// Makes its ranges count from the start of `text`, and keeps them inside that.
    fn move_into(&mut self, text: TextRange) {
        for it in &mut self.declarations {
            (it.range, it.at, it.whole) =
                (moved(it.range, text), moved_offset(it.at, text), moved(it.whole, text));
        }
        self.uses.iter_mut().for_each(|it| it.range = moved(it.range, text));
        let mut pending = Vec::from_iter(&mut self.steps);
        while let Some(step) = pending.pop() {
            match step {
                Step::Initialized(_, end) => *end = moved_offset(*end, text),
                Step::Scope(PlannedScope { range, steps, .. }) | Step::Gap(range, steps) => {
                    *range = moved(*range, text);
                    pending.extend(steps);
                }
                Step::Body { stretches, .. } => {
                    stretches.iter_mut().for_each(|it| *it = moved(*it, text))
                }
                Step::BuiltIn(..)
                | Step::Declare(_)
                | Step::PerhapsDeclare(_)
                | Step::Use(_)
                | Step::Send(..) => {}
            }
        }
    }
}

fn moved(range: TextRange, text: TextRange) -> TextRange {
    TextRange::new(moved_offset(range.start(), text), moved_offset(range.end(), text))
}

fn moved_offset(offset: TextSize, text: TextRange) -> TextSize {
    offset.clamp(text.start(), text.end()) - text.start()
}
