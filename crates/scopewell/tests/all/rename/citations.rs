//! The names outside the analysed code. Each marked place must be a citation of the symbol at the cursor.

use scopewell::{Location, editing::Obstacle::*};

use super::{load, refuses, renames};
use crate::{c::NO_COMPILER, java::NO_JDK};

#[track_caller]
fn cited(project: &str) {
    let (db, (file, offset), marks) = load(&[NO_JDK, NO_COMPILER], project);
    let symbol = db.file(file).mention_at(offset).unwrap().symbols[0];
    let place = |at: Location<'_>| (at.file().id(), at.range().start);
    let sorted = |mut places: Vec<_>| {
        places.sort_by_key(|&(file, offset)| (db.file(file).path(), offset));
        places
    };
    assert_eq!(
        Vec::from_iter(symbol.citations().into_iter().map(place)),
        sorted(marks.clone()),
        "{project}"
    );
    for (file, offset) in marks {
        let mention = db.file(file).mention_at(offset).unwrap();
        assert!(mention.is_citation, "{mention:?}");
        let declared = Vec::from_iter(mention.symbols.iter().map(|it| it.definition().location()));
        assert_eq!(declared, [symbol.definition().location()], "{mention:?}");
        assert!(symbol.citations_in(db.file(file)).contains(&mention.location), "{mention:?}");
    }
}

#[test]
fn a_tag_names_a_parameter_of_what_it_documents() {
    cited(
        "class A { /** n\n * @param ^n n\r\n * @param <n> @param n */ @Deprecated <n> void f(int |n) {}\n /** @param n */ void g(int n) {} }",
    );
    cited(
        "/** @param <^T> {@link ^T} */ class A<|T> { /** @param <T> */ <T> void f() {} /** {@link ^T} */ int n; }",
    );
    cited(
        "interface A { /**@param <^T> x\n@throws ^T y */ /* */ <|T extends E> void f(); } class E {}",
    );
    cited("/** @param ^x {@link #^x} */ record P(int |x) {}");
    cited("class A { A() { class L { /** @param ^é */ L(int |é) {} } } }");
}

#[test]
fn a_link_names_a_class_by_any_path() {
    cited(
        "import p.Tool; /** {@link ^Tool}, {@linkplain p.^Tool Tool}, {@link m/p.^Tool#f(p.^Tool[] Tool)}, {@link\n * ^Tool##top}
          * {@code {@link Tool}} Tool @see Tool {@link q.Tool} {@link A<^Tool>}
          * @see ^Tool.Part
          * @see \"Tool\"
          * @exception ^Tool */ class A {} /* {@link Tool} */ // {@link Tool}
         //- p/Tool.java\npackage p; public class |Tool { public class Part {} }",
    );
    cited(
        "/// [^B], [the B][^B], [B](B.html), [^B#f(int\\[\\])][], `[B]`, [B or A]\n/// @see ^B\nclass A {} class |B {}",
    );
}

#[test]
fn a_link_chooses_among_overloads_by_their_erasures() {
    let class = |marks: [&str; 4]| {
        let [a, b, c, d] = marks;
        format!(
            "class B {{}} class A<T extends B> {{ void {a}f(int n) {{}} void {b}f(int... n) {{}} void {c}f(T t) {{}} void {d}f(A<B> a, B b) {{}}"
        )
    };
    let links = [
        "#@f(int) #@f @f(int)",
        "#@f(int...) A#@f(int[])",
        "#@f(T) #@f(B)",
        "#@f(A,B) #@f(A<B>,B)",
    ];
    for chosen in 0..4 {
        let mark = |index: usize, mark| if index == chosen { mark } else { "" };
        let written = links.iter().enumerate().flat_map(|(index, all)| {
            all.split(' ').map(move |it| format!("{{@link {}}}", it.replace('@', mark(index, "^"))))
        });
        let head = class([0, 1, 2, 3].map(|it| mark(it, "|")));
        cited(&format!("{head} /** {} */ class Inner {{}} }}", String::from_iter(written)));
    }
    cited(
        "class A { static final int |n = 1; int n() { return 0; } /** {@value #^n} {@value %d A#^n} {@link #n()} */ int m; }",
    );
    cited("class A { void |f() {} } /** {@link #^f()} {@link B#^f} */ class B extends A {}");
    cited("/** {@link #^A(int)} {@link A#A()} {@link A} */ class A { A() {} |A(int n) {} }");
}

#[test]
fn a_rename_takes_along_the_citations_and_keeps_their_meanings() {
    renames("/** {@link ^A#^A()} */ class ^|A { ^A() {} }//- B.java\n/** @see ^A */ class B {}");
    renames("class A { /** @param ^|n a count */ int f(int ^n) { return ^n; } }");
    renames(
        "interface I { void ^|f(); } /** {@link #^f} {@link I#^f()} */ class A implements I { public void ^f() {} }",
    );
    renames(
        "package p; public class ^|A {}//- module-info.java\n/** @uses p.^A */ module m { uses p.^A; }",
    );
    refuses(Capture, "f", "/** {@link #^f} */ class A { int |n; void f() {} }");
}

#[test]
fn a_name_in_a_macros_definition_means_what_it_does_where_that_is_used() {
    cited(
        "//- a.c\n#include \"h.h\"\n#define MORE (^N + 1)\n#define OWN(N) N\nint a[MORE];//- h.h\n#ifndef ^N\n#define |N 8\n#endif",
    );
    cited("//- a.c\n#define MORE ^n\nint n; int f(int |n) { return MORE; }");
    cited(
        "//- a.c\n#define N(p) (p)->^n\nstruct t { int n; }; struct s { int |n; } *p; int f(void) { return N(p); }",
    );
    cited("//- a.c\n#define CALL() ^f(0)\n#define MEMBER p->f\nint |f(int n) { return n; }");
    cited(
        "//- a.c\n#include \"h.h\"\n//- b.c\n#include \"h.h\"\nstatic int |n; int f(void) { return MORE; }//- h.h\n#define MORE ^n",
    );
}

#[test]
fn a_name_in_an_attribute_or_in_omitted_text_has_a_meaning() {
    cited(
        "//- a.c\nvoid |f(void *p) { }\nvoid *g(void) __attribute__((malloc(^f))), h(void) __attribute__((alias(\"^f\")));",
    );
    cited(
        "//- a.c\n#define DROP(x)\nint |n; void f(void) { DROP(^n); } void g(int n) { DROP(n); }",
    );
    cited(
        "//- a.c\nint |n;\n#if 0\nint f(void) { return ^n; } int g(void) { int n; return n; }\n#endif",
    );
}

#[test]
fn citations_follow_the_typing_in_a_body() {
    let text = "//- a.c\n#define DROP(x)\nvoid f(int |n) { ^ DROP(n); }\n#define LAST f(0)";
    let (mut db, (file, offset), marks) = load(&[NO_COMPILER], text);
    for typed in ["DROP(n);", "n++; "] {
        db.edit(file, marks[0].1..marks[0].1, typed).unwrap();
        let parameter = db.file(file).symbol_at(offset).unwrap();
        assert_eq!(Vec::from_iter(parameter.citations().iter().map(|it| it.text())), ["n", "n"]);
        let function = parameter.scope().owner().unwrap();
        assert_eq!(function.citations()[0].to_string(), "a.c:3:14");
    }
    assert_eq!(db.file(file).symbol_at(offset).unwrap().rename("m").unwrap().places.len(), 4);
}

#[test]
fn the_target_of_a_link_in_a_snippet_is_a_reference() {
    renames(
        "/** {@snippet lang=java :
          * f(1); // @link substring=\"f\" target=\"#^f(int)\" @highlight substring='target=#f'
          * if (é) { f(2); } //@highlight regex=f @link target = 'A#^f' regex=\"f\"\r
          * // @link region substring=f target=#^f(int) :
          * g(\"@link target=#f\"); // @replace substring=g target=#f
          * } {@link #^f} // @link target=#f
          */ class A { void ^|f(int n) {} }",
    );
    cited("/// {@snippet :\n/// b // @link substring=b target=^B\n/// }\nclass A {} class |B {}");
    cited("/** {@snippet lang=properties :\n * # @link substring=b target=\"^B\n */ class |B {}");
}
