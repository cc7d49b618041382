//! Puts simple names in place of qualified ones in new code, and imports what that takes.

use scopewell_frontend::{
    hir::{FixEdit, HirId, Local, Lookup, Name, Span, Unit, local_at, source_map},
    is_word_character,
    scopes::{NameRef, Resolution, Scope, resolve},
    syntax::TextSize,
    types::Db,
};

use super::heading::{Heading, Imported};
use crate::project::{classes_named, package_of};

pub(crate) struct Shortener<'db> {
    db: &'db dyn Db,
    file: Unit,
    scope: Scope,
    new: Vec<Imported>,
}

impl<'db> Shortener<'db> {
    /// For code that goes to `offset` of `file`.
    pub(crate) fn at(db: &'db dyn Db, file: Unit, offset: TextSize) -> Self {
        let Local { owner, id } = local_at(db, file, offset);
        let id = HirId::Place(source_map(db, owner).place_at(id));
        Self { db, file, scope: Scope::at(db, Local { owner, id }), new: Vec::new() }
    }

    pub(crate) fn shorten(&mut self, code: &str) -> String {
        let is_in_name = |it: char| is_word_character(it) || it == '.';
        let pieces = code.split_inclusive(|it| !is_in_name(it));
        let shortened = pieces.map(|piece| {
            let name = piece.trim_end_matches(|it| !is_word_character(it));
            &piece[self.needless_start_of(name).unwrap_or(0)..]
        });
        shortened.collect()
    }

    /// The edits that add the imports which the shortened names need.
    pub(crate) fn imports(self) -> Vec<FixEdit<Span>> {
        Heading::of_file(self.db, self.file).edits_adding(self.db, self.file, self.new)
    }

    /// The length of the package and its dot, if `name` is that of a class which can do without them.
    fn needless_start_of(&mut self, name: &str) -> Option<usize> {
        let db = self.db;
        let class = name.contains('.').then(|| classes_named(db, name, self.file).next())??;
        let top = std::iter::successors(class.item(), |it| it.container(db)).last()?.symbol(db)?;
        let package = Some(package_of(db, top.home(db).unit(db))).filter(|it| !it.is_empty())?;
        let simple: Name = top.name(db);
        let import = Imported { is_static: false, name: format!("{package}.{simple}") };
        let is_rival = |it: &Imported| *it != import && it.simple_name() == simple.as_str();
        match resolve(db, NameRef { name: simple, lookup: Lookup::Type }, self.scope) {
            Resolution::Found(found) if found == top => {}
            Resolution::NotFound if !self.new.iter().any(is_rival) => self.new.push(import),
            _ => return None,
        }
        Some(package.len() + 1)
    }
}
