//! Tells the workspace which of its files a compile_commands.json lists, and which it has missed.

use std::path::{Path, PathBuf};

use scopewell_frontend::hir::{Db, SourceList, Trail};

use super::{is_usable, list_for};
use crate::options::has_extension;

pub(crate) fn source_lists(db: &dyn Db, files: &[&Path], trail: &Trail) -> Vec<SourceList> {
    let mut paths = Vec::<PathBuf>::new();
    let mut lists = Vec::new();
    for list in files.iter().filter_map(|file| list_for(db, file, &[]).0) {
        if !paths.contains(&list.path) && is_usable(db, list) {
            trail.note(&list.path);
            paths.push(list.path.clone());
            let mut sources = SourceList::new(crate::NAME, &list.path);
            sources.listed = list.commands.keys().cloned().collect();
            lists.push(sources);
        }
    }
    for &file in files {
        let (Some(list), real) = list_for(db, file, &paths) else { continue };
        let Some(found) = lists.iter_mut().find(|it| it.path == list.path) else { continue };
        if list.commands.contains_key(&real) {
            continue;
        }
        match has_extension(file, "h") {
            true => found.parts.push(file.into()),
            false => found.unlisted.push(file.into()),
        }
    }
    lists
}
