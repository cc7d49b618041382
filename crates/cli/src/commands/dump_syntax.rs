//! `dump-syntax`: the lossless tree, and then its errors.

use std::fmt::{self, Write};

use scopewell::File;

use crate::terminal::Plain;

pub(super) fn tree(out: &mut String, file: File<'_>) -> fmt::Result {
    for (depth, element) in file.syntax().descendants() {
        write!(out, "{:indent$}{element:?}", "", indent = 2 * depth)?;
        element.token_text().iter().try_for_each(|text| write!(out, " {text:?}"))?;
        writeln!(out)?;
    }
    for error in file.syntax_errors() {
        writeln!(out, "error at {}: {}", error.at.start(), Plain(&error.message))?;
    }
    Ok(())
}
