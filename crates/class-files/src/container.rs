//! One place that holds class files: a jar, a class folder or a module of the JDK.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    Cause,
    archive::{Archive, Entry},
    image::Image,
};

/// No real class comes near this size; a damaged archive can inflate to any.
pub(crate) const MAX_CLASS_BYTES: u64 = 64 << 20;

/// Tells a container which of its files is meant. Each kind of [`Storage`] says what it counts.
pub(crate) type Slot = u32;

pub(crate) struct Container {
    pub(crate) path: PathBuf,
    pub(crate) storage: Storage,
}

pub(crate) enum Storage {
    /// A slot is the N of `META-INF/versions/N`, or 0 for a file outside those folders.
    Folder,
    /// A slot is a position in the entries.
    Archive(Arc<Archive>, Vec<Entry>),
    /// A slot is the offset of the file's attributes.
    Image(Arc<Image>),
}

impl Container {
    /// The file on the disk that holds a class.
    pub(crate) fn path_of(&self, binary_name: &str, slot: Slot) -> PathBuf {
        match (&self.storage, slot) {
            (Storage::Folder, 0) => self.path.join(format!("{binary_name}.class")),
            (Storage::Folder, version) => {
                self.path.join(format!("META-INF/versions/{version}/{binary_name}.class"))
            }
            _ => self.path.clone(),
        }
    }

    pub(crate) fn bytes(&self, binary_name: &str, slot: Slot) -> Result<Vec<u8>, Cause> {
        match &self.storage {
            Storage::Folder => {
                let (file, _) = open_file(&self.path_of(binary_name, slot))?;
                read_at_most(file, MAX_CLASS_BYTES).map_err(Cause::from_io)?.ok_or(Cause::PastLimit)
            }
            Storage::Archive(archive, entries) => {
                archive.bytes(entries[slot as usize], MAX_CLASS_BYTES)
            }
            Storage::Image(image) => image.bytes(slot),
        }
    }
}

/// All of `file`, or `None` if it is longer than `limit`.
pub(crate) fn read_at_most(file: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    // Most classes fit, which saves the many small reads of a growing buffer.
    let mut bytes = Vec::with_capacity(8 << 10);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// An ordinary file and its length. Opening a named pipe would wait for a writer.
pub(crate) fn open_file(path: &Path) -> Result<(File, u64), Cause> {
    let metadata = fs::metadata(path).map_err(Cause::from_io)?;
    if !metadata.is_file() {
        return Err(Cause::Unreadable("it is not an ordinary file".into()));
    }
    Ok((File::open(path).map_err(Cause::from_io)?, metadata.len()))
}
