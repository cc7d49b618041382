//! One file's tokens and directives, which every unit that includes it shares.

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Db, Name, Unit},
    syntax::TextRange,
};

use super::{
    definition::{Flaw, Macro},
    lexed::Lexed,
    packing::PackSpelling,
    verdict::FirstVerdict,
};
use crate::generated::Kind;

/// A preprocessing token, without its position. Keywords are still names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Padding would be a quarter of a unit's two largest tables.
#[repr(Rust, packed(4))]
pub(crate) struct Word {
    pub(crate) text: Name,
    pub(crate) kind: Kind,
    pub(crate) follows_space: bool,
    pub(crate) starts_line: bool,
}

impl Word {
    pub(crate) fn new(kind: Kind, text: &str) -> Self {
        Self { text: Name::new(text), kind, follows_space: false, starts_line: false }
    }

    pub(crate) fn as_str(self) -> &'static str {
        self.text.as_str()
    }

    pub(crate) fn name(self) -> Option<Name> {
        (self.kind == Kind::Name).then_some(self.text)
    }

    /// The words' text, with one blank where they had white space between them.
    pub(crate) fn join(words: impl IntoIterator<Item = Self>) -> String {
        words.into_iter().fold(String::new(), |text, word| {
            let gap = if word.follows_space && !text.is_empty() { " " } else { "" };
            text + gap + word.as_str()
        })
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) words: Vec<Word>,
    pub(crate) ranges: Vec<TextRange>,
    pub(super) directives: Vec<Directive>,
    /// The indexes of the directives that begin a branch after an `#else`, which is wrong even if skipped.
    pub(super) late_branches: Vec<usize>,
    /// The macro whose being defined makes the whole file empty.
    pub(super) guard: Option<Name>,
    pub(super) pack_spelling: PackSpelling,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Directive {
    /// The indexes of its words, from the `#` on.
    pub(super) words: Range<usize>,
    /// The word after the `#`.
    pub(super) name: &'static str,
    pub(super) definition: Option<Result<Arc<Macro>, Flaw>>,
    /// For a `#define`, how many of the file's earlier ones define the same name.
    pub(super) rank: u32,
    /// If it begins a branch of a conditional, the index of the directive that ends that.
    branch_end: Option<usize>,
    pub(super) verdict: FirstVerdict,
}

impl Directive {
    /// The indexes of the words after its name.
    pub(super) fn operands(&self) -> Range<usize> {
        self.words.end.min(self.words.start + 2)..self.words.end
    }

    pub(super) fn opens_conditional(&self) -> bool {
        matches!(self.name, "if" | "ifdef" | "ifndef")
    }

    pub(super) fn is_include(&self) -> bool {
        matches!(self.name, "include" | "include_next" | "import")
    }

    pub(super) fn starts_another_branch(&self) -> bool {
        matches!(self.name, "elif" | "elifdef" | "elifndef" | "else")
    }
}

#[salsa::tracked(no_eq)]
pub(crate) fn source(db: &dyn Db, file: Unit) -> Arc<Source> {
    Arc::new(Source::new(file.file(db).settled_text(db)))
}

impl Source {
    pub(crate) fn new(text: &str) -> Self {
        let Lexed { words, ranges } = Lexed::of(text);
        let mut source = Self { words, ranges, ..Self::default() };
        source.find_directives();
        source.match_branches();
        source.guard = source.find_guard();
        source.pack_spelling = PackSpelling::among(&source.words, |it| source.is_in_directive(it));
        source
    }

    /// Unlike [`source`], this has the edits of the patches too. If there are any, it is made anew each time.
    pub(crate) fn of_current(db: &dyn Db, file: Unit) -> Arc<Self> {
        match file.file(db).patches(db).is_empty() {
            true => Arc::clone(source(db, file)),
            false => Arc::new(Self::new(file.file(db).text(db))),
        }
    }

    fn find_directives(&mut self) {
        let (mut start, mut counts) = (0, FxHashMap::default());
        for line in self.words.chunk_by(|_, next| !next.starts_line) {
            if line[0].kind == Kind::Hash {
                let name = line.get(1).map_or("", |word| word.as_str());
                let definition = (name == "define").then(|| Macro::parse(&line[2..]).map(Arc::new));
                let rank = match &definition {
                    Some(Ok(it)) => *counts.entry(it.name).and_modify(|it| *it += 1).or_insert(0),
                    _ => 0,
                };
                self.directives.push(Directive {
                    rank,
                    branch_end: None,
                    verdict: FirstVerdict::default(),
                    words: start..start + line.len(),
                    name,
                    definition,
                });
            }
            start += line.len();
        }
    }

    fn match_branches(&mut self) {
        let mut open = Vec::<usize>::new();
        for index in 0..self.directives.len() {
            let directive = &self.directives[index];
            let (opens, goes_on) =
                (directive.opens_conditional(), directive.starts_another_branch());
            if (goes_on || directive.name == "endif")
                && let Some(start) = open.pop()
            {
                self.directives[start].branch_end = Some(index);
                self.late_branches
                    .extend((goes_on && self.directives[start].name == "else").then_some(index));
            }
            open.extend((opens || goes_on).then_some(index));
        }
    }

    fn find_guard(&self) -> Option<Name> {
        let first = self.directives.first().filter(|it| it.words.start == 0)?;
        let guard = self.words[first.operands()].first().filter(|_| first.name == "ifndef")?;
        let last = &self.directives[self.branch_end(0)?];
        guard.name().filter(|_| last.name == "endif" && last.words.end == self.words.len())
    }

    /// The index of the word after the last unconditional `#include` that comes before all code. If there
    /// is none, any such directive will do, since it may define what a header is to declare.
    pub(crate) fn end_of_leading_inclusions(&self) -> Option<usize> {
        let outermost = usize::from(self.guard.is_some());
        let (mut depth, mut next_word) = (0_usize, 0);
        let (mut after_include, mut after_any) = (None, None);
        for directive in &self.directives {
            if std::mem::replace(&mut next_word, directive.words.end) != directive.words.start {
                break;
            }
            depth += usize::from(directive.opens_conditional());
            depth = depth.saturating_sub(usize::from(directive.name == "endif"));
            if depth == outermost {
                after_any = Some(next_word);
                after_include = after_any.filter(|_| directive.is_include()).or(after_include);
            }
        }
        after_include.or(after_any)
    }

    /// The index of the directive that ends the branch which the one at `start` begins.
    pub(super) fn branch_end(&self, start: usize) -> Option<usize> {
        self.directives[start].branch_end
    }

    pub(super) fn is_in_directive(&self, word: usize) -> bool {
        self.directive_with(word).is_some()
    }

    pub(super) fn directive_with(&self, word: usize) -> Option<&Directive> {
        let next = self.directives.get(self.directives.partition_point(|it| it.words.end <= word));
        next.filter(|it| it.words.contains(&word))
    }

    /// The name of the directive that `word` is an operand of, and which operand it is.
    pub(crate) fn operand_at(&self, word: usize) -> Option<(&'static str, usize)> {
        let directive = self.directive_with(word)?;
        Some((directive.name, word.checked_sub(directive.operands().start)?))
    }

    /// Whether a word of a directive is one that never stands for anything that a program declares.
    pub(crate) fn is_directives_own(&self, word: usize) -> bool {
        self.directive_with(word).is_some_and(|it| match &it.definition {
            _ if word < it.operands().start || matches!(it.name, "error" | "warning") => true,
            Some(Ok(defined)) => {
                defined.parameters.iter().flatten().any(|&it| it == { self.words[word].text })
            }
            _ => it.name == "include" && self.words[it.operands().start].kind == Kind::Lt,
        })
    }

    /// Where the words with these indexes, at least one, are written.
    pub(crate) fn range_of(&self, words: Range<usize>) -> TextRange {
        self.ranges[words.start].cover(self.ranges[words.end - 1])
    }
}
