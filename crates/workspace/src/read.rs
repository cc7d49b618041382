//! From a path to a decoded text.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use encoding_rs::Encoding;
use scopewell::MAX_FILE_SIZE;

pub(crate) const STANDARD_INPUT: &str = "-";
const BINARY: &str = "this is a binary file, or UTF-16 without a byte order mark";

pub(crate) struct Decoded {
    pub(crate) text: String,
    /// That of the byte order mark, if there was one.
    pub(crate) encoding: &'static Encoding,
    /// Whether some bytes were not valid, and became U+FFFD.
    pub(crate) is_lossy: bool,
}

/// Like [`read_any`], and refuses what is no text.
pub(crate) fn read(path: &Path, encoding: &'static Encoding) -> io::Result<Decoded> {
    let decoded = read_any(path, encoding)?;
    // A stray NUL is a syntax error, or harmless in a comment. Many would give a flood of errors.
    // Compressed data has one in 256 bytes.
    let most_nuls = (decoded.text.len() / 1000).clamp(4, 100);
    let is_binary = memchr::memchr_iter(0, decoded.text.as_bytes()).nth(most_nuls).is_some();
    if is_binary { Err(io::Error::other(BINARY)) } else { Ok(decoded) }
}

/// A byte order mark, if there is one, decides the encoding and is dropped.
pub(crate) fn read_any(path: &Path, encoding: &'static Encoding) -> io::Result<Decoded> {
    let reader: Box<dyn Read> = if path == STANDARD_INPUT {
        Box::new(io::stdin())
    } else {
        Box::new(fs::File::open(path)?)
    };
    let (length, most) = (fs::metadata(path).map_or(0, |it| it.len()), MAX_FILE_SIZE as u64);
    let mut bytes = Vec::with_capacity(if length > most { 0 } else { length as usize + 1 });
    if length > most || reader.take(most + 1).read_to_end(&mut bytes)? > MAX_FILE_SIZE {
        return Err(io::Error::other(scopewell::Error::TooLarge));
    }
    let (text, encoding, is_lossy) = encoding.decode(&bytes);
    Ok(Decoded { text: text.into_owned(), encoding, is_lossy })
}
