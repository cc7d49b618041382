//! The words and marks of a source. A literal or a comment in it must hold no brace and no `;`.

use std::collections::VecDeque;

pub(super) struct Tokens<'a>(VecDeque<&'a str>);

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let mut tokens = VecDeque::new();
        for line in source.lines() {
            let mut rest = line.split("//").next().unwrap().trim_start();
            while !rest.is_empty() {
                let word = rest.find(|it: char| !it.is_alphanumeric() && it != '_');
                let length = if rest.starts_with("...") { 3 } else { word.unwrap_or(rest.len()) };
                let (token, after) = rest.split_at(length.max(1));
                tokens.push_back(token);
                rest = after.trim_start();
            }
        }
        Self(tokens)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        self.0[ahead]
    }

    pub(super) fn next(&mut self) -> &'a str {
        self.0.pop_front().expect("the source ends too soon")
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        self.0.pop_front_if(|it| *it == token).is_some()
    }

    pub(super) fn expect(&mut self, token: &str) {
        assert_eq!(self.next(), token);
    }

    /// Passes the next `end`, and gives what stands before it.
    pub(super) fn through(&mut self, end: &str) -> Vec<&'a str> {
        std::iter::repeat_with(|| self.next()).take_while(|&it| it != end).collect()
    }

    pub(super) fn skip_block(&mut self) {
        self.expect("{");
        while !self.eat("}") {
            if self.peek(0) == "{" { self.skip_block() } else { _ = self.next() }
        }
    }
}
