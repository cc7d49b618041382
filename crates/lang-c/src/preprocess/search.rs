//! Finds the file that an `#include` names.
//!
//! Units that search the same folders share the answers. Only a guess depends on where the unit is.

use std::path::{Path, PathBuf, is_separator};

use scopewell_frontend::hir::{Db, LanguageId, Name, Unit, file_at};

use super::{
    includes::HeaderName,
    scanner::{Frame, Scanner},
};
use crate::options::{Folder, guess_header, has_extension, options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Found {
    pub(super) file: Unit,
    /// The path by which it was found.
    pub(super) path: Name,
    /// The index of the search folder after the one that it was found in.
    pub(super) next_folder: Option<usize>,
    pub(super) is_system: bool,
    /// The folder that it was found in, if no option names that.
    pub(super) guessed_folder: Option<Name>,
}

impl Found {
    fn new(file: Unit, path: &Path, next_folder: Option<usize>, is_system: bool) -> Self {
        let path = Name::new(&path.to_string_lossy());
        Self { file, path, next_folder, is_system, guessed_folder: None }
    }
}

/// The folders that some units search.
#[salsa::interned(revisions = usize::MAX)]
struct SearchPath<'db> {
    #[returns(copy)]
    language: LanguageId,
    #[returns(deref)]
    folders: Vec<Folder>,
    #[returns(deref)]
    frameworks: Vec<PathBuf>,
}

#[salsa::interned(revisions = usize::MAX)]
struct Search<'db> {
    #[returns(copy)]
    path: SearchPath<'db>,
    #[returns(copy)]
    request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Request {
    name: Name,
    is_quoted: bool,
    /// The includer's, where that can matter.
    own_folder: Name,
    /// The index of the folder at which an `#include_next` starts.
    resumed: Option<usize>,
}

impl Scanner<'_> {
    pub(super) fn find_header(
        &self,
        from: &Frame<'_>,
        header: &HeaderName,
        is_next: bool,
    ) -> Option<Found> {
        let (db, name, is_quoted) = (self.db, Name::new(&header.path), header.is_quoted);
        let own_folder = match from.file {
            _ if !is_quoted && !from.path.as_str().contains(".framework") => Name::default(),
            Some(_) => folder_of(from.path),
            None => Name::new(&self.options.working_folder.to_string_lossy()),
        };
        let resumed = from.next_folder.filter(|_| is_next);
        let request = Request { name, is_quoted, own_folder, resumed };
        let found = search(db, Search::new(db, search_path(db, self.unit), request));
        let may_guess = self.options.guesses_folders && from.system_entry.is_none() && !is_next;
        // A quoted name means the project's header before the system's.
        if !may_guess || found.is_some_and(|it| !(is_quoted && it.is_system)) {
            return found;
        }
        let files = (self.unit, from.file.unwrap_or(self.unit));
        let Some(guess) = guess_header(db, files, name, found.map(|it| it.file)) else {
            return found;
        };
        let found = Found::new(guess.file, guess.file.file(db).path(db), Some(0), false);
        Some(Found { guessed_folder: Some(guess.folder), ..found })
    }

    pub(super) fn note_guess(&mut self, found: Found) {
        let folders = &mut self.result.guessed_folders;
        if let Some(folder) = found.guessed_folder.filter(|it| !folders.contains(it)) {
            folders.push(folder);
        }
    }
}

fn folder_of(file: Name) -> Name {
    let path = file.as_str();
    Name::new(&path[..path.rfind(is_separator).map_or(0, |it| it + 1)])
}

#[salsa::tracked(returns(copy))]
fn search_path<'db>(db: &'db dyn Db, unit: Unit) -> SearchPath<'db> {
    let options = options(db, unit);
    SearchPath::new(db, unit.language(db), options.folders.clone(), options.frameworks.clone())
}

#[salsa::tracked(returns(copy))]
fn search<'db>(db: &'db dyn Db, search: Search<'db>) -> Option<Found> {
    let Request { name, is_quoted, own_folder, resumed } = search.request(db);
    let (name, own_folder) = (name.as_str(), Path::new(own_folder.as_str()));
    let (path, language) = (search.path(db), search.path(db).language(db));
    let within = |folder: &Path, name: &str, next_folder, is_system| {
        let path = folder.join(name);
        Some(Found::new(file_at(db, language, &path)?, &path, next_folder, is_system))
    };
    let looks_beside = (is_quoted && resumed.is_none()) || Path::new(name).is_absolute();
    let beside = looks_beside.then(|| within(own_folder, name, Some(0), false)).flatten();
    let searched = || {
        let folders = path.folders(db).iter().zip(1..).skip(resumed.unwrap_or(0));
        folders
            .filter(|(folder, _)| is_quoted || !folder.is_for_quotes)
            .find_map(|(folder, next)| within(&folder.path, name, Some(next), folder.is_system))
    };
    let in_framework = || {
        let (framework, header) = name.split_once('/')?;
        // A framework's headers also see the frameworks that it holds.
        let around = own_folder.ancestors().filter(|it| has_extension(it, "framework"));
        let held = around.map(|it| it.join("Frameworks"));
        path.frameworks(db).iter().cloned().chain(held).find_map(|folder| {
            within(&folder.join(format!("{framework}.framework/Headers")), header, None, true)
        })
    };
    beside.or_else(searched).or_else(in_framework)
}
