//! From the paths of files to the names of modules, and back.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashMap;
use scopewell_hir::{LanguageId, Name, Unit, depend_on_path, file_at, plain_path, units_of};

use super::FileModules;
use crate::Db;

/// Where a module is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Home {
    File(Unit),
    /// Nowhere: it only holds other modules.
    Folder(Name),
}

/// The project's files in one language.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Index {
    /// The deepest folder that holds them all.
    root: PathBuf,
    /// By their plain paths.
    files: FxHashMap<PathBuf, Unit>,
    /// Each name that is the start of another is here too, with no file unless it has one.
    by_name: BTreeMap<Name, Vec<Unit>>,
    /// The root of each file, and then the folders around those up to the current one.
    roots: Vec<PathBuf>,
    extensions: Vec<String>,
}

#[salsa::interned(revisions = usize::MAX)]
struct ModuleKey<'db> {
    #[returns(copy)]
    language: LanguageId,
    #[returns(copy)]
    name: Name,
}

impl Index {
    pub(super) fn names(&self) -> impl Iterator<Item = Name> {
        self.by_name.keys().copied()
    }

    /// A check of one file must find the modules that it imports too, so the disk stands behind the project.
    fn file(&self, db: &dyn Db, language: LanguageId, path: &Path) -> Option<Unit> {
        self.files.get(path).copied().or_else(|| file_at(db, language, path))
    }

    fn root_of<'a>(&'a self, db: &dyn Db, language: LanguageId, file: &'a Path) -> &'a Path {
        let folder_file = modules(db, language).folder_file;
        let is_module = |it: &&Path| {
            folder_file.is_some_and(|name| self.file(db, language, &it.join(name)).is_some())
        };
        let folders = || file.ancestors().skip(1);
        let shared = folders().find(|it| self.root.starts_with(it)).unwrap_or(file);
        // A folder that lacks the file may lie between two that have it.
        let inside_root = folders().take_while(|it| it.starts_with(shared));
        let above = shared.ancestors().take_while(is_module);
        inside_root.filter(is_module).chain(above).last().and_then(Path::parent).unwrap_or(shared)
    }

    /// The module at the path `parts` below `folder`, if the disk has one there.
    fn guess(
        &self,
        db: &dyn Db,
        language: LanguageId,
        folder: &Path,
        parts: &str,
    ) -> Option<(Option<Unit>, PathBuf)> {
        if parts.contains(['/', '\\', ':']) {
            return None;
        }
        let path: PathBuf = folder.iter().chain(parts.split('.').map(AsRef::as_ref)).collect();
        let of_folder = modules(db, language).folder_file.map(|it| path.join(it));
        let plain = self
            .extensions
            .iter()
            .filter(|_| !parts.is_empty())
            .map(|it| path.with_added_extension(it));
        for file in of_folder.into_iter().chain(plain) {
            if let Some(unit) = self.file(db, language, &file) {
                return Some((Some(unit), file));
            }
        }
        depend_on_path(db, &path);
        let is_folder = path.is_dir() || self.root.starts_with(&path);
        is_folder
            .then(|| (None, path.with_added_extension(self.extensions.first().map_or("", |it| it))))
    }
}

fn modules(db: &dyn Db, language: LanguageId) -> FileModules {
    db.scope_rules(language).modules.unwrap_or(FileModules::new(FileModules::dotted))
}

/// The name of `file` as a module below `root`.
fn name_below(modules: FileModules, root: &Path, file: &Path) -> Name {
    let below = file.strip_prefix(root).unwrap_or(file);
    let folder =
        below.parent().filter(|it| it.file_name().is_some() && modules.stands_for_folder(file));
    let in_place = folder.map(|it| it.with_added_extension(file.extension().unwrap_or_default()));
    Name::new(&(modules.name_of)(in_place.as_deref().unwrap_or(below)))
}

pub(super) fn index(db: &dyn Db, language: LanguageId) -> &Index {
    build_index(db, ModuleKey::new(db, language, Name::default()))
}

#[salsa::tracked]
fn build_index<'db>(db: &'db dyn Db, key: ModuleKey<'db>) -> Index {
    let language = key.language(db);
    let units = units_of(db, language).into_iter();
    let files: Vec<_> = units.map(|it| (plain_path(it.file(db).path(db)), it)).collect();
    let holds_all = |folder: &&Path| files.iter().all(|(path, _)| path.starts_with(folder));
    let root = files.first().and_then(|(path, _)| path.ancestors().skip(1).find(holds_all));
    let mut index = Index {
        root: root.map(Path::to_owned).unwrap_or_default(),
        files: files.iter().cloned().collect(),
        ..Index::default()
    };
    for (path, unit) in &files {
        let root = index.root_of(db, language, path).to_owned();
        let name = name_below(modules(db, language), &root, path);
        index.by_name.entry(name).or_default().push(*unit);
        for (end, _) in name.as_str().match_indices('.') {
            index.by_name.entry(Name::new(&name.as_str()[..end])).or_default();
        }
        add_once(&mut index.roots, root);
        add_once(
            &mut index.extensions,
            path.extension().unwrap_or_default().to_string_lossy().into_owned(),
        );
    }
    let (root, here) = (index.root.clone(), plain_path(Path::new(".")));
    for folder in
        root.ancestors().skip(1).take_while(|it| it.starts_with(&here) && here.parent().is_some())
    {
        add_once(&mut index.roots, folder.to_owned());
    }
    index
}

fn add_once<T: PartialEq>(all: &mut Vec<T>, new: T) {
    if !all.contains(&new) {
        all.push(new);
    }
}

/// Stays equal when other files come and go, unless that moves the root.
#[salsa::tracked(returns(copy))]
pub(super) fn name_of(db: &dyn Db, unit: Unit) -> Name {
    let (language, path) = (unit.language(db), plain_path(unit.file(db).path(db)));
    name_below(modules(db, language), index(db, language).root_of(db, language, &path), &path)
}

/// The modules that have `name`. There are several only if they have different roots, or by the user's mapping.
pub(super) fn locate(db: &dyn Db, language: LanguageId, name: Name) -> &Vec<Home> {
    find_homes(db, ModuleKey::new(db, language, name))
}

#[salsa::tracked]
fn find_homes<'db>(db: &'db dyn Db, key: ModuleKey<'db>) -> Vec<Home> {
    let (language, name) = (key.language(db), key.name(db));
    let index = index(db, language);
    let listed = index.by_name.get(&name);
    if let Some(files) = listed.filter(|it| !it.is_empty()) {
        return files.iter().copied().map(Home::File).collect();
    }
    // If all files lie in one folder, their names for each other may well start with that.
    let starts_at_root =
        index.root.file_name().is_some_and(|it| name.as_str().split('.').next() == it.to_str());
    let roots = index
        .roots
        .iter()
        .map(PathBuf::as_path)
        .chain(index.root.parent().filter(|_| starts_at_root));
    let mut is_folder = listed.is_some() || name.as_str().is_empty();
    for root in roots {
        let guessed = index.guess(db, language, root, name.as_str());
        match guessed.filter(|(_, path)| name_below(modules(db, language), root, path) == name) {
            Some((Some(unit), _)) => return vec![Home::File(unit)],
            Some((None, _)) => is_folder = true,
            None => {}
        }
    }
    Vec::from_iter(is_folder.then_some(Home::Folder(name)))
}

/// The modules with the name `rest` in the folder that so many `dots` lead to `from` a file.
pub(super) fn relative(db: &dyn Db, from: Unit, dots: usize, rest: &str) -> Vec<Home> {
    let (language, path) = (from.language(db), from.file(db).path(db));
    let mut parts: Vec<_> = name_of(db, from).as_str().split('.').collect();
    let left = dots - usize::from(modules(db, language).stands_for_folder(path));
    if let Some(kept) = parts.len().checked_sub(left) {
        parts.truncate(kept);
        parts.extend(Some(rest).filter(|it| !it.is_empty()));
        return locate(db, language, Name::new(&parts.join("."))).clone();
    }
    let path = plain_path(path);
    let guessed =
        path.ancestors().nth(dots).and_then(|it| index(db, language).guess(db, language, it, rest));
    Vec::from_iter(guessed.and_then(|(unit, _)| unit).map(Home::File))
}
