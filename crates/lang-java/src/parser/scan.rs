//! A cursor that runs ahead of the parser, builds nothing and never recurses.

use scopewell_frontend::syntax::NESTING_LIMIT;

use super::{Parser, modifiers, types::is_primitive, word};
use crate::generated::Kind::{self, *};

/// How many tokens a bounded scan sees.
const HORIZON: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Scan<'p, 't> {
    p: &'p Parser<'t>,
    passed: usize,
    horizon: usize,
}

/// How a type that a scan passed is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    /// `a.b.C`, which is an expression too.
    AsName,
    /// `int`, `a[]` or `A<B>`, which can only be a type.
    AsType,
}

impl<'p, 't> Scan<'p, 't> {
    /// For a guess about broken code, which may be made again at each token passed. To keep that
    /// linear, the file seems to end a little way ahead.
    pub(super) fn bounded(p: &'p Parser<'t>) -> Self {
        Self { p, passed: 0, horizon: HORIZON }
    }

    /// For a question after which the parser moves past what was scanned, whatever the answer.
    pub(super) fn unbounded(p: &'p Parser<'t>) -> Self {
        Self { p, passed: 0, horizon: usize::MAX }
    }

    /// For a question that valid code needs the answer to, however far ahead that lies. It has no
    /// answer only in a text that has already led many long scans astray.
    pub(super) fn ask(p: &'p Parser<'t>, question: impl Fn(&mut Self) -> bool) -> Option<bool> {
        let mut near = Self::bounded(p);
        let answer = question(&mut near);
        if !near.is_exhausted() {
            return Some(answer);
        }
        p.look_far(|| {
            let mut far = Self::unbounded(p);
            (question(&mut far), far.passed)
        })
    }

    /// How many tokens ahead of the parser the scan is.
    pub(super) fn passed(&self) -> usize {
        self.passed
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.passed >= self.horizon
    }

    pub(super) fn current(&self) -> Kind {
        if self.is_exhausted() { Eof } else { self.p.nth(self.passed) }
    }

    pub(super) fn nth(&self, n: usize) -> Kind {
        self.p.nth(self.passed + n)
    }

    pub(super) fn word(&self) -> Kind {
        word(self.p, self.passed)
    }

    pub(super) fn at(&self, kind: Kind) -> bool {
        self.current() == kind
    }

    pub(super) fn bump(&mut self) {
        self.passed += 1;
    }

    pub(super) fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        self.passed += usize::from(found);
        found
    }

    // a.b.c
    pub(super) fn qualified_name(&mut self) -> bool {
        let found = self.eat(Name);
        while found && self.at(Dot) && self.nth(1) == Name {
            self.passed += 2;
        }
        found
    }

    // @A @b.C(1)
    pub(super) fn annotations(&mut self) {
        while self.at(At) && self.nth(1) == Name {
            self.bump();
            self.qualified_name();
            self.parenthesized();
        }
    }

    /// Passes modifiers, and says whether one of them is for members only.
    pub(super) fn modifiers(&mut self) -> bool {
        let mut is_for_member = false;
        loop {
            self.annotations();
            if !modifiers::is_keyword(self.current(), self.nth(1)) {
                return is_for_member;
            }
            is_for_member |= modifiers::is_for_members(self.current());
            self.bump();
        }
    }

    // (a, f(b))
    pub(super) fn parenthesized(&mut self) -> bool {
        self.eat(LParen) && self.seek(RParen) && self.eat(RParen)
    }

    /// Moves to the first `goal` outside any brackets that open on the way. It gives up where the
    /// statement or the brackets around it end.
    pub(super) fn seek(&mut self, goal: Kind) -> bool {
        let (mut open, mut braces) = (0_usize, 0_usize);
        loop {
            match self.current() {
                kind if kind == goal && open == 0 => return true,
                Eof => return false,
                Semi if braces == 0 => return false,
                LParen | LBracket | LBrace if open == NESTING_LIMIT => return false,
                RParen | RBracket | RBrace if open == 0 => return false,
                LParen | LBracket => open += 1,
                RParen | RBracket => open -= 1,
                LBrace => (open, braces) = (open + 1, braces + 1),
                RBrace => (open, braces) = (open - 1, braces.saturating_sub(1)),
                _ => {}
            }
            self.bump();
        }
    }

    // Map<K, ? extends List<int[]>>.Entry
    pub(super) fn ty(&mut self) -> Option<Written> {
        let mut name = *self;
        name.qualified_name();
        let mut open = 0_usize;
        loop {
            self.segment(&mut open)?;
            while open > 0 && self.eat(Gt) {
                open -= 1;
                self.dims();
            }
            let is_qualifier = self.at(Dot) && matches!(self.nth(1), Name | At);
            if is_qualifier || (open > 0 && self.at(Comma)) {
                self.bump();
            } else {
                let written =
                    if self.passed == name.passed { Written::AsName } else { Written::AsType };
                return (open == 0).then_some(written);
            }
        }
    }

    /// Passes `A<? extends B<C[]`: up to the first part of a type that opens no arguments.
    fn segment(&mut self, open: &mut usize) -> Option<()> {
        loop {
            self.annotations();
            let first = self.current();
            if !(first == Name || is_primitive(first) || (first == Question && *open > 0)) {
                return None;
            }
            self.bump();
            if first == Name && self.eat(Lt) {
                *open += 1;
            } else if !(first == Question && (self.eat(ExtendsKw) || self.eat(SuperKw))) {
                self.dims();
                return Some(());
            }
        }
    }

    // [] @A []
    fn dims(&mut self) {
        loop {
            self.annotations();
            if !(self.at(LBracket) && self.nth(1) == RBracket) {
                return;
            }
            self.passed += 2;
        }
    }
}
