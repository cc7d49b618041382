//! The conventions of Maven and Gradle checkouts.

use std::path::{Path, PathBuf};

use scopewell_frontend::{
    FolderRole,
    hir::{Db, SymbolId, Unit, depend_on_path},
};

use super::index::header;

pub(crate) const BUILD_FILES: [&str; 3] = ["pom.xml", "build.gradle", "build.gradle.kts"];
const RESOURCES: [&str; 2] = ["src/main/resources", "src/test/resources"];
const GENERATED: [&str; 4] = [
    "target/generated-sources",
    "target/generated-test-sources",
    "build/generated",
    "build/generated-src",
];

pub(crate) fn folder_role(folder: &Path) -> Option<FolderRole> {
    if RESOURCES.iter().any(|it| folder.ends_with(it))
        && folder.ancestors().nth(3).is_some_and(is_module)
    {
        return Some(FolderRole::Data);
    }
    is_module(folder).then(|| FolderRole::Module(GENERATED.map(|it| folder.join(it)).into()))
}

/// Which of the classes of one qualified name the code in `from` means: the one under its own source
/// root, else the one in its own module.
pub(super) fn nearest_twin(db: &dyn Db, twins: &[SymbolId], from: Unit) -> Option<SymbolId> {
    let unit = |twin: SymbolId| twin.home(db).unit(db);
    // Within one file a second declaration is an error, and the first stays in force.
    let only = |is_near: &dyn Fn(Unit) -> bool| {
        let mut near = twins.iter().copied().filter(|&twin| is_near(unit(twin)));
        let first = near.next()?;
        near.all(|other| unit(other) == unit(first)).then_some(first)
    };
    only(&|_| true).or_else(|| {
        let (root, module) = (source_root(db, from), module_of(db, from));
        only(&|it| source_root(db, it) == root)
            .or_else(|| only(&|it| module.is_some() && module_of(db, it) == module))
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

#[salsa::tracked]
fn module_of(db: &dyn Db, unit: Unit) -> Option<PathBuf> {
    let mut folders = unit.file(db).path(db).ancestors().skip(1);
    let module = folders.find(|folder| {
        BUILD_FILES.iter().for_each(|file| depend_on_path(db, &folder.join(file)));
        is_module(folder)
    });
    module.map(Path::to_owned)
}

fn is_module(folder: &Path) -> bool {
    BUILD_FILES.iter().any(|file| folder.join(file).is_file())
}
