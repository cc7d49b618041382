//! What could be typed at a cursor.
//!
//! The text before the cursor is read as tokens, since half-typed code seldom parses as it is meant. From
//! those the language says what may stand there. The candidates are narrowed by name before anything else
//! is asked about them, and only the best of them are typed.

mod echoes;
mod expected;
mod keywords;
mod members;
mod proposals;
mod ranking;
mod spot;
mod written;

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Fit, Prospect,
    scopes::{UnitScope, visible_symbols_named},
    types::{symbol_type, type_of},
};

pub use self::proposals::{Proposal, Proposals};
use self::spot::Spot;
use crate::{Category, File, Node, Symbol, SymbolId, Type};

/// The symbols that could be named at a cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions<'db> {
    /// The part of a name that is typed so far. It may be empty.
    pub typed: Range<usize>,
    /// Whether the cursor follows a member operator.
    pub are_members: bool,
    /// The candidates, nearest first. They are not narrowed down by what is typed.
    pub symbols: Vec<Symbol<'db>>,
}

/// Picks the names that are worth a closer look.
type Sieve<'a> = &'a dyn Fn(&str) -> bool;

impl<'db> File<'db> {
    /// After `.`, `->` or `::`, the members of what stands before it, and elsewhere the
    /// [visible symbols](crate::Scope::visible_symbols) that may stand there. In a comment or a string
    /// there are none. For a list to show to a person, ask for [`proposals_at`](Self::proposals_at).
    ///
    /// ```
    /// let text = "program open def gold real; set go 1; close";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("p.yar", text)?;
    /// let completions = db.file(id).completions_at(text.find(" 1").unwrap());
    /// assert_eq!(&text[completions.typed], "go");
    /// assert_eq!(completions.symbols[0].name(), "gold");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn completions_at(self, offset: usize) -> Completions<'db> {
        let spot = Spot::at(self, offset);
        if !spot.is_in_code {
            return Completions { typed: spot.typed, ..Completions::default() };
        }
        let prospect = spot.prospect().unwrap_or_else(|| Prospect::visible(|_| Fit::Plain));
        let mut symbols = Vec::from_iter(spot.symbols(&prospect, &|_| true).map(|it| it.0));
        let overridden: FxHashSet<_> = symbols.iter().flat_map(|it| it.overrides()).collect();
        symbols.retain(|it| !overridden.contains(it));
        Completions { are_members: spot.selects_member, typed: spot.typed, symbols }
    }
}

impl<'db> Spot<'db> {
    /// The symbols that `prospect` allows and `sieve` lets through, nearest first.
    fn symbols(
        &self,
        prospect: &Prospect<'_>,
        sieve: Sieve<'_>,
    ) -> impl Iterator<Item = (Symbol<'db>, Fit)> {
        let db = self.file.db;
        let mut ids = prospect.symbols.clone();
        ids.retain(|it| sieve(it.name(db).as_str()));
        match prospect.takes_visible {
            true if self.selects_member => ids.extend(self.members(sieve).iter().map(|it| it.id)),
            true => ids.extend(visible_symbols_named(db, self.scope.id, sieve)),
            false => {}
        }
        // A name that is being declared is no candidate for itself.
        let is_use = self.file.use_at(self.typed.start).is_some();
        let declared = (!is_use).then(|| self.file.symbol_at(self.typed.start)).flatten();
        let mut seen = FxHashSet::from_iter(declared.map(|it| it.id));
        ids.retain(|&it| seen.insert(it));
        let unit = self.scope.id.unit(db);
        let rated = ids
            .into_iter()
            .map(move |id| (Symbol::new(db, id).reached_from(unit), (prospect.fit)(id)));
        rated.filter(|&(_, fit)| fit != Fit::Wrong)
    }

    /// The declaration that an id in a [bare type](bare_type_of_symbol) stands for in this unit.
    fn declaration_of(&self, id: SymbolId) -> Symbol<'db> {
        let (db, unit) = (self.file.db, self.scope.id.unit(self.file.db));
        Symbol::new(db, UnitScope::of(db, unit).in_place_of(id.bare())).reached_from(unit)
    }
}

fn is_container(symbol: Symbol<'_>) -> bool {
    matches!(symbol.kind().category(), Category::Type | Category::Package)
}

/// Completion hands out no type, so its types need no stamps on their ids. The stamp of what a header
/// declares would have another unit read at a keystroke.
fn bare_type_of_symbol(symbol: Symbol<'_>) -> Option<&Type> {
    symbol_type(symbol.db, symbol.id)
}

fn bare_type_of_node(node: Node<'_>) -> Option<&Type> {
    type_of(node.db, node.id)
}
