//! Lists and operator chains. Each is a loop that must advance, and each yields flat nodes.

use super::{Marker, Parser};
use crate::{SyntaxKind, with_stack};

impl<K: SyntaxKind> Parser<'_, K> {
    /// Parses statements, declarations or the like until `ends` holds or no token is left.
    ///
    /// Where `item` moves past nothing, the parser reports that it expected `what` and skips to a
    /// token at which it `resumes`. A run of such text is one error.
    pub fn items(
        &mut self,
        what: &str,
        ends: impl Fn(&Self) -> bool,
        resumes: impl Fn(&Self) -> bool,
        mut item: impl FnMut(&mut Self),
    ) {
        while !self.at_end() && !ends(self) {
            let start = self.position;
            self.resume_reporting();
            item(self);
            if self.position > start {
                continue;
            }
            self.expected(what);
            self.skip_until(|p| p.position > start && (ends(p) || resumes(p)));
        }
    }

    /// Parses one or more of `item`, with a `separator` between each two.
    pub fn separated(&mut self, separator: K, mut item: impl FnMut(&mut Self)) {
        item(self);
        while self.eat(separator) {
            item(self);
        }
    }

    /// Parses none or more of `item`, up to a `closer`, which it leaves.
    pub fn separated_until(&mut self, separator: K, closer: K, item: impl FnMut(&mut Self)) {
        if !self.at(closer) {
            self.separated(separator, item);
        }
    }

    /// After an `if`'s first arm, parses each `else if` with `arm`, side by side, and the content of
    /// a final `else` with `otherwise`.
    pub fn else_arms(
        &mut self,
        [else_keyword, if_keyword]: [K; 2],
        mut arm: impl FnMut(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        while self.eat(else_keyword) {
            if !self.at(if_keyword) {
                return otherwise(self);
            }
            arm(self);
        }
    }

    /// Parses operands joined by infix operators. `levels` lists the operators, loosest first.
    ///
    /// A run of operators of one level is one `node`, however long, with its operands and
    /// operators as children. Associativity is left to lowering.
    // Most operands have no operator, and where `levels` is a constant, that takes one jump to tell.
    #[inline]
    pub fn operator_chain(&mut self, levels: &[&[K]], node: K, operand: impl Fn(&mut Self) + Copy) {
        let marker = self.start();
        operand(self);
        if self.operator_level(levels).is_some() {
            with_stack(|| self.operations(marker, levels, node, operand));
        }
    }

    fn operations(
        &mut self,
        start: Marker,
        levels: &[&[K]],
        node: K,
        operand: impl Fn(&mut Self) + Copy,
    ) {
        while let Some(level) = self.operator_level(levels) {
            while self.eat_any(levels[level]) {
                self.operator_chain(&levels[level + 1..], node, operand);
            }
            start.complete(self, node);
        }
    }

    #[inline(always)]
    fn operator_level(&self, levels: &[&[K]]) -> Option<usize> {
        let current = self.current();
        levels.iter().position(|operators| operators.contains(&current))
    }

    /// Parses exactly two operands with one of `operators` between them, as one `node`.
    pub fn comparison(&mut self, operators: &[K], node: K, operand: impl Fn(&mut Self)) {
        self.node(node, |p| {
            operand(p);
            if p.eat_any(operators) { operand(p) } else { p.missing("a comparison") }
        });
    }

    /// Parses the one `program` that a file should hold, from the first token, whatever that is.
    ///
    /// People paste examples as they find them, so each further program that starts with one of `openers`
    /// is one error and is still parsed. Any other text after a program is one error too.
    pub fn programs(&mut self, openers: &[K], program: impl Fn(&mut Self)) {
        program(self);
        self.items(
            K::EOF.describe(),
            |_| false,
            |p| p.at_any(openers),
            |p| {
                if p.at_any(openers) {
                    p.misplaced("a file holds one program, and this starts another");
                    program(p);
                }
            },
        );
    }

    /// Parses `head`, and then `suffix` for as long as that moves past something. If it ever
    /// does, the head and all its suffixes become the children of one `node`.
    pub fn postfix_chain(
        &mut self,
        node: K,
        head: impl FnOnce(&mut Self),
        mut suffix: impl FnMut(&mut Self),
    ) {
        let marker = self.start();
        head(self);
        let head_end = self.position;
        let mut before = None;
        while before.replace(self.position) != Some(self.position) {
            suffix(self);
        }
        if self.position > head_end {
            marker.complete(self, node);
        }
    }
}
