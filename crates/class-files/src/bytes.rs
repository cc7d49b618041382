//! The lowest level of a class file: numbers, and the sizes of constants.

/// The tag of a text in the constant pool.
pub(crate) const UTF8: u8 = 1;

/// What is left to read. Each method gives `None` if too little is.
#[derive(Clone, Copy)]
pub(crate) struct Bytes<'a>(pub(crate) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(crate) fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub(crate) fn u8(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub(crate) fn u16(&mut self) -> Option<u16> {
        Some(u16::from_be_bytes(self.take(2)?.try_into().ok()?))
    }

    /// As many bytes as the next two bytes say.
    pub(crate) fn counted(&mut self) -> Option<&'a [u8]> {
        let length = self.u16()?;
        self.take(length.into())
    }
}

/// For a constant that is no text, the bytes after its tag, and the positions that it takes in the
/// pool (JVMS 4.4).
pub(crate) fn constant_width(tag: u8) -> Option<(usize, usize)> {
    match tag {
        7 | 8 | 16 | 19 | 20 => Some((2, 1)),
        15 => Some((3, 1)),
        3 | 4 | 9..=12 | 17 | 18 => Some((4, 1)),
        5 | 6 => Some((8, 2)),
        _ => None,
    }
}
