//! What a build file may ask of the disk.

use std::{
    fs,
    io::Read,
    path::{Component, Path, PathBuf},
};

use regex_lite::Regex;
use scopewell_frontend::hir::{Db, depend_on_path, depend_on_paths};

use super::unknown::Budget;

const LARGEST_FILE: u64 = 8 << 20;
/// What looking at one entry of a folder costs.
const ENTRY_COST: usize = 100;

pub(super) fn is_file(db: &dyn Db, path: &Path) -> bool {
    depend_on_path(db, path);
    path.is_file()
}

/// The text of a regular file, without its byte order mark, and with LF for each line break.
pub(super) fn read(db: &dyn Db, path: &Path) -> Option<String> {
    depend_on_path(db, path);
    let size = fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= LARGEST_FILE)?.len();
    let mut bytes = Vec::new();
    fs::File::open(path).ok()?.take(size).read_to_end(&mut bytes).ok()?;
    Some(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

/// Tests names against a pattern with `*`, `?` and `[...]`.
pub(super) fn wildcard(pattern: &str) -> Option<Regex> {
    let mut translated = String::from("^");
    for character in pattern.replace("[!", "[^").chars() {
        match character {
            '*' => translated += ".*",
            '?' => translated += ".",
            '[' | ']' | '-' | '^' => translated.push(character),
            other => translated += &regex_lite::escape(other.encode_utf8(&mut [0; 4])),
        }
    }
    Regex::new(&(translated + "$")).ok()
}

/// The paths that match `pattern`, spelled as that is: from `folder`, unless it is absolute.
pub(super) fn glob(
    db: &dyn Db,
    folder: &Path,
    pattern: &Path,
    budget: &mut Budget,
) -> Vec<PathBuf> {
    let mut found = vec![PathBuf::new()];
    for part in pattern.components() {
        let text = part.as_os_str().to_string_lossy();
        if !matches!(part, Component::Normal(_)) || !text.contains(['*', '?', '[']) {
            found.iter_mut().for_each(|it| it.push(part));
            continue;
        }
        let Some(matcher) = wildcard(&text) else { return Vec::new() };
        for parent in std::mem::take(&mut found) {
            let names = entries(db, &folder.join(&parent), budget).into_iter();
            found.extend(names.filter(|it| matcher.is_match(&it.0)).map(|it| parent.join(it.0)));
        }
    }
    found.retain(|it| {
        let path = folder.join(it);
        depend_on_path(db, &path);
        budget.spend(ENTRY_COST) && path.exists()
    });
    found
}

/// `folder` and all those under it.
pub(super) fn folders_under(db: &dyn Db, folder: &Path, budget: &mut Budget) -> Vec<PathBuf> {
    let (mut folders, mut next) = (vec![folder.to_path_buf()], 0);
    while let Some(parent) = folders.get(next).cloned() {
        let inner = entries(db, &parent, budget).into_iter().filter(|it| it.1);
        folders.extend(inner.map(|it| parent.join(it.0)));
        next += 1;
    }
    folders
}

/// The names in a folder that are not hidden, in order, and whether each is a folder itself.
fn entries(db: &dyn Db, folder: &Path, budget: &mut Budget) -> Vec<(String, bool)> {
    if !budget.spend(ENTRY_COST) {
        return Vec::new();
    }
    depend_on_paths(db, [folder.to_path_buf()]);
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = all
        .take_while(|_| budget.spend(ENTRY_COST))
        .filter_map(|it| Some((it.file_name().into_string().ok()?, it.file_type().ok()?.is_dir())));
    let mut entries = Vec::from_iter(named.filter(|it| !it.0.starts_with('.')));
    entries.sort_unstable();
    entries
}
