//! What a back end asks: types as C spells them, conversions, layouts, addresses and initializers.

use scopewell::{
    AddressBase, Constant, Database, Layout, Literal, Modifiers, Node, NodeKind, Selector, Symbol,
    Type,
};

use super::{file, load};

fn symbol<'db>(db: &'db Database, name: &str) -> Symbol<'db> {
    file(db, "test.c").symbols().find(|it| it.name() == name).unwrap()
}

/// The outermost node that is written as `text`, at the last place where that is.
fn node<'db>(db: &'db Database, text: &str) -> Node<'db> {
    let file = file(db, "test.c");
    let innermost = file.node_at(file.text().rfind(text).unwrap() + text.len() - 1);
    let around = std::iter::successors(innermost, |it| it.parent());
    around.filter(|it| it.location().text() == text).last().unwrap()
}

#[test]
fn types_print_as_c_spells_them() {
    for (declaration, written, plain) in [
        ("void (*it)(int)", "void (*)(int)", "void (*)(int)"),
        ("int (*it)[4]", "int (*)[4]", "int (*)[4]"),
        ("const char *const it[2]", "const char *const[2]", "const char *const[2]"),
        ("volatile size_t it", "volatile size_t", "volatile unsigned long"),
        ("FILE *restrict *it", "FILE *restrict *", "struct file *restrict *"),
        ("const text it", "const text", "char *const"),
        ("int it(void)", "int (void)", "int (void)"),
        (
            "char *(*it(size_t n[], ...))()",
            "char *(*(size_t *, ...))()",
            "char *(*(unsigned long *, ...))()",
        ),
        ("union { int n; } it", "union (unnamed)", "union (unnamed)"),
        (
            "_Atomic(unsigned _BitInt(3)) it",
            "_Atomic unsigned _BitInt(3)",
            "_Atomic unsigned _BitInt(3)",
        ),
    ] {
        let names = "typedef unsigned long size_t; typedef struct file FILE; typedef char *text;";
        let db = load(&format!("{names} {declaration};"), &[]);
        let ty = symbol(&db, "it").ty().unwrap();
        assert_eq!((format!("{ty}"), format!("{ty:#}")), (written.into(), plain.into()));
    }
}

#[test]
fn a_match_on_the_shape_sees_through_qualifiers_and_typedef_names() {
    let db = load(
        "typedef const char *text; const text fixed; char *plain; const int row[] = { 1, 2 };",
        &[],
    );
    let fixed = symbol(&db, "fixed").ty().unwrap();
    let Type::Pointer(target) = fixed else { panic!("{fixed:?}") };
    assert!(matches!(**target, Type::Primitive(it) if it.name() == "char"));
    assert_eq!([fixed.qualifiers(), target.qualifiers()], [Modifiers::CONST; 2]);
    assert_eq!(fixed.alias().unwrap().as_str(), "text");
    let plain = symbol(&db, "plain").ty().unwrap();
    assert!(fixed != plain && fixed.shape() == plain.shape());
    assert!(matches!(symbol(&db, "row").ty(), Some(Type::Array(_, Some(2)))));
}

#[test]
fn every_implicit_conversion_is_given() {
    for (code, operand, converted) in [
        ("-c", "c", Some("int")),
        ("c << l", "c", Some("int")),
        ("c << l", "l", None),
        ("c + l", "c", Some("long")),
        ("c += 1.5", "c", Some("double")),
        ("l = c", "c", Some("long")),
        ("l ? c : x", "c", Some("float")),
        ("c ? l : x ? 7 : 8", "7", Some("long")),
        ("print(0, c)", "c", Some("int")),
        ("print(0, x)", "x", Some("double")),
        ("print(0)", "0", Some("const char *")),
        ("print(0)", "print", Some("int (*)(const char *, ...)")),
        ("row[l]", "row", Some("const short *")),
        ("sizeof row", "row", None),
        ("row == 0", "0", Some("const short *")),
        ("s.bit + 1u", "s.bit", Some("unsigned int")),
        ("switch (l) case 1:", "1", Some("long")),
        ("long all[] = { c }", "c", Some("long")),
        ("return c", "c", Some("double")),
        ("l = fixed", "fixed", None),
    ] {
        let around = "int print(const char *, ...); const short row[2]; struct { int bit : 2; } s; const long fixed;";
        let db = load(&format!("{around} double f(char c, long l, float x) {{ {code}; }}"), &[]);
        let found = node(&db, operand).conversion().map(Type::to_string);
        assert_eq!(found.as_deref(), converted, "`{operand}` in `{code}`");
    }
}

#[test]
fn layouts_and_offsets() {
    let db = load(
        "#include \"a.h\"
        struct outer { char c; struct { short s; unsigned low : 3, high : 5; }; inner last[2]; } whole;
        _Alignas(32) inner *aligned;
        int f(int n) { int row[n]; return whole.high + sizeof(inner[3]) + _Generic(n, long: 1, int: 2); }
        //- a.h
        typedef struct inner inner; struct inner { double d; char tail; };",
        &[],
    );
    let layout = |size, alignment| Some(Layout { size, alignment });
    assert_eq!(symbol(&db, "whole").ty().unwrap().layout(), layout(40, 8));
    assert_eq!(symbol(&db, "outer").layout(), layout(40, 8));
    let aligned = symbol(&db, "aligned");
    assert_eq!([aligned.layout(), aligned.ty().unwrap().layout()], [layout(8, 32), layout(8, 8)]);
    assert_eq!(aligned.ty().unwrap().element().unwrap().layout(), layout(16, 8));
    let high = symbol(&db, "high");
    assert_eq!((high.offset(), high.bit_offset(), high.bit_width()), (Some(2), Some(19), Some(5)));
    assert_eq!(node(&db, "whole.high").bit_offset(), Some(51));
    assert_eq!(symbol(&db, "last").offset(), Some(8));
    let row = symbol(&db, "row").ty().unwrap();
    assert!(row.has_variable_length() && row.layout().is_none());
    let measured = node(&db, "sizeof(inner[3])");
    assert_eq!(measured.type_operands()[0].layout(), layout(48, 8));
    assert_eq!(measured.constant(), Some(&Constant::Integer(48)));
    assert_eq!(node(&db, "_Generic(n, long: 1, int: 2)").choice().unwrap().location().text(), "2");
}

#[test]
fn the_target_comes_from_the_predefined_macros() {
    let sizes = "__SIZEOF_LONG__=4 __SIZEOF_POINTER__=4 __SIZEOF_LONG_DOUBLE__=12";
    for (macros, size, alignment) in
        [("__i386__=1", 32, 4), ("__arm__=1 __BIGGEST_ALIGNMENT__=8", 40, 8)]
    {
        let defines =
            Vec::from_iter(sizes.split(' ').chain(macros.split(' ')).map(|it| ("define", it)));
        let db = load("struct s { long l; double d; void *p; long double e; char c; };", &defines);
        assert_eq!(symbol(&db, "s").layout(), Some(Layout { size, alignment }), "{macros}");
    }
}

#[test]
fn addresses_count_from_a_symbol_or_a_literal() {
    let db = load(
        "struct { int a, b[3]; } s[2]; void f(int n) { &s[1].b[2] - 1; \"text\" + 1; &n; (int *) 8; }",
        &[],
    );
    let address = |text| node(&db, text).address().map(|it| (it.base, it.offset));
    assert_eq!(address("&s[1].b[2] - 1"), Some((AddressBase::Symbol(symbol(&db, "s")), 24)));
    assert_eq!(address("\"text\" + 1"), Some((AddressBase::Literal(node(&db, "\"text\"")), 1)));
    assert_eq!(address("(int *) 8"), Some((AddressBase::Zero, 8)));
    assert_eq!(address("&n"), None);
}

#[test]
fn a_string_keeps_its_bytes() {
    let db = load(r#"char *raw = "\xff\0" "é", *text = "\303\251";"#, &[]);
    let literal = |name| match symbol(&db, name).initializer().unwrap().kind() {
        NodeKind::Literal(it) => it.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(literal("raw"), Literal::Bytes([0xff, 0, 0xc3, 0xa9].into()));
    assert_eq!(literal("text"), Literal::String("é".into()));
}

#[test]
fn an_initializer_is_flattened() {
    for (declaration, flattened) in [
        ("int it = { 1 }", "@0 = 1"),
        (
            "struct p it[] = { 1, 2, 3, [2].y = 4, 5 }",
            "[0].x@0 = 1, [0].y@32 = 2, [1].x@64 = 3, [2].y@160 = 4, [3].x@192 = 5",
        ),
        ("struct p it[2] = { 1, 2, [0] = { .y = 3 }, [0].y = 4 }", "[0].y@32 = 4"),
        (
            "char it[2][3] = { \"ab\", [1][0 ... 1] = 1, 2 }",
            "[0]@0 = \"ab\", [1][0..=1]@24 = 1, [1][2]@40 = 2",
        ),
        ("struct { int a : 3, : 2, b : 3; } it = { 1, 2 }", ".a@0 = 1, .b@5 = 2"),
        ("union { struct p p; int n; } it = { .p.x = 1, .n = 2, .p.y = 3 }", ".p.y@32 = 3"),
    ] {
        let db = load(&format!("struct p {{ int x, y; }}; {declaration};"), &[]);
        let step = |it: &Selector<'_>| match it {
            Selector::Field(field) => format!(".{}", field.name()),
            Selector::Index(index) => format!("[{index}]"),
            Selector::Range(first, last) => format!("[{first}..={last}]"),
        };
        let values = symbol(&db, "it").initializer().unwrap().initial_values().unwrap();
        let each = values.iter().map(|it| {
            let path: String = it.path.iter().map(step).collect();
            format!("{path}@{} = {}", it.bit_offset.unwrap(), it.value.location().text())
        });
        assert_eq!(Vec::from_iter(each).join(", "), flattened);
    }
}
