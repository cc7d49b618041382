use super::{Typing, check};

const HEADER: (&str, &str) = (
    "inc/paint.h",
    "enum hue { H_RED, H_BLUE }; typedef enum { H_DULL, H_GLOSSY } finish; struct holder { int __pad, _own, size; };
     int __hidden(void), _half(void), handle; \n#define HUGE 1\n",
);

#[test]
fn each_place_takes_its_own_kind_of_name() {
    let around = "#include \"inc/paint.h\"\nvoid f(enum hue tone, finish coat, struct holder *p) {\nhalt:;\n§\n}";
    let cases = [
        ("struct h|", "holder"),
        ("enum h|", "hue"),
        ("goto h|", "halt"),
        ("void *next = &&h|;", "halt"),
        ("int n = h|", "+handle -holder -hue -halt"),
        ("switch (tone) { case H_RED: case |", "H_BLUE ..."),
        ("switch (coat) { case H|: }", "H_DULL H_GLOSSY ..."),
        ("coat = H|;", "H_DULL H_GLOSSY ..."),
        ("tone = H|;", "H_RED H_BLUE ..."),
        ("#ifdef H|\n#endif", "HUGE"),
        ("#inc|", "include"),
        ("#define TWICE(amount) (am|", "amount"),
        ("#define SIZE(of) of->si|", "size"),
        ("wh|", "while"),
        ("handle = wh|", ""),
        ("handle = si|", "sizeof"),
        ("br|", ""),
        ("for (;;) { br| }", "break"),
        ("unsigned lo|", "long"),
        ("constex|", ""),
    ];
    check(&[HEADER], "a.c", around, &cases);
}

#[test]
fn reserved_names_wait_for_an_underscore() {
    let around = "#include \"inc/paint.h\"\nstatic int _hers;\nvoid f(struct holder *p) { § }";
    let cases = [
        ("|", "+_hers +handle -__hidden -_half -_Bool"),
        ("_|", "+__hidden +_half +_Bool"),
        ("p->|", "+size +_own -__pad"),
    ];
    check(&[HEADER], "a.c", around, &cases);
}

#[test]
fn an_inclusion_offers_headers_and_closes_its_quote() {
    let files =
        [HEADER, ("inc/pattern.h", ""), ("inc/path.c", ""), ("a.c", "#include \"inc/pa|\n")];
    let typing = Typing::in_project(&files);
    assert_eq!(typing.labels(), ["paint.h", "pattern.h"]);
    assert_eq!(typing.taking("paint.h"), "#include \"inc/paint.h\"\n");
    check(
        &[HEADER],
        "inc/a.c",
        "§",
        &[("# include \"paint.|\"", "paint.h"), ("/*\n#include \"p|\n*/", "")],
    );
}
