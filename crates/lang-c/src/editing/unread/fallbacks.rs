//! The declarations that stand in for those of a system's header. Another configuration compiles their
//! uses with that header, in which the name stays.

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::Unit;

use super::{Roles, Token, shared::Shared};
use crate::generated::Kind;

/// A declaration, and a word without which it is not compiled: its own, or one of an `#include` of its file.
#[derive(Clone, Copy)]
struct Anchor<'a> {
    declaration: Token<'a>,
    word: Token<'a>,
}

impl<'a> Shared<'a> {
    pub(super) fn doubt_fallbacks(&mut self) {
        let anchors = self.case.declarations.iter().flat_map(|&it| self.anchors(it));
        for (token, why) in Vec::from_iter(anchors.filter_map(|it| self.replacement_of(it))) {
            self.case.doubt(token, why);
        }
    }

    fn anchors(&self, declaration: Token<'a>) -> Vec<Anchor<'a>> {
        // A header can supply a member only with the whole of its struct.
        let own = declaration.openers().last().unwrap_or(declaration);
        let words = self.inclusions_of(declaration.file()).chain([own]);
        words.map(|word| Anchor { declaration, word }).collect()
    }

    /// The place that shows how a header may take the declaration's place.
    fn replacement_of(&self, anchor: Anchor<'a>) -> Option<(Token<'a>, String)> {
        let (source, role) = (anchor.word.source(), self.case.role);
        let innermost = source.branch_around(anchor.word.index);
        let namesake = innermost.as_ref().and_then(|_| self.foreign_namesake(anchor.declaration));
        // Many structs have members of the same names, and a macro's name has ties of its own.
        let is_telling = match role {
            Roles::MEMBER => anchor.word.file() == anchor.declaration.file(),
            _ => role != Roles::MACRO,
        };
        for branch in std::iter::successors(innermost, |it| source.branch_around(it.start - 1)) {
            let others = source.branches_beside(&branch);
            for other in &others {
                let apart = others.iter().filter(|&it| it != other).chain([&branch]);
                let apart = Vec::from_iter(apart);
                let inclusions = self.inclusions(anchor.word.file(), other.clone());
                let is_declared = self.is_declared_in(anchor.word.file(), other, &inclusions);
                let header = inclusions.into_iter().find(|&it| self.leaves_project(it));
                let is_repeated = namesake.is_some() && role != Roles::MEMBER;
                let (place, supplier) = match (header, &namesake) {
                    (Some(header), _) if !is_declared || is_repeated => (header, "this header"),
                    (None, Some(path)) if !is_declared && is_telling => {
                        (anchor.declaration, path.as_str())
                    }
                    _ => continue,
                };
                if self.is_used_outside(anchor, &apart) {
                    let why =
                        format!("another configuration may get the name from {supplier} instead");
                    return Some((place, why));
                }
            }
        }
        None
    }

    /// Whether the name is needed anywhere but in these `branches` around or beside the anchor, and where
    /// no other `#include` brings the declaration.
    fn is_used_outside(&self, anchor: Anchor<'_>, branches: &[&Range<usize>]) -> bool {
        let home = anchor.declaration.file();
        let supplied =
            if anchor.word.file() == home { FxHashSet::default() } else { self.sure_readers(home) };
        let is_inside = |word: Token<'_>| {
            word.file() == anchor.word.file() && branches.iter().any(|it| it.contains(&word.index))
        };
        self.case
            .edited()
            .any(|it| !is_inside(it) && !supplied.contains(&it.file()) && it.directive().is_none())
    }

    /// `header`, and the files that include it in every configuration, directly or not.
    fn sure_readers(&self, header: Unit) -> FxHashSet<Unit> {
        let is_sure = |it: &Token<'_>| it.source().branch_around(it.index).is_none();
        let (mut waiting, mut found) = (vec![header], FxHashSet::default());
        while let Some(file) = waiting.pop() {
            if found.insert(file) {
                waiting.extend(self.inclusions_of(file).filter(is_sure).map(Token::file));
            }
        }
        found
    }

    /// The first operand of each `#include` of `header`.
    fn inclusions_of(&self, header: Unit) -> impl Iterator<Item = Token<'a>> {
        let includers = self.companies.graph.inclusions().filter(move |it| it.0 == header);
        let all = includers.flat_map(|(_, file)| self.inclusions(file, 0..usize::MAX));
        all.filter(move |&it| self.may_include(it, header))
    }

    /// Whether a `branch` of `file`, or one of its `inclusions`, has a declaration that is renamed too.
    fn is_declared_in(&self, file: Unit, branch: &Range<usize>, inclusions: &[Token<'_>]) -> bool {
        let is_inside = |word: &Token<'_>| match word.file() == file {
            true => branch.contains(&word.index),
            false => inclusions.iter().any(|&it| self.may_include(it, word.file())),
        };
        self.case.edited().filter(is_inside).any(|it| {
            self.case.declarations.contains(&it)
                || it.is_surely_declared()
                || it.directive() == Some("define")
                || (it.is_tag() && it.precedes(&[Kind::LBrace]))
        })
    }

    /// The first operand of each `#include` among some `words` of `file`.
    fn inclusions(&self, file: Unit, words: Range<usize>) -> Vec<Token<'a>> {
        let texts = self.case.texts;
        let lines = texts.tokens(file).take(1).flat_map(|it| it.source().directive_lines());
        let inside = lines.filter(|(name, line)| {
            matches!(*name, "include" | "include_next" | "import") && words.contains(&line.start)
        });
        inside.filter_map(|(_, line)| texts.tokens_at(file, line).nth(2)).collect()
    }

    /// The header may be sought in any folder, since another configuration may have other options.
    fn may_include(&self, operand: Token<'_>, file: Unit) -> bool {
        let line = operand.source().line_around(operand.index).unwrap_or_default();
        let words = self.case.texts.tokens_at(operand.file(), operand.index..line.end);
        let written: String = words.map(Token::as_str).collect();
        let path = written.trim_matches(['"', '<', '>']).trim_start_matches(['.', '/']);
        file.file(self.case.db).path(self.case.db).ends_with(path)
    }

    fn leaves_project(&self, operand: Token<'_>) -> bool {
        let graph = self.companies.graph;
        let mut included = graph.inclusions().filter(|it| it.1 == operand.file());
        !included.any(|(it, _)| graph.rank(it).is_some() && self.may_include(operand, it))
    }
}
