//! What has one name, in a file and in all that it includes. Code that cannot spell the name is not analysed.

use scopewell_frontend::hir::{Item, Local, Name, Unit, fragments_in, hir};

use super::body::symbols_of;
use crate::{
    File, Resolution, Symbol, Use,
    distinct::distinct,
    queries::{
        configurations::configurations,
        inclusion::{home_unit, owners_spelling},
        references::{definition_in, is_use_in, uses_of},
    },
};

impl<'db> File<'db> {
    /// The uses in the code that may spell one of `names`, in each way in which its first unit is compiled.
    pub(crate) fn uses_near(self, names: &[&str]) -> impl Iterator<Item = Use<'db>> + use<'db> {
        let (db, owners) = (self.db, self.owners_spelling(names).into_iter());
        let uses = owners.flat_map(move |(_, owner)| uses_of(db, owner));
        uses.map(move |id| Use { db, id })
    }

    /// The uses of `name`, each with what it means there. One in a shared header may mean something else in
    /// each unit, while its handle answers for the first.
    pub(crate) fn meanings_of(self, name: &str) -> Vec<(Use<'db>, Resolution<'db>)> {
        let (db, mut all) = (self.db, Vec::new());
        for (unit, owner) in self.owners_spelling(&[name]) {
            let named = hir(db, owner).uses().filter(|(_, it)| it.name.as_str() == name);
            for id in named.map(|(id, _)| Local { owner, id }).filter(|&it| is_use_in(db, unit, it))
            {
                let meaning =
                    definition_in(db, unit, id).map(|it| Symbol::new(db, it).reached_from(unit));
                all.push((Use { db, id }, meaning));
            }
        }
        all
    }

    /// The symbols in the code that may spell one of `names`, but for the macros of included files.
    pub(crate) fn symbols_near(
        self,
        names: &[&str],
    ) -> impl Iterator<Item = Symbol<'db>> + use<'db> {
        let owners = self.owners_spelling(names).into_iter();
        owners.flat_map(move |(unit, owner)| symbols_of(self.db, unit, owner))
    }

    pub(crate) fn symbols_named(self, name: &str) -> Vec<Symbol<'db>> {
        let macros_of = |unit| {
            let all = self.preprocessor().map_or(Vec::new(), |it| it.macros(self.db, unit));
            all.into_iter().map(move |id| Symbol::new(self.db, id).reached_from(unit))
        };
        let macros = self.ways_to_compile().into_iter().flat_map(macros_of);
        distinct(macros.chain(self.symbols_near(&[name])).filter(|it| it.name() == name))
    }

    fn ways_to_compile(self) -> Vec<Unit> {
        match home_unit(self.db, self.id) {
            home if home == self.id => configurations(self.db, home),
            home => vec![home],
        }
    }

    /// Each with the unit that it is read in.
    fn owners_spelling(self, names: &[&str]) -> Vec<(Unit, Item)> {
        let (db, mut owners) = (self.db, Vec::new());
        for unit in self.ways_to_compile() {
            for &part in fragments_in(db, unit).iter().chain([&unit]) {
                let of_names = names.iter().map(|it| owners_spelling(db, part, Name::new(it)));
                owners.extend(distinct(of_names.flatten()).into_iter().map(|it| (unit, it)));
            }
        }
        owners
    }
}
