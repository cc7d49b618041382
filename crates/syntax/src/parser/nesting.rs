//! The cap on nesting, which bounds the depth of every tree and so of every recursion over one.

use super::Parser;
use crate::{SyntaxError, SyntaxKind, with_stack};

/// How many blocks, brackets and prefix operators may be open at once.
///
/// rowan drops a tree recursively, and each level may add one node per precedence level. This
/// value keeps that within a 2 MB stack in a debug build.
pub const NESTING_LIMIT: usize = 300;

/// How to find the end of a nested construct without parsing it.
#[derive(Clone, Copy, Debug)]
pub struct Brackets<K: 'static> {
    /// Tokens that open a level.
    pub open: &'static [K],
    /// Tokens that close one. The construct ends before the first that has no opener.
    pub close: &'static [K],
    /// Tokens that cannot occur inside the construct at any depth.
    pub stop: &'static [K],
}

#[derive(Default)]
pub(super) struct Depth {
    open: usize,
    /// Set from a report until the nesting has come well down again, because everything near the
    /// bottom of one deep construct runs into the limit.
    reported: bool,
}

impl<K: SyntaxKind> Parser<'_, K> {
    /// Parses `content` one level deeper. Every cycle in a grammar must pass through this.
    ///
    /// Past [`NESTING_LIMIT`] it reports an error, and skips the content by its `brackets`.
    pub fn nested(&mut self, brackets: &Brackets<K>, content: impl FnOnce(&mut Self)) {
        if self.depth.open == NESTING_LIMIT {
            return self.refuse_nesting(brackets);
        }
        self.depth.open += 1;
        with_stack(|| content(self));
        self.depth.open -= 1;
        self.depth.reported &= self.depth.open > NESTING_LIMIT / 2;
    }

    /// Parses `content` as if `levels` were open around it.
    pub fn at_depth(&mut self, levels: usize, content: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.depth.open, levels.min(NESTING_LIMIT));
        content(self);
        self.depth.open = outer;
    }

    /// Parses the opening bracket that the parser is at, `content` one level deeper, and `closer`.
    /// Recovery stops at a token that `brackets` or the caller `resumes` at.
    pub fn bracketed(
        &mut self,
        closer: K,
        brackets: &Brackets<K>,
        resumes: impl Fn(&Self) -> bool,
        content: impl FnOnce(&mut Self),
    ) {
        self.bump();
        self.nested(brackets, content);
        self.close(closer, |p| p.at_any(brackets.stop) || resumes(p));
    }

    /// How far ahead the bracket is that closes the one `n` ahead, if both are there.
    pub fn closing_bracket(&self, n: usize, brackets: &Brackets<K>) -> Option<usize> {
        /// In tokens. A longer search is rationed, or a run of unclosed brackets would be searched
        /// once for each.
        const NEAR: usize = 200;
        if !brackets.open.contains(&self.nth(n)) {
            return None;
        }
        let search = |most: usize| {
            let mut open = 0_usize;
            for passed in 0..most {
                let kind = self.nth(n + passed);
                if kind == K::EOF || brackets.stop.contains(&kind) {
                    return (None, passed);
                }
                open = open + usize::from(brackets.open.contains(&kind))
                    - usize::from(brackets.close.contains(&kind));
                if open == 0 {
                    return (Some(n + passed), passed);
                }
            }
            (None, most)
        };
        match search(NEAR) {
            (None, NEAR) => self.look_far(|| search(usize::MAX))?,
            (found, _) => found,
        }
    }

    /// Skips tokens up to a closing bracket that has no opener among them.
    pub fn skip_balanced(&mut self, brackets: &Brackets<K>) {
        let mut open = 0_usize;
        self.skip_until(|p| {
            let closes = p.at_any(brackets.close);
            if p.at_any(brackets.stop) || (closes && open == 0) {
                return true;
            }
            open = open + usize::from(p.at_any(brackets.open)) - usize::from(closes);
            false
        });
    }

    fn refuse_nesting(&mut self, brackets: &Brackets<K>) {
        if !std::mem::replace(&mut self.depth.reported, true) {
            let SyntaxError { kind, range, message } = SyntaxError::too_deep(self.current_range());
            self.report(kind, range, |_| message);
        }
        self.fall_quiet();
        self.skip_balanced(brackets);
    }
}
