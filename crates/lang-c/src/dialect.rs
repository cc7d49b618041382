//! The version of C that a unit is written in, and which words that makes keywords.

use scopewell_frontend::syntax::SyntaxKind;

use crate::generated::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Standard {
    C89,
    C99,
    C11,
    C17,
    C23,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dialect {
    standard: Standard,
    is_gnu: bool,
    /// Whether the compiler is known to refuse clang's blocks.
    pub(crate) lacks_blocks: bool,
    /// Whether the compiler is known to make code for x86.
    pub(crate) is_for_x86: bool,
}

impl Default for Dialect {
    fn default() -> Self {
        Self { standard: Standard::C17, is_gnu: true, lacks_blocks: false, is_for_x86: false }
    }
}

impl Dialect {
    /// The dialect that gcc's `-std=` calls `name`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let version = ["gnu", "c", "iso9899:"].iter().find_map(|it| name.strip_prefix(it))?;
        let standard = match version {
            "89" | "90" | "1990" | "199409" => Standard::C89,
            "99" | "9x" | "1999" => Standard::C99,
            "11" | "1x" | "2011" => Standard::C11,
            "17" | "18" | "2017" | "2018" => Standard::C17,
            "23" | "2x" | "2y" | "2024" => Standard::C23,
            _ => return None,
        };
        Some(Self { standard, is_gnu: name.starts_with("gnu"), ..Self::default() })
    }

    /// The dialect of a compiler that gives `__STDC_VERSION__` this value.
    pub(crate) fn of_version(version: u64) -> Self {
        let standard = if version > 201_710 { Standard::C23 } else { Standard::C17 };
        Self { standard, ..Self::default() }
    }

    /// This dialect as it is for a compiler that obeys these `#define` lines before each unit.
    pub(crate) fn with_predefined(self, macros: &str) -> Self {
        let defines = |name: &str| macros.contains(&format!("#define {name} "));
        let is_for_x86 = defines("__x86_64__") || defines("__i386__");
        Self { lacks_blocks: !defines("__BLOCKS__"), is_for_x86, ..self }
    }

    /// Its name, in a spelling that old and new compilers both take.
    pub(crate) fn option(self) -> String {
        let version = ["89", "99", "11", "17", "2x"][self.standard as usize];
        format!("-std={}{version}", if self.is_gnu { "gnu" } else { "c" })
    }

    /// The value of `__STDC_VERSION__`.
    pub(crate) fn version(self) -> Option<u64> {
        [None, Some(199_901), Some(201_112), Some(201_710), Some(202_311)][self.standard as usize]
    }

    pub(crate) fn is_c89(self) -> bool {
        self.standard == Standard::C89
    }

    pub(crate) fn is_c23(self) -> bool {
        self.standard == Standard::C23
    }

    /// What the grammar takes the identifier `word` for.
    pub(crate) fn kind_of(self, word: &str) -> Kind {
        use Kind::*;
        let is_c23 = self.is_c23();
        match word {
            "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed"
            | "unsigned" | "_Bool" | "_Complex" | "_Imaginary" | "__complex" | "__complex__"
            | "__signed" | "__signed__" | "__int128" | "__auto_type" => TypeKeyword,
            "typedef" | "extern" | "static" | "auto" | "register" | "_Thread_local"
            | "__thread" | "__private_extern__" | "_Noreturn" | "__inline" | "__inline__" => {
                StorageClass
            }
            "const" | "volatile" | "_Atomic" | "__const" | "__const__" | "__volatile"
            | "__volatile__" | "__restrict" | "__restrict__" | "_Nonnull" | "_Nullable"
            | "_Nullable_result" | "_Null_unspecified" | "__seg_fs" | "__seg_gs" => Qualifier,
            "inline" if self.is_gnu || !self.is_c89() => StorageClass,
            "restrict" if !self.is_c89() => Qualifier,
            "__attribute" | "__attribute__" | "__declspec" => AttributeKeyword,
            "__asm" | "__asm__" => AsmKw,
            "__typeof" | "__typeof__" | "__typeof_unqual" | "__typeof_unqual__" => TypeofKw,
            "_Alignof" | "__alignof" | "__alignof__" | "_Countof" => AlignofKw,
            "_Alignas" => AlignasKw,
            "_Static_assert" => AssertionKeyword,
            "_Generic" => SelectionKeyword,
            "_BitInt" => WidthKeyword,
            "__label__" => LabelKeyword,
            "__extension__" => ExtensionKeyword,
            "__real" | "__real__" | "__imag" | "__imag__" => PartKeyword,
            "__builtin_offsetof" => OffsetKeyword,
            "__builtin_va_arg"
            | "__builtin_types_compatible_p"
            | "__builtin_choose_expr"
            | "__builtin_convertvector"
            | "__builtin_bit_cast"
            | "__builtin_available" => BuiltIn,
            "bool" if is_c23 => TypeKeyword,
            "constexpr" | "thread_local" if is_c23 => StorageClass,
            "true" | "false" | "nullptr" if is_c23 => Constant,
            "static_assert" if is_c23 => AssertionKeyword,
            "typeof" | "typeof_unqual" if is_c23 => TypeofKw,
            "asm" | "typeof" if !self.is_gnu => Name,
            "alignas" | "alignof" if !is_c23 => Name,
            _ => Kind::from_text(word).unwrap_or(Name),
        }
    }
}
