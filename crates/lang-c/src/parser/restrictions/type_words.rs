//! Which type specifiers go together (6.7.2).

use super::forbid_here;
use crate::{generated::Kind, parser::Parser};

/// The specifier that others such as `long` only modify.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Base {
    Int,
    /// `char`, `__int128` or `_BitInt`.
    OtherInteger,
    Double,
    OtherFloating,
    /// One that nothing can modify.
    Whole,
}

/// The type specifiers of a declaration so far.
#[derive(Clone, Copy, Default)]
pub(in crate::parser) struct TypeWords {
    base: Option<Base>,
    longs: u8,
    is_short: bool,
    is_signed: bool,
    is_unsigned: bool,
    is_complex: bool,
    /// Set once nothing more is worth saying: after an error, or a name that may be any macro.
    is_doubtful: bool,
}

impl TypeWords {
    pub(in crate::parser) fn doubt(&mut self) {
        self.is_doubtful = true;
    }

    /// Adds the specifier that starts at the current token.
    pub(in crate::parser) fn add(&mut self, p: &mut Parser<'_>) {
        let word = p.nth_text(0);
        let base = match p.current() {
            Kind::TypeKeyword if word == "_Imaginary" => {
                self.doubt();
                return forbid_here(p, "neither gcc nor clang has imaginary types");
            }
            Kind::TypeKeyword => self.add_keyword(word),
            Kind::WidthKeyword => Some(Base::OtherInteger),
            Kind::Name if is_floating_keyword(word) => Some(Base::OtherFloating),
            _ => Some(Base::Whole),
        };
        let is_second = base.is_some_and(|it| self.base.replace(it).is_some());
        if (is_second || !self.go_together()) && !std::mem::replace(&mut self.is_doubtful, true) {
            forbid_here(p, &format!("`{word}` cannot be combined with the type before it"));
        }
    }

    fn add_keyword(&mut self, word: &str) -> Option<Base> {
        match word {
            "int" => return Some(Base::Int),
            "char" | "__int128" => return Some(Base::OtherInteger),
            "double" => return Some(Base::Double),
            "float" => return Some(Base::OtherFloating),
            "long" => self.longs = self.longs.saturating_add(1),
            "short" => self.is_short = true,
            "unsigned" => self.is_unsigned = true,
            "signed" | "__signed" | "__signed__" => self.is_signed = true,
            "_Complex" | "__complex" | "__complex__" => self.is_complex = true,
            _ => return Some(Base::Whole),
        }
        None
    }

    /// clang lets `short`, a sign and `_Complex` be repeated.
    fn go_together(&self) -> bool {
        let (has_sign, has_size) =
            (self.is_signed || self.is_unsigned, self.is_short || self.longs > 0);
        let fit_base = match self.base {
            None | Some(Base::Int) => self.longs <= if self.is_short { 0 } else { 2 },
            Some(Base::OtherInteger) => !has_size,
            Some(Base::Double) => !has_sign && !self.is_short && self.longs <= 1,
            Some(Base::OtherFloating) => !has_sign && !has_size,
            Some(Base::Whole) => !has_sign && !has_size && !self.is_complex,
        };
        fit_base && !(self.is_signed && self.is_unsigned)
    }
}

/// Whether a name that is a built-in type here is a keyword to a compiler, as `_Float32` is to gcc.
fn is_floating_keyword(name: &str) -> bool {
    name.starts_with('_')
        && ["_Float", "__float", "__ibm128", "__fp16", "__bf16"]
            .iter()
            .any(|it| name.starts_with(it))
}
