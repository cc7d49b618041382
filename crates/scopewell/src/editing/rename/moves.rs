//! The files and the folders that are named after a symbol.

use std::path::PathBuf;

use super::Family;
use crate::File;

/// A file that gets a new path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileMove<'db> {
    /// The file.
    pub file: File<'db>,
    /// Its new path.
    pub to: PathBuf,
}

/// A folder that gets a new name, if it exists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FolderMove {
    /// Its path.
    pub from: PathBuf,
    /// Its new path, which differs only in the last part.
    pub to: PathBuf,
}

pub(super) fn of_folders(family: &Family<'_>, new_name: &str) -> Vec<FolderMove> {
    let package = Some(family.members[0]).filter(|_| family.is_package());
    let folders =
        package.and_then(|it| it.file().front_end().editor_rules().package_folders(it.db, it.id));
    let moved = |from: PathBuf| FolderMove { to: from.with_file_name(new_name), from };
    folders.into_iter().flatten().map(moved).collect()
}

pub(super) fn of_files<'db>(
    family: &Family<'db>,
    folders: &[FolderMove],
    new_name: &str,
) -> Vec<FileMove<'db>> {
    let namers = family.members.iter().filter(|it| {
        it.file().path().file_stem().is_some_and(|stem| stem == family.name)
            && it.file().front_end().editor_rules().names_its_file(it.db, it.id)
    });
    let renamed = namers.map(|it| it.file()).map(|file| {
        let extension = file.path().extension().unwrap_or_default();
        FileMove { file, to: file.path().with_file_name(new_name).with_extension(extension) }
    });
    let carried = folders.iter().flat_map(|folder| {
        family.members[0].file().database().files().into_iter().filter_map(|file| {
            Some(FileMove {
                file,
                to: folder.to.join(file.path().strip_prefix(&folder.from).ok()?),
            })
        })
    });
    renamed.chain(carried).collect()
}
