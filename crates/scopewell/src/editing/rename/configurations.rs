//! The files that meet a family only in another configuration, through a skipped inclusion.
//!
//! No analysis reads the two together. What such a file declares under the old name may stand in for the
//! family, and joins it. Any other word there that is the old name or the new one stops the rename, unless
//! it is edited or plainly means something else.

use rustc_hash::FxHashSet;

use super::{
    Family,
    family::is_in_project,
    occurrences::Doubt,
    unread::{reads, words_spelling},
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
        for &member in family.members.iter().filter(|&&it| it.is_local()) {
            let (scope, body) = (member.scope(), member.scope().body());
            let is_in_reach = |at: Location<'db>| {
                let place =
                    if member.id.item().is_some() { scope.location() } else { body.location() };
                place.file() == at.file() && place.range().contains(&at.range().start)
            };
            files.extend(skipped_inclusions(body.file()).filter(|&(_, at)| is_in_reach(at)));
        }
        let shared = family.members.iter().filter(|&&it| !it.is_local());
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
    pub(super) fn doubts(&self, name: &str) -> Vec<Doubt<'db>> {
        let mut doubts = Vec::new();
        for &(file, inclusion) in &self.files {
            let rules = file.front_end().editor_rules();
            for offset in words_spelling(file, name) {
                if !rules.is_no_reference(file.db, file.id, (offset as u32).into())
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

    /// What the word of one of the [`doubts`](Self::doubts) means, if that may stand in for the family.
    pub(super) fn stand_in_at(&self, doubted: Location<'db>) -> Option<Symbol<'db>> {
        let (own, file) = (self.family.members[0], doubted.file());
        file.database().file_at(file.path())?;
        let other = *file.mention_over(doubted.range().start)?.symbols.first()?;
        let is_alike = other.kind().category() == own.kind().category();
        (is_alike && !own.is_local() && is_in_project(other)).then_some(other)
    }

    fn means_something_else(&self, file: File<'db>, offset: usize) -> bool {
        let own = self.family.members[0];
        // A macro replaces a word, whatever that means.
        if own.kind().category() == Category::Macro
            || file.database().file_at(file.path()).is_none()
        {
            return false;
        }
        let Some(mention) = file.mention_over(offset) else { return false };
        let is_apart = |&other: &Symbol<'db>| match (is_field(own), is_field(other)) {
            _ if other.kind().category() == Category::Macro => false,
            (true, true) => !may_stand_in(other, own),
            (false, false) => other.is_local(),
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

fn is_field(symbol: Symbol<'_>) -> bool {
    symbol.kind().category() == Category::Field
}

/// Whether the type with the field `other` may take the place of that with `own`. Then their files
/// declare some name alike: the type's own, an alias of it, or something that has it.
fn may_stand_in<'db>(other: Symbol<'db>, own: Symbol<'db>) -> bool {
    let names_beside = |field: Symbol<'db>| {
        let symbols = field.location().into_iter().flat_map(|at| at.file().symbols());
        symbols.filter(|&it| !it.is_local() && !is_field(it)).map(Symbol::name)
    };
    let names: FxHashSet<_> = names_beside(own).filter(|it| !it.is_empty()).collect();
    names_beside(other).any(|it| names.contains(it))
}
