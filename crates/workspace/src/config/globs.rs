//! Patterns for paths, written as in a .gitignore at the project's root.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use scopewell::frontend::hir::plain_path;

#[derive(Clone, Debug)]
pub(crate) struct Globs {
    root: PathBuf,
    matcher: Gitignore,
}

impl Globs {
    pub(super) fn new(root: &Path, patterns: &[String]) -> Result<Self, String> {
        let mut builder = GitignoreBuilder::new("");
        for pattern in patterns {
            // To git, `./src` matches nothing.
            let rooted = pattern.strip_prefix('.').filter(|it| it.starts_with('/'));
            builder.add_line(None, rooted.unwrap_or(pattern)).map_err(|it| it.to_string())?;
        }
        Ok(Self { root: root.into(), matcher: builder.build().map_err(|it| it.to_string())? })
    }

    /// Whether they match `path` or a folder around it.
    pub(crate) fn cover(&self, path: &Path, is_folder: bool) -> bool {
        plain_path(path).strip_prefix(&self.root).is_ok_and(|inside| {
            !inside.as_os_str().is_empty()
                && self.matcher.matched_path_or_any_parents(inside, is_folder).is_ignore()
        })
    }
}
