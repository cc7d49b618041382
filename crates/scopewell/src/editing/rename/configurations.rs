//! The files that meet a family only in another configuration, through a skipped inclusion.
//!
//! No analysis reads the two together. So each word there that is the old name or the new one stops
//! the rename, unless it is edited or plainly means something else.

use rustc_hash::FxHashSet;

use super::{
    Family,
    family::is_linked,
    occurrences::{Doubt, reads, words_spelling},
    order,
};
use crate::{Category, File, Location, Symbol, editing::tokens::token_at};

pub(super) struct Strangers<'a, 'db> {
    family: &'a Family<'db>,
    /// Each file, with the inclusion that would bring it together with the family.
    files: Vec<(File<'db>, Location<'db>)>,
}

impl<'a, 'db> Strangers<'a, 'db> {
    pub(super) fn of(family: &'a Family<'db>) -> Self {
        let mut files = Vec::new();
        for &member in family.members.iter().filter(|&&it| is_local(it)) {
            let body = member.scope().body();
            let is_in_reach = |at: Location<'db>| {
                let place = body.location();
                place.file() == at.file() && place.range().contains(&at.range().start)
            };
            files.extend(skipped_inclusions(body.file()).filter(|&(_, at)| is_in_reach(at)));
        }
        let shared = family.members.iter().filter(|&&it| !is_local(it));
        let homes: FxHashSet<_> = shared.filter_map(|it| Some(it.location()?.file())).collect();
        let units = family.files.iter().filter(|it| !homes.is_empty() && it.is_unit());
        for &unit in units {
            if homes.iter().any(|&home| reads(unit, home)) {
                files.extend(skipped_inclusions(unit));
            }
            let Some((_, at)) = skipped_inclusions(unit).find(|it| homes.contains(&it.0)) else {
                continue;
            };
            let read = unit.inclusions().into_iter().filter(|it| !it.is_system).map(|it| it.file);
            let all = read.chain([unit]).chain(skipped_inclusions(unit).map(|it| it.0));
            files.extend(all.filter(|it| !homes.contains(it)).map(|it| (it, at)));
        }
        let mut seen = FxHashSet::default();
        files.retain(|&(file, _)| seen.insert(file));
        Self { family, files }
    }

    /// The words that spell `name`, and that may have to do with the family.
    pub(super) fn doubts(&self, name: &str, edited: &[Location<'db>]) -> Vec<Doubt<'db>> {
        let edited: FxHashSet<_> = edited.iter().map(|&it| order(it)).collect();
        let mut doubts = Vec::new();
        for &(file, inclusion) in &self.files {
            let rules = file.front_end().editor_rules();
            for offset in words_spelling(file, name) {
                if !edited.contains(&(file.path(), offset))
                    && !rules.is_no_reference(file.db, file.id, (offset as u32).into())
                    && let Some(token) = token_at(file, offset).filter(|it| it.kind() == "Name")
                    && !self.means_something_else(file, offset)
                {
                    let why = format!(
                        "another configuration reads this with the declaration, through {inclusion}"
                    );
                    doubts.push((token.location(), why));
                }
            }
        }
        doubts
    }

    fn means_something_else(&self, file: File<'db>, offset: usize) -> bool {
        let own = self.family.members[0];
        // A macro replaces a word, whatever that means.
        if own.kind().category() == Category::Macro
            || file.database().file_at(file.path()).is_none()
        {
            return false;
        }
        let Some(mention) = file.mention_at(offset) else { return false };
        let is_apart = |&other: &Symbol<'db>| match (is_field(own), is_field(other)) {
            _ if other.kind().category() == Category::Macro => false,
            (true, true) => !may_stand_in(other, own),
            (false, false) => is_local(other),
            _ => true,
        };
        match mention.name_use {
            Some(name) if mention.symbols.is_empty() => name.is_member() && !is_field(own),
            _ => mention.symbols.iter().all(is_apart),
        }
    }
}

/// The user's files that `unit` reads only in another configuration, each with where.
fn skipped_inclusions(unit: File<'_>) -> impl Iterator<Item = (File<'_>, Location<'_>)> {
    let all = unit.front_end().editor_rules().skipped_inclusions(unit.db, unit.id).into_iter();
    all.map(move |(id, at)| (File { id, ..unit }, Location::of_span(unit.db, unit.id, at)))
}

fn is_local(symbol: Symbol<'_>) -> bool {
    symbol.id.item().is_none() && !is_linked(symbol) && symbol.kind().category() != Category::Macro
}

fn is_field(symbol: Symbol<'_>) -> bool {
    symbol.kind().category() == Category::Field
}

/// Whether the type with the field `other` may take the place of that with `own`. Then their files
/// declare some name alike: the type's own, an alias of it, or something that has it.
fn may_stand_in<'db>(other: Symbol<'db>, own: Symbol<'db>) -> bool {
    let names_beside = |field: Symbol<'db>| {
        let symbols = field.location().into_iter().flat_map(|at| at.file().symbols());
        symbols.filter(|&it| !is_local(it) && !is_field(it)).map(Symbol::name)
    };
    let names: FxHashSet<_> = names_beside(own).filter(|it| !it.is_empty()).collect();
    names_beside(other).any(|it| names.contains(it))
}
