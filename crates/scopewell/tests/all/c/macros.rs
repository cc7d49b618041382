//! Macros as symbols, and the way from expanded text back to the files.

use scopewell::{Code, passes::Warnings};

use super::{assert_faults, check, file, load};

#[test]
fn a_macro_means_the_definition_in_force() {
    check(
        "#define /*one:*/N 1\nint a = /*one*/N;\n#undef /*one*/N\n#define /*two:*/N 2
        #if defined /*two*/N && /*two*/N\nint f(void) { return /*two*/N + /*=__STDC__*/__STDC__; }\n#endif",
    );
}

#[test]
fn a_name_in_an_argument_resolves_where_it_is_written() {
    check(
        "#define /*with:*/WITH(name, code) { int name = 0; code; code; }
        #define GET(from, field) (from)->field
        struct s { int /*field:*/n; } */*p:*/p;
        void f(void) { /*with*/WITH(/*k:*/k, /*k*/k += GET(/*p*/p, /*field*/n) + /*!undeclared*/typo) }",
    );
}

#[test]
fn a_name_from_a_definition_is_placed_at_the_call_and_spelled_in_the_macro() {
    let db =
        load("#define BUMP(x) count++, x ## 1++\nint count, a1; void f(void) { BUMP(a); }", &[]);
    let uses = file(&db, "test.c").bodies().last().unwrap().uses();
    let places =
        uses.map(|it| (it.name(), it.location().text(), it.spelling().map(|it| it.start().line)));
    let expected = [("count", "BUMP", Some(1)), ("a1", "BUMP", None), ("BUMP", "BUMP", Some(2))];
    assert_eq!(places.collect::<Vec<_>>(), expected);
}

#[test]
fn an_error_in_a_definition_points_at_both() {
    let db = load("#define TWICE (factor * 2)\nint f(void) { return TWICE; }", &[]);
    let [error] = &file(&db, "test.c").diagnostics()[..] else { panic!() };
    assert_eq!((error.at.text(), error.labels[0].at.text()), ("TWICE", "factor"));
}

#[test]
fn macros_may_open_close_and_define_functions() {
    check(
        "#define BEGIN {\n#define END }\n#define GETTER(name) int get_##name(void) { return name; }
        int /*a:*/a; GETTER(/*a*/a)
        int f(int /*n:*/n) BEGIN if (/*n*/n) { return get_a(); END return /*n*/n; }
        int g(int /*m:*/m) {\n#define /*late:*/LATE m\n return /*late*/LATE + /*m*/m; }",
    );
}

#[test]
fn names_pasted_from_the_line_or_the_counter_differ() {
    let paste = "#define CAT2(a, b) a ## b\n#define CAT(a, b) CAT2(a, b)\n";
    let by_line =
        format!("{paste}void f(void) {{ int CAT(v, __LINE__);\nint CAT(v, __LINE__); v4 = v3; }}");
    let by_counter =
        format!("{paste}void f(void) {{ int CAT(v, __COUNTER__); int CAT(v, __COUNTER__); }}");
    assert_faults(&[(&by_line, ""), (&by_counter, "")]);
}

#[test]
fn what_is_left_out_is_explained_and_spares_its_names() {
    let text = "#define LOG(x)\nstatic int a, b, c, idle;
        void f(void) { LOG(a + 1);\n#ifdef DEBUG\nb++;\n#elif 1\n#else\nc++;\n#endif\n}";
    let db = load(text, &[]);
    let cause =
        |needle| file(&db, "test.c").omission_at(text.find(needle).unwrap()).map(|it| it.at.text());
    let expected = [Some("LOG"), Some("#ifdef DEBUG"), Some("#elif 1"), None];
    assert_eq!(["a + 1", "b++", "c++", "idle"].map(cause), expected);
    let warnings = file(&db, "test.c").diagnostics_with(&Warnings::new().warn(Code::UNUSED));
    assert_eq!(warnings.iter().map(|it| it.at.text()).collect::<Vec<_>>(), ["idle"]);
}
