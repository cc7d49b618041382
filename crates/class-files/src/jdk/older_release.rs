//! Lists the API of one release in `lib/ct.sym`.
//!
//! That archive has class files without code, named `*.sig`. Each lies in a folder whose name lists
//! the releases that it serves, as digits in base 36: `89A` serves 8, 9 and 10.
//!
//! | JDK          | A class                             | A module                              |
//! |--------------|-------------------------------------|---------------------------------------|
//! | 9 to 11      | `89/java/lang/Object.sig`           | `9-modules/java.base/module-info.sig` |
//! | 12 and later | `89/java.base/java/lang/Object.sig` | `9/java.base/module-info.sig`         |

use std::{path::Path, sync::Arc};

use crate::{
    archive::{Archive, Entry},
    container::{Slot, Storage},
    index::{ContainerId, Index, Place, split},
};

pub(super) fn list(path: &Path, release: u32) -> Option<Index> {
    let digit = char::from_digit(release, 36)?.to_ascii_uppercase();
    let mut index = Index::default();
    let mut modules: Vec<(String, Vec<Entry>)> = Vec::new();
    let archive = Archive::list(path, |file, entry| {
        let Some((module, name)) = module_and_class(file, digit) else { return };
        let position = modules.iter().rposition(|it| it.0 == module).unwrap_or_else(|| {
            modules.push((module.to_owned(), Vec::new()));
            modules.len() - 1
        });
        let entries = &mut modules[position].1;
        let (container, slot) = (position as ContainerId, entries.len() as Slot);
        entries.push(entry);
        let (package, stem) = split(name);
        index.add(package, stem, Place { container, slot, version: 0 });
    });
    let archive = Arc::new(archive.ok()?);
    for (_, entries) in modules {
        index.add_container(path, Storage::Archive(Arc::clone(&archive), entries));
    }
    index.place_of("java/lang/Object").map(|_| index)
}

/// The module, which may be empty, and the binary name, if `file` serves the release `digit`.
fn module_and_class(file: &str, digit: char) -> Option<(&str, &str)> {
    let (releases, rest) = file.strip_suffix(".sig")?.split_once('/')?;
    // The name of each of the JDK's modules has a dot, which no package's folder has.
    let in_module = || rest.split_once('/').filter(|(folder, _)| folder.contains('.'));
    releases.contains(digit).then(|| in_module().unwrap_or(("", rest)))
}
