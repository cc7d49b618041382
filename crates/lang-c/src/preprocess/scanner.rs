//! Walks a unit's files from directive to directive, and takes or skips the text between.

use std::{cell::Cell, ops::Range, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{
        Code, Db, Diagnostic, Name, Span, Transient, Unit, file_fragment, fragment_content,
        own_unit,
    },
    syntax::TextRange,
};

use super::{
    DefinitionId, Home, Macros, Scan, Spot,
    definition::Macro,
    dynamic::{DYNAMIC, Dynamic},
    lexed::UNCLOSED_COMMENT,
    packing,
    scanned::{Presumed, Run, Skipped, Versions},
    source,
    words::{Directive, Source},
};
use crate::{
    lexer::fault,
    options::{Options, options},
    sharing::Fragment,
};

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
}

pub(super) struct Scanner<'a> {
    pub(super) db: &'a dyn Db,
    pub(super) unit: Unit,
    /// All the configurations of a file know it by one unit.
    own_file: Unit,
    pub(super) options: &'a Options,
    pub(super) macros: Macros,
    pub(super) result: Scan,
    pub(super) included: FxHashSet<Unit>,
    pub(super) once: FxHashSet<Unit>,
    pub(super) pushed: FxHashMap<Name, Vec<Option<DefinitionId>>>,
    /// How many times the unit's own file has defined each name.
    own_definitions: FxHashMap<Name, u32>,
    /// Set while the next run is one that a fragment may start with.
    cut: Option<u32>,
    /// How much has been included, in words, with a charge for each file.
    pub(super) effort: usize,
    pub(super) has_met_limit: bool,
}

/// What the directives of `unit` leave. That of a fragment is an excerpt from a unit's.
///
/// It is as large as all the unit's headers, and quick to make again, so few are in memory at once.
pub(crate) fn scan(db: &dyn Db, unit: Unit) -> Arc<Scan> {
    let Some(file) = unit.fragment_of(db) else {
        return memo::scan(db, unit).get(db, || Arc::new(obey_directives(db, unit)));
    };
    match fragment_content::<Fragment>(db, unit) {
        Some(fragment) => Arc::clone(&fragment.scan),
        None if unit == file_fragment(db, file) => Arc::clone(scan_definitions(db, file)),
        None => Arc::default(),
    }
}

mod memo {
    use super::{Arc, Db, Scan, Transient, Unit, obey_directives};

    #[salsa::tracked(no_eq)]
    pub(super) fn scan(db: &dyn Db, unit: Unit) -> Transient<Scan> {
        Transient::new(db, Arc::new(obey_directives(db, unit)))
    }
}

/// Every `#define` of an included file, and nothing else. Each is one symbol in all the units that obey it.
#[salsa::tracked(no_eq)]
fn scan_definitions(db: &dyn Db, file: Unit) -> Arc<Scan> {
    let (mut macros, mut definitions) = (Macros::default(), Vec::new());
    for directive in &source(db, file).directives {
        if let Some(Ok(content)) = &directive.definition {
            macros.define(Arc::clone(content), Home::Own(directive.rank));
            definitions.push(Some(Spot { file, word: directive.operands().start }));
        }
    }
    Arc::new(Scan { macros: Arc::new(macros), definitions, ..Scan::default() })
}

thread_local! {
    /// How many words and macros the headers of the last unit had. The next has about as many, and growing
    /// the tables for them would take a quarter of its time here.
    static LAST_HEADERS: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

fn obey_directives(db: &dyn Db, unit: Unit) -> Scan {
    let options = options(db, unit);
    let mut scanner = Scanner {
        db,
        unit,
        own_file: own_unit(db, unit),
        options,
        macros: Macros::new(Arc::clone(&options.features), options.dialect),
        result: Scan { is_incomplete: !options.unread_flags.is_empty(), ..Scan::default() },
        included: FxHashSet::default(),
        once: FxHashSet::default(),
        pushed: FxHashMap::default(),
        own_definitions: FxHashMap::default(),
        cut: None,
        effort: 0,
        has_met_limit: false,
    };
    let (path, file) = (Name::new(&unit.file(db).path(db).to_string_lossy()), scanner.own_file);
    let presumed = Presumed { path, ..Presumed::default() };
    let own = Frame {
        file: Some(file),
        source: source(db, file),
        presumed,
        path,
        next_folder: None,
        system_entry: None,
    };
    let (words, definitions) = LAST_HEADERS.get();
    scanner.result.stream.words.reserve(own.source.words.len() + words + words / 2);
    scanner.result.definitions.reserve(definitions + definitions / 2);
    scanner.macros.reserve(definitions);
    let prelude = &options.lexed_prelude;
    if !options.is_preprocessed {
        let tests = options.features.operators().map(|(name, it)| (name, Dynamic::Test(it)));
        for (name, dynamic) in DYNAMIC.into_iter().chain(tests) {
            scanner.define(Arc::new(Macro::dynamic(name, dynamic)), None);
        }
        scanner.read(Frame { file: None, source: prelude, path: Name::default(), ..own });
    }
    scanner.read(own);
    let words = scanner.result.stream.words.len().saturating_sub(own.source.words.len());
    LAST_HEADERS.set((words, scanner.result.definitions.len()));
    let Scanner { macros, mut result, .. } = scanner;
    result.stream.packings = packing::changes(db, &result.stream, &macros, result.pack_spelling);
    Scan { macros: Arc::new(macros), ..result }
}

impl<'a> Scanner<'a> {
    pub(super) fn read(&mut self, mut frame: Frame<'a>) {
        let (source, mut open) = (frame.source, Vec::new());
        let (mut next, mut text_start) = (0, 0);
        let mut versions = Versions { first: self.macros.latest(), changes: Vec::new() };
        let mut includes = 0;
        self.cut = Some(includes);
        self.result.pack_spelling = self.result.pack_spelling.max(source.pack_spelling);
        while let Some(directive) = source.directives.get(next) {
            self.take(&frame, text_start..directive.words.start, includes);
            text_start = directive.words.end;
            let Some(decider) = self.obey(&mut frame, directive, &mut open) else {
                // A macro can be named from its own name on, as a variable can.
                let end = match directive.name {
                    "define" => directive.operands().start,
                    _ => directive.words.end,
                };
                versions.note(end - 1, self.macros.latest());
                if directive.is_include() {
                    includes += 1;
                    self.cut = Some(includes);
                }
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
        self.take(&frame, text_start..source.words.len(), includes);
        for late in source.late_branches.iter().map(|&it| &source.directives[it]) {
            let message = format!("this `#{}` comes after the `#else`", late.name);
            self.syntax_error(&frame, late.words.clone(), &message);
        }
        // The parser reports such a comment where it sees it.
        if text_start == source.words.len()
            && let Some(last) = source.words.last().filter(|it| it.as_str() == UNCLOSED_COMMENT)
            && let Some(message) = fault(last.as_str())
        {
            self.syntax_error(&frame, text_start - 1..text_start, message);
        }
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
        if directive.opens_conditional() || matches!(directive.name, "define" | "undef") {
            self.refuse_poisoned(frame, directive.operands());
        }
        if directive.opens_conditional() {
            open.push(Conditional { opener: directive, taken: None });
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
        if conditional.taken.is_some() {
            return conditional.taken;
        }
        conditional.taken = self.holds(frame, directive).then_some(directive);
        let first = frame.file.map(|file| Spot { file, word: directive.words.end });
        self.result.taken.extend(conditional.taken.and(first));
        conditional.taken.is_none().then_some(directive)
    }

    /// The file has had so many `includes` before these words.
    fn take(&mut self, frame: &Frame<'_>, words: Range<usize>, includes: u32) {
        self.refuse_poisoned(frame, words.clone());
        let text = &frame.source.words[words.clone()];
        let own_cut = is_lone_typedef(text).then_some(includes);
        self.cut = self.cut.or(own_cut);
        self.emit(frame, words.start, text);
        self.cut = self.cut.or(own_cut);
    }

    /// Adds `words` to the stream, as if they were the file's from the index `first` on.
    pub(super) fn emit(&mut self, frame: &Frame<'_>, first: usize, words: &[super::Word]) {
        let Some(file) = frame.file.filter(|_| !words.is_empty()) else { return };
        let start = self.result.stream.words.len();
        self.result.stream.extend(words, self.macros.latest());
        let (stream, first) = (start..start + words.len(), Spot { file, word: first });
        self.result.runs.push(Run {
            stream,
            first,
            presumed: frame.presumed,
            cut: self.cut.take(),
        });
    }

    /// One that is written in a file comes with the place of its name, and its rank in that file.
    pub(super) fn define(&mut self, content: Arc<Macro>, written: Option<(Spot, u32)>) {
        let home = match written {
            None => Home::Nowhere,
            Some((name, rank)) if name.file != self.own_file => Home::Included(name.file, rank),
            Some(_) => {
                let count = self.own_definitions.entry(content.name).or_default();
                Home::Own(std::mem::replace(count, *count + 1))
            }
        };
        self.macros.define(content, home);
        self.result.definitions.push(written.map(|(name, _)| name));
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

/// Several headers offer the same common type, each under a condition, and the first to be read declares
/// it. In a fragment of its own, such a typedef does not make the text around it differ between units.
fn is_lone_typedef(text: &[super::Word]) -> bool {
    const LONGEST: usize = 8;
    text.len() <= LONGEST && text.iter().take(2).any(|it| it.as_str() == "typedef")
}
