//! Finds the file that an `#include` names, and reads it.

use std::path::{Path, PathBuf};

use scopewell_frontend::{
    hir::{Code, Diagnostic, Name, Span, Unit, file_at},
    syntax::with_stack,
};

use super::{
    Word,
    scanned::{Inclusion, Presumed},
    scanner::{Frame, Scanner},
    source,
    words::Directive,
};
use crate::{
    generated::Kind,
    options::{has_extension, missing_header, nearest_in_project},
};

/// How many files may be open at once.
const DEEPEST_INCLUSION: usize = 200;
/// How many tokens a unit may include, counting a file each time that it is read.
const MOST_INCLUDED_TOKENS: usize = 20_000_000;
/// What each `#include` adds to that count.
const TOKENS_FOR_A_FILE: usize = 100;

#[derive(Debug)]
pub(crate) struct HeaderName {
    pub(crate) path: String,
    pub(crate) is_quoted: bool,
}

impl HeaderName {
    pub(super) fn parse(words: &[Word]) -> Option<Self> {
        let (first, rest) = words.split_first()?;
        let path = match first.kind {
            Kind::String => first.as_str().strip_prefix('"')?.strip_suffix('"')?.to_owned(),
            Kind::Lt => {
                Word::join(rest[..rest.iter().position(|it| it.kind == Kind::Gt)?].iter().copied())
            }
            _ => return None,
        };
        (!path.is_empty()).then_some(Self { path, is_quoted: first.kind == Kind::String })
    }
}

pub(super) struct Found {
    file: Unit,
    path: PathBuf,
    next_folder: Option<usize>,
    is_system: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn include(&mut self, frame: &Frame<'a>, directive: &Directive) {
        let operands = directive.operands();
        let written = HeaderName::parse(&frame.source.words[operands.clone()]);
        let Some(name) =
            written.or_else(|| HeaderName::parse(&self.expanded_operands(frame, directive)))
        else {
            if !std::mem::replace(&mut self.result.is_incomplete, true) {
                self.syntax_error(frame, directive.words.clone(), "expected \"FILE\" or <FILE>");
            }
            return;
        };
        let at = self.span(frame, operands);
        if directive.name == "embed" {
            // The bytes mean nothing to names and types, so one number stands for them all.
            return self.emit(frame, directive.words.start, &[Word::new(Kind::Number, "0")]);
        }
        let Some(found) = self.find_header(frame, &name, directive.name == "include_next") else {
            self.result.is_incomplete = true;
            let error = missing_header(self.db, self.unit, (&name.path, name.is_quoted), at);
            return self.result.errors.push(error);
        };
        let file = found.file;
        self.enter(frame, found, at);
        self.once.extend((directive.name == "import").then_some(file));
    }

    fn enter(&mut self, from: &Frame<'a>, found: Found, at: Span) {
        let (file, source) = (found.file, source(self.db, found.file));
        let system_entry = from.system_entry.or(found.is_system.then_some(at));
        if self.included.insert(file) {
            self.result.inclusions.push(Inclusion { file, system_entry });
        }
        let is_guarded = source.guard.is_some_and(|guard| self.macros.current(guard).is_some());
        if is_guarded || self.once.contains(&file) || self.has_met_limit {
            return;
        }
        self.effort += source.words.len() + TOKENS_FOR_A_FILE;
        let include_level = from.presumed.include_level + 1;
        let excess = if include_level > DEEPEST_INCLUSION {
            format!(
                "includes are nested more than {DEEPEST_INCLUSION} deep; a header may lack its guard"
            )
        } else if self.effort > MOST_INCLUDED_TOKENS {
            format!("the unit includes more than {MOST_INCLUDED_TOKENS} tokens")
        } else {
            let path = Name::new(&found.path.to_string_lossy());
            let presumed = Presumed { path, line_shift: 0, include_level };
            let frame = Frame {
                file: Some(file),
                source,
                presumed,
                path,
                next_folder: found.next_folder,
                system_entry,
            };
            return with_stack(|| self.read(frame));
        };
        self.meet_limit(Diagnostic::error(Code::LIMIT, at, excess));
    }

    pub(super) fn meet_limit(&mut self, error: Diagnostic<Span>) {
        self.has_met_limit = true;
        self.result.stop.get_or_insert(error);
    }

    pub(super) fn find_header(
        &self,
        from: &Frame<'_>,
        name: &HeaderName,
        is_next: bool,
    ) -> Option<Found> {
        let (db, language) = (self.db, self.unit.language(self.db));
        let within = |folder: &Path, next_folder, is_system| {
            let path = folder.join(&name.path);
            Some(Found { file: file_at(db, language, &path)?, path, next_folder, is_system })
        };
        let resumed = from.next_folder.filter(|_| is_next);
        let own_folder = match from.file {
            Some(_) => Path::new(from.path.as_str()).parent().unwrap_or(Path::new("")),
            None => &self.options.working_folder,
        };
        let looks_beside =
            (name.is_quoted && resumed.is_none()) || Path::new(&name.path).is_absolute();
        let beside = looks_beside.then(|| within(own_folder, Some(0), false)).flatten();
        let mut folders = self.options.folders.iter().zip(1..).skip(resumed.unwrap_or(0));
        let searched = || {
            folders.find_map(|(folder, next)| {
                (name.is_quoted || !folder.is_for_quotes)
                    .then(|| within(&folder.path, Some(next), folder.is_system))?
            })
        };
        let in_framework = || {
            let (framework, header) = name.path.split_once('/')?;
            // A framework's headers also see the frameworks that it holds.
            let around = own_folder.ancestors().filter(|it| has_extension(it, "framework"));
            let held = around.map(|it| it.join("Frameworks"));
            self.options.frameworks.iter().cloned().chain(held).find_map(|folder| {
                let path = folder.join(format!("{framework}.framework/Headers")).join(header);
                let file = file_at(db, language, &path)?;
                Some(Found { file, path, next_folder: None, is_system: true })
            })
        };
        beside.or_else(searched).or_else(in_framework).or_else(|| {
            let includer = from.file.filter(|_| {
                self.options.guesses_folders && from.system_entry.is_none() && !is_next
            })?;
            let file = nearest_in_project(db, includer, &name.path)?;
            Some(Found {
                file,
                path: file.file(db).path(db).into(),
                next_folder: None,
                is_system: false,
            })
        })
    }
}
