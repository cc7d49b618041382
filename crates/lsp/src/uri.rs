//! Between URIs and paths.

use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use percent_encoding::percent_decode_str;
use scopewell_workspace::file_uri;

/// A document that is no file, such as `untitled:1`, gets its URI as a relative path.
pub(crate) fn path_of(uri: &Uri) -> PathBuf {
    let Some(rest) = uri.0.strip_prefix("file:") else { return uri.0.as_str().into() };
    let local = ["///", "//localhost/"]
        .iter()
        .find_map(|it| rest.get(it.len() - 1..).filter(|_| rest.starts_with(it)));
    let bytes: Vec<_> = percent_decode_str(local.unwrap_or(rest)).collect();
    let has_drive = cfg!(windows) && bytes.get(2) == Some(&b':');
    path_from(&bytes[usize::from(has_drive)..]).components().collect()
}

/// A file's name need not be UTF-8.
#[cfg(unix)]
fn path_from(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_from(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// A relative path counts from the server's working folder, as those of included files may.
pub(crate) fn uri_of(path: &Path) -> Uri {
    Uri(file_uri(path))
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
    fn a_name_that_is_not_utf_8_keeps_its_bytes() {
        let path = path_from(b"/caf\xe9.c");
        assert_eq!(uri_of(&path).0, "file:///caf%E9.c");
        assert_eq!(path_of(&uri_of(&path)), path);
    }

    #[test]
    fn a_relative_path_counts_from_the_working_folder() {
        let uri = uri_of(Path::new("build/config.h"));
        assert_eq!(path_of(&uri), std::env::current_dir().unwrap().join("build/config.h"));
    }

    #[test]
    fn every_spelling_of_a_local_file_gives_one_path() {
        for uri in ["file:/a/b", "file:///a/b/", "file://localhost/a/./%62"] {
            assert_eq!(path_of(&uri.into()).as_os_str(), "/a/b");
        }
    }
}
