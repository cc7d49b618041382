//! Qualified names, aliases, privacy, globs and bases, within one file.

use expect_test::expect;
use scopewell::{
    EdgeKind, Lookup, SymbolKind,
    frontend::scopes::{EdgeRule, LookupRule, Namespace, ScopeRules, SymbolRule},
};
use scopewell_testing::{FrontEnds, Setup, notation::MARKED};

use super::{PLAIN, check, explained, language};

const USUAL: FrontEnds = language!(ScopeRules::new());

#[test]
fn a_qualified_name_finds_members() {
    check(USUAL, "mod a { mod b { fn /*f:*/f() {} } } a.b./*f*/f(); var v; v./*?*/w");
    check(USUAL, "mod a {} a./*!no-member*/b./*?*/c");
}

#[test]
fn an_import_that_keeps_the_name_means_its_target() {
    check(
        USUAL,
        "mod a { fn /*f:*/f() {} } mod b { use a./*f*/f; } use b.f; fn g() { /*f*/f(); b./*f*/f(); }",
    );
    expect!["file Found(1:12) [imported]"]
        .assert_eq(&explained(USUAL, "mod a { fn f() {} } use a.f; $0f"));
    check(USUAL, "mod a { fn f() {} } fn f() {} use a./*!redeclared*/f;");
}

#[test]
fn an_alias_is_a_symbol_through_which_members_and_calls_reach_the_target() {
    let program = "mod a { fn /*f:*/f() {} } use a as /*b:*/b; use b.f as /*g:*/g; fn h() { /*b*/b./*f*/f; /*g*/g() }";
    check(USUAL, program);
    let project = Setup::new(USUAL, "main.n").load(&super::unmarked(program));
    let symbol = |name| project.db.files()[0].symbols().find(|it| it.name() == name).unwrap();
    assert_eq!((symbol("g").aliased(), symbol("g").definition()), (Some(symbol("f")), symbol("f")));
    let mention =
        project.db.files()[0].mention_at(symbol("g").location().unwrap().range().start).unwrap();
    assert_eq!(
        (mention.targets(), symbol("g").description().heading.text.as_str()),
        (vec![symbol("f")], "fn f()")
    );
    assert_eq!(symbol("h").callees(), [symbol("f")]);
    assert_eq!(
        Vec::from_iter(symbol("f").references().iter().map(|it| it.name())),
        ["f", "f", "g"]
    );
    assert_eq!(["f", "g"].map(|it| symbol(it).rename("z").unwrap().places.len()), [3, 2]);
}

#[test]
fn a_cycle_of_aliases_is_one_error() {
    check(USUAL, "use b as /*!cyclic*/a; use a as b; use b as c; c./*?*/x");
}

#[test]
fn a_long_chain_of_aliases_is_followed() {
    let chain: String = (0..2_000).map(|it| format!("use a{} as a{it};\n", it + 1)).collect();
    Setup::new(USUAL, "main.n").check(&format!("{chain} mod a2000 {{ var /*x:*/x; }} a0./*x*/x"));
}

#[test]
fn a_private_name_is_for_the_code_in_its_scope() {
    check(
        USUAL,
        "mod a { priv var /*x:*/x; mod inner { a./*x*/x; use a.*; } priv use c.y; }
         mod b { use a.*; /*!undeclared*/x }
         mod c { var y; }
         a./*!private*//*x*/x; use a./*!private*/x as z; a./*!private*/y",
    );
}

#[test]
fn only_a_public_glob_is_passed_on() {
    check(
        USUAL,
        "mod a { var /*x:*/x; } mod open { pub use a.*; } mod shut { use a.*; /*x*/x }
         open./*x*/x; shut./*!no-member*/x; { use open.*; /*x*/x } { use shut.*; /*!undeclared*/x }",
    );
}

#[test]
fn globs_may_lead_in_a_circle_and_to_one_symbol_twice() {
    check(
        USUAL,
        "mod a { pub use b.*; var /*x:*/x; } mod b { pub use a.*; } mod c { use a.x; } use b.*; use c.*; /*x*/x",
    );
}

#[test]
fn two_globs_are_ambiguous_unless_the_last_wins() {
    let modules = "mod a { var x; } mod b { var /*b:*/x; } use a.*; use b.*;";
    check(USUAL, &format!("{modules} /*!ambiguous*/x"));
    const KIND: EdgeKind = EdgeKind::GLOB_IMPORT;
    check(
        language!(ScopeRules::new().edge(KIND, EdgeRule::usual(KIND).last_wins())),
        &format!("{modules} /*b*/x"),
    );
}

#[test]
fn ordered_bases_are_searched_in_the_c3_order() {
    const KIND: EdgeKind = EdgeKind::BASE;
    let ordered: FrontEnds =
        language!(ScopeRules::new().edge(KIND, EdgeRule::usual(KIND).first_wins().only_outside()));
    let classes = "class A { var x; var /*a:*/z; } class B(A) { var /*b:*/y; } class C(A) { var /*c:*/x; var y; } class D(B, C) {}";
    check(
        ordered,
        &format!(
            "{classes} D./*c*/x; D./*b*/y; D./*a*/z; class E(D) {{ /*!undeclared*/x }} E./*c*/x"
        ),
    );
    check(USUAL, &format!("{classes} D./*!ambiguous*/y; class E(B) {{ /*b*/y }}"));
    expect!["class Found(1:15) [PREFERRED] [a base]"].assert_eq(&explained(
        ordered,
        "class A { var x; } class B { var x; } class C(A, B) {} C.$0x",
    ));
    check(
        ordered,
        "class /*!cyclic*/A(B, C) {} class B(A) { var /*b:*/x; } class C { var x; } A./*b*/x",
    );
}

#[test]
fn a_method_overrides_its_namesakes_in_the_bases() {
    let project = Setup::new(USUAL, "main.n")
        .load("class A { fn m() {} } class B(A) {} class C(B) { fn m() {} }");
    let [a, first, b, c, second] = Vec::from_iter(project.db.files()[0].symbols())[..] else {
        panic!()
    };
    assert_eq!(
        (c.bases(), second.overrides(), first.overridden_by()),
        (vec![b, a], vec![first], vec![second])
    );
}

#[test]
fn an_export_makes_a_declaration_public() {
    check(
        USUAL,
        "mod a { export /*f*/f; priv fn /*f:*/f() {} priv var g; } a./*f*/f; a./*!private*/g",
    );
}

#[test]
fn an_import_of_a_name_in_scope_does_not_find_itself() {
    Setup::new(USUAL, "main.n")
        .check("fn /*f:*/f() {} fn main() { use /*f*/f; /*f*/f() } use /*!undeclared*/g;");
}

#[test]
fn a_named_edge_brings_every_namespace_and_hides_a_glob() {
    const TYPES: Namespace = Namespace::other(0);
    let language: FrontEnds = language!(
        ScopeRules::new()
            .symbols(&[SymbolKind::CLASS], SymbolRule::new(TYPES))
            .lookup(MARKED, LookupRule::any("type").namespace(TYPES))
            .lookup(Lookup::Value, LookupRule::any("name").then(&[TYPES]))
    );
    Setup::new(language, "main.n").check(
        "mod a { class /*c:*/T {} fn /*f:*/T() {} class /*u:*/U {} } mod g { var T; }
         mod b { use g.*; bring a.T; bring a.U; bring a./*!no-member*/V; /*f*/T; ^/*c*/T; ^/*u*/U; /*?*/V }
         ^/*!undeclared*/T; b./*f*/T",
    );
}

#[test]
fn a_base_that_is_a_value_may_have_any_member() {
    check(USUAL, "class A { var m; } var Base = A; class B(Base) {} B./*?*/m");
}

#[test]
fn members_that_override_or_repeat_are_renamed_together() {
    let language: FrontEnds =
        language!(ScopeRules::new().symbols(&[SymbolKind::CLASS], PLAIN.repeating()));
    check(language, "class B { var /*x:*/x; } class B { var /*y:*/y; } B./*x*/x; B./*y*/y");
    let places = |text| {
        let project = Setup::new(language, "main.n").load(text);
        let (file, offset) = project.cursor();
        file.symbol_at(offset).unwrap().rename("z").ok().map(|it| it.places.len())
    };
    assert_eq!(places("class B { fn $0f() {} } class B { fn f() {} } B.f"), Some(3));
    assert_eq!(places("class A { fn $0f() {} } class B(A) { fn f() {} }"), Some(2));
    assert_eq!(places("var A; class B(A) { fn $0f() {} }"), None);
}
