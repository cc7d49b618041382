//! What an edit of one file does to the others.

use scopewell::{Database, File, Resolution};

use super::{load, small_jdk};

const PROJECT: &str = "
    //- p/Base.java
    package p; class Base { int n; int get() { return n; } }
    //- p/Other.java
    package p; class Other { int n; }
    //- p/Middle.java
    package p; class Middle extends Base {}
    //- p/User.java
    package p; import q.*; class User extends Middle { int use(Tool tool) { return n; } }
    //- q/Tool.java
    package q; public class Tool {}";

fn file<'db>(db: &'db Database, path: &str) -> File<'db> {
    db.files().into_iter().find(|file| file.path().ends_with(path)).unwrap()
}

fn replace(db: &mut Database, path: &str, old: &str, new: &str) {
    let file = file(db, path);
    db.set_text(file.id(), file.text().replace(old, new)).unwrap();
}

/// The path of the file that declares what `name` means in `User.java`.
fn home_of(db: &Database, name: &str) -> String {
    let name = file(db, "User.java").uses().into_iter().find(|it| it.name() == name).unwrap();
    match name.resolution() {
        Resolution::Found(symbol) => symbol.file().path().display().to_string(),
        other => format!("{other:?}"),
    }
}

#[test]
fn a_class_that_is_added_shadows_an_import_until_it_is_renamed_or_deleted() {
    let mut db = load(PROJECT, &[small_jdk()]);
    assert_eq!(home_of(&db, "Tool"), "q/Tool.java");
    let added = db.add_file("p/New.java", "package p; class Tool {}").unwrap();
    assert_eq!(home_of(&db, "Tool"), "p/New.java");
    replace(&mut db, "New.java", "Tool", "Gadget");
    assert_eq!(home_of(&db, "Tool"), "q/Tool.java");
    replace(&mut db, "New.java", "Gadget", "Tool");
    assert_eq!(home_of(&db, "Tool"), "p/New.java");
    db.remove_file(added);
    assert_eq!(home_of(&db, "Tool"), "q/Tool.java");
}

#[test]
fn a_changed_supertype_changes_what_its_heirs_inherit() {
    let mut db = load(PROJECT, &[small_jdk()]);
    assert_eq!(home_of(&db, "n"), "p/Base.java");
    replace(&mut db, "Middle.java", "Base", "Other");
    assert_eq!(home_of(&db, "n"), "p/Other.java");
    replace(&mut db, "Other.java", "int n", "private int n");
    assert_eq!(home_of(&db, "n"), "NotFound");
    db.remove_file(file(&db, "Other.java").id());
    assert_eq!(home_of(&db, "n"), "Unknown");
}

#[test]
fn a_new_return_type_rechecks_only_the_bodies_that_call_the_method() {
    let project = "
        //- Shop.java
        class Shop { int price() { return 1; } int stock() { return 2; } }
        //- User.java
        class User {
            int buys(Shop shop) { return shop.price(); }
            int counts(Shop shop) { return shop.stock(); }
            int idles(Shop shop) { return 0; }
        }";
    let mut db = load(project, &[small_jdk()]);
    db.files().into_iter().for_each(|file| _ = file.diagnostics());
    replace(&mut db, "Shop.java", "int price", "long price");
    db.take_query_log();

    let errors = file(&db, "User.java").diagnostics();
    assert_eq!(Vec::from_iter(errors.iter().map(|it| it.at.text())), ["shop.price()"]);
    let checked = db.take_query_log().into_iter().filter(|run| run.query == "infer");
    assert_eq!(Vec::from_iter(checked.filter_map(|run| run.subject)), ["buys"]);
}

/// The errors of `User.java` once `old` is replaced in another file, and the bodies that are checked again.
fn rechecked_after(old: &str, new: &str) -> (Vec<String>, Vec<String>) {
    let project = "
        //- Shop.java
        class Shop {
            static final int SMALL = 1, LARGE = 2;
            static final boolean OPEN = true;
            void buy() throws RuntimeException { }
            void browse() throws RuntimeException { }
        }
        //- User.java
        class User {
            void buys(Shop shop) { shop.buy(); }
            void browses(Shop shop) { shop.browse(); }
            void sorts(int size) { switch (size) { case Shop.SMALL: case 3: } }
            void counts(int size) { switch (size) { case Shop.LARGE: } }
            int waits() { while (Shop.OPEN) { } }
        }";
    let mut db = load(project, &[small_jdk()]);
    replace(&mut db, "Shop.java", "class Shop", "class  Shop");
    db.files().into_iter().for_each(|file| assert_eq!(file.diagnostics(), []));
    replace(&mut db, "Shop.java", old, new);
    db.take_query_log();
    let errors = file(&db, "User.java").diagnostics();
    let checked = db.take_query_log().into_iter().filter(|run| run.query == "summary");
    (
        errors.iter().map(|it| it.code.as_str().to_owned()).collect(),
        checked.map(|run| run.to_string()).collect(),
    )
}

#[test]
fn a_new_throws_clause_or_constant_rechecks_only_the_bodies_that_depend_on_it() {
    for (old, new, code, body) in [
        ("buy() throws RuntimeException", "buy() throws Exception", "unhandled-exception", "buys"),
        ("SMALL = 1", "SMALL = 3", "case-label", "sorts"),
        ("OPEN = true", "OPEN = 1 > 2", "unreachable", "waits"),
    ] {
        let (errors, checked) = rechecked_after(old, new);
        assert_eq!((&*errors[0], checked), (code, vec![format!("summary({body})")]));
    }
}

#[test]
fn a_new_type_argument_reaches_the_lambdas_of_other_files() {
    let project = "
        //- Shop.java
        class Shop { java.util.List<String> items; }
        //- User.java
        class User { void f(Shop shop) { shop.items.removeIf(item -> item.isEmpty()); } }";
    let mut db = load(project, &[small_jdk()]);
    let mut errors_after = |old, new| {
        replace(&mut db, "Shop.java", old, new);
        Vec::from_iter(file(&db, "User.java").diagnostics().into_iter().map(|it| it.message))
    };
    assert_eq!(errors_after("items", "items "), [""; 0]);
    assert_eq!(errors_after("String", "Integer"), ["`Integer` has no method `isEmpty`"]);
    assert_eq!(errors_after("Integer", "Missing"), [""; 0]);
}

#[test]
fn editing_a_body_reruns_nothing_for_the_files_that_use_its_class() {
    let mut db = load(PROJECT, &[small_jdk()]);
    replace(&mut db, "Base.java", "return n;", "return  n;");
    db.files().into_iter().for_each(|file| _ = file.diagnostics());
    replace(&mut db, "Base.java", "return  n;", "class Local {} int m = n; return m;");
    db.take_query_log();
    file(&db, "User.java").diagnostics();
    let mut runs: Vec<_> = db.take_query_log().iter().map(ToString::to_string).collect();
    runs.sort();
    // These show that the outline of the edited file is as it was.
    assert_eq!(runs, ["hir(<outline>)", "lower(<outline>)", "skim"]);
}

#[test]
fn an_edit_parses_the_whole_file_only_if_its_braces_are_unbalanced() {
    let mut db = load(PROJECT, &[small_jdk()]);
    let mut parses = |old, new| {
        db.files().into_iter().for_each(|file| _ = file.diagnostics());
        db.take_query_log();
        replace(&mut db, "User.java", old, new);
        let errors = file(&db, "User.java").syntax_errors().count();
        let queries = db.take_query_log().into_iter().map(|run| run.query);
        (queries.filter(|it| it.starts_with("parse")).count(), errors)
    };
    parses("return n;", "return n + 1;");
    assert_eq!(parses("+ 1;", "+ 1 + ;"), (0, 1));
    assert_eq!(parses("+ ;", "+ 2;"), (0, 0));
    assert_eq!(parses("+ 2;", "; } int other() { return 2;"), (0, 0));
    assert_eq!(parses("return 2;", "if (true) { return 2;"), (1, 1));
}

#[test]
fn a_syntax_error_in_one_method_keeps_its_place_while_another_is_edited() {
    let mut db = load("class A { void f() { int a; } void g() { int = 1; } }", &[small_jdk()]);
    let path = db.files()[0].path().display().to_string();
    let mut errors_after = |old, new| {
        replace(&mut db, &path, old, new);
        Vec::from_iter(db.files()[0].syntax_errors().map(|it| it.at.range().start))
    };
    assert_eq!(errors_after("int a;", "int b;"), [44]);
    assert_eq!(errors_after("int b;", "int bb;"), [45]);
    assert_eq!(errors_after("int bb;", "int bb"), [27, 44]);
}
