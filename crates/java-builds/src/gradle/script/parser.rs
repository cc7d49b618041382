//! The parser's place among the tokens, and its small steps.

use std::cell::Cell;

use super::{
    Block, Dialect, Expr, MAX_DEPTH, Unparsed,
    lexer::{Kind, Token},
};

pub(super) fn parse(tokens: &[Token<'_>], dialect: Dialect) -> Result<Block, Unparsed> {
    let too_deep = Cell::new(false);
    let block =
        Parser { rest: tokens, dialect, depth: 0, in_list: false, too_deep: &too_deep }.block();
    if too_deep.get() { Err(Unparsed::TooDeep) } else { Ok(block) }
}

/// A parser of the tokens between one pair of brackets.
#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    pub(super) rest: &'a [Token<'a>],
    pub(super) dialect: Dialect,
    pub(super) depth: usize,
    /// Whether the brackets are round or square, so that the end of a line means nothing.
    pub(super) in_list: bool,
    too_deep: &'a Cell<bool>,
}

impl<'a> Parser<'a> {
    pub(super) fn skip_type(&mut self) {
        while self.take_word().is_some() && self.eat(".") {}
        self.type_arguments();
        while self
            .rest
            .first()
            .is_some_and(|it| matches!(&it.kind, Kind::Group('[', inner) if inner.is_empty()))
        {
            self.bump();
        }
        if self.dialect == Dialect::Kotlin {
            self.eat("?");
        }
    }

    /// Takes `<A, b.C<D>>` if that is next, and gives the last name of the first type.
    pub(super) fn type_arguments(&mut self) -> Option<&'a str> {
        let (mut open, mut name, mut in_first) = (0, None, true);
        for (index, token) in self.rest.iter().enumerate().take(MAX_DEPTH) {
            match token.kind {
                Kind::Symbol("<") => (open, in_first) = (open + 1, index == 0),
                _ if open == 0 => return None,
                Kind::Symbol(">") if open == 1 => {
                    self.rest = &self.rest[index + 1..];
                    return name;
                }
                Kind::Symbol(">") => open -= 1,
                Kind::Word(word) if in_first => name = Some(word),
                Kind::Symbol(",") => in_first = false,
                Kind::Word(_) | Kind::Symbol("." | "?" | "*") => {}
                _ => return None,
            }
        }
        None
    }

    /// Parses one level further down, unless the tree would get too deep.
    pub(super) fn deeper(&mut self, parse: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let depth = self.depth;
        let expr = if self.descend() { parse(self) } else { Expr::Unknown };
        self.depth = depth;
        expr
    }

    /// Counts one more level of the tree. If that is one too many, it gives up on the script.
    pub(super) fn descend(&mut self) -> bool {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            self.too_deep.set(true);
            self.rest = &[];
        }
        self.depth <= MAX_DEPTH
    }

    /// Takes the group that opens with `bracket`, if it is next, and gives a parser of its tokens.
    pub(super) fn group(&mut self, bracket: char) -> Option<Self> {
        let Kind::Group(open, tokens) = &self.rest.first()?.kind else { return None };
        (*open == bracket).then(|| {
            self.bump();
            self.inside(tokens, bracket != '{')
        })
    }

    pub(super) fn inside(&self, tokens: &'a [Token<'a>], in_list: bool) -> Self {
        Self { rest: tokens, in_list, depth: self.depth + 1, ..*self }
    }

    pub(super) fn at_group(&self, bracket: char) -> bool {
        self.rest
            .first()
            .is_some_and(|it| matches!(it.kind, Kind::Group(open, _) if open == bracket))
    }

    /// Whether the next token is the word or symbol `text`.
    pub(super) fn at(&self, text: &str) -> bool {
        self.rest
            .first()
            .is_some_and(|it| matches!(it.kind, Kind::Word(it) | Kind::Symbol(it) if it == text))
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.at(text) && self.bump().is_some()
    }

    pub(super) fn word(&self) -> Option<&'a str> {
        match self.rest.first()?.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    pub(super) fn take_word(&mut self) -> Option<&'a str> {
        self.word().inspect(|_| _ = self.bump())
    }

    pub(super) fn word_follows(&self) -> bool {
        self.rest.get(1).is_some_and(|it| matches!(it.kind, Kind::Word(_)) && !it.starts_line)
    }

    /// Whether the next token can continue what stands before it.
    pub(super) fn on_line(&self) -> bool {
        self.rest.first().is_some_and(|it| self.in_list || !it.starts_line) && !self.at(";")
    }

    pub(super) fn skip_line(&mut self) {
        while self.on_line() {
            self.bump();
        }
    }

    pub(super) fn line(&self) -> u32 {
        self.rest.first().map_or(1, |it| it.line)
    }

    pub(super) fn bump(&mut self) -> Option<&'a Token<'a>> {
        self.rest.split_off_first()
    }
}
