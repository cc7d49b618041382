//! Compiled classes of which the modules see different versions.
//!
//! To Java, a class is its name: a module hands its `Map` to another whatever their releases are. So all
//! versions of a class are one symbol, which has the members of them all, and each module is kept from
//! those that its own version lacks.

mod merging;

use rustc_hash::FxHashMap;
use scopewell_class_files::{Class, Problem};
use scopewell_frontend::hir::{Category, Db, Item, Unit, hir};

use self::merging::Merged;
use super::{
    class_path::LibraryId,
    contents::libraries_with,
    packages::{package_of, root_package},
    views::views,
};

/// Which version of each compiled class some modules see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edition(Option<u32>);

impl Edition {
    /// No member is withheld from it.
    pub(crate) const ANY: Self = Self(None);

    /// That of the view at `position`.
    pub(super) fn of_view(position: usize) -> Self {
        Self(Some(position as u32))
    }

    /// Whether its version of the class around `member` has that.
    pub(crate) fn has(self, db: &dyn Db, member: Item) -> bool {
        let Some(position) = self.0 else { return true };
        let unit = member.unit(db);
        let Some(class) = member.container(db).filter(|_| unit.external(db).is_some()) else {
            return true;
        };
        match version_in(db, unit, position) {
            Version::Of(library) => {
                let holders = differences(db, class).holders.get(&member);
                holders.is_none_or(|it| it.contains(&library))
            }
            Version::Unseen => true,
            Version::NotInRelease => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Of(LibraryId),
    /// The class is not on the class path, and has come by way of another's signature.
    Unseen,
    /// It is a newer supertype of one of the JDK's classes.
    NotInRelease,
}

#[salsa::tracked(returns(copy))]
fn version_in(db: &dyn Db, class: Unit, view: u32) -> Version {
    let views = views(db, root_package(db, class.language(db)));
    let libraries = libraries_with(db, class);
    match views.all.get(view as usize).and_then(|it| it.pick(libraries, package_of(db, class))) {
        Some((_, library)) => Version::Of(library),
        None if libraries.iter().any(|it| it.is_of_jdk()) => Version::NotInRelease,
        None => Version::Unseen,
    }
}

/// The libraries from which some module takes the top-level `class`, the JDK's newest first.
#[salsa::tracked(returns(deref))]
pub(super) fn versions_of(db: &dyn Db, class: Unit) -> Vec<LibraryId> {
    let libraries = libraries_with(db, class);
    if libraries.len() < 2 {
        return libraries.to_vec();
    }
    let views = &views(db, root_package(db, class.language(db))).all;
    let picks = views.iter().filter_map(|it| it.pick(libraries, package_of(db, class)));
    let mut picked = Vec::from_iter(picks.map(|(_, library)| library));
    picked.sort_by_key(|&it| match it {
        LibraryId::Jdk => (0, 0),
        LibraryId::Release(release) => (1, -i64::from(release)),
        LibraryId::Entry(index) => (2, index as i64),
    });
    picked.dedup();
    picked
}

/// The class of this binary name, with the members that it has in any of `libraries`.
pub(super) fn read_class(
    db: &dyn Db,
    libraries: &[LibraryId],
    binary_name: &str,
) -> Option<Result<Class, Problem>> {
    if let [only] = libraries {
        return only.get(db)?.read(binary_name);
    }
    Some(read_versions(db, libraries, binary_name)?.map(|it| it.class))
}

fn read_versions(
    db: &dyn Db,
    libraries: &[LibraryId],
    binary_name: &str,
) -> Option<Result<Merged, Problem>> {
    let mut versions = Vec::new();
    for &library in libraries {
        match library.get(db).and_then(|it| it.read(binary_name)) {
            Some(Ok(class)) => versions.push((library, class)),
            Some(Err(problem)) => return Some(Err(problem)),
            None => {}
        }
    }
    Merged::of(versions).map(Ok)
}

#[derive(Default, PartialEq)]
struct Differences {
    /// For each member that some version lacks, the libraries that have it.
    holders: FxHashMap<Item, Vec<LibraryId>>,
    are_supertypes_others: bool,
}

#[salsa::tracked]
fn differences(db: &dyn Db, class: Item) -> Differences {
    let libraries = versions_of(db, class.unit(db));
    let merged =
        (libraries.len() > 1).then(|| read_versions(db, libraries, &binary_name(db, class)));
    let (Some(Some(Ok(merged))), Some(home)) = (merged, class.home(db)) else {
        return Differences::default();
    };
    let mut holders = FxHashMap::default();
    // Lowering declares the fields and the methods in the order of the class.
    let (mut fields, mut methods) = (merged.fields.iter(), merged.methods.iter());
    for (_, decl) in hir(db, home).decls() {
        let Some(member) = decl.item.filter(|it| it.container(db) == Some(class)) else { continue };
        let having = match decl.kind.category() {
            Category::Field => fields.next(),
            Category::Function => methods.next(),
            _ => merged.member_classes.get(decl.name.as_str()),
        };
        holders
            .extend(having.filter(|it| it.len() < libraries.len()).map(|it| (member, it.clone())));
    }
    Differences { holders, are_supertypes_others: merged.are_supertypes_others }
}

/// Whether `class` has the supertypes of all its versions, though each has only some of them.
pub(crate) fn has_unsure_supertypes(db: &dyn Db, class: Item) -> bool {
    class.unit(db).external(db).is_some() && differences(db, class).are_supertypes_others
}

/// Whether `class` is read from the JDK.
pub(crate) fn is_of_jdk(db: &dyn Db, class: Item) -> bool {
    let unit = class.unit(db);
    unit.external(db).is_some() && versions_of(db, unit).iter().any(|it| it.is_of_jdk())
}

/// The name of a compiled class's file, such as `java/util/Map$Entry`.
pub(crate) fn binary_name(db: &dyn Db, class: Item) -> String {
    let outward = std::iter::successors(Some(class), |it| it.container(db));
    let mut names = Vec::from_iter(outward.filter_map(|it| Some(it.symbol(db)?.name(db).as_str())));
    names.reverse();
    match package_of(db, class.unit(db)) {
        "" => names.join("$"),
        package => format!("{}/{}", package.replace('.', "/"), names.join("$")),
    }
}
