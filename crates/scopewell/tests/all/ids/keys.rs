//! The keys of symbols.

use expect_test::expect;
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
        test.java#class A/type parameter T[only]
        test.java#class A/constructor A()
        test.java#class A/constructor A(java.util.List<? extends T>, int[])
        test.java#class A/method f()
        test.java#class A/method f(int)
        test.java#class A/method g<T: A<T>>(T)
        test.java#class A/method g<T: A<T>>(T)/type parameter T[only]
        test.java#class A/method g<T: Runnable>(T)
        test.java#class A/method g<T: Runnable>(T)/type parameter T[only]
        test.java#class A/constructor A(java.util.List<? extends T>, int[])/parameter all
        test.java#class A/constructor A(java.util.List<? extends T>, int[])/parameter more
        test.java#class A/method f(int)/parameter n
        test.java#class A/method f(int)/variable k[1 of 2]
        test.java#class A/method f(int)/variable k[2 of 2]
        test.java#class A/method f(int)/anonymous class <anonymous>[only]
        test.java#class A/method f(int)/anonymous class <anonymous>[only]/field m
        test.java#class A/method g<T: A<T>>(T)/parameter t
        test.java#class A/method g<T: Runnable>(T)/parameter t
        test.java#class A/body[only]/variable s[only]
    "#]]
    .assert_eq(&keys(&Fixture::new("java", JAVA)));
    expect![[r#"
        test.c#macro N[1 of 2]
        test.c#macro N[2 of 2]
        test.c#forward function f[only]/parameter n[only]
        test.c#forward function f[only]
        test.c#function f[only]
        test.c#function f[only]/parameter n
        test.c#function f[only]/struct s[only]
        test.c#function f[only]/struct s[only]/member m
        test.c#function f[only]/variable v[only]
    "#]]
    .assert_eq(&keys(&Fixture::new("c", C)));
}

#[test]
fn a_key_stays_with_its_symbol_when_an_overload_or_a_prototype_is_put_first() {
    let overloads = "{ A(long n) {} void f(long n) {} <T> void g(T t, int n) {} static";
    let java =
        ("java", JAVA.replace("class A<T> {", "class A<T> { static {}"), "{ static", overloads);
    let c = ("c", C.replace("int f(int n);", "/**/"), "/**/", "int f(int n);");
    for (extension, text, old, new) in [java, c] {
        let mut fixture = Fixture::new(extension, &text);
        let before = keys(&fixture);
        let places = |it: &Fixture| Vec::from_iter(before.lines().map(|key| place_of(it, key)));
        let expected = places(&fixture);
        assert!(expected.iter().all(Option::is_some));
        fixture.replace(old, new);
        assert_eq!(places(&fixture), expected);
    }
}

#[test]
fn a_key_names_nothing_once_only_order_could_tell() {
    let mut fixture =
        Fixture::new("java", "class A { void f() { { int k; } new A() { int m; }; } }");
    let kept = ["k", "m"].map(|name| fixture.symbol(name).key());
    fixture.replace("f() {", "f() { { int k; } new A() { int m; };");
    assert_eq!(kept.map(|key| fixture.db.symbol_by_key(&key)), [None; 2]);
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
