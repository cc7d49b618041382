//! Very deep and very long code, on a stack as small as a worker thread's.

use scopewell_frontend::syntax::{NESTING_LIMIT, SyntaxErrorKind};

/// A statement as its start, what opens a level, its core, what closes a level, and its end.
type Shape = [&'static str; 5];

const NESTS: &[Shape] = &[
    ["a = ", "(", "b", ")", ";"],
    ["a = ", "(", "() -> { b(); }", ")", ";"],
    ["", "{", "", "}", ""],
    ["a = ", "!", "b", "", ";"],
    ["a = ", "(A)", "b", "", ";"],
    ["a = ", "b->", "c", "", ";"],
    ["", "A<", "B", ">", " c;"],
    ["a = (", "A<", "B", ">", ") c;"],
];

const OTHER_NESTS: &[Shape] = &[
    ["", "if (a) {", "", "}", ""],
    ["", "if (a) {} else {", "", "}", ""],
    ["", "if (a) ", ";", " else ;", ""],
    ["", "do ", ";", " while (a);", ""],
    ["", "a: ", ";", "", ""],
    ["", "try {", "", "} finally {}", ""],
    ["", "switch (a) { case 1: ", "", "}", ""],
    ["a = ", "switch (", "b", ") {}", ";"],
    ["", "class A {", "", "}", ""],
    ["", "enum A { B; ", "", "}", ""],
    ["", "f(", "", ")", ";"],
    ["a = ", "b[", "0", "]", ";"],
    ["a = ", "new int[", "0", "]", ";"],
    ["a = ", "b ? ", "c", " : d", ";"],
    ["", "a = () -> {", "", "};", ""],
    ["A a = ", "{", "", "}", ";"],
    ["", "@A(", "", ")", " int a;"],
    ["a = b instanceof ", "A(", "", ")", ";"],
];

const CHAINS: &[Shape] = &[
    ["a = ", "b + ", "c", "", ";"],
    ["a = ", "b >> ", "c", "", ";"],
    ["", "a = ", "b", "", ";"],
    ["a = ", "b ? c : ", "d", "", ";"],
    ["a = b", " instanceof C", "", "", ";"],
    ["", "if (a) ; else ", ";", "", ""],
    ["", "a.", "f()", "", ";"],
    ["int", "[]", " a", "", ";"],
    ["a", ".f()[0]", "++", "", ";"],
];

fn errors(shape: &Shape, count: usize) -> Vec<SyntaxErrorKind> {
    let [start, open, core, close, end] = shape;
    let (open, close) = (open.repeat(count), close.repeat(count));
    let text = format!("class A {{ void f() {{ {start}{open}{core}{close}{end} }} int last; }}");
    let parse = move || crate::parse(&text).errors().iter().map(|error| error.kind).collect();
    std::thread::Builder::new().stack_size(2 << 20).spawn(parse).unwrap().join().unwrap()
}

#[test]
fn a_level_as_written_costs_one_level() {
    for shape in NESTS.iter().chain(OTHER_NESTS) {
        assert_eq!(errors(shape, NESTING_LIMIT - 10), [], "{shape:?}");
    }
}

#[test]
fn deep_nesting_is_one_error() {
    for (shapes, depth) in [(NESTS, 200_000), (OTHER_NESTS, 5_000)] {
        for shape in shapes {
            assert_eq!(errors(shape, depth), [SyntaxErrorKind::Limit], "{shape:?}");
        }
    }
}

#[test]
fn the_tallest_tree_fits_the_stack() {
    let level = "a = b || c && d | e ^ f & g == h < i << j + k * l.new M() { int n = ";
    let shape = ["", level, "0", "; } instanceof O ? p : q", ";"];
    assert_eq!(errors(&shape, 2 * NESTING_LIMIT), [SyntaxErrorKind::Limit]);
}

#[test]
fn chains_are_not_nesting() {
    for shape in CHAINS {
        assert_eq!(errors(shape, 20_000), [], "{shape:?}");
    }
}

#[test]
fn comparisons_are_not_type_arguments() {
    assert_eq!(errors(&["a = (", "b < ", "c", "", ");"], 5_000), []);
    assert_eq!(errors(&["f(", "a < b, ", "c", "", ");"], 5_000), []);
}

/// Each line starts a statement, whose lookahead must not run on through all the others.
#[test]
fn lookahead_is_linear_in_broken_code() {
    for line in ["a @\n", "a<b>.\n", "a<b,\n", "(@A(\n"] {
        assert_ne!(errors(&["", line, "", "", ""], 10_000), [], "{line}");
    }
}
