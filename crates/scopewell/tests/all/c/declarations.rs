//! What is written on C's declarations.

use expect_test::expect;
use scopewell::{Modifiers, NodeKind, Symbol};

use super::{faults, file, load};
use crate::describe::{describe, each, lines};

/// A line for each symbol of `text`, which must have no fault.
fn described(text: &str, line: impl Fn(Symbol<'_>) -> String) -> String {
    let db = load(text, &[("std", "gnu23")]);
    assert_eq!(faults(&db), "");
    lines(file(&db, "test.c").symbols(), line)
}

#[test]
fn every_spelling_of_no_return_is_kept() {
    let text = "_Noreturn void a(void); void _Noreturn b(void) { for (;;); }
        [[noreturn]] void c(void); void d [[gnu::__noreturn__]] (void); [[_Noreturn]] void e(void);
        void f(void) __attribute__((cold, noreturn)), returns(void), __attribute__((noreturn)) *g(void);
        __declspec(noreturn) void h(void); void *__attribute__((__noreturn__)) i(void) { for (;;); }
        void (__attribute__((noreturn)) *gives_one(void))(void);
        void takes_one(void (*stop)(void) __attribute__((noreturn)));
        void calls(void) { __builtin_unreachable(); __builtin_trap(); __builtin_prefetch(0); }";
    let db = load(text, &[]);
    assert_eq!(faults(&db), "");
    let file = db.files()[0];
    let called = file.uses().into_iter().filter_map(|it| it.definition());
    let functions =
        file.symbols().chain(called).filter(|it| it.ty().unwrap().signature().is_some());
    let stopping = functions.filter(|it| it.modifiers().contains(Modifiers::NO_RETURN));
    assert_eq!(
        stopping.map(|it| it.name()).collect::<Vec<_>>().join(" "),
        "a b c d e f g h i __builtin_unreachable __builtin_trap"
    );
}

#[test]
fn storage_classes_and_qualifiers_belong_to_what_they_qualify() {
    let text = "static _Thread_local volatile int a; __thread _Atomic(int) b; constexpr int c = 1;
        const char *d, *const e = 0, *const *f, g[2], *restrict h[2], (*const i)(void);
        extern int j = 1; typedef const int k; struct s { const volatile int l; const char *m; };
        static inline const int n(register const int o, const int p[], int q[const 2]) { auto int r; }";
    let line = |it: Symbol<'_>| {
        format!("{}; written: {}", describe(it), each(it.written_modifiers().words()).join(" "))
    };
    expect![[r#"
        static forward volatile thread-local variable a; written: static volatile thread-local
        forward linked thread-local atomic variable b; written: thread-local atomic
        const linked constexpr variable c; written: constexpr
        forward linked variable d; written: 
        const linked variable e; written: const
        forward linked variable f; written: 
        const forward linked variable g; written: const
        forward linked restrict variable h; written: restrict
        const forward linked variable i; written: const
        linked variable j; written: extern
        repeatable typedef k; written: const
        repeatable struct s; written: 
        const volatile member l; written: const volatile
        member m; written: 
        static inline function n; written: static inline
        const register parameter o; written: const register
        parameter p; written: 
        const parameter q; written: const
        auto variable r; written: auto
    "#]]
    .assert_eq(&described(text, line));
}

#[test]
fn attributes_keep_their_values() {
    let text = r#"enum { LINE = 64 };
        __attribute__((__cold__, format(printf, 1, 1 + 1))) void a(const char *, ...) __asm__("" "b");
        [[deprecated("Use " "c."), gnu::section(".x")]] int b, c __attribute__((aligned(LINE / 2)));
        __declspec(dllexport align(8)) _Alignas(long) alignas(4 * 4) int d;
        void e(int f __attribute__((unused)), [[maybe_unused]] int) __attribute__((availability(macos, introduced=10.4)));
        void g(__attribute__((unused)) int h) { __attribute__((cleanup(g))) int i; }
        struct __attribute__((aligned)) j { int k : LINE / 16 __attribute__((packed)), : 0; } __attribute__((packed)) l;
        enum [[nodiscard]] m : unsigned char { n [[deprecated]] };
        typedef enum : short { o } p;
        int b; int q __attribute__((aligned(sizeof(long)), const, ));"#;
    expect![[r#"
        const enumerator LINE
        @cold @format(printf, 1, 2) @asm("b") extern forward linked function a
        @deprecated("Use c.") @section(".x") forward linked variable b (deprecated)
        @deprecated("Use c.") @section(".x") @aligned(32) forward linked variable c (deprecated)
        @dllexport @align(8) @alignas(long) @alignas(16) forward linked variable d
        @unused forward parameter f
        @availability(macos, introduced = 10.4) extern forward linked function e [parameter 0 unused] [parameter 1 maybe_unused]
        linked function g [parameter 0 unused]
        @aligned @packed repeatable struct j
        @packed member k [bits 4]
        forward linked variable l
        @nodiscard repeatable enum m [underlying unsigned char]
        @deprecated const repeatable enumerator n (deprecated)
        const enumerator o
        repeatable typedef p [underlying short]
        forward linked variable b (deprecated)
        @aligned(8) @const forward linked variable q
        @unused parameter h
        @cleanup(g) variable i
    "#]].assert_eq(&described(text, describe));

    let db = load(text, &[]);
    let b = db.files()[0].symbols().find(|it| it.name() == "b").unwrap();
    assert_eq!(b.deprecation().unwrap().message.as_deref(), Some("Use c."));
    let section = b.annotation("section").unwrap();
    assert_eq!(section.qualified_name(), "gnu::section");
    assert_eq!(section.location().unwrap().text(), "gnu::section(\".x\")");
}

#[test]
fn a_comment_documents_what_it_stands_above_or_beside() {
    let text = "/* A licence. */

        int a;
        // Two
        //  lines.
        int b; int c; /* Beside. */
        int d;
        /** A point. */
        typedef struct e {
            /* A heading. */
            int f; ///< Beside.
            /** Marked. */
            int g; // Ignored.
        } h;
        enum { i, /* First. */
            j };
        /* A macro. */
        #define k(x) \\
            (x)
        #define l 1 /* One. */
        /*
         * A prototype.
         */
        int m(int n);
        int m(int o) {
            return o;
        } /* The end. */";
    expect![[r#"
        k Some("A macro.")
        l Some("One.")
        a None
        b Some("Two\n lines.")
        c Some("Beside.")
        d None
        e Some("A point.")
        f Some("Beside.")
        g Some("Marked.")
        h Some("A point.")
        i Some("First.")
        j None
        n None
        m Some("A prototype.")
        m Some("A prototype.")
        o None
    "#]]
    .assert_eq(&described(text, |it| format!("{} {:?}", it.name(), it.documentation())));
}

#[test]
fn a_declaration_has_its_range_and_its_syntax_after_preprocessing() {
    let text = "#define API static /* A remark. */
        API int a = 1, b; struct c { int d : 2; } e; enum { f = 2 };
        API void g(int h) { for (long i;;) {} }";
    let line = |it: Symbol<'_>| {
        let (whole, syntax) = (it.declaration_location().unwrap(), it.syntax().unwrap());
        assert_eq!(syntax.location(), whole);
        let tokens = syntax.descendants().filter_map(|(_, it)| it.token_text());
        let tokens: Vec<_> = tokens.filter(|it| !it.trim().is_empty()).collect();
        format!("{} {}: {} => {}", it.name(), syntax.kind(), whole.text(), tokens.join(" "))
    };
    expect![[r#"
        API Directive: #define API static => # define API static
        a Declaration: API int a = 1, b; => static int a = 1 , b ;
        b Declaration: API int a = 1, b; => static int a = 1 , b ;
        c Record: struct c { int d : 2; } => struct c { int d : 2 ; }
        d Declaration: int d : 2; => int d : 2 ;
        e Declaration: struct c { int d : 2; } e; => struct c { int d : 2 ; } e ;
        f Enumerator: f = 2 => f = 2
        g Function: API void g(int h) { for (long i;;) {} } => static void g ( int h ) { for ( long i ; ; ) { } }
        h Param: int h => int h
        i Declaration: long i; => long i ;
    "#]].assert_eq(&described(text, line));
}

#[test]
fn a_type_is_found_by_its_name_and_a_call_has_a_signature() {
    let text =
        "struct s { int n; }; typedef struct s *p; int (*f)(p); int g(void) { return f(0); }";
    let db = load(text, &[]);
    let [tag, alias] = ["s", "p"].map(|it| db.type_named(it).unwrap().own_type().unwrap());
    assert_eq!((tag.to_string(), alias.element()), ("struct s".to_owned(), Some(tag)));
    let file = db.files()[0];
    assert_eq!((file.is_subtype(tag, tag), file.is_subtype(tag, alias)), (Some(true), Some(false)));
    let call = file.node_at(text.find("(0").unwrap()).unwrap();
    assert_eq!(call.signature().unwrap().parameters[0].shape(), alias.shape());
}

#[test]
fn the_size_of_a_variable_array_runs_before_its_declaration() {
    let text = "void f(int n, int rows[][n + 1]) { int a[n + 2], b = sizeof(int[n + 3]); typedef int t[n + 4]; }";
    let db = load(text, &[]);
    let body = db.files()[0].bodies().last().unwrap();
    let [block] = Vec::from_iter(body.roots())[..] else { panic!("every size must have a parent") };
    let order = block.children().into_iter().map(|it| match it.kind() {
        NodeKind::Declare { symbol, .. } => symbol.name(),
        _ => it.children()[0].location().text(),
    });
    assert_eq!(Vec::from_iter(order), ["n + 1", "n + 2", "a", "b", "n + 4"]);
}

#[test]
fn a_broken_attribute_is_one_error() {
    for text in [
        "int a __attribute__((aligned(8 +)));",
        "int a __attribute__((x(1;",
        "int a __asm__;",
        "[[a::]] int b;",
        "[[(]] int b;",
    ] {
        let db = load(text, &[]);
        assert!(db.files()[0].diagnostics().len() <= 1, "{text}: {}", faults(&db));
        assert!(db.files()[0].symbols().all(|it| it.annotations().len() <= 3));
    }
}

#[test]
fn a_declaration_starts_at_its_first_macro() {
    let text =
        "\u{feff}/* Zero. */ \r\nint zero;\n#define EXPORT\n#define RESULT(t) t\n#define END(x) x
        EXPORT

        /** One. */
        EXPORT
        int one(void);
        /** Two. */
        EXPORT RESULT(int) two(void) END(;)
        int three;
        /**< Three. */
        int four [[other::deprecated]];";
    let fixture = scopewell_testing::Fixture::new("c", text);
    let described = ["zero", "one", "two", "three", "four"].map(|name| {
        let symbol = fixture.symbol(name);
        assert!(!symbol.is_deprecated());
        let first =
            symbol.declaration_location().unwrap().text().split_whitespace().next().unwrap();
        format!("{first} {}", symbol.documentation().unwrap_or("-"))
    });
    assert_eq!(described, ["int Zero.", "EXPORT One.", "EXPORT Two.", "int Three.", "int -"]);
}

#[test]
fn an_enumerator_counts_on_past_what_an_attribute_declares() {
    let text = "enum { A = 10, B __attribute__((aligned(sizeof(struct z { int q; })))), C };";
    let fixture = scopewell_testing::Fixture::new("c", text);
    assert_eq!(fixture.symbol("C").constant(), Some(&scopewell::Constant::Integer(12)));
}
