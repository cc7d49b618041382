//! The warnings that must be asked for.

use scopewell::{Code, passes::Warnings};

use super::{jdk, load};

/// The text and the message of each warning in the project's Test.java.
fn warnings(code: Code, project: &str) -> Vec<(String, String)> {
    let db = load(project, &[]);
    let file = db.files().into_iter().find(|it| it.path().ends_with("Test.java")).unwrap();
    let all =
        file.diagnostics_with(&Warnings::new().warn(code)).into_iter().filter(|it| it.code == code);
    all.map(|it| (it.at.text().to_owned(), it.message)).collect()
}

#[track_caller]
fn check(code: Code, project: &str, expected: &[&str]) {
    if jdk().is_some() {
        assert_eq!(Vec::from_iter(warnings(code, project).into_iter().map(|it| it.0)), expected);
    }
}

const OLD: &str = r#"
//- p/Old.java
package p;
public class Old {
    /** @deprecated Take the
      *     other. */
    @Deprecated(since = "2") public static int field;
    @Deprecated(forRemoval = true) public static int doomed;
    @Deprecated public static class Nested {}
    @Deprecated public Old() {}
    public Old(int n) {}
    @Deprecated public void method() {}
}"#;

#[test]
fn uses_overrides_and_constructors_are_deprecated() {
    let text = "import p.Old; import p.Old.Nested; import static p.Old.field;
        class Test extends Old {
            Test() { super(); }
            public void method() {}
            Nested f(Old old) { old.method(); new Old(); new Old(field); return null; }
        }";
    check(
        Code::DEPRECATED,
        &[text, OLD].concat(),
        &["super", "method", "Nested", "method", "new", "field"],
    );
}

#[test]
fn declarations_around_a_use_excuse_it() {
    let text = r#"import p.Old;
        class Test {
            @Deprecated int own;
            class Inner { int n = own; }
            @Deprecated Old.Nested a() { int n = Old.field + Old.doomed; return null; }
            @SuppressWarnings({"unchecked", "deprecation"}) class B { int n = Old.field + Old.doomed; }
            @SuppressWarnings("removal") int c = Old.field + Old.doomed;
            void d() { @SuppressWarnings("deprecation") int n = Old.field; }
        }"#;
    check(Code::DEPRECATED, &[text, OLD].concat(), &["doomed", "doomed", "field"]);
}

#[test]
fn the_message_says_since_when_and_why() {
    if jdk().is_none() {
        return;
    }
    let all = warnings(
        Code::DEPRECATED,
        &["class Test { int n = p.Old.field + p.Old.doomed; }", OLD].concat(),
    );
    assert_eq!(all[0].1, "field `field` is deprecated since 2: Take the other.");
    assert_eq!(all[1].1, "field `doomed` is deprecated, and will be removed");
}

#[test]
fn an_import_is_used_by_code_or_documentation() {
    let text =
        "import java.util.List; import java.util.Set; import java.util.Map; import java.util.Queue;
        import java.util.Deque; import java.util.Random; import java.util.Timer;
        import java.io.*; import java.net.*; import java.nio.*;
        import static java.lang.Math.max; import static java.lang.Math.min;
        import static java.lang.System.*; import static java.lang.Thread.*;
        /** A Set, or {@link Map.Entry#equals(Object, Queue) no Timer}.
         * @throws IOException if so */
        class Test {
            /// See [Deque].
            List<URI> list;
            class Random {}
            Random f(int min) { out.println(max(min, 1)); return null; }
        }";
    check(Code::UNUSED, text, &["Set", "Random", "Timer", "nio", "min", "Thread"]);
}

#[test]
fn an_import_that_something_unknown_may_need_is_left_alone() {
    let text = "import gone.*; import gone.Used; import gone.Idle; import static gone.Tools.*;
        class Test { Used used; Other other; }";
    check(Code::UNUSED, text, &["Idle"]);
}

#[test]
fn the_fix_removes_an_import_with_its_line() {
    for line_break in ["\n", "\r\n"] {
        let db = load(&"import gone.Idle;\n\nclass Test {}".replace('\n', line_break), &[]);
        let all = db.files()[0].diagnostics_with(&Warnings::new().warn(Code::UNUSED));
        let edit = &all.iter().find_map(|it| it.fix.as_ref()).unwrap().edits[0];
        assert_eq!((edit.at.text(), &*edit.text), (&*format!("import gone.Idle;{line_break}"), ""));
    }
}

#[test]
fn private_fields_must_be_read() {
    let text = r#"import lombok.Getter;
        class Test {
            private static final long serialVersionUID = 1;
            private int idle, written, read, byName, throughUnknown;
            @Deprecated private int annotated;
            int shared;
            Object f(gone.Gone gone) { this.written = read + gone.test.throughUnknown; return "byName"; }
            record Pair(int first) {}
        }
        @Getter class Generated { private int field; private static int withoutGetter; }"#;
    check(Code::UNUSED, text, &["idle", "written", "withoutGetter"]);
}

#[test]
fn parameters_that_cannot_be_dropped_are_left_alone() {
    let text = "abstract class Test implements Comparable<Test> {
            abstract void a(int ofAbstract);
            native void b(int ofNative);
            public int compareTo(Test ofOverriding) { return 0; }
            public static void main(String[] ofMain) {}
            void c(int idle) {}
            interface D { void d(int ofInterface); }
            class E extends gone.Gone { void e(int perhapsOfOverriding) {} }
        }";
    check(Code::UNUSED, text, &["idle"]);
}
