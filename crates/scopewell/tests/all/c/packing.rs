//! `#pragma pack`. Each `S(name, size)` defines a struct of a `char` and a `long`, and asserts its size.

use super::{faults, file, load};

const SIZED: &str = "#define S(name, size) struct name { char c; long l; }; \
    _Static_assert(sizeof(struct name) == size, \"\");\n";

#[track_caller]
fn check_sizes(text: &str) {
    assert_eq!(faults(&load(&format!("{SIZED}{text}"), &[])), "");
}

#[test]
fn a_limit_holds_until_it_is_lifted() {
    check_sizes(
        "S(a, 16)\n#pragma pack(2)\nS(b, 10)\n#pragma pack(3)\nS(c, 10)\n#pragma pack()\nS(d, 16)",
    );
}

#[test]
fn a_pop_restores_what_its_push_saved() {
    check_sizes(
        "#pragma pack(push, outer, 4)\n#pragma pack(push)\nS(a, 12)\n#pragma pack(1)\nS(b, 9)
        #pragma pack(pop)\nS(c, 12)\n#pragma pack(push, 2)\n#pragma pack(pop, outer)\nS(d, 16)
        #pragma pack(2)\n#pragma pack(pop)\nS(e, 10)",
    );
}

#[test]
fn a_macro_may_pack_its_argument() {
    check_sizes(
        "#define PRAGMA(text) _Pragma(#text)
        #define PACKED(code) PRAGMA(pack(push, 1)) code _Pragma(\"pack(pop)\")
        PACKED(S(a, 9)) S(b, 16) PRAGMA(pack(2)) void f(void) { S(c, 10) }",
    );
}

#[test]
fn the_state_passes_into_a_body_and_out_of_it() {
    check_sizes(
        "#pragma pack(4)\nvoid f(void) { S(a, 12) _Pragma(\"pack(1)\") S(b, 9) }
        S(c, 9) void g(void) { S(d, 9) }",
    );
}

#[test]
fn typing_in_a_body_reaches_past_it_only_if_it_changes_the_packing() {
    let mut db = load("void f(void) { ; }\nstruct s { char c; long l; };", &[]);
    let mut scans_after = |typed: &str| {
        let (id, start) = (file(&db, "test.c").id(), file(&db, "test.c").text().find(';').unwrap());
        faults(&db);
        db.take_query_log();
        db.edit(id, start..start, typed).unwrap();
        faults(&db);
        db.take_query_log().iter().filter(|run| run.query == "scan").count()
    };
    assert_eq!(scans_after(r#"_Pragma("pack(push, 1)") _Pragma("pack(pop)") "#), 0);
    assert_eq!(scans_after(r#"_Pragma("pack(1)") "#), 1);
}

#[test]
fn a_header_is_packed_as_each_unit_has_it() {
    let project = format!(
        "//- sized.h\n{SIZED}//- push.h\n#pragma pack(push, 1)\n//- pop.h\n#pragma pack(pop)
//- shared.h\nstruct shared {{ char c; long l; }};
//- a.c\n#include \"shared.h\"\n_Static_assert(sizeof(struct shared) == 16, \"\");
//- b.c\n#include \"sized.h\"\n#include \"push.h\"\n#include \"shared.h\"\nS(a, 9)
#include \"pop.h\"\nS(b, 16) _Static_assert(sizeof(struct shared) == 9, \"\");"
    );
    assert_eq!(faults(&load(&project, &[])), "");
}
