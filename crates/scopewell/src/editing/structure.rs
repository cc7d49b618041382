//! The stretches of a file that an editor folds away, or selects one after the other.

use std::ops::Range;

use scopewell_frontend::{hir::parse, presentation::FoldKind};

use super::tree_tokens::{Brackets, Sort, for_each_token};
use crate::{File, Location};

/// Lines that can be folded away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fold<'db> {
    /// From the line that stays in view to the last that is hidden.
    pub at: Location<'db>,
    /// What they hold.
    pub kind: FoldKind,
}

impl<'db> File<'db> {
    /// What can be folded away, in the order of the text: comments, imports, the branches of a
    /// preprocessor's conditionals, and what stands above a bracket or a keyword that ends a construct.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("a.c", "int f(void) {\n  return 1;\n}\n")?;
    /// assert_eq!(db.file(id).folds()[0].at.text(), "{\n  return 1;");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn folds(self) -> Vec<Fold<'db>> {
        let (text, own) = (self.text(), self.front_end().presentation().folds(self.db, self.id));
        let mut folds = Vec::from_iter(own.into_iter().map(|(at, kind)| (Range::from(at), kind)));
        let (mut brackets, mut previous_end) = (Brackets(Vec::new()), 0);
        // The end of the last comment, if that has its line to itself.
        let mut end_of_comment = None;
        for_each_token(parse(self.db, self.id), 0, |it| {
            let line_breaks = text[previous_end..it.start].matches('\n').count();
            let starts_line = line_breaks > 0 || previous_end == 0;
            let start = match it.sort {
                Sort::Opener => {
                    brackets.0.push((it, ()));
                    None
                }
                Sort::Closer => brackets.close(it).map(|opener| opener.start),
                Sort::Keyword if !self.is_preprocessed() => it.ended_node,
                _ => None,
            };
            folds.extend(
                start.filter(|_| starts_line).map(|start| (start..previous_end, FoldKind::Code)),
            );
            if it.sort == Sort::Comment {
                let goes_on = end_of_comment == Some(previous_end) && line_breaks == 1;
                match folds.last_mut().filter(|_| goes_on) {
                    Some((run, _)) => run.end = it.range().end,
                    None => folds.push((it.range(), FoldKind::Comment)),
                }
                end_of_comment = starts_line.then_some(it.range().end);
            }
            previous_end = it.range().end;
        });
        folds.retain(|(range, _)| {
            text.get(range.clone()).is_some_and(|it| it.trim_end().contains('\n'))
        });
        folds.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        folds
            .into_iter()
            .filter_map(|(range, kind)| Some(Fold { at: self.location(range)?, kind }))
            .collect()
    }

    /// Ever larger stretches around `offset`, each of which holds the one before: a token, what brackets
    /// enclose, the constructs around, and last the whole file.
    pub fn selections_at(self, offset: usize) -> Vec<Location<'db>> {
        let mut ranges = self.tokens_and_brackets_around(offset);
        let mut syntax = Some(self.syntax()).filter(|_| !self.is_preprocessed());
        while let Some(node) = syntax {
            ranges.push(node.location().range());
            syntax = node.children().find(|it| it.location().range().contains(&offset));
        }
        // The file's own tree has no constructs where only the text after preprocessing can be parsed.
        if self.is_preprocessed() {
            let nodes = std::iter::successors(self.node_at(offset), |it| it.parent());
            let scopes = std::iter::successors(Some(self.scope_at(offset)), |it| it.parent());
            let declared = self.mention_at(offset).into_iter().flat_map(|it| it.symbols);
            let declared = declared.chain(scopes.filter_map(|it| it.owner()));
            let places = nodes
                .map(|it| it.location())
                .chain(declared.filter_map(|it| it.declaration_location()));
            ranges.extend(places.filter(|it| it.file() == self).map(Location::range));
        }
        ranges.push(0..self.text().len());
        ranges.retain(|it| it.start <= offset && offset <= it.end);
        ranges.retain(|it| self.text().get(it.clone()).is_some_and(|text| !text.trim().is_empty()));
        ranges.sort_by_key(Range::len);
        ranges.dedup_by(|outer, inner| {
            outer == inner || outer.start > inner.start || outer.end < inner.end
        });
        ranges.into_iter().filter_map(|it| self.location(it)).collect()
    }

    fn tokens_and_brackets_around(self, offset: usize) -> Vec<Range<usize>> {
        let (mut ranges, mut brackets) = (Vec::new(), Brackets(Vec::new()));
        for_each_token(parse(self.db, self.id), 0, |it| {
            ranges.extend(Some(it.range()).filter(|it| it.contains(&offset)));
            brackets.0.extend((it.sort == Sort::Opener).then_some((it, ())));
            let opener = (it.sort == Sort::Closer).then(|| brackets.close(it)).flatten();
            if let Some(opener) =
                opener.filter(|opener| (opener.start..=it.start).contains(&offset))
            {
                let inside = &self.text()[opener.range().end..it.start];
                let start = it.start - inside.trim_start().len();
                ranges.extend([start..start + inside.trim().len(), opener.start..it.range().end]);
            }
        });
        ranges
    }
}
