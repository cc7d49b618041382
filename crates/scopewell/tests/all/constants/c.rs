//! Constant expressions, on the default target: x86-64 Linux.

use scopewell::Type;

use super::{assert_constants, load, symbol, values};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let program = "typedef unsigned char byte; enum e { K = 3 }; const int fixed = 4;
        void f(int n) { n = $; }";
    assert_constants("a.c", program, cases);
}

#[test]
fn operands_are_converted_to_a_common_type() {
    check(&[
        ("0u - 1", "4294967295"),
        ("-1 < 0u", "0"),
        ("-1L < 0u", "1"),
        ("-1 / 2ul", "9223372036854775807"),
        ("0xffffffff + 1", "0"),
        ("4294967295 + 1", "4294967296"),
        ("~(byte) 0", "-1"),
        ("-1 >> 1u", "-1"),
        ("1 << 31", "-2147483648"),
        ("1 ? -1 : 0u", "4294967295"),
        ("K ?: 7", "3"),
        ("0xffffffffffffffff * 0xffffffffffffffff", "1"),
        ("(__int128) 1 << 100", "1267650600228229401496703205376"),
    ]);
}

#[test]
fn characters_and_casts() {
    check(&[
        ("'a'", "97"),
        (r"'\xff'", "-1"),
        (r"L'\xff'", "255"),
        (r"U'\xffffffff'", "4294967295"),
        (r"u'\xd800'", "55296"),
        ("'ab'", "24930"),
        ("'é'", "50089"),
        ("(byte) 257", "1"),
        ("(short) 65535", "-1"),
        ("(_Bool) 256", "1"),
        ("(int) 2.9", "2"),
        ("(int) 1e10", "none"),
        ("(char *) 0", "none"),
    ]);
}

#[test]
fn what_is_undefined_is_unknown_only_where_it_is_evaluated() {
    check(&[
        ("1 / 0", "none"),
        ("2147483647 + 1", "none"),
        ("(-2147483647 - 1) % -1", "none"),
        ("1 << 32", "none"),
        ("1 >> -1", "none"),
        ("0 && 1 / 0", "0"),
        ("1 || sizeof n", "1"),
        ("1 ? -1 : sizeof n", "18446744073709551615"),
        ("K > 2 ? 0 : 1u << 40", "0"),
        ("fixed", "none"),
        ("0 && n", "none"),
        ("(1, 2)", "none"),
    ]);
}

#[test]
fn layouts_choices_and_floating_point_numbers() {
    check(&[
        ("sizeof(long[3]) + _Alignof(short)", "26"),
        ("(enum e) 7 + (typeof(byte)) 256", "7"),
        ("_Generic(fixed, int: 1, default: n)", "1"),
        ("1.0f / 3", "0.3333333432674408"),
        ("0x1.8p1 * K", "9.0"),
        ("1.5L + 1", "2.5"),
        ("1.0L / 3", "none"),
        ("1.0L / 3 > 1.0 / 3", "1"),
    ]);
}

#[test]
fn enumerators_count() {
    let project = load(
        "a.c",
        "#include \"a.h\"
        enum { C = B * 10, D, E = sizeof(enum { INNER }), F }; enum { G };
        enum { BIG = 0x80000000, BIGGER, DOUBT = BIG - 1 - BIG < 0 };
        enum small : unsigned { ONE = 1, WRAPS = ONE - 2 > 0 };
        void f(void) { enum { LOCAL = D, NEXT }; }
        //- a.h
        enum { A = -1, ZERO, B };",
    );
    assert_eq!(values(&project.db, "A ZERO B C D E F INNER G"), "-1 0 1 10 11 4 5 0 0");
    assert_eq!(values(&project.db, "BIG BIGGER DOUBT"), "2147483648 2147483649 0");
    assert_eq!(values(&project.db, "WRAPS LOCAL NEXT"), "1 11 12");
}

#[test]
fn nothing_is_counted_after_a_missing_macro() {
    let project = load("a.c", "#include \"missing.h\"\nenum { A, MORE(x), B, C = 5 };");
    assert_eq!(values(&project.db, "A B C"), "0 none 5");
}

#[test]
fn the_length_of_an_array_is_right_or_unknown() {
    for (written, expected) in [
        ("(0u - 1) / 2147483647", Some(2)),
        ("-1 < 0u ? 1 : 'a' + !0", Some(98)),
        ("0xffffffff + 3", Some(2)),
        ("1 << 40", None),
        ("1 - 2", None),
        ("sizeof(int)", Some(4)),
    ] {
        let db = load("a.c", &format!("int b[{written}];")).db;
        let Some(&Type::Array(_, length)) = symbol(&db, "b").ty() else { panic!("{written}") };
        assert_eq!(length, expected, "{written}");
    }
}
