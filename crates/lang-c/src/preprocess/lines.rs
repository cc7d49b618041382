//! The directives of a file as they are written, whichever of them a unit obeys.

use std::ops::Range;

use scopewell_frontend::hir::Name;

use super::{Source, words::Directive};

/// A `#define`, by the indexes of its words.
#[derive(Clone, Debug)]
pub(crate) struct WrittenMacro<'a> {
    pub(crate) name: Name,
    pub(crate) name_word: usize,
    /// `None` for one that takes no arguments.
    pub(crate) parameters: Option<&'a [Name]>,
    pub(crate) is_variadic: bool,
    pub(crate) replacement: Range<usize>,
}

impl<'a> WrittenMacro<'a> {
    fn of(directive: &'a Directive) -> Option<Self> {
        let (content, end) = (directive.definition.as_ref()?.as_ref().ok()?, directive.words.end);
        Some(Self {
            name: content.name,
            name_word: directive.operands().start,
            parameters: content.parameters.as_deref(),
            is_variadic: content.is_variadic,
            replacement: end - content.replacement.len()..end,
        })
    }
}

impl Source {
    pub(crate) fn written_macros(&self) -> impl Iterator<Item = WrittenMacro<'_>> {
        self.directives.iter().filter_map(WrittenMacro::of)
    }

    /// The macro in whose replacement `word` lies.
    pub(crate) fn macro_around(&self, word: usize) -> Option<WrittenMacro<'_>> {
        WrittenMacro::of(self.directive_with(word)?).filter(|it| it.replacement.contains(&word))
    }

    /// The macro whose definition ends just before the word at `end`.
    pub(crate) fn macro_ending_at(&self, end: usize) -> Option<WrittenMacro<'_>> {
        WrittenMacro::of(self.directive_with(end.checked_sub(1)?)?)
    }

    /// The name of each directive, and its words from the `#` on.
    pub(crate) fn directive_lines(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        self.directives.iter().map(|it| (it.name, it.words.clone()))
    }

    /// The words of the directive that `word` lies in.
    pub(crate) fn line_around(&self, word: usize) -> Option<Range<usize>> {
        self.directive_with(word).map(|it| it.words.clone())
    }

    /// The words of the innermost branch of a conditional around `word`, unless that is the file's guard.
    pub(crate) fn branch_around(&self, word: usize) -> Option<Range<usize>> {
        let earlier = self.directives.partition_point(|it| it.words.end <= word);
        let mut branches = (usize::from(self.guard.is_some())..earlier).rev().filter_map(|index| {
            let end = &self.directives[self.branch_end(index)?];
            Some(self.directives[index].words.end..end.words.start)
        });
        branches.find(|it| it.contains(&word))
    }

    /// The other branches of the conditional that has `branch`. An empty one stands for a missing `#else`.
    pub(crate) fn branches_beside(&self, branch: &Range<usize>) -> Vec<Range<usize>> {
        let own = self.directives.partition_point(|it| it.words.end < branch.start);
        let earlier = |&next: &usize| match self.directives[next].name {
            "if" | "ifdef" | "ifndef" => None,
            _ => (0..next).rfind(|&it| self.branch_end(it) == Some(next)),
        };
        let first = std::iter::successors(Some(own), earlier).last();
        let bounds = std::iter::successors(first, |&it| self.branch_end(it));
        let bounds: Vec<_> = bounds.map(|it| &self.directives[it]).collect();
        let all = bounds.windows(2).map(|it| it[0].words.end..it[1].words.start);
        let implied = bounds.iter().all(|it| it.name != "else").then_some(0..0);
        all.filter(|it| it != branch).chain(implied).collect()
    }

    /// Whether `word` is tested only to give its macro a default, as in `#ifndef N`, `#define N 1`, `#endif`.
    pub(crate) fn asks_for_default(&self, word: usize) -> bool {
        let index = self.directives.partition_point(|it| it.words.end <= word);
        let name = self.words[word].name();
        let Some(end) = self.directive_with(word).and_then(|_| self.branch_end(index)) else {
            return false;
        };
        let inside = &self.directives[index + 1..end];
        let length = self.directives[end].words.start - self.directives[index].words.end;
        let mut defined = inside.iter().filter_map(WrittenMacro::of).peekable();
        self.guard != name
            && defined.peek().is_some()
            && defined.all(|it| Some(it.name) == name)
            && inside.iter().map(|it| it.words.len()).sum::<usize>() == length
    }
}
