//! What a node tells a pass about jumps, switches and accesses.

use scopewell::{Access, BinaryOp, Evaluation, Node, NodeKind, tags};
use scopewell_testing::Fixture;

use super::fixture;

/// The outermost node that starts with `text`, and is no block.
fn node<'a>(fixture: &'a Fixture, text: &str) -> Node<'a> {
    let nodes = fixture.file().bodies().flat_map(|it| it.nodes());
    let nodes = nodes.filter(|it| !matches!(it.kind(), NodeKind::Block { .. }));
    nodes.filter(|it| it.location().range().start == fixture.offset_of(text)).last().unwrap()
}

#[test]
fn a_jump_knows_what_it_really_leaves() {
    let java = fixture(
        "java",
        "class A { interface F { int f(); } void f(int[] v) {
            outer: for (int x : v) { while (x > 0) {
                if (x == 1) break outer;
                if (x == 2) continue outer;
                switch (x) { case 3: break /*3*/; case 4: continue /*4*/; }
                x = switch (v[0]) { default -> { do { yield 5; } while (true); } };
                F f = () -> { return 6; };
            } break /*7*/; } } }",
    );
    for (jump, target, enclosing) in [
        ("break outer", "for (", "while (x"),
        ("continue outer", "for (", "while (x"),
        ("break /*3", "switch (x", "while (x"),
        ("continue /*4", "while (x", "while (x"),
        ("yield 5", "switch (v", "do {"),
        ("return 6", "() ->", "while (x"),
        ("break /*7", "for (", "for ("),
    ] {
        let found = (node(&java, jump).jump_target(), node(&java, jump).enclosing_loop());
        assert_eq!(found, (Some(node(&java, target)), Some(node(&java, enclosing))), "{jump}");
    }
}

#[test]
fn a_goto_leads_to_a_label_that_has_a_symbol() {
    let c = fixture("c", "void f(int n) { goto end; n++; end: n--; }");
    let NodeKind::Goto { label, target: Some(target), .. } = node(&c, "goto").kind() else {
        panic!()
    };
    let NodeKind::Labeled { labels, body, .. } = target.kind() else { panic!() };
    assert_eq!(labels[0].kind(), NodeKind::Label(label.definition().unwrap()));
    assert_eq!(body.location().text(), "n--");
}

#[test]
fn a_switch_lists_its_own_cases() {
    let cases = |fixture: &Fixture| {
        let NodeKind::Switch { cases, .. } = node(fixture, "switch (n)").kind() else { panic!() };
        let describe = |case: Node<'_>| match case.kind() {
            NodeKind::Case { values, guard, is_default, falls_through, .. } => {
                (values.len(), guard.is_some(), is_default, falls_through)
            }
            other => panic!("{other:?}"),
        };
        Vec::from_iter(cases.into_iter().map(describe))
    };
    let c =
        "void f(int n) { switch (n) { case 1: while (n) { default: switch (0) { case 2:; } } } }";
    assert_eq!(cases(&fixture("c", c)), [(1, false, false, true), (0, false, true, true)]);
    let java = "class A { void f(A n) { switch (n) { case A a when a == n -> {} case null, default -> {} } } }";
    assert_eq!(cases(&fixture("java", java)), [(1, true, false, false), (1, false, true, false)]);
}

#[test]
fn what_java_and_c_share_is_the_same_node() {
    let code = "int f(int n) { n <<= 1; n = (int) (n ^ 2); return n > 0 ? ~n : 0; }";
    for it in [fixture("c", code), fixture("java", &format!("class A {{ {code} }}"))] {
        let kind = |text| node(&it, text).kind();
        assert!(matches!(kind("n <<="), NodeKind::CompoundAssign { op: BinaryOp::ShiftLeft, .. }));
        assert!(matches!(kind("(int) "), NodeKind::Cast { .. }));
        assert!(matches!(kind("(n ^"), NodeKind::Binary { op: BinaryOp::BitXor, .. }));
        assert!(matches!(kind("n > 0"), NodeKind::Conditional { .. }));
    }
}

#[test]
fn an_extension_says_how_it_is_evaluated() {
    let c = fixture("c", "int n = sizeof 1;");
    let NodeKind::Extension(tag @ tags::c::SIZEOF) = node(&c, "sizeof").kind() else { panic!() };
    assert_eq!(tag.evaluation(), Evaluation::Never);
}

#[test]
fn an_access_follows_the_parts_that_lie_inside_a_variable() {
    use Access::*;
    for (code, expected) in [
        ("p(v)", Decay),
        ("p(v[0])", Decay),
        ("n = v[0][1]", Read),
        ("v[0][1] = 1", Write),
        ("p(&v[1][0])", Address),
        ("n = sizeof v", Unevaluated),
        ("n = sizeof(typeof(v))", Unevaluated),
        ("p(s.row)", Decay),
        ("s.in.x++", ReadWrite),
        ("s.to[0] = 1", Read),
        ("p(given)", Read),
        ("given[0] = 1", Read),
    ] {
        let c = fixture(
            "c",
            &format!(
                "void p(void *); void f(int n, int given[]) {{
                int v[2][2]; struct {{ int row[2], *to; struct {{ int x; }} in; }} s; {code}; }}"
            ),
        );
        let name = c.file().uses().into_iter().find(|it| ["v", "s", "given"].contains(&it.name()));
        assert_eq!(name.unwrap().access(), expected, "{code}");
    }
}
