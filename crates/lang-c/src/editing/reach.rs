//! Which units a rename must look at, told from the text of the files alone.
//!
//! A unit that has neither name is not touched. One that has the old name is searched for it. If it has
//! the new name nowhere, and no macro makes anything else of the old one, then the edits only put one
//! word in the place of another. So only the remaining units need to be tried out.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    RenameReach,
    hir::{Name, Origin, Reach, Site, SymbolId, SymbolKind, Unit, unit_of},
    types::Db,
};

use super::exposure::{Exposure, naming_words};
use crate::{
    generated::Kind,
    linkage::is_linked,
    options::{configurations, is_header},
    preprocess::Source,
    survey::{self, Depth, Graph, graph},
    unit::{home_unit, inclusions, is_orphan},
};

/// The part of a project that has to do with some symbols of one name.
pub(super) struct Vicinity<'a> {
    db: &'a dyn Db,
    graph: &'a Graph,
    symbols: &'a [SymbolId],
    /// The files that declare them.
    homes: Vec<Unit>,
    /// The files that may be compiled with a place that means them. `None` stands for all.
    near: Option<FxHashSet<Unit>>,
}

impl<'a> Vicinity<'a> {
    /// `None` for symbols that only one body sees.
    pub(super) fn of(db: &'a dyn Db, symbols: &'a [SymbolId]) -> Option<Self> {
        let is_linked = symbols.iter().any(|&it| is_linked(db, it));
        if !is_linked && symbols.iter().all(|it| it.item().is_none()) {
            return None;
        }
        let spans = symbols.iter().filter_map(|&it| Site::from(it).span(db));
        let files: FxHashSet<_> = spans.map(|it| it.file()).collect();
        let homes: Vec<_> = files.into_iter().filter_map(|it| unit_of(db, it)).collect();
        let graph = graph(db, *homes.first()?, Depth::System);
        let mut vicinity = Self { db, graph, symbols, homes, near: None };
        if !is_linked {
            vicinity.near = Some(vicinity.with_includers(&vicinity.homes));
            while vicinity.grow() {}
        }
        Some(vicinity)
    }

    /// An edit of another header reaches the units that lack the symbols too. Returns whether any is new.
    fn grow(&mut self) -> bool {
        let mut edited = self.old_spellers();
        edited.retain(|&it| self.graph.rank(it).is_some());
        let near = self.with_includers(&[&edited[..], &self.homes].concat());
        self.near.replace(near.clone()).is_none_or(|before| before != near)
    }

    /// A prototype's parameter is named only in its own file, unless a macro's definition spells it.
    fn old_spellers(&self) -> Vec<Unit> {
        match self.are_parameters() {
            true => self.homes.clone(),
            false => self.spellers(self.old_name()),
        }
    }

    fn are_parameters(&self) -> bool {
        let is_written =
            |it: SymbolId| Site::from(it).origin(self.db).is_some_and(Origin::is_written);
        self.symbols.iter().all(|&it| it.kind(self.db) == SymbolKind::PARAMETER && is_written(it))
    }

    pub(super) fn reach(&self, new_name: Name) -> RenameReach {
        let old_name = self.old_name();
        let old = self.old_spellers();
        let mut risky = [self.spellers(new_name), self.exposing(old_name)].concat();
        if self.graph.options_mention(new_name.as_str()) {
            risky.extend(&old);
        }
        let tried = self.units_with(&risky);
        let exposure = Exposure::of(self.db, self.homes[0], old_name);
        let using: Vec<_> = old
            .iter()
            .copied()
            .filter(|&it| !self.are_parameters() && !self.only_declares(it, &exposure))
            .collect();
        let own = old.into_iter().filter(|&it| self.graph.rank(it).is_some());
        let mut searched: Vec<_> =
            own.chain(self.units_with(&using)).chain(tried.iter().copied()).collect();
        searched.sort_by_key(|&it| self.graph.rank(it));
        searched.dedup();
        RenameReach::new(searched, tried)
    }

    /// The units that see the symbols, and in which `name` may get into an attribute, a pragma or assembly.
    pub(super) fn units_exposing(&self, name: Name) -> Vec<Unit> {
        let files = self.units_with(&self.exposing(name)).into_iter();
        let mut units: Vec<_> = files.flat_map(|it| configurations(self.db, it)).collect();
        let is_home =
            |file: Unit| self.homes.iter().any(|it| it.file(self.db) == file.file(self.db));
        units.retain(|&unit| {
            self.near.is_none()
                || is_home(unit)
                || inclusions(self.db, unit).iter().any(|it| is_home(it.file))
        });
        units
    }

    fn old_name(&self) -> Name {
        self.symbols[0].name(self.db)
    }

    fn with_includers(&self, files: &[Unit]) -> FxHashSet<Unit> {
        self.graph.includers_of(files).into_iter().chain(files.iter().copied()).collect()
    }

    fn is_near(&self, file: Unit) -> bool {
        self.near.as_ref().is_none_or(|it| it.contains(&file))
    }

    fn is_read_near(&self, file: Unit) -> bool {
        self.is_near(file)
            || self.graph.includers_of(&[file]).into_iter().any(|it| self.is_near(it))
    }

    /// The files of the vicinity that have `name` in their code or their macros, or may get it from a macro.
    fn spellers(&self, name: Name) -> Vec<Unit> {
        let (db, any, name) = (self.db, self.homes[0], name.as_str());
        let using = survey::files_spelling(db, any, name, Reach::AllText).into_iter();
        let files: FxHashSet<_> = using.chain(survey::files_defining_with(db, any, name)).collect();
        files.into_iter().filter(|&it| self.is_read_near(it)).collect()
    }

    /// The files in which more may become of `name` than a use.
    fn exposing(&self, name: Name) -> Vec<Unit> {
        let (db, any) = (self.db, self.homes[0]);
        // Some systems put an underscore before each name in assembly.
        let spellers = [name, Name::new(&format!("_{name}"))].map(|it| self.spellers(it));
        // There the name may also be several strings, none of which spells it.
        let quoting =
            naming_words().flat_map(|it| survey::files_spelling(db, any, &it, Reach::OwnText));
        let quoting = quoting.filter(|&it| self.is_read_near(it));
        let files: FxHashSet<_> = spellers.into_iter().flatten().chain(quoting).collect();
        let exposure = Exposure::of(db, any, name);
        files.into_iter().filter(|&it| exposure.is_in(it)).collect()
    }

    /// Whether `file` is a header that has the old name only where it declares the symbols, outside all
    /// parentheses and so in no macro's argument. All its units then see the same there.
    fn only_declares(&self, file: Unit, exposure: &Exposure<'_>) -> bool {
        let db = self.db;
        if !is_header(db, file) || self.graph.rank(file).is_none() {
            return false;
        }
        let spans = self.symbols.iter().filter_map(|&it| Site::from(it).span(db));
        let declared: FxHashSet<_> =
            spans.filter(|it| it.file() == file.file(db)).map(|it| it.text_range()).collect();
        if exposure.may_be_pasted_in(file) {
            return false;
        }
        let (source, mut depth) = (Source::of_current(db, file), 0_usize);
        source.words.iter().enumerate().all(|(index, word)| {
            depth += usize::from(word.kind == Kind::LParen);
            depth = depth.saturating_sub(usize::from(word.kind == Kind::RParen));
            // The units that expand a definition are found by the name of its macro.
            let is_in_definition = || matches!(source.operand_at(index), Some(("define", _)));
            !exposure.may_be_or_make(*word)
                || (depth == 0 && declared.contains(&source.ranges[index]))
                || (self.near.is_none() && is_in_definition())
        })
    }

    /// The units of the vicinity that may read one of `files`, and those of `files` that no unit reads.
    fn units_with(&self, files: &[Unit]) -> Vec<Unit> {
        let (db, given) = (self.db, FxHashSet::from_iter(files));
        let all = self.with_includers(files);
        let is_analysed =
            |&it: &Unit| !is_orphan(db, it) || (given.contains(&it) && home_unit(db, it) == it);
        let own = self.graph.project_files().iter().copied();
        let units = own.filter(|it| all.contains(it) && self.is_near(*it)).filter(is_analysed);
        units.collect()
    }
}
