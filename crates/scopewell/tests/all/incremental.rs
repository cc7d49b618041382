//! Which queries an edit re-runs, from salsa's event log.

use expect_test::expect;
use scopewell_testing::Fixture;

const PROGRAM: &str = "PROGRAM p BEGIN
    INT total;
    FUNCTION INT first(INT n) BEGIN RETURN second(n) + total; END
    FUNCTION INT second(INT m) BEGIN RETURN m; END
    FUNCTION INT third() BEGIN RETURN total; END
END";

/// The queries that checking the file runs after an edit that is not its first, in alphabetical
/// order.
fn rerun_after(old: &str, new: &str) -> Vec<String> {
    let mut fixture = Fixture::new("micro", PROGRAM);
    fixture.replace("PROGRAM p", "PROGRAM q");
    fixture.file().diagnostics();
    fixture.replace(old, new);
    let mut runs: Vec<_> = fixture
        .queries_run(|file| _ = file.diagnostics())
        .iter()
        .map(ToString::to_string)
        .collect();
    runs.sort();
    runs
}

fn only(query: &str, mut runs: Vec<String>) -> Vec<String> {
    runs.retain(|run| run.starts_with(query));
    runs
}

#[test]
fn typing_in_one_function_reruns_no_other_functions_scopes_bindings_or_types() {
    let runs = rerun_after("RETURN m;", "INT local; local := m; RETURN local;");
    expect![[r#"
        bindings(second)
        body_syntax(first)
        body_syntax(second)
        body_syntax(third)
        hir(<outline>)
        hir(second)
        infer(second)
        lower(<outline>)
        lower(second)
        parse
        scope_tree(second)
        shadows(second)
        skim
        summary(second)
        written_types(second)
    "#]]
    .assert_eq(&(runs.join("\n") + "\n"));
}

#[test]
fn the_first_edit_lowers_the_file_again_and_rechecks_only_the_edited_function() {
    let mut fixture = Fixture::new("micro", PROGRAM);
    fixture.file().diagnostics();
    fixture.replace("RETURN m;", "RETURN m + 1;");
    let runs = fixture.queries_run(|file| _ = file.diagnostics());
    let runs = runs.iter().map(ToString::to_string);
    let mut analyses: Vec<_> = runs.filter(|run| !run.contains("(second)")).collect();
    let lowering = ["parse", "skim", "lower", "hir", "body_syntax", "unit_summary"];
    analyses.retain(|run| !lowering.iter().any(|query| run.starts_with(query)));
    assert_eq!(analyses, [""; 0]);
}

#[test]
fn a_comment_between_functions_lowers_no_body() {
    let runs = rerun_after("INT total;", "-- the sum\n INT total;");
    expect!["body_syntax(first), body_syntax(second), body_syntax(third), hir(<outline>), lower(<outline>), parse, skim"].assert_eq(&runs.join(", "));
}

#[test]
fn a_new_global_rechecks_no_body() {
    assert_eq!(only("infer", rerun_after("INT total;", "INT added, total;")), ["infer(<outline>)"]);
}

#[test]
fn a_new_signature_rechecks_the_function_and_its_callers() {
    let runs = rerun_after("INT second(INT m)", "FLOAT second(FLOAT m)");
    assert_eq!(only("infer", runs), ["infer(<outline>)", "infer(first)", "infer(second)"]);
}

#[test]
fn editing_one_file_runs_nothing_for_another() {
    let mut fixture = Fixture::new("micro", PROGRAM);
    let other = fixture.db.add_file("other.micro", PROGRAM).unwrap();
    fixture.file().diagnostics();
    fixture.db.edit(other, 0..7, "").unwrap();
    assert_eq!(fixture.queries_run(|file| _ = file.diagnostics()), []);
}

#[test]
fn the_three_queries_are_memoized() {
    let fixture = Fixture::new("micro", PROGRAM);
    let offset = fixture.offset_of("RETURN m");
    let ask = |file: scopewell::File<'_>| {
        let scope = file.scope_at(offset);
        assert_eq!(scope.resolve("m").symbol().into_iter().collect::<Vec<_>>(), scope.symbols());
    };
    let first: Vec<_> = fixture.queries_run(ask).into_iter().map(|run| run.query).collect();
    for query in ["scope_of", "resolve", "symbols_in"] {
        assert!(first.iter().any(|it| it == query), "{query} is not among {first:?}");
    }
    assert_eq!(fixture.queries_run(ask), []);
}

/// docs/architecture.md follows this edit through the queries.
#[test]
fn the_keystroke_of_the_architecture_page() {
    let text =
        "class Counter { int count; int get() { return coun; } int twice() { return 2 * get(); } }";
    let mut db =
        scopewell::Database::builder().front_ends(scopewell::front_ends()).log_queries().build();
    let (setting, jdk) = crate::java::small_jdk();
    db.set(setting, jdk).unwrap();
    let (id, end) =
        (db.add_file("Counter.java", text).unwrap(), text.find("; } int twice").unwrap());
    db.diagnostics(id);
    db.edit(id, end..end, "t").unwrap();
    assert!(db.diagnostics(id).is_empty());
    db.take_query_log();

    db.edit(id, end + 1..end + 1, "s").unwrap();
    assert_eq!(db.diagnostics(id)[0].at.text(), "counts");
    let runs: Vec<_> = db.take_query_log().iter().map(ToString::to_string).collect();
    expect![[r#"
        skim
        lower(<outline>)
        hir(<outline>)
        body_syntax(get)
        lower(get)
        hir(get)
        summary(get)
        bindings(get)
        scope_tree(get)
        infer(get)
        unit_summary
        body_syntax(twice)
        module_named"#]]
    .assert_eq(&runs.join("\n"));
}
