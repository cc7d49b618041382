//! Comparing paths.

use std::{
    cmp::Reverse,
    env, fs,
    path::{self, Component, Path, PathBuf},
};

use crate::{Db, Unit};

/// Of the `candidates`, the one whose file shares most folders with `from`. Then the one with the
/// fewest others wins, and then the first by path.
pub fn nearest<T>(
    db: &dyn Db,
    from: Unit,
    candidates: impl IntoIterator<Item = T>,
    file_of: impl Fn(&T) -> Unit,
) -> Option<T> {
    let path = |unit: Unit| unit.file(db).path(db);
    let folders = |unit| path(unit).parent().into_iter().flat_map(Path::components);
    candidates.into_iter().min_by_key(|candidate| {
        let file = file_of(candidate);
        let shared = folders(from).zip(folders(file)).take_while(|(a, b)| a == b).count();
        (Reverse(shared), folders(file).count(), path(file))
    })
}

/// `path` from the root, without `.` and `..`. Links are not followed, so the file need not exist.
pub fn plain_path(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path::absolute(path).unwrap_or_else(|_| path.into()).components() {
        if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
    }
    plain
}

/// The one path that all ways to a file share, with every link followed. Where there is no file, it
/// is the path that one would have.
pub fn real_path(path: &Path) -> PathBuf {
    let absolute = path::absolute(path).unwrap_or_else(|_| path.into());
    for folder in absolute.ancestors() {
        if let (Ok(real), Ok(rest)) = (fs::canonicalize(folder), absolute.strip_prefix(folder)) {
            return if rest.as_os_str().is_empty() { real } else { plain_path(&real.join(rest)) };
        }
    }
    plain_path(path)
}

/// An absolute `path` as it is shown to the user: from the current folder, if it lies in that.
pub fn shown_path(path: &Path) -> PathBuf {
    let here =
        env::current_dir().and_then(fs::canonicalize).ok().filter(|it| it.parent().is_some());
    match here.and_then(|here| path.strip_prefix(here).ok()) {
        Some(inside) if inside.as_os_str().is_empty() => ".".into(),
        inside => inside.unwrap_or(path).into(),
    }
}
