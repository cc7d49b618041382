//! Gives a source file on the disk a new text.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use scopewell::File;

use crate::{Workspace, read::STANDARD_INPUT};

/// Why a file was not rewritten. It is then as it was.
#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RewriteError {
    /// Its bytes would not survive being decoded and encoded again.
    #[error("it does not decode cleanly as {0}")]
    Undecodable(&'static str),
    /// The new text has a character that its encoding lacks.
    #[error("the new text cannot be written in {0}")]
    Unencodable(&'static str),
    /// It no longer has the text that was read.
    #[error("it has changed on the disk")]
    Changed,
    /// It is marked as read-only, or is the standard input.
    #[error("it is read-only")]
    ReadOnly,
    /// It cannot be read or replaced.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Workspace {
    /// Replaces `file` on the disk with the text that it has in its database, if it still has the text
    /// `old` there. The replacement is atomic, and keeps the file's encoding, byte order mark,
    /// permissions and, where the system allows that, owner. A symbolic link stays one, and the file that it leads to is replaced.
    ///
    /// # Errors
    ///
    /// If that cannot be done without loss.
    pub fn rewrite(&self, file: File<'_>, old: &str) -> Result<(), RewriteError> {
        if file.path() == Path::new(STANDARD_INPUT) {
            return Err(RewriteError::ReadOnly);
        }
        let path = fs::canonicalize(file.path())?;
        let (bytes, metadata) = (fs::read(&path)?, fs::metadata(&path)?);
        let presumed = self.encoding(file.module().and_then(|it| it.encoding));
        let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((presumed, 0));
        let (mark, content) = bytes.split_at(mark);
        let (text, is_lossy) = encoding.decode_without_bom_handling(content);
        if is_lossy || encode(&text, encoding).as_deref() != Some(content) {
            return Err(RewriteError::Undecodable(encoding.name()));
        } else if text != old {
            return Err(RewriteError::Changed);
        } else if metadata.permissions().readonly() {
            return Err(RewriteError::ReadOnly);
        }
        let new =
            encode(file.text(), encoding).ok_or(RewriteError::Unencodable(encoding.name()))?;
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        draft.write_all(&[mark, &new].concat())?;
        // Only root may give a file away. Anyone else keeps at least the group, if they are in it.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(&draft, Some(metadata.uid()), Some(metadata.gid()))
                .or_else(|_| fchown(&draft, None, Some(metadata.gid())));
        }
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.as_file().sync_all()?;
        draft.persist(&path).map_err(io::Error::from)?;
        Ok(())
    }
}

/// encoding_rs writes no UTF-16.
fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    if encoding == UTF_16LE {
        return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    } else if encoding == UTF_16BE {
        return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let (bytes, _, is_lossy) = encoding.encode(text);
    (!is_lossy).then(|| bytes.into_owned())
}
