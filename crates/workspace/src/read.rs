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

/// A byte order mark, if there is one, decides the encoding and is dropped.
pub(crate) fn read(path: &Path, encoding: &'static Encoding) -> io::Result<String> {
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
    let text = encoding.decode(&bytes).0;
    // A stray NUL is a syntax error, or harmless in a comment. Many would give a flood of errors.
    // Compressed data has one in 256 bytes.
    let most_nuls = (text.len() / 1000).clamp(4, 100);
    let is_binary = memchr::memchr_iter(0, text.as_bytes()).nth(most_nuls).is_some();
    if is_binary { Err(io::Error::other(BINARY)) } else { Ok(text.into_owned()) }
}
