//! From the paths that programs name to files, in the project or on the disk.

use std::{
    fs,
    hash::{Hash, Hasher},
    path::{Component, Path, PathBuf},
    sync::{Arc, MutexGuard, PoisonError},
};

use rustc_hash::{FxHashMap, FxHasher};
use salsa::{Durability, Setter};

use crate::{
    Db, File, Footprint, LanguageId, Project, Stamp, Unit, db::Outside, durability, listing_of,
    plain_path, real_path, shown_path, vacate_fragments,
};

/// The most bytes that a file's text may have. Offsets are 32 bits wide.
pub const MAX_FILE_SIZE: usize = 1 << 30;

fn outside(db: &dyn Db) -> MutexGuard<'_, Outside> {
    db.untracked().outside.lock().unwrap_or_else(PoisonError::into_inner)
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
    depend_on_path(db, path);
    let real = real_file(path);
    let own = by_identity(db).get(&real.clone().unwrap_or_else(|| plain_path(path)));
    own.copied().filter(|it| it.language(db) == language).or_else(|| load(db, language, real?))
}

/// What the answers so far were made from, besides the texts of the project's files.
pub fn footprint(db: &dyn Db) -> Arc<Footprint> {
    Arc::clone(&outside(db).footprint)
}

/// The project's file at `path`, however that is spelled, if its language has a preprocessor.
pub fn project_file(db: &dyn Db, path: &Path) -> Option<Unit> {
    by_identity(db).get(&identity(path)).copied()
}

/// The file outside the project that has been read from `path`, by whichever way.
pub fn file_read_from(db: &dyn Db, path: &Path) -> Option<Unit> {
    let real = real_file(path)?;
    outside(db).read.iter().find(|((_, it), _)| *it == real).map(|(_, &unit)| unit)
}

/// The unit that names `file`.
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

/// Like [`depend_on_disk`], and has an editor or a watch follow `path`. Call it before reading the
/// file there, or finding that there is none.
pub fn depend_on_path(db: &dyn Db, path: &Path) {
    depend_on_disk(db);
    if db.untracked().is_sealed() {
        return;
    }
    note_stamp(db, plain_path(path));
    // After a link, `..` does not lead where the plain path does.
    if path.components().any(|it| it == Component::ParentDir) {
        note_stamp(db, real_path(path));
    }
}

/// Like [`depend_on_path`] for each of `paths`, where a folder stands for the coming and going of its
/// entries. The result is a number that stays the same for as long as the files among them do.
///
/// A query that is costly to run again depends on a small one that returns this number.
pub fn depend_on_paths(db: &dyn Db, paths: impl IntoIterator<Item = PathBuf>) -> u64 {
    depend_on_disk(db);
    let mut hasher = FxHasher::default();
    if db.untracked().is_sealed() {
        return hasher.finish();
    }
    for path in paths {
        let path = plain_path(&path);
        if path.is_dir() {
            note_listing(db, path);
        } else {
            path.hash(&mut hasher);
            note_stamp(db, path).hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// The first stamp stays, since the answers that were made from it are the oldest.
fn note_stamp(db: &dyn Db, path: PathBuf) -> Stamp {
    if let Some(&noted) = outside(db).footprint.stamps.get(&path) {
        return noted;
    }
    let stamp = Stamp::of(&path);
    *Arc::make_mut(&mut outside(db).footprint).stamps.entry(path).or_insert(stamp)
}

fn note_listing(db: &dyn Db, folder: PathBuf) {
    if !outside(db).footprint.listings.contains_key(&folder) {
        let listing = listing_of(&folder);
        Arc::make_mut(&mut outside(db).footprint).listings.entry(folder).or_insert(listing);
    }
}

/// Reads the files outside the project again, and has every query that looked at the disk do so again.
pub fn reread_disk(db: &mut dyn Db) {
    let project = Project::get(db);
    let next = project.disk_revision(db) + 1;
    project.set_disk_revision(db).to(next);
    outside(db).footprint = Arc::default();
    let read: Vec<_> =
        outside(db).read.iter().map(|((_, path), &unit)| (path.clone(), unit)).collect();
    for (path, unit) in read {
        note_stamp(db, path.clone());
        let (file, text) = (unit.file(db), read_text(db, &path).unwrap_or_default());
        if *file.text(db) != text {
            let text = Arc::new(text);
            file.set_text(db).to(Arc::clone(&text));
            file.set_settled_text(db).to(text);
            vacate_fragments(db, file);
        }
    }
}

#[salsa::tracked]
fn by_identity(db: &dyn Db) -> FxHashMap<PathBuf, Unit> {
    depend_on_disk(db);
    let present = Project::get(db).entries(db).iter().filter(|(_, entry)| entry.is_present);
    let includable = present.filter(|(_, entry)| db.has_includes(entry.unit.language(db)));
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
    // That path does not depend on the way to the file, since any thread may be the first to get there.
    let (text, shown) = (read_text(db, &key.1)?, shown_path(&key.1));
    Some(*outside(db).read.entry(key).or_insert_with(|| {
        let lasting = durability(db, Durability::HIGH);
        let file = File::lasting(db, shown, text, lasting);
        Unit::builder(file, language).durability(lasting).new(db)
    }))
}

/// Only a regular file is read. Reading a pipe or a device might never end.
fn read_text(db: &dyn Db, path: &Path) -> Option<String> {
    fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= MAX_FILE_SIZE as u64)?;
    let encoding = Project::get(db).encoding(db).unwrap_or(encoding_rs::UTF_8);
    Some(encoding.decode(&fs::read(path).ok()?).0.into_owned())
}

fn identity(path: &Path) -> PathBuf {
    real_file(path).unwrap_or_else(|| plain_path(path))
}

/// Most paths that are tried lead to no file, and one look at the disk tells so.
fn real_file(path: &Path) -> Option<PathBuf> {
    path.is_file().then(|| real_path(path))
}
