//! From the paths of files to the names of modules, and back.

use std::{
    collections::BTreeMap,
    ops::Bound,
    path::{Path, PathBuf},
};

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
    files: BTreeMap<PathBuf, Unit>,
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

    /// The nearest of `folder` and those around it that has the language's root file.
    fn marked_root<'a>(
        &self,
        db: &dyn Db,
        language: LanguageId,
        folder: &'a Path,
    ) -> Option<&'a Path> {
        let name = modules(db, language).root_file?;
        folder.ancestors().find(|it| self.file(db, language, &it.join(name)).is_some())
    }

    /// The folder below which `file` has its name.
    fn root_of<'a>(&self, db: &dyn Db, language: LanguageId, file: &'a Path) -> &'a Path {
        if let Some(marked) = file.parent().and_then(|it| self.marked_root(db, language, it)) {
            return marked;
        }
        let (folders, folder_file) = (file.ancestors().skip(1), modules(db, language).folder_file);
        let shared = folders.clone().find(|it| self.root.starts_with(it)).unwrap_or(file);
        let mut root = shared;
        for folder in folders {
            match folder_file
                .is_some_and(|name| self.file(db, language, &folder.join(name)).is_some())
            {
                true => root = folder.parent().unwrap_or(folder),
                // Inside the project, a folder that lacks the file may lie between two that have it.
                false if folder.starts_with(shared) && folder != shared => {}
                false => break,
            }
        }
        root
    }

    /// The file that is the module at `path`, which need not have its extension. A folder comes before a file.
    fn file_for(&self, db: &dyn Db, language: LanguageId, path: &Path) -> Option<(Unit, PathBuf)> {
        let of_folder = modules(db, language).folder_file.map(|it| path.join(it));
        let plain = self.extensions.iter().map(|it| path.with_added_extension(it));
        let has_extension =
            path.extension().is_some_and(|own| self.extensions.iter().any(|it| own == it.as_str()));
        let as_written = has_extension.then(|| path.to_owned());
        of_folder
            .into_iter()
            .chain(plain)
            .chain(as_written)
            .find_map(|it| Some((self.file(db, language, &it)?, it)))
    }

    fn is_folder(&self, db: &dyn Db, path: &Path) -> bool {
        depend_on_path(db, path);
        let first_inside =
            self.files.range::<Path, _>((Bound::Included(path), Bound::Unbounded)).next();
        first_inside.is_some_and(|(it, _)| it.starts_with(path)) || path.is_dir()
    }

    /// What the names of the modules directly in `folder` start with, below `root`.
    fn folder_name(&self, modules: FileModules, root: &Path, folder: &Path) -> Name {
        let any_file = folder.join("x").with_extension(self.extensions.first().map_or("", |it| it));
        let name = name_below(modules, root, &any_file).as_str();
        Name::new(name.rsplit_once('.').map_or("", |(folder, _)| folder))
    }
}

/// The path that the dotted `name` spells below `folder`, unless that would lead elsewhere.
fn path_below(folder: &Path, name: &str) -> Option<PathBuf> {
    let parts = name.split('.').filter(|it| !it.is_empty());
    (!name.contains(['/', '\\', ':']))
        .then(|| folder.iter().chain(parts.map(AsRef::as_ref)).collect())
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
    let has_folder_file = |path: &Path| {
        modules(db, language)
            .folder_file
            .is_some_and(|it| index.files.contains_key(&path.with_extension("").join(it)))
    };
    // As on the disk, the folder `a` comes before the file `a.x`.
    let named: Vec<_> = files.iter().filter(|(path, _)| !has_folder_file(path)).collect();
    for (path, unit) in named {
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
    // Without a root file, the true root may be any folder from which the user has named these files.
    let (root, here) = (index.root.clone(), plain_path(Path::new(".")));
    let is_unmarked = index.marked_root(db, language, &root).is_none();
    let above =
        root.ancestors().skip(1).take_while(|it| it.starts_with(&here) && here.parent().is_some());
    above.filter(|_| is_unmarked).for_each(|it| add_once(&mut index.roots, it.to_owned()));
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
    let (modules, mut is_folder) =
        (modules(db, language), listed.is_some() || name.as_str().is_empty());
    for root in roots.filter(|_| !name.as_str().is_empty()) {
        let Some(path) = path_below(root, name.as_str()) else { break };
        // The user's mapping has the last word on what a file is called.
        let found = index.file_for(db, language, &path);
        if let Some((unit, _)) = found.filter(|(_, file)| name_below(modules, root, file) == name) {
            return vec![Home::File(unit)];
        }
        is_folder |= index.is_folder(db, &path) && index.folder_name(modules, root, &path) == name;
    }
    Vec::from_iter(is_folder.then_some(Home::Folder(name)))
}

/// The module that the code in `from` means by `name`, which starts with a dot. It goes by paths, whatever
/// the modules there are called.
#[salsa::tracked(returns(copy))]
pub(super) fn relative(db: &dyn Db, from: Unit, name: Name) -> Option<Home> {
    let (language, own) = (from.language(db), plain_path(from.file(db).path(db)));
    let (index, path) = (index(db, language), relative_path(own.parent()?, name.as_str())?);
    if let Some((unit, _)) = index.file_for(db, language, &path) {
        return Some(Home::File(unit));
    }
    let any_file = path.join("x");
    let root = index.root_of(db, language, &any_file);
    index
        .is_folder(db, &path)
        .then(|| Home::Folder(index.folder_name(modules(db, language), root, &path)))
}

/// Where `name` leads from `folder`. It is a path such as `../a/b`, or the same in the form `..a.b`.
fn relative_path(folder: &Path, name: &str) -> Option<PathBuf> {
    if name.contains('/') {
        return Some(plain_path(&folder.join(name)));
    }
    let rest = name.trim_start_matches('.');
    path_below(folder.ancestors().nth(name.len() - rest.len() - 1)?, rest)
}
