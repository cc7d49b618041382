//! Builds green trees bottom-up.
//!
//! rowan's own builder hashes whole subtrees to share them, which is slower everywhere and
//! quadratic on some inputs. Short tokens, and the node around a single one, are nearly all that
//! repeats, so this builder shares just those, through a direct-mapped cache.

use std::cell::Cell;

use rowan::{GreenNode, GreenToken, NodeOrToken};

use crate::{Digest, SyntaxKind};

const LONGEST_CACHED_TOKEN: usize = 48;
/// More would share more tokens, but would not stay in the processor's cache.
const SLOT_BITS: u32 = 10;

thread_local! {
    /// The cache outlives a tree, since most tokens of a small one were in the one before.
    static CACHE: Cell<Vec<Slot>> = const { Cell::new(Vec::new()) };
}

#[derive(Clone, Default)]
struct Slot {
    digest: Digest,
    token: Option<GreenToken>,
    /// The last node that was built around `token` alone.
    wrapper: Option<GreenNode>,
}

pub(crate) struct TreeBuilder {
    /// Finished elements that have no parent yet.
    pending: Vec<NodeOrToken<GreenNode, GreenToken>>,
    slots: Vec<Slot>,
    /// The slot of the last pending element, if that is a cached token.
    last_slot: Option<usize>,
    /// How many of the last pending elements are trivia.
    trailing: usize,
}

impl TreeBuilder {
    pub(crate) fn new() -> Self {
        let mut slots = CACHE.take();
        slots.resize_with(1 << SLOT_BITS, Slot::default);
        Self { pending: Vec::with_capacity(64), slots, last_slot: None, trailing: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.pending.len()
    }

    #[inline]
    pub(crate) fn token(&mut self, kind: impl SyntaxKind, text: &str) {
        self.trailing = if kind.is_trivia() { self.trailing + 1 } else { 0 };
        let kind = rowan::SyntaxKind(kind.to_raw());
        if text.len() > LONGEST_CACHED_TOKEN {
            self.last_slot = None;
            return self.pending.push(GreenToken::new(kind, text).into());
        }
        let digest = Digest::of(text);
        let index = digest.slot(SLOT_BITS);
        let slot = &mut self.slots[index];
        let differs = |held: &GreenToken| {
            held.kind() != kind || (text.len() > Digest::LONGEST_WHOLE && held.text() != text)
        };
        if slot.digest != digest || slot.token.as_ref().is_some_and(differs) {
            *slot = Slot { digest, ..Slot::default() };
        }
        let token = slot.token.get_or_insert_with(|| GreenToken::new(kind, text));
        self.pending.push(token.clone().into());
        self.last_slot = Some(index);
    }

    /// Puts the pending elements from `start` on into a node, all but the trivia at their end.
    pub(crate) fn wrap(&mut self, start: usize, kind: u16) {
        let kind = rowan::SyntaxKind(kind);
        let start = start.min(self.len());
        self.trailing = self.trailing.min(self.len() - start);
        let end = self.len() - self.trailing;
        let is_last_token = start + 1 == end && end == self.len();
        let node = match self.last_slot.take().filter(|_| is_last_token) {
            Some(slot) => self.wrap_last_token(slot, kind),
            None => GreenNode::new(kind, self.pending.drain(start..end)),
        };
        if start == self.len() {
            self.pending.push(node.into());
        } else {
            self.pending.insert(start, node.into());
        }
    }

    fn wrap_last_token(&mut self, slot: usize, kind: rowan::SyntaxKind) -> GreenNode {
        let token = self.pending.pop();
        let wrapper = &mut self.slots[slot].wrapper;
        wrapper.take_if(|held| held.kind() != kind);
        wrapper.get_or_insert_with(|| GreenNode::new(kind, token)).clone()
    }

    pub(crate) fn finish(self, root: u16) -> GreenNode {
        CACHE.set(self.slots);
        GreenNode::new(rowan::SyntaxKind(root), self.pending)
    }
}
