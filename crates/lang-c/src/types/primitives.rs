//! The arithmetic types, with the widths that they have on 64-bit Unix.

use scopewell_frontend::hir::{
    Primitive,
    PrimitiveClass::{Integer, Other, Real, Void},
};

pub(crate) static VOID: Primitive = Primitive::new("void", Void);
pub(crate) static BOOL: Primitive = Primitive::new("bool", Integer);
pub(crate) static CHAR: Primitive = Primitive::new("char", Integer);
static SIGNED_CHAR: Primitive = Primitive::new("signed char", Integer);
static UNSIGNED_CHAR: Primitive = Primitive::new("unsigned char", Integer);
static SHORT: Primitive = Primitive::new("short", Integer);
static UNSIGNED_SHORT: Primitive = Primitive::new("unsigned short", Integer);
pub(crate) static INT: Primitive = Primitive::new("int", Integer);
static UNSIGNED: Primitive = Primitive::new("unsigned int", Integer);
pub(crate) static LONG: Primitive = Primitive::new("long", Integer);
pub(crate) static UNSIGNED_LONG: Primitive = Primitive::new("unsigned long", Integer);
static LONG_LONG: Primitive = Primitive::new("long long", Integer);
static UNSIGNED_LONG_LONG: Primitive = Primitive::new("unsigned long long", Integer);
pub(crate) static INT128: Primitive = Primitive::new("__int128", Integer);
pub(crate) static UNSIGNED_INT128: Primitive = Primitive::new("unsigned __int128", Integer);
pub(crate) static FLOAT: Primitive = Primitive::new("float", Real);
pub(crate) static DOUBLE: Primitive = Primitive::new("double", Real);
pub(crate) static LONG_DOUBLE: Primitive = Primitive::new("long double", Real);
static COMPLEX_FLOAT: Primitive = Primitive::new("float _Complex", Real);
static COMPLEX_DOUBLE: Primitive = Primitive::new("double _Complex", Real);
static COMPLEX_LONG_DOUBLE: Primitive = Primitive::new("long double _Complex", Real);
pub(crate) static UNTAGGED_ENUM: Primitive = Primitive::new("enum", Integer);
/// Stands last among the parameters of a function that takes any further arguments.
pub(crate) static ELLIPSIS: Primitive = Primitive::new("...", Other);
/// Stands among the types of a `_Generic` for its `default`.
pub(crate) static DEFAULT: Primitive = Primitive::new("default", Other);

/// What the integer promotions leave. The usual arithmetic conversions go toward the end.
pub(super) static PROMOTED: [&Primitive; 14] = [
    &INT,
    &UNSIGNED,
    &LONG,
    &UNSIGNED_LONG,
    &LONG_LONG,
    &UNSIGNED_LONG_LONG,
    &INT128,
    &UNSIGNED_INT128,
    &FLOAT,
    &DOUBLE,
    &LONG_DOUBLE,
    &COMPLEX_FLOAT,
    &COMPLEX_DOUBLE,
    &COMPLEX_LONG_DOUBLE,
];

/// The type that these keywords, without their underscores, spell in any order.
pub(crate) fn spelled(keywords: &[&str]) -> &'static Primitive {
    let has = |word: &str| keywords.iter().any(|it| it.eq_ignore_ascii_case(word));
    let by_sign = |signed, unsigned| if has("unsigned") { unsigned } else { signed };
    let by_domain = |real, complex| if has("complex") { complex } else { real };
    match keywords.iter().filter(|&&it| it == "long").count() {
        _ if has("void") => &VOID,
        _ if has("bool") => &BOOL,
        _ if has("char") => {
            by_sign(if has("signed") { &SIGNED_CHAR } else { &CHAR }, &UNSIGNED_CHAR)
        }
        _ if has("short") => by_sign(&SHORT, &UNSIGNED_SHORT),
        _ if has("int128") => by_sign(&INT128, &UNSIGNED_INT128),
        _ if has("float") => by_domain(&FLOAT, &COMPLEX_FLOAT),
        0 if has("double") || has("complex") => by_domain(&DOUBLE, &COMPLEX_DOUBLE),
        _ if has("double") => by_domain(&LONG_DOUBLE, &COMPLEX_LONG_DOUBLE),
        0 => by_sign(&INT, &UNSIGNED),
        1 => by_sign(&LONG, &UNSIGNED_LONG),
        _ => by_sign(&LONG_LONG, &UNSIGNED_LONG_LONG),
    }
}

/// The first type that holds `value` and that its `suffix` and its base allow (6.4.4.1).
pub(crate) fn of_integer(value: u64, suffix: &str, is_not_decimal: bool) -> &'static Primitive {
    let most =
        [i32::MAX as u64, u32::MAX.into(), i64::MAX as u64, u64::MAX, i64::MAX as u64, u64::MAX];
    let allows = |is_unsigned: bool| {
        if suffix.contains('u') { is_unsigned } else { !is_unsigned || is_not_decimal }
    };
    let mut ranks = 2 * suffix.matches('l').count()..most.len();
    ranks
        .find(|&rank| value <= most[rank] && allows(rank % 2 == 1))
        .map_or(&UNSIGNED_LONG, |rank| PROMOTED[rank])
}
