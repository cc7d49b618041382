//! Everything that a file could import, by its simple name. Only an editor and `check --fix` ask.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use scopewell_class_files::Library;
use scopewell_frontend::{
    hir::{Category, Modifiers, Name, SymbolId, Unit, hir, outline, units_of},
    scopes::Db,
};

use super::{
    Target, access::modifiers, class_path::LibraryId, header::header, library_class, package_of,
    reading_of, root_package, views::views,
};
use crate::vocabulary::edge;

/// How the names of the classes end that exist to be imported from, such as `Collectors`. Of a library
/// other than the JDK, only those are read in the search for a static member.
const HELPER_ENDINGS: [&str; 6] = ["s", "Util", "Assert", "Assume", "Mockito", "Truth"];

/// A class that is known by its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Listed<'db> {
    pub(crate) package: &'db str,
    /// From its top-level class on, with dots between.
    pub(crate) path: &'db str,
}

impl<'db> Listed<'db> {
    pub(crate) fn name(self) -> &'db str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub(crate) fn qualified_name(self) -> String {
        format!("{}.{}", self.package, self.path)
    }

    /// Its symbol, if the file `from` may import it. This reads its class file.
    pub(crate) fn importable_by(self, db: &dyn Db, from: Unit) -> Option<SymbolId> {
        let key = Target::Class(self.package, self.path).key();
        let class = library_class(db, key.as_str(), from).filter(|_| !self.package.is_empty())?;
        let mut outward = std::iter::successors(class.item(), |it| it.container(db));
        let is_barred = reading_of(db, from)
            .is_some_and(|it| it.barrier(db, class.home(db).unit(db)).is_some());
        let is_open = outward.all(|it| it.symbol(db).is_some_and(|it| is_open_to(db, it, from)));
        (is_open && !is_barred).then_some(class)
    }

    fn of(db: &'db dyn Db, class: SymbolId) -> Self {
        let package = package_of(db, class.home(db).unit(db));
        let qualified = Name::new(&class.qualified_name(db)).as_str();
        Self {
            package,
            path: qualified.strip_prefix(package).unwrap_or(qualified).trim_start_matches('.'),
        }
    }
}

/// Whether the modifiers of `member` let the file `from` import it.
pub(crate) fn is_open_to(db: &dyn Db, member: SymbolId, from: Unit) -> bool {
    let own = member.item().map(|it| modifiers(db, it)).unwrap_or_default();
    own.contains(Modifiers::PUBLIC)
        || (!own.contains(Modifiers::PRIVATE)
            && package_of(db, member.home(db).unit(db)) == package_of(db, from))
}

/// The top-level classes whose names start with `initial`, in either case.
pub(crate) fn classes_with_initial(db: &dyn Db, from: Unit, initial: char) -> Vec<Listed<'_>> {
    let root = root_package(db, from.language(db));
    let own = source_classes(db, root).get(&initial.to_ascii_lowercase()).into_iter().flatten();
    let own = own.map(|(package, name)| Listed { package: package.as_str(), path: name.as_str() });
    own.chain(compiled(db, root, initial).filter(|it| !it.path.contains('.'))).collect()
}

/// The top-level and the member classes that are called `name`.
pub(crate) fn classes_called(db: &dyn Db, from: Unit, name: Name) -> Vec<Listed<'_>> {
    let root = root_package(db, from.language(db));
    let own =
        declarations_called(db, from, name).filter(|it| it.kind(db).category() == Category::Type);
    let compiled =
        compiled(db, root, initial_of(name.as_str())).filter(|it| it.name() == name.as_str());
    let mut all = Vec::from_iter(own.map(|it| Listed::of(db, it)).chain(compiled));
    all.sort_unstable();
    all.dedup();
    all
}

/// The classes that may have a static field or method called `name`.
pub(crate) fn holders_of(db: &dyn Db, from: Unit, name: Name) -> Vec<Listed<'_>> {
    let root = root_package(db, from.language(db));
    let own =
        declarations_called(db, from, name).filter_map(|it| it.item()?.container(db)?.symbol(db));
    let imported = popularity(db, root).static_counts.keys();
    let imported = imported.filter_map(|it| super::classes_named(db, it, from).next());
    let mut all = Vec::from_iter(own.chain(imported).map(|it| Listed::of(db, it)));
    for library in views(db, root).libraries() {
        let holders = static_members(db, (), library).get(name.as_str()).into_iter().flatten();
        all.extend(
            holders
                .map(|(package, class)| Listed { package: package.as_str(), path: class.as_str() }),
        );
    }
    all.sort_unstable();
    all.dedup();
    all
}

/// How the project's files import.
#[derive(Default, PartialEq)]
pub(crate) struct Popularity {
    /// For each class and each package, how many imports name it last but for a static member.
    counts: FxHashMap<String, u32>,
    /// For each class, how many imports take its static members.
    static_counts: BTreeMap<String, u32>,
}

impl Popularity {
    pub(crate) fn in_project_of(db: &dyn Db, unit: Unit) -> &Self {
        popularity(db, root_package(db, unit.language(db)))
    }

    pub(crate) fn of_members(&self, class: &str) -> u32 {
        self.static_counts.get(class).copied().unwrap_or_default()
    }

    pub(crate) fn of(&self, qualified_name: &str) -> u32 {
        self.counts.get(qualified_name).copied().unwrap_or_default()
    }
}

#[salsa::tracked]
fn popularity(db: &dyn Db, root: Unit) -> Popularity {
    let mut all = Popularity::default();
    for import in units_of(db, root.language(db)).into_iter().flat_map(|it| &header(db, it).imports)
    {
        let name = Vec::from_iter(import.path.iter().map(|it| it.as_str())).join(".");
        if [edge::STATIC_IMPORT, edge::STATIC_ON_DEMAND].contains(&import.kind) {
            *all.static_counts.entry(name.clone()).or_default() += 1;
        }
        *all.counts.entry(name).or_default() += 1;
    }
    all
}

/// The package and the name of each top-level class that has source, by its initial.
#[salsa::tracked]
fn source_classes(db: &dyn Db, root: Unit) -> FxHashMap<char, Vec<(Name, Name)>> {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    for header in units_of(db, root.language(db)).into_iter().map(|it| header(db, it)) {
        for &(name, _) in &header.classes {
            all.entry(initial_of(name.as_str())).or_default().push((header.package, name));
        }
    }
    all
}

/// What the project's files declare outside all code under `name`.
fn declarations_called(db: &dyn Db, from: Unit, name: Name) -> impl Iterator<Item = SymbolId> {
    let units = units_of(db, from.language(db)).into_iter();
    units.filter(move |it| it.file(db).text(db).contains(name.as_str())).flat_map(move |unit| {
        let owner = outline(db, unit);
        let hir = hir(db, owner);
        hir.decls().filter(move |(_, it)| it.name == name).map(move |(id, _)| hir.symbol(owner, id))
    })
}

fn initial_of(name: &str) -> char {
    name.chars().next().unwrap_or_default().to_ascii_lowercase()
}

fn compiled(db: &dyn Db, root: Unit, initial: char) -> impl Iterator<Item = Listed<'_>> {
    let libraries = views(db, root).libraries().into_iter();
    let lists = libraries
        .filter_map(move |it| compiled_classes(db, (), it).get(&initial.to_ascii_lowercase()));
    lists.flatten().map(|(package, path)| Listed { package: package.as_str(), path })
}

/// The package and the path of each class of a library, by the initial of its simple name.
#[salsa::tracked]
fn compiled_classes(db: &dyn Db, (): (), id: LibraryId) -> FxHashMap<char, Vec<(Name, Box<str>)>> {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    let Some(library) = id.get(db) else { return all };
    for package in exported_packages(library) {
        let top_level = library.classes_in(&package).into_iter().map(str::to_owned);
        for path in top_level.chain(library.member_classes_in(&package)) {
            let initial = initial_of(Listed { package: &package, path: &path }.name());
            all.entry(initial).or_default().push((Name::new(&package), path.into()));
        }
    }
    all
}

/// For each name of a public static member, the packages and the names of the classes that have one.
#[salsa::tracked]
fn static_members(db: &dyn Db, (): (), id: LibraryId) -> FxHashMap<String, Vec<(Name, Name)>> {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    let Some(library) = id.get(db) else { return all };
    for package in exported_packages(library) {
        let is_read = |class: &&str| match id.is_of_jdk() {
            true => package.starts_with("java.") && !package.starts_with("java.awt"),
            false => HELPER_ENDINGS.iter().any(|it| class.ends_with(it)),
        };
        for name in library.classes_in(&package).into_iter().filter(is_read) {
            let class = library.read(&format!("{}/{name}", package.replace('.', "/")));
            let Some(class) = class.and_then(Result::ok).filter(|it| it.flags.is_public()) else {
                continue;
            };
            let members = class.fields.into_iter().chain(class.methods);
            for member in members.filter(|it| it.flags.is_public() && it.flags.is_static()) {
                all.entry(member.name).or_default().push((Name::new(&package), Name::new(name)));
            }
        }
    }
    all
}

fn exported_packages(library: &Library) -> impl Iterator<Item = String> {
    library.packages().into_iter().filter(|it| !library.is_internal(it))
}
