//! A word of a file, and the ways to its neighbours.

use std::{cell::OnceCell, ops::Range, sync::Arc};

use scopewell_frontend::{
    hir::{Name, Span, Unit},
    syntax::{TextRange, TextSize},
    types::Db,
};

use crate::{
    editing::quoted::NAMING_ATTRIBUTES,
    generated::Kind,
    preprocess::{Source, WrittenMacro},
};

/// The current words of one file.
pub(super) struct Text<'db> {
    db: &'db dyn Db,
    file: Unit,
    source: OnceCell<Arc<Source>>,
    /// For each word, the bracket that is open before it.
    openers: OnceCell<Vec<Option<u32>>>,
}

impl<'db> Text<'db> {
    pub(super) fn of(db: &'db dyn Db, file: Unit) -> Self {
        Self { db, file, source: OnceCell::new(), openers: OnceCell::new() }
    }

    pub(super) fn source(&self) -> &Source {
        self.source.get_or_init(|| Source::of_current(self.db, self.file))
    }

    pub(super) fn tokens(
        &self,
        indexes: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Token<'_>> {
        let source = self.source();
        indexes.map(move |index| Token { text: self, source, index })
    }

    pub(super) fn tokens_in(&self, range: TextRange) -> impl Iterator<Item = Token<'_>> {
        let ranges = &self.source().ranges;
        let first = ranges.partition_point(|it| it.end() <= range.start());
        self.tokens(first..ranges.partition_point(|it| it.start() < range.end()))
    }

    /// Each branch of a conditional starts with the brackets that are open before it, and each directive
    /// with none.
    fn find_openers(&self) -> Vec<Option<u32>> {
        let (words, mut openers) = (&self.source().words, Vec::new());
        let mut follow = |part: Range<usize>, mut open: Option<u32>| {
            for index in part {
                openers.push(open);
                open = match words[index].kind {
                    // Only C++ reads an `extern "C" {`.
                    Kind::LBrace if index > 0 && words[index - 1].as_str() == "\"C\"" => open,
                    Kind::LParen | Kind::LBracket | Kind::LBrace => Some(index as u32),
                    Kind::RParen | Kind::RBracket | Kind::RBrace => {
                        open.and_then(|it| openers[it as usize])
                    }
                    _ => open,
                };
            }
            open
        };
        let (mut open, mut next, mut at_conditionals) = (None, 0, Vec::new());
        for (directive, line) in self.source().directive_lines() {
            open = follow(std::mem::replace(&mut next, line.end)..line.start, open);
            follow(line, None);
            match directive {
                "if" | "ifdef" | "ifndef" => at_conditionals.push(open),
                "else" | "elif" | "elifdef" | "elifndef" => {
                    open = at_conditionals.last().copied().unwrap_or(open);
                }
                "endif" => _ = at_conditionals.pop(),
                _ => {}
            }
        }
        follow(next..words.len(), open);
        openers
    }
}

#[derive(Clone, Copy)]
pub(in crate::editing) struct Token<'a> {
    text: &'a Text<'a>,
    source: &'a Source,
    pub(in crate::editing) index: usize,
}

impl PartialEq for Token<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.file(), self.index) == (other.file(), other.index)
    }
}

impl<'a> Token<'a> {
    pub(in crate::editing) fn file(self) -> Unit {
        self.text.file
    }

    pub(in crate::editing) fn source(self) -> &'a Source {
        self.source
    }

    pub(in crate::editing) fn kind(self) -> Kind {
        self.source().words[self.index].kind
    }

    pub(in crate::editing) fn as_str(self) -> &'static str {
        self.source().words[self.index].as_str()
    }

    pub(in crate::editing) fn name(self) -> Option<Name> {
        self.source().words[self.index].name()
    }

    /// Where it is written. That of a string leaves out the quotes.
    pub(in crate::editing) fn span(self) -> Span {
        let whole = self.source().ranges[self.index];
        let quote = TextSize::new((self.kind() == Kind::String).into());
        let range = TextRange::new(whole.start() + quote, whole.end() - quote);
        Span::new(self.file().file(self.text.db), range)
    }

    /// Whether it is `name` and no parameter of a macro, or is the string in an `alias("name")`.
    pub(in crate::editing) fn may_stand_for(self, name: Name) -> bool {
        let is_alias = || {
            let attribute = self.previous().filter(|it| it.kind() == Kind::LParen);
            let attribute = attribute.and_then(Self::previous).filter(|it| it.is_attribute_name());
            attribute.is_some_and(|it| NAMING_ATTRIBUTES.contains(&it.as_str().trim_matches('_')))
                && self.precedes(&[Kind::RParen])
        };
        let is_quoted = || {
            let inside = self.as_str().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
            inside == Some(name.as_str())
        };
        match self.kind() {
            Kind::Name => self.name() == Some(name) && !self.source().is_directives_own(self.index),
            Kind::String => is_quoted() && is_alias(),
            _ => false,
        }
    }

    /// The name of the directive that it is an operand of, unless it lies in a macro's replacement.
    pub(in crate::editing) fn directive(self) -> Option<&'static str> {
        let (directive, _) = self.source().operand_at(self.index)?;
        self.definition().is_none().then_some(directive)
    }

    /// The macro in whose replacement it lies.
    pub(in crate::editing) fn definition(self) -> Option<WrittenMacro<'a>> {
        self.source().macro_around(self.index)
    }

    /// Whether the branch of a conditional that it lies in has `other` too. Then no configuration has
    /// `other` without it.
    pub(in crate::editing) fn goes_with(self, other: Self) -> bool {
        let branch = self.source().branch_around(self.index);
        branch.is_none_or(|it| self.file() == other.file() && it.contains(&other.index))
    }

    /// The word before it in its directive, or else in the code.
    pub(in crate::editing) fn previous(self) -> Option<Self> {
        self.neighbour(|words| words.start.checked_sub(1))
    }

    pub(in crate::editing) fn next(self) -> Option<Self> {
        self.neighbour(|words| Some(words.end).filter(|&it| it < self.source().words.len()))
    }

    fn neighbour(self, beside: impl Fn(Range<usize>) -> Option<usize>) -> Option<Self> {
        let (source, mut index) = (self.source(), beside(self.index..self.index + 1)?);
        if let Some(line) = source.line_around(self.index) {
            let own = self.definition().map_or(line.start + 2..line.end, |it| it.replacement);
            return own.contains(&index).then_some(Self { index, ..self });
        }
        while let Some(line) = source.line_around(index) {
            index = beside(line)?;
        }
        Some(Self { index, ..self })
    }

    /// Itself and the words before it, nearest first.
    pub(in crate::editing) fn backward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |it| it.previous())
    }

    pub(in crate::editing) fn forward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |it| it.next())
    }

    pub(in crate::editing) fn follows(self, kinds: &[Kind]) -> bool {
        self.previous().is_some_and(|it| kinds.contains(&it.kind()))
    }

    pub(in crate::editing) fn precedes(self, kinds: &[Kind]) -> bool {
        self.next().is_some_and(|it| kinds.contains(&it.kind()))
    }

    /// The innermost bracket that is open before it. That of a closing bracket is the one which it closes.
    pub(in crate::editing) fn opener(self) -> Option<Self> {
        let index = self.text.openers.get_or_init(|| self.text.find_openers())[self.index]?;
        Some(Self { index: index as usize, ..self })
    }

    /// The brackets around it, innermost first.
    pub(in crate::editing) fn openers(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.opener(), |it| it.opener())
    }
}
