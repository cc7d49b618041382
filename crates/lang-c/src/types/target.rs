//! What differs between machines, as the compiler's macros tell it. The default is 64-bit Unix.

use scopewell_frontend::hir::{Db, Primitive, Unit};

use super::primitives::*;
use crate::{constants::integers::Width, options::options, sharing::Fragment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    int_bits: u32,
    long_bits: u32,
    is_char_signed: bool,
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
    Fragment::of(db, unit).map_or_else(|| options(db, unit).target, |it| it.setting.target)
}

impl Target {
    /// The target that the `#define` lines of `prelude` describe.
    pub(crate) fn of(prelude: &str) -> Self {
        let value = |name: &str| prelude.split_once(&format!("#define {name} "))?.1.lines().next();
        let bits = |name, usual| value(name).and_then(|it| it.parse::<u8>().ok()).unwrap_or(usual);
        let ty = |name, usual| {
            value(name).and_then(|it| spelled(&it.split(' ').collect::<Vec<_>>())).unwrap_or(usual)
        };
        Self {
            int_bits: 8 * u32::from(bits("__SIZEOF_INT__", 4)),
            long_bits: 8 * u32::from(bits("__SIZEOF_LONG__", 8)),
            is_char_signed: value("__CHAR_UNSIGNED__").is_none(),
            size: ty("__SIZE_TYPE__", &UNSIGNED_LONG),
            difference: ty("__PTRDIFF_TYPE__", &LONG),
            wide: ty("__WCHAR_TYPE__", &INT),
            utf16: ty("__CHAR16_TYPE__", &UNSIGNED_SHORT),
            utf32: ty("__CHAR32_TYPE__", &UNSIGNED),
        }
    }

    /// The width of the types with this index in [`INTEGERS`].
    fn bits(self, rank: usize) -> u32 {
        [self.int_bits, self.long_bits, 64, 128][rank]
    }

    /// The values of an integer type, if it is known which that is.
    pub(crate) fn width(self, ty: &'static Primitive) -> Option<Width> {
        let (bits, is_signed) = match place_in(&INTEGERS, ty) {
            Some((rank, sign)) => (self.bits(rank), sign == 0),
            None if *ty == CHAR => (8, self.is_char_signed),
            None if *ty == BOOL => (1, false),
            None => place_in(&SMALL_INTEGERS, ty).map(|(rank, sign)| (8 << rank, sign == 0))?,
        };
        Some(Width { bits, is_signed })
    }

    /// An integer type after the integer promotions (6.3.1.1).
    pub(crate) fn promoted(self, ty: &'static Primitive) -> &'static Primitive {
        match self.width(ty) {
            None => &SOME_INTEGER,
            Some(_) if place_in(&INTEGERS, ty).is_some() => ty,
            Some(Width { bits, is_signed: false }) if bits == self.int_bits => &UNSIGNED,
            Some(_) => &INT,
        }
    }

    /// What the usual arithmetic conversions make of two integer types (6.3.1.8).
    pub(crate) fn common(
        self,
        left: &'static Primitive,
        right: &'static Primitive,
    ) -> &'static Primitive {
        let [Some(a), Some(b)] = [left, right].map(|it| place_in(&INTEGERS, self.promoted(it)))
        else {
            return &SOME_INTEGER;
        };
        let ((lower_rank, lower_sign), (rank, sign)) = (a.min(b), a.max(b));
        // A signed type of a higher rank wins only if it holds every value of the unsigned one.
        let is_too_narrow = lower_sign > sign && self.bits(rank) == self.bits(lower_rank);
        INTEGERS[rank][if is_too_narrow { lower_sign } else { sign }]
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
