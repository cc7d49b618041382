//! Where the characters of a name are. With macros, one place may spell several names, or none may.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{ReadName, hir::SymbolId};

use super::{occurrences::Doubt, order};
use crate::{File, Location, Symbol, distinct::distinct};

#[derive(Default)]
pub(super) struct Spellings<'db> {
    /// Those that mean the family.
    pub(super) own: Vec<Location<'db>>,
    /// Those that a macro shares with something else, each with a place where it does, and with what.
    others: FxHashMap<Location<'db>, (Location<'db>, Symbol<'db>)>,
    pasted: Vec<Location<'db>>,
    starts: FxHashSet<(&'db Path, usize)>,
    resolved: Vec<ReadName>,
    symbols: FxHashMap<SymbolId, Symbol<'db>>,
}

impl<'db> Spellings<'db> {
    /// Notes a name that stands `at` a place, the `symbol` that it means, and whether that is the family's.
    pub(super) fn add(
        &mut self,
        at: Location<'db>,
        spelling: Option<Location<'db>>,
        symbol: Symbol<'db>,
        is_own: bool,
    ) {
        let Some(spelling) = spelling else { return self.pasted.extend(is_own.then_some(at)) };
        self.starts.insert(order(spelling));
        self.symbols.entry(symbol.id).or_insert(symbol);
        self.resolved.push(ReadName::new(at.id.1, spelling.id.1, symbol.id, is_own));
        if is_own {
            self.own.push(spelling);
        } else if at.file().is_preprocessed() {
            self.others.insert(spelling, (at, symbol));
        }
    }

    pub(super) fn add_unresolved(&mut self, spelling: Option<Location<'db>>) {
        self.starts.extend(spelling.map(order));
    }

    pub(super) fn has(&self, file: File<'db>, offset: usize) -> bool {
        self.starts.contains(&(file.path(), offset))
    }

    /// Whether a word that is not edited is a declaration or a resolved use.
    pub(super) fn means_anything(&self, word: Location<'db>) -> bool {
        self.others.contains_key(&word)
    }

    /// Each name once, however many units read it.
    pub(super) fn for_front_end(&self) -> Vec<ReadName> {
        distinct(self.resolved.iter().copied())
    }

    pub(super) fn symbol(&self, id: SymbolId) -> Option<Symbol<'db>> {
        self.symbols.get(&id).copied()
    }

    pub(super) fn doubts(&self) -> impl Iterator<Item = Doubt<'db>> {
        let pasted =
            self.pasted.iter().map(|&at| (at, "a macro pastes the name together here".to_owned()));
        let shared = self.own.iter().filter_map(|&word| {
            let (at, other) = *self.others.get(&word)?;
            let declared = other.location().map(|it| format!(" at {it}")).unwrap_or_default();
            let how = match at == word {
                true => "where it is read another time".to_owned(),
                false => format!("through the macro at {at}"),
            };
            Some((word, format!("this also names the {}{declared}, {how}", other.kind())))
        });
        let is_outside =
            |at: &&Location<'db>| at.file().database().file_at(at.file().path()).is_none();
        let outside = self
            .own
            .iter()
            .filter(is_outside)
            .map(|&at| (at, "this file is not the project's".to_owned()));
        pasted.chain(shared).chain(outside)
    }
}
