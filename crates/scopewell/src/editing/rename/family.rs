//! The declarations that must keep one name.

use rustc_hash::FxHashSet;
use scopewell_frontend::scopes::{self, rules_of};

use super::{
    Obstacle, Refusal,
    occurrences::{Doubt, symbols_named},
    signatures, untyped,
};
use crate::{
    Category, File, Location, Lookup, Symbol, SymbolKind, Use,
    distinct::distinct,
    queries::linkage::{self, declarations_in_all_units, is_defined},
};

pub(super) struct Family<'db> {
    pub(super) name: &'db str,
    /// The first is the one that was asked about.
    pub(super) members: Vec<Symbol<'db>>,
    known: FxHashSet<Symbol<'db>>,
    /// The files in which a name can mean one of them.
    pub(super) files: Vec<File<'db>>,
    /// The units in which the edits must be tried out, if the language can tell that not all need be.
    pub(super) tried: Option<Vec<File<'db>>>,
}

impl<'db> Family<'db> {
    pub(super) fn of(symbol: Symbol<'db>, new_name: &str) -> Result<Self, Refusal<'db>> {
        // The first unit of an included file need not be one that compiles the declaration.
        let files = symbol.location().map(Location::file).into_iter().chain([symbol.file()]);
        Self::within(symbol, distinct(files)).completed(new_name)
    }

    /// The family with these `companions` and their other declarations, unless it has them all.
    pub(super) fn with(
        &self,
        companions: &[Symbol<'db>],
        new_name: &str,
    ) -> Result<Option<Self>, Refusal<'db>> {
        let (mut members, mut known) = (self.members.clone(), self.known.clone());
        for &companion in companions {
            if !known.contains(&companion) {
                members.extend(declarations_of(companion).filter(|&it| known.insert(it)));
            }
        }
        if members.len() == self.members.len() {
            return Ok(None);
        }
        let larger = Self { members, known, files: self.files.clone(), tried: None, ..*self };
        larger.completed(new_name).map(Some)
    }

    fn completed(mut self, new_name: &str) -> Result<Self, Refusal<'db>> {
        self.must_have_source()?;
        // Even a private member matters to other files, since it hides what its type inherits.
        if self
            .members
            .iter()
            .any(|it| it.id.item().is_some() || is_linked(*it) || is_named_by_callers(*it))
        {
            self = self.widened(new_name);
            self.must_have_source()?;
        }
        Ok(self)
    }

    fn widened(self, new_name: &str) -> Self {
        let (symbol, file) = (self.members[0], self.members[0].file());
        let ids: Vec<_> = self.members.iter().map(|it| it.id).collect();
        let Some(reach) = file.front_end().editor_rules().rename_reach(file.db, &ids, new_name)
        else {
            return Self::within(symbol, file.peers());
        };
        let mut places = FxHashSet::default();
        let declaring = self.members.iter().filter(|it| places.insert(it.location()));
        let declaring: Vec<_> = declaring.map(|it| it.file().id).collect();
        let [files, tried] = [reach.searched, reach.tried].map(|units| {
            distinct(
                units.into_iter().chain(declaring.iter().copied()).map(|id| File { id, ..file }),
            )
        });
        Self { files, tried: Some(tried), ..self }
    }

    fn within(symbol: Symbol<'db>, files: Vec<File<'db>>) -> Self {
        let name = symbol.name();
        let namesakes = files.iter().flat_map(|&file| symbols_named(file, name));
        let mut bonds: Vec<_> = namesakes.flat_map(bonds_of).collect();
        if signatures::is_method(symbol) {
            bonds.extend(signatures::joined_by_inheritance(&files, name));
        }
        let mut members = distinct(declarations_of(symbol));
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            for bond in bonds.extract_if(.., |bond| bond.contains(&member)) {
                let newcomer = bond.into_iter().find(|it| !members.contains(it));
                members.extend(newcomer);
            }
            visited += 1;
        }
        Self { name, known: members.iter().copied().collect(), members, files, tried: None }
    }

    fn must_have_source(&self) -> Result<(), Refusal<'db>> {
        // What a class has without declaring it, such as a constructor, follows the class.
        let follows = |it: Symbol<'db>| it != self.members[0] && named_after(it).is_some();
        let is_foreign = |&&it: &&Symbol<'db>| !is_in_project(it) && !follows(it);
        // What is declared here and defined nowhere is a library's.
        let is_undefined = |it: &&Symbol<'db>| is_linked(**it) && !is_defined(it.db, it.placed());
        let foreign =
            self.members.iter().find(is_foreign).or(self.members.first().filter(is_undefined));
        let Some(&foreign) = foreign else { return Ok(()) };
        let (kind, name) = (foreign.kind(), foreign.qualified_name());
        let verb = if is_in_project(foreign) { "defined" } else { "declared" };
        let message = match foreign == self.members[0] {
            _ if kind == SymbolKind::FILE_MODULE => {
                format!("the module `{name}` has the name of its file or folder")
            }
            _ if kind.category() == Category::Alias => {
                format!("`{}` is imported from code that is not known", self.name)
            }
            true => format!("the {kind} `{name}` is not {verb} in this project's source"),
            false => format!(
                "`{}` must keep the name of the {kind} `{name}`, which is not in this project's source",
                self.name
            ),
        };
        Err(Refusal::new(Obstacle::NoSource, message))
    }

    /// The language may forbid a name for one kind of declaration only.
    pub(super) fn must_be_allowed(&self, new_name: &str) -> Result<(), Refusal<'db>> {
        let rules = self.members[0].file().front_end().editor_rules();
        let places = self.members.iter().filter_map(|member| {
            let why = rules.forbids_name(member.db, member.id, new_name)?;
            Some((member.location()?, why))
        });
        let message = format!("`{new_name}` is not a valid name here");
        Refusal::if_any(Obstacle::InvalidName, message, places)
    }

    /// The places where it matters whether the family is called `name`, although they are no uses.
    pub(super) fn ties_to(&self, name: &str) -> Vec<Doubt<'db>> {
        let (file, ids) =
            (self.members[0].file(), Vec::from_iter(self.members.iter().map(|it| it.id)));
        let ties = file.front_end().editor_rules().ties_to_name(file.db, &ids, name);
        ties.into_iter()
            .map(|it| (Location::of_span(file.db, file.id, it.at), it.message))
            .collect()
    }

    pub(super) fn contains(&self, symbol: Symbol<'db>) -> bool {
        self.known.contains(&symbol)
    }

    pub(super) fn is_package(&self) -> bool {
        self.members[0].kind().category() == Category::Package
    }
}

/// `symbol` comes first.
fn declarations_of(symbol: Symbol<'_>) -> impl Iterator<Item = Symbol<'_>> {
    let repeated = declarations_in_all_units(symbol.db, symbol.placed()).into_iter();
    [symbol].into_iter().chain(repeated.map(move |it| Symbol::in_unit(symbol.db, it)))
}

/// Whether `symbol` is a parameter in a language whose calls may spell the names of those.
fn is_named_by_callers(symbol: Symbol<'_>) -> bool {
    symbol.kind().category() == Category::Parameter
        && rules_of(symbol.db, symbol.id.home(symbol.db)).has_lookup(Lookup::Parameter)
}

pub(super) fn is_linked(symbol: Symbol<'_>) -> bool {
    linkage::is_linked(symbol.db, symbol.id)
}

pub(super) fn is_in_project(symbol: Symbol<'_>) -> bool {
    // Such a module has the name of its file, and such an import that of something which cannot be seen.
    if symbol.kind() == SymbolKind::FILE_MODULE
        || imported_name(symbol).is_some_and(|it| it.definition().is_none())
    {
        return false;
    }
    if symbol.kind().category() == Category::Package && symbol.location().is_none() {
        let rules = symbol.file().front_end().editor_rules();
        return rules.package_folders(symbol.db, symbol.id).is_some();
    }
    let file = symbol.spelling().or(symbol.location()).map(|at| at.file());
    file.is_some_and(|it| it.database().file_at(it.path()) == Some(it))
}

fn named_after(symbol: Symbol<'_>) -> Option<Symbol<'_>> {
    let id = symbol.file().front_end().editor_rules().named_after(symbol.db, symbol.id)?;
    Some(Symbol { id, ..symbol }).filter(|it| it.name() == symbol.name())
}

fn bonds_of(symbol: Symbol<'_>) -> impl Iterator<Item = [Symbol<'_>; 2]> {
    let imported = imported_name(symbol).and_then(|it| it.alias().or(it.definition()));
    let rules = rules_of(symbol.db, symbol.id.home(symbol.db));
    let has_repetitions = rules.joins(symbol.kind()) && symbol.is_untyped();
    let repeated = has_repetitions.then(|| symbol.first_declaration()).filter(|&it| it != symbol);
    let others = symbol
        .overrides()
        .into_iter()
        .chain(named_after(symbol))
        .chain(imported)
        .chain(repeated)
        .chain(untyped::overridden(symbol));
    others.map(move |other| [symbol, other])
}

/// The use that is the very word which declares `symbol`, as in an import that keeps a name.
fn imported_name(symbol: Symbol<'_>) -> Option<Use<'_>> {
    scopes::imported_name(symbol.db, symbol.id).map(|id| Use { db: symbol.db, id })
}
