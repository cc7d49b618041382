//! The keys of symbols.

use expect_test::expect;
use scopewell::Symbol;
use scopewell_testing::Fixture;

const JAVA: &str = "class A<T> {
    A() {}
    A(java.util.List<? extends T> all, int... more) {}
    void f() {}
    void f(int n) { { int k; } { int k; } new A<T>() { int m; }; }
    <T extends A<T>> void g(T t) {}
    <T extends Runnable> void g(T t) {}
    static { int s; }
}";

const C: &str = "int f(int n);
int f(int n) { struct s { int m; } v; return n; }
#define N 1
#undef N
#define N 2
";

fn keys(fixture: &Fixture) -> String {
    fixture.file().symbols().map(|it| it.key() + "\n").collect()
}

fn place_of(fixture: &Fixture, key: &str) -> Option<String> {
    Some(fixture.db.symbol_by_key(key)?.location()?.start().to_string())
}

#[test]
fn keys_tell_namesakes_apart() {
    expect![[r#"
        test.java#class A
        test.java#type parameter T
        test.java#class A/constructor A()
        test.java#class A/constructor A(java.util.List<? extends T>, int[])
        test.java#class A/method f()
        test.java#class A/method f(int)
        test.java#class A/method g<T: A<T>>(T)
        test.java#class A/method g<T: A<T>>(T)/type parameter T
        test.java#class A/method g<T: Runnable>(T)
        test.java#class A/method g<T: Runnable>(T)/type parameter T
        test.java#class A/constructor A(java.util.List<? extends T>, int[])/parameter all
        test.java#class A/constructor A(java.util.List<? extends T>, int[])/parameter more
        test.java#class A/method f(int)/parameter n
        test.java#class A/method f(int)/variable k
        test.java#class A/method f(int)/variable k~1
        test.java#class A/method f(int)/anonymous class <anonymous>
        test.java#class A/method f(int)/anonymous class <anonymous>/field m
        test.java#class A/method g<T: A<T>>(T)/parameter t
        test.java#class A/method g<T: Runnable>(T)/parameter t
        test.java#class A/body/variable s
    "#]]
    .assert_eq(&keys(&Fixture::new("java", JAVA)));
    expect![[r#"
        test.c#macro N
        test.c#macro N~1
        test.c#parameter n
        test.c#function f
        test.c#function f~1
        test.c#function f~1/parameter n
        test.c#function f~1/struct s
        test.c#function f~1/member m
        test.c#function f~1/variable v
    "#]]
    .assert_eq(&keys(&Fixture::new("c", C)));
}

/// Each key must name the symbol at the same place after `added` has replaced the comment in `text`.
#[track_caller]
fn assert_keys_last(extension: &str, text: &str, added: &str) {
    let mut fixture = Fixture::new(extension, text);
    let place = |it: Symbol<'_>| it.location().map(|at| at.start());
    let kept: Vec<_> = fixture.file().symbols().map(|it| (it.key(), place(it))).collect();
    fixture.replace("/**/", added);
    for (key, expected) in kept {
        assert_eq!(fixture.db.symbol_by_key(&key).map(place), Some(expected), "{key}");
    }
}

#[test]
fn a_key_stays_with_its_overload_when_another_is_put_first() {
    let overloads = "A(long n) {} void f(long n) {} <T> void g(T t, int n) {}";
    assert_keys_last("java", &JAVA.replacen('{', "{ /**/", 1), overloads);
    assert_keys_last("java", "interface A { /**/\n void f(int n); }", "void f(long n);");
}

#[test]
fn a_key_lasts_when_a_namesake_is_put_after_its_symbol() {
    for (extension, text, added) in [
        ("c", "int x/**/;", " = 1"),
        ("c", "int f(int n); /**/", "int f(int n); int f(int n) { return n; }"),
        ("c", "#define M 1\n/**/", "#undef M\n#define M 2\n"),
        ("c", "struct { int x; } a; /**/", "struct { int x; } b;"),
        ("c", "void f(void) { for (int i;;) {} /**/ }", "for (int i;;) {}"),
        ("java", "class A { void f() { new A() { int x; }; /**/ } }", "new A() { int x; };"),
        ("java", "class A { { int k; } /**/ }", "{ int k; }"),
    ] {
        assert_keys_last(extension, text, added);
    }
}

#[test]
fn keys_that_count_namesakes_still_open() {
    let (java, c) = (Fixture::new("java", JAVA), Fixture::new("c", C));
    for (fixture, key, place) in [
        (&java, "test.java#type parameter T", "1:9"),
        (&java, "test.java#class A/constructor A", "2:5"),
        (&java, "test.java#class A/constructor A~1/parameter more", "3:47"),
        (&java, "test.java#class A/method f", "4:10"),
        (&java, "test.java#class A/method f~1", "5:10"),
        (&java, "test.java#class A/method f~1/variable k", "5:27"),
        (&java, "test.java#class A/method f~1/variable k~1", "5:38"),
        (&java, "test.java#class A/method f~1/anonymous class <anonymous>/field m", "5:60"),
        (&java, "test.java#class A/type parameter T", "6:6"),
        (&java, "test.java#class A/type parameter T~1", "7:6"),
        (&java, "test.java#class A/body/variable s", "8:18"),
        (&c, "test.c#function f", "1:5"),
        (&c, "test.c#parameter n", "1:11"),
        (&c, "test.c#function f~1/member m", "2:31"),
        (&c, "test.c#macro N~1", "5:9"),
    ] {
        assert_eq!(place_of(fixture, key).as_deref(), Some(place), "{key}");
    }
}
