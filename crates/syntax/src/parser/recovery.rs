//! Reporting errors and getting past them.
//!
//! One mistake gives one error: after reporting, the parser stays quiet until it starts on the
//! next item of a list such as a block's statements. Quiet or not, it leaves an `ERROR` node at
//! each fault, so a subtree alone tells whether it is whole.

use rowan::TextRange;

use super::Parser;
use crate::{SyntaxError, SyntaxErrorKind, SyntaxKind};

const LONGEST_QUOTED_TOKEN: usize = 24;

#[derive(Default)]
pub(super) struct Errors {
    pub(super) list: Vec<SyntaxError>,
    /// The position of the last error reported. No token is blamed twice.
    blamed: Option<usize>,
    quiet: bool,
    /// Whether any of them is more than a [restriction](SyntaxErrorKind::Restriction).
    has_grave_ones: bool,
    blames_gaps: bool,
}

impl<K: SyntaxKind> Parser<'_, K> {
    /// From now on, reports a missing token at the end of the one before it, not at the next.
    pub fn report_missing_tokens_at_gaps(&mut self) {
        self.errors.blames_gaps = true;
    }

    /// Moves past a `kind`, or reports that it is missing.
    pub fn expect(&mut self, kind: K) -> bool {
        if self.eat(kind) {
            return true;
        }
        self.missing(kind.describe());
        let is_typed_twice = self.nth(1) == kind && self.previous_text() == Some(self.nth_text(0));
        if is_typed_twice {
            self.leaf(K::ERROR);
            self.bump();
        }
        is_typed_twice
    }

    fn previous_text(&self) -> Option<&str> {
        Some(self.tokens.text(self.token_index(self.position.checked_sub(1)?)?))
    }

    /// Reports that a token, described by `what`, is missing before the current one.
    pub fn missing(&mut self, what: &str) {
        let in_gap = self.errors.blames_gaps && !self.at(K::UNKNOWN);
        let range = if in_gap { self.gap() } else { self.current_range() };
        self.fail(range, |p| p.expected_message(what));
    }

    /// Reports that the current token cannot start `what`, such as "an expression".
    pub fn expected(&mut self, what: &str) {
        self.fail(self.current_range(), |p| p.expected_message(what));
    }

    /// Reports an error at the current token.
    pub fn error(&mut self, message: &str) {
        self.fail(self.current_range(), |_| message.to_owned());
    }

    /// Reports a construct that is well formed but not allowed here, and that the grammar goes on
    /// to parse as usual. Errors inside it are still reported.
    pub fn misplaced(&mut self, message: &str) {
        self.report(SyntaxErrorKind::Grammar, self.current_range(), |_| message.to_owned());
    }

    /// Like [`misplaced`](Self::misplaced), where it is the token `n` ahead that shows the fault.
    pub fn misplaced_at(&mut self, n: usize, message: &str) {
        self.ahead(n, |p| p.misplaced(message));
    }

    /// Reports that the well-formed text at `range` breaks a [further rule](SyntaxErrorKind::Restriction).
    /// That changes neither the tree nor which other errors are reported.
    pub fn forbid(&mut self, range: TextRange, message: &str) {
        if !self.errors.quiet {
            self.errors.list.push(SyntaxError::new(SyntaxErrorKind::Restriction, range, message));
        }
    }

    /// Reports that the current token passes a limit. The grammar goes on to parse as usual.
    pub fn past_limit(&mut self, message: &str) {
        self.report(SyntaxErrorKind::Limit, self.current_range(), |_| message.to_owned());
    }

    /// Whether an error was met since the current item began.
    pub fn is_recovering(&self) -> bool {
        self.errors.quiet
    }

    /// Whether any error was reported, but for those of [`forbid`](Self::forbid). Text that is wrong only
    /// because of how the parser recovered, such as a closing bracket left over, needs no error of its own.
    pub fn has_errors(&self) -> bool {
        self.errors.has_grave_ones
    }

    /// The keyword that the current token would be in another letter case, if it is a name.
    pub fn miscased_keyword(&self) -> Option<K> {
        let text = self.at(K::NAME).then(|| self.nth_text(0))?;
        let others = [text.to_ascii_uppercase(), text.to_ascii_lowercase()];
        others.iter().filter(|&other| other != text).find_map(|other| K::from_text(other))
    }

    /// Puts tokens into an `ERROR` node until `stop` holds or none is left.
    pub fn skip_until(&mut self, mut stop: impl FnMut(&Self) -> bool) {
        let (marker, start) = (self.start(), self.position);
        while !self.at_end() && !stop(self) {
            self.bump();
        }
        if self.position > start {
            marker.complete(self, K::ERROR);
        }
    }

    /// Moves past `closer`, the token that ends a construct. If something else comes first,
    /// reports that and skips to `closer`, but not past a token at which the caller `resumes`.
    /// Returns whether it met the `closer`.
    pub fn close(&mut self, closer: K, resumes: impl Fn(&Self) -> bool) -> bool {
        self.expect(closer) || {
            self.skip_until(|p| p.at(closer) || resumes(p));
            self.eat(closer)
        }
    }

    /// Like [`close`](Self::close), for the token that ends a statement. Whatever follows that is
    /// a fresh start, and is reported even if it fails at its first token.
    pub fn terminate(&mut self, terminator: K, resumes: impl Fn(&Self) -> bool) {
        if self.close(terminator, resumes) {
            self.errors.quiet = false;
        }
    }

    /// Ends the quiet after an error. Recovery may have stopped in the middle of the faulty
    /// construct, so the current token itself is still not blamed.
    pub(super) fn resume_reporting(&mut self) {
        if std::mem::take(&mut self.errors.quiet) {
            self.errors.blamed = Some(self.position);
        }
    }

    pub(super) fn fall_quiet(&mut self) {
        self.errors.quiet = true;
    }

    pub(super) fn report(
        &mut self,
        kind: SyntaxErrorKind,
        range: TextRange,
        message: impl FnOnce(&Self) -> String,
    ) {
        let repeats = self.errors.quiet || self.errors.blamed == Some(self.position);
        // After a fault, an early end is most often recovery's own doing: it took a closing token.
        let follows_from_another = self.at_end() && self.has_errors();
        if kind == SyntaxErrorKind::Grammar && (repeats || follows_from_another) {
            return;
        }
        let cause = self.lexical_fault().filter(|_| kind == SyntaxErrorKind::Grammar);
        let message = cause.unwrap_or_else(|| message(self));
        self.errors.blamed = Some(self.position);
        self.errors.has_grave_ones = true;
        self.errors.list.push(SyntaxError { kind, range, message });
    }

    /// A NUL cuts the word before it short, so it is the cause even where that word is blamed.
    fn lexical_fault(&self) -> Option<String> {
        let ahead = usize::from(self.nth_text(1).starts_with('\0') && !self.at(K::UNKNOWN));
        let index = self.token_index(self.position + ahead)?;
        (self.nth(ahead) == K::UNKNOWN).then(|| self.tokens.fault(index))
    }

    fn fail(&mut self, range: TextRange, message: impl FnOnce(&Self) -> String) {
        self.report(SyntaxErrorKind::Grammar, range, message);
        self.fall_quiet();
        self.start().complete(self, K::ERROR);
    }

    /// The range of the current token. Past the last token this is the gap after it, so that trailing
    /// blank lines move no error.
    pub fn current_range(&self) -> TextRange {
        self.token_index(self.position).map_or_else(|| self.gap(), |it| self.tokens.range(it))
    }

    /// The range from the token at `first` through the last one that the parser has moved past.
    pub fn range_since(&self, first: TextRange) -> TextRange {
        TextRange::new(first.start(), first.end().max(self.gap().end()))
    }

    fn gap(&self) -> TextRange {
        let before = self.position.checked_sub(1).and_then(|it| self.token_index(it));
        TextRange::empty(before.map(|it| self.tokens.range(it).end()).unwrap_or_default())
    }

    fn expected_message(&self, what: &str) -> String {
        let text = self.nth_text(0);
        let is_short = (1..=LONGEST_QUOTED_TOKEN).contains(&text.len());
        if let Some(keyword) = self.miscased_keyword() {
            format!("expected {what}, found `{text}` (the keyword is {})", keyword.describe())
        } else if is_short && text.bytes().all(|byte| byte.is_ascii_graphic()) {
            format!("expected {what}, found `{text}`")
        } else {
            format!("expected {what}, found {}", self.current().describe())
        }
    }
}
