//! Micro's rules, one by one.

use scopewell::ReportError;
use scopewell_testing::Fixture;

use crate::assert_faults;

fn program(items: &str) -> Fixture {
    Fixture::new("micro", &format!("PROGRAM p BEGIN {items} END"))
}

fn body(statements: &str) -> Fixture {
    program(&format!(
        r#"INT i; FLOAT f; STRING s := "text";
        FUNCTION VOID none() BEGIN END
        FUNCTION FLOAT two(INT p, FLOAT q) BEGIN END
        FUNCTION INT main() BEGIN {statements} END"#
    ))
}

#[test]
fn functions_are_visible_before_their_declarations() {
    let even = "FUNCTION INT even(INT n) BEGIN RETURN odd(n); END";
    let odd = "FUNCTION INT odd(INT n) BEGIN RETURN even(n); END";
    assert_eq!(program(&[even, odd].join(" ")).meanings(), "odd#1 n#1 even#1 n#2");
    assert_eq!(program(&[odd, even].join(" ")).faults(), "");
}

#[test]
fn functions_and_variables_have_their_own_namespaces() {
    let fixture = program("INT f; FUNCTION INT f() BEGIN f := f(); END");
    assert_eq!((fixture.meanings().as_str(), fixture.faults().as_str()), ("f#1 f#2", ""));
    assert_eq!(
        body("i := i(); i := main; i := p;").faults(),
        "undeclared(i), undeclared(main), undeclared(p)"
    );
}

#[test]
fn only_a_closing_condition_sees_into_its_loop() {
    let meanings = |statement| body(statement).meanings();
    assert_eq!(
        meanings("IF (i = 0) INT i; ELSIF (i = 1) i := 1; ELSE i := 2; FI"),
        "i#1 i#1 i#1 i#1"
    );
    assert_eq!(meanings("WHILE (i = 0) INT i; i := 1; ENDWHILE"), "i#1 i#2");
    assert_eq!(meanings("FOR (i := 0; i < 1; i := 1) INT i; ROF"), "i#1 i#1 i#1");
    assert_eq!(meanings("DO INT i; WHILE (i = 0); i := 1;"), "i#2 i#1");
    assert_eq!(meanings("REPEAT INT i; UNTIL (i = 0); i := 1;"), "i#2 i#1");
}

#[test]
fn the_first_declaration_stays_in_force() {
    assert_eq!(program("INT a; FLOAT a; FUNCTION VOID f() BEGIN a := 1; END").meanings(), "a#1");
    assert_faults(
        &[
            ("INT a, a;", "redeclared(a)"),
            ("FUNCTION VOID f(INT a, FLOAT a) BEGIN END", "redeclared(a)"),
            ("INT a; FUNCTION VOID f(INT a) BEGIN INT a; END", "shadowed(a), redeclared(a)"),
            (
                "FUNCTION VOID f() BEGIN END FUNCTION INT f() BEGIN RETURN x; END",
                "redeclared(f), undeclared(x)",
            ),
        ],
        program,
    );
}

#[test]
fn shadowing_warns_once_for_each_declaration() {
    assert_eq!(body("INT i; IF (TRUE) FLOAT i; FI").faults(), "shadowed(i), shadowed(i)");
    assert_eq!(body("INT main; IF (TRUE) INT j; ELSE INT j; FI").faults(), "");
}

#[test]
fn contextual_words_are_names_elsewhere() {
    let fixture = body(
        "INT DO, WHILE, TRUE, THEN; IF (TRUE < DO) THEN := WHILE; FI DO WHILE := 1; WHILE (TRUE);",
    );
    assert_eq!(fixture.faults(), "");
    assert_eq!(fixture.meanings(), "TRUE#1 DO#1 THEN#1 WHILE#1 WHILE#1");
}

#[test]
fn arithmetic_is_float_if_either_operand_is() {
    let fixture = body("f := 7 / 2 + i * .5; f := two(1, 2) - nobody;");
    assert_eq!(
        ["7 / 2", "i * .5", "two(1, 2)", "two(1, 2) - nobody"].map(|it| fixture.type_of(it)),
        ["INT", "FLOAT", "FLOAT", "?"]
    );
}

#[test]
fn values_flow_by_their_types() {
    assert_faults(
        &[
            ("f := i; f := two(i, i); WRITE(i, f, s); READ(i, f);", ""),
            ("i := (f + 1);", "narrowing((f + 1))"),
            ("f := two(f, f); RETURN 1.0;", "narrowing(f), narrowing(1.0)"),
            ("i := s; i := none();", "type-mismatch(s), type-mismatch(none())"),
            ("s := s; READ(s);", "type-mismatch(s), type-mismatch(s)"),
            ("i := 1 + s + s; IF (none() < 1) FI", "type-mismatch(s), type-mismatch(none())"),
            ("i := two(s);", "arity(two), narrowing(two(s))"),
            ("i := two(x, y) * z;", "undeclared(x), undeclared(y), undeclared(z)"),
        ],
        body,
    );
    assert_eq!(program("FUNCTION VOID f() BEGIN RETURN 1; END").faults(), "type-mismatch(1)");
}

#[test]
fn break_and_continue_need_a_loop() {
    assert_eq!(
        body("IF (TRUE) BREAK; FI CONTINUE;").faults(),
        "outside-loop(BREAK;), outside-loop(CONTINUE;)"
    );
    assert_eq!(body("REPEAT IF (TRUE) BREAK; FI CONTINUE; UNTIL (TRUE);").faults(), "");
}

#[test]
fn each_illegal_statement_is_one_syntax_error() {
    assert_faults(
        &[
            ("i := 1; INT late; late := 2;", "syntax(INT)"),
            ("VOID v; v := 1;", "syntax(VOID)"),
            ("STRING t; WRITE(t);", "syntax(;)"),
            (r#"STRING t := "a", u := "b"; WRITE(t, u);"#, "syntax(,)"),
            ("INT n := 1; n := 2;", "syntax(:=)"),
            ("int n; n := 2;", "syntax(int)"),
            ("none();", "syntax(()"),
            ("RETURN;", "syntax(;)"),
            ("i := -1;", "syntax(-)"),
            ("i := 5.;", "syntax(.)"),
            ("INT a_b;", "syntax(_)"),
            ("WRITE(1); READ(i + 1);", "syntax(1), syntax(+)"),
            (r#"i := "text";"#, r#"syntax("text")"#),
            ("IF (i) FI", "syntax())"),
            ("IF (i < 1 < 2) FI", "syntax(<)"),
            ("FOR (; TRUE; i := 1;) ROF", "syntax(;)"),
            ("IF (TRUE) FI;", "syntax(;)"),
            ("IF (TRUE) i := 1; ROF i := 2;", "syntax(ROF)"),
            ("IF (TRUE) i := 1; END i := 2;", "syntax(END)"),
            ("FOR (; TRUE; ) IF (TRUE) ROF i := 2;", "syntax(ROF)"),
            ("i := 1\n f := x;", "syntax(f), undeclared(x)"),
            ("f := two(1 2);", "syntax(2)"),
        ],
        body,
    );
}

#[test]
fn each_illegal_item_is_one_syntax_error() {
    assert_faults(
        &[
            ("FUNCTION VOID f() BEGIN a := 1; END INT a;", "syntax(INT)"),
            ("INT a; a := 1; WRITE(a);", "syntax(a)"),
            ("INT f() BEGIN RETURN f(); END", "syntax(INT)"),
            ("FUNCTION INT f BEGIN RETURN f(1); END", "syntax(BEGIN)"),
            ("FUNCTION STRING f() BEGIN RETURN 1; END", "syntax(STRING)"),
            ("FUNCTION VOID f(STRING s) BEGIN s := 1; END", "syntax(STRING)"),
            ("PROTO INT f(INT a); FUNCTION INT f(INT a) BEGIN END", "syntax(PROTO)"),
            ("FUNCTION VOID f() BEGIN END;", "syntax(;)"),
            ("FUNCTION VOID f() BEGIN FUNCTION VOID g() BEGIN END", "syntax(FUNCTION)"),
            ("END text after the", "syntax(text)"),
            ("STRING s := \"open;\n FUNCTION VOID f() BEGIN WRITE(s); END", "syntax(\"open;)"),
        ],
        program,
    );
}

#[test]
fn a_pasted_fragment_is_one_error_and_is_analysed() {
    let fixture = Fixture::new("micro", "FUNCTION INT f(INT n) BEGIN RETURN f(n); END");
    assert_eq!(
        (fixture.faults().as_str(), fixture.meanings().as_str()),
        ("syntax(FUNCTION)", "f#1 n#1")
    );
    assert_eq!(Fixture::new("micro", "").faults(), "syntax()");
}

#[test]
fn the_report_depends_on_variables_alone() {
    let report = |items| program(items).file().report();
    let first_in_source = "INT a; FUNCTION VOID f(INT a) BEGIN INT b, b, a; END";
    assert_eq!(report(first_in_source).unwrap(), "DECLARATION ERROR b\n");
    let twins = "FUNCTION VOID f() BEGIN x := 1; END FUNCTION VOID f() BEGIN END";
    assert_eq!(report(twins).unwrap(), "Symbol table GLOBAL\n\nSymbol table f\n\nSymbol table f\n");
    assert_eq!(report("INT;"), Err(ReportError::SyntaxError));
}

#[test]
fn a_function_in_the_wrong_form_is_one_error() {
    assert_faults(
        &[
            (
                "FUNCTION INT f(INT n) BEGIN FUNCTION INT g() BEGIN RETURN n; END RETURN g(); END",
                "syntax(FUNCTION)",
            ),
            ("FUNCTION VOID f() BEGIN FUNCTION VOID g() BEGIN END END", "syntax(FUNCTION)"),
            ("FUNCTION INT f(INT a); FUNCTION INT f(INT a) BEGIN RETURN f(a); END", "syntax(;)"),
            ("FUNCTON INT f(INT a) BEGIN RETURN f(a); END", "syntax(FUNCTON)"),
        ],
        program,
    );
}

#[test]
fn a_string_without_its_keyword_is_still_declared() {
    let fixture = program(r#"nl := "x"; FUNCTION VOID f() BEGIN WRITE(nl); END"#);
    assert_eq!((fixture.faults().as_str(), fixture.meanings().as_str()), ("syntax(nl)", "nl#1"));
}

#[test]
fn a_lost_opening_or_closing_word_is_one_error() {
    assert_faults(
        &[
            ("IFF (i < 1) i := 1; ELSE i := x; FI", "syntax((), undeclared(x)"),
            ("(i < 1) THEN i := 1; ELSIF (i < 2) i := 2; ENDIF", "syntax(()"),
            ("FORR (i := 0; i < 1; i := i + 1) i := 1; ROF", "syntax(()"),
            ("REPEAT IF (TRUE) i := 1; ENDF WRITE(i); UNTIL (i < 1);", "syntax(WRITE)"),
            ("IF (TRUE) i := 1; ELSE i := 2; ELSE i := 3; FI", "syntax(ELSE)"),
        ],
        body,
    );
}
