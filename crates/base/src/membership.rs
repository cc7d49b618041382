//! Which module a file belongs to.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::{Build, Db, Module, Project, Unit, depend_on_disk, plain_path, real_path};

/// A module's position among the [`modules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModuleId(pub usize);

/// Finds the module of a path.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct ModuleFolders(FxHashMap<PathBuf, ModuleId>);

impl ModuleFolders {
    /// Of two `modules` that have one folder, the first gets its files. A folder that is named by way of a link
    /// gets the files that the link leads to, since only a build that means them names it so.
    pub fn new(modules: &[Module]) -> Self {
        let (mut named, mut linked) = (FxHashMap::default(), FxHashMap::default());
        for (index, module) in modules.iter().enumerate() {
            for folder in module.all_folders() {
                let (plain, real) = (plain_path(folder), real_path(folder));
                if real != plain {
                    linked.entry(real).or_insert(ModuleId(index));
                }
                named.entry(plain).or_insert(ModuleId(index));
            }
        }
        named.extend(linked);
        Self(named)
    }

    /// The module with the innermost folder that holds `path`, and that folder's
    /// [plain path](plain_path).
    pub fn find(&self, path: &Path) -> Option<(ModuleId, &Path)> {
        if self.0.is_empty() {
            return None;
        }
        let (folder, &module) =
            plain_path(path).ancestors().find_map(|it| self.0.get_key_value(it))?;
        Some((module, folder))
    }
}

/// What the project's build files, or the library's user, have said.
pub fn build(db: &dyn Db) -> &Build {
    Project::get(db).build(db)
}

/// The project's modules.
pub fn modules(db: &dyn Db) -> &[Module] {
    &build(db).modules
}

/// The module that `unit` belongs to. A unit with no source belongs to none.
pub fn module_of(db: &dyn Db, unit: Unit) -> Option<ModuleId> {
    if modules(db).is_empty() || unit.external(db).is_some() {
        return None;
    }
    find_module(db, unit)
}

#[salsa::tracked(returns(copy))]
fn find_module(db: &dyn Db, unit: Unit) -> Option<ModuleId> {
    Some(module_folders(db).find(unit.file(db).path(db))?.0)
}

#[salsa::tracked]
fn module_folders(db: &dyn Db) -> ModuleFolders {
    // A link among the folders may have come to lead elsewhere.
    depend_on_disk(db);
    ModuleFolders::new(modules(db))
}
