//! Reads a JDK's `lib/modules`, which is called its image.
//!
//! An image has a header, a hash table that is not needed here, the offset of each file's attributes,
//! those attributes, the strings that they name, and at last the files' contents. The JDK's
//! `jdk.internal.jimage` package defines the format.

mod string_sharing;

use std::{ffi::CStr, path::Path, sync::Arc};

use flate2::read::ZlibDecoder;
use rawzip::{FileReader, ReaderAt};
use rustc_hash::FxHashMap;

use crate::{
    Cause,
    container::{MAX_CLASS_BYTES, Slot, Storage, open_file, read_at_most},
    index::{Index, Place},
};

const MAGIC: u32 = 0xCAFE_DADA;
const MAJOR_VERSION: u32 = 1;
const HEADER_BYTES: usize = 28;

const COMPRESSED_MAGIC: u32 = 0xCAFE_FAFA;
const COMPRESSED_HEADER_BYTES: usize = 29;
/// jlink can share the strings of a class, and then zip it.
const MAX_COMPRESSIONS: usize = 2;

pub(crate) struct Image {
    file: FileReader,
    /// The numbers in tables and headers are in the byte order of the JDK's platform.
    decode: fn([u8; 4]) -> u32,
    offsets: Vec<u8>,
    attributes: Vec<u8>,
    strings: Vec<u8>,
    contents_start: u64,
}

/// The attributes of a file. The parts of its name are offsets of strings.
#[derive(Default)]
struct Location {
    module: u64,
    package: u64,
    stem: u64,
    extension: u64,
    offset: u64,
    /// It is 0 if the file is not compressed.
    compressed_size: u64,
    size: u64,
}

/// Adds each module of the image at `path` as a container.
pub(crate) fn add(index: &mut Index, path: &Path) -> Result<(), Cause> {
    let image = Arc::new(Image::open(path)?);
    let mut modules = FxHashMap::default();
    for &offset in image.offsets.as_chunks().0 {
        let slot = (image.decode)(offset);
        let location = image.location(slot).ok_or_else(inconsistent)?;
        if image.string(location.extension) != Some(b"class") {
            continue;
        }
        let container = *modules.entry(location.module).or_insert_with(|| {
            // These two hold the folders of the `jrt:` file system, and are no modules.
            let is_module = !matches!(image.text(location.module), Some("modules" | "packages"));
            is_module.then(|| index.add_container(path, Storage::Image(Arc::clone(&image))))
        });
        if let Some(container) = container
            && let Some(package) = image.text(location.package)
            && let Some(stem) = image.text(location.stem)
        {
            index.add(package, stem, Place { container, slot, version: 0 });
        }
    }
    Ok(())
}

impl Image {
    fn open(path: &Path) -> Result<Self, Cause> {
        let (file, length) = open_file(path)?;
        let file = FileReader::from(file);
        let header = read(&file, 0, HEADER_BYTES as u64)?;
        let words = header.as_chunks().0;
        let orders: [fn([u8; 4]) -> u32; 2] = [u32::from_le_bytes, u32::from_be_bytes];
        let decode = orders.into_iter().find(|decode| decode(words[0]) == MAGIC);
        let Some(decode) = decode.filter(|decode| decode(words[1]) >> 16 == MAJOR_VERSION) else {
            return Err(Cause::damaged_archive("it is no image of a known version"));
        };
        let [files, attribute_bytes, string_bytes] = [4, 5, 6].map(|it| decode(words[it]) as u64);
        let offsets_start = HEADER_BYTES as u64 + 4 * files;
        let attributes_start = offsets_start + 4 * files;
        let strings_start = attributes_start + attribute_bytes;
        let contents_start = strings_start + string_bytes;
        if contents_start > length {
            return Err(inconsistent());
        }
        Ok(Self {
            offsets: read(&file, offsets_start, 4 * files)?,
            attributes: read(&file, attributes_start, attribute_bytes)?,
            strings: read(&file, strings_start, string_bytes)?,
            file,
            decode,
            contents_start,
        })
    }

    pub(crate) fn bytes(&self, slot: Slot) -> Result<Vec<u8>, Cause> {
        let location = self.location(slot).ok_or_else(inconsistent)?;
        let start = self.contents_start.saturating_add(location.offset);
        if location.compressed_size == 0 {
            return read(&self.file, start, location.size);
        }
        let mut bytes = read(&self.file, start, location.compressed_size)?;
        for _ in 0..MAX_COMPRESSIONS {
            let Some((header, body)) = bytes.split_at_checked(COMPRESSED_HEADER_BYTES) else {
                break;
            };
            // The header has the magic number, two sizes of two words each, and the method's name.
            let words = header.as_chunks().0;
            if (self.decode)(words[0]) != COMPRESSED_MAGIC {
                break;
            }
            bytes = self.decompress(self.text((self.decode)(words[5]).into()), body)?;
        }
        Ok(bytes)
    }

    fn decompress(&self, method: Option<&str>, body: &[u8]) -> Result<Vec<u8>, Cause> {
        match method {
            Some("zip") => read_at_most(ZlibDecoder::new(body), MAX_CLASS_BYTES)
                .map_err(Cause::damaged_archive)?
                .ok_or(Cause::PastLimit),
            Some("compact-cp") => string_sharing::expand(body, self).ok_or_else(inconsistent),
            _ => Err(Cause::damaged_archive("a class is compressed in an unknown way")),
        }
    }

    /// Each attribute is a byte with its kind and its length, and then its value, high byte first.
    fn location(&self, slot: Slot) -> Option<Location> {
        let mut location = Location::default();
        let mut rest = self.attributes.get(slot as usize..)?;
        // No kind occurs twice, and there are at most 32.
        for _ in 0..32 {
            let (&head, tail) = rest.split_first()?;
            if head >> 3 == 0 {
                return Some(location);
            }
            let bytes;
            (bytes, rest) = tail.split_at_checked(usize::from(head & 7) + 1)?;
            let value = bytes.iter().fold(0, |value, &it| value << 8 | u64::from(it));
            match head >> 3 {
                1 => location.module = value,
                2 => location.package = value,
                3 => location.stem = value,
                4 => location.extension = value,
                5 => location.offset = value,
                6 => location.compressed_size = value,
                7 => location.size = value,
                _ => {}
            }
        }
        None
    }

    fn string(&self, offset: u64) -> Option<&[u8]> {
        let rest = self.strings.get(usize::try_from(offset).ok()?..)?;
        Some(CStr::from_bytes_until_nul(rest).ok()?.to_bytes())
    }

    fn text(&self, offset: u64) -> Option<&str> {
        str::from_utf8(self.string(offset)?).ok()
    }
}

fn read(file: &FileReader, start: u64, length: u64) -> Result<Vec<u8>, Cause> {
    if length > MAX_CLASS_BYTES {
        return Err(Cause::PastLimit);
    }
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, start).map_err(Cause::damaged_archive)?;
    Ok(bytes)
}

fn inconsistent() -> Cause {
    Cause::damaged_archive("its contents are inconsistent")
}
