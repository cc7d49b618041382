//! The units whose flags are known, and how those are written for people.

use std::{borrow::Cow, fmt, path::PathBuf};

use indexmap::IndexMap;
use scopewell::frontend::{Compilation, FlagOrigin};

use super::{Printer, shown};
use crate::{describe::counted, session::Session};

/// A file, and one of the ways in which it is compiled.
pub(super) struct Unit {
    pub(super) path: PathBuf,
    pub(super) language: &'static str,
    pub(super) compilation: Compilation,
}

pub(super) fn units(session: &mut Session) -> Vec<Unit> {
    let of_files = session.for_each_file(|file| {
        let (path, language) = (file.path(), file.language());
        let unit = |compilation| Unit { path: path.into(), language, compilation };
        Vec::from_iter(file.compilations().into_iter().map(unit))
    });
    of_files.into_iter().flatten().collect()
}

impl Printer<'_> {
    /// Units that have the same flags share a paragraph.
    pub(super) fn units(&mut self, units: &[Unit]) -> fmt::Result {
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for unit in units {
            let Compilation { flags, dropped, .. } = &unit.compilation;
            groups.entry((unit.language, flags, dropped)).or_default().push(unit);
        }
        for ((language, flags, dropped), units) in groups {
            let none = if flags.is_empty() { ", with no flags" } else { "" };
            self.heading(&format!("{language}: {}{none}", counted(units.len(), "unit", "units")))?;
            for group in flags {
                let words = Vec::from_iter(group.arguments.iter().map(|it| quoted(it))).join(" ");
                self.row("flags", if words.is_empty() { "none" } else { &words })?;
                self.row("  from", described(&group.origin))?;
            }
            for (flag, reason) in dropped {
                self.row("dropped", format!("{flag}, since {reason}"))?;
            }
            for Unit { path, compilation, .. } in units {
                let lacks = if compilation.missing.is_empty() { "" } else { ", which lacks " };
                let missing = compilation.missing.join(", ");
                self.row("unit", format!("{}{lacks}{missing}", path.display()))?;
            }
        }
        Ok(())
    }
}

fn described(origin: &FlagOrigin) -> String {
    match origin {
        FlagOrigin::Entry(path) | FlagOrigin::BuildFile(path) => shown(path),
        FlagOrigin::Borrowed { list, lender } => {
            format!("{}, borrowed from the entry of {}", shown(list), shown(lender))
        }
        FlagOrigin::Settings => "the command line or scopewell.toml".to_owned(),
        _ => "a guess, by where the included files were found".to_owned(),
    }
}

/// `word` as a shell takes it.
fn quoted(word: &str) -> Cow<'_, str> {
    let is_plain = |it: char| it.is_alphanumeric() || "-_=+./,:@%".contains(it);
    if word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''")).into()
    }
}
