//! Reads zip archives, and keeps no file open between reads.
//!
//! A class path can have a thousand jars, and macOS lets a process open 256 files.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak},
};

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive,
    ZipArchiveEntryWayfinder, ZipLocator,
};

use crate::{
    Cause,
    container::{open_file, read_at_most},
};

/// The limit for a jar inside another archive, which is inflated into memory.
const MAX_NESTED_BYTES: u64 = 512 << 20;

pub(crate) struct Archive(ZipArchive<Source>);

/// Where a file lies in its archive.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

impl Archive {
    /// Opens the archive at `path`, and calls `visit` with each file in it.
    pub(crate) fn list(path: &Path, visit: impl FnMut(&str, Entry)) -> Result<Self, Cause> {
        Self::list_from(Origin::File(path.to_owned()), visit)
    }

    /// Like [`list`](Self::list), for an archive that is a file in this one.
    pub(crate) fn list_nested(
        self: &Arc<Self>,
        entry: Entry,
        visit: impl FnMut(&str, Entry),
    ) -> Result<Self, Cause> {
        Self::list_from(Origin::Nested(Arc::clone(self), entry), visit)
    }

    fn list_from(origin: Origin, mut visit: impl FnMut(&str, Entry)) -> Result<Self, Cause> {
        let source = Source { origin, in_use: Mutex::default(), kept: OnceLock::new() };
        let contents = source.open()?;
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let archive = ZipLocator::new()
            .locate_in_reader(source, &mut buffer, contents.length)
            .map_err(|(_, error)| Cause::damaged_archive(error))?;
        let mut records = archive.entries(&mut buffer);
        while let Some(record) = records.next_entry().map_err(Cause::damaged_archive)? {
            if let Ok(name) = str::from_utf8(record.file_path().as_bytes()) {
                visit(
                    name,
                    Entry { place: record.wayfinder(), method: record.compression_method() },
                );
            }
        }
        Ok(Self(archive))
    }

    /// The contents of a file, unless they are longer than `limit`.
    pub(crate) fn bytes(&self, entry: Entry, limit: u64) -> Result<Vec<u8>, Cause> {
        self.0.get_ref().keep_if_nested()?;
        self.read(entry, |file| read_at_most(file, limit))?.ok_or(Cause::PastLimit)
    }

    /// Gives the contents of a file to `consume`, which need not read them all.
    pub(crate) fn read<T>(
        &self,
        entry: Entry,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Cause> {
        let _stays_open = self.0.get_ref().open()?;
        let file = self.0.get_entry(entry.place).map_err(Cause::damaged_archive)?;
        let result = match entry.method {
            CompressionMethod::STORE => consume(&mut file.verifying_reader(file.reader())),
            CompressionMethod::DEFLATE => {
                consume(&mut file.verifying_reader(DeflateDecoder::new(file.reader())))
            }
            other => Err(io::Error::other(format!("Java cannot read compression method {other}"))),
        };
        result.map_err(Cause::damaged_archive)
    }
}

/// The bytes of an archive, which are open only while something reads them.
struct Source {
    origin: Origin,
    in_use: Mutex<Weak<Contents>>,
    kept: OnceLock<Arc<Contents>>,
}

enum Origin {
    File(PathBuf),
    Nested(Arc<Archive>, Entry),
}

struct Contents {
    reader: Box<dyn ReaderAt + Send + Sync>,
    length: u64,
}

impl Source {
    fn open(&self) -> Result<Arc<Contents>, Cause> {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(contents) = in_use.upgrade() {
            return Ok(contents);
        }
        let contents = Arc::new(match &self.origin {
            Origin::File(path) => {
                let (file, length) = open_file(path)?;
                Contents { reader: Box::new(FileReader::from(file)), length }
            }
            Origin::Nested(outer, entry) => {
                let bytes = outer.bytes(*entry, MAX_NESTED_BYTES)?;
                Contents { length: bytes.len() as u64, reader: Box::new(bytes) }
            }
        });
        *in_use = Arc::downgrade(&contents);
        Ok(contents)
    }

    /// Inflating a nested archive for each of its classes would be slow, so the first one keeps it.
    fn keep_if_nested(&self) -> Result<(), Cause> {
        if matches!(self.origin, Origin::Nested(..)) {
            _ = self.kept.set(self.open()?);
        }
        Ok(())
    }
}

impl ReaderAt for Source {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        self.open().map_err(io::Error::other)?.reader.read_at(buffer, offset)
    }
}
