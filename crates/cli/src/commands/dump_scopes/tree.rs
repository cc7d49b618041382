//! The default view: scopes as nested brackets, with what happens in them in source order.

use std::fmt::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Access, File, Location, NodeKind, Resolution, Scope, ScopeId, Symbol, Use};

use crate::{
    describe,
    terminal::{Palette, Plain, Tone},
};

const LONGEST_SHOWN_VALUE: usize = 40;

enum Line<'db> {
    Declaration(Symbol<'db>),
    Use(Use<'db>),
    Scope(Scope<'db>),
}

struct Tree<'a, 'db> {
    out: &'a mut String,
    palette: Palette,
    file: File<'db>,
    /// The scopes that have anything of the file in them. Others are those of included files.
    shown: FxHashSet<ScopeId>,
    uses: FxHashMap<ScopeId, Vec<Use<'db>>>,
    line_width: usize,
}

pub(super) fn render(out: &mut String, file: File<'_>, palette: Palette) -> fmt::Result {
    writeln!(out, "{}", describe::heading(file, palette))?;
    let mut uses = FxHashMap::<_, Vec<_>>::default();
    for name in file.uses() {
        uses.entry(name.scope().id()).or_default().push(name);
    }
    let line_width = file.text().trim_end().lines().count().to_string().len();
    let mut tree = Tree { out, palette, file, shown: scopes_around(file), uses, line_width };
    file.root_scopes().into_iter().try_for_each(|scope| tree.scope(scope, 0))?;
    for error in file.syntax_errors() {
        let heading = format!("{} error at {}", error.code, error.at.start());
        writeln!(out, "{}: {}", palette.paint(Tone::Error, heading), Plain(&error.message))?;
    }
    Ok(())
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
            }
        }
        self.margin(None, depth)?;
        writeln!(self.out, "{}", palette.paint(Tone::Heading, "└"))
    }

    fn lines(&mut self, scope: Scope<'db>) -> Vec<Line<'db>> {
        let is_here = |it: &Symbol<'_>| it.location().is_none_or(|at| at.file() == self.file);
        let declarations = scope.symbols().into_iter().filter(is_here).map(Line::Declaration);
        let inner = scope.children().into_iter().filter(|it| self.shown.contains(&it.id()));
        let uses = self.uses.remove(&scope.id()).unwrap_or_default().into_iter().map(Line::Use);
        let mut lines: Vec<_> = declarations.chain(uses).chain(inner.map(Line::Scope)).collect();
        // A scope goes by its end, so that it follows its owner's name and the names in a signature.
        lines.sort_by_cached_key(|line| match line {
            Line::Declaration(symbol) => (symbol.location().map(|it| it.range().start), true),
            Line::Use(name) => (Some(name.location().range().start), true),
            Line::Scope(inner) => (Some(inner.location().range().end), false),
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
        let remark = match (symbol.redeclares(), symbol.hides()) {
            (Some(first), _) => Some((
                Tone::Error,
                format!("✗ REDECLARES the {}", describe::target(first, self.file)),
            )),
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
        let (tone, meaning) = match name.resolution() {
            Resolution::Found(symbol) => {
                (Tone::Faint, format!("→ {}", describe::target(symbol, self.file)))
            }
            Resolution::NotFound if name.is_member() => {
                (Tone::Error, " ✗ NO SUCH MEMBER".to_owned())
            }
            Resolution::NotFound => (Tone::Error, " ✗ UNDECLARED".to_owned()),
            Resolution::Overloaded(all) => {
                (Tone::Faint, format!("→ one of {} overloads", all.len()))
            }
            Resolution::Ambiguous(_) => (Tone::Error, " ✗ AMBIGUOUS".to_owned()),
            _ => (Tone::Warning, " ? UNKNOWN".to_owned()),
        };
        let verb = match name.access() {
            Access::Read => "reads",
            Access::Write => "writes",
            Access::ReadWrite => "updates",
            Access::Call => "calls",
            Access::Address => "takes the address of",
            _ => "names",
        };
        self.margin(Some(name.location()), depth)?;
        writeln!(self.out, "  {verb} {} {}", Plain(name.name()), self.palette.paint(tone, meaning))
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
