//! Replaces macros, and scans what replaces them again.

use std::{cell::RefCell, vec};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Code, Name},
    syntax::with_stack,
};

use super::{DefinitionId, Macros, Stream, Surroundings, Word};
use crate::generated::Kind;

/// How many tokens one use of a macro may copy, with all the macros that it uses in turn.
const MOST_TOKENS_FOR_ONE_USE: usize = 4_000_000;
/// The same for all uses in a function's body, or outside all bodies.
const MOST_TOKENS_IN_ALL: usize = 40_000_000;
/// What each further use may copy once a limit is met, so that many such uses take little time.
const MOST_TOKENS_AFTER_A_LIMIT: usize = 2_000;
/// Nearly every real use copies fewer, and so need not ask whether a limit was met elsewhere.
const ORDINARY_TOKENS: usize = 10_000;
/// So much text counts as one more token, or a long string could be copied millions of times.
const BYTES_AS_A_TOKEN: usize = 64;
/// How many calls of macros may lie in each other's arguments.
const DEEPEST_ARGUMENT: usize = 1_000;

/// A word on its way through the expander.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) word: Word,
    /// The index in the stream of the word itself, or else of the macro's name that led to it.
    pub(crate) at: u32,
    pub(crate) spelling: Spelling,
    /// It named a macro while that was being replaced, and so is never replaced itself.
    pub(super) is_final: bool,
}

/// Where a token's characters come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// The stream.
    Written,
    /// A macro's definition, this many words after its name.
    Defined(DefinitionId, u32),
    /// `#`, `##` or the preprocessor itself.
    Made,
}

/// Something wrong with the use of a macro whose name is at the index `at` of the stream.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) code: Code,
    pub(crate) at: u32,
    pub(crate) message: String,
}

impl Fault {
    /// Whether the macro's replacement is left out, with whatever that declares.
    pub(crate) fn drops_replacement(&self) -> bool {
        self.code == Code::ARITY || self.code == Code::LIMIT
    }
}

/// What an expander has met besides tokens. Positions are indexes of the stream.
#[derive(Debug, Default)]
pub(crate) struct Report {
    /// The names in the stream that were replaced.
    pub(crate) uses: Vec<(u32, DefinitionId)>,
    /// The name and the closing parenthesis of calls.
    pub(crate) calls: Vec<(u32, u32)>,
    pub(crate) faults: Vec<Fault>,
}

/// Tokens that are read before the rest of the stream.
struct Context {
    tokens: vec::IntoIter<Token>,
    /// The macro that they replace. `None` for an argument, past whose end nothing is read.
    replaces: Option<DefinitionId>,
}

pub(crate) struct Expander<'a> {
    pub(super) macros: &'a Macros,
    pub(super) surroundings: &'a dyn Surroundings,
    pub(crate) report: Report,
    /// How many times `__COUNTER__` has been replaced.
    pub(crate) counter: u32,
    /// If it is set, it gets each name that is looked up, with its index in the stream.
    pub(crate) lookups: Option<&'a RefCell<Vec<(Name, u32)>>>,
    /// The index of the stream's next word.
    pub(crate) position: usize,
    stream: &'a Stream,
    contexts: Vec<Context>,
    being_replaced: FxHashSet<DefinitionId>,
    pub(super) argument_depth: usize,
    /// The white space before a macro's name, which goes to the next token.
    owed: (bool, bool),
    copied: usize,
    /// The value of `copied` at which the current use meets the limit.
    allowed: usize,
    /// What is added to that if it is reached, unless the unit has met a limit before.
    reserve: usize,
    pub(crate) has_met_limit: bool,
}

impl<'a> Expander<'a> {
    pub(crate) fn new(
        stream: &'a Stream,
        macros: &'a Macros,
        surroundings: &'a dyn Surroundings,
    ) -> Self {
        Self {
            macros,
            surroundings,
            report: Report::default(),
            counter: 0,
            lookups: None,
            position: 0,
            stream,
            contexts: Vec::new(),
            being_replaced: FxHashSet::default(),
            argument_depth: 0,
            owed: (false, false),
            copied: 0,
            allowed: ORDINARY_TOKENS,
            reserve: MOST_TOKENS_FOR_ONE_USE - ORDINARY_TOKENS,
            has_met_limit: false,
        }
    }

    /// Whether the next token comes straight from the stream.
    pub(crate) fn is_idle(&self) -> bool {
        self.contexts.iter().rev().all(|context| context.tokens.len() == 0)
    }

    /// Appends all that the stream's next word turns into. Returns false at the stream's end.
    pub(crate) fn step(&mut self, out: &mut Vec<Token>) -> bool {
        let (start, at) = (out.len(), self.position as u32);
        if let Some(plain) = self.next_plain() {
            out.push(plain);
            return true;
        }
        let is_spent = self.has_met_limit || self.copied > MOST_TOKENS_IN_ALL;
        (self.allowed, self.reserve) = match is_spent {
            true => (self.copied + MOST_TOKENS_AFTER_A_LIMIT, 0),
            false => (self.copied + ORDINARY_TOKENS, MOST_TOKENS_FOR_ONE_USE - ORDINARY_TOKENS),
        };
        let Some(first) = self.next_unexpanded() else { return false };
        out.extend(self.replace(first));
        while !self.is_idle() && !self.is_over_limit() {
            out.extend(self.next_unexpanded().and_then(|token| self.replace(token)));
        }
        if self.is_over_limit() {
            out.truncate(start);
            self.give_up(at);
        }
        true
    }

    /// The stream's next word, if nothing is pending and it names no macro, as most do not.
    #[inline]
    fn next_plain(&mut self) -> Option<Token> {
        let (word, at) = (*self.stream.words.get(self.position)?, self.position as u32);
        let token = Token { word, at, spelling: Spelling::Written, is_final: false };
        let is_plain = self.contexts.is_empty()
            && self.owed == (false, false)
            && self.definition_of(token).is_none();
        self.position += usize::from(is_plain);
        is_plain.then_some(token)
    }

    /// The next token that is no macro.
    pub(super) fn next_expanded(&mut self) -> Option<Token> {
        while !self.is_over_limit() {
            let token = self.next_unexpanded()?;
            if let Some(kept) = self.replace(token) {
                return Some(kept);
            }
        }
        None
    }

    pub(super) fn next_unexpanded(&mut self) -> Option<Token> {
        let mut token = self.peek()?;
        match self.contexts.last_mut() {
            Some(context) => _ = context.tokens.next(),
            None => self.position += 1,
        }
        let (space, line) = std::mem::take(&mut self.owed);
        token.word.follows_space |= space;
        token.word.starts_line |= line;
        if self.may_be_in_replacement(token) {
            token.is_final |=
                self.definition_of(token).is_some_and(|it| self.being_replaced.contains(&it));
        }
        Some(token)
    }

    /// Few macros are replaced at once, so their names are quicker to go through than a lookup is.
    fn may_be_in_replacement(&self, token: Token) -> bool {
        const FEW: usize = 8;
        let Some(name) = token.word.name() else { return false };
        let mut replaced = self.contexts.iter().filter_map(|it| it.replaces);
        self.contexts.len() > FEW || replaced.any(|id| self.macros[id].content.name == name)
    }

    /// A macro may be replaced again as soon as a token after its replacement is looked at.
    pub(super) fn peek(&mut self) -> Option<Token> {
        while let Some(context) = self.contexts.last() {
            if let Some(&token) = context.tokens.as_slice().first() {
                return Some(token);
            }
            self.being_replaced.remove(&context.replaces?);
            self.contexts.pop();
        }
        let (word, at) = (*self.stream.words.get(self.position)?, self.position as u32);
        Some(Token { word, at, spelling: Spelling::Written, is_final: false })
    }

    pub(super) fn definition_of(&self, token: Token) -> Option<DefinitionId> {
        let name = token.word.name()?;
        if let Some(lookups) = self.lookups {
            lookups.borrow_mut().push((name, token.at));
        }
        self.macros.find(name, || self.stream.version_at(token.at as usize))
    }

    /// Returns the token if it stays. Otherwise what replaces it is read next.
    fn replace(&mut self, token: Token) -> Option<Token> {
        let Some(id) = self.definition_of(token).filter(|_| !token.is_final) else {
            return Some(token);
        };
        let definition = &*self.macros[id].content;
        if let Some(dynamic) = definition.dynamic {
            return self.compute(dynamic, token);
        }
        if definition.parameters.is_some()
            && self.peek().is_none_or(|it| it.word.kind != Kind::LParen)
        {
            return Some(token);
        }
        if token.spelling == Spelling::Written {
            self.report.uses.push((token.at, id));
        }
        let mut tokens = self.invoke(id, token);
        let length: usize = tokens.iter().map(|it| it.word.as_str().len()).sum();
        self.charge(tokens.len() + 1 + length / BYTES_AS_A_TOKEN);
        if let Some(first) = tokens.first_mut() {
            (first.word.follows_space, first.word.starts_line) = (false, false);
        }
        self.owed = (token.word.follows_space, token.word.starts_line);
        self.being_replaced.insert(id);
        self.contexts.push(Context { tokens: tokens.into_iter(), replaces: Some(id) });
        None
    }

    pub(super) fn expand_argument(&mut self, argument: &[Token]) -> Vec<Token> {
        if argument.iter().all(|&token| self.definition_of(token).is_none()) {
            return argument.into();
        }
        self.charge(if self.argument_depth == DEEPEST_ARGUMENT {
            MOST_TOKENS_FOR_ONE_USE
        } else {
            argument.len()
        });
        let outside = self.contexts.len();
        self.contexts.push(Context { tokens: Vec::from(argument).into_iter(), replaces: None });
        self.argument_depth += 1;
        let expanded = with_stack(|| std::iter::from_fn(|| self.next_expanded()).collect());
        self.argument_depth -= 1;
        self.contexts.truncate(outside);
        self.owed = (false, false);
        expanded
    }

    pub(super) fn charge(&mut self, tokens: usize) {
        self.copied += tokens;
        if self.is_over_limit() && self.reserve > 0 {
            let reserve = std::mem::take(&mut self.reserve);
            self.allowed += if self.surroundings.follows_a_limit() { 0 } else { reserve };
        }
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.copied > self.allowed
    }

    pub(super) fn fault(&mut self, code: Code, at: u32, message: String) {
        self.report.faults.push(Fault { code, at, message });
    }

    pub(super) fn give_up(&mut self, at: u32) {
        self.contexts.clear();
        self.being_replaced.clear();
        if !std::mem::replace(&mut self.has_met_limit, true) {
            self.fault(
                Code::LIMIT,
                at,
                "this macro's expansion is too large or too deep, and is left out".into(),
            );
        }
    }
}
