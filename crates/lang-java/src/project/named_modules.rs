//! The modules of Java's module system, as module-info.java and module-info.class declare them.
//!
//! They are called named modules here, to tell them from the modules of a build.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use scopewell_class_files::{Export, Module as Descriptor, Requires};
use scopewell_frontend::hir::{
    Db, Hir, Name, Node, SymbolId, Unit, UseId, hir, module_of, modules, outline, units_of,
};
use scopewell_java_builds::setting::LOOSE_MODULES;

use super::{
    contents::libraries_with,
    levels::levels_of,
    packages::{compiled_module, package_of, root_package},
    slips::is_slip,
    views::{View, views},
};
use crate::{tag, vocabulary::kind};

/// The module that every other reads.
const BASE: &str = "java.base";

/// What a module-info.java declares.
#[derive(PartialEq)]
struct Declared {
    symbol: SymbolId,
    descriptor: Descriptor,
}

#[salsa::tracked]
fn declared_by(db: &dyn Db, info: Unit) -> Option<Declared> {
    let owner = outline(db, info);
    let hir = hir(db, owner);
    let (id, decl) = hir.decls().find(|(_, it)| it.kind == kind::MODULE)?;
    let (mut exports, mut requires) = (Vec::new(), Vec::new());
    for (_, node) in hir.nodes() {
        let Node::Extension(directive) = node else { continue };
        let mut names = directive.uses.iter().map(|&it| dotted(hir, it));
        match (directive.tag, names.next()) {
            (tag::EXPORTS, Some(package)) => exports.push(Export { package, to: names.collect() }),
            (tag::REQUIRES | tag::REQUIRES_TRANSITIVE, Some(name)) => {
                requires.push(Requires { name, is_transitive: directive.tag != tag::REQUIRES });
            }
            _ => {}
        }
    }
    let descriptor =
        Descriptor { name: decl.name.to_string(), exports, requires, is_automatic: false };
    Some(Declared { symbol: hir.symbol(owner, id), descriptor })
}

/// The name that ends in `last`.
pub(crate) fn dotted(hir: &Hir, last: UseId) -> String {
    Vec::from_iter(hir.path_to(last).into_iter().map(|it| hir[it].name.as_str())).join(".")
}

/// Each module-info.java of the project.
#[salsa::tracked(returns(deref))]
pub(super) fn module_infos(db: &dyn Db, root: Unit) -> Vec<Unit> {
    let mut units = units_of(db, root.language(db));
    units.retain(|it| it.file(db).path(db).ends_with("module-info.java"));
    units
}

/// The module-info.java that `unit` is compiled with: that of its module, or else the innermost around it.
#[salsa::tracked(returns(copy))]
pub(super) fn info_of(db: &dyn Db, unit: Unit) -> Option<Unit> {
    let (module, path) = (module_of(db, unit), unit.file(db).path(db));
    let infos = module_infos(db, root_package(db, unit.language(db))).iter().copied();
    let folder = |info: Unit| info.file(db).path(db).parent().unwrap_or(path);
    let own = infos.filter(|&it| module_of(db, it) == module);
    let around = own.filter(|&it| module.is_some() || path.starts_with(folder(it)));
    around.max_by_key(|&it| (path.starts_with(folder(it)), folder(it).components().count()))
}

/// The named modules that one view has.
struct Observable<'db> {
    by_name: FxHashMap<&'db str, (&'db Descriptor, Option<SymbolId>)>,
}

impl<'db> Observable<'db> {
    /// As with classes, a source wins over a library.
    fn from(db: &'db dyn Db, unit: Unit) -> Option<(Self, &'db View)> {
        let root = root_package(db, unit.language(db));
        let view = views(db, root).of(db, unit)?;
        let mut by_name = FxHashMap::default();
        let infos = info_of(db, unit).into_iter().chain(module_infos(db, root).iter().copied());
        for info in infos.filter(|&it| view.rank_of_source(module_of(db, it)).is_some()) {
            if let Some(Declared { symbol, descriptor }) = declared_by(db, info) {
                by_name.entry(descriptor.name.as_str()).or_insert((descriptor, Some(*symbol)));
            }
        }
        for module in
            view.libraries().into_iter().filter_map(|it| it.get(db)).flat_map(|it| it.modules())
        {
            by_name.entry(module.name.as_str()).or_insert((module, None));
        }
        Some((Self { by_name }, view))
    }

    /// The modules that one reads if it requires `names`, and whether all of those are known.
    fn read_through(&self, names: impl Iterator<Item = &'db str>) -> (Vec<&'db Descriptor>, bool) {
        let (mut pending, mut seen) = (Vec::from_iter(names), BTreeSet::new());
        let (mut read, mut are_known) = (Vec::new(), true);
        while let Some(name) = pending.pop() {
            match self.by_name.get(name) {
                _ if !seen.insert(name) => {}
                Some(&(module, _)) => {
                    let passed_on = module.requires.iter().filter(|it| it.is_transitive);
                    pending.extend(passed_on.map(|it| it.name.as_str()));
                    read.push(module);
                }
                None => are_known = false,
            }
        }
        (read, are_known)
    }
}

/// The named module that `name` means in `from`. A module that another exports to need not be one of its
/// dependencies.
#[salsa::tracked(returns(copy))]
pub(super) fn module_named(db: &dyn Db, from: Unit, name: Name) -> Option<SymbolId> {
    let (observable, _) = Observable::from(db, from)?;
    if let Some(&(_, symbol)) = observable.by_name.get(name.as_str()) {
        return symbol.or_else(|| compiled_module(db, from.language(db), name));
    }
    let infos = module_infos(db, root_package(db, from.language(db))).iter();
    let mut declared = infos.filter_map(|&it| declared_by(db, it).as_ref());
    declared.find(|it| it.descriptor.name == name.as_str()).map(|it| it.symbol)
}

/// The packages that `import module` brings; `None` if some of them are not known.
pub(super) fn packages_of_module<'db>(
    db: &'db dyn Db,
    name: &'db str,
    from: Unit,
) -> Option<BTreeSet<&'db str>> {
    let (read, are_known) = Observable::from(db, from)?.0.read_through([name].into_iter());
    let own = info_of(db, from).and_then(|it| declared_by(db, it).as_ref());
    let is_exported = |it: &&Export| {
        it.to.is_empty() || own.is_some_and(|own| it.to.contains(&own.descriptor.name))
    };
    let exports = read.iter().flat_map(|it| &it.exports).filter(is_exported);
    let is_whole = are_known && read.iter().all(|it| !it.is_automatic);
    is_whole.then(|| exports.map(|it| it.package.as_str()).collect())
}

/// Whether it is certain that the module-info.java `from` can require no module of this name.
pub(crate) fn cannot_be_required(db: &dyn Db, from: Unit, name: Name) -> bool {
    let Some((observable, view)) = Observable::from(db, from).filter(|_| is_strict(db, from))
    else {
        return false;
    };
    if observable.by_name.contains_key(name.as_str())
        || !observable.by_name.contains_key(BASE)
        || view.gaps.lacks_api
    {
        return false;
    }
    if view.module.is_none() {
        return observable.by_name.keys().any(|it| is_slip(name.as_str(), it));
    }
    // A module with no module-info.java gets a name when it is packed.
    let infos = module_infos(db, root_package(db, from.language(db)));
    let is_named = |name: &str| {
        infos.iter().any(|&it| module_of(db, it).is_some_and(|it| modules(db)[it.0].name == name))
    };
    view.gaps.are_none()
        && view.module.is_some_and(|it| modules(db)[it.0].modules_seen().all(is_named))
}

/// Whether the build compiles `unit` with the module system on, and loosens nothing.
fn is_strict(db: &dyn Db, unit: Unit) -> bool {
    levels_of(db, unit).syntax.is_none_or(|it| it > 8) && is_compiled_as_named(db, unit)
}

/// Whether nothing suggests that the build compiles the module-info.java of `unit` apart, or loosens it.
pub(crate) fn is_compiled_as_named(db: &dyn Db, unit: Unit) -> bool {
    let module = module_of(db, unit).map(|it| &modules(db)[it.0]);
    module.is_none_or(|it| it.doubt.is_none() && !it.settings.contains_key(LOOSE_MODULES))
}

/// What the code of one named module may use of the others.
#[derive(PartialEq)]
pub(crate) struct Reading {
    pub(crate) name: String,
    info: Unit,
    read: BTreeSet<String>,
    /// Whether it may use classes that are in no named module. An automatic module reads them all, and what
    /// a build compiles from other languages is added to its own.
    reads_unnamed: bool,
}

/// `None` unless `unit` is in a named module whose dependencies are all known.
pub(crate) fn reading_of(db: &dyn Db, unit: Unit) -> Option<&Reading> {
    reading(db, info_of(db, unit)?).as_ref()
}

#[salsa::tracked]
fn reading(db: &dyn Db, info: Unit) -> Option<Reading> {
    let own = &declared_by(db, info).as_ref().filter(|_| is_strict(db, info))?.descriptor;
    let (observable, view) = Observable::from(db, info)?;
    let required = own.requires.iter().map(|it| it.name.as_str());
    let (read, are_known) = observable.read_through(required.chain([BASE]));
    let awaits = view.module.is_some_and(|it| !modules(db)[it.0].awaited.is_empty());
    are_known.then(|| Reading {
        name: own.name.clone(),
        info,
        reads_unnamed: awaits || view.module.is_none() || read.iter().any(|it| it.is_automatic),
        read: read.iter().map(|it| it.name.clone()).collect(),
    })
}

/// Why a package is not visible.
#[derive(Clone, PartialEq)]
pub(crate) enum Barrier {
    /// The module of this name has it, and is not read.
    NotRead(String),
    /// The module of this name does not export it to the reader.
    NotExported(String),
    /// It is in no named module.
    Unnamed,
}

impl Reading {
    /// What keeps the module from the class that `unit` declares.
    pub(crate) fn barrier<'db>(&self, db: &'db dyn Db, unit: Unit) -> Option<&'db Barrier> {
        barrier(db, self.info, unit).as_ref()
    }
}

#[salsa::tracked]
fn barrier(db: &dyn Db, info: Unit, unit: Unit) -> Option<Barrier> {
    let (reading, package) = (reading(db, info).as_ref()?, package_of(db, unit));
    let holder = if unit.external(db).is_some() {
        let view = views(db, root_package(db, info.language(db))).of(db, info)?;
        Some(view.pick(libraries_with(db, unit), package)?.1.get(db)?.module_of(package)?)
    } else {
        info_of(db, unit).and_then(|it| declared_by(db, it).as_ref()).map(|it| &it.descriptor)
    };
    let Some(holder) = holder else { return (!reading.reads_unnamed).then_some(Barrier::Unnamed) };
    let is_exported =
        |it: &Export| it.package == package && (it.to.is_empty() || it.to.contains(&reading.name));
    match () {
        _ if holder.name == reading.name || (holder.is_automatic && reading.reads_unnamed) => None,
        _ if !reading.read.contains(&holder.name) => Some(Barrier::NotRead(holder.name.clone())),
        _ if !holder.exports.iter().any(is_exported) => {
            Some(Barrier::NotExported(holder.name.clone()))
        }
        _ => None,
    }
}
