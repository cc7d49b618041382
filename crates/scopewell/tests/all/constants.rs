//! The values of expressions and symbols, in every language.

mod c;
mod compilers;
mod edits;
mod java;
mod limits;
mod random;

use scopewell::{Constant, Database, File, NodeKind, Symbol};
use scopewell_testing::{Fixture, Project, Setup};

use crate::{c::NO_COMPILER, java::NO_JDK};

/// Needs neither a JDK nor a C compiler.
fn load(first_path: &str, project: &str) -> Project {
    let setup = Setup::new(scopewell::front_ends, first_path);
    setup.set(NO_JDK.0, NO_JDK.1).set(NO_COMPILER.0, NO_COMPILER.1).load(project)
}

#[track_caller]
fn symbol<'db>(db: &'db Database, name: &str) -> Symbol<'db> {
    let mut symbols = db.files().into_iter().flat_map(File::symbols);
    symbols.find(|it| it.name() == name).unwrap_or_else(|| panic!("nothing is called `{name}`"))
}

fn shown(constant: Option<&Constant>) -> String {
    constant.map_or("none".to_owned(), Constant::to_string)
}

/// The constants of the symbols with these `names`.
fn values(db: &Database, names: &str) -> String {
    let each = names.split(' ').map(|name| shown(symbol(db, name).constant()));
    each.collect::<Vec<_>>().join(" ")
}

/// Each case is an expression and its constant. The expression takes the place of the `$` in `program`.
#[track_caller]
fn assert_constants(path: &str, program: &str, cases: &[(&str, &str)]) {
    let start = program.find('$').unwrap();
    let mut wrong = Vec::new();
    for &(expression, expected) in cases {
        let db = load(path, &program.replace('$', expression)).db;
        let nodes = db.files()[0].bodies().flat_map(|body| body.nodes());
        let inside = nodes.filter(|node| {
            let range = node.location().range();
            start <= range.start && range.end <= start + expression.len()
        });
        let whole = inside.max_by_key(|node| node.location().range().len()).unwrap();
        let got = shown(whole.constant());
        wrong.extend((got != expected).then(|| format!("`{expression}` is {got}, not {expected}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn yarrgh_is_exact() {
    assert_constants(
        "p.yar",
        "program open def n integer; set n 1; write $; close",
        &[
            ("7 / 2", "3"),
            ("(0 - 7) / 2", "-3"),
            ("(0 - 7) // 2", "-4"),
            ("7.0 // 2", "3.0"),
            ("7 % 4 + 0.5", "3.5"),
            ("2 ^ 3 ^ 2", "512"),
            ("2 ^ 62", "4611686018427387904"),
            ("2 ^ 64", "none"),
            ("2 ^ (0 - 1)", "none"),
            ("1 / 0", "none"),
            ("1.0 / 0", "none"),
            ("n + 1", "none"),
        ],
    );
}

#[test]
fn micro_has_constant_strings_and_conditions() {
    let program =
        "PROGRAM p BEGIN STRING s := \"a\\n\"; INT n; FUNCTION VOID main() BEGIN IF ($) FI END END";
    assert_constants(
        "p.micro",
        program,
        &[("1 + 2 * 3 = 7", "true"), ("1 / 2 < .25", "true"), ("n = 1", "none"), ("s = s", "none")],
    );
    assert_eq!(
        values(&load("p.micro", &program.replace('$', "1 = 1")).db, "s n"),
        r#""a\\n" none"#
    );
}

#[test]
fn wig_joins_strings_and_numbers() {
    assert_constants(
        "p.wig",
        "service { const html H = <html></html>; session S() { int n; n = $; exit H; } }",
        &[
            (r#"1 + 2 + "a" + 1 + -2"#, r#""3a1-2""#),
            (r#""a" < "b" && !false"#, "true"),
            ("4294967296 * 2 % 7", "1"),
            (r#""a" + true"#, "none"),
            ("n - n", "none"),
        ],
    );
}

#[test]
fn a_truth_is_a_number_in_simple_c() {
    assert_constants(
        "p.sc",
        "int n; n = $; return;",
        &[
            ("'a' + 1", "98"),
            ("(1 < 2.5) + (2 && !0)", "2"),
            ("-7 / 2", "-3"),
            ("1 / 2.0", "0.5"),
            ("1 == 1.0", "none"),
        ],
    );
}

#[test]
fn jzero_wraps_as_java_does_and_converts_nothing() {
    assert_constants(
        "p.j0",
        "public class P { public static void main() { int n; n = $; } }",
        &[
            ("2147483647 + 1", "-2147483648"),
            (r#""a" + "b" == "ab""#, "true"),
            ("1.0 / 0.0", "inf"),
            ("1 + 2.0", "none"),
            (r#""a" + 1"#, "none"),
        ],
    );
}

#[test]
fn every_link_of_a_chain_has_its_value() {
    let fixture = Fixture::new("yar", "program open def n integer; write 1 + 2 + 3 + n; close");
    let nodes = fixture.file().bodies().flat_map(|body| body.nodes());
    let sums = nodes.filter(|it| matches!(it.kind(), NodeKind::Binary { .. }));
    assert_eq!(sums.map(|it| shown(it.constant())).collect::<Vec<_>>(), ["3", "6", "none"]);
}
