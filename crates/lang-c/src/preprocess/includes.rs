//! Reads the file that an `#include` names.

use scopewell_frontend::{
    hir::{Code, Diagnostic, Name, Span},
    syntax::with_stack,
};

use super::{
    Word,
    scanned::{IncludeLine, Inclusion, Presumed, Spot},
    scanner::{Frame, Scanner},
    search::Found,
    source,
    words::Directive,
};
use crate::{generated::Kind, options::missing_header};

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
        let at = self.span(frame, operands.clone());
        if directive.name == "embed" {
            // One number with no known value stands for all the bytes.
            return self.emit(
                frame,
                directive.words.start,
                &[Word::new(Kind::Number, "__EMBED__")],
            );
        }
        let Some(found) = self.find_header(frame, &name, directive.name == "include_next") else {
            self.result.is_incomplete = true;
            self.result.missing_headers.push(Name::new(&name.path));
            let error = missing_header(self.db, self.unit, (&name.path, name.is_quoted), at);
            return self.result.errors.push(error);
        };
        let file = found.file;
        let hash = frame.file.map(|file| Spot { file, word: directive.words.start });
        self.result.include_lines.extend(hash.map(|hash| IncludeLine {
            hash,
            operands,
            included: file,
        }));
        self.note_guess(found);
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
            let path = found.path;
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
}
