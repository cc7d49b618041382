//! The main section of a jar's manifest, as the JAR File Specification defines it.

use std::{
    io::{self, BufReader, Read},
    path::{Component, Path, PathBuf},
};

use percent_encoding::percent_decode_str;

/// A jar that only names a long class path has a main section of a few hundred kilobytes.
const MAX_SECTION_BYTES: u64 = 8 << 20;

/// The lines of the main section, each with its continuation lines joined to it.
#[derive(Default)]
pub(crate) struct Manifest(String);

impl Manifest {
    /// Stops at the first empty line. In a signed jar, a digest of every file follows it.
    pub(crate) fn read(file: impl Read) -> io::Result<Self> {
        let mut section = Vec::new();
        let mut previous = 0;
        for byte in BufReader::with_capacity(1 << 10, file.take(MAX_SECTION_BYTES)).bytes() {
            let byte = byte?;
            match (previous, byte) {
                (b'\r', b'\n') => {}
                (b'\r' | b'\n', b'\r' | b'\n') => break,
                (_, b'\r' | b'\n') => section.push(b'\n'),
                // A line may be broken inside a character, so lines are joined before decoding.
                (b'\r' | b'\n', b' ') => _ = section.pop(),
                _ => section.push(byte),
            }
            previous = byte;
        }
        Ok(Self(String::from_utf8_lossy(&section).trim_start_matches('\u{feff}').to_owned()))
    }

    /// The value of an attribute. Of two with one name, the later counts.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let mut attributes = self.0.lines().filter_map(|line| line.split_once(':'));
        Some(attributes.rfind(|(key, _)| key.eq_ignore_ascii_case(name))?.1.trim())
    }

    pub(crate) fn is_multi_release(&self) -> bool {
        self.get("Multi-Release").is_some_and(|it| it.eq_ignore_ascii_case("true"))
    }

    pub(crate) fn automatic_module_name(&self) -> Option<String> {
        self.get("Automatic-Module-Name").map(str::to_owned)
    }

    /// The files and folders that `Class-Path` names and that exist, for the manifest of `jar`.
    pub(crate) fn class_path(&self, jar: &Path) -> Vec<PathBuf> {
        let folder = jar.parent().unwrap_or(Path::new(""));
        let urls = self.get("Class-Path").unwrap_or_default().split_ascii_whitespace();
        urls.filter_map(|url| resolve(folder, url)).filter(|path| path.exists()).collect()
    }
}

/// The path that `url` names, unless it is not one of this machine's.
fn resolve(folder: &Path, url: &str) -> Option<PathBuf> {
    let path = match url.split_once(':') {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("file") => rest,
        Some((scheme, _)) if !scheme.contains('/') => return None,
        _ => url,
    };
    let path = match path.strip_prefix("//") {
        Some(rest) => {
            Some(rest.trim_start_matches("localhost")).filter(|it| it.starts_with('/'))?
        }
        None => path,
    };
    let path = percent_decode_str(path).decode_utf8().ok()?;
    // A URL has a slash before the letter of a drive.
    let has_drive = cfg!(windows) && path.get(2..3) == Some(":");
    Some(without_dots(&folder.join(if has_drive { path.trim_start_matches('/') } else { &path })))
}

/// A URL's `..` removes the segment before it, even if that is a link.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    if plain.as_os_str().is_empty() { ".".into() } else { plain }
}
