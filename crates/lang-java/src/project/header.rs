//! What one file tells the others.

use scopewell_frontend::hir::{
    Category, Db, EdgeKind, EdgeTarget, Hir, Name, SymbolId, Unit, UseId, hir, outline,
};

use super::{
    derived::Derivations,
    imports::{Import, imports},
};
use crate::vocabulary::edge;

/// A package is a path on the disk, so no real name has more parts. Every start of a name is a package too,
/// and those of a longer one would take quadratic room.
pub(crate) const DEEPEST_PACKAGE: usize = 64;

/// It stays equal through every edit inside a class but that of an annotation.
#[derive(Default, PartialEq)]
pub(super) struct Header {
    pub(super) package: Name,
    /// Whether its heading stands for the package's declaration (JLS 7.4.1).
    pub(super) is_package_info: bool,
    pub(super) classes: Vec<(Name, SymbolId)>,
    pub(super) derivations: Derivations,
    pub(super) imports: Vec<ImportPath>,
}

#[derive(PartialEq)]
pub(super) struct ImportPath {
    /// Up to the class, for a static import.
    pub(super) path: Vec<Name>,
    pub(super) first: UseId,
    pub(super) kind: EdgeKind,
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
    header.derivations = Derivations::of(hir);
    header
}

fn path_of(hir: &Hir, import: Import) -> ImportPath {
    let uses = hir.path_to(import.package_or_class());
    let path = uses.iter().map(|&id| hir[id].name).collect();
    ImportPath { path, first: uses[0], kind: import.kind }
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
