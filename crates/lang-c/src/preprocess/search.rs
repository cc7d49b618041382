//! Finds the file that an `#include` names.

use std::path::Path;

use scopewell_frontend::hir::{Name, Unit, file_at};

use super::{
    includes::HeaderName,
    scanner::{Frame, Scanner},
};
use crate::options::{has_extension, nearest_in_project};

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

impl Scanner<'_> {
    pub(super) fn find_header(
        &self,
        from: &Frame<'_>,
        name: &HeaderName,
        is_next: bool,
    ) -> Option<Found> {
        let (db, language) = (self.db, self.unit.language(self.db));
        let within = |folder: &Path, next_folder, is_system| {
            let path = folder.join(&name.path);
            Some(Found::new(file_at(db, language, &path)?, &path, next_folder, is_system))
        };
        let resumed = from.next_folder.filter(|_| is_next);
        let own_folder = match from.file {
            Some(_) => Path::new(from.path.as_str()).parent().unwrap_or(Path::new("")),
            None => &self.options.working_folder,
        };
        let looks_beside =
            (name.is_quoted && resumed.is_none()) || Path::new(&name.path).is_absolute();
        let beside = looks_beside.then(|| within(own_folder, Some(0), false)).flatten();
        let mut folders = self.options.folders.iter().zip(1..).skip(resumed.unwrap_or(0));
        let searched = || {
            folders.find_map(|(folder, next)| {
                (name.is_quoted || !folder.is_for_quotes)
                    .then(|| within(&folder.path, Some(next), folder.is_system))?
            })
        };
        let in_framework = || {
            let (framework, header) = name.path.split_once('/')?;
            // A framework's headers also see the frameworks that it holds.
            let around = own_folder.ancestors().filter(|it| has_extension(it, "framework"));
            let held = around.map(|it| it.join("Frameworks"));
            self.options.frameworks.iter().cloned().chain(held).find_map(|folder| {
                let path = folder.join(format!("{framework}.framework/Headers")).join(header);
                let file = file_at(db, language, &path)?;
                Some(Found::new(file, &path, None, true))
            })
        };
        beside.or_else(searched).or_else(in_framework).or_else(|| {
            let includer = from.file.filter(|_| {
                self.options.guesses_folders && from.system_entry.is_none() && !is_next
            })?;
            let file = nearest_in_project(db, includer, &name.path)?;
            let path = file.file(db).path(db);
            let folder = path.ancestors().nth(Path::new(&name.path).components().count());
            let guessed_folder = folder.map(|it| Name::new(&it.to_string_lossy()));
            Some(Found { guessed_folder, ..Found::new(file, path, None, false) })
        })
    }

    pub(super) fn note_guess(&mut self, found: Found) {
        let folders = &mut self.result.guessed_folders;
        if let Some(folder) = found.guessed_folder.filter(|it| !folders.contains(it)) {
            folders.push(folder);
        }
    }
}
