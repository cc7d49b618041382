//! The optional warning `format`.

use expect_test::expect;
use scopewell::{Code, Database, Diagnostic, codes::c::FORMAT, passes::Warnings};

use super::{file, load};

const PRELUDE: &str = r#"
typedef unsigned long size_t;
int printf(const char *, ...), scanf(const char *, ...), snprintf(char *, size_t, const char *, ...);
int vprintf(const char *, __builtin_va_list);
void note(int, const char *, ...);
void note(int, const char *, ...) __attribute__((__format__(__printf__, 2, 3)));
[[gnu::format(gnu_scanf, 1, 2)]] void ask(const char *, ...);
void plain(const char *, ...);
char *plural(const char *, const char *, int) __attribute__((format_arg(1), format_arg(2)));
struct { void (*say)(const char *, ...) __attribute__((format(printf, 1, 2))); unsigned long bit : 1; } *box;
enum { RED } color;
char c, text[8], *s; const char *name; unsigned char *bytes; short h; int n; unsigned u; long l; long long ll;
size_t size; float x; double d; long double ld; void *p; const int fixed; int *wide;
"#;

fn program(statements: &str) -> String {
    format!("{PRELUDE}void f(__builtin_va_list list) {{\n{statements}\n}}\n")
}

fn warnings(db: &Database) -> Vec<Diagnostic<'_>> {
    file(db, "test.c").diagnostics_with(&Warnings::new().warn(FORMAT))
}

/// Each case is a statement, with a `§` before each place that must get the warning.
#[track_caller]
fn check(cases: &[&str]) {
    let marked = cases.join("\n");
    let mut text = program(&marked.replace('§', ""));
    let db = load(&text, &[]);
    for found in warnings(&db).iter().rev() {
        assert_eq!(found.code, FORMAT, "{found}");
        text.insert(found.at.range().start, '§');
    }
    for (got, expected) in text.lines().zip(program(&marked).lines()) {
        assert_eq!(got, expected);
    }
}

#[test]
fn it_is_given_only_on_request() {
    let db = load(&program(r#"printf("%s", n);"#), &[]);
    let file = file(&db, "test.c");
    assert_eq!(file.diagnostics_with(&Warnings::new().warn(Code::SHADOWED)), []);
    assert_eq!(warnings(&db).len(), 1);
    assert!(db.warning_codes().any(|it| it == FORMAT));
}

#[test]
fn a_printed_value_is_promoted_and_may_have_either_sign() {
    check(&[
        r#"printf("%d %u %x %c %hhd %hu %d %d", u, n, c, c, n, h, color, box->bit);"#,
        r#"printf("%ld %llu %zu %zd %td %jd %qd", l, ll, size, l, s - s, l, ll);"#,
        r#"printf("%f %lf %Lg %a", x, d, ld, d);"#,
        r#"printf("%s %s %s %ls %lc %p %p %n", text, name, bytes, wide, n, &n, f, &n);"#,
        r#"printf("%d %ld %lld %zu %lu", §l, §n, §l, §n, §box->bit);"#,
        r#"printf("%f %d %Lf %f", §n, §d, §d, §ld);"#,
        r#"printf("%s %s %s %ls %p %c", §c, §p, §&n, §s, §l, §s);"#,
        r#"printf("%n %n %hn", §n, §&fixed, §&n);"#,
    ]);
}

#[test]
fn a_scanned_value_needs_a_pointer_to_just_its_type() {
    check(&[
        r#"scanf("%d %u %hhd %hd %ld %f %lf %Lf %p", &u, &n, &c, &h, &l, &x, &d, &ld, &p);"#,
        r#"scanf("%7s %c %[^]%d] %ms %*d %%", text, &c, s, &s);"#,
        r#"scanf("%d %d %hd %f %lf %p", §n, §&l, §&n, §&d, §&x, §p);"#,
        r#"scanf("%s %s %ms %d %c", §name, §&text, §s, §&fixed, §c);"#,
    ]);
}

#[test]
fn each_argument_is_used_and_none_is_missing() {
    check(&[
        r#"printf("100%% %m %+08.3f %*.*s", d, n, u, s);"#,
        r#"printf("%*s", §size, s);"#,
        r#"printf(§"%d %d", n);"#,
        r#"printf("%d", n, §n, n);"#,
        r#"printf("%2$s %1$d %2$*1$s", n, s);"#,
        r#"printf("%2$d", §n, n);"#,
        r#"printf(§"%2$d", n);"#,
        r#"printf("\xff%d", §s);"#,
    ]);
}

#[test]
fn a_faulty_format_gets_one_warning() {
    check(&[
        r#"printf(§"%y %d", s);"#,
        r#"printf(§"50%");"#,
        r#"printf(§"%hs", s);"#,
        r#"printf(§"%1$d %d", n, n);"#,
        r#"printf(§"%0$d", n);"#,
        r#"printf(§"%99999999999999999999999$d", n);"#,
        r#"printf(§"%é");"#,
        r#"scanf(§"%[a-z", s);"#,
        r#"scanf(§"%md", &n);"#,
        r#"vprintf(§"%y", list);"#,
        r#"vprintf("%d %s", list);"#,
    ]);
}

#[test]
fn a_function_is_known_by_its_name_or_by_an_attribute() {
    check(&[
        r#"snprintf(s, 8, "%d", §s);"#,
        r#"__builtin_printf("%d", §s);"#,
        r#"__builtin___sprintf_chk(s, 0, 8, "%d", §s);"#,
        r#"note(1, "%d", §s);"#,
        r#"ask("%d", §n);"#,
        r#"box->say("%d", §s);"#,
        r#"plain("%d", s);"#,
        r#"{ void (*printf)(const char *, ...) = plain; printf("%d", s); }"#,
    ]);
}

#[test]
fn each_format_that_may_be_chosen_is_checked() {
    check(&[
        r#"printf(n ? "%d" : "%s", §n);"#,
        r#"printf(n ? "%d" : "none", n);"#,
        r#"printf(n ? name : "none", n);"#,
        r#"printf(n ? "some" : "none", §n);"#,
        r#"printf(sizeof n == 4 ? "%d" : "%ld", n);"#,
        r#"printf(plural("one", "%d", n), n);"#,
        r#"printf(plural("one", "%s", n), §n);"#,
        r#"printf(name, n);"#,
    ]);
}

#[test]
fn a_missing_header_may_hold_a_part_of_a_format() {
    let db = load(&format!("#include <lost.h>\n{}", program(r#"printf("%" PRIu64, l);"#)), &[]);
    assert!(warnings(&db).iter().all(|it| it.code != FORMAT));
}

#[test]
fn the_messages_name_the_directive_and_both_types() {
    let calls =
        r#"printf("%-*d", size, name); scanf("%lf %d", &x); printf("%\n"); printf(".", n);"#;
    let db = load(&program(calls), &[]);
    let messages: String = warnings(&db).iter().map(|it| format!("{}\n", it.message)).collect();
    expect![[r#"
        the `*` of `%-*d` expects `int`, but this has the type `size_t` (which is `unsigned long`)
        `%-*d` expects `int`, but this has the type `const char *`
        `%d` expects `int *`, but has no argument
        `%lf` expects `double *`, but this has the type `float *`
        `%\n` is no conversion
        the format does not use this argument
    "#]]
    .assert_eq(&messages);
}
