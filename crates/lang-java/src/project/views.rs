//! What the code of each module sees, and in which order.

use std::{collections::BTreeSet, path::Path};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Module, ModuleId, Provider, Unit, module_of, modules, units_of};
use scopewell_java_builds::{
    ANDROID_API, MISSING_POM,
    setting::{AUXILIARY, GROUP, VERSION},
};

use super::{
    class_path::{LibraryId, entries_of, given, opened},
    jdk::older_api,
    levels::{Levels, levels_of},
    packages::root_package,
    unknown::Gaps,
    versions::Edition,
};

/// Of two declarations of one class, the one with the lower rank is meant.
pub(super) type Rank = u32;

const OWN: Rank = 0;
const OF_JDK: Rank = 1;
/// That of what a module sees only because its dependencies are in doubt.
pub(super) const UNLISTED: Rank = Rank::MAX;

/// What one module sees, or the files that are in none.
#[derive(PartialEq)]
pub(super) struct View {
    pub(super) module: Option<ModuleId>,
    modules: FxHashMap<ModuleId, Rank>,
    /// Whether it also sees the modules that it does not list, but for its `dependents`.
    sees_unlisted: bool,
    dependents: FxHashSet<ModuleId>,
    /// The modules that a missing library may bring along, or may be.
    stand_ins: FxHashSet<ModuleId>,
    /// The JDK's classes, in the module's release.
    pub(super) api: LibraryId,
    /// Whether it also sees those of the JDK's own that are no part of Java's API.
    sees_internals: bool,
    libraries: FxHashMap<LibraryId, Rank>,
    pub(super) gaps: Gaps,
}

impl View {
    /// How it sees the sources of `module`, if it does.
    pub(super) fn rank_of_source(&self, module: Option<ModuleId>) -> Option<Rank> {
        if self.module.is_none() || self.module == module {
            return Some(OWN);
        }
        let listed = module.and_then(|it| self.modules.get(&it)).copied();
        let is_unlisted = || self.sees_unlisted || self.takes_on_trust(module);
        listed.or_else(|| (is_unlisted() && !self.is_needed_by(module)).then_some(UNLISTED))
    }

    /// Whether it sees `module` only because a library is missing.
    pub(super) fn takes_on_trust(&self, module: Option<ModuleId>) -> bool {
        module.is_some_and(|it| self.stand_ins.contains(&it))
    }

    /// How it sees the classes that `library` has in `package`, if it does.
    pub(super) fn rank_of_library(&self, library: LibraryId, package: &str) -> Option<Rank> {
        match library {
            _ if library == self.api => Some(OF_JDK),
            LibraryId::Jdk if self.sees_internals && !package.starts_with("java") => Some(UNLISTED),
            _ => self.libraries.get(&library).copied(),
        }
    }

    /// Of the `libraries` that have some class of `package`, the one that it takes the class from.
    pub(super) fn pick(&self, libraries: &[LibraryId], package: &str) -> Option<(Rank, LibraryId)> {
        libraries.iter().filter_map(|&it| Some((self.rank_of_library(it, package)?, it))).min()
    }

    /// Whether `module` depends on this one, as its tests do.
    pub(super) fn is_needed_by(&self, module: Option<ModuleId>) -> bool {
        module.is_some_and(|it| self.dependents.contains(&it))
    }

    /// Every library that it sees, in order.
    pub(super) fn libraries(&self) -> Vec<LibraryId> {
        let mut entries = Vec::from_iter(self.libraries.keys().copied());
        entries.sort_by_key(|it| self.libraries[it]);
        let internals = Some(LibraryId::Jdk).filter(|&it| self.sees_internals && it != self.api);
        [self.api].into_iter().chain(entries).chain(internals).collect()
    }

    fn new(db: &dyn Db, id: Option<ModuleId>, by_name: &FxHashMap<&str, ModuleId>) -> Self {
        let (levels, module) = (Levels::of(db, id), id.map(|it| &modules(db)[it.0]));
        let older = levels.api.filter(|&it| older_api(db, it).is_some());
        let mut view = Self {
            module: id,
            modules: FxHashMap::default(),
            sees_unlisted: module.is_some_and(|it| it.doubt.is_some()),
            dependents: module.map(|it| dependents_of(db, it)).unwrap_or_default(),
            stand_ins: FxHashSet::default(),
            api: older.map_or(LibraryId::Jdk, LibraryId::Release),
            sees_internals: levels.is_whole_jdk,
            libraries: FxHashMap::default(),
            gaps: Gaps::default(),
        };
        let has_own_libraries = module.is_some() && given(db).is_none();
        for dependency in module.iter().flat_map(|it| &it.dependencies) {
            match &dependency.provider {
                Provider::Module if let Some(&seen) = by_name.get(dependency.name.as_str()) => {
                    let rank = view.next_rank();
                    view.modules.entry(seen).or_insert(rank);
                }
                Provider::Library(path)
                    if has_own_libraries && dependency.name.starts_with(ANDROID_API) =>
                {
                    view.take_api_from(db, path);
                }
                Provider::Library(path) if has_own_libraries => view.add_entry(db, path),
                _ => {}
            }
        }
        if let Some(module) = module.filter(|it| has_own_libraries && it.doubt.is_none()) {
            view.stand_ins = stand_ins(modules(db), module, by_name);
            view.stand_ins.retain(|it| !view.modules.contains_key(it) && Some(*it) != id);
        }
        if !has_own_libraries {
            entries_of(db, id).into_iter().for_each(|it| view.add_entry(db, it));
        }
        view.gaps = Gaps::of(db, &view, levels.may_exceed_jdk(db));
        view
    }

    fn add_entry(&mut self, db: &dyn Db, path: &Path) {
        for library in opened(db).reached_from(path) {
            let rank = self.next_rank();
            self.libraries.entry(library).or_insert(rank);
        }
    }

    /// Android has a class library of its own, which takes the place of the JDK's.
    fn take_api_from(&mut self, db: &dyn Db, path: &Path) {
        let is_whole =
            |it: &&LibraryId| it.get(db).is_some_and(|it| it.has_class("java.lang", "Object"));
        match opened(db).reached_from(path).first().filter(is_whole) {
            Some(&library) => (self.api, self.sees_internals) = (library, false),
            None => self.add_entry(db, path),
        }
    }

    fn next_rank(&self) -> Rank {
        OF_JDK + 1 + (self.modules.len() + self.libraries.len()) as Rank
    }
}

/// Nothing tells what a missing library depends on, and that may be a part of the same checkout. Tests are
/// never such a part, nor is a module of which another version is asked for.
fn stand_ins(
    all: &[Module],
    module: &Module,
    by_name: &FxHashMap<&str, ModuleId>,
) -> FxHashSet<ModuleId> {
    let missing = Vec::from_iter(
        module.missing().map(|it| Vec::from_iter(it.name.trim_end_matches(MISSING_POM).split(':'))),
    );
    if missing.is_empty() {
        return FxHashSet::default();
    }
    let is_other_version = |other: &Module| {
        let [group, version] =
            [GROUP, VERSION].map(|it| other.settings.get(it).map(String::as_str));
        let of_group = missing.iter().filter(|it| it.first().copied() == group);
        of_group.filter_map(|it| it.get(2).copied()).any(|it| Some(it) != version)
    };
    let mut found = FxHashSet::default();
    for (index, other) in all.iter().enumerate() {
        if !other.settings.contains_key(AUXILIARY) && !is_other_version(other) {
            let parts = other.modules_seen().filter_map(|it| by_name.get(it).copied());
            found.insert(ModuleId(index));
            found.extend(parts.filter(|it| !is_other_version(&all[it.0])));
        }
    }
    found
}

fn dependents_of(db: &dyn Db, module: &Module) -> FxHashSet<ModuleId> {
    let all = modules(db).iter().enumerate();
    let dependents = all.filter(|(_, it)| it.modules_seen().any(|name| name == module.name));
    dependents.map(|(index, _)| ModuleId(index)).collect()
}

#[derive(PartialEq)]
pub(super) struct Views {
    /// One for each module, and then one for the files in none, if there are any.
    pub(super) all: Vec<View>,
}

impl Views {
    /// `None` for a compiled class, which any module may be looking at.
    pub(super) fn of(&self, db: &dyn Db, unit: Unit) -> Option<&View> {
        self.all.get(self.position_of(db, unit)?)
    }

    fn position_of(&self, db: &dyn Db, unit: Unit) -> Option<usize> {
        match module_of(db, unit) {
            Some(module) => Some(module.0),
            None if unit.external(db).is_some() => None,
            None => Some(modules(db).len()),
        }
    }

    /// The libraries that any of them sees.
    pub(super) fn libraries(&self) -> BTreeSet<LibraryId> {
        self.all.iter().flat_map(View::libraries).collect()
    }

    pub(super) fn has_jdk(&self, db: &dyn Db) -> bool {
        self.all.iter().all(|it| it.api.get(db).is_some())
    }
}

/// `root` is the unit of the root package, which stands for the language.
#[salsa::tracked]
pub(super) fn views(db: &dyn Db, root: Unit) -> Views {
    let ids = (0..modules(db).len()).map(ModuleId);
    let by_name = ids.clone().map(|it| (modules(db)[it.0].name.as_str(), it)).collect();
    let loose = (modules(db).is_empty() || has_loose_files(db, root)).then_some(None);
    Views { all: ids.map(Some).chain(loose).map(|it| View::new(db, it, &by_name)).collect() }
}

#[salsa::tracked(returns(copy))]
fn has_loose_files(db: &dyn Db, root: Unit) -> bool {
    units_of(db, root.language(db)).into_iter().any(|it| module_of(db, it).is_none())
}

/// Whether `unit` is built for a newer JDK than the user's, or may be.
#[salsa::tracked(returns(copy))]
pub(crate) fn lacks_api(db: &dyn Db, unit: Unit) -> bool {
    levels_of(db, unit).may_exceed_jdk(db)
}

/// Which versions of the compiled classes the code in `unit` sees.
pub(crate) fn edition_of(db: &dyn Db, unit: Unit) -> Edition {
    if modules(db).is_empty() { Edition::ANY } else { edition_in_module(db, unit) }
}

#[salsa::tracked(returns(copy))]
fn edition_in_module(db: &dyn Db, unit: Unit) -> Edition {
    let root = root_package(db, unit.language(db));
    let position = views(db, root).position_of(db, unit);
    position.and_then(|it| editions(db, root).get(it).copied()).unwrap_or(Edition::ANY)
}

/// The edition of each view. Views that take every class from the same library share one.
#[salsa::tracked(returns(deref))]
fn editions(db: &dyn Db, root: Unit) -> Vec<Edition> {
    let views = views(db, root);
    let (mut owners, mut rivals) = (FxHashMap::default(), FxHashSet::default());
    for library in views.libraries() {
        for package in library.get(db).iter().flat_map(|it| it.packages()) {
            let first = *owners.entry(package).or_insert(library);
            if first != library {
                rivals.extend([first, library]);
            }
        }
    }
    let mut first_with = FxHashMap::default();
    let mut editions = Vec::new();
    for (position, view) in views.all.iter().enumerate() {
        let mut choice = view.libraries();
        choice.retain(|it| rivals.contains(it));
        editions.push(*first_with.entry(choice).or_insert(Edition::of_view(position)));
    }
    if first_with.len() == 1 { Vec::new() } else { editions }
}
