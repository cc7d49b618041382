//! What `explain` and `visible_symbols` tell must agree with the answer.

use scopewell::{Category, Name, Outcome, Resolution, Symbol};
use scopewell_testing::Fixture;

fn line_of(symbol: Symbol<'_>) -> u32 {
    symbol.location().map_or(0, |it| it.start().line)
}

/// The steps for the use at `needle` that had anything, each symbol by the line that declares it.
#[track_caller]
fn steps(fixture: &Fixture, needle: &str) -> String {
    let name = fixture.file().use_at(fixture.offset_of(needle)).unwrap();
    let steps = name.explain().steps.into_iter().filter(|it| it.outcome != Outcome::Nothing);
    let told = steps.map(|step| {
        let via = step.via.map(|edge| format!(" through {edge}")).unwrap_or_default();
        format!("{:?}{via}", step.outcome.map(line_of))
    });
    told.collect::<Vec<_>>().join(", ")
}

#[test]
fn the_step_that_finds_a_call_names_the_chosen_overload() {
    let fixture = Fixture::new(
        "java",
        "class Base { void f(boolean b) {}
            Base() {}
            Base(int n) {} }
        class A extends Base {
            void f() {}
            void f(int n) {}
            void g(A a, Base b) {}
            void g(Base b, A a) {}
            void test() { f(1); f(true); this.f(2); this.f(false); new Base(3); g(this, this); }
        }",
    );
    for (call, told) in [
        ("f(1)", "Found(6)"),
        ("f(true)", "Found(1) through inheritance"),
        ("f(2)", "Found(6)"),
        ("f(false)", "Found(1) through inheritance"),
        ("new Base(3)", "Found(3)"),
        ("g(this", "Several"),
    ] {
        assert_eq!(steps(&fixture, call), told, "{call}");
    }
}

#[test]
fn a_member_is_found_where_types_find_it() {
    let java = "interface I {}\ninterface J { void m(); }\nclass A { <T extends I & J> void f(T t) { t.m(/**/); } }";
    assert_eq!(steps(&Fixture::new("java", java), "m(/**/"), "Found(2)");
    let c = "struct s {\nunion { int u; }; };\nint f(struct s *p) { return p->u + 1; }";
    assert_eq!(steps(&Fixture::new("c", c), "u + 1"), "Found(2)");
}

#[test]
fn a_local_that_may_not_hide_another_redeclares_it() {
    let fixture = Fixture::new(
        "java",
        "class A { int n;
            void f(int n) {
                { int n = 1; n++; } } }",
    );
    let [field, parameter, local] =
        ["n;", "n)", "n = 1"].map(|it| fixture.file().symbol_at(fixture.offset_of(it)).unwrap());
    assert_eq!((parameter.hides(), parameter.redeclares()), (Some(field), None));
    assert_eq!((local.hides(), local.redeclares()), (None, Some(parameter)));
    assert_eq!(steps(&fixture, "n++"), "Found(3), Redeclared(2), Hidden(1)");
}

const MACROS: &str = "/*a*/
#define N 1
/*b*/ int first = N + 1;
#undef N
/*c*/
int f(void) { /*d*/
#define N 2
    /*e*/ return N + 2;
}
#pragma push_macro(\"N\")
#undef N
/*f*/
#pragma pop_macro(\"N\")
/*g*/
#ifdef N /**/
#endif
";

#[test]
fn a_use_of_a_macro_is_explained_by_the_definition_in_force() {
    let fixture = Fixture::new("c", MACROS);
    let told = ["N + 1", "N + 2", "N /**/", "N\n/*c*/"].map(|it| steps(&fixture, it));
    assert_eq!(told, ["Found(2)", "Found(7)", "Found(7)", "Found(2)"]);
}

#[test]
fn a_macro_is_visible_from_its_definition_until_it_is_undefined() {
    let mut fixture = Fixture::new("c", MACROS);
    // The second round is after typing in the body, which moves the later directives.
    for typed in ["/*d*/", "/*d*/ int typed;"] {
        fixture.replace("/*d*/", typed);
        let name = Name::from(fixture.file().use_at(fixture.offset_of("N + 1")).unwrap());
        for (place, outcome) in [
            ("/*a*/", "DeclaredLater(2)"),
            ("/*b*/", "Found(2)"),
            ("/*c*/", "Undefined(2)"),
            ("/*d*/", "Undefined(2)"),
            ("/*e*/", "Found(7)"),
            ("/*f*/", "Undefined(7)"),
            ("/*g*/", "Found(7)"),
        ] {
            let scope = fixture.file().scope_at(fixture.offset_of(place));
            let explanation = scope.explain(name);
            let last = explanation.steps.last().unwrap().outcome;
            assert_eq!(format!("{:?}", last.map(line_of)), outcome, "{place}");
            let mut visible = scope.visible_symbols();
            visible.retain(|it| it.kind().category() == Category::Macro);
            assert_eq!(visible, explanation.resolution.candidates(), "{place}");
            assert_eq!(explanation.resolution == Resolution::NotFound, visible.is_empty());
        }
    }
}

#[test]
fn the_macros_of_a_header_are_visible_after_its_inclusion() {
    let mut fixture = Fixture::new("c", "/*a*/\n#include \"n.h\"\n/*b*/\n");
    fixture.db.add_file("n.h", "#define N 1\n").unwrap();
    let count = |place| fixture.file().scope_at(fixture.offset_of(place)).visible_symbols().len();
    assert_eq!((count("/*a*/"), count("/*b*/")), (0, 1));
}
