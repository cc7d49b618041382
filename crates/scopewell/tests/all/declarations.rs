//! The whole range of a declaration, in every language.

use expect_test::expect;
use scopewell::front_ends;
use scopewell_testing::{Fixture, samples};

use crate::{c::NO_COMPILER, describe::lines, java::NO_JDK};

#[test]
fn every_declaration_of_the_test_data_holds_its_name() {
    for sample in samples(concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data"), front_ends) {
        let fixture = sample.with_settings(&[NO_JDK, NO_COMPILER]).load();
        for symbol in fixture.file().symbols() {
            let Some(name) = symbol.location() else { continue };
            let (whole, syntax) =
                (symbol.declaration_location().unwrap(), symbol.syntax().unwrap());
            for (outer, inner) in [(whole, name), (syntax.location(), whole)] {
                let (outer, inner) = (outer.range(), inner.range());
                assert!(outer.start <= inner.start && inner.end <= outer.end, "{symbol:?}");
            }
        }
    }
}

#[test]
fn the_small_languages_have_whole_declarations() {
    let programs = [
        ("yar", "program open def n real; close"),
        ("micro", "PROGRAM p BEGIN INT a, b; FUNCTION VOID f() BEGIN END END"),
        ("wig", "service { schema S { int n; } bool b; session Main() { } }"),
        ("j0", "public class A { int a, b; public static void f() { int c; } }"),
    ];
    let described = programs.map(|(extension, text)| {
        let fixture = Fixture::new(extension, text);
        let written = fixture.file().symbols().filter(|it| it.location().is_some());
        lines(written, |it| format!("{}: {}", it.name(), it.declaration_location().unwrap().text()))
    });
    expect![[r#"
        n: def n real;
        a: INT a, b;
        b: INT a, b;
        f: FUNCTION VOID f() BEGIN END
        S: schema S { int n; }
        n: int n;
        b: bool b;
        Main: session Main() { }
        A: public class A { int a, b; public static void f() { int c; } }
        a: int a, b;
        b: int a, b;
        f: public static void f() { int c; }
        c: int c;
    "#]]
    .assert_eq(&described.concat());
}
