//! How an editor shows C's declarations, comments and directives.

mod comments;
mod folds;
mod heading;
mod macros;

use scopewell_frontend::{
    hir::{Local, NodeId, Span, SymbolId, Unit, UseId},
    presentation::{Documentation, FoldKind, Heading, Presentation},
    syntax::{TextRange, TextSize},
    types::{Db, Type, documentation_of},
};

use crate::{
    C,
    preprocess::{Spot, scan},
    unit::replacement_of,
    vocabulary::kind,
};

impl Presentation for C {
    fn heading(&self, db: &dyn Db, symbol: SymbolId, _: Option<&Type>) -> Option<Heading> {
        match symbol.kind(db) {
            kind::MACRO => Some(macros::heading(db, symbol)),
            _ => heading::of(db, symbol),
        }
    }

    fn documentation(&self, db: &dyn Db, documented: &[SymbolId]) -> Option<Documentation> {
        Some(comments::rendered(documentation_of(db, *documented.first()?).as_ref()?))
    }

    fn expansion(&self, db: &dyn Db, name: Local<UseId>) -> Option<(String, Option<NodeId>)> {
        replacement_of(db, name)
    }

    fn included_at(
        &self,
        db: &dyn Db,
        unit: Unit,
        file: Unit,
        offset: TextSize,
    ) -> Option<(Unit, Span)> {
        let span_of = |first: Spot, last: Spot| {
            Span::new(file.file(db), first.range(db).cover(last.range(db)))
        };
        let scan = scan(db, unit);
        let lines = scan.include_lines.iter().filter(|it| it.hash.file.file(db) == file.file(db));
        let mut spans = lines.map(|it| {
            let at = |word| Spot { word, ..it.hash };
            let last = at(it.operands.end - 1);
            (it.included, span_of(it.hash, last), span_of(at(it.operands.start), last))
        });
        let found = spans.find(|(_, line, _)| line.text_range().contains_inclusive(offset));
        found.map(|(included, _, name)| (included, name))
    }

    fn folds(&self, db: &dyn Db, file: Unit) -> Vec<(TextRange, FoldKind)> {
        folds::of_directives(db, file)
    }
}
