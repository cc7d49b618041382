//! The default view: scopes as nested brackets, with what happens in them in source order.

use std::fmt::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Access, Code, File, Location, NodeKind, Resolution, Scope, ScopeId, Symbol, Use};

use super::marks::{Marks, words};
use crate::{
    describe,
    terminal::{Palette, Plain, Tone},
};

const LONGEST_SHOWN_VALUE: usize = 40;

enum Line<'db> {
    Declaration(Symbol<'db>),
    Use(Use<'db>),
    Scope(Scope<'db>),
    /// The index of an error that is at no name of the tree.
    Error(usize),
}

struct Tree<'a, 'db> {
    out: &'a mut String,
    palette: Palette,
    file: File<'db>,
    /// The scopes that have anything of the file in them. Others are those of included files.
    shown: FxHashSet<ScopeId>,
    /// The lines of each scope, but for its declarations and inner scopes.
    others: FxHashMap<ScopeId, Vec<Line<'db>>>,
    marks: &'a Marks<'db>,
    line_width: usize,
}

pub(super) fn render(out: &mut String, file: File<'_>, palette: Palette) -> fmt::Result {
    writeln!(out, "{}", describe::heading(file, palette))?;
    let marks = &Marks::of(file);
    let (shown, others) = (scopes_around(file), other_lines(file, marks));
    let line_width = file.text().trim_end().lines().count().to_string().len();
    let mut tree = Tree { out, palette, file, shown, others, marks, line_width };
    file.root_scopes().into_iter().try_for_each(|scope| tree.scope(scope, 0))?;
    // Another unit that includes the file may find fault with code that this one leaves out.
    let left = tree.others.drain().flat_map(|(_, lines)| lines);
    let mut left: Vec<_> = left
        .filter_map(|line| if let Line::Error(index) = line { Some(index) } else { None })
        .collect();
    left.sort_unstable();
    left.into_iter().try_for_each(|index| tree.error(index, 0))?;
    for error in file.syntax_errors() {
        let heading = format!("{} error at {}", error.code, error.at.start());
        writeln!(out, "{}: {}", palette.paint(Tone::Error, heading), Plain(&error.message))?;
    }
    Ok(())
}

/// The uses in each scope, and the errors there that are at no use or declaration.
fn other_lines<'db>(file: File<'db>, marks: &Marks<'db>) -> FxHashMap<ScopeId, Vec<Line<'db>>> {
    let mut lines = FxHashMap::<_, Vec<_>>::default();
    let mut pinned: FxHashSet<_> = file.symbols().filter_map(|it| marks.on_symbol(it)).collect();
    for name in file.uses() {
        pinned.extend(marks.on_use(name));
        lines.entry(name.scope().id()).or_default().push(Line::Use(name));
    }
    for (index, error) in marks.errors().iter().enumerate() {
        if !pinned.contains(&index) {
            let scope = file.scope_at(error.at.range().start);
            lines.entry(scope.id()).or_default().push(Line::Error(index));
        }
    }
    lines
}

fn scopes_around(file: File<'_>) -> FxHashSet<ScopeId> {
    let mut found: FxHashSet<_> = file.scopes().into_iter().map(Scope::id).collect();
    if file.units()[0] != file {
        for innermost in file
            .scopes()
            .into_iter()
            .chain(file.symbols().map(Symbol::scope))
            .chain(file.uses().into_iter().map(Use::scope))
        {
            found.extend(std::iter::successors(Some(innermost), |it| it.parent()).map(Scope::id));
        }
    }
    found
}

impl<'db> Tree<'_, 'db> {
    /// The parser's nesting limit bounds this recursion.
    fn scope(&mut self, scope: Scope<'db>, depth: usize) -> fmt::Result {
        let palette = self.palette;
        self.margin(None, depth)?;
        let title = palette.paint(Tone::Heading, format!("┌ {}", describe::scope(scope)));
        writeln!(
            self.out,
            "{title} {}",
            palette.paint(Tone::Faint, format!("({})", describe::extent(scope, self.file)))
        )?;
        for line in self.lines(scope) {
            match line {
                Line::Declaration(symbol) => self.declaration(symbol, depth + 1)?,
                Line::Use(name) => self.name_use(name, depth + 1)?,
                Line::Scope(inner) => self.scope(inner, depth + 1)?,
                Line::Error(index) => self.error(index, depth + 1)?,
            }
        }
        self.margin(None, depth)?;
        writeln!(self.out, "{}", palette.paint(Tone::Heading, "└"))
    }

    fn lines(&mut self, scope: Scope<'db>) -> Vec<Line<'db>> {
        let is_here = |it: &Symbol<'_>| it.location().is_none_or(|at| at.file() == self.file);
        let declarations = scope.symbols().into_iter().filter(is_here).map(Line::Declaration);
        let inner = scope.children().into_iter().filter(|it| self.shown.contains(&it.id()));
        let others = self.others.remove(&scope.id()).unwrap_or_default();
        let mut lines: Vec<_> = declarations.chain(others).chain(inner.map(Line::Scope)).collect();
        // A scope goes by its end, so that it follows its owner's name and the names in a signature.
        lines.sort_by_cached_key(|line| match line {
            Line::Declaration(symbol) => (symbol.location().map(|it| it.range().start), true),
            Line::Use(name) => (Some(name.location().range().start), true),
            Line::Scope(inner) => (Some(inner.location().range().end), false),
            &Line::Error(index) => (Some(self.marks.errors()[index].at.range().start), true),
        });
        lines
    }

    fn declaration(&mut self, symbol: Symbol<'db>, depth: usize) -> fmt::Result {
        let palette = self.palette;
        self.margin(symbol.location(), depth)?;
        write!(self.out, "{}", palette.paint(Tone::Declared, describe::declaration(symbol)))?;
        if let Some(value) = literal_value(symbol) {
            write!(self.out, " = {}", Plain(value))?;
        }
        let first = symbol.first_declaration();
        let error = self.marks.on_symbol(symbol);
        let remark = match (symbol.redeclares(), symbol.hides()) {
            (Some(first), _) => Some((
                Tone::Error,
                format!("✗ REDECLARES the {}", describe::target(first, self.file)),
            )),
            _ if let Some(index) = error => Some((Tone::Error, self.in_full(index))),
            (_, Some(hidden)) => Some((
                Tone::Warning,
                format!("! HIDES the {}", describe::target(hidden, self.file)),
            )),
            _ if first != symbol => {
                Some((Tone::Faint, format!("(repeats the {})", describe::target(first, self.file))))
            }
            _ => symbol.location().is_none().then(|| (Tone::Faint, "(built in)".to_owned())),
        };
        remark
            .iter()
            .try_for_each(|(tone, text)| write!(self.out, "  {}", palette.paint(*tone, text)))?;
        writeln!(self.out)
    }

    fn name_use(&mut self, name: Use<'db>, depth: usize) -> fmt::Result {
        let error = self.marks.on_use(name);
        let (tone, meaning) = match name.resolution() {
            Resolution::Found(symbol) => {
                let target = format!("→ {}", describe::target(symbol, self.file));
                match error {
                    Some(index) => (Tone::Error, format!("{target}  {}", self.in_full(index))),
                    None => (Tone::Faint, target),
                }
            }
            Resolution::Overloaded(_) | Resolution::Unknown if let Some(index) = error => {
                (Tone::Error, format!(" {}", self.in_full(index)))
            }
            Resolution::NotFound if name.is_member() => {
                (Tone::Error, format!(" {}", words(Code::NO_MEMBER)))
            }
            Resolution::NotFound => (Tone::Error, format!(" {}", words(Code::UNDECLARED))),
            Resolution::Overloaded(all) => {
                (Tone::Faint, format!("→ one of {} overloads", all.len()))
            }
            Resolution::Ambiguous(_) => (Tone::Error, format!(" {}", words(Code::AMBIGUOUS))),
            _ => (Tone::Warning, " ? UNKNOWN".to_owned()),
        };
        let verb = match name.access() {
            Access::Read => "reads",
            Access::Write => "writes",
            Access::ReadWrite => "updates",
            Access::Call => "calls",
            Access::Address | Access::Decay => "takes the address of",
            _ => "names",
        };
        self.margin(Some(name.location()), depth)?;
        writeln!(self.out, "  {verb} {} {}", Plain(name.name()), self.palette.paint(tone, meaning))
    }

    fn error(&mut self, index: usize, depth: usize) -> fmt::Result {
        self.margin(Some(self.marks.errors()[index].at), depth)?;
        writeln!(self.out, "  {}", self.palette.paint(Tone::Error, self.in_full(index)))
    }

    /// The mark of an error that the tree alone does not make plain, and its message.
    fn in_full(&self, index: usize) -> String {
        let error = &self.marks.errors()[index];
        format!("{}: {}", words(error.code), error.message)
    }

    fn margin(&mut self, at: Option<Location<'_>>, depth: usize) -> fmt::Result {
        let width = self.line_width;
        let position =
            at.map(Location::start).map(|it| format!("{:>width$}:{}", it.line, it.column));
        let gutter = format!("{:<1$} ", position.unwrap_or_default(), width + 4);
        let bars = self.palette.paint(Tone::Heading, "│ ".repeat(depth));
        write!(self.out, "{}{bars}", self.palette.paint(Tone::Faint, gutter))
    }
}

/// The initializer as written, if it is a literal that fits on the line.
fn literal_value(symbol: Symbol<'_>) -> Option<&str> {
    let value = symbol.initializer().filter(|it| matches!(it.kind(), NodeKind::Literal(_)))?;
    Some(value.location().text())
        .filter(|text| text.len() <= LONGEST_SHOWN_VALUE && !text.contains('\n'))
}
