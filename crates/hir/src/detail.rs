//! What a type says besides its shape.

use crate::{Modifiers, Name};

/// How much memory a value takes, and at which addresses it may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// In bytes, with any padding.
    pub size: u64,
    /// Its address is a multiple of this many bytes.
    pub alignment: u64,
}

/// What one layer of a type says besides its shape, in a language whose types say more.
///
/// It lies inside the variants of a type, and not around them, so a `match` on a type's shape is right
/// whatever its qualifiers and aliases are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TypeDetail {
    /// The whole type as its language writes it.
    pub spelling: Box<str>,
    /// The same, with each alias replaced by what it stands for.
    pub plain_spelling: Box<str>,
    /// Its own qualifiers, and not those of its parts.
    pub qualifiers: Modifiers,
    /// The name of the alias by which it is written.
    pub alias: Option<Name>,
    /// Its layout, unless that follows from its elements or is unknown.
    pub layout: Option<Layout>,
    /// An alignment that an alias or a qualifier gives it, in place of that of its layout.
    pub alignment: Option<u64>,
    /// Whether it has negative values, if it is a type of whole numbers.
    pub is_signed: Option<bool>,
    /// Whether it is an array whose length is worked out while the program runs.
    pub has_variable_length: bool,
}
