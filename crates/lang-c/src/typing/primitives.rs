//! The types that keywords and suffixes spell, as the HIR has them.

use scopewell_frontend::hir::{
    Primitive,
    PrimitiveClass::{Integer, Other, Real, Void},
};

pub(crate) static VOID: Primitive = Primitive::new("void", Void);
pub(crate) static BOOL: Primitive = Primitive::new("bool", Integer);
pub(crate) static CHAR: Primitive = Primitive::new("char", Integer);
pub(crate) static SIGNED_CHAR: Primitive = Primitive::new("signed char", Integer);
pub(crate) static UNSIGNED_CHAR: Primitive = Primitive::new("unsigned char", Integer);
pub(crate) static SHORT: Primitive = Primitive::new("short", Integer);
pub(crate) static UNSIGNED_SHORT: Primitive = Primitive::new("unsigned short", Integer);
pub(crate) static INT: Primitive = Primitive::new("int", Integer);
pub(crate) static UNSIGNED: Primitive = Primitive::new("unsigned int", Integer);
pub(crate) static LONG: Primitive = Primitive::new("long", Integer);
pub(crate) static UNSIGNED_LONG: Primitive = Primitive::new("unsigned long", Integer);
pub(crate) static LONG_LONG: Primitive = Primitive::new("long long", Integer);
pub(crate) static UNSIGNED_LONG_LONG: Primitive = Primitive::new("unsigned long long", Integer);
pub(crate) static INT128: Primitive = Primitive::new("__int128", Integer);
pub(crate) static UNSIGNED_INT128: Primitive = Primitive::new("unsigned __int128", Integer);
pub(crate) static FLOAT: Primitive = Primitive::new("float", Real);
pub(crate) static DOUBLE: Primitive = Primitive::new("double", Real);
pub(crate) static LONG_DOUBLE: Primitive = Primitive::new("long double", Real);
pub(crate) static COMPLEX_FLOAT: Primitive = Primitive::new("float _Complex", Real);
pub(crate) static COMPLEX_DOUBLE: Primitive = Primitive::new("double _Complex", Real);
pub(crate) static COMPLEX_LONG_DOUBLE: Primitive = Primitive::new("long double _Complex", Real);
pub(crate) static UNTAGGED_ENUM: Primitive = Primitive::new("enum", Integer);
/// Stands last among the parameters of a function that takes any further arguments.
pub(crate) static ELLIPSIS: Primitive = Primitive::new("...", Other);
/// Stands among the types of a `_Generic` for its `default`.
pub(crate) static DEFAULT: Primitive = Primitive::new("default", Other);

/// The signed and the unsigned `_BitInt`, whose widths are facts about their written types.
pub(crate) static BIT_PRECISE: [&Primitive; 2] =
    [&Primitive::new("_BitInt", Integer), &Primitive::new("unsigned _BitInt", Integer)];

/// The real and the complex type of each rank, lowest first.
static FLOATS: [[&Primitive; 2]; 3] =
    [[&FLOAT, &COMPLEX_FLOAT], [&DOUBLE, &COMPLEX_DOUBLE], [&LONG_DOUBLE, &COMPLEX_LONG_DOUBLE]];

/// The other floating types, each with the suffix of its constants.
static EXTENDED_FLOATS: [(Primitive, Option<&str>); 13] = [
    (Primitive::new("_Float16", Real), Some("f16")),
    (Primitive::new("_Float32", Real), Some("f32")),
    (Primitive::new("_Float64", Real), Some("f64")),
    (Primitive::new("_Float128", Real), Some("f128")),
    (Primitive::new("_Float32x", Real), Some("f32x")),
    (Primitive::new("_Float64x", Real), Some("f64x")),
    (Primitive::new("_Float128x", Real), Some("f128x")),
    (Primitive::new("_Decimal32", Real), Some("df")),
    (Primitive::new("_Decimal64", Real), Some("dd")),
    (Primitive::new("_Decimal128", Real), Some("dl")),
    (Primitive::new("__bf16", Real), Some("bf16")),
    (Primitive::new("__fp16", Real), None),
    (Primitive::new("__ibm128", Real), None),
];

pub(crate) fn extended_float(name: &str) -> Option<&'static Primitive> {
    EXTENDED_FLOATS.iter().map(|(ty, _)| ty).find(|it| it.name() == name)
}

/// The type of a floating constant with this `suffix`, in lower case. An `i` or a `j` makes it imaginary.
pub(crate) fn of_floating(suffix: &str) -> Option<&'static Primitive> {
    let real = suffix.trim_matches(['i', 'j']);
    let is_complex = real != suffix;
    let rank = match real {
        "f" => 0,
        "" | "d" => 1,
        "l" | "w" => 2,
        _ if is_complex => return None,
        "q" => return extended_float("_Float128"),
        _ => return EXTENDED_FLOATS.iter().find(|it| it.1 == Some(real)).map(|(ty, _)| ty),
    };
    Some(FLOATS[rank][usize::from(is_complex)])
}

/// The type that these keywords, without their underscores, spell in any order. For a complex integer
/// it is the type of the parts.
pub(crate) fn spelled(keywords: &[&str]) -> Option<&'static Primitive> {
    let has = |word: &str| keywords.iter().any(|it| it.eq_ignore_ascii_case(word));
    let by_sign = |signed, unsigned| if has("unsigned") { unsigned } else { signed };
    let by_domain = |real, complex| if has("complex") { complex } else { real };
    Some(match keywords.iter().filter(|&&it| it == "long").count() {
        _ if has("imaginary") => return None,
        _ if has("void") => &VOID,
        _ if has("bool") => &BOOL,
        _ if has("char") => {
            by_sign(if has("signed") { &SIGNED_CHAR } else { &CHAR }, &UNSIGNED_CHAR)
        }
        _ if has("short") => by_sign(&SHORT, &UNSIGNED_SHORT),
        _ if has("int128") => by_sign(&INT128, &UNSIGNED_INT128),
        _ if has("float") => by_domain(&FLOAT, &COMPLEX_FLOAT),
        0 if has("double") || (has("complex") && keywords.len() == 1) => {
            by_domain(&DOUBLE, &COMPLEX_DOUBLE)
        }
        _ if has("double") => by_domain(&LONG_DOUBLE, &COMPLEX_LONG_DOUBLE),
        0 => by_sign(&INT, &UNSIGNED),
        1 => by_sign(&LONG, &UNSIGNED_LONG),
        _ => by_sign(&LONG_LONG, &UNSIGNED_LONG_LONG),
    })
}
