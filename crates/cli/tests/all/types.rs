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
