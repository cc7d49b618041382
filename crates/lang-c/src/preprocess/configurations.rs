//! The headers that a unit does not read, but would in another configuration.

use std::path::Path;

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Db, Name, Span, Unit, file_at};

use super::{
    Scan, Source, Spot, current_span, includes::HeaderName, scan, source, words::Directive,
};
use crate::options::{guess_header, options};

/// A header that another configuration would read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alternative {
    /// The first operand of the `#include` that leads to it, in a file that the unit does read.
    pub(crate) entry: Spot,
    /// `None` for one that is not on this machine.
    pub(crate) file: Option<Unit>,
    pub(crate) is_system: bool,
}

impl Alternative {
    pub(crate) fn entry_span(self, db: &dyn Db) -> Span {
        let Spot { file, word } = self.entry;
        current_span(db, Span::new(file.file(db), source(db, file).ranges[word]))
    }
}

/// Follows each `#include` of the user's files that is skipped, or that names its header by a macro.
/// In the headers that those lead to, every branch counts.
#[salsa::tracked(returns(deref))]
pub(crate) fn alternatives(db: &dyn Db, unit: Unit) -> Vec<Alternative> {
    let scan = scan(db, unit);
    let own = scan.inclusions.iter().filter(|it| it.system_entry.is_none()).map(|it| it.file);
    let mut search = Search {
        db,
        unit,
        own: [unit].into_iter().chain(own).collect(),
        seen: scan.inclusions.iter().map(|it| it.file).chain([unit]).collect(),
        found: Vec::new(),
    };
    for file in search.own.clone() {
        for directive in includes(source(db, file)) {
            let entry = Spot { file, word: directive.operands().start };
            let is_skipped = is_skipped(&scan, entry);
            if is_skipped || source(db, file).words[entry.word].name().is_some() {
                search.follow(entry, file, directive, false, is_skipped);
            }
        }
    }
    let mut visited = 0;
    while let Some(&Alternative { entry, file, is_system }) = search.found.get(visited) {
        if let Some(file) = file {
            for directive in includes(source(db, file)) {
                search.follow(entry, file, directive, is_system, !is_system);
            }
        }
        visited += 1;
    }
    search.found
}

fn includes(source: &Source) -> impl Iterator<Item = &Directive> {
    let is_include = |name| matches!(name, "include" | "include_next" | "import");
    source.directives.iter().filter(move |it| is_include(it.name) && !it.operands().is_empty())
}

fn is_skipped(scan: &Scan, spot: Spot) -> bool {
    scan.skipped.iter().any(|it| it.file == spot.file && it.words.contains(&spot.word))
}

struct Search<'a> {
    db: &'a dyn Db,
    unit: Unit,
    /// The user's files that the unit reads or would read.
    own: Vec<Unit>,
    seen: FxHashSet<Unit>,
    found: Vec<Alternative>,
}

impl Search<'_> {
    fn follow(
        &mut self,
        entry: Spot,
        includer: Unit,
        directive: &Directive,
        is_in_system: bool,
        notes_missing: bool,
    ) {
        let operands = &source(self.db, includer).words[directive.operands()];
        let names = match operands[0].name() {
            Some(name) => self.headers_named_by(name),
            None => Vec::from_iter(HeaderName::parse(operands)),
        };
        for name in names {
            match self.find(includer, &name, is_in_system) {
                Some((file, is_system)) if self.seen.insert(file) => {
                    self.own.extend((!is_system).then_some(file));
                    self.found.push(Alternative { entry, file: Some(file), is_system });
                }
                None if notes_missing => {
                    self.found.push(Alternative { entry, file: None, is_system: true });
                }
                _ => {}
            }
        }
    }

    /// What any `#define` makes of the macro `name`, whether it is skipped or not.
    fn headers_named_by(&self, name: Name) -> Vec<HeaderName> {
        let mut names = Vec::new();
        for source in self.own.iter().map(|&it| source(self.db, it)) {
            for directive in source.directives.iter().filter(|it| it.name == "define") {
                if let [defined, replacement @ ..] = &source.words[directive.operands()]
                    && defined.name() == Some(name)
                {
                    names.extend(HeaderName::parse(replacement));
                }
            }
        }
        names
    }

    /// The header, and whether it is the system's. Another configuration may search other folders, so
    /// any header of the project will do in the end.
    fn find(&self, includer: Unit, name: &HeaderName, is_in_system: bool) -> Option<(Unit, bool)> {
        let db = self.db;
        let beside = includer.file(db).path(db).parent().map(|it| (it, false));
        let folders = options(db, self.unit).folders.iter();
        let searched = folders.filter(|it| name.is_quoted || !it.is_for_quotes);
        let within = |(folder, is_system): (&Path, bool)| {
            let file = file_at(db, includer.language(db), &folder.join(&name.path))?;
            Some((file, is_system || is_in_system))
        };
        let beside = beside.filter(|_| name.is_quoted).into_iter();
        match beside.chain(searched.map(|it| (it.path.as_path(), it.is_system))).find_map(within) {
            None if !is_in_system => {
                let guess = guess_header(db, (self.unit, includer), Name::new(&name.path), None)?;
                Some((guess.file, false))
            }
            found => found,
        }
    }
}
