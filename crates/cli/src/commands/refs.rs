//! `refs`: a row for each use of a name.

use std::fmt::{self, Write};

use scopewell::{File, Symbol};

use crate::terminal::Plain;

pub(super) fn rows(out: &mut String, file: File<'_>) -> fmt::Result {
    for name in file.uses() {
        write!(out, "{}\t{}\t", Plain(name.location()), Plain(name.name()))?;
        match name.definition().map(Symbol::first_declaration).map(|it| (it, it.location())) {
            Some((_, Some(declared))) => writeln!(out, "{}", Plain(declared))?,
            Some((built_in, None)) => writeln!(out, "extern:{}", Plain(built_in.qualified_name()))?,
            None => writeln!(out, "?")?,
        }
    }
    Ok(())
}
