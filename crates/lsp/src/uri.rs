//! Between URIs and paths.

use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A document that is no file, such as `untitled:1`, gets its URI as a relative path.
pub(crate) fn path_of(uri: &Uri) -> PathBuf {
    let Some(rest) = uri.0.strip_prefix("file:") else { return uri.0.as_str().into() };
    let local = ["///", "//localhost/"]
        .iter()
        .find_map(|it| rest.get(it.len() - 1..).filter(|_| rest.starts_with(it)));
    let path = percent_decode_str(local.unwrap_or(rest)).decode_utf8_lossy();
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    Path::new(&path[usize::from(has_drive)..]).components().collect()
}

pub(crate) fn uri_of(path: &Path) -> Uri {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let start = match text.bytes().take_while(|&it| it == b'/').count() {
        0 => "file:///",
        1 => "file://",
        _ => "file:",
    };
    Uri(format!("{start}{}", utf8_percent_encode(&text, ESCAPED)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn odd_characters_survive_the_round_trip() {
        let path = Path::new("/home/zoë/50% #1?/a b.wig");
        assert_eq!(uri_of(path).0, "file:///home/zo%C3%AB/50%25%20%231%3F/a%20b.wig");
        assert_eq!(path_of(&uri_of(path)), path);
    }

    #[test]
    fn every_spelling_of_a_local_file_gives_one_path() {
        for uri in ["file:/a/b", "file:///a/b/", "file://localhost/a/./%62"] {
            assert_eq!(path_of(&uri.into()).as_os_str(), "/a/b");
        }
    }
}
