//! WIG's rules, one by one.

use scopewell::{Access, NodeKind};
use scopewell_testing::Fixture;

use crate::assert_faults;

fn service(items: &str) -> Fixture {
    let page = r#"const html H = <html><[gap]><input name="field"></html>;"#;
    Fixture::new("wig", &format!("service {{ {page} {items} session Last() {{}} }}"))
}

fn body(statements: &str) -> Fixture {
    service(&format!(
        "schema P {{ int x; string y; }} schema Q {{ string y; int x; }} schema R {{ bool x; }}
        int i; bool b; string s; tuple P p; tuple Q q; tuple R r;
        void none() {{}} int f(int n) {{ {statements} }}"
    ))
}

fn members_of(html: &str) -> Vec<String> {
    let fixture = service(&format!("const html Page = <html>{html}</html>;"));
    assert_eq!(fixture.faults(), "");
    let members = fixture.symbol("Page").owned_scope().unwrap().symbols();
    members.iter().map(|it| format!("{} {}", it.kind(), it.location().unwrap().text())).collect()
}

#[test]
fn the_lexer_switches_modes() {
    assert_eq!(
        members_of(r#"// "<[a]> /* > <!-- <[b]> --> <p x="<[c]>" y=<[ if ]> w=1/2%/>"#),
        ["gap a", "gap if"]
    );
    assert_eq!(body(r#"s = "a \" <html> \\"; i = 4294967296; /* " */"#).faults(), "");
}

#[test]
fn an_input_is_the_first_name_of_an_input_or_a_select() {
    let tags = r#"<input name=a name=b><select size=1 name="c"><input name=a/><INPUT name=d><input name><p name=e><[a]>"#;
    assert_eq!(members_of(tags), ["input a", "input c", "gap a"]);
}

#[test]
fn a_page_keeps_its_text_around_its_gaps() {
    let fixture = service("");
    let pieces = fixture.symbol("H").initializer().unwrap().children();
    let texts = pieces.iter().map(|it| match it.kind() {
        NodeKind::Literal(text) => text.to_string(),
        _ => it.location().text().to_owned(),
    });
    assert_eq!(
        texts.collect::<Vec<_>>(),
        [r#""<html>""#, "<[gap]>", r#""<input name=\"field\"></html>""#]
    );
}

#[test]
fn there_is_one_namespace_and_the_first_declaration_stays() {
    assert_faults(
        &[
            ("schema H {} int Last;", "redeclared(H), redeclared(Last)"),
            ("schema S { int a; bool a; } int a;", "redeclared(a)"),
            (
                "int f(int a, int a) { int a; } bool f() { return 1; }",
                "redeclared(a), redeclared(f), type-mismatch(1)",
            ),
        ],
        service,
    );
}

#[test]
fn a_local_hides_any_kind_but_not_from_a_tuple_type() {
    assert_eq!(body("int P; tuple P t; t = p; P = 1;").faults(), "");
    assert_eq!(
        body("int H, none; exit H; none();").faults(),
        "type-mismatch(H), not-callable(none)"
    );
}

#[test]
fn members_are_never_found_by_scope() {
    assert_eq!(
        body("i = x + gap; p = tuple { x = 1, y = x };").faults(),
        "undeclared(x), undeclared(gap), undeclared(x)"
    );
    assert_eq!(
        body("p = tuple { x = i, i = 1, y = s } \\- i;")
            .meanings()
            .split(' ')
            .skip(3)
            .collect::<Vec<_>>(),
        ["p#1", "i#1", "s#1", "i#2"]
    );
}

#[test]
fn a_name_of_the_wrong_kind_is_one_error() {
    assert_faults(
        &[
            ("Last(); i(1);", "not-callable(Last), not-callable(i)"),
            ("f = 1; show H receive [P = field];", "not-assignable(f), not-assignable(P)"),
            ("i = H + 1; i = P.x;", "type-mismatch(H), type-mismatch(P)"),
            ("tuple i t; t.x = 1; show plug i[any = 1];", "type-mismatch(i), type-mismatch(i)"),
            (
                "(i) = 1; i + 1 = b; f(1) = 1;",
                "not-assignable((i)), not-assignable(i + 1), not-assignable(f(1))",
            ),
        ],
        body,
    );
}

#[test]
fn tuple_types_are_structural() {
    assert_faults(
        &[
            (r#"p = q; b = p == q; p = tuple { y = "", x = 1 }; b = tuple {} == r \- x;"#, ""),
            (
                "p = r; b = p != r; p = tuple { x = 1 };",
                "type-mismatch(r), type-mismatch(!=), type-mismatch(tuple { x = 1 })",
            ),
            (
                "p = p << q << tuple { x = 2 }; p = p << r; i << p;",
                "type-mismatch(<<), type-mismatch(<<)",
            ),
            (r"p = p \+ (x, x, y); i = p \+ z; i \- x;", r"no-member(z), type-mismatch(\-)"),
            ("p = tuple { x = p, y = s, y = 1 };", "type-mismatch(p), redeclared(y)"),
            ("i = p.z + i.x;", "no-member(z), no-member(x)"),
        ],
        body,
    );
    assert_eq!(
        body(r"q \- y << tuple { z = b };").type_of(r"q \- y << tuple { z = b }"),
        "{x: int, z: bool}"
    );
}

#[test]
fn operators_and_statements_need_exact_types() {
    assert_faults(
        &[
            ("s = i + s + i; b = s < s == !b; i = i = -i % 2; none();", ""),
            (
                "i = i + s; b = s - s; b = i < s; b = -b;",
                "type-mismatch(i + s), type-mismatch(-), type-mismatch(<), type-mismatch(-)",
            ),
            (
                "b = none() == none(); if (i) ; while (s) ;",
                "type-mismatch(==), type-mismatch(i), type-mismatch(s)",
            ),
            ("s = f(b, b); f(b);", "arity(f), type-mismatch(f(b, b)), type-mismatch(b)"),
            ("return; return b;", "type-mismatch(return;), type-mismatch(b)"),
            ("void v, w; v = w + 1;", "type-mismatch(void)"),
        ],
        body,
    );
    let returns = service("void f(void v) { return x; } session S() { return; }");
    assert_eq!(
        returns.faults(),
        "type-mismatch(void), type-mismatch(return x;), undeclared(x), type-mismatch(return;)"
    );
}

#[test]
fn plug_and_receive_are_checked_against_the_page() {
    assert_faults(
        &[
            ("show plug H[gap = 1, gap = s] receive [p.x = field, b = field]; exit H;", ""),
            ("show plug H[field = 1] receive [i = gap];", "no-member(field), no-member(gap)"),
            ("show plug H[gap = p] receive [p = field];", "type-mismatch(p), type-mismatch(p)"),
            ("show plug Nowhere[any = none()];", "undeclared(Nowhere), type-mismatch(none())"),
        ],
        body,
    );
}

#[test]
fn storing_into_a_field_writes_the_tuple() {
    let fixture = body("p.x = q.x; show H receive [r.x = field];");
    let access = |name| fixture.symbol(name).references()[0].access();
    assert_eq!(["p", "q", "r"].map(access), [Access::Write, Access::Read, Access::Write]);
}

#[test]
fn each_illegal_construct_is_one_syntax_error() {
    assert_faults(
        &[
            ("p.x.y = 1;", "syntax(.)"),
            ("f(1).x; p.x();", "syntax(.), syntax(()"),
            ("i = 1; int late; late = 2;", "syntax(int)"),
            ("i = 1; tuple P late; late = p;", "syntax(P)"),
            ("int n = 1; float z; z = n;", "syntax(=), syntax(float)"),
            ("exit H[gap = 1];", "syntax([)"),
            ("exit H receive [i = field];", "syntax(receive)"),
            ("i++;", "syntax(+)"),
            ("f(1, );", "syntax())"),
        ],
        body,
    );
    assert_faults(
        &[
            ("int a; schema S {} tuple S s;", "syntax(schema)"),
            ("void f() {} int a;", "syntax(;)"),
            ("html Page = <html></html>; void f() { exit Page; }", "syntax(html)"),
            ("void f() { int g() { f(); }", "syntax(int)"),
            ("schema S { tuple S s; }", "syntax(tuple)"),
            ("/* open", "syntax(/* open session Last() {} })"),
        ],
        service,
    );
    assert_eq!(Fixture::new("wig", "service { session S() {} }").faults(), "syntax(session)");
    assert_eq!(
        Fixture::new("wig", "service { const html H = <html></html>; }").faults(),
        "syntax(})"
    );
    assert_eq!(
        service("session S() {} } service { const html H = <html></html>;").faults(),
        "syntax(service)"
    );
}

#[test]
fn an_unknown_keyword_is_one_error() {
    assert_faults(
        &[
            ("for (i = 0; i < 9; i = i + 1) { i = x; }", "syntax(;), undeclared(x)"),
            ("iff (b) { i = 1; } else { i = 2; }", "syntax({)"),
            ("if (b) {} els { i = 2; }", "syntax({)"),
            ("shw plug H[gap = 1]; retrun 1;", "syntax(plug), syntax(1)"),
            ("show plg H[gap = 1];", "syntax(H)"),
        ],
        body,
    );
    assert_faults(
        &[
            ("shema S { int a; } tuple S s;", "syntax(shema)"),
            ("const htm G = <html></html>; void f() { exit G; }", "syntax(htm)"),
            ("schema S { a; } void f(tuple S s) { s = tuple { a = 1 }; }", "syntax(a)"),
            ("Main() { exit H; }", "syntax(Main)"),
        ],
        service,
    );
    let text = "service { const html H = <html></html>; sesion S() { exit H; } }";
    assert_eq!(Fixture::new("wig", text).faults(), "syntax(sesion)");
}

#[test]
fn a_fault_in_a_list_of_several_lines_is_one_error() {
    assert_faults(
        &[
            ("show plug H[gap = 1\n gap = 2,\n gap = 3] receive [i = field];", "syntax(gap)"),
            ("show H[gap = 1,\n gap = 2,\n gap = 3];", "syntax([)"),
            ("show H receive [i = field\n s = field,\n b = field];", "syntax(s)"),
        ],
        body,
    );
}

#[test]
fn nothing_more_is_said_of_an_expression_that_a_syntax_error_cuts_short() {
    assert_faults(
        &[
            ("i = (p).x;", "syntax(.)"),
            ("p.f();", "syntax(()"),
            ("if (i 0) ;", "syntax(0)"),
            ("i = nobody\n i = 1;", "undeclared(nobody), syntax(i)"),
        ],
        body,
    );
}

#[test]
fn a_token_typed_twice_is_one_error() {
    assert_eq!(
        service("const html html Page = <html></html>; void f() { exit Page; if if (true) ; }")
            .faults(),
        "syntax(html), syntax(if)"
    );
}

#[test]
fn a_merge_of_very_many_fields_meets_a_limit() {
    let merges: String = (0..3000).map(|n| format!("tuple {{ f{n} = 1 }} << ")).collect();
    assert_eq!(body(&format!("{merges} p;")).faults(), "limit(<<)");
}
