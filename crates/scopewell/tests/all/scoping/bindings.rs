//! What a declaration means, and which scopes a lookup searches.

use std::panic::catch_unwind;

use expect_test::expect;
use scopewell::{
    Database, EdgeKind, Lookup, ScopeKind, SymbolKind as Kind,
    frontend::scopes::{
        LookupRule, Namespace, Reach, ScopeRule, ScopeRules, Shadowing, Visibility,
    },
};
use scopewell_testing::{
    FrontEnds, Setup,
    notation::{self, LET, MARKED},
};

use super::{PLAIN, check, explained, language};

const AFTER: scopewell::frontend::scopes::SymbolRule =
    PLAIN.visibility(Visibility::AfterInitializer);

#[test]
fn a_name_may_be_visible_only_after_its_initializer() {
    check(
        language!(ScopeRules::new().symbols(&[LET], AFTER)),
        "let /*a:*/x = /*!undeclared*/x; fn f() { let /*b:*/x = /*a*/x { /*a*/x } fn() { /*a*/x }; /*b*/x; }",
    );
}

#[test]
fn joining_declarations_are_one_symbol() {
    check(
        language!(ScopeRules::new().symbols(&[Kind::VARIABLE], PLAIN.joining())),
        "var /*a:*/x; var x; /*a*/x; let /*!redeclared*/x; fn f() { var /*b:*/x; var x; /*b*/x }",
    );
}

#[test]
fn repeating_declarations_are_one_symbol_whatever_their_kinds() {
    let language: FrontEnds = language!(
        ScopeRules::new()
            .symbols(&[Kind::VARIABLE, Kind::PARAMETER, Kind::FUNCTION], PLAIN.repeating())
    );
    check(
        language,
        "fn f(/*a:*/x) { x = 1; fn x() {} /*a*/x; let /*!redeclared*/x; let y; var /*!redeclared*/y; }",
    );
    check(language, "fn f(/*a:*/x) { x = 1; fn x() {} /*a*/x; }");
    expect!["file Found(1:1) [REPEATED]"].assert_eq(&explained(language, "x = 1; x = 2; $0x"));
    let project = Setup::new(language, "main.n").load("x = 1; fn $0x() {} x");
    let (file, offset) = project.cursor();
    assert_eq!(file.symbol_at(offset).unwrap().rename("y").unwrap().places.len(), 3);
}

#[test]
fn a_rebinding_hides_the_earlier_symbol_of_its_scope() {
    let language: FrontEnds = language!(ScopeRules::new().symbols(&[LET], AFTER.rebinding()));
    check(
        language,
        "fn f(/*p:*/x) { let /*a:*/x = /*p*/x; let /*b:*/x = /*a*/x; fn() { /*b*/x } { /*b*/x } let x; }
         /*g*/g; let /*h:*/g; /*h*/g; fn /*g:*/g() {}
         mod m { let y; let /*y:*/y; } m./*y*/y",
    );
    check(language, "let g; fn g() {} fn /*!redeclared*/g() {}");
    expect!["file Found(1:12) [REBOUND]"]
        .assert_eq(&explained(language, "let x; let x; $0x; let x;"));
}

#[test]
fn a_rebinding_may_be_warned_of() {
    let language: FrontEnds =
        language!(ScopeRules::new().symbols(&[LET], AFTER.rebinding().shadowing(Shadowing::Warn)));
    let project = Setup::new(language, "main.n").load("let x; let x;");
    expect!["main.n:1:12: warning[shadowed]: binding `x` hides the binding of that name in the same scope"]
        .assert_eq(&project.db.files()[0].diagnostics()[0].to_string());
}

#[test]
fn ten_thousand_rebindings_are_no_nesting() {
    let language: FrontEnds = language!(ScopeRules::new().symbols(&[LET], AFTER.rebinding()));
    let project = Setup::new(language, "main.n")
        .load(&format!("fn f(x) {{ {} }}", "let x = x;\n".repeat(10_000)));
    let file = project.db.files()[0];
    assert_eq!((file.diagnostics().len(), file.scopes().len()), (0, 2));
    let declared: Vec<_> = file.symbols().skip(1).take(10_000).map(Some).collect();
    assert_eq!(Vec::from_iter(file.uses().into_iter().map(|it| it.definition())), declared);
}

#[test]
fn a_hoisted_symbol_belongs_to_its_function() {
    let language: FrontEnds =
        language!(ScopeRules::new().symbols(&[Kind::VARIABLE], PLAIN.repeating().hoisted()));
    check(
        language,
        "fn f() { /*a*/x; { { var /*a:*/x; } } var x; } /*!undeclared*/x; /*b*/y; { var /*b:*/y; }",
    );
    check(language, "fn f() { x; { var /*a:*/x; /*a*/x } }");
    check(language, "fn f() { { let x; { var /*!redeclared*/x; } } }");
    expect!["function Found(1:19) [HOISTED], file Nothing"]
        .assert_eq(&explained(language, "fn f() { $0x; { var x; } }"));
}

#[test]
fn a_use_before_initialization_is_an_error_of_its_own() {
    check(
        language!(ScopeRules::new().symbols(&[LET], PLAIN.initialized_before_use())),
        "let x; { /*!premature-use*//*a*/x; { /*!premature-use*/x } fn f() { /*a*/x }
           let /*a:*/x = /*!premature-use*/x fn() { x }; /*a*/x; { x } }",
    );
}

#[test]
fn a_rule_may_depend_on_the_kind_of_scope() {
    fn rules() -> ScopeRules {
        let variables = &[Kind::VARIABLE];
        ScopeRules::new().symbols(variables, AFTER).symbols_in(
            ScopeKind::GLOBAL,
            variables,
            AFTER.late_bound(),
        )
    }
    let program =
        "/*!undeclared*/x; fn f() { /*a*/x; fn g() { /*!undeclared*/y } var y; } var /*a:*/x;";
    check(language!(rules()), program);
    check(language!(rules(), &["print"]), program);
    expect!["function Nothing, file Found(1:18) [LATE]"]
        .assert_eq(&explained(language!(rules()), "fn f() { $0x } var x;"));
}

#[test]
fn nested_functions_may_skip_a_scope_or_a_symbol() {
    const FUNCTIONS: &[ScopeKind] = &[ScopeKind::FUNCTION];
    let classes: FrontEnds = language!(
        ScopeRules::new().scope(ScopeKind::CLASS, ScopeRule::new().skipped_from(FUNCTIONS))
    );
    check(
        classes,
        "var /*a:*/x; class C { var /*b:*/x; var y; { /*b*/x } fn f() { /*a*/x; /*!undeclared*/y; C./*b*/x } }",
    );
    expect!["function Nothing, class Skipped(1:22), file Found(1:5)"]
        .assert_eq(&explained(classes, "var x; class C { var x; fn f() { $0x } }"));
    check(
        language!(ScopeRules::new().symbols(&[LET], AFTER.rebinding().skipped_from(FUNCTIONS))),
        "fn f() { const /*c:*/x; let /*a:*/x; let y; |p| { /*a*/x } fn g() { /*c*/x; /*!undeclared*/y } }",
    );
}

#[test]
fn a_closed_scope_sees_only_the_built_ins() {
    check(
        language!(
            ScopeRules::new().scope(ScopeKind::MODULE, ScopeRule::new().closed()),
            &["print"]
        ),
        "var x; fn print() {} mod m { var /*a:*/y; fn f() { /*!undeclared*/x; /*a*/y; /*=print*/print } }",
    );
}

#[test]
fn a_scope_may_send_a_name_outward() {
    fn rules() -> ScopeRules {
        ScopeRules::new().symbols(&[Kind::VARIABLE], PLAIN.repeating())
    }
    let program = "/*g:*/x = 1; global x;
        fn f() { /*l:*/x = 2;
          fn a() { global /*g*/x; /*g*/x = 3; fn inner() { /*g*/x } }
          fn b() { nonlocal /*l*/x; /*l*/x = 4; }
          fn c() { global y; /*y:*/y = 5; } }
        /*y*/y";
    for language in [language!(rules()), language!(rules(), &["print"])] as [FrontEnds; 2] {
        check(language, program);
        check(
            language,
            "x = 1; fn f(/*!redeclared*/p) { global /*!undeclared*/p; nonlocal /*!undeclared*/x; }",
        );
    }
    expect!["function Sent(Global), function Skipped(1:17), file Found(1:1)"].assert_eq(
        &explained(language!(rules()), "x = 1; fn f() { x = 2; fn g() { global x; $0x } }"),
    );
}

#[test]
fn the_outermost_scope_is_the_programs_with_or_without_built_ins() {
    fn rules() -> ScopeRules {
        ScopeRules::new().lookup(MARKED, LookupRule::any("global").reach(Reach::Outermost))
    }
    let program = "var /*a:*/x; fn f(x, y) { ^/*a*/x; ^/*!undeclared*/y; }";
    Setup::new(language!(rules()), "main.n").check(program);
    Setup::new(language!(rules(), &["print"]), "main.n")
        .check(&format!("{program} fn g(print) {{ ^/*=print*/print }}"));
}

#[test]
fn an_overload_may_be_visible_only_from_its_declaration() {
    let language: FrontEnds =
        language!(ScopeRules::new().symbols(
            &[Kind::FUNCTION],
            PLAIN.overloading().visibility(Visibility::FromDeclaration)
        ));
    let project = Setup::new(language, "main.n").load("f; fn f() {} f; fn f() {} f;");
    let counts =
        project.db.files()[0].uses().into_iter().map(|it| it.resolution().candidates().len());
    assert_eq!(Vec::from_iter(counts), [0, 1, 2]);
}

#[test]
fn a_rule_that_could_do_nothing_is_refused() {
    let of_let = |rule| ScopeRules::new().symbols(&[LET], rule);
    let faulty = [
        of_let(PLAIN.rebinding()),
        of_let(PLAIN.late_bound()),
        of_let(PLAIN.joining().overloading()),
        of_let(AFTER.hoisted()),
        of_let(AFTER.initialized_before_use()),
        ScopeRules::new().symbols_in(
            ScopeKind::BLOCK,
            &[LET],
            scopewell::frontend::scopes::SymbolRule::new(Namespace::MEMBERS),
        ),
        ScopeRules::new()
            .lookup(Lookup::Value, LookupRule::any("name").admitted_by(EdgeKind::BASE)),
    ];
    let refusals = faulty.map(|rules| {
        let builder =
            std::panic::AssertUnwindSafe(Database::builder().front_end(notation::language(rules)));
        *catch_unwind(|| { builder }.0.build()).unwrap_err().downcast::<String>().unwrap()
    });
    expect![[r#"
        the language `notation` is refused: the rule for the kind `binding` is `rebinding`, which needs a visibility that starts at the declaration or after it
        the language `notation` is refused: the rule for the kind `binding` is `late_bound`, which needs a visibility that starts at the declaration or after it
        the language `notation` is refused: the rule for the kind `binding` can be only one of `overloading`, `joining`, `repeating` and `rebinding`
        the language `notation` is refused: the rule for the kind `binding` is `hoisted`, so it must be usable in its whole scope
        the language `notation` is refused: the rule for the kind `binding` is `initialized_before_use`, but no use can see it before its initializer ends
        the language `notation` is refused: the kind `binding` must have the same namespace and overloading in every kind of scope
        the language `notation` is refused: the lookup `name` is `admitted_by` an edge, which needs a provider"#]].assert_eq(&refusals.join("\n"));
}
