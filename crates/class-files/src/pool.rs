//! The constant pool (JVMS 4.4).
//!
//! As in javac, a constant is decoded only when a declaration refers to it. So what only code uses,
//! such as dynamic constants and the names that other languages give to locals, is never judged.

use std::borrow::Cow;

use crate::{Constant, bytes::Bytes};

pub(crate) const UTF8: u8 = 1;
const INTEGER: u8 = 3;
const FLOAT: u8 = 4;
const LONG: u8 = 5;
const DOUBLE: u8 = 6;
const CLASS: u8 = 7;
const STRING: u8 = 8;
const METHOD_HANDLE: u8 = 15;
const METHOD_TYPE: u8 = 16;
const MODULE: u8 = 19;
const PACKAGE: u8 = 20;

/// The tag and the bytes of each constant. Position 0, and the one after a wide number, have none.
pub(crate) struct Pool<'a>(Vec<Option<(u8, Bytes<'a>)>>);

impl<'a> Pool<'a> {
    pub(crate) fn read(input: &mut Bytes<'a>) -> Option<Self> {
        let count = usize::from(input.u16()?);
        let mut constants = Vec::with_capacity(count);
        constants.push(None);
        while constants.len() < count {
            let tag = input.u8()?;
            let (length, positions) =
                if tag == UTF8 { (input.u16()?.into(), 1) } else { constant_width(tag)? };
            constants.push(Some((tag, Bytes(input.take(length)?))));
            constants.extend((1..positions).map(|_| None));
        }
        Some(Self(constants))
    }

    pub(crate) fn utf8(&self, index: u16) -> Option<&'a [u8]> {
        self.get(index).filter(|(tag, _)| *tag == UTF8).map(|(_, bytes)| bytes.0)
    }

    pub(crate) fn text(&self, index: u16) -> Option<Cow<'a, str>> {
        let bytes = self.utf8(index)?;
        match str::from_utf8(bytes) {
            Ok(text) => Some(text.into()),
            Err(_) => Some(String::from_utf16_lossy(&code_units(bytes)?).into()),
        }
    }

    /// The name of a class, a module or a package.
    pub(crate) fn name(&self, index: u16) -> Option<Cow<'a, str>> {
        match self.get(index)? {
            (CLASS | MODULE | PACKAGE, mut bytes) => self.text(bytes.u16()?),
            _ => None,
        }
    }

    /// A number or a string.
    pub(crate) fn constant(&self, index: u16) -> Option<Constant> {
        let (tag, mut bytes) = self.get(index)?;
        match tag {
            INTEGER => Some(Constant::Int(bytes.u32()?.cast_signed())),
            LONG => Some(Constant::Long(bytes.u64()?.cast_signed())),
            FLOAT => Some(Constant::Float(f32::from_bits(bytes.u32()?))),
            DOUBLE => Some(Constant::Double(f64::from_bits(bytes.u64()?))),
            STRING => self.string(bytes.u16()?),
            _ => None,
        }
    }

    /// The text at `index` as a string's value, which may have half of a surrogate pair.
    pub(crate) fn string(&self, index: u16) -> Option<Constant> {
        let bytes = self.utf8(index)?;
        if let Ok(text) = str::from_utf8(bytes) {
            return Some(Constant::String(text.to_owned()));
        }
        let units = code_units(bytes)?;
        Some(String::from_utf16(&units).map_or(Constant::CodeUnits(units), Constant::String))
    }

    fn get(&self, index: u16) -> Option<(u8, Bytes<'a>)> {
        *self.0.get(usize::from(index))?
    }
}

/// For a constant that is no text, the bytes after its tag, and the positions that it takes.
pub(crate) fn constant_width(tag: u8) -> Option<(usize, usize)> {
    match tag {
        CLASS | STRING | METHOD_TYPE | MODULE | PACKAGE => Some((2, 1)),
        METHOD_HANDLE => Some((3, 1)),
        // The numbered tags are those of members, their names and types, and dynamic constants.
        INTEGER | FLOAT | 9..=12 | 17 | 18 => Some((4, 1)),
        LONG | DOUBLE => Some((8, 2)),
        _ => None,
    }
}

/// A class file writes each UTF-16 code unit by itself, in one, two or three bytes (JVMS 4.4.7).
fn code_units(mut bytes: &[u8]) -> Option<Vec<u16>> {
    let mut units = Vec::new();
    while let Some((&first, rest)) = bytes.split_first() {
        let (bits, further_bytes) = match first {
            0x00..0x80 => (first, 0),
            0xc0..0xe0 => (first & 0x1f, 1),
            0xe0..0xf0 => (first & 0x0f, 2),
            _ => return None,
        };
        let further;
        (further, bytes) = rest.split_at_checked(further_bytes)?;
        units.push(further.iter().fold(bits.into(), |unit, it| unit << 6 | u16::from(it & 0x3f)));
    }
    Some(units)
}
