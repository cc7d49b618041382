//! The picture: a box for each scope, with an arrow to the scope that a lookup tries next.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;
use scopewell::{File, Scope, ScopeId, Symbol};

use super::marks::Marks;
use crate::{
    describe,
    terminal::{self, Plain},
};

/// Graphviz fails on a label with some thousands of rows, and nobody reads one.
const MOST_ROWS: usize = 200;
const MOST_CHARACTERS: usize = 100;
const HIDING_COLOUR: &str = "#b45309";
const ERROR_COLOUR: &str = "#c01826";

struct Picture<'db> {
    scopes: FxHashMap<ScopeId, usize>,
    /// Each symbol's box and its row there.
    rows: FxHashMap<Symbol<'db>, (usize, usize)>,
    marks: Marks<'db>,
}

pub(super) fn document(files: &[File<'_>]) -> String {
    let scopes: Vec<_> = files.iter().flat_map(|file| file.scopes()).collect();
    let rows = scopes.iter().enumerate().flat_map(|(id, scope)| {
        scope.symbols().into_iter().zip(0..MOST_ROWS).map(move |(symbol, row)| (symbol, (id, row)))
    });
    let picture = Picture {
        rows: rows.collect(),
        marks: Marks::of(files),
        scopes: scopes.iter().map(|it| it.id()).zip(0..).collect(),
    };
    terminal::render(|out| {
        writeln!(out, "digraph scopes {{\n  rankdir=RL;\n  fontname=Helvetica;")?;
        writeln!(out, "  node [shape=plain, fontname=Helvetica];\n  edge [fontname=Helvetica];")?;
        files.iter().enumerate().try_for_each(|(number, &file)| picture.file(out, number, file))?;
        scopes.iter().try_for_each(|&scope| picture.arrows(out, scope))?;
        writeln!(out, "}}")
    })
}

impl<'db> Picture<'db> {
    fn file(&self, out: &mut String, number: usize, file: File<'db>) -> fmt::Result {
        let title = escaped(file.path().display());
        writeln!(out, "  subgraph cluster_{number} {{\n    label=<{title}>; color=gray;")?;
        file.scopes().into_iter().try_for_each(|scope| self.table(out, scope))?;
        writeln!(out, "  }}")
    }

    fn table(&self, out: &mut String, scope: Scope<'db>) -> fmt::Result {
        let (id, symbols) = (self.scopes[&scope.id()], scope.symbols());
        let (title, lines) = (escaped(describe::scope(scope)), describe::lines(scope));
        writeln!(
            out,
            r#"    s{id} [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4">"#
        )?;
        writeln!(
            out,
            r##"      <tr><td port="top" bgcolor="#dbe9f6"><b>{title}</b> ({lines})</td></tr>"##
        )?;
        for (row, &symbol) in symbols.iter().enumerate().take(MOST_ROWS) {
            let mut text = escaped(describe::declaration(symbol));
            if let Some(words) = self.marks.words_for(symbol) {
                write!(text, r#" <font color="{ERROR_COLOUR}">{words}</font>"#)?;
            }
            writeln!(out, r#"      <tr><td port="r{row}" align="left">{text}</td></tr>"#)?;
        }
        if let Some(more @ 1..) = symbols.len().checked_sub(MOST_ROWS) {
            writeln!(out, "      <tr><td><i>and {more} more</i></td></tr>")?;
        }
        writeln!(out, "    </table>>];")
    }

    fn arrows(&self, out: &mut String, scope: Scope<'db>) -> fmt::Result {
        if let Some(parent) = scope.parent().and_then(|it| self.scopes.get(&it.id())) {
            writeln!(out, "  s{}:top:w -> s{parent}:top:e;", self.scopes[&scope.id()])?;
        }
        for symbol in scope.symbols() {
            let (other, label, colour) = match symbol.redeclares() {
                Some(first) => (Some(first), "redeclares", ERROR_COLOUR),
                None => (symbol.hides(), "hides", HIDING_COLOUR),
            };
            let other = other.and_then(|it| self.rows.get(&it));
            if let Some(((from, row), (to, other_row))) = self.rows.get(&symbol).zip(other) {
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
