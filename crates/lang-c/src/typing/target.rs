//! What differs between machines, as the compiler's macros tell it. The default is x86-64 Linux.

use scopewell_frontend::hir::{Db, Layout, Primitive, Unit};

use super::{
    numbers::{Floating, Integer, Rank},
    primitives::spelled,
};
use crate::{constants::reals::Format, options::options, sharing::Fragment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    int_bits: u16,
    long_bits: u16,
    is_char_signed: bool,
    pub(crate) pointer_size: u8,
    double_size: u8,
    long_double_size: u8,
    long_double_format: Option<Format>,
    /// The most that a member of a standard type of up to 12 bytes is aligned to.
    scalar_alignment: u8,
    /// What `__attribute__((aligned))` asks for.
    pub(crate) biggest_alignment: u8,
    /// `size_t`
    pub(crate) size: Integer,
    /// `ptrdiff_t`
    pub(crate) difference: Integer,
    wide: Integer,
    utf16: Integer,
    utf32: Integer,
    pub(crate) bit_fields: BitFields,
    pub(crate) argument_list: ArgumentList,
    /// Whether each enum is as small as its values allow.
    pub(crate) has_short_enums: bool,
    /// Whether a tag or a typedef name alone may be an anonymous member.
    pub(crate) has_microsoft_members: bool,
    /// Whether `()` means `(void)`, as it does in the published C23 and not in the drafts of it.
    pub(crate) has_only_prototypes: bool,
    /// Whether the compiler is gcc 13, clang 17 or a later one. Those take more in any dialect, such as `{}` for
    /// a scalar.
    pub(crate) is_compiler_recent: bool,
    /// Whether the unit is built for a machine that the compiler which is asked does not have. Its sizes are
    /// then not known.
    pub(crate) is_foreign: bool,
}

/// How bit-fields are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BitFields {
    SystemV,
    /// The same, but one without a name aligns its struct too.
    Arm,
    /// Only those whose types have one size share a unit.
    Microsoft,
}

/// What `va_list` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArgumentList {
    /// An array of one struct of so many bytes.
    Array(u8),
    /// A struct of so many bytes.
    Record(u8),
    CharPointer,
    VoidPointer,
}

#[salsa::tracked(returns(copy))]
pub(crate) fn target(db: &dyn Db, unit: Unit) -> Target {
    match Fragment::of(db, unit) {
        Some(fragment) => fragment.setting.target,
        None if unit.external(db).is_some() => Target::of("", &[]),
        None => options(db, unit).target,
    }
}

/// The `#define` lines that a unit starts with.
struct Prelude<'a>(&'a str);

impl<'a> Prelude<'a> {
    fn value(&self, name: &str) -> Option<&'a str> {
        self.0.split_once(&format!("#define {name} "))?.1.lines().next()
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.value(name)?.trim_end_matches('L').parse().ok()
    }

    fn size(&self, name: &str, usual: u8) -> u8 {
        self.number(name).and_then(|it| it.try_into().ok()).filter(|&it| it > 0).unwrap_or(usual)
    }

    fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// A command may define `_WIN32` for a compiler that is for another system.
    fn is_for_windows(&self) -> bool {
        self.has("_WIN32") && !self.has("__ELF__") && !self.has("__APPLE__")
    }

    fn argument_list(&self) -> ArgumentList {
        match () {
            () if self.is_for_windows() || self.has("__i386__") => ArgumentList::CharPointer,
            () if self.has("__x86_64__") || !self.has("__SIZEOF_POINTER__") => {
                ArgumentList::Array(8 + 2 * self.size("__SIZEOF_POINTER__", 8).min(8))
            }
            () if self.has("__APPLE__") || self.has("__powerpc64__") => ArgumentList::CharPointer,
            () if self.has("__aarch64__") => ArgumentList::Record(32),
            () if self.has("__arm__") => ArgumentList::Record(4),
            () if self.has("__powerpc__") => ArgumentList::Array(12),
            () if self.has("__s390x__") => ArgumentList::Array(32),
            () => ArgumentList::VoidPointer,
        }
    }
}

impl Target {
    /// The target that the `#define` lines of `prelude` describe, with the `flags` that no macro shows.
    pub(crate) fn of(prelude: &str, flags: &[&str]) -> Self {
        let macros = Prelude(prelude);
        let is_windows = macros.is_for_windows();
        let is_arm =
            (macros.has("__arm__") || macros.has("__aarch64__")) && !macros.has("__APPLE__");
        let biggest_alignment = macros.size("__BIGGEST_ALIGNMENT__", 16);
        let long = Integer { bits: 64, rank: Rank::Long, is_signed: true };
        let mut target = Self {
            int_bits: 8 * u16::from(macros.size("__SIZEOF_INT__", 4)),
            long_bits: 8 * u16::from(macros.size("__SIZEOF_LONG__", 8)),
            is_char_signed: !macros.has("__CHAR_UNSIGNED__"),
            pointer_size: macros.size("__SIZEOF_POINTER__", 8),
            double_size: macros.size("__SIZEOF_DOUBLE__", 8),
            long_double_size: macros.size("__SIZEOF_LONG_DOUBLE__", 16),
            long_double_format: Format::with_digits(
                macros.number("__LDBL_MANT_DIG__").unwrap_or(64),
            ),
            scalar_alignment: if macros.has("__i386__") && !is_windows {
                4
            } else {
                biggest_alignment
            },
            // Wider vectors raise the macro, and not what the attribute means.
            biggest_alignment: biggest_alignment.min(16),
            size: long,
            difference: long,
            wide: long,
            utf16: long,
            utf32: long,
            bit_fields: match (is_windows, is_arm) {
                (true, _) => BitFields::Microsoft,
                (_, true) => BitFields::Arm,
                _ => BitFields::SystemV,
            },
            argument_list: macros.argument_list(),
            has_short_enums: flags.contains(&"-fshort-enums")
                || macros.number("__ARM_SIZEOF_MINIMAL_ENUM") == Some(1),
            has_microsoft_members: macros.has("_WIN32") || flags.contains(&"-fms-extensions"),
            is_foreign: false,
            has_only_prototypes: macros.number("__STDC_VERSION__") >= Some(202_311),
            is_compiler_recent: macros.number("__clang_major__") >= Some(17)
                || macros.number("__GNUC__").is_none_or(|it| it >= 13),
        };
        let ty = |name, rank, is_signed| {
            let words = macros.value(name).map(|it| Vec::from_iter(it.split(' ')));
            let stated = words.and_then(|it| target.integer_spelled(spelled(&it)?));
            stated.unwrap_or(target.integer(rank, is_signed))
        };
        [target.size, target.difference, target.wide, target.utf16, target.utf32] = [
            ty("__SIZE_TYPE__", Rank::Long, false),
            ty("__PTRDIFF_TYPE__", Rank::Long, true),
            ty("__WCHAR_TYPE__", Rank::Int, true),
            ty("__CHAR16_TYPE__", Rank::Short, false),
            ty("__CHAR32_TYPE__", Rank::Int, false),
        ];
        target
    }

    /// A standard type. Plain `char` has the sign that the target gives it.
    pub(crate) fn integer(&self, rank: Rank, is_signed: bool) -> Integer {
        let (bits, is_signed) = match rank {
            Rank::Bool | Rank::BitPrecise => (1, false),
            Rank::PlainChar => (8, self.is_char_signed),
            Rank::Char => (8, is_signed),
            Rank::Short => (16, is_signed),
            Rank::Int => (self.int_bits, is_signed),
            Rank::Long => (self.long_bits, is_signed),
            Rank::LongLong => (64, is_signed),
            Rank::Int128 => (128, is_signed),
        };
        Integer { bits, rank, is_signed }
    }

    pub(crate) fn int(&self) -> Integer {
        self.integer(Rank::Int, true)
    }

    pub(crate) fn integer_spelled(&self, primitive: &Primitive) -> Option<Integer> {
        let unsigned = primitive.name().strip_prefix("unsigned ");
        let rank = match (primitive.name(), unsigned.unwrap_or(primitive.name())) {
            (_, "int") => Rank::Int,
            ("char", _) => Rank::PlainChar,
            (_, "char" | "signed char") => Rank::Char,
            (_, "long") => Rank::Long,
            (_, "long long") => Rank::LongLong,
            (_, "short") => Rank::Short,
            (_, "bool") => Rank::Bool,
            (_, "__int128") => Rank::Int128,
            _ => return None,
        };
        Some(self.integer(rank, unsigned.is_none()))
    }

    /// The standard types of one sign, smallest first.
    pub(crate) fn integers(&self, is_signed: bool) -> impl Iterator<Item = Integer> {
        let ranks = [Rank::Char, Rank::Short, Rank::Int, Rank::Long, Rank::LongLong, Rank::Int128];
        ranks.into_iter().map(move |rank| self.integer(rank, is_signed))
    }

    /// The first standard type with so many bits. `int` wins over a `short` of its width.
    pub(crate) fn integer_of_width(&self, bits: u16, is_signed: bool) -> Option<Integer> {
        let int = self.integer(Rank::Int, is_signed);
        [int].into_iter().chain(self.integers(is_signed)).find(|it| it.bits == bits)
    }

    /// The first type that holds `value` and that its `suffix` and its base allow (6.4.4.1). If there is
    /// none, compilers differ.
    pub(crate) fn of_integer(&self, value: u64, suffix: &str, is_decimal: bool) -> Option<Integer> {
        let is_unsigned = suffix.contains('u');
        let ranks =
            [Rank::Int, Rank::Long, Rank::LongLong].into_iter().skip(suffix.matches('l').count());
        let both = ranks.flat_map(|rank| [self.integer(rank, true), self.integer(rank, false)]);
        let mut allowed =
            both.filter(|it| if it.is_signed { !is_unsigned } else { is_unsigned || !is_decimal });
        allowed.find(|it| it.width().holds(value.into()))
    }

    /// The type of a character that has the `prefix` `L`, `u`, `U` or `u8`.
    pub(crate) fn of_character(&self, prefix: &str) -> Integer {
        match prefix {
            "L" => self.wide,
            "u" => self.utf16,
            "U" => self.utf32,
            _ => self.integer(Rank::Char, false),
        }
    }

    /// How the values of `floating` are kept, if their arithmetic is modelled.
    pub(crate) fn format(&self, floating: Floating) -> Option<Format> {
        use Floating::*;
        match floating {
            Brain => Some(Format::Brain),
            Half | Float16 => Some(Format::Half),
            Float | Float32 => Some(Format::Single),
            Double if self.double_size == 4 => Some(Format::Single),
            Double | Float32x | Float64 => Some(Format::Double),
            LongDouble | Float64x => self.long_double_format,
            Float128 => Some(Format::Quad),
            Ibm128 | Float128x | Decimal32 | Decimal64 | Decimal128 => None,
        }
    }

    pub(crate) fn floating_layout(&self, floating: Floating) -> Layout {
        use Floating::*;
        let size = match floating {
            Brain | Half | Float16 => 2,
            Float | Float32 | Decimal32 => 4,
            Double => self.double_size,
            Float32x | Float64 => 8,
            Decimal64 => return Layout { size: 8, alignment: 8 },
            LongDouble | Float64x => self.long_double_size,
            Ibm128 | Float128 | Float128x | Decimal128 => 16,
        };
        self.scalar_layout(size.into())
    }

    pub(crate) fn integer_layout(&self, integer: Integer) -> Layout {
        match u64::from(integer.bits) {
            bits if integer.rank == Rank::BitPrecise && bits > 64 => {
                let alignment = self.scalar_layout(8).alignment;
                Layout { size: bits.div_ceil(8).next_multiple_of(alignment), alignment }
            }
            bits => self.scalar_layout(bits.div_ceil(8).next_power_of_two()),
        }
    }

    pub(crate) fn scalar_layout(&self, size: u64) -> Layout {
        let most = if size < 16 { self.scalar_alignment } else { self.biggest_alignment };
        Layout { size, alignment: (1 << size.trailing_zeros()).min(most.into()) }
    }
}
