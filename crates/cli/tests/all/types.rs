//! `types`.

use expect_test::expect;

use crate::{folder_of, run};

#[test]
fn each_value_in_a_chain_has_one_row_with_its_conversion() {
    let folder = folder_of(&[("a.c", "double f(int n, long m) { return (n + n + m); }")]);
    expect![[r#"
        a.c:1:34-1:45	long	double
        a.c:1:35-1:40	int	long
        a.c:1:35-1:36	int
        a.c:1:39-1:40	int
        a.c:1:43-1:44	long
    "#]]
    .assert_eq(&run(folder, &["types", "a.c"]).out);
}

#[test]
fn an_included_file_has_no_rows_and_an_unknown_type_is_marked() {
    let folder = folder_of(&[("a.c", "#include \"a.h\"\nint m = lost;"), ("a.h", "int n = 1;")]);
    assert_eq!(run(folder, &["types", "a.c"]).out, "a.c:2:9-2:13\t?\n");
}

#[test]
fn plain_types_have_no_typedef_names() {
    let folder = folder_of(&[("a.c", "typedef char byte; const byte *p; int n = sizeof p;")]);
    let last_row = |arguments| run(&folder, arguments).out.lines().last().unwrap().to_owned();
    assert_eq!(last_row(&["types", "a.c"]), "a.c:1:50-1:51\tconst byte *");
    assert_eq!(last_row(&["types", "--plain", "a.c"]), "a.c:1:50-1:51\tconst char *");
}

#[test]
fn offsets_count_bits_from_the_start_of_the_declaring_type() {
    let text = "struct s { char c; int low : 3, : 2, high : 3; struct { short h; }; } v;";
    expect![[r#"
        a.c:1:17	c	0
        a.c:1:24	low	8
        a.c:1:38	high	13
        a.c:1:63	h	0
        a.c:1:67	(unnamed)	16
    "#]]
    .assert_eq(&run(folder_of(&[("a.c", text)]), &["types", "--offsets", "a.c"]).out);
}
