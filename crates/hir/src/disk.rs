//! From the paths that programs name to files, in the project or on the disk.

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::{Arc, MutexGuard, PoisonError},
};

use rustc_hash::{FxHashMap, FxHashSet};
use salsa::{Durability, Setter};

use crate::{Db, File, LanguageId, Project, Unit, durability, plain_path, preprocessor_of};

/// The most bytes that a file's text may have. Offsets are 32 bits wide.
pub const MAX_FILE_SIZE: usize = 1 << 30;

/// The files outside the project.
#[derive(Debug, Default)]
pub(crate) struct Outside {
    /// Those that have been read, by their real paths.
    read: FxHashMap<(LanguageId, PathBuf), Unit>,
    /// For each folder, the paths in it at which one has been looked for.
    sought: FxHashMap<PathBuf, FxHashSet<PathBuf>>,
}

fn outside(db: &dyn Db) -> MutexGuard<'_, Outside> {
    db.items().outside.lock().unwrap_or_else(PoisonError::into_inner)
}

#[salsa::interned(revisions = usize::MAX)]
struct PathKey<'db> {
    #[returns(copy)]
    language: LanguageId,
    #[returns(deref)]
    path: PathBuf,
}

/// The file at `path`: the project's if it has one there, and otherwise the one on the disk.
pub fn file_at(db: &dyn Db, language: LanguageId, path: &Path) -> Option<Unit> {
    find_file(db, PathKey::new(db, language, path))
}

#[salsa::tracked(returns(copy))]
fn find_file<'db>(db: &'db dyn Db, key: PathKey<'db>) -> Option<Unit> {
    let (language, path) = (key.language(db), key.path(db));
    depend_on_disk(db);
    let (real, plain) = (real_path(path), plain_path(path));
    let own = by_identity(db).get(real.as_ref().unwrap_or(&plain));
    own.copied().filter(|it| it.language(db) == language).or_else(|| {
        for sought in [plain].into_iter().chain(real.clone()) {
            outside(db).sought.entry(sought.parent()?.into()).or_default().insert(sought);
        }
        load(db, language, real?)
    })
}

/// The folders in which a file outside the project has been looked for, whether or not they exist.
#[doc(hidden)]
pub fn sought_folders(db: &dyn Db) -> Vec<PathBuf> {
    outside(db).sought.keys().cloned().collect()
}

/// Whether a file outside the project has been looked for at `path`, or anywhere under it.
#[doc(hidden)]
pub fn was_sought(db: &dyn Db, path: &Path) -> bool {
    let (path, sought) = (plain_path(path), &outside(db).sought);
    let siblings = path.parent().and_then(|folder| sought.get(folder));
    siblings.is_some_and(|it| it.contains(&path)) || sought.keys().any(|it| it.starts_with(&path))
}

/// The project's file at `path`, however that is spelled, if its language has a preprocessor.
pub fn project_file(db: &dyn Db, path: &Path) -> Option<Unit> {
    by_identity(db).get(&identity(path)).copied()
}

/// The unit that names `file`.
#[doc(hidden)]
#[salsa::tracked(returns(copy))]
pub fn unit_of(db: &dyn Db, file: File) -> Option<Unit> {
    let own = Project::get(db).entries(db).get(file.path(db)).map(|entry| entry.unit);
    let is_its_unit = |unit: &Unit| unit.file(db) == file;
    own.filter(is_its_unit).or_else(|| outside_units(db).into_iter().find(is_its_unit))
}

/// Makes the running query one that [`reread_disk`] runs again.
pub fn depend_on_disk(db: &dyn Db) {
    Project::get(db).disk_revision(db);
}

/// Reads the files outside the project again, and forgets which paths had none.
#[doc(hidden)]
pub fn reread_disk(db: &mut dyn Db) {
    let read: Vec<_> =
        outside(db).read.iter().map(|((_, path), &unit)| (path.clone(), unit)).collect();
    for (path, unit) in read {
        let (file, text) = (unit.file(db), read_text(db, &path).unwrap_or_default());
        if *file.text(db) != text {
            let text = Arc::new(text);
            file.set_text(db).to(Arc::clone(&text));
            file.set_settled_text(db).to(text);
        }
    }
    let project = Project::get(db);
    let next = project.disk_revision(db) + 1;
    project.set_disk_revision(db).to(next);
}

#[salsa::tracked]
fn by_identity(db: &dyn Db) -> FxHashMap<PathBuf, Unit> {
    depend_on_disk(db);
    let present = Project::get(db).entries(db).iter().filter(|(_, entry)| entry.is_present);
    let includable = present.filter(|(_, entry)| preprocessor_of(db, entry.unit).is_some());
    includable.rev().map(|(path, entry)| (identity(path), entry.unit)).collect()
}

fn outside_units(db: &dyn Db) -> Vec<Unit> {
    outside(db).read.values().copied().collect()
}

fn load(db: &dyn Db, language: LanguageId, real: PathBuf) -> Option<Unit> {
    let key = (language, real);
    if let Some(&known) = outside(db).read.get(&key) {
        return Some(known);
    }
    let (text, shown) = (read_text(db, &key.1)?, shown_path(&key.1));
    Some(*outside(db).read.entry(key).or_insert_with(|| {
        let lasting = durability(db, Durability::HIGH);
        let file = File::lasting(db, shown, text, lasting);
        Unit::builder(file, language).durability(lasting).new(db)
    }))
}

fn read_text(db: &dyn Db, path: &Path) -> Option<String> {
    fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= MAX_FILE_SIZE as u64)?;
    let encoding = Project::get(db).encoding(db).unwrap_or(encoding_rs::UTF_8);
    Some(encoding.decode(&fs::read(path).ok()?).0.into_owned())
}

/// It does not depend on the way to the file, since any thread may be the first to get there.
fn shown_path(real: &Path) -> PathBuf {
    let here =
        env::current_dir().and_then(fs::canonicalize).ok().filter(|it| it.parent().is_some());
    here.and_then(|here| real.strip_prefix(here).ok()).unwrap_or(real).into()
}

fn identity(path: &Path) -> PathBuf {
    real_path(path).unwrap_or_else(|| plain_path(path))
}

/// Only a regular file has one. Reading a pipe or a device might never end.
fn real_path(path: &Path) -> Option<PathBuf> {
    path.is_file().then(|| fs::canonicalize(path).ok())?
}
