//! What the error for an undeclared name advises, and the edits that it carries.

use scopewell::editing::Replacement;

use super::load;

/// The help of the first diagnostic, and the text after its fix.
fn advice(text: &str) -> (Option<String>, Option<String>) {
    let db = load(text, &[]);
    let first = db.files()[0].diagnostics().remove(0);
    let fixed = first.fix.as_ref().map(|fix| {
        let (mut text, change) = (text.to_owned(), Replacement::all_of(fix).remove(0));
        text.replace_range(change.at.range(), &change.text);
        text
    });
    (first.help, fixed)
}

#[track_caller]
fn check_help(text: &str, expected: Option<&str>) {
    assert_eq!(advice(text).0.as_deref(), expected);
}

#[test]
fn a_standard_name_gets_its_header_rather_than_a_similar_name() {
    check_help(
        "int fclose(void *); void f(void) { close(0); }",
        Some("`close` is declared by `#include <unistd.h>`"),
    );
    check_help("pid_t p;", Some("`pid_t` is declared by `#include <sys/types.h>`"));
    check_help("int n = O_RDONLY;", Some("`O_RDONLY` is declared by `#include <fcntl.h>`"));
}

#[test]
fn a_variable_is_not_taken_for_a_standard_function() {
    check_help("int f(int timer) { return time; }", Some("did you mean `timer`?"));
    assert_eq!(advice("int f(void) { return time; }").1, None);
}

#[test]
fn the_include_goes_among_the_leading_directives() {
    for expected in [
        "#include <stddef.h>\nsize_t n;",
        "#define _GNU_SOURCE // all\n#include <stddef.h>\nsize_t n;",
        "#define A\n#include <stddef.h>\n#if 0\n#include <a.h>\nint m;\n#endif\nsize_t n;\n#define B",
        "#ifndef GUARD\n#define GUARD\n#include <stddef.h>\nsize_t n;\n#endif",
    ] {
        let text = expected.replace("#include <stddef.h>\n", "");
        assert_eq!(advice(&text).1.as_deref(), Some(expected));
    }
}

#[test]
fn a_tag_gets_its_keyword() {
    let (help, fixed) = advice("struct node { node *next; };");
    assert_eq!(help.as_deref(), Some("`node` is a tag, so its type is `struct node`"));
    assert_eq!(fixed.as_deref(), Some("struct node { struct node *next; };"));
    let fixed = advice("enum suit { CLUBS }; void f(void) { suit s; }").1;
    assert_eq!(fixed.as_deref(), Some("enum suit { CLUBS }; void f(void) { enum suit s; }"));
}

#[test]
fn what_a_macro_spells_is_not_edited() {
    let (help, fixed) = advice("#define TYPE node\nunion node { int n; }; TYPE x;");
    assert_eq!(help.as_deref(), Some("`node` is a tag, so its type is `union node`"));
    assert_eq!(fixed, None);
}

#[test]
fn a_misspelt_macro_is_suggested_while_it_is_defined() {
    check_help("#define LIMIT 1\nint n = LIMTI;", Some("did you mean the macro `LIMIT`?"));
    check_help("#define LIMIT 1\n#undef LIMIT\nint n = LIMTI;", None);
    check_help("#define TWICE(n) 2 * n\nint n = TWICF;", None);
}
