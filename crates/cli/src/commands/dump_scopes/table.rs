//! The textbook view: a row for each symbol.

use std::fmt::{self, Write};

use scopewell::{File, Scope, Symbol};

use super::marks::Marks;
use crate::{
    describe,
    terminal::{Palette, Plain},
};

/// A longer cell overflows its column, and does not widen every other row.
const WIDEST_COLUMN: usize = 40;

type Row = [String; 4];

pub(super) fn render<'db>(out: &mut String, file: File<'db>, palette: Palette) -> fmt::Result {
    writeln!(out, "{}", describe::heading(file, palette))?;
    let marks = Marks::of(file);
    let is_shown = |&it: &Symbol<'db>| has_row(file, it) || marks.words_for(it).is_some();
    let mut symbols: Vec<_> = file.symbols().filter(is_shown).collect();
    symbols.sort_by_cached_key(|symbol| symbol.location().map(|it| it.range().start));
    let heading = ["NAME", "TYPE", "SCOPE", "LINES"].map(String::from);
    let rows: Vec<Row> =
        [heading].into_iter().chain(symbols.into_iter().map(|it| row(file, it, &marks))).collect();
    let [name, ty, scope] = [0, 1, 2].map(|column| {
        let widths = rows.iter().map(|row| row[column].chars().count());
        widths.filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or_default()
    });
    for row in &rows {
        let line = format!("{:name$}  {:ty$}  {:scope$}  {}", row[0], row[1], row[2], row[3]);
        writeln!(out, "{}", Plain(line.trim_end()))?;
    }
    Ok(())
}

/// A thing that the file declares several times has one row: that of its definition, if it is here.
fn has_row(file: File<'_>, symbol: Symbol<'_>) -> bool {
    let is_here = |it: &Symbol<'_>| it.location().is_none_or(|at| at.file() == file);
    let mut all = [symbol.definition()].into_iter().chain(symbol.declarations());
    all.find(is_here) == Some(symbol)
}

fn row<'db>(file: File<'db>, symbol: Symbol<'db>, marks: &Marks<'db>) -> Row {
    let uses = symbol.references().into_iter().map(|name| name.location());
    let places = symbol.declarations().into_iter().filter_map(Symbol::location).chain(uses);
    let mut lines: Vec<_> =
        places.filter(|it| it.file() == file).map(|it| it.start().line).collect();
    lines.sort_unstable();
    lines.dedup();
    let mark = marks.words_for(symbol).map(|words| format!("  {words}")).unwrap_or_default();
    [
        symbol.name().to_owned(),
        symbol.ty().map_or_else(|| symbol.kind().to_string(), ToString::to_string),
        symbol.scope_words().map_or_else(|| scope(symbol.scope()), str::to_owned),
        lines.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + &mark,
    ]
}

fn scope(scope: Scope<'_>) -> String {
    match (scope.owner(), scope.parent()) {
        (Some(owner), _) => format!("{} {}", scope.kind(), owner.name()),
        (None, Some(_)) => format!("{} at line {}", scope.kind(), describe::line_span(scope).0),
        (None, None) => scope.kind().to_string(),
    }
}
