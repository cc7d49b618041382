//! yarrgh's rules, one by one.

use scopewell_testing::Fixture;

fn block(statements: &str) -> Fixture {
    Fixture::new("yar", &format!("program open def i integer; def r real; {statements} close"))
}

#[test]
fn a_variable_is_visible_from_its_def_on() {
    assert_eq!(block("write x; def x real; write x;").meanings(), "x! x#1");
    assert_eq!(
        block("if (1 < 2) open write i; def i real; write i; close write i;").meanings(),
        "i#1 i#2 i#1"
    );
    assert_eq!(block("if (1 < 2) open write x; close def x real;").meanings(), "x!");
}

#[test]
fn conditions_and_sibling_blocks_see_nothing_of_a_block() {
    assert_eq!(block("repeat open def x real; close until (x < 1);").meanings(), "x!");
    assert_eq!(
        block("if (x < 1) open def x real; close else open write x; close").meanings(),
        "x! x!"
    );
}

#[test]
fn shadowing_is_silent_and_redeclaring_is_not() {
    assert_eq!(block("if (1 < 2) open def i real; set i 1.5; close").faults(), "");
    assert_eq!(block("def i real; set i 1.5;").faults(), "redeclared(i), narrowing(1.5)");
}

#[test]
fn every_operator_is_real_if_either_operand_is() {
    let fixture = block("write 7 / 2 + 7.0 // 2 + i % 3 + 2 ^ r ^ 2;");
    assert_eq!(
        ["7 / 2", "7.0 // 2", "i % 3", "r ^ 2"].map(|it| fixture.type_of(it)),
        ["integer", "real", "integer", "real"]
    );
}

#[test]
fn only_a_known_real_into_an_integer_warns() {
    assert_eq!(block("set i 2.0; set r i; set r r; set i i;").faults(), "narrowing(2.0)");
    assert_eq!(block("set i r + x; set y r;").faults(), "undeclared(x), undeclared(y)");
}

#[test]
fn each_illegal_statement_is_one_syntax_error() {
    for (statement, faults) in [
        ("if (i < 1) open close", "syntax(close)"),
        ("open write i; close", "syntax(open)"),
        ("if (i < 1) open write i; close;", "syntax(;)"),
        ("if (i < 1) open write i; close else if (i < 2) open write r; close", "syntax(if)"),
        ("set i = 1;", "syntax(=)"),
        ("def a b real; write a + b;", "syntax(b)"),
        ("def a real 1;", "syntax(1)"),
        ("write -1;", "syntax(-)"),
        ("write .5;", "syntax(.)"),
        ("if i < 1 open write i; close", "syntax(i)"),
        ("if (i) open write i; close", "syntax())"),
        ("write i < 1;", "syntax(<)"),
        ("repeet open write i; close", "syntax(repeet)"),
        ("repeat open write i; until (i < 1);", "syntax(until)"),
        ("repeet open write i; close until (i < 1);", "syntax(repeet)"),
        ("repeat open write i; close; until (i < 1);", "syntax(;)"),
        ("repeat open write i; close untill (i < 1);", "syntax(untill)"),
        ("iff (i < 1) open write i; close else open write r; close", "syntax(iff)"),
        ("close write", "syntax(write)"),
    ] {
        assert_eq!(block(statement).faults(), faults, "in `{statement}`");
    }
}

#[test]
fn a_second_program_is_one_error_and_has_its_own_scope() {
    let fixture = block("close program open def i real; write i; write r;");
    assert_eq!(fixture.faults(), "syntax(program), undeclared(r)");
    assert_eq!(fixture.meanings(), "i#2 r!");
}
