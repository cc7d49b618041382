//! Supertypes, subtypes and the tests between them.

use scopewell::{Symbol, Type};

use super::{each, load, small_jdk, symbol};

#[test]
fn types_are_compared_with_their_arguments() {
    let text = "import java.util.*; import lost.Base;
        class A<T extends Number & Runnable> {
            ArrayList<String> strings; List<String> list; List<Object> objects; List raw;
            List<? extends CharSequence> texts; List<? super String> sinks; Object object;
            String[] names; Object[] things; int[] ints; int small; long large; Integer boxed;
            T bounded; Runnable task; Heir heir; Base lost; String string;
        }
        class Heir extends Base {}";
    let db = load(text, &[small_jdk()]);
    let cases = [
        ("strings list", Some(true)),
        ("list strings", Some(false)),
        ("strings objects", Some(false)),
        ("strings texts", Some(true)),
        ("objects texts", Some(false)),
        ("objects sinks", Some(true)),
        ("list raw", Some(true)),
        ("raw list", Some(false)),
        ("names things", Some(true)),
        ("ints things", Some(false)),
        ("ints object", Some(true)),
        ("small large", Some(true)),
        ("small boxed", Some(false)),
        ("bounded task", Some(true)),
        ("task bounded", Some(false)),
        ("heir task", None),
        ("heir string", Some(false)),
        ("lost lost", None),
    ];
    for (pair, answer) in cases {
        let types: Vec<_> = pair.split(' ').map(|it| symbol(&db, it).ty().unwrap()).collect();
        assert_eq!(db.files()[0].is_subtype(types[0], types[1]), answer, "{pair}");
    }
    assert_eq!(each(symbol(&db, "T").bounds()), ["Number", "Runnable"]);
    assert_eq!(each(symbol(&db, "A").own_type()), ["A<T>"]);
    assert_eq!(symbol(&db, "Heir").supertypes(), [&Type::Unknown]);
    assert_eq!(symbol(&db, "Heir").is_subtype_of(symbol(&db, "A")), None);
}

#[test]
fn subtypes_are_found_in_every_file_and_body() {
    let project = "package p; public interface Sink<T> { class Member implements Sink<Sink<?>> {} }
        //- B.java
        import p.Sink;
        interface Wide extends Sink<String> {}
        class B<U extends Sink<U>> implements Wide {
            Sink<String> made = new Sink<>() {};
            void f() { class Local implements Sink<U> {} }
        }
        class Loop extends Loop {}";
    let db = load(project, &[small_jdk()]);
    let [sink, class, cyclic] = ["p.Sink", "B", "Loop"].map(|it| db.type_named(it).unwrap());
    let heir = |it: Symbol<'_>| format!("{}: {}", it.name(), each(it.supertypes()).join(", "));
    let mut heirs: Vec<_> = sink.subtypes().into_iter().map(heir).collect();
    heirs.sort();
    assert_eq!(
        heirs,
        [
            "<anonymous>: Object, Sink<String>",
            "Local: Object, Sink<U>",
            "Member: Object, Sink<Sink<?>>",
            "Wide: Sink<String>"
        ]
    );
    assert_eq!((class.is_subtype_of(sink), sink.is_subtype_of(class)), (Some(true), Some(false)));
    assert_ne!(cyclic.is_subtype_of(sink), Some(true));
    assert_eq!(db.type_named("p.Sink.Member").unwrap().name(), "Member");
    assert_eq!(
        [db.type_named("Sink"), db.type_named("p"), db.type_named(""), db.type_named("p..")],
        [None; 4]
    );
}

#[test]
fn a_type_that_an_edit_has_outdated_is_compared_with_nothing() {
    let mut db = load("class A {} class B extends A {}", &[small_jdk()]);
    let [a, b] = ["A", "B"].map(|it| symbol(&db, it).own_type().unwrap().clone());
    let file = db.files()[0].id();
    assert_eq!(db.file(file).is_subtype(&b, &a), Some(true));
    db.set_text(file, "class A {} class C extends A {}").unwrap();
    assert_eq!(db.file(file).is_subtype(&b, &a), None);
}
