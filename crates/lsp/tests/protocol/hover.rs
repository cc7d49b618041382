//! What a hover shows.

use expect_test::{Expect, expect};
use scopewell::Database;
use serde_json::json;

use crate::editor::Editor;

/// The hovers in Markdown at each of the `places` of the first file.
fn check(files: &[(&str, &str)], places: &[&str], expected: Expect) {
    let capabilities = json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } });
    let mut editor = Editor::start(files, capabilities, Database::new());
    let hovers = places.iter().map(|marked| {
        let hover = editor.ask("hover", files[0].0, marked);
        assert_eq!(hover["contents"]["kind"], "markdown", "{marked}");
        let text = editor.relative(hover["contents"]["value"].as_str().unwrap());
        let lines = text.lines().map(str::trim_end).filter(|it| !it.is_empty());
        Vec::from_iter(lines).join("\n") + "\n"
    });
    expected.assert_eq(&Vec::from_iter(hovers).join("\n"));
}

#[test]
fn java_declarations_have_the_type_arguments_of_their_use() {
    let user = "import gone.Lost;
        class Dock { static final char MARK = 'a' + 1; int size;
            void load(Crate<Dock> crate, int size) throws Jam {
                var top = crate.swap(this, size); new Crate<>(top).held.tag(); new Pair(1, null);
            }
            void tag(Lost... labels) {}
        }
        record Pair(int left, Dock right) {}
        @Loud class Jam extends Exception {}
        @interface Loud {}";
    let library = "public sealed class Crate<T extends Dock> implements Holder<T> permits Tin {
            protected T held;
            Crate(T first) {}
            public <N> T swap(T next, int... slots) throws Jam { return held; }
        }";
    let holder = "interface Holder<T> { /** Gives the old one. */ <N> T swap(T next, int... slots) throws Jam; }";
    check(
        &[("Dock.java", user), ("Crate.java", library), ("Holder.java", holder)],
        &[
            ".|swap",
            "(|Crate",
            "new |Crate",
            ".|held",
            "|top)",
            "|MARK",
            "this, |size",
            ".|tag",
            "new |Pair",
            "@|Loud",
        ],
        expect![[r#"
            ```java
            public <N> Dock swap(Dock next, int... slots) throws Jam
            ```
            Gives the old one.
            Declared in the class Crate.
            Overrides the method Holder.swap on line 1 of Holder.java.

            ```java
            public sealed class Crate<T extends Dock> implements Holder<T> permits Tin
            ```
            Declared in Crate.java.

            ```java
            Crate<Dock>(Dock first)
            ```
            Declared in the class Crate.

            ```java
            protected Dock held
            ```
            Declared in the class Crate.

            ```java
            Dock top
            ```
            Declared in the block scope that opens on line 3.

            ```java
            static final char MARK
            ```
            Value: `'b'`
            Declared in the class Dock.

            ```java
            int size
            ```
            Declared in the method Dock.load.
            Hides the field Dock.size on line 2.

            ```java
            void tag(Lost... labels)
            ```
            Declared in the class Dock.

            ```java
            record Pair(int left, Dock right)
            ```
            Declared in Dock.java.

            ```java
            @interface Loud
            ```
            Declared in Dock.java.
        "#]],
    );
}

#[test]
fn javadoc_becomes_markdown_and_its_text_stays_text() {
    let text = r#"class __a__ extends Base {
        /**
         * {@inheritDoc} Keeps {@code List<T>}, {@literal <b>} and 2*3*4 &lt;script&gt;.
         * <p>See {@link Base#run(int, int)}, <a href="../guide.html">the guide</a> or
         * <a href="https://example.org">the site</a>.<img src="https://example.org/spy.png">
         * <ul><li>one<li><b>two</b></ul>
         * <pre>{@code
         * @Override
         * void run() {}
         * }</pre>
         * @param laps {@inheritDoc}, at least one
         * @param rest the pause
         * @throws Exception if {@code laps < 1}
         * @author nobody
         * @see Base
         * @deprecated use {@link #walk}
         */
        void run(int laps, int rest) throws Exception { walk(laps); }

        /// Goes *slowly*, unlike {@code run}.
        /// @return nothing
        @Deprecated(since = "2", forRemoval = true) void walk(int steps) {}
    }
    class Base { /** Runs. 
        @param laps how many */ void run(int laps, int rest) throws Exception {} }"#;
    check(
        &[("A.java", text)],
        &["void |run(int", "{ |walk", "walk(|laps"],
        expect![[r#"
        ```java
        void run(int laps, int rest) throws Exception
        ```
        Runs. Keeps `List<T>`, \<b> and 2\*3\*4 \<script>.
        See `Base.run(int, int)`, the guide or [the site](https://example.org).
        - one
        - **two**
        ```
        @Override
        void run() {}
        ```
        **Parameters:**
        - `laps`: how many, at least one
        - `rest`: the pause
        **Throws:** `Exception`: if `laps < 1`
        **See also:** `Base`
        **Deprecated:** use `walk`
        Declared in the class \_\_a\_\_.
        Overrides the method Base.run on line 25.

        ```java
        void walk(int steps)
        ```
        Deprecated since 2, and to be removed.
        Goes *slowly*, unlike `run`.
        **Returns:** nothing
        Declared in the class \_\_a\_\_.

        ```java
        int laps
        ```
        how many, at least one
        Declared in the method \_\_a\_\_.run.
    "#]],
    );
}

#[test]
fn c_declarations_are_written_as_in_c() {
    let header = "#define API extern __attribute__((nonnull))
        typedef unsigned long count;
        typedef struct { char tag; unsigned live : 2; void (*(*pick)(int which))(char); } cell;
        API count fill (cell *const into , const char *, ...);
        enum { LOW = 2, HIGH };
        int spare(int);
        __attribute__((deprecated(\"too *slow*\"))) extern int old, *table[HIGH];";
    let user = "#include \"a.h\"
        int f(cell *c) { __auto_type p = &c; return fill(c, 0) + c->live + !c->pick + *table[HIGH] + spare(1); }";
    let other = "/** \\brief Keeps @p room <free>.\n * @param[in] room in bytes\n * @return 0\n */
        int spare(int room) { return 0; }";
    check(
        &[("a.c", user), ("a.h", header), ("b.c", other)],
        &["|fill", "(|cell", "->|live", "->|pick", "*|table", "[|HIGH", "|p =", "|spare", "\"|a.h"],
        expect![[r#"
            ```c
            extern count fill(cell *const into, const char *, ...)
            ```
            Declared in a.h.

            ```c
            typedef struct {…} cell
            ```
            Size: 16 bytes, aligned to 8.
            Declared in a.h.

            ```c
            unsigned live : 2
            ```
            Size: 2 bits, at bit 8.
            Declared in the untagged struct cell.

            ```c
            void (*(*pick)(int which))(char)
            ```
            Size: 8 bytes, aligned to 8, at offset 8.
            Declared in the untagged struct cell.

            ```c
            extern int *table[HIGH]
            ```
            Deprecated: too \*slow\*
            Size: 24 bytes, aligned to 8.
            Declared in a.h.

            ```c
            int HIGH
            ```
            Value: `3`
            Declared in a.h.

            ```c
            __auto_type p /* cell ** */
            ```
            Declared in the function f.

            ```c
            int spare(int room)
            ```
            Keeps room \<free\>.
            **Parameters:** `room`: in bytes
            **Returns:** 0
            Declared in a.h.

            a.h
        "#]],
    );
}

#[test]
fn a_macro_shows_its_definition_and_what_it_gives_here() {
    let text = "#define PAGE (4 * 1024) // In bytes.\r\n#define LOOSE 1 + 2\r\n#define NOTHING\r\n\
        #define MORE(a, ...) \\\r\n  ((a) + __VA_ARGS__)\r\n\
        int n = MORE(PAGE, 1) + LOOSE * 3 NOTHING;\r\n#if PAGE\r\n#endif\r\n";
    check(
        &[("a.c", text)],
        &["= |MORE", "(|PAGE", "+ |LOOSE", "3 |NOTHING", "if |PAGE"],
        expect![[r#"
            ```c
            #define MORE(a, ...) \
              ((a) + __VA_ARGS__)
            ```
            Expands to:
            ```c
            (((4 * 1024)) + 1)
            ```
            Value: `4097`
            Declared in a.c.

            ```c
            #define PAGE (4 * 1024)
            ```
            Value: `4096`
            In bytes.
            Declared in a.c.

            ```c
            #define LOOSE 1 + 2
            ```
            Declared in a.c.

            ```c
            #define NOTHING
            ```
            Expands to nothing.
            Declared in a.c.

            ```c
            #define PAGE (4 * 1024)
            ```
            In bytes.
            Declared in a.c.
        "#]],
    );
}

#[test]
fn a_teaching_language_shows_its_own_text() {
    let micro = "PROGRAM p BEGIN INT a, b;\nFUNCTION INT sum(INT left, FLOAT right) BEGIN\nb := sum(a, 1.0); RETURN left;\nEND END";
    check(
        &[("p.micro", micro)],
        &[":= |sum", "|b :=", "RETURN |left"],
        expect![[r#"
            ```micro
            FUNCTION INT sum(INT left, FLOAT right)
            ```
            Declared in p.micro.

            ```micro
            INT a, b
            ```
            Declared in p.micro.

            ```micro
            parameter left: INT
            ```
            Declared in the function sum.
        "#]],
    );
    check(
        &[("p.yar", "program open def gold real;\nset gold 1; close")],
        &["set |gold"],
        expect![[r#"
            ```yarrgh
            def gold real
            ```
            Declared in p.yar.
        "#]],
    );
}

#[test]
fn an_editor_without_markdown_gets_plain_text() {
    let mut editor = Editor::with(&[("A.java", "class __a__ { /** Is {@code a*b}. */ int n; }")]);
    let hover = editor.ask("hover", "A.java", "|n;");
    let expected = "int n\n\nIs a*b.\n\nDeclared in the class __a__.";
    assert_eq!(hover["contents"], json!({ "kind": "plaintext", "value": expected }));
}
