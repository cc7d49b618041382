//! The cursor over tokens, and the markers that turn what it has passed into nodes.

mod joining;
mod nesting;
mod recovery;
mod repetition;

use std::cell::Cell;

pub use self::nesting::{Brackets, NESTING_LIMIT};
use self::{nesting::Depth, recovery::Errors};
use crate::{Green, Parse, SyntaxKind, Tokens, tree_builder::TreeBuilder};

/// A recursive-descent parser's state. The grammar is plain functions that take it.
///
/// It shows the grammar no trivia, and puts every token into the tree whatever the grammar does.
pub struct Parser<'t, K> {
    tokens: Tokens<'t, K>,
    /// The tokens that are not trivia: each one's kind and its index in `tokens`.
    significant: Vec<(K, u32)>,
    /// The current token's index in `significant`.
    position: usize,
    /// How many of `tokens` are in the tree.
    emitted: usize,
    tree: TreeBuilder,
    errors: Errors,
    depth: Depth,
    has_error_node: bool,
    /// How many tokens the calls of [`look_far`](Self::look_far) have passed.
    looked_at: Cell<usize>,
}

/// The place where a node may start. Completing it again wraps the node in another.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Marker(usize);

impl Marker {
    /// Makes a node of everything parsed since the marker was set.
    pub fn complete<K: SyntaxKind>(self, p: &mut Parser<'_, K>, kind: K) {
        p.has_error_node |= kind == K::ERROR;
        p.tree.wrap(self.0, kind.to_raw());
    }
}

impl<'t, K: SyntaxKind> Parser<'t, K> {
    /// Runs `grammar` over `tokens`, and puts all of them under a node of kind `root`.
    pub fn run(tokens: Tokens<'t, K>, root: K, grammar: impl FnOnce(&mut Self)) -> Parse {
        if let Some(excess) = tokens.excess() {
            return Parse::too_long(tokens.run_text(0, tokens.kinds().len()), root, excess);
        }
        let indexed = tokens.kinds().iter().copied().zip(0..);
        let mut significant = Vec::with_capacity(tokens.kinds().len());
        significant.extend(indexed.filter(|(kind, _)| !kind.is_trivia()));
        let mut parser = Self {
            significant,
            position: 0,
            emitted: 0,
            tree: TreeBuilder::new(),
            errors: Errors::default(),
            depth: Depth::default(),
            has_error_node: false,
            looked_at: Cell::new(0),
            tokens,
        };
        grammar(&mut parser);
        if !parser.at_end() {
            parser.expected(K::EOF.describe());
            parser.skip_until(|_| false);
        }
        parser.emit_trivia();
        let tree = Green::new::<K>(parser.tree.finish(root.to_raw()), parser.has_error_node);
        Parse::new::<K>(tree, parser.errors.list)
    }

    /// The kind of the current token.
    pub fn current(&self) -> K {
        self.nth(0)
    }

    /// The kind of the token `n` ahead of the current one.
    pub fn nth(&self, n: usize) -> K {
        self.significant.get(self.position + n).map_or(K::EOF, |&(kind, _)| kind)
    }

    /// The text of the token `n` ahead of the current one, which is empty past the end.
    pub fn nth_text(&self, n: usize) -> &'t str {
        self.token_index(self.position + n).map_or("", |index| self.tokens.text(index))
    }

    /// Whether the current token is a `kind`.
    pub fn at(&self, kind: K) -> bool {
        self.current() == kind
    }

    /// Whether the current token is one of `kinds`.
    pub fn at_any(&self, kinds: &[K]) -> bool {
        kinds.contains(&self.current())
    }

    /// Whether no token is left.
    pub fn at_end(&self) -> bool {
        self.position == self.significant.len()
    }

    /// Whether the current token is the first on its line. Recovery takes that as a hint.
    pub fn at_line_start(&self) -> bool {
        self.nth_starts_line(0)
    }

    /// Whether the token `n` ahead is the first on its line.
    pub fn nth_starts_line(&self, n: usize) -> bool {
        let position = self.position + n;
        let Some(before) = position.checked_sub(1).and_then(|it| self.token_index(it)) else {
            return true;
        };
        let end = self.token_index(position).unwrap_or(self.tokens.kinds().len());
        (before + 1..end).any(|trivia| self.tokens.text(trivia).contains('\n'))
    }

    /// How many tokens the parser has moved past, trivia aside.
    pub fn progress(&self) -> usize {
        self.position
    }

    /// What `test` says when the token `n` ahead is the current one.
    pub fn peek<T>(&mut self, n: usize, test: impl FnOnce(&Self) -> T) -> T {
        self.ahead(n, |p| test(p))
    }

    /// Runs a lookahead of any length, which gives its answer and how many tokens it passed. To keep
    /// parsing linear, this gives `None` once such lookaheads have passed the text several times over.
    pub fn look_far<T>(&self, scan: impl FnOnce() -> (T, usize)) -> Option<T> {
        const ROUNDS: usize = 8;
        if self.looked_at.get() > ROUNDS * self.significant.len() {
            return None;
        }
        let (answer, passed) = scan();
        self.looked_at.set(self.looked_at.get() + passed);
        Some(answer)
    }

    /// `test` must not move the parser.
    fn ahead<T>(&mut self, n: usize, test: impl FnOnce(&mut Self) -> T) -> T {
        let here = self.position;
        self.position = self.significant.len().min(here + n);
        let answer = test(self);
        self.position = here;
        answer
    }

    /// Moves past the current token.
    pub fn bump(&mut self) {
        self.bump_as(self.current());
    }

    /// Moves past the current token, and gives it another kind: a name that is a keyword here.
    pub fn bump_as(&mut self, kind: K) {
        if self.at_end() {
            return;
        }
        self.emit_trivia();
        self.emit(kind);
        self.position += 1;
    }

    /// Moves past the current token if it is a `kind`.
    pub fn eat(&mut self, kind: K) -> bool {
        self.eat_any(&[kind])
    }

    /// Moves past the current token if it is one of `kinds`.
    pub fn eat_any(&mut self, kinds: &[K]) -> bool {
        let found = self.at_any(kinds);
        if found {
            self.bump();
        }
        found
    }

    /// Sets a marker before the current token.
    pub fn start(&mut self) -> Marker {
        self.emit_trivia();
        Marker(self.tree.len())
    }

    /// Makes a node of what `content` parses.
    pub fn node<T>(&mut self, kind: K, content: impl FnOnce(&mut Self) -> T) -> T {
        let marker = self.start();
        let result = content(self);
        marker.complete(self, kind);
        result
    }

    /// Makes a node of the current token alone.
    pub fn leaf(&mut self, kind: K) {
        self.node(kind, Self::bump);
    }

    fn token_index(&self, position: usize) -> Option<usize> {
        self.significant.get(position).map(|&(_, index)| index as usize)
    }

    fn trivia_end(&self) -> usize {
        self.token_index(self.position).unwrap_or(self.tokens.kinds().len())
    }

    #[inline]
    fn emit_trivia(&mut self) {
        while self.emitted < self.trivia_end() {
            self.emit(self.tokens.kinds()[self.emitted]);
        }
    }

    #[inline(never)]
    fn emit(&mut self, kind: K) {
        self.tree.token(kind, self.tokens.text(self.emitted));
        self.emitted += 1;
    }
}

impl<K: SyntaxKind> std::fmt::Debug for Parser<'_, K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Parser")
            .field("current", &self.current())
            .field("text", &self.nth_text(0))
            .field("at", &self.current_range())
            .field("errors", &self.errors.list)
            .finish_non_exhaustive()
    }
}
