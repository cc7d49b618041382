//! The reasons against a rename that only the disk can give.

mod foreign;

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use rustc_hash::FxHashSet;
use scopewell::{
    Database, File, Symbol,
    editing::{ForeignUse, Rename},
    frontend::hir::real_path,
};

use self::foreign::Neighbours;
use crate::{CONFIG_FILE, config::Globs, read::read, tracked::GIT_FOLDER, walk::Found};

/// Where a project's files lie, and how they are read. Any thread can have a copy.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub(crate) paths: Vec<PathBuf>,
    /// The folders of a larger project, which has this one's files among its own.
    pub(crate) outer: Vec<PathBuf>,
    pub(crate) excluded: Option<Globs>,
    pub(crate) is_shallow: bool,
    pub(crate) encoding: Option<&'static Encoding>,
}

/// Why a rename must not be made.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// The reason, on one line.
    pub reason: String,
    /// A line for each place that stands in the way.
    pub places: Vec<String>,
}

impl Objection {
    fn if_any(reason: String, places: Vec<String>) -> Result<(), Self> {
        if places.is_empty() { Ok(()) } else { Err(Self { reason, places }) }
    }
}

impl Surroundings {
    /// The same, where the project lies within these folders, whose other files can use its names.
    #[must_use]
    pub fn within(self, outer: Vec<PathBuf>) -> Self {
        Self { outer, ..self }
    }

    /// Makes sure that the edits which rename `symbol` fit the files on the disk, and that no file
    /// which is not analysed needs the old name. `is_open` tells the files whose text an editor gave.
    ///
    /// # Errors
    ///
    /// If either is not so.
    pub fn review(
        &self,
        (symbol, new_name): (Symbol<'_>, &str),
        rename: &Rename<'_>,
        is_open: impl Fn(&Path) -> bool,
    ) -> Result<(), Objection> {
        let by_file = rename.places.chunk_by(|a, b| a.file() == b.file());
        let mut files: Vec<_> = by_file.map(|places| places[0].file()).collect();
        let uses = foreign_uses(symbol, rename, new_name);
        if !uses.is_empty() && !symbol.name().is_ascii() {
            // Undecodable bytes may be the very letters of the name.
            let is_doubtful = |it: &File<'_>| it.text().contains(char::REPLACEMENT_CHARACTER);
            let doubtful = symbol.file().peers().into_iter().filter(is_doubtful);
            files.extend(doubtful.filter(|it| rename.places.iter().all(|at| at.file() != *it)));
        }
        files.retain(|it| !is_open(it.path()));
        self.must_be_as_read(&files, new_name)?;
        self.must_hold_folders(rename)?;
        if uses.is_empty() && rename.moves.is_empty() {
            return Ok(());
        }
        let db = symbol.file().database();
        let neighbours = Neighbours::find(self, db, &uses);
        must_not_break_links(rename, &neighbours.files)?;
        let reason = format!("`{}` may be used where renaming cannot follow", symbol.name());
        Objection::if_any(reason, neighbours.mentions())
    }

    /// An editor reads a closed file by itself, and counts the columns in what it has read.
    fn must_be_as_read(&self, files: &[File<'_>], new_name: &str) -> Result<(), Objection> {
        let (mut misread, mut changed) = (Vec::new(), Vec::new());
        for file in files {
            let path = file.path().display();
            let encoding = self.encoding.or(file.module().and_then(|it| it.encoding));
            match read(file.path(), encoding.unwrap_or(UTF_8)) {
                Err(error) => changed.push(format!("{path}: {error}")),
                Ok(now) if now.is_lossy => {
                    misread.push(format!("{path}: this is not valid {}", now.encoding.name()));
                }
                Ok(now) if now.encoding.encode(new_name).2 => {
                    let encoding = now.encoding.name();
                    misread.push(format!("{path}: `{new_name}` cannot be written in {encoding}"));
                }
                Ok(now) if now.text != file.text() => {
                    changed.push(format!("{path}: this has just changed on the disk"));
                }
                Ok(_) => {}
            }
        }
        let reason = format!(
            "a file's encoding stands in the way; give the right one as `encoding` in {CONFIG_FILE}, or as --encoding"
        );
        Objection::if_any(reason, misread)?;
        Objection::if_any("a file is no longer as it was read; try again".to_owned(), changed)
    }

    /// A folder above the project may hold sources that are not analysed, and a link is not its target.
    fn must_hold_folders(&self, rename: &Rename<'_>) -> Result<(), Objection> {
        let is_inside = |folder: &Path| {
            !self.is_shallow
                && self.paths.iter().any(|root| folder != root && folder.starts_with(root))
        };
        let places = rename.folders.iter().map(|it| &it.from).filter(|it| it.exists()).filter_map(
            |folder| {
                let why = match folder {
                    _ if !is_inside(folder) => "this folder is not inside the project",
                    _ if folder.is_symlink() => "this is a symbolic link",
                    _ => return None,
                };
                Some(format!("{}: {why}", folder.display()))
            },
        );
        Objection::if_any(
            "a folder must get the new name too, and cannot".to_owned(),
            places.collect(),
        )
    }

    fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(UTF_8)
    }

    /// A folder that is analysed without those in it may be a part of a larger project, whose other
    /// files can use its names.
    fn checkout_around(&self, db: &Database) -> Option<&Path> {
        let folder = self.paths.first().filter(|_| self.is_shallow)?;
        // A repository of a user's own configuration files is no project.
        let home = std::env::home_dir();
        let mut folders = folder.ancestors().take_while(|&it| Some(it) != home.as_deref());
        let is_module = |it: &&Path| db.build_files().any(|name| it.join(name).is_file());
        let repository = folders.clone().find(|it| it.join(GIT_FOLDER).exists());
        repository.or_else(|| folders.find(is_module))
    }
}

/// Those of all the declarations that get the new name.
fn foreign_uses<'db>(symbol: Symbol<'db>, rename: &Rename<'db>, new_name: &str) -> Vec<ForeignUse> {
    let symbols = rename.places.iter().filter_map(|at| at.file().symbol_at(at.range().start));
    let (mut seen_symbols, mut seen_uses) = (FxHashSet::default(), FxHashSet::default());
    let distinct = symbols.chain([symbol]).filter(|&it| seen_symbols.insert(it));
    let uses = distinct.flat_map(|it| it.foreign_uses(new_name));
    uses.filter(|it| seen_uses.insert(it.clone())).collect()
}

/// Moving a link leaves its target with the old name, and moving the target leaves the link dangling.
fn must_not_break_links(rename: &Rename<'_>, neighbours: &[Found]) -> Result<(), Objection> {
    let moved: Vec<_> = rename.moves.iter().map(|it| real_path(it.file.path())).collect();
    let links = neighbours.iter().filter(|it| it.is_link && moved.contains(&it.real));
    let describe =
        |it: &Found| format!("{}: this links to {}", it.path.display(), it.real.display());
    let reason = "a file must get a new name too, and a symbolic link leads to it".to_owned();
    Objection::if_any(reason, links.map(describe).collect())
}
