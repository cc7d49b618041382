//! Which packages there are and which classes each holds, from the files' outlines and the libraries'
//! lists of names. No name is resolved to find that out.

mod missing;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{
    Awaited, Db, ModuleId, Name, SymbolId, Unit, build, module_of, modules, units_of,
};

pub(super) use self::missing::Missed;
use super::{
    class_path::LibraryId,
    header::{DEEPEST_PACKAGE, header},
    views::views,
};

/// Every package of the JDK is one of these, or lies under one.
const JDK_ROOTS: [&str; 8] =
    ["java", "javax", "jdk", "sun", "com.sun", "org.w3c.dom", "org.xml.sax", "org.ietf.jgss"];

/// A top-level class that has source.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SourceClass {
    pub(super) symbol: SymbolId,
    pub(super) module: Option<ModuleId>,
}

/// All that any module has of one package.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Package {
    /// Several files may declare one class, in different modules.
    pub(super) classes: BTreeMap<Name, Vec<SourceClass>>,
    /// The modules of those.
    pub(super) modules: BTreeSet<Option<ModuleId>>,
    pub(super) libraries: Vec<LibraryId>,
    pub(super) subpackages: BTreeSet<Name>,
    /// Its first package-info.java.
    pub(super) info: Option<Unit>,
    /// The classes that a build will supply, each with the modules that get it.
    pub(super) awaited: BTreeMap<Name, Vec<ModuleId>>,
    /// All of those modules.
    pub(super) awaiting: BTreeSet<ModuleId>,
    /// The classes that well-known annotation processors would add.
    pub(super) derived: BTreeSet<Name>,
    /// The classes for which any other processor might add one.
    pub(super) annotated: BTreeSet<&'static str>,
    /// Whether it may have anything, for every module.
    pub(super) is_open: bool,
    /// Whether a file imports from it, though nothing provides it to that file.
    pub(super) is_wanted: bool,
    /// The names that imports have for one of its subpackages, and that are slips.
    pub(super) misspelt: BTreeSet<Name>,
}

#[derive(Default, PartialEq)]
pub(super) struct Index {
    packages: FxHashMap<Name, Package>,
    /// The file that gets the warnings about the whole project.
    pub(super) first_unit: Option<Unit>,
    /// The file of each module that gets the warnings about that.
    pub(super) first_units: BTreeMap<ModuleId, Unit>,
    /// The imports at which missing packages are reported.
    pub(super) missed: FxHashMap<Unit, Vec<Missed>>,
}

/// `root` is the unit of the root package, which stands for the language.
#[salsa::tracked]
pub(super) fn index(db: &dyn Db, root: Unit) -> Index {
    let (units, views) = (units_of(db, root.language(db)), views(db, root));
    let first_unit = units.iter().copied().find(|&it| is_reported(db, it));
    let mut index = Index { first_unit, ..Index::default() };
    for library in views.libraries() {
        for name in library.get(db).iter().flat_map(|it| it.packages()) {
            index.add(&name).libraries.push(library);
        }
    }
    units.iter().for_each(|&unit| index.add_file(db, unit));
    for (position, module) in modules(db).iter().enumerate() {
        for awaited in &module.awaited {
            let Awaited::Name(qualified) = awaited else { continue };
            let (package, name) = qualified.rsplit_once('.').unwrap_or(("", qualified));
            let package = index.add(package);
            package.awaited.entry(Name::new(name)).or_default().push(ModuleId(position));
            package.awaiting.insert(ModuleId(position));
        }
    }
    let has_jdk = views.has_jdk(db);
    if !has_jdk {
        JDK_ROOTS.into_iter().chain(["java.lang"]).for_each(|it| index.add(it).is_open = true);
    }
    index.add_missing(db, &units, views, has_jdk);
    index
}

fn is_reported(db: &dyn Db, unit: Unit) -> bool {
    !build(db).quiet_files.contains(unit.file(db).path(db))
}

impl Index {
    pub(super) fn get(&self, name: &str) -> Option<&Package> {
        self.packages.get(&Name::new(name))
    }

    fn add_file(&mut self, db: &dyn Db, unit: Unit) {
        let (header, module) = (header(db, unit), module_of(db, unit));
        if let Some(module) = module.filter(|_| is_reported(db, unit)) {
            self.first_units.entry(module).or_insert(unit);
        }
        let package = self.add(header.package.as_str());
        if header.is_package_info {
            package.info.get_or_insert(unit);
        }
        for &(name, symbol) in &header.classes {
            package.classes.entry(name).or_default().push(SourceClass { symbol, module });
            package.modules.insert(module);
        }
        package.derived.extend(&header.derivations.known);
        package.annotated.extend(header.derivations.annotated.iter().map(|it| it.as_str()));
        // No name reaches a package past the limit, so what lies below its start is unknown.
        let name = header.package.as_str();
        if let Some((end, _)) = name.match_indices('.').nth(DEEPEST_PACKAGE - 1) {
            self.add(&name[..end]).is_open = true;
        }
    }

    fn add(&mut self, name: &str) -> &mut Package {
        let mut rest = if name.split('.').count() > DEEPEST_PACKAGE { "" } else { name };
        while !rest.is_empty() {
            let (parent, last) = rest.rsplit_once('.').unwrap_or(("", rest));
            if !self
                .packages
                .entry(Name::new(parent))
                .or_default()
                .subpackages
                .insert(Name::new(last))
            {
                break;
            }
            rest = parent;
        }
        self.packages.entry(Name::new(name)).or_default()
    }
}
