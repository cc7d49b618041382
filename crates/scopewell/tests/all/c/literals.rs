//! The types of constants, and the choices of `_Generic` that they decide.

use super::{check, faults, file, load};

/// Each case is an expression and its type, as it is printed.
#[track_caller]
fn assert_types(settings: &[(&str, &str)], cases: &[(&str, &str)]) {
    let line = |(n, (code, _)): (usize, &(&str, &str))| format!("__auto_type v{n} = {code};\n");
    let db = load(&cases.iter().enumerate().map(line).collect::<String>(), settings);
    assert_eq!(faults(&db), "");
    let types = file(&db, "test.c").symbols().map(|it| it.ty().unwrap().to_string());
    let wrong: Vec<_> = cases.iter().zip(types).filter(|(case, ty)| case.1 != ty).collect();
    assert_eq!(wrong, []);
}

#[test]
fn an_integer_has_the_first_type_that_holds_it() {
    assert_types(
        &[],
        &[
            ("2147483647", "int"),
            ("2147483648", "long"),
            ("4294967296", "long"),
            ("0x80000000", "unsigned int"),
            ("020000000000", "unsigned int"),
            ("0b10000000000000000000000000000000", "unsigned int"),
            ("0x100000000", "long"),
            ("0x8000000000000000", "unsigned long"),
            ("1u", "unsigned int"),
            ("4294967296U", "unsigned long"),
            ("1l", "long"),
            ("1LU", "unsigned long"),
            ("1ll", "long long"),
            ("0xffffffffffffffffLL", "unsigned long long"),
            ("1uLL", "unsigned long long"),
            ("1wb", "_BitInt(2)"),
            ("9223372036854775808", "?"),
            ("0x10000000000000000", "?"),
        ],
    );
}

#[test]
fn a_suffix_or_a_prefix_gives_a_type() {
    assert_types(
        &[],
        &[
            ("1.0", "double"),
            ("1e3f", "float"),
            (".5L", "long double"),
            ("0xf.fp1", "double"),
            ("0x1p-3F", "float"),
            ("1.0f32", "_Float32"),
            ("1.0DL", "_Decimal128"),
            ("1.0iF", "float _Complex"),
            ("'a'", "int"),
            ("L'a'", "int"),
            ("u'a'", "unsigned short"),
            ("U'\\xffffffff'", "unsigned int"),
            ("\"a\"[0]", "char"),
            ("u8\"a\"[0]", "char"),
            ("(\"a\" u\"b\")[0]", "unsigned short"),
        ],
    );
    let c23 = [("u8'a'", "unsigned char"), ("u8\"a\"[0]", "unsigned char"), ("true", "bool")];
    assert_types(&[("std", "c23")], &c23);
}

#[test]
fn operands_meet_in_their_common_type() {
    assert_types(
        &[],
        &[
            ("1 + 2LL", "long long"),
            ("1u * 2", "unsigned int"),
            ("1u - 2L", "long"),
            ("1UL | 2LL", "unsigned long long"),
            ("-2147483648", "long"),
            ("+u'a'", "int"),
            ("1 << 2LL", "int"),
            ("1u < 2LL", "int"),
            ("1ULL / 2.0f", "float"),
            ("1.0f + 2.0", "double"),
            ("1.0fi + 2.0", "double _Complex"),
            ("1 ? 2u : 3", "unsigned int"),
            ("1.0f32 + 1", "_Float32"),
            ("1.0f32 + 1.0", "double"),
        ],
    );
}

#[test]
fn widths_are_those_that_the_compilers_macros_give() {
    let machine =
        ["__SIZEOF_LONG__=4", "__SIZE_TYPE__=unsigned int", "__WCHAR_TYPE__=short unsigned"];
    assert_types(
        &machine.map(|it| ("define", it)),
        &[
            ("2147483648", "long long"),
            ("1u + 2L", "unsigned long"),
            ("1UL + 2LL", "long long"),
            ("sizeof 1 + 1L", "unsigned long"),
            ("L'a'", "unsigned short"),
        ],
    );
}

const CHOICES: &str = "struct a { int /*a:*/m; } a; struct b { int /*b:*/m; } b;
    struct bits { unsigned narrow : 3; unsigned whole; } s; enum e { ONE } e;
    typedef const int fixed; typedef unsigned long size; typedef int byte __attribute__((mode(QI)));
    const char *text; byte small; _BitInt(7) odd;";

#[test]
fn a_selection_chooses_by_type() {
    for selection in [
        "1.0f, float: a, double: b",
        "1u, int: b, unsigned: a, default: b",
        "1 + 2LL, long: b, default: a",
        "sizeof a, size: a, default: b",
        "1, fixed: b, int: a",
        "text, char *: b, default: a",
        "s.narrow + 1, unsigned: b, int: a",
        "e + 1, int: b, unsigned: a",
        "small, int: b, signed char: a",
        "odd, int: b, default: a",
        "1 ? (void *)text : &e, enum e *: b, void *: a",
        "L\"x\", char *: b, int *: a, default: b",
        "\"x\", const char *: b, char *: a, default: b",
        "text, const char *: a, int *: b",
        "s.whole + 1, unsigned: a, default: b",
        "(long)e + (s.narrow < 1), long: a, default: b",
        "e, enum e: a, default: b",
        "1.0f32, float: b, _Float32: a",
    ] {
        check(&format!("{CHOICES} int f(void) {{ return _Generic({selection})./*a*/m; }}"));
    }
}

#[test]
fn a_choice_that_cannot_be_known_is_unknown() {
    for selection in ["unknown, int: a, default: b", "1, typeof(unknown): a, default: b"] {
        let unknown = "int unknown __attribute__((ext_vector_type(2)));";
        check(&format!(
            "{CHOICES} {unknown} int f(void) {{ return _Generic({selection})./*?*/m; }}"
        ));
    }
}
