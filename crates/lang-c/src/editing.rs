//! C's say in completion and renaming.

mod citations;
mod designators;
mod exposure;
mod macro_ties;
mod quoted;
mod reach;
mod requests;
mod reserved;
mod unread;
mod written;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Citation, EditorRules, ForeignUse, RenameReach, Renaming, UnreadNames,
    hir::{Label, Local, Name, NodeId, Preprocessor, Site, Span, SymbolId, SymbolKind, Unit},
    scopes::Scope,
    syntax::{TextRange, TextSize},
    types::{Db, Type, symbol_type},
};

use self::reach::Vicinity;
use crate::{
    C, foreign,
    linkage::is_linked,
    preprocess::{Spot, alternatives, source},
    sharing::tags::{completion, stand_in_for},
    vocabulary::kind,
};

impl EditorRules for C {
    /// The members of an anonymous member count as those of the struct or the union around it.
    fn member_holders(&self, db: &dyn Db, ty: &Type, from: Unit) -> Option<Vec<SymbolId>> {
        let Type::Named(outermost) = ty else { return None };
        let defined =
            |it: SymbolId| completion(db, from, stand_in_for(db, it).unwrap_or(it)).unwrap_or(it);
        let (mut holders, mut visited) = (vec![defined(outermost.symbol.bare())], 0);
        while let Some(&holder) = holders.get(visited) {
            let members = Scope::owned_by(db, holder).into_iter().flat_map(|it| it.symbols(db));
            for &member in members.filter(|it| it.kind(db) == kind::ANONYMOUS_MEMBER) {
                if let Some(Type::Named(inner)) = symbol_type(db, member)
                    && !holders.contains(&defined(inner.symbol))
                {
                    holders.push(defined(inner.symbol));
                }
            }
            visited += 1;
        }
        Some(holders)
    }

    fn arrow_selects_members(&self) -> bool {
        true
    }

    fn implied_receiver(&self, db: &dyn Db, node: Local<NodeId>) -> Option<Type> {
        designators::receiver_of(db, node)
    }

    fn is_accessible(&self, db: &dyn Db, member: SymbolId, _: Unit) -> bool {
        member.kind(db) != kind::ANONYMOUS_MEMBER
    }

    fn citations(
        &self,
        db: &dyn Db,
        file: Unit,
        name: Option<&str>,
        within: TextRange,
    ) -> Vec<Citation> {
        citations::find(db, file, name, within)
    }

    fn unread_names(&self, db: &dyn Db, renaming: &Renaming<'_>) -> Option<UnreadNames> {
        Some(unread::judge(db, renaming))
    }

    fn forbids_name(&self, db: &dyn Db, symbol: SymbolId, name: &str) -> Option<String> {
        reserved::objection(db, symbol, name).map(str::to_owned)
    }

    fn ties_to_name(&self, db: &dyn Db, symbols: &[SymbolId], name: &str) -> Vec<Label<Span>> {
        let (symbol, mut ties) = (symbols[0], Vec::new());
        let is_linked = symbols.iter().any(|&it| is_linked(db, it));
        if symbol.kind(db) == kind::MACRO {
            ties.extend(macro_ties::find(db, symbols, name));
        }
        let meaning = reserved::meaning(db, symbol, is_linked, name);
        ties.extend(meaning.and_then(|how| at_declaration(db, symbol, how)));
        let exposing = Vicinity::of(db, symbols).map(|it| it.units_exposing(Name::new(name)));
        let units = exposing.unwrap_or_else(|| vec![symbol.home(db).unit(db)]);
        ties.extend(quoted::find(db, symbol, is_linked, &units, name));
        ties
    }

    fn rename_reach(&self, db: &dyn Db, symbols: &[SymbolId], name: &str) -> Option<RenameReach> {
        Some(Vicinity::of(db, symbols)?.reach(Name::new(name)))
    }

    fn skipped_inclusions(&self, db: &dyn Db, unit: Unit) -> Vec<(Unit, Span)> {
        let own = alternatives(db, unit).iter().filter(|it| !it.is_system);
        own.filter_map(|it| Some((it.file?, it.entry_span(db)))).collect()
    }

    fn foreign_uses(&self, db: &dyn Db, symbol: SymbolId, _: &str) -> Vec<ForeignUse> {
        foreign::uses_of(db, symbol)
    }

    fn is_no_reference(&self, db: &dyn Db, file: Unit, offset: TextSize) -> bool {
        let (spot, is_in_word) = Spot::at(db, file, offset);
        !is_in_word
            || spot.word(db).name().is_none()
            || source(db, file).is_directives_own(spot.word)
    }
}

fn is_outside_functions(db: &dyn Db, symbol: SymbolId) -> bool {
    symbol.home(db).home(db).is_none()
}

/// Whether the assembler knows it by its name.
fn has_assembler_name(db: &dyn Db, symbol: SymbolId) -> bool {
    [SymbolKind::FUNCTION, SymbolKind::VARIABLE].contains(&symbol.kind(db))
        && (is_outside_functions(db, symbol) || is_linked(db, symbol))
}

fn at_declaration(db: &dyn Db, symbol: SymbolId, how: &str) -> Option<Label<Span>> {
    Some(Label::new(Site::from(symbol).span(db)?, how))
}

/// Each file that one of the `units` reads and that has `name` in its text, once.
fn files_spelling(db: &dyn Db, units: &[Unit], name: &str) -> Vec<Unit> {
    let included = |&unit| C.inclusions(db, unit).iter().map(|it| it.file).chain([unit]);
    those_spelling(db, units.iter().flat_map(included), name)
}

/// Likewise each header of the system that one of the `units` reads only in another configuration.
fn skipped_system_files_spelling(db: &dyn Db, units: &[Unit], name: &str) -> Vec<Unit> {
    let skipped = units.iter().flat_map(|&unit| alternatives(db, unit));
    those_spelling(db, skipped.filter(|it| it.is_system).filter_map(|it| it.file), name)
}

fn those_spelling(db: &dyn Db, files: impl Iterator<Item = Unit>, name: &str) -> Vec<Unit> {
    let mut seen = FxHashSet::default();
    let files = files.filter(|&it| seen.insert(it));
    files.filter(|it| it.file(db).text(db).contains(name)).collect()
}
