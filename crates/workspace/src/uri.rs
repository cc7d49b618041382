//! Paths as other tools take them.

use std::path::{self, Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use scopewell::frontend::hir::{plain_path, real_path};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The `file:` URI of `path`. A relative one counts from the working folder.
#[doc(hidden)]
pub fn file_uri(path: &Path) -> String {
    let encoded = uri_path(&path::absolute(path).unwrap_or_else(|_| path.into()));
    let start = match encoded.bytes().take_while(|&it| it == b'/').count() {
        0 => "file:///",
        1 => "file://",
        _ => "file:",
    };
    format!("{start}{encoded}")
}

/// `path` as a part of a URI.
#[doc(hidden)]
pub fn uri_path(path: &Path) -> String {
    percent_encode(&with_slashes(path), ESCAPED).to_string()
}

/// `path` as text, with `/` between its parts on every system.
#[doc(hidden)]
pub fn slashed_path(path: &Path) -> String {
    String::from_utf8_lossy(&with_slashes(path)).into_owned()
}

/// The way from the absolute `folder` to `path`, with no `.` or `..` in it, if `path` lies in that folder.
#[doc(hidden)]
pub fn path_within(folder: &Path, path: &Path) -> Option<PathBuf> {
    let as_spelled = plain_path(path).strip_prefix(folder).map(Path::to_owned);
    as_spelled.or_else(|_| real_path(path).strip_prefix(real_path(folder)).map(Path::to_owned)).ok()
}

fn with_slashes(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes.map(|&it| if path::is_separator(it.into()) { b'/' } else { it }).collect()
}
