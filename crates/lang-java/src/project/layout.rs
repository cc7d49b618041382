//! Where files lie on the disk.

use std::path::Path;

use scopewell_frontend::hir::{Db, SymbolId, Unit, depend_on_path};

use super::{header::header, named_modules::module_infos, packages::root_package};

/// Whether the project declares any named module, to which `unit` may then belong, or its source root does.
pub(crate) fn may_be_in_module(db: &dyn Db, unit: Unit) -> bool {
    let is_on_disk = |root: &Path| {
        let path = root.join("module-info.java");
        depend_on_path(db, &path);
        path.is_file()
    };
    !module_infos(db, root_package(db, unit.language(db))).is_empty()
        || source_root(db, unit).is_some_and(is_on_disk)
}

/// Which of the classes of one qualified name the code in `from` means, where its module prefers none: the
/// one under its own source root, else the one that lies in a folder with it in which no other does.
pub(super) fn nearest_twin(db: &dyn Db, twins: &[SymbolId], from: Unit) -> Option<SymbolId> {
    let unit = |twin: SymbolId| twin.home(db).unit(db);
    // Within one file a second declaration is an error, and the first stays in force.
    let only = |is_near: &dyn Fn(Unit) -> bool| {
        let mut near = twins.iter().copied().filter(|&twin| is_near(unit(twin)));
        let first = near.next()?;
        near.all(|other| unit(other) == unit(first)).then_some(first)
    };
    only(&|_| true).or_else(|| {
        let root = source_root(db, from);
        only(&|it| source_root(db, it) == root).or_else(|| {
            let lies_in = |unit: Unit, folder: &Path| unit.file(db).path(db).starts_with(folder);
            let mut around = root?.ancestors();
            let shared = around.find(|folder| twins.iter().any(|&it| lies_in(unit(it), folder)))?;
            only(&|it| lies_in(it, shared))
        })
    })
}

/// The folder under which the file's package lies, or its own folder if it does not lie in one so named.
pub(super) fn source_root(db: &dyn Db, unit: Unit) -> Option<&Path> {
    let (folder, package) = (unit.file(db).path(db).parent()?, header(db, unit).package.as_str());
    let depth = if folder.ends_with(package.replace('.', "/")) {
        package.split_terminator('.').count()
    } else {
        0
    };
    folder.ancestors().nth(depth)
}
