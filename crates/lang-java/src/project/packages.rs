//! Packages as scopes that span files, and the test of access.

use scopewell_frontend::{
    hir::{
        self, Builder, EdgeKind, Item, LanguageId, Modifiers, Name, ScopeKind, SymbolId, Unit,
        external_unit, outline,
    },
    scopes::{Db, Namespace, Resolution, Scope, ScopeProvider, inherits_from},
};

use super::{
    Target,
    access::{is_accessible, modifiers},
    class_file::{lower_array_class, lower_class, lower_package_info},
    contents::{Contents, contents},
    header::{DEEPEST_PACKAGE, header},
    layout::source_root,
    named_modules::{module_named, packages_of_module},
    versions::{read_class, versions_of},
};
use crate::vocabulary::{edge, kind, namespace};

/// The sorts of external unit.
const PACKAGE: u8 = 0;
const CLASS: u8 = 1;
const ARRAY: u8 = 2;
const PACKAGE_INFO: u8 = 3;
const MODULE: u8 = 4;

pub(crate) fn lower_external(sort: u8, name: &str, b: &mut Builder<'_>) {
    match sort {
        CLASS => return lower_class(b, name),
        ARRAY => return lower_array_class(b, name),
        PACKAGE_INFO => return lower_package_info(b, name),
        MODULE => {
            b.declare_built_in(kind::MODULE, name, None);
            return;
        }
        _ => {}
    }
    let decl = b.declare_built_in(kind::PACKAGE, name.rsplit('.').next().unwrap_or_default(), None);
    b.provided_scope(decl, ScopeKind::new("package"));
}

/// The qualified name of the class that `unit` is, if it is a compiled one.
pub(super) fn compiled_name(db: &dyn hir::Db, unit: Unit) -> Option<&str> {
    (unit.external(db) == Some(CLASS)).then(|| name_of(db, unit))
}

/// The class that holds the members of every array.
pub(crate) fn array_class(db: &dyn Db, language: LanguageId) -> Option<SymbolId> {
    top_symbol(db, external_unit(db, language, ARRAY, Name::new("Array")))
}

/// The class of a [`Target::Class`] key, which may be `Object` in its own file too.
pub(crate) fn library_class(db: &dyn Db, key: &str, from: Unit) -> Option<SymbolId> {
    let Target::Class(package, path) = Target::parse(key) else { return None };
    let package = package_unit(db, from.language(db), package);
    let mut names = path.split('.').map(Name::new);
    let top = contents(db, package).class(db, names.next()?, from).symbol()?;
    names.try_fold(top, |outer, name| member_class(db, outer, name))
}

/// A qualified name does not say where its package ends, so each dot is tried.
pub(crate) fn classes_named(db: &dyn Db, name: &str, from: Unit) -> impl Iterator<Item = SymbolId> {
    let dots = name.match_indices('.').take(DEEPEST_PACKAGE);
    let splits = dots.map(|(at, _)| (&name[..at], &name[at + 1..])).chain([("", name)]);
    splits.filter_map(move |(package, path)| {
        library_class(db, Target::Class(package, path).key().as_str(), from)
    })
}

/// The package's own package-info.java, or else what a library has compiled from one.
pub(crate) fn package_info(db: &dyn Db, package: SymbolId) -> Unit {
    let unit = package.home(db).unit(db);
    let compiled =
        || external_unit(db, unit.language(db), PACKAGE_INFO, Name::new(name_of(db, unit)));
    contents(db, unit).package.info.unwrap_or_else(compiled)
}

/// A class that is compiled together with the top-level `class`, has the same qualified name, and lies in
/// a file whose path comes earlier.
pub(crate) fn earlier_twin(db: &dyn Db, class: SymbolId) -> Option<SymbolId> {
    let unit = class.home(db).unit(db);
    let package = external_unit(db, unit.language(db), PACKAGE, header(db, unit).package);
    let path = |it: Unit| it.file(db).path(db);
    contents(db, package).sources(class.name(db)).iter().map(|it| it.symbol).find(|twin| {
        let other = twin.home(db).unit(db);
        path(other) < path(unit) && source_root(db, other) == source_root(db, unit)
    })
}

/// A class of a named package whose qualified name is that of the package of `unit`.
pub(crate) fn class_in_place_of_package(db: &dyn Db, unit: Unit) -> Option<SymbolId> {
    let (parent, last) = package_of(db, unit).rsplit_once('.')?;
    library_class(db, Target::Class(parent, last).key().as_str(), unit)
}

/// The qualified name of a class in `package`, or in one under it, that only a library has.
pub(crate) fn compiled_class_under(db: &dyn Db, package: SymbolId) -> Option<String> {
    let mut waiting = vec![package.home(db).unit(db)];
    while let Some(unit) = waiting.pop() {
        let known = contents(db, unit);
        if let Some(&name) = known.compiled_classes.iter().find(|&&it| known.sources(it).is_empty())
        {
            return Some(joined(db, unit, name));
        }
        let inner = known.package.subpackages.iter().filter_map(|&it| subpackage(db, unit, it));
        waiting.extend(inner.map(|it| it.home(db).unit(db)));
    }
    None
}

pub(crate) fn has_classes(db: &dyn Db, package: SymbolId) -> bool {
    let Contents { package, compiled_classes, .. } = contents(db, package.home(db).unit(db));
    !(package.classes.is_empty() && compiled_classes.is_empty())
}

/// Why a top-level class that only the library has cannot be read.
pub(super) fn damage(db: &dyn hir::Db, package: &str, class: Name, from: Unit) -> Option<String> {
    let unit = package_unit(db, from.language(db), package);
    if !contents(db, unit).sources(class).is_empty() || compiled_class(db, unit, class).is_some() {
        return None;
    }
    let name = joined(db, unit, class);
    let libraries = versions_of(db, external_unit(db, from.language(db), CLASS, Name::new(&name)));
    Some(read_class(db, libraries, &name.replace('.', "/"))?.err()?.to_string())
}

pub(crate) fn root_package(db: &dyn hir::Db, language: LanguageId) -> Unit {
    external_unit(db, language, PACKAGE, Name::default())
}

pub(super) fn package_unit(db: &dyn hir::Db, language: LanguageId, name: &str) -> Unit {
    external_unit(db, language, PACKAGE, Name::new(name))
}

/// The package with this qualified name, whether or not anything is in it.
pub(crate) fn package_named(
    db: &dyn hir::Db,
    language: LanguageId,
    name: &str,
) -> Option<SymbolId> {
    top_symbol(db, package_unit(db, language, name))
}

pub(super) fn subpackage(db: &dyn hir::Db, package: Unit, name: Name) -> Option<SymbolId> {
    inside(db, package, PACKAGE, name)
}

pub(super) fn compiled_module(
    db: &dyn hir::Db,
    language: LanguageId,
    name: Name,
) -> Option<SymbolId> {
    top_symbol(db, external_unit(db, language, MODULE, name))
}

/// `None` if its file is damaged.
pub(super) fn compiled_class(db: &dyn hir::Db, package: Unit, name: Name) -> Option<SymbolId> {
    inside(db, package, CLASS, name)
}

pub(crate) struct Packages;

impl ScopeProvider for Packages {
    fn member(
        &self,
        db: &dyn Db,
        container: SymbolId,
        name: Name,
        namespace: Namespace,
        from: Unit,
    ) -> Resolution {
        let known = contents(db, container.home(db).unit(db));
        match namespace {
            namespace::TYPES => known.class(db, name, from),
            namespace::PACKAGES => known.subpackage(db, name, from),
            namespace::MODULES => {
                module_named(db, from, name).map_or(Resolution::NotFound, Resolution::Found)
            }
            _ => Resolution::NotFound,
        }
    }

    fn members(&self, db: &dyn Db, container: SymbolId) -> Vec<SymbolId> {
        self.members_named(db, container, &|_| true)
    }

    fn members_named(
        &self,
        db: &dyn Db,
        container: SymbolId,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Vec<SymbolId> {
        let unit = container.home(db).unit(db);
        let Contents { package, compiled_classes, .. } = contents(db, unit);
        let is_wanted = |name: &&Name| wanted(name.as_str());
        let is_exported = |name: &&Name| !super::is_internal(db, &joined(db, unit, **name));
        let packages = package.subpackages.iter().filter(is_wanted).filter(is_exported);
        let compiled = compiled_classes.iter().filter(is_wanted);
        let unshadowed = compiled.filter(|name| !package.classes.contains_key(name));
        let written = package.classes.iter().filter(|(name, _)| is_wanted(name));
        written
            .flat_map(|(_, namesakes)| namesakes.iter().map(|it| it.symbol))
            .chain(unshadowed.filter_map(|&name| inside(db, unit, CLASS, name)))
            .chain(packages.filter_map(|&name| inside(db, unit, PACKAGE, name)))
            .collect()
    }

    fn targets(&self, db: &dyn Db, key: Name, from: Unit) -> Option<Vec<SymbolId>> {
        let package = |name: &str| package_unit(db, from.language(db), name);
        match Target::parse(key.as_str()) {
            Target::Package(name) => Some(vec![top_symbol(db, package(name))?]),
            Target::Module(name) => packages_of_module(db, name, from)?
                .iter()
                .map(|it| top_symbol(db, package(it)))
                .collect(),
            Target::Class(..) => {
                let class = library_class(db, key.as_str(), from)?;
                // `Object` is the one class that does not inherit from `Object`.
                let is_own = key.as_str() == "java.lang/Object" && class.home(db).unit(db) == from;
                Some(if is_own { Vec::new() } else { vec![class] })
            }
        }
    }

    fn admits(
        &self,
        db: &dyn Db,
        edge: EdgeKind,
        member: SymbolId,
        modifiers: Modifiers,
        into: Unit,
    ) -> bool {
        let needs_static = edge == edge::STATIC_IMPORT || edge == edge::STATIC_ON_DEMAND;
        let is_open = modifiers.contains(Modifiers::PUBLIC)
            || (modifiers.contains(Modifiers::PROTECTED)
                && [edge::INHERITANCE, edge::IMPLICIT_INHERITANCE].contains(&edge));
        let is_accessible = || {
            is_open
                || (!modifiers.contains(Modifiers::PRIVATE)
                    && package_of(db, member.home(db).unit(db)) == package_of(db, into))
        };
        // An import of one type that is out of reach is wrong in itself, and the name still means that type.
        [edge::TYPE_IMPORT, edge::OWN_PACKAGE, edge::TOP_PACKAGES].contains(&edge)
            || ((!needs_static || modifiers.contains(Modifiers::STATIC)) && is_accessible())
    }

    /// A field that is not accessible obscures no member class, nor such a class a package (6.5.2).
    fn is_accessible(
        &self,
        db: &dyn Db,
        member: SymbolId,
        container: SymbolId,
        from: Item,
    ) -> bool {
        let Some(item) = member.item() else { return true };
        let modifiers = modifiers(db, item);
        let extends = |heir, ancestor| heir == ancestor || inherits_from(db, heir, ancestor);
        is_accessible(db, (item, modifiers), from, |class| {
            let owner = item.container(db).and_then(|it| it.symbol(db));
            let Some((class, owner)) = class.symbol(db).zip(owner) else { return false };
            let is_of_instance = member.kind(db).category() == hir::Category::Field
                && !modifiers.contains(Modifiers::STATIC);
            extends(class, owner) && (!is_of_instance || extends(container, class))
        })
    }
}

fn member_class(db: &dyn Db, outer: SymbolId, name: Name) -> Option<SymbolId> {
    let is_wanted =
        |it: &SymbolId| it.name(db) == name && it.kind(db).category() == hir::Category::Type;
    Scope::owned_by(db, outer)?.symbols(db).iter().copied().find(is_wanted)
}

fn inside(db: &dyn hir::Db, package: Unit, sort: u8, name: Name) -> Option<SymbolId> {
    top_symbol(
        db,
        external_unit(db, package.language(db), sort, Name::new(&joined(db, package, name))),
    )
}

fn joined(db: &dyn hir::Db, package: Unit, name: Name) -> String {
    match name_of(db, package) {
        "" => name.to_string(),
        outer => format!("{outer}.{name}"),
    }
}

fn top_symbol(db: &dyn hir::Db, external: Unit) -> Option<SymbolId> {
    let owner = outline(db, external);
    let hir = hir::hir(db, owner);
    hir.decls().next().map(|(id, _)| hir.symbol(owner, id))
}

pub(super) fn name_of(db: &dyn hir::Db, external: Unit) -> &str {
    external.file(db).path(db).to_str().unwrap_or_default()
}

pub(crate) fn package_of(db: &dyn hir::Db, unit: Unit) -> &str {
    match unit.external(db) {
        Some(PACKAGE | MODULE) => "",
        Some(PACKAGE_INFO) => name_of(db, unit),
        Some(_) => name_of(db, unit).rsplit_once('.').map_or("", |(package, _)| package),
        None => header(db, unit).package.as_str(),
    }
}
