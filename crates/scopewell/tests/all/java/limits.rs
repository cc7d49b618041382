//! A limit that is met is one `limit` error, and code that meets none is analysed in full.

use std::{fs, thread};

use scopewell::{Batch, Database, Diagnostic, File, Severity, passes::Warnings};
use tempfile::TempDir;

use super::{compile_with_small_jdk, small_jdk};

/// Each error as its code, its line and the start of its text. A batch, a fresh database and
/// one that is edited into shape must agree, on a 2 MB stack.
fn errors_with(files: &[&str], settings: &[(&str, &str)]) -> Vec<String> {
    let empty = || {
        let mut db = Database::new();
        for &(name, value) in settings.iter().chain([&small_jdk()]) {
            db.set(name, value).unwrap();
        }
        db
    };
    let add = |db: &mut Database, texts: &[&str]| {
        for (index, &text) in texts.iter().enumerate() {
            db.add_file(format!("F{index}.java"), text).unwrap();
        }
    };
    let errors = |db: &Database| {
        Vec::from_iter(db.files().into_iter().flat_map(|it| describe(it, it.diagnostics())))
    };
    let work = || {
        let (mut loaded, mut edited) = (empty(), empty());
        add(&mut loaded, files);
        add(&mut edited, files);
        let ids: Vec<_> = loaded.files().into_iter().map(File::id).collect();
        let expected =
            Batch::new(loaded).map_diagnostics(&ids, &Warnings::new(), describe).concat();
        assert_eq!(errors(&edited), expected);
        add(&mut edited, &vec!["class Empty {}"; files.len()][..1]);
        errors(&edited);
        add(&mut edited, files);
        assert_eq!(errors(&edited), expected);
        expected
    };
    thread::scope(|threads| {
        thread::Builder::new().stack_size(2 << 20).spawn_scoped(threads, work).unwrap().join()
    })
    .unwrap()
}

fn describe(file: File<'_>, diagnostics: Vec<Diagnostic<'_>>) -> Vec<String> {
    let errors = diagnostics.into_iter().filter(|it| it.severity == Severity::Error);
    Vec::from_iter(errors.map(|it| {
        let line = file.text()[..it.at.range().start].matches('\n').count() + 1;
        format!("{} {line} {:.12}", it.code, it.at.text())
    }))
}

fn errors(text: &str) -> Vec<String> {
    errors_with(&[text], &[])
}

fn each(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn a_question_of_subtyping_that_never_ends() {
    let text = "interface N<Z> {} class C<X> implements N<N<? super C<C<X>>>> {}
        class A { void take(N<? super C<A>> n) {} void take(int n) {} void f(C<A> c) {
            N<? super C<A>> assigned = c;
            take(c);
            int wrong = c;
        } }";
    assert_eq!(errors(text), ["limit 3 c", "limit 4 take(c)", "type-mismatch 5 c"]);
}

#[test]
fn a_type_that_doubles() {
    let program = |count| {
        let steps = each(count, |n| format!("var v{} = twice(v{n});\n", n + 1));
        format!(
            "class P<A, B> {{ <T> P<T, T> twice(T it) {{ return null; }} void f(String v0) {{
            {steps} v{count}.hashCode(); }} }}"
        )
    };
    assert_eq!(errors(&program(8)), NONE);
    assert_eq!(errors(&program(40)), ["limit 10 twice(v8)"]);
    let fields = format!(
        "class G<T> {{ G<G<T>> next; Object f() {{ return next{}; }} }}",
        ".next".repeat(1100)
    );
    assert_eq!(errors(&fields).len(), 1);
}

#[test]
fn a_supertype_that_doubles() {
    let heirs = each(40, |n| format!("class A{}<T> extends A{n}<P<T, T>> {{}}\n", n + 1));
    let text = format!(
        "{heirs} class P<X, Y> {{}} class A0<T> {{ T all; int f(A40<String> a) {{ return a.all; }} }}"
    );
    assert_eq!(errors(&text), ["limit 9 A9"]);
}

#[test]
fn a_written_type_may_be_of_any_size() {
    let large = (0..10).fold("A".to_owned(), |it, _| format!("P<{it}, {it}>"));
    let text = format!(
        "class P<X, Y> {{}} class A {{ {large} field; void f({large} p) {{ field = p;\nint n = p; }} }}"
    );
    assert_eq!(errors(&text), ["type-mismatch 2 p"]);
}

#[test]
fn a_least_upper_bound_is_exact_until_it_repeats() {
    let text = "import java.util.*;
        class A { int f(List<List<List<List<Integer>>>> a, List<List<List<List<Long>>>> b, boolean c) {
            var infinite = c ? 1 : \"text\";
            return (c ? a : b).get(0).get(0).get(0).get(0).intValue();
        } }";
    assert_eq!(errors(text), NONE);
    let growing =
        "interface N<Z> {} class B<X> implements N<B<B<X>>> {} class C<X> implements N<C<C<X>>> {}
        class A { void f(B<A> b, C<A> c, boolean first) { var either = first ? b : c; } }";
    assert_eq!(errors(growing), ["limit 2 first ? b : "]);
}

#[test]
fn bounds_are_followed_however_many_they_are() {
    let chain = each(200, |n| format!(", T{} extends T{n}", n + 1));
    let text = format!(
        "class A<T0 extends String{chain}> {{ int f(T200 t) {{ return t.length() + t.typo; }} }}"
    );
    assert_eq!(errors(&text), ["no-member 1 typo"]);
    let (interfaces, bounds) =
        (each(100, |n| format!("interface I{n} {{}}")), each(100, |n| format!(" & I{n}")));
    let text = format!(
        "{interfaces} class A<T extends Object{bounds}> {{ int f(T t) {{ return t.typo; }} }}"
    );
    assert_eq!(errors(&text), ["no-member 1 typo"]);
    let captures = each(20, |n| format!(", T{} extends T{n}", n + 1));
    let text = format!(
        "class B<T0 extends String{captures}> {{ T20 last; }}
        class A {{ int f(B<?{}> b) {{ var last = b.last; return last.length(); }} }}",
        ", ?".repeat(20)
    );
    assert_eq!(errors(&text), NONE);
}

#[test]
fn type_variables_that_bound_each_other_are_one_error() {
    let text = "class A<V extends T, T extends U, U extends T> {
        <S extends S> int f(V v, S s) { return v.any + s.any; } }";
    assert_eq!(errors(text), ["cyclic 1 T", "cyclic 2 S"]);
    assert_eq!(
        errors("class A<T extends T[], U extends U & U> { int f(T t, U u) { return t.a + u.a; } }"),
        ["invalid-type 1 []", "invalid-type 1 U"]
    );
}

#[test]
fn the_dimensions_of_an_array() {
    let program = |count| {
        let dimensions = "[]".repeat(count);
        format!(
            "class A {{ int{dimensions} field;
            Object made = new int[1]{};
            Object literal = int{dimensions}.class;
            int f() {{ return field.getClass(); }} }}",
            &dimensions[2..]
        )
    };
    assert_eq!(errors(&program(255)), ["type-mismatch 4 field.getCla"]);
    // With more the type is unknown, and gets a warning.
    assert_eq!(errors(&program(256)), [""; 0]);
}

#[test]
fn the_parts_of_a_package_name() {
    let project = |count: usize| {
        let name = vec!["p"; count].join(".");
        let user = format!("import {name}.F0; class B {{ F0 a; {name}.F0 b; int n = a.n; }}");
        errors_with(&[&format!("package {name}; public class F0 {{ public int n; }}"), &user], &[])
    };
    assert_eq!(project(64), NONE);
    assert_eq!(project(65), ["limit 1 p"]);
}

#[test]
fn a_type_before_two_colons_may_be_long() {
    let (parameters, arguments) = (each(400, |n| format!(", T{n}")), ", String".repeat(400));
    let text = format!(
        "class A<T{parameters}> {{ java.util.function.Supplier<Object> s = A<String{arguments}>::new; }}"
    );
    assert_eq!(errors(&text), NONE);
    let deep =
        format!("class A<T> {{ Runnable r = {}T{}::new; }}", "A<".repeat(400), ">".repeat(400));
    assert_eq!(errors(&deep), ["limit 1 A"]);
}

#[test]
fn lambdas_that_wait_for_each_other() {
    let program = |count| {
        format!(
            "import java.util.function.*; class A {{
            <S, T> void feed(S start, Feed<S, T>... all) {{}} interface Feed<S, T> {{}}
            <S, T> Feed<S, T> take(Consumer<T> user) {{ return null; }}
            <S, T> Feed<S, T> give(Function<S, T> giver) {{ return null; }}
            void f() {{ feed(1, {} give(n -> \"text\")); }} }}",
            "take(it -> it.length()), ".repeat(count)
        )
    };
    assert_eq!(errors(&program(100)), NONE);
    assert_eq!(errors(&program(1000)), ["limit 5 it -> it.len"]);
}

#[test]
fn a_class_file_that_is_too_deep_or_too_large() {
    let deep = format!("{}String{}", "Deep<".repeat(70), ">".repeat(70));
    let library = format!(
        "package lib; public class Deep<T> {{ public {deep} all; }} public class Large {{}}
        public class Door {{ public static Deep<String> open() {{}} }}"
    );
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    for (name, bytes) in compile_with_small_jdk(&[&library]) {
        fs::write(folder.path().join(format!("{name}.class")), bytes).unwrap();
    }
    let large = fs::File::options().write(true).open(folder.path().join("lib/Large.class"));
    large.unwrap().set_len((64 << 20) + 1).unwrap();
    let errors = |text| errors_with(&[text], &[("classpath", folder.path().to_str().unwrap())]);
    let imported =
        "import lib.Deep;\nclass A { int f(Deep<A> d) { Deep<A> e = d; return e.any; } }";
    assert_eq!(errors(imported), ["limit 1 Deep"]);
    assert_eq!(
        errors("import lib.*; class A { int n = Large.any + Large.other; }"),
        ["limit 1 Large"]
    );
    assert_eq!(errors("import lib.Door; class A { int n = Door.open().any; }").len(), 1);
}

#[test]
fn a_cast_among_classes_that_are_their_own_bounds() {
    let heir = |n| format!("class A{}<S extends A{0}<S, T>, T> extends A{n}<S, T> {{}}\n", n + 1);
    let program = format!(
        "class A0<S extends A0<S, T>, T> {{}} {}
        class B<S extends A20<S, T>, T> extends A20<S, T> {{
            <U extends A20<U, T>> Object fine(A19<S, T> it) {{ return (A20<U, T>) it; }}
            Object wrong(A19<?, String> it) {{ return (A20<?, B<S, T>>) it; }} }}",
        String::from_iter((0..20).map(heir))
    );
    assert_eq!(errors(&program), ["cast 24 it"]);
}
