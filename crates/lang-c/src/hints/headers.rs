//! Which header of C or POSIX declares a name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Each header in angle brackets, and then its names. One that is called ends in `()`, and a tag starts
/// with its keyword and a colon. A name that several headers declare is under its usual one.
const TABLE: &str = include_str!("headers.txt");

#[derive(Clone, Copy)]
pub(super) struct StandardName {
    /// With its angle brackets.
    pub(super) header: &'static str,
    /// Whether it is a function, or a macro that takes arguments.
    pub(super) is_called: bool,
}

/// A tag's `name` is given with its keyword, as in `struct stat`.
pub(super) fn standard_name(name: &str) -> Option<StandardName> {
    static NAMES: LazyLock<FxHashMap<&str, StandardName>> = LazyLock::new(|| {
        let (mut names, mut header) = (FxHashMap::default(), "");
        for word in TABLE.split_whitespace() {
            if word.starts_with('<') {
                header = word;
            } else {
                let is_called = word.ends_with("()");
                names.insert(word.trim_end_matches("()"), StandardName { header, is_called });
            }
        }
        names
    });
    NAMES.get(name.replace(' ', ":").as_str()).copied()
}
