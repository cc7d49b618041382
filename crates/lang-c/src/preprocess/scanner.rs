//! Walks a unit's files from directive to directive, and takes or skips the text between.

use std::{ops::Range, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Code, Db, Diagnostic, Name, Span, Unit, own_unit, unit_query},
    syntax::TextRange,
};

use super::{
    DefinitionId, Macros, Scan, Spot,
    definition::Macro,
    dynamic::{DYNAMIC, Dynamic},
    scanned::{Presumed, Run, Skipped, Versions},
    source,
    words::{Directive, Source},
};
use crate::options::{Options, options};

/// A file that is being read.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    /// `None` for the definitions that the compiler and the options give.
    pub(super) file: Option<Unit>,
    pub(super) source: &'a Source,
    pub(super) presumed: Presumed,
    /// The path by which it was found, whose folder is searched first for its own includes.
    pub(super) path: Name,
    /// The index of the search folder after the one that it was found in.
    pub(super) next_folder: Option<usize>,
    pub(super) system_entry: Option<Span>,
}

/// A conditional whose `#endif` is still to come.
struct Conditional<'a> {
    opener: &'a Directive,
    taken: Option<&'a Directive>,
    has_else: bool,
}

pub(super) struct Scanner<'a> {
    pub(super) db: &'a dyn Db,
    pub(super) unit: Unit,
    pub(super) options: &'a Options,
    pub(super) macros: Macros,
    pub(super) result: Scan,
    pub(super) included: FxHashSet<Unit>,
    pub(super) once: FxHashSet<Unit>,
    pub(super) pushed: FxHashMap<Name, Vec<Option<DefinitionId>>>,
    /// How much has been included, in words, with a charge for each file.
    pub(super) effort: usize,
    pub(super) has_met_limit: bool,
}

unit_query! {
    #![salsa(no_eq)]
    pub(crate) fn scan(db: &dyn Db, unit: Unit) -> Scan {
        obey_directives(db, unit)
    }
}

fn obey_directives(db: &dyn Db, unit: Unit) -> Scan {
    let options = options(db, unit);
    let mut scanner = Scanner {
        db,
        unit,
        options,
        macros: Macros::new(Arc::clone(&options.features), options.dialect),
        result: Scan { is_incomplete: !options.unread_flags.is_empty(), ..Scan::default() },
        included: FxHashSet::default(),
        once: FxHashSet::default(),
        pushed: FxHashMap::default(),
        effort: 0,
        has_met_limit: false,
    };
    // All the configurations of a file know it by one unit.
    let (path, file) = (Name::new(&unit.file(db).path(db).to_string_lossy()), own_unit(db, unit));
    let presumed = Presumed { path, ..Presumed::default() };
    let own = Frame {
        file: Some(file),
        source: source(db, file),
        presumed,
        path,
        next_folder: None,
        system_entry: None,
    };
    scanner.result.stream.words.reserve(own.source.words.len());
    let prelude = &options.lexed_prelude;
    if !options.is_preprocessed {
        let tests = options.features.operators().map(|(name, it)| (name, Dynamic::Test(it)));
        for (name, dynamic) in DYNAMIC.into_iter().chain(tests) {
            scanner.define(Arc::new(Macro::dynamic(name, dynamic)), None);
        }
        scanner.read(Frame { file: None, source: prelude, path: Name::default(), ..own });
    }
    scanner.read(own);
    Scan { macros: Arc::new(scanner.macros), ..scanner.result }
}

impl<'a> Scanner<'a> {
    pub(super) fn read(&mut self, mut frame: Frame<'a>) {
        let (source, mut open) = (frame.source, Vec::new());
        let (mut next, mut text_start) = (0, 0);
        let mut versions = Versions { first: self.macros.latest(), changes: Vec::new() };
        while let Some(directive) = source.directives.get(next) {
            self.take(&frame, text_start..directive.words.start);
            text_start = directive.words.end;
            let Some(decider) = self.obey(&mut frame, directive, &mut open) else {
                // A macro can be named from its own name on, as a variable can.
                let end = match directive.name {
                    "define" => directive.operands().start,
                    _ => directive.words.end,
                };
                versions.note(end - 1, self.macros.latest());
                next += 1;
                continue;
            };
            next = source.branch_end(next).unwrap_or(source.directives.len());
            let end = source.directives.get(next).map_or(source.words.len(), |it| it.words.start);
            let (condition, held) = (decider.words.clone(), decider.words != directive.words);
            let skipped =
                frame.file.map(|file| Skipped { file, words: text_start..end, condition, held });
            self.result.skipped.extend(skipped);
            text_start = end;
        }
        self.take(&frame, text_start..source.words.len());
        if let Some(file) = frame.file {
            let known = self.result.versions.get(&file);
            if known.is_none_or(|it| versions.first < it.first) {
                self.result.versions.insert(file, versions);
            }
        }
        if let Some(Conditional { opener, .. }) = open.last() {
            self.syntax_error(
                &frame,
                opener.words.clone(),
                &format!("this `#{}` has no `#endif`", opener.name),
            );
        }
    }

    /// If the text after `directive` is skipped, returns the directive that decided so.
    fn obey(
        &mut self,
        frame: &mut Frame<'a>,
        directive: &'a Directive,
        open: &mut Vec<Conditional<'a>>,
    ) -> Option<&'a Directive> {
        if directive.opens_conditional() {
            open.push(Conditional { opener: directive, taken: None, has_else: false });
        } else if directive.name != "endif" && !directive.starts_another_branch() {
            self.perform(frame, directive);
            return None;
        }
        let (name, words) = (directive.name, directive.words.clone());
        let Some(conditional) = open.last_mut() else {
            self.syntax_error(frame, words, &format!("this `#{name}` has no `#if`"));
            return None;
        };
        if name == "endif" {
            open.pop();
            return None;
        }
        if std::mem::replace(&mut conditional.has_else, name == "else") {
            self.syntax_error(frame, words, &format!("this `#{name}` comes after the `#else`"));
        }
        if conditional.taken.is_some() {
            return conditional.taken;
        }
        conditional.taken = self.holds(frame, directive).then_some(directive);
        conditional.taken.is_none().then_some(directive)
    }

    fn take(&mut self, frame: &Frame<'_>, words: Range<usize>) {
        self.emit(frame, words.start, &frame.source.words[words]);
    }

    /// Adds `words` to the stream, as if they were the file's from the index `first` on.
    pub(super) fn emit(&mut self, frame: &Frame<'_>, first: usize, words: &[super::Word]) {
        let Some(file) = frame.file.filter(|_| !words.is_empty()) else { return };
        let start = self.result.stream.words.len();
        self.result.stream.extend(words, self.macros.latest());
        let (stream, first) = (start..start + words.len(), Spot { file, word: first });
        self.result.runs.push(Run { stream, first, presumed: frame.presumed });
    }

    pub(super) fn define(&mut self, content: Arc<Macro>, name: Option<Spot>) {
        self.macros.define(content, name.is_some());
        self.result.definitions.push(name);
    }

    /// What the options say is blamed on the start of the unit.
    pub(super) fn span(&self, frame: &Frame<'_>, words: Range<usize>) -> Span {
        match frame.file {
            Some(file) => Span::new(file.file(self.db), frame.source.range_of(words)),
            None => Span::new(self.unit.file(self.db), TextRange::default()),
        }
    }

    pub(super) fn syntax_error(&mut self, frame: &Frame<'_>, words: Range<usize>, message: &str) {
        let message = match frame.file {
            Some(_) => message.to_owned(),
            None => format!("in a -D or -U option: {message}"),
        };
        self.result.errors.push(Diagnostic::error(Code::SYNTAX, self.span(frame, words), message));
    }
}
