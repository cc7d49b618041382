//! What several commands say of scopes and symbols, and the words that they use.

use scopewell::{
    Category, Destination, File, Location, Modifiers, Outcome, Remarks, Scope, Step, Symbol, Use,
    editing::Mention,
};

use crate::terminal::{Palette, Tone};

/// What a name in the text is. `explain` and the explorer both go by this.
#[derive(Clone, Copy)]
pub(crate) enum Occurrence<'db> {
    Use(Use<'db>),
    Declaration(Symbol<'db>),
    /// A name outside the analysed code, as in a macro's definition or a documentation comment.
    Citation(Location<'db>, Symbol<'db>),
}

impl<'db> Occurrence<'db> {
    pub(crate) fn at(file: File<'db>, offset: usize) -> Option<Self> {
        Self::of(&file.mention_at(offset).filter(|it| it.location.range().contains(&offset))?)
    }

    pub(crate) fn of(mention: &Mention<'db>) -> Option<Self> {
        Some(match mention.name_use {
            Some(name) => Self::Use(name),
            None if mention.is_citation => {
                Self::Citation(mention.location, *mention.symbols.first()?)
            }
            None => Self::Declaration(*mention.symbols.first()?),
        })
    }

    pub(crate) fn location(self) -> Option<Location<'db>> {
        match self {
            Self::Use(name) => Some(name.location()),
            Self::Declaration(symbol) => symbol.location(),
            Self::Citation(at, _) => Some(at),
        }
    }
}

/// Where `symbol` is defined, if it is only declared at its own place.
pub(crate) fn separate_definition(symbol: Symbol<'_>) -> Option<Location<'_>> {
    let definition = symbol.definition();
    let is_defined = !definition.modifiers().contains(Modifiers::EXTERN);
    definition.location().filter(|&at| is_defined && Some(at) != symbol.location())
}

/// Whether what `symbol` hides from a lookup is a method that it overrides.
pub(crate) fn overrides_hidden(symbol: Symbol<'_>) -> bool {
    symbol.hides().is_some_and(|it| symbol.overrides().contains(&it))
}

/// Its path, and its language in parentheses.
pub(crate) fn heading(file: File<'_>, palette: Palette) -> String {
    format!("{} ({})", palette.paint(Tone::Declared, file.path().display()), file.language())
}

/// `function scope of half`
pub(crate) fn scope(scope: Scope<'_>) -> String {
    match scope.owner() {
        Some(owner) => format!("{} scope of {}", scope.kind(), owner.name()),
        None => format!("{} scope", scope.kind()),
    }
}

/// `lines 3-9`
pub(crate) fn lines(scope: Scope<'_>) -> String {
    let (first, last) = line_span(scope);
    if first == last { format!("line {first}") } else { format!("lines {first}-{last}") }
}

/// `lines 3-9`, with the path if that is not the one of `from`.
pub(crate) fn extent(scope: Scope<'_>, from: File<'_>) -> String {
    match scope.location().file() {
        file if file == from => lines(scope),
        file => format!("{} of {}", lines(scope), file.path().display()),
    }
}

/// The first and last line that hold any of the scope's text. A scope may reach into the white
/// space around its code, where a cursor can be but nothing is.
pub(crate) fn line_span(scope: Scope<'_>) -> (u32, u32) {
    let (location, text) = (scope.location(), scope.location().text());
    let start = location.range().start;
    let (first, last) = match text.trim_end().len() {
        0 => (start, start),
        length => (start + text.len() - text.trim_start().len(), start + length),
    };
    let line = |offset| location.file().position(offset).unwrap_or(location.start()).line;
    (line(first), line(last))
}

/// `variable total: INT`
pub(crate) fn declaration(symbol: Symbol<'_>) -> String {
    let ty = symbol.ty().map(|ty| format!(": {ty}")).unwrap_or_default();
    format!("{} {}{ty}", symbol.kind(), symbol.name())
}

/// `variable at 4:7`, with the path if that is not the one of `from`.
pub(crate) fn target(symbol: Symbol<'_>, from: File<'_>) -> String {
    match symbol.location() {
        Some(location) if location.file() == from => {
            format!("{} at {}", symbol.kind(), location.start())
        }
        Some(location) => format!("{} at {location}", symbol.kind()),
        None if symbol.file() == from
            || symbol.qualified_name() == symbol.name()
                && symbol.kind().category() != Category::Package =>
        {
            format!("built-in {}", symbol.kind())
        }
        None => format!("{} {}", symbol.kind(), symbol.qualified_name()),
    }
}

/// What a scope does that sends a name `to` others.
pub(crate) fn sending(to: Destination) -> &'static str {
    match to {
        Destination::Global => "sends the name to the global scope",
        _ => "sends the name to the scopes around, short of the global one",
    }
}

/// How the scope of a `step` comes to have its symbol, as clauses that follow the words for that symbol.
pub(crate) fn way_to_symbol(step: &Step<'_>, from: File<'_>) -> String {
    let mut text = String::new();
    text.extend(step.via.map(|edge| format!(", through {edge}")));
    text.extend(step.alias.map(|alias| format!(", imported by the {}", target(alias, from))));
    let Outcome::Found(found) = step.outcome else { return text };
    let symbol = step.alias.unwrap_or(found);
    for remark in step.remarks {
        text += &match remark {
            Remarks::REPEATED => {
                format!("; its {} declarations are one symbol", symbol.declarations().len())
            }
            Remarks::REBOUND if let Some(earlier) = symbol.hides() => {
                format!("; it hides the {}", target(earlier, from))
            }
            Remarks::HOISTED => "; it is hoisted to this scope".to_owned(),
            Remarks::LATE => "; it is declared later, but a function sees it".to_owned(),
            Remarks::PREFERRED => "; of several with that name, it has precedence".to_owned(),
            _ => continue,
        };
    }
    text
}

/// `count`, and after it the words for `one` thing or for `several`.
pub(crate) fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
