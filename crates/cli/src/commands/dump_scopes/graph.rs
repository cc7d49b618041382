//! The view for programs: flat lists that refer to each other by index.
//!
//! An entry may refer to one of any other file. So a first pass over the files gathers the scopes and the
//! symbols, and numbers them. The uses, which are most of the output, are printed during a second.

mod entries;

use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{File, FileId, Scope, ScopeId, Symbol, SymbolId};

use self::entries::{FileEntry, Mention, ScopeSummary, use_entry};
use super::marks::{AllMarks, NameError, Place};
use crate::{json, session::Session};

/// What the first pass keeps of one file.
struct Summary {
    file: FileEntry,
    order: Vec<ScopeId>,
    /// Those of its scopes that no other file has summed up.
    scopes: Vec<ScopeSummary>,
    errors: Vec<NameError>,
}

#[derive(Default)]
struct Indexes {
    scopes: FxHashMap<ScopeId, usize>,
    symbols: FxHashMap<SymbolId, usize>,
    /// Units may each have a symbol of their own for one declaration. The listed one stands for all.
    by_place: FxHashMap<(Place, Box<str>), usize>,
    marks: AllMarks,
}

pub(super) fn print(session: &mut Session) {
    let (files, scopes, marks) = gather(session);
    let indexes = Indexes::new(&scopes, marks);
    let mut document = json::Stream::open(session);
    document.list(session, "files", files);
    let entries = scopes.iter().enumerate().map(|(id, scope)| scope.entry(id, &indexes));
    document.list(session, "scopes", entries);
    let symbols = scopes.into_iter().flat_map(|it| it.symbols).enumerate();
    document.list(session, "symbols", symbols.map(|(id, symbol)| symbol.entry(id, &indexes)));
    document.begin_list(session, "uses");
    session.stream(
        |file| json::Elements::of(file.uses().into_iter().map(|it| use_entry(it, &indexes))),
        |session, uses| document.extend(session, &uses),
    );
    document.end_list(session);
    document.list(session, "errors", indexes.marks.errors());
    document.close(session);
}

fn gather(session: &mut Session) -> (Vec<FileEntry>, Vec<ScopeSummary>, AllMarks) {
    let homes = session.files.iter().map(|&id| (id, session.db.file(id).units()[0].id()));
    let homes: FxHashMap<_, _> = homes.collect();
    // A header has the outermost scope of its unit too.
    let claimed = Mutex::new(FxHashSet::default());
    let claim = |id| claimed.lock().unwrap_or_else(PoisonError::into_inner).insert(id);
    let summaries = session.for_each_file(|file| summary(file, &homes, claim));
    let (mut files, mut order, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let mut by_id = FxHashMap::default();
    for summary in summaries {
        files.push(summary.file);
        order.extend(summary.order);
        errors.extend(summary.errors);
        by_id.extend(summary.scopes.into_iter().map(|it| (it.id, it)));
    }
    (files, order.iter().filter_map(|it| by_id.remove(it)).collect(), AllMarks::new(errors))
}

/// `homes` has each file that is printed, with the unit that answers for it.
fn summary(
    file: File<'_>,
    homes: &FxHashMap<FileId, FileId>,
    claim: impl Fn(ScopeId) -> bool,
) -> Summary {
    let sum_up = |&scope: &Scope<'_>| {
        let unit = scope.body().file().id();
        let is_listed = |symbol: &Symbol<'_>| {
            symbol.location().is_none_or(|at| homes.get(&at.file().id()) == Some(&unit))
        };
        ScopeSummary::new(scope, scope.symbols().into_iter().filter(is_listed))
    };
    let scopes = file.scopes();
    Summary {
        file: FileEntry::new(file),
        order: scopes.iter().map(|it| it.id()).collect(),
        scopes: scopes.iter().filter(|it| claim(it.id())).map(sum_up).collect(),
        errors: NameError::all_of(file),
    }
}

impl Indexes {
    fn new(scopes: &[ScopeSummary], marks: AllMarks) -> Self {
        let mut indexes = Self { marks, ..Self::default() };
        indexes.scopes.extend(scopes.iter().map(|it| it.id).zip(0..));
        for (index, symbol) in scopes.iter().flat_map(|it| &it.symbols).enumerate() {
            indexes.symbols.insert(symbol.mention.id, index);
            indexes.by_place.extend(symbol.mention.declaration.clone().map(|it| (it, index)));
        }
        indexes
    }

    fn scope(&self, scope: ScopeId) -> Option<usize> {
        self.scopes.get(&scope).copied()
    }

    fn symbol(&self, symbol: Symbol<'_>) -> Option<usize> {
        self.symbols.get(&symbol.id()).copied().or_else(|| self.mentioned(&Mention::of(symbol)))
    }

    fn mentioned(&self, mention: &Mention) -> Option<usize> {
        let by_place = || self.by_place.get(mention.declaration.as_ref()?);
        self.symbols.get(&mention.id).or_else(by_place).copied()
    }
}
