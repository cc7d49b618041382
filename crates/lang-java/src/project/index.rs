//! Which packages there are and which classes each holds, from the files' outlines and the library's
//! list of names. No name is resolved to find that out.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{
    Category, Db, EdgeKind, EdgeTarget, Hir, Name, SymbolId, Unit, UseId, depend_on_path, hir,
    outline, units_of,
};

use super::{
    compiled::compiled,
    imports::{Import, imports},
    layout::source_root,
    packages::root_package,
};
use crate::vocabulary::edge;

/// Every package of the JDK is one of these, or lies under one.
pub(super) const JDK_ROOTS: [&str; 8] =
    ["java", "javax", "jdk", "sun", "com.sun", "org.w3c.dom", "org.xml.sax", "org.ietf.jgss"];

/// A package is a path on the disk, so no real name has more parts. Every start of a name is a package too,
/// and those of a longer one would take quadratic room.
pub(crate) const DEEPEST_PACKAGE: usize = 64;

/// What one file tells the others. It stays equal through every edit inside a class.
#[derive(Default, PartialEq)]
pub(super) struct Header {
    pub(super) package: Name,
    /// Whether its heading stands for the package's declaration (JLS 7.4.1).
    is_package_info: bool,
    classes: Vec<(Name, SymbolId)>,
    pub(super) imports: Vec<ImportPath>,
}

#[derive(PartialEq)]
pub(super) struct ImportPath {
    /// Up to the class, for a static import.
    pub(super) path: Vec<Name>,
    pub(super) first: UseId,
    kind: EdgeKind,
}

#[salsa::tracked]
pub(super) fn header(db: &dyn Db, unit: Unit) -> Header {
    let owner = outline(db, unit);
    let (hir, mut header) = (hir(db, owner), Header::default());
    let own_package = hir.edges().iter().find(|edge| edge.kind == edge::OWN_PACKAGE);
    if let Some(EdgeTarget::Computed(name)) = own_package.map(|edge| edge.target) {
        header.package = name;
    }
    header.imports = imports(hir).map(|it| path_of(hir, it)).collect();
    header.is_package_info = unit.file(db).path(db).ends_with("package-info.java");
    let top_level = hir.decls().filter(|(_, it)| {
        hir[it.place].block == Hir::OUTERMOST && it.kind.category() == Category::Type
    });
    header.classes = top_level.map(|(id, decl)| (decl.name, hir.symbol(owner, id))).collect();
    header
}

fn path_of(hir: &Hir, import: Import) -> ImportPath {
    let uses = hir.path_to(import.package_or_class());
    let path = uses.iter().map(|&id| hir[id].name).collect();
    ImportPath { path, first: uses[0], kind: import.kind }
}

/// Whether the project declares any named module, to which `unit` may then belong, or its source root does.
pub(crate) fn may_be_in_module(db: &dyn Db, unit: Unit) -> bool {
    let is_on_disk = |root: &Path| {
        let path = root.join("module-info.java");
        depend_on_path(db, &path);
        path.is_file()
    };
    has_module(db, root_package(db, unit.language(db)))
        || source_root(db, unit).is_some_and(is_on_disk)
}

#[salsa::tracked(returns(copy))]
fn has_module(db: &dyn Db, root: Unit) -> bool {
    units_of(db, root.language(db))
        .iter()
        .any(|it| it.file(db).path(db).ends_with("module-info.java"))
}

/// The qualified name of a class that nothing provides, where its name in `unit` starts with `simple`.
/// Unless a single import names it, it is taken to be of the file's own package.
pub(crate) fn missing_class_name(db: &dyn Db, unit: Unit, simple: Name) -> String {
    let header = header(db, unit);
    let names_it =
        |it: &&ImportPath| it.kind == edge::TYPE_IMPORT && it.path.last() == Some(&simple);
    match header.imports.iter().find(names_it) {
        Some(import) => Vec::from_iter(import.path.iter().map(|it| it.as_str())).join("."),
        None => format!("{}.{simple}", header.package),
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Package {
    /// Several files may declare one class, in different modules.
    pub(super) classes: BTreeMap<Name, Vec<SymbolId>>,
    pub(super) subpackages: BTreeSet<Name>,
    pub(super) is_in_library: bool,
    /// Its first package-info.java.
    pub(super) info: Option<Unit>,
    /// For a package that is imported and that nothing provides, the first file to import it.
    pub(super) missed_by: Option<Unit>,
}

#[derive(Default, PartialEq)]
pub(super) struct Index {
    packages: FxHashMap<Name, Package>,
    pub(super) first_unit: Option<Unit>,
}

/// `root` is the unit of the root package, which stands for the language.
#[salsa::tracked]
pub(super) fn index(db: &dyn Db, root: Unit) -> Index {
    let (units, library) = (units_of(db, root.language(db)), &compiled(db).library);
    let mut index = Index { first_unit: units.first().copied(), ..Index::default() };
    library.packages().iter().for_each(|name| index.add(name).is_in_library = true);
    for &unit in &units {
        let header = header(db, unit);
        let Package { classes, info, .. } = index.add(header.package.as_str());
        if header.is_package_info {
            info.get_or_insert(unit);
        }
        header
            .classes
            .iter()
            .for_each(|&(name, symbol)| classes.entry(name).or_default().push(symbol));
        // No name reaches a package past the limit, so what lies below its start is unknown.
        if let Some((end, _)) = header.package.as_str().match_indices('.').nth(DEEPEST_PACKAGE - 1)
        {
            index.add(&header.package.as_str()[..end]).missed_by.get_or_insert(unit);
        }
    }
    for &unit in &units {
        for import in &header(db, unit).imports {
            if let Some(name) = index.missing_package(db, import) {
                index.add(&name).missed_by.get_or_insert(unit);
            }
        }
    }
    if !library.has_jdk() {
        let first = index.first_unit;
        JDK_ROOTS.into_iter().chain(["java.lang"]).for_each(|it| index.add(it).missed_by = first);
    }
    index
}

impl Index {
    pub(super) fn get(&self, name: &str) -> Option<&Package> {
        self.packages.get(&Name::new(name))
    }

    /// The package that `import` needs, if nothing provides it.
    ///
    /// Nothing tells where a missing package's name ends, so that goes by the convention that only
    /// a class starts with a capital.
    pub(super) fn missing_package(&self, db: &dyn Db, import: &ImportPath) -> Option<String> {
        if self.imported_class(db, import).is_some() {
            return None;
        }
        let path: Vec<_> = import.path.iter().map(|name| name.as_str()).collect();
        let longest = path.len().min(DEEPEST_PACKAGE);
        let capital = path.iter().position(|name| name.starts_with(char::is_uppercase));
        let ends_in_class = import.kind != edge::ON_DEMAND;
        let end = capital.unwrap_or(path.len() - usize::from(ends_in_class)).min(longest);
        let name = path[..end].join(".");
        let is_provided =
            self.get(&name).is_some_and(|it| it.is_in_library || !it.classes.is_empty());
        (!is_provided && end > 0).then_some(name)
    }

    /// The package and the top-level class that `import` names, or names a member of.
    pub(super) fn imported_class(
        &self,
        db: &dyn Db,
        import: &ImportPath,
    ) -> Option<(String, Name)> {
        let path: Vec<_> = import.path.iter().take(DEEPEST_PACKAGE).map(|it| it.as_str()).collect();
        let mut splits = (1..path.len()).rev().map(|end| (path[..end].join("."), import.path[end]));
        splits.find(|(package, class)| self.has_class(db, package, *class))
    }

    fn has_class(&self, db: &dyn Db, package: &str, class: Name) -> bool {
        self.get(package).is_some_and(|it| {
            it.classes.contains_key(&class)
                || (it.is_in_library && compiled(db).library.has_class(package, class.as_str()))
        })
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
