//! All that a sketch says, in the order of the text.

use std::cmp::Reverse;

use crate::{
    Sketch,
    hir::ScopeKind,
    own_parser::sketch::{Doubt, Region},
    syntax::{NESTING_LIMIT, SyntaxError, TextRange, TextSize},
};

#[derive(Clone, Copy)]
pub(super) struct Event {
    /// Where it takes effect.
    pub(super) at: TextSize,
    pub(super) what: What,
}

#[derive(Clone, Copy)]
pub(super) enum What {
    Gap(TextRange),
    Scope(Region),
    /// By its index in the sketch.
    Declaration(usize),
    /// By its index in the sketch.
    Use(usize),
    Doubt(Doubt),
}

impl Event {
    /// At one offset the longer of two scopes opens first, then come declarations, and then uses.
    fn order(&self) -> impl Ord + use<> {
        let (rank, length, is_scope) = match self.what {
            What::Gap(range) => (0, range.len(), false),
            What::Scope(region) => (0, region.range.len(), true),
            What::Declaration(_) => (1, TextSize::new(0), false),
            What::Use(_) | What::Doubt(_) => (2, TextSize::new(0), false),
        };
        (self.at, rank, Reverse(length), is_scope)
    }
}

/// The events of `sketch`. A scope that outlasts the one around it is cut short. All that is nested too deep is
/// dropped, with an error.
pub(super) fn events(sketch: &mut Sketch<'_>) -> Vec<Event> {
    let gaps = sketch.gaps.iter().map(|&it| (it.start(), What::Gap(it)));
    let scopes = sketch.scopes.iter().map(|&it| (it.range.start(), What::Scope(it)));
    let declarations = sketch.declarations.iter().enumerate();
    let declarations = declarations.filter_map(|(index, it)| {
        Some((it.at.unwrap_or(it.range?.start()), What::Declaration(index)))
    });
    let uses = sketch.references.iter().enumerate();
    let uses = uses.filter_map(|(index, it)| Some((it.range?.start(), What::Use(index))));
    let doubts = sketch.doubts.iter().map(|&(at, doubt)| (at, What::Doubt(doubt)));
    let all = gaps.chain(scopes).chain(declarations).chain(uses).chain(doubts);
    let mut events: Vec<_> = all.map(|(at, what)| Event { at, what }).collect();
    events.sort_by_key(Event::order);

    let mut ends: Vec<TextSize> = Vec::new();
    events.retain_mut(|event| {
        while ends.pop_if(|end| *end <= event.at).is_some() {}
        if let What::Gap(range) | What::Scope(Region { range, .. }) = &mut event.what {
            let end = ends.last().map_or(range.end(), |&it| it.min(range.end()));
            *range = TextRange::new(event.at, end);
            ends.push(end);
            if ends.len() == NESTING_LIMIT + 1 {
                sketch.errors.push(SyntaxError::too_deep(TextRange::empty(event.at)));
            }
        }
        ends.len() <= NESTING_LIMIT
    });
    events
}

/// Takes out the scope that the parser has put around the whole program, if there is one.
pub(super) fn take_root(events: &mut Vec<Event>) -> Option<Region> {
    let What::Scope(root @ Region { kind, range, owner: None, .. }) = events.first()?.what else {
        return None;
    };
    let holds_all = events[1..].last().is_none_or(|it| it.at < range.end());
    if !holds_all || [ScopeKind::BLOCK, ScopeKind::FUNCTION].contains(&kind) {
        return None;
    }
    events.remove(0);
    Some(root)
}
