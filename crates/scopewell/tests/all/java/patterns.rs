//! The scopes of pattern variables, which follow control flow (JLS 6.3.1 to 6.3.4).

use super::check;

/// In `statements`, `/*field*/s` is a use that no pattern's variable reaches.
#[track_caller]
fn check_in_method(statements: &str) {
    check(&format!(
        "record Pair(Object left, Object right) {{}}
        class A {{ A /*field:*/s; boolean b; void f(Object o) {{ {statements} }} }}"
    ));
}

#[test]
fn operators_pass_a_variable_to_the_operand_that_runs_after_a_match() {
    check_in_method(
        "b = o instanceof A /*1:*/s && /*1*/s == o;
        b = o instanceof A s || /*field*/s == o;
        b = !(o instanceof A /*2:*/s) || /*2*/s == o;
        b = !(o instanceof A s) && /*field*/s == o;
        b = o instanceof A s & /*field*/s == o;
        o = o instanceof A /*3:*/s ? /*3*/s : /*field*/s;
        o = !(o instanceof A /*4:*/s) ? /*field*/s : /*4*/s;",
    );
}

#[test]
fn an_if_passes_it_to_the_matching_branch() {
    check_in_method(
        "if (b && o instanceof A /*1:*/s) o = /*1*/s; else o = /*field*/s;
        if (!(o instanceof A /*2:*/s)) o = /*field*/s; else if (b) o = /*2*/s; else o = /*2*/s;
        o = /*field*/s;",
    );
}

#[test]
fn it_outlives_an_if_whose_other_branch_cannot_complete() {
    check_in_method(
        "{ if (!(o instanceof A /*1:*/s)) return; o = /*1*/s; }
        { if (o instanceof A /*2:*/s) {} else { throw null; } o = /*2*/s; }
        { if (!(o instanceof A /*3:*/s)) { while (true) {} } o = /*3*/s; }
        { if (!(o instanceof A s)) { if (b) return; } o = /*field*/s; }
        { if (!(o instanceof A s)) { while (true) { break; } } o = /*field*/s; }",
    );
}

#[test]
fn it_outlives_a_loop_that_only_a_match_ends() {
    check_in_method(
        "while (o instanceof A /*1:*/s) o = /*1*/s;
        for (; o instanceof A /*2:*/s; o = /*2*/s) o = /*2*/s;
        { while (!(o instanceof A /*3:*/s)) o = /*field*/s; o = /*3*/s; }
        { do {} while (!(o instanceof A /*4:*/s)); o = /*4*/s; }
        { while (!(o instanceof A s)) { break; } o = /*field*/s; }",
    );
}

#[test]
fn a_case_passes_it_to_its_guard_and_its_code() {
    check_in_method(
        "switch (o) {
            case A /*1:*/s when /*1*/s != null -> o = /*1*/s;
            case Pair(A /*2:*/s, var /*3:*/t) when /*3*/t instanceof A /*4:*/u -> b = /*2*/s == /*4*/u;
            default -> o = /*field*/s;
        }
        switch (o) { case A /*5:*/s: o = /*5*/s; break; default: o = /*field*/s; }",
    );
}

#[test]
fn it_may_not_shadow_a_local() {
    check_in_method("b = o instanceof A /*!redeclared*/o;");
    check_in_method("b = o instanceof A t && o instanceof A /*!redeclared*/t;");
    check_in_method("if (!(o instanceof A t)) return; int /*!redeclared*/t;");
}
