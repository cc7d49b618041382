//! What a sketch gives besides the meanings of names.

use scopewell::{
    Code, Database, ScopeKind, Storage, SymbolKind as Kind,
    frontend::{
        OwnParser, Sketch,
        scopes::{ScopeRules, Visibility},
    },
    passes::Warnings,
};
use scopewell_testing::{FrontEnds, Setup};

use super::{PLAIN, language};

const USUAL: FrontEnds = language!(ScopeRules::new());

fn with(rules: ScopeRules, describe: fn(&str, &mut Sketch<'_>), text: &str) -> Database {
    let mut db =
        Database::builder().front_end(OwnParser::new("x", &["x"], describe).rules(rules)).build();
    db.add_file("a.x", text).unwrap();
    db
}

fn codes(db: &Database) -> Vec<Code> {
    db.files()[0].diagnostics().iter().map(|it| it.code).collect()
}

#[test]
fn variables_have_their_storage_and_are_captured() {
    let project = Setup::new(USUAL, "main.n")
        .load("let g; mod m { let h; } class C { let f; } { let b; fn() { b g } } fn(p) { let i; fn() { i p g } }");
    let file = project.db.files()[0];
    let storage = |name| file.symbols().find(|it| it.name() == name).unwrap().storage().unwrap();
    use Storage::{Global, Local, Member, Parameter};
    assert_eq!(
        ["g", "h", "f", "b", "p", "i"].map(storage),
        [Global, Global, Member, Local, Parameter, Local]
    );
    let functions = file.scopes().into_iter().filter(|it| it.kind() == ScopeKind::FUNCTION);
    let captures = functions.map(|it| String::from_iter(it.captures().iter().map(|it| it.name())));
    assert_eq!(Vec::from_iter(captures), ["b", "", "ip"]);
}

#[test]
fn functions_have_parameters_and_calls_but_no_control_flow_to_warn_of() {
    let project = Setup::new(USUAL, "main.n").load("fn f(a, b) { let c; g(c, a) } fn g() { f() }");
    let file = project.db.files()[0];
    let [f, g] = [3, 33].map(|it| file.symbol_at(it).unwrap());
    assert_eq!(
        (f.parameters().len(), f.callees(), f.callers()),
        (2, vec![g], vec![g.body().unwrap()])
    );
    let warnings =
        Warnings::new().warn(Code::UNINITIALIZED).warn(Code::UNREACHABLE).warn(Code::UNUSED);
    assert_eq!(
        Vec::from_iter(file.diagnostics_with(&warnings).iter().map(|it| it.at.text())),
        ["b"]
    );
}

#[test]
fn a_name_may_be_written_ahead_of_its_function_and_a_gap_inside_it() {
    let describe = |_: &str, sketch: &mut Sketch<'_>| {
        sketch.declare(Kind::VARIABLE, 0..1);
        sketch.declare_at(Kind::PARAMETER, 2..3, 6);
        sketch.scope(ScopeKind::FUNCTION, 6..13);
        sketch.gap(9..10);
        [4..5, 7..8, 9..10, 11..12].into_iter().for_each(|it| sketch.read(it));
    };
    let db = with(ScopeRules::new(), describe, "x x x {x x x}");
    let file = db.files()[0];
    let declared_at = |offset| file.symbol_at(offset).unwrap().location().unwrap().range().start;
    assert_eq!([0, 2, 4, 7, 9, 11].map(declared_at), [0, 2, 0, 2, 0, 2]);
    assert_eq!(
        [4, 7, 9, 11].map(|it| file.scope_at(it).kind().as_str()),
        ["file", "function", "file", "function"]
    );
}

#[test]
fn a_rule_about_initializers_needs_to_be_told_where_they_end() {
    let rules = ScopeRules::new()
        .symbols(&[Kind::VARIABLE], PLAIN.visibility(Visibility::AfterInitializer));
    let db = with(rules.clone(), |_, sketch| sketch.declare(Kind::VARIABLE, 0..1), "x = x");
    assert!(
        db.files()[0].diagnostics()[0]
            .message
            .ends_with("the parser must give the `whole` declaration")
    );
    assert_eq!(
        codes(&with(rules, |_, sketch| sketch.declare_at(Kind::VARIABLE, 0..1, 5), "x = x")),
        []
    );
}

#[test]
fn a_joining_symbol_has_one_sole_definition() {
    let describe = |text: &str, sketch: &mut Sketch<'_>| {
        sketch.declare(Kind::FUNCTION, 0..1);
        (1..text.len())
            .for_each(|at| _ = sketch.symbol(Kind::FUNCTION, at..at + 1).sole_definition());
    };
    let rules = ScopeRules::new().symbols(&[Kind::FUNCTION], PLAIN.joining());
    assert_eq!(codes(&with(rules.clone(), describe, "ff")), []);
    assert_eq!(codes(&with(rules, describe, "fff")), [Code::REDECLARED]);
}

#[test]
fn a_scope_may_have_built_ins_documentation_and_names_that_cannot_be_known() {
    let describe = |_: &str, sketch: &mut Sketch<'_>| {
        sketch
            .symbol(Kind::FUNCTION, 0..1)
            .owning(ScopeKind::FUNCTION, 0..10)
            .documented("Does it.".to_owned());
        sketch.built_in(Kind::PARAMETER, "this");
        sketch.incomplete(2);
        [2..6, 7..8, 11..12].into_iter().for_each(|it| sketch.read(it));
    };
    let db = with(ScopeRules::new(), describe, "f{this y }.y");
    let file = db.files()[0];
    assert_eq!(
        Vec::from_iter(file.uses().iter().map(|it| it.resolution().as_str())),
        ["found", "unknown", "not-found"]
    );
    assert_eq!(file.symbol_at(0).unwrap().documentation(), Some("Does it."));
}

#[test]
fn a_rename_is_refused_where_a_parser_has_passed_over_the_name() {
    let describe = |text: &str, sketch: &mut Sketch<'_>| {
        sketch.declare(Kind::VARIABLE, 0..1);
        text.find('?').into_iter().for_each(|at| sketch.error(at..at + 1, "what?"));
    };
    let is_renamed = |text| {
        with(ScopeRules::new(), describe, text).files()[0].symbol_at(0).unwrap().rename("y").is_ok()
    };
    assert_eq!(["x 'x'", "x ? x"].map(is_renamed), [true, false]);
}

/// These keys are in the form that users have stored.
#[test]
fn a_function_without_a_name_is_no_step_of_a_key() {
    let project = Setup::new(USUAL, "a.n")
        .load("fn(p) { let x; fn() { let x; } { let x; } } let x; fn(p) {}");
    let file = project.db.files()[0];
    let keys =
        ["parameter p", "binding x", "binding x~1", "binding x~2", "binding x~3", "parameter p~1"];
    let symbols = keys.map(|it| project.db.symbol_by_key(&format!("a.n#{it}")).unwrap());
    assert!(symbols.is_sorted_by_key(|it| it.location().unwrap().range().start));
    assert_eq!(
        (symbols.map(|it| it.key().replace("a.n#", "")), file.symbols().count()),
        (keys.map(String::from), 6)
    );
}
