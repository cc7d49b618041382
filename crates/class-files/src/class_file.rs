//! The structure of a class file (JVMS 4.1), with its attributes still as bytes.

use std::borrow::Cow;

use crate::{Flags, bytes::Bytes, pool::Pool};

const MAGIC: u32 = 0xCAFE_BABE;
/// The bits that have a meaning for a class. The others are to be ignored, and some tools set them.
const CLASS_FLAGS: u16 = 0xF631;

pub(crate) struct ClassFile<'a> {
    pub(crate) pool: Pool<'a>,
    pub(crate) flags: Flags,
    /// Its binary name, with slashes.
    pub(crate) name: Cow<'a, str>,
    /// The superclass, if it has one, and then the interfaces.
    pub(crate) supertypes: Vec<Cow<'a, str>>,
    pub(crate) fields: Vec<RawMember<'a>>,
    pub(crate) methods: Vec<RawMember<'a>>,
    pub(crate) attributes: Attributes<'a>,
}

impl<'a> ClassFile<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let input = &mut Bytes(bytes);
        let (magic, _version) = (input.u32()?, input.u32()?);
        if magic != MAGIC {
            return None;
        }
        let pool = Pool::read(input)?;
        let (flags, name) = (Flags(input.u16()? & CLASS_FLAGS), pool.name(input.u16()?)?);
        let mut supertypes = match input.u16()? {
            0 => Vec::new(),
            superclass => vec![pool.name(superclass)?],
        };
        supertypes.extend(input.table(|row| pool.name(row.u16()?))?);
        let fields = input.table(|row| RawMember::read(row, &pool))?;
        let methods = input.table(|row| RawMember::read(row, &pool))?;
        let attributes = Attributes::read(input, &pool)?;
        Some(Self { pool, flags, name, supertypes, fields, methods, attributes })
    }
}

/// A field or a method.
pub(crate) struct RawMember<'a> {
    pub(crate) flags: Flags,
    pub(crate) name: Cow<'a, str>,
    pub(crate) descriptor: Cow<'a, str>,
    pub(crate) attributes: Attributes<'a>,
}

impl<'a> RawMember<'a> {
    fn read(input: &mut Bytes<'a>, pool: &Pool<'a>) -> Option<Self> {
        Some(Self {
            flags: Flags(input.u16()?),
            name: pool.text(input.u16()?)?,
            descriptor: pool.text(input.u16()?)?,
            attributes: Attributes::read(input, pool)?,
        })
    }
}

/// The name and the contents of each attribute.
pub(crate) struct Attributes<'a>(Vec<(&'a [u8], Bytes<'a>)>);

impl<'a> Attributes<'a> {
    pub(crate) fn read(input: &mut Bytes<'a>, pool: &Pool<'a>) -> Option<Self> {
        let attributes = input.table(|row| {
            let (name, length) = (pool.utf8(row.u16()?)?, row.u32()?);
            Some((name, Bytes(row.take(length as usize)?)))
        });
        attributes.map(Self)
    }

    pub(crate) fn get(&self, name: &str) -> Option<Bytes<'a>> {
        self.among(&[name]).next()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Those with one of these names, in the file's order.
    pub(crate) fn among(&self, names: &[&str]) -> impl Iterator<Item = Bytes<'a>> {
        let wanted =
            self.0.iter().filter(|(name, _)| names.iter().any(|it| it.as_bytes() == *name));
        wanted.map(|(_, contents)| *contents)
    }
}
