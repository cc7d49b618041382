//! From a unit's files to the trees that are lowered, and from those back to the files.

mod body;
mod boundaries;
mod causes;
mod digest;
mod environment;
mod eras;
mod errors;
mod expanded;
mod extents;
mod foreign;
mod memo;
mod omissions;
mod origins;
mod outline;
mod patching;
mod prototypes;
mod replacement;
mod roles;
mod text;
mod unseen_macros;

use scopewell_frontend::{
    hir::{
        Db, Diagnostic, Era, Expanded, Inclusion, Item, Label, Local, MacroState, Name, Origin,
        Preprocessor, Reach, Span, SymbolId, Unit, fragments_in, unit_around,
    },
    syntax::{TextRange, TextSize},
};

pub(crate) use self::{
    body::words_around,
    boundaries::{Unbalanced, Watcher, block_length},
    digest::inclusions,
    environment::{dialect, included, is_incomplete, macros},
    outline::{WholeStream, directive_name_range, unit_outline},
    replacement::{parsed_tree, replacement_of},
    roles::{home_unit, is_orphan},
    text::packing_in,
};
use crate::{
    C, options,
    preprocess::{self, Home},
    survey,
};

impl Preprocessor for C {
    fn expand(&self, db: &dyn Db, owner: Item) -> Option<Expanded> {
        expanded::expanded(db, owner)
    }

    fn origin(&self, db: &dyn Db, part: Local<TextRange>) -> Option<Origin> {
        origins::origin(db, part)
    }

    fn extent(&self, db: &dyn Db, declaration: Local<TextRange>) -> Option<Span> {
        extents::extent(db, declaration)
    }

    fn places(
        &self,
        db: &dyn Db,
        unit: Unit,
        file: Unit,
        offset: TextSize,
    ) -> Vec<Local<TextSize>> {
        origins::places(db, unit, file, offset)
    }

    fn absorbs_patch(&self, db: &dyn Db, unit: Unit) -> bool {
        patching::absorbs_patches(db, unit)
    }

    fn separates_patches(&self, db: &dyn Db, unit: Unit, gap: TextRange) -> bool {
        patching::leads_to_another_body(db, unit, gap)
    }

    fn units_with<'db>(&self, db: &'db dyn Db, file: Unit) -> &'db [Unit] {
        roles::units_with(db, file)
    }

    fn prepare(&self, db: &dyn Db, file: Unit) {
        survey::includes(db, file);
    }

    fn home_unit(&self, db: &dyn Db, file: Unit) -> Unit {
        roles::home_unit(db, file)
    }

    fn is_compiled(&self, db: &dyn Db, file: Unit) -> bool {
        !roles::is_orphan(db, file)
    }

    fn configurations(&self, db: &dyn Db, unit: Unit) -> Vec<Unit> {
        options::configurations(db, unit).collect()
    }

    fn units_spelling(&self, db: &dyn Db, from: Unit, name: Name, reach: Reach) -> Vec<Unit> {
        roles::units_spelling(db, from, name, reach)
    }

    fn inclusions<'db>(&self, db: &'db dyn Db, unit: Unit) -> &'db [Inclusion] {
        digest::inclusions(db, unit)
    }

    fn errors(&self, db: &dyn Db, unit: Unit, faulty: &[Item]) -> Vec<Diagnostic<Span>> {
        errors::errors(db, unit, faulty)
    }

    fn review(&self, db: &dyn Db, unit: Unit, all: Vec<Diagnostic<Span>>) -> Vec<Diagnostic<Span>> {
        errors::review(db, unit, all)
    }

    fn expanded(&self, db: &dyn Db, unit: Unit) -> String {
        preprocess::print(db, unit)
    }

    fn omission(
        &self,
        db: &dyn Db,
        unit: Unit,
        file: Unit,
        offset: TextSize,
    ) -> Option<Label<Span>> {
        omissions::omission(db, unit, file, offset)
    }

    fn skipped(&self, db: &dyn Db, unit: Unit, file: Unit) -> Vec<TextRange> {
        omissions::skipped(db, unit, file)
    }

    fn may_use_unseen(&self, db: &dyn Db, unit: Unit, name: Name) -> bool {
        omissions::unseen_names(db, unit).contains(&name)
    }

    fn may_spell(&self, db: &dyn Db, owner: Item, name: Name) -> bool {
        body::may_spell(db, owner, name)
    }

    fn fragments_with(&self, db: &dyn Db, unit: Unit, file: Unit) -> Vec<Unit> {
        let has_text =
            |&it: &Unit| preprocess::scan(db, it).runs.iter().any(|run| run.first.file == file);
        fragments_in(db, unit).iter().copied().filter(has_text).collect()
    }

    fn macros(&self, db: &dyn Db, unit: Unit) -> Vec<SymbolId> {
        let macros = macros(db, unit);
        let written = macros.iter().filter(|(_, it)| it.home != Home::Nowhere);
        written.filter_map(|(_, it)| expanded::macro_symbol(db, unit, it)).collect()
    }

    fn era_in_fragment(&self, db: &dyn Db, unit: Unit, at: Local<TextSize>) -> Option<Era> {
        eras::era_of(db, unit, at)
    }

    fn era_of(&self, db: &dyn Db, at: Local<TextSize>) -> Option<Era> {
        eras::era_of(db, unit_around(db, at.owner), at)
    }

    fn era_at(&self, db: &dyn Db, unit: Unit, file: Unit, offset: TextSize) -> Option<Era> {
        eras::era_at(db, unit, file, offset)
    }

    fn macro_state(&self, db: &dyn Db, unit: Unit, name: Name, era: Era) -> Option<MacroState> {
        eras::macro_state(db, unit, name, era)
    }

    fn macros_changed(&self, db: &dyn Db, unit: Unit, earlier: Era, later: Era) -> Vec<Name> {
        macros(db, unit).changed_between(earlier, later)
    }
}
