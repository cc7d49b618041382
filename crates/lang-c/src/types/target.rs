//! What differs between machines, as the compiler's macros tell it. The default is 64-bit Unix.

use scopewell_frontend::hir::{Db, Primitive, Unit};

use super::primitives::*;
use crate::options::options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    int_bits: u32,
    long_bits: u32,
    /// `size_t`
    pub(crate) size: &'static Primitive,
    /// `ptrdiff_t`
    pub(crate) difference: &'static Primitive,
    wide: &'static Primitive,
    utf16: &'static Primitive,
    utf32: &'static Primitive,
}

#[salsa::tracked(returns(copy))]
pub(crate) fn target(db: &dyn Db, unit: Unit) -> Target {
    let value = |name: &str| {
        let (_, rest) = options(db, unit).prelude.split_once(&format!("#define {name} "))?;
        rest.lines().next()
    };
    let bits = |name, usual| value(name).and_then(|it| it.parse::<u8>().ok()).unwrap_or(usual);
    let ty = |name, usual| {
        value(name).and_then(|it| spelled(&it.split(' ').collect::<Vec<_>>())).unwrap_or(usual)
    };
    Target {
        int_bits: 8 * u32::from(bits("__SIZEOF_INT__", 4)),
        long_bits: 8 * u32::from(bits("__SIZEOF_LONG__", 8)),
        size: ty("__SIZE_TYPE__", &UNSIGNED_LONG),
        difference: ty("__PTRDIFF_TYPE__", &LONG),
        wide: ty("__WCHAR_TYPE__", &INT),
        utf16: ty("__CHAR16_TYPE__", &UNSIGNED_SHORT),
        utf32: ty("__CHAR32_TYPE__", &UNSIGNED),
    }
}

impl Target {
    /// The width of the types with this index in [`INTEGERS`].
    pub(super) fn bits(self, rank: usize) -> u32 {
        [self.int_bits, self.long_bits, 64, 128][rank]
    }

    /// The first type that holds `value` and that its `suffix` and its base allow (6.4.4.1).
    pub(crate) fn of_integer(
        self,
        value: u64,
        suffix: &str,
        is_decimal: bool,
    ) -> &'static Primitive {
        if suffix.contains("wb") {
            return &BIT_PRECISE;
        }
        let (needed, is_unsigned) = (u64::BITS - value.leading_zeros(), suffix.contains('u'));
        for (rank, [signed, unsigned]) in INTEGERS[..3].iter().enumerate() {
            if rank < suffix.matches('l').count() {
                continue;
            } else if !is_unsigned && needed < self.bits(rank) {
                return signed;
            } else if (is_unsigned || !is_decimal) && needed <= self.bits(rank) {
                return unsigned;
            }
        }
        // The standard gives it no type, and compilers differ.
        &SOME_INTEGER
    }

    /// The type of a character that has the `prefix` `L`, `u`, `U` or `u8`.
    pub(crate) fn of_character(self, prefix: &str) -> &'static Primitive {
        match prefix {
            "L" => self.wide,
            "u" => self.utf16,
            "U" => self.utf32,
            _ => &UNSIGNED_CHAR,
        }
    }
}
