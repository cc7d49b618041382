//! `refs`: a row for each use of a name.

use std::fmt::{self, Write};

use scopewell::{Access, File, Modifiers, Resolution, Symbol, Use};

use crate::terminal::Plain;

pub(super) fn rows(out: &mut String, file: File<'_>) -> fmt::Result {
    for name in file.uses().into_iter().filter(|&it| has_row(it)) {
        write!(out, "{}\t{}\t", Plain(name.location()), Plain(name.name()))?;
        match name.definition().map(Symbol::first_declaration).map(|it| (it, it.location())) {
            Some((_, Some(declared))) => writeln!(out, "{}", Plain(declared))?,
            Some((built_in, None)) => writeln!(out, "extern:{}", Plain(built_in.qualified_name()))?,
            None => writeln!(out, "?")?,
        }
    }
    Ok(())
}

/// A row ties a name that is written to one declaration, which an import of overloads does not.
pub(super) fn has_row(name: Use<'_>) -> bool {
    !name.is_implied()
        && match name.resolution() {
            Resolution::Found(symbol) => !symbol.modifiers().contains(Modifiers::INTRINSIC),
            Resolution::Overloaded(_) => name.access() != Access::Mention,
            _ => true,
        }
}
