//! Which files git tracks. A .gitignore does not concern those.
//!
//! The index is read, and git is not run, because a repository's configuration can name programs.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
    rc::Rc,
};

use gix_index::hash::Kind;
use rustc_hash::FxHashMap;

use scopewell::frontend::hir::Trail;

use crate::{Problem, read::read};

pub(crate) const GIT_FOLDER: &str = ".git";

/// The repositories that a search has met so far.
#[derive(Default)]
pub(crate) struct Tracked {
    /// The innermost one around each folder, by the folder's real path.
    around: FxHashMap<PathBuf, Option<Rc<Repository>>>,
    /// The indexes that cannot be read.
    pub(crate) problems: Vec<Problem>,
}

struct Repository {
    root: PathBuf,
    index: Option<gix_index::File>,
}

impl Tracked {
    /// Whether git tracks the entry `name` of a folder, or anything inside it.
    pub(crate) fn has(&mut self, real_folder: &Path, name: &OsStr, trail: &Trail) -> bool {
        let Some(repository) = self.repository_around(real_folder, trail) else { return false };
        let (Some(index), Ok(inside)) =
            (&repository.index, real_folder.strip_prefix(&repository.root))
        else {
            return false;
        };
        let parts: Vec<_> = inside.iter().chain([name]).map(OsStr::as_encoded_bytes).collect();
        let path = parts.join(&b'/');
        index.entry_range(path[..].into()).is_some() || index.path_is_directory(path[..].into())
    }

    fn repository_around(&mut self, folder: &Path, trail: &Trail) -> Option<Rc<Repository>> {
        if let Some(known) = self.around.get(folder) {
            return known.clone();
        }
        let marker = folder.join(GIT_FOLDER);
        trail.note(&marker);
        let found = match marker.exists() {
            true => Some(Rc::new(Repository {
                root: folder.into(),
                index: self.read_index(&marker, trail),
            })),
            false => folder.parent().and_then(|outer| self.repository_around(outer, trail)),
        };
        self.around.insert(folder.into(), found.clone());
        found
    }

    /// A repository to which nothing was ever added has no index.
    fn read_index(&mut self, marker: &Path, trail: &Trail) -> Option<gix_index::File> {
        let path = own_folder(marker)?.join("index");
        trail.note(&path);
        if !path.is_file() {
            return None;
        }
        // Its checksum tells which kind of hash the repository uses.
        let open = |kind| gix_index::File::at(&path, kind, false, Default::default());
        let index = open(Kind::Sha1).or_else(|error| open(Kind::Sha256).map_err(|_| error));
        if let Err(error) = &index {
            let cause = format!("cannot tell which ignored files git tracks: {error}");
            self.problems.push(Problem::new(&path, cause));
        }
        index.ok()
    }
}

/// In a submodule or a second work tree, `.git` is a file that names git's folder.
fn own_folder(marker: &Path) -> Option<PathBuf> {
    if !marker.is_file() {
        return Some(marker.into());
    }
    let text = read(marker, encoding_rs::UTF_8).ok()?.text;
    let named = marker.parent()?.join(text.strip_prefix("gitdir: ")?.trim_end());
    named.canonicalize().ok()
}
