//! What a search leaves out: hidden files, and those that a .gitignore lists.
//!
//! The `ignore` crate's own walk opens a .gitignore even if it is a named pipe, and then never returns.

use ignore::gitignore::Gitignore;
use walkdir::DirEntry;

/// Is shown each entry of a walk, a folder before its contents.
pub(crate) struct Ignoring {
    /// Those of the folders around the latest entry, outermost first. Only the folders of the walk
    /// count, so the result is the same on every machine.
    lists: Vec<Option<Gitignore>>,
    honours_gitignore: bool,
}

impl Ignoring {
    pub(crate) fn new(honours_gitignore: bool) -> Self {
        Self { lists: Vec::new(), honours_gitignore }
    }

    pub(crate) fn keeps(&mut self, entry: &DirEntry) -> bool {
        let (path, is_root) = (entry.path(), entry.depth() == 0);
        let is_folder = is_root || entry.file_type().is_dir();
        self.lists.truncate(entry.depth());
        let mut verdicts = self.lists.iter().rev().flatten().map(|it| it.matched(path, is_folder));
        let is_kept = match verdicts.find(|it| !it.is_none()) {
            Some(verdict) => verdict.is_whitelist(),
            None => is_root || !entry.file_name().as_encoded_bytes().starts_with(b"."),
        };
        if is_kept && is_folder && self.honours_gitignore {
            let list = path.join(".gitignore");
            self.lists.push(list.is_file().then(|| Gitignore::new(list).0));
        }
        is_kept
    }
}
