//! The picture: a box for each scope, with an arrow to the scope that a lookup tries next.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;
use scopewell::{Code, FileId, Scope, ScopeId, Symbol, SymbolId};

use super::marks::{AllMarks, NameError, Place, error_place_of_symbol, words};
use crate::{
    describe,
    session::Session,
    terminal::{self, Plain},
};

/// Graphviz fails on a label with some thousands of rows, and nobody reads one.
const MOST_ROWS: usize = 200;
const MOST_CHARACTERS: usize = 100;
const HIDING_COLOUR: &str = "#b45309";
const ERROR_COLOUR: &str = "#c01826";

/// What is kept of a scope until all have their numbers.
struct Table {
    id: ScopeId,
    parent: Option<ScopeId>,
    unit: FileId,
    heading: String,
    rows: Vec<Row>,
    left_out: usize,
}

struct Row {
    symbol: SymbolId,
    text: Box<str>,
    error_place: Option<Place>,
    redeclares: Option<SymbolId>,
    hides: Option<SymbolId>,
}

impl Table {
    fn of(scope: Scope<'_>) -> Self {
        let row = |&symbol: &Symbol<'_>| Row {
            symbol: symbol.id(),
            text: escaped(describe::declaration(symbol)).into(),
            error_place: error_place_of_symbol(symbol).map(Place::from),
            redeclares: symbol.redeclares().map(Symbol::id),
            hides: symbol.hides().map(Symbol::id),
        };
        let (title, symbols) = (escaped(describe::scope(scope)), scope.symbols());
        Self {
            id: scope.id(),
            parent: scope.parent().map(Scope::id),
            unit: scope.body().file().id(),
            heading: format!("<b>{title}</b> ({})", describe::lines(scope)),
            rows: symbols.iter().take(MOST_ROWS).map(row).collect(),
            left_out: symbols.len().saturating_sub(MOST_ROWS),
        }
    }
}

/// A box and a row in it.
type Port = (usize, usize);

#[derive(Default)]
struct Picture {
    scopes: FxHashMap<ScopeId, usize>,
    rows: FxHashMap<SymbolId, Port>,
    /// A header's symbol may have a row in the box of each unit that includes it.
    rows_in_units: FxHashMap<(FileId, SymbolId), Port>,
    marks: AllMarks,
}

pub(super) fn print(session: &mut Session) {
    let summaries = session.for_each_file(|file| {
        let tables: Vec<_> = file.scopes().into_iter().map(Table::of).collect();
        ((escaped(file.path().display()), tables), NameError::all_of(file))
    });
    let (files, errors): (Vec<_>, Vec<_>) = summaries.into_iter().unzip();
    let marks = AllMarks::new(errors.into_iter().flatten().collect());
    let mut picture = Picture { marks, ..Picture::default() };
    files.iter().flat_map(|(_, tables)| tables).enumerate().for_each(|it| picture.number(it));
    session.print("digraph scopes {\n  rankdir=RL;\n  fontname=Helvetica;\n");
    session.print("  node [shape=plain, fontname=Helvetica];\n  edge [fontname=Helvetica];\n");
    for (number, (title, tables)) in files.iter().enumerate() {
        session.print(&terminal::render(|out| {
            writeln!(out, "  subgraph cluster_{number} {{\n    label=<{title}>; color=gray;")?;
            tables.iter().try_for_each(|table| picture.table(out, table))?;
            writeln!(out, "  }}")
        }));
    }
    for (_, tables) in &files {
        let arrows = |out: &mut String| tables.iter().try_for_each(|it| picture.arrows(out, it));
        session.print(&terminal::render(arrows));
    }
    session.print("}\n");
}

impl Picture {
    fn number(&mut self, (id, table): (usize, &Table)) {
        self.scopes.insert(table.id, id);
        for (index, row) in table.rows.iter().enumerate() {
            self.rows.insert(row.symbol, (id, index));
            self.rows_in_units.insert((table.unit, row.symbol), (id, index));
        }
    }

    fn table(&self, out: &mut String, table: &Table) -> fmt::Result {
        let (id, heading) = (self.scopes[&table.id], &table.heading);
        writeln!(
            out,
            r#"    s{id} [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4">"#
        )?;
        writeln!(out, r##"      <tr><td port="top" bgcolor="#dbe9f6">{heading}</td></tr>"##)?;
        for (index, row) in table.rows.iter().enumerate() {
            write!(out, r#"      <tr><td port="r{index}" align="left">{}"#, row.text)?;
            let error = row.error_place.and_then(|it| self.marks.at(it));
            let code = error.map(|it| self.marks.errors()[it].code);
            if let Some(code) = code.or(row.redeclares.map(|_| Code::REDECLARED)) {
                write!(out, r#" <font color="{ERROR_COLOUR}">{}</font>"#, words(code))?;
            }
            writeln!(out, "</td></tr>")?;
        }
        if table.left_out > 0 {
            writeln!(out, "      <tr><td><i>and {} more</i></td></tr>", table.left_out)?;
        }
        writeln!(out, "    </table>>];")
    }

    fn arrows(&self, out: &mut String, table: &Table) -> fmt::Result {
        if let Some(parent) = table.parent.and_then(|it| self.scopes.get(&it)) {
            writeln!(out, "  s{}:top:w -> s{parent}:top:e;", self.scopes[&table.id])?;
        }
        let port =
            |symbol| self.rows_in_units.get(&(table.unit, symbol)).or(self.rows.get(&symbol));
        for row in &table.rows {
            let (other, label, colour) = match row.redeclares {
                Some(first) => (Some(first), "redeclares", ERROR_COLOUR),
                None => (row.hides, "hides", HIDING_COLOUR),
            };
            if let Some(((from, row), (to, other_row))) = port(row.symbol).zip(other.and_then(port))
            {
                let style = format!(
                    r#"style=dashed, color="{colour}", fontcolor="{colour}", constraint=false"#
                );
                writeln!(
                    out,
                    "  s{from}:r{row}:w -> s{to}:r{other_row}:e [label={label}, {style}];"
                )?;
            }
        }
        Ok(())
    }
}

/// Graphviz reads markup in such a label, and backslash escapes such as `\N` too.
fn escaped(text: impl fmt::Display) -> String {
    let text = Plain(text).to_string();
    let cut = text.chars().nth(MOST_CHARACTERS).map(|_| '…');
    let escape = |character| match character {
        '&' | '<' | '>' | '"' | '[' | ']' => format!("&#{};", u32::from(character)),
        '\\' => r"\\".to_owned(),
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.to_string(),
        plain => plain.to_string(),
    };
    text.chars().take(MOST_CHARACTERS).chain(cut).map(escape).collect()
}
