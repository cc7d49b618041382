//! The type of argument that each conversion of a format wants.

use std::fmt;

use scopewell_frontend::hir::Name;

use crate::typing::{
    Typer,
    numbers::{Floating, Rank},
    ty::{Kind, Ty},
};

/// Which kind of format a function takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Print,
    Scan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wanted {
    /// The name of a primitive type or of a standard typedef. `None` stands for an arithmetic type that is not
    /// modelled, such as `int_fast16_t`.
    pub(super) base: Option<&'static str>,
    /// How many pointers lead to the base.
    pub(super) pointers: usize,
    /// The function stores through the outermost pointer.
    pub(super) is_written: bool,
}

impl Wanted {
    pub(super) const INT: Self = Self { base: Some("int"), pointers: 0, is_written: false };

    /// Whether an argument may have the type `ty`, once it is promoted. Its sign does not matter.
    pub(super) fn is_met_by(self, typer: &Typer<'_>, mut ty: &Ty) -> bool {
        if ty.has_unknown_part() || ty.is_void() {
            return true;
        } else if matches!(ty.kind, Kind::Null) {
            return self.pointers > 0 && !self.is_written;
        } else if self.is_written && ty.pointee().is_some_and(Ty::is_const) {
            return false;
        }
        for _ in 0..self.pointers {
            let Some(pointee) = ty.pointee() else { return false };
            ty = pointee;
        }
        match self.base {
            None => ty.is_arithmetic(),
            Some("void") => true,
            Some(name) if let Some(real) = Floating::named(name) => ty.kind == Kind::Floating(real),
            Some(name) => ty.integer().is_some_and(|it| match it.rank {
                Rank::PlainChar => rank_of(typer, name) == Some(Rank::Char),
                rank => rank_of(typer, name) == Some(rank),
            }),
        }
    }
}

/// That of the integer type called `name` on the unit's target.
fn rank_of(typer: &Typer<'_>, name: &str) -> Option<Rank> {
    let of_target = |name| Some(typer.of_target(Name::new(name))?.integer()?.rank);
    match name.trim_start_matches("unsigned ") {
        "char" | "signed char" => Some(Rank::Char),
        "short" => Some(Rank::Short),
        "int" | "wint_t" => Some(Rank::Int),
        "long" => Some(Rank::Long),
        "long long" => Some(Rank::LongLong),
        "ssize_t" => of_target("size_t"),
        "uintmax_t" => of_target("intmax_t"),
        other => of_target(other),
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.pointers > 0 { " " } else { "" };
        match self.base {
            Some(base) => write!(f, "`{base}{gap}{}`", "*".repeat(self.pointers)),
            None if self.pointers > 0 => f.write_str("a pointer to a number"),
            None => f.write_str("a number"),
        }
    }
}

const WRONG_LENGTH: &str = "has a length modifier that does not go with its conversion";

/// With scanf's `m`, the function `allocates` the string. A fault is in words that follow the directive's text.
pub(super) fn wanted(
    family: Family,
    length: &str,
    conversion: char,
    allocates: bool,
) -> Result<Wanted, &'static str> {
    let is_written = family == Family::Scan || conversion == 'n';
    let is_text = match conversion {
        'c' | 'C' | '[' => family == Family::Scan,
        _ => matches!(conversion, 's' | 'S'),
    };
    let base = match (conversion, length) {
        ('d' | 'i' | 'n', _) => integer(length, is_written)?.map(|[signed, _]| signed),
        ('b' | 'B' | 'o' | 'u' | 'x' | 'X', _) => {
            integer(length, is_written)?.map(|[_, unsigned]| unsigned)
        }
        ('a' | 'A' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G', _) => Some(floating(length, is_written)?),
        ('c' | 's' | '[', "") if is_text => Some("char"),
        ('c' | 's' | '[', "l") | ('C' | 'S', "") if is_text => Some("wchar_t"),
        ('c', "") => Some("int"),
        ('c', "l") | ('C', "") => Some("wint_t"),
        ('p', "") => Some("void"),
        ('c' | 'C' | 's' | 'S' | 'p', _) => return Err(WRONG_LENGTH),
        ('[', _) if is_text => return Err(WRONG_LENGTH),
        _ => return Err("is no conversion"),
    };
    if allocates && !is_text {
        return Err("has an `m`, but reads no string");
    }
    let indirections = [is_written || is_text, conversion == 'p', allocates];
    Ok(Wanted { base, pointers: indirections.into_iter().filter(|&it| it).count(), is_written })
}

/// The signed and the unsigned type. A small value is promoted when it is passed, unlike one that `is_written`.
fn integer(length: &str, is_written: bool) -> Result<Option<[&'static str; 2]>, &'static str> {
    Ok(Some(match length {
        "hh" if is_written => ["signed char", "unsigned char"],
        "h" if is_written => ["short", "unsigned short"],
        "" | "h" | "hh" => ["int", "unsigned int"],
        "l" => ["long", "unsigned long"],
        "ll" | "q" | "L" => ["long long", "unsigned long long"],
        "j" => ["intmax_t", "uintmax_t"],
        "z" | "Z" => ["ssize_t", "size_t"],
        "t" => ["ptrdiff_t"; 2],
        "H" | "D" | "DD" => return Err(WRONG_LENGTH),
        _ => return Ok(None),
    }))
}

fn floating(length: &str, is_written: bool) -> Result<&'static str, &'static str> {
    Ok(match length {
        "" if is_written => "float",
        "" | "l" => "double",
        "L" => "long double",
        "H" => "_Decimal32",
        "D" => "_Decimal64",
        "DD" => "_Decimal128",
        _ => return Err(WRONG_LENGTH),
    })
}
