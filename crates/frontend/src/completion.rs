//! A language's say in what is offered at a cursor.

mod likeness;

use std::{fmt, ops::Range};

pub use self::likeness::Likeness;
use crate::{
    Lexeme,
    hir::{FixEdit, Item, Local, Node, NodeId, Span, SymbolId, Unit, hir},
    scopes::Scope,
    types::{Db, Type, type_of},
};

/// What a language knows of half-typed code. Every method's default suits a small language, which
/// needs only to list its [keywords](crate::FrontEnd::keywords).
pub trait CompletionRules {
    /// The tokens of `text` from `start` on, which lies between two. Without this they are taken from
    /// the syntax tree of the whole file, which is slow for a large one.
    fn lexemes<'t>(
        &self,
        _text: &'t str,
        _start: usize,
    ) -> Option<Box<dyn Iterator<Item = Lexeme<'t>> + 't>> {
        None
    }

    /// What may be typed at `cursor`. Without this, any visible name may, and each keyword that the
    /// parser takes there.
    fn prospect<'db>(&self, _db: &'db dyn Db, _cursor: &Cursor<'_>) -> Option<Prospect<'db>> {
        None
    }

    /// If `offset` of `file` lies in the path of another file: where the last part of that path
    /// starts, and what it may be.
    fn paths(&self, _db: &dyn Db, _file: Unit, _offset: usize) -> Option<(usize, Vec<Phrase>)> {
        None
    }

    /// Whether `symbol` is a constant of the enumeration `ty`, in a language where its own type does not
    /// say so.
    fn is_constant_of(&self, _db: &dyn Db, _symbol: SymbolId, _ty: &Type) -> bool {
        false
    }
}

impl CompletionRules for crate::editing::UsualRules {}

/// A place in code at which a name is being typed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cursor<'a> {
    /// The file.
    pub file: Unit,
    /// All of its text.
    pub text: &'a str,
    /// The part of the name that is typed so far. It may be empty.
    pub typed: Range<usize>,
    /// The tokens before that, without comments. They go back to the start of the body at least.
    pub before: &'a [Lexeme<'a>],
    /// The scope there.
    pub scope: Scope,
    /// The innermost statement or expression there.
    pub node: Option<Local<NodeId>>,
    /// Whether a member operator comes last in [`before`](Self::before).
    pub selects_member: bool,
}

impl<'a> Cursor<'a> {
    /// A cursor with these fields, that is in no node and selects no member.
    pub fn new(
        (file, text): (Unit, &'a str),
        typed: Range<usize>,
        before: &'a [Lexeme<'a>],
        scope: Scope,
    ) -> Self {
        Self { file, text, typed, before, scope, node: None, selects_member: false }
    }

    /// The text that is typed so far.
    pub fn prefix(&self) -> &'a str {
        &self.text[self.typed.clone()]
    }

    /// Whether what is typed may be meant for `name`.
    pub fn matches(&self, name: &str) -> bool {
        Likeness::of(name, self.prefix()).is_some()
    }

    /// The innermost body or outline. The initializer of a field may be one without having a scope.
    pub fn owner(&self) -> Item {
        self.node.map_or(self.scope.block().owner, |it| it.owner)
    }

    /// The text of the last token before the name, which is empty if there is none.
    pub fn previous(&self) -> &'a str {
        self.before.last().map_or("", |it| it.text)
    }

    /// The type of the value that the innermost `switch` around the cursor tests.
    pub fn selector_type<'db>(&self, db: &'db dyn Db) -> Option<&'db Type> {
        let Local { owner, id } = self.node?;
        let hir = hir(db, owner);
        let mut outward = std::iter::successors(Some(id), |&it| hir.parent(it));
        let id = outward.find_map(|it| match &hir[it] {
            Node::Switch(switch) => Some(switch.selector),
            _ => None,
        })?;
        type_of(db, Local { owner, id })
    }

    /// The words that come straight after `keyword`, or in a list after it, earlier in the innermost
    /// braces. For `case`, those are the labels that a `switch` has so far.
    pub fn words_after(&self, keyword: &str) -> Vec<&'a str> {
        let start = crate::open_bracket(self.before).map_or(0, |it| it + 1);
        let (mut words, mut depth, mut is_in_list) = (Vec::new(), 0, false);
        for lexeme in &self.before[start..] {
            depth += lexeme.nesting();
            is_in_list &= lexeme.is_word() || lexeme.text == ",";
            words.extend((is_in_list && lexeme.is_word()).then_some(lexeme.text));
            is_in_list |= depth == 0 && lexeme.text == keyword;
        }
        words
    }
}

/// How well something suits the place of a cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It cannot stand there, and is not offered.
    Wrong,
    /// It can, but seldom does.
    Poor,
    /// It can.
    Plain,
    /// The place calls for it.
    Good,
}

/// What may be typed at a cursor.
#[non_exhaustive]
pub struct Prospect<'db> {
    /// How well a symbol suits the place. It is asked only about those that match what is typed.
    pub fit: Box<dyn Fn(SymbolId) -> Fit + 'db>,
    /// Whether the symbols in scope, or after a member operator the members, are candidates.
    pub takes_visible: bool,
    /// Further candidates, which no lookup finds there.
    pub symbols: Vec<SymbolId>,
    /// The keywords that may stand there.
    pub keywords: Vec<&'static str>,
    /// What else may be inserted, likeliest first.
    pub phrases: Vec<Phrase>,
    /// Whether the sign before the cursor calls for a list although nothing is typed yet.
    pub is_prompted: bool,
}

impl<'db> Prospect<'db> {
    /// The visible symbols, each as well as it `fit`s.
    pub fn visible(fit: impl Fn(SymbolId) -> Fit + 'db) -> Self {
        Self {
            fit: Box::new(fit),
            takes_visible: true,
            symbols: Vec::new(),
            keywords: Vec::new(),
            phrases: Vec::new(),
            is_prompted: false,
        }
    }

    /// These `symbols` and no others.
    pub fn only(symbols: Vec<SymbolId>) -> Self {
        Self { takes_visible: false, symbols, ..Self::visible(|_| Fit::Plain) }
    }

    /// Adds keywords, which are given with blanks between them.
    #[must_use]
    pub fn with_keywords(mut self, keywords: &'static str) -> Self {
        self.keywords.extend(keywords.split_whitespace());
        self
    }
}

impl fmt::Debug for Prospect<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Prospect");
        fields.field("keywords", &self.keywords).field("phrases", &self.phrases);
        fields.finish_non_exhaustive()
    }
}

/// Something to insert that is more than the name of a visible symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phrase {
    /// The name by which it is listed and matched.
    pub label: String,
    /// What it is.
    pub kind: ProposalKind,
    /// What takes the place of the typed text. Each level of indentation in it is a tab.
    pub text: String,
    /// What tells it from others with that label.
    pub detail: Option<String>,
    /// The symbol that it is about.
    pub symbol: Option<SymbolId>,
    /// The edits elsewhere in the file that go with it.
    pub edits: Vec<FixEdit<Span>>,
    /// How well it suits the place.
    pub fit: Fit,
}

impl Phrase {
    /// One that inserts its `label` and does nothing else.
    pub fn new(kind: ProposalKind, label: impl Into<String>) -> Self {
        let label = label.into();
        let (text, edits) = (label.clone(), Vec::new());
        Self { label, kind, text, detail: None, symbol: None, edits, fit: Fit::Plain }
    }
}

/// What is proposed at a cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProposalKind {
    /// A name that can be used as it is.
    Name,
    /// The name of a symbol that is not in scope until it is imported.
    Import,
    /// The declaration of a method that overrides the symbol.
    Override,
    /// A keyword.
    Keyword,
    /// A file.
    File,
    /// A folder.
    Folder,
}
