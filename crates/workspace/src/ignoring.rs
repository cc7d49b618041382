//! The .gitignore files that are in force in a folder.
//!
//! The `ignore` crate's own walk opens a .gitignore even if it is a named pipe, and then never returns.

use std::{path::Path, rc::Rc};

use ignore::gitignore::Gitignore;

pub(crate) const IGNORE_FILE: &str = ".gitignore";

/// The lists of a folder and of those around it, innermost last. Only the folders of the walk count,
/// so the result is the same on every machine.
#[derive(Clone, Default)]
pub(crate) struct IgnoreLists(Vec<Rc<Gitignore>>);

impl IgnoreLists {
    pub(crate) fn add(&mut self, list: &Path) {
        if list.is_file() {
            self.0.push(Rc::new(Gitignore::new(list).0));
        }
    }

    pub(crate) fn cover(&self, path: &Path, is_folder: bool) -> bool {
        let mut verdicts = self.0.iter().rev().map(|it| it.matched(path, is_folder));
        verdicts.find(|it| !it.is_none()).is_some_and(|it| it.is_ignore())
    }
}
