//! What one package holds, and which of that a name means in each module.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Db, ModuleId, Name, SymbolId, Unit, modules},
    scopes::Resolution,
};
use smallvec::SmallVec;

use super::{
    class_path::LibraryId,
    index::{Package, SourceClass, index},
    layout::nearest_twin,
    named_modules::info_of,
    packages::{compiled_class, name_of, package_of, package_unit, root_package, subpackage},
    unknown::Seen,
    views::{Rank, UNLISTED, View, views},
};

#[derive(PartialEq)]
pub(super) struct Contents {
    unit: Unit,
    root: Unit,
    pub(super) package: Package,
    /// The classes that any library has, in order.
    pub(super) compiled_classes: Vec<Name>,
    named: FxHashMap<Name, Named>,
    has_modules: bool,
}

/// What a package has of one name.
#[derive(Default, PartialEq)]
struct Named {
    sources: Vec<SourceClass>,
    libraries: SmallVec<[LibraryId; 1]>,
    subpackage: Option<SymbolId>,
}

/// Where a module takes a class from.
enum Choice {
    /// One of these. If there is none, it cannot be told.
    Sources(SmallVec<[SymbolId; 1]>),
    Library,
}

/// The firewall between the index and lookups: a new class disturbs only those who search its package.
#[salsa::tracked]
pub(super) fn contents(db: &dyn Db, unit: Unit) -> Contents {
    let (name, root) = (name_of(db, unit), root_package(db, unit.language(db)));
    let package = index(db, root).get(name).cloned().unwrap_or_default();
    let (mut named, mut compiled_classes) = (FxHashMap::<_, Named>::default(), Vec::new());
    for (&name, sources) in &package.classes {
        named.entry(name).or_default().sources.clone_from(sources);
    }
    for &name in &package.subpackages {
        named.entry(name).or_default().subpackage = subpackage(db, unit, name);
    }
    for &library in &package.libraries {
        for class in library.get(db).iter().flat_map(|it| it.classes_in(name)).map(Name::new) {
            let libraries = &mut named.entry(class).or_default().libraries;
            compiled_classes.extend(libraries.is_empty().then_some(class));
            libraries.push(library);
        }
    }
    Contents { unit, root, package, compiled_classes, named, has_modules: !modules(db).is_empty() }
}

impl Contents {
    pub(super) fn class(&self, db: &dyn Db, name: Name, from: Unit) -> Resolution {
        let named = self.named.get(&name);
        let symbol = match named.and_then(|it| self.choice_for(db, it, from)) {
            Some(Choice::Sources(twins)) if twins.len() == 1 => Some(twins[0]),
            Some(Choice::Sources(twins)) => nearest_twin(db, &twins, from),
            Some(Choice::Library) => compiled_class(db, self.unit, name),
            None if self
                .may_have(db, from, |it| it.may_have_class(name, &self.compiled_classes)) =>
            {
                None
            }
            None => return Resolution::NotFound,
        };
        symbol.map_or(Resolution::Unknown, Resolution::Found)
    }

    pub(super) fn subpackage(&self, db: &dyn Db, name: Name, from: Unit) -> Resolution {
        match self.named.get(&name).and_then(|it| it.subpackage) {
            Some(package) => Resolution::Found(package),
            None if self.may_have(db, from, |it| it.may_have_package(name)) => Resolution::Unknown,
            None => Resolution::NotFound,
        }
    }

    /// The top-level classes of this name that have source, in any module.
    pub(super) fn sources(&self, name: Name) -> &[SourceClass] {
        self.named.get(&name).map_or(&[], |it| &it.sources)
    }

    fn may_have(&self, db: &dyn Db, from: Unit, test: impl FnOnce(Seen<'_>) -> bool) -> bool {
        self.seen_from(db, from).map_or(self.package.is_open || self.package.is_wanted, test)
    }

    fn seen_from<'a>(&'a self, db: &'a dyn Db, from: Unit) -> Option<Seen<'a>> {
        let view = views(db, self.root).of(db, from)?;
        Some(Seen { name: name_of(db, self.unit), package: &self.package, view })
    }

    fn choice_for(&self, db: &dyn Db, named: &Named, from: Unit) -> Option<Choice> {
        if !self.has_modules {
            return named.any_choice();
        }
        let (views, package) = (views(db, self.root), name_of(db, self.unit));
        match views.of(db, from) {
            // No import vouches for such a class, and it would hide those that are imported on demand.
            Some(view) if package_of(db, from) == package && named.is_only_on_trust(view) => None,
            Some(view) => named.choice_in(view, package),
            None => named.choice_of_libraries(&views.all, package),
        }
    }
}

impl Named {
    /// A source file wins over a class file.
    fn any_choice(&self) -> Option<Choice> {
        match (&self.sources[..], &self.libraries[..]) {
            ([], []) => None,
            ([], _) => Some(Choice::Library),
            (sources, _) => Some(Choice::Sources(sources.iter().map(|it| it.symbol).collect())),
        }
    }

    fn is_only_on_trust(&self, view: &View) -> bool {
        let mut seen = self.sources.iter().filter(|it| view.rank_of_source(it.module).is_some());
        self.libraries.is_empty() && seen.all(|it| view.takes_on_trust(it.module))
    }

    fn choice_in(&self, view: &View, package: &str) -> Option<Choice> {
        let rank_of = |it: &SourceClass| view.rank_of_source(it.module);
        let of_library: Option<Rank> = view.pick(&self.libraries, package).map(|it| it.0);
        match self.sources.iter().filter_map(rank_of).min() {
            Some(best) if of_library.is_none_or(|it| best < it) => {
                let first = self.sources.iter().filter(|it| rank_of(it) == Some(best));
                Some(Choice::Sources(first.map(|it| it.symbol).collect()))
            }
            // The signatures of the module that has the source mean that one, which would not fit.
            Some(best) if best != UNLISTED => Some(Choice::Sources(SmallVec::new())),
            _ => of_library.map(|_| Choice::Library),
        }
    }

    /// What the name means in a class file, which is read once for all modules. If some replace the library's
    /// class by their own and others do not, that cannot be told, though the JDK keeps to its own.
    fn choice_of_libraries(&self, views: &[View], package: &str) -> Option<Choice> {
        if self.sources.is_empty() || self.libraries.is_empty() {
            return self.any_choice();
        }
        let seeing = views.iter().filter(|it| it.pick(&self.libraries, package).is_some());
        let (mut replacements, mut is_kept) = (SmallVec::new(), false);
        for view in seeing {
            match self.choice_in(view, package) {
                Some(Choice::Sources(own)) if !own.is_empty() => {
                    replacements.extend(own);
                    replacements.dedup();
                }
                _ => is_kept = true,
            }
        }
        Some(match is_kept {
            false => Choice::Sources(replacements),
            true if replacements.is_empty() || self.libraries.iter().any(|it| it.is_of_jdk()) => {
                Choice::Library
            }
            true => Choice::Sources(SmallVec::new()),
        })
    }
}

/// The libraries that have the top-level `class`.
pub(super) fn libraries_with(db: &dyn Db, class: Unit) -> &[LibraryId] {
    let qualified = name_of(db, class);
    let (package, name) = qualified.rsplit_once('.').unwrap_or(("", qualified));
    let named =
        contents(db, package_unit(db, class.language(db), package)).named.get(&Name::new(name));
    named.map_or(&[], |it| &it.libraries)
}

/// Where a class is that some module does not see.
pub(crate) enum Unseen {
    InModule(SymbolId, ModuleId),
    InLibrary,
}

/// Where the class `name` of `package` is, for code that has not found it.
pub(crate) fn unseen_class(db: &dyn Db, package: &str, name: Name, from: Unit) -> Option<Unseen> {
    let contents = contents(db, package_unit(db, from.language(db), package));
    let named =
        contents.named.get(&name).filter(|it| contents.choice_for(db, it, from).is_none())?;
    match named.sources.iter().find_map(|it| Some((it.symbol, it.module?))) {
        Some((symbol, module)) => Some(Unseen::InModule(symbol, module)),
        None => named.libraries.iter().any(|it| !it.is_of_jdk()).then_some(Unseen::InLibrary),
    }
}

/// Whether it is certain that the code in `from` sees no class of `package`, though other modules do.
pub(crate) fn is_absent(db: &dyn Db, package: SymbolId, from: Unit) -> bool {
    let contents = contents(db, package.home(db).unit(db));
    let Package { classes, libraries, is_wanted, is_open, .. } = &contents.package;
    (*is_wanted || !classes.is_empty() || !libraries.is_empty())
        && !is_open
        && contents.seen_from(db, from).is_some_and(|it| !it.is_provided() && !it.may_be_missing())
}

/// The unit of some class of `package` that the code in `from` sees, preferably its own module's.
pub(crate) fn some_class_of(db: &dyn Db, package: SymbolId, from: Unit) -> Option<Unit> {
    let contents = contents(db, package.home(db).unit(db));
    let names = contents.package.classes.keys().chain(&contents.compiled_classes);
    let mut units =
        names.filter_map(|&it| Some(contents.class(db, it, from).symbol()?.home(db).unit(db)));
    let first = units.next()?;
    let sources = units.take_while(|it| it.external(db).is_none());
    Some(
        [first]
            .into_iter()
            .chain(sources)
            .find(|&it| info_of(db, it) == info_of(db, from))
            .unwrap_or(first),
    )
}

/// Whether it is certain that the named module of `from` has no class in `package`.
pub(crate) fn is_empty_for(db: &dyn Db, package: &str, from: Unit) -> bool {
    let contents = contents(db, package_unit(db, from.language(db), package));
    let Package { classes, info, awaiting, .. } = &contents.package;
    let mut units = classes.values().flatten().map(|it| it.symbol.home(db).unit(db)).chain(*info);
    awaiting.is_empty()
        && contents
            .seen_from(db, from)
            .is_some_and(|it| it.view.module.is_some() && !it.view.gaps.awaits_classes())
        && units.all(|it| info_of(db, it) != Some(from))
}

/// Whether a build is known to put a class `name` into the package of `unit`.
pub(crate) fn is_awaited(db: &dyn Db, name: Name, unit: Unit) -> bool {
    let package = &contents(db, package_unit(db, unit.language(db), package_of(db, unit))).package;
    package.awaited.contains_key(&name) || package.derived.contains(&name)
}

/// Whether a generator that has not run may write any class for the module of `unit`.
pub(crate) fn awaits_anything(db: &dyn Db, unit: Unit) -> bool {
    let views = views(db, root_package(db, unit.language(db)));
    views.of(db, unit).is_some_and(|it| it.gaps.awaits_anything)
}

/// The classes that any library has in `package`.
pub(crate) fn compiled_classes<'db>(db: &'db dyn Db, package: &str, from: Unit) -> &'db [Name] {
    &contents(db, package_unit(db, from.language(db), package)).compiled_classes
}

/// Whether a package that the module of `unit` has from a library may have more classes than it sees.
pub(crate) fn may_lack_classes(db: &dyn Db, unit: Unit) -> bool {
    let views = views(db, root_package(db, unit.language(db)));
    views.of(db, unit).is_some_and(|it| it.gaps.lacks_api || it.gaps.lacks_libraries)
}
