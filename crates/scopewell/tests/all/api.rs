//! The database and the handles, as another program uses them.

use std::{collections::HashMap, sync::mpsc, thread};

use scopewell::{
    Access, Database, Error, Literal, Modifiers, Name, NodeKind, Outcome, Position, Resolution,
    ScopeKind, Symbol,
};
use scopewell_testing::Fixture;

const MICRO: &str = r#"PROGRAM p BEGIN
    STRING nl := "\n"; INT n;
    FUNCTION INT twice(INT n, FLOAT unused) BEGIN
        IF (n > 0)

        ELSE INT deep; deep := twice(n, 0) + n + 1; FI
    END
END"#;

fn names<'db>(symbols: &[Symbol<'db>]) -> Vec<&'db str> {
    symbols.iter().map(|symbol| symbol.name()).collect()
}

#[test]
fn a_scope_gives_its_parent_children_kind_and_owner() {
    let fixture = Fixture::new("micro", MICRO);
    let [global] = fixture.file().root_scopes()[..] else { panic!("one program has one root") };
    let [function] = global.children()[..] else { panic!("the program has one function") };
    assert_eq!((global.kind(), global.parent(), global.owner()), (ScopeKind::GLOBAL, None, None));
    assert_eq!((function.kind(), function.parent()), (ScopeKind::FUNCTION, Some(global)));
    assert_eq!(function.owner().and_then(Symbol::owned_scope), Some(function));
    assert_eq!(fixture.file().scope_at(0), global);
    assert_eq!(fixture.file().scope_at(usize::MAX), global);
    let blank_line = fixture.offset_of("\n\n") + 1;
    assert_eq!(fixture.file().scope_at(blank_line), function.children()[0]);
}

#[test]
fn the_queries_answer_under_their_own_names() {
    let Fixture { db, id, .. } = &Fixture::new("micro", MICRO);
    let call = db.file(*id).use_at(MICRO.rfind("twice").unwrap()).unwrap();
    let scope = db.scope_of(call);
    let twice = db.definition_of(call).unwrap();
    assert_eq!(db.resolve(Name::function("twice"), scope), Resolution::Found(twice));
    assert_eq!(db.resolve("twice", scope), Resolution::NotFound);
    assert_eq!(names(&db.symbols_in(scope)), ["deep"]);
    assert_eq!(names(&db.visible_symbols(scope)), ["deep", "n", "unused", "nl", "twice"]);
    assert_eq!(db.references_to(twice), [call]);
    assert_eq!(db.type_of(call.node().unwrap().parent().unwrap()).unwrap().to_string(), "INT");
    assert_eq!(db.explain(call).steps.last().unwrap().outcome, Outcome::Found(twice));
    assert_eq!(db.diagnostics(*id).len(), 1);
}

#[test]
fn every_piece_of_syntax_has_a_scope() {
    let Fixture { db, id, .. } = &Fixture::new("micro", MICRO);
    let find = |kind: &str| {
        db.file(*id).syntax().descendants().find(|(_, it)| it.kind() == kind).unwrap().1
    };
    assert_eq!(db.scope_of(find("IfStmt")).kind(), ScopeKind::FUNCTION);
    assert_eq!(names(&db.scope_of(find("ColonEq")).symbols()), ["nl", "n", "twice"]);
    assert_eq!(names(&db.scope_of(find("CallExpr").location()).symbols()), ["deep"]);
}

#[test]
fn a_symbol_tells_what_its_declaration_says() {
    let fixture = Fixture::new("micro", MICRO);
    let (nl, twice) = (fixture.symbol("nl"), fixture.symbol("twice"));
    assert_eq!(nl.modifiers(), Modifiers::CONST);
    assert_eq!(nl.initializer().unwrap().kind(), NodeKind::Literal(&Literal::string("\\n")));
    assert_eq!(nl.location().unwrap().to_string(), "test.micro:2:12");
    assert_eq!(twice.ty().unwrap().to_string(), "(INT, FLOAT) -> INT");
    assert_eq!(names(&twice.parameters()), ["n", "unused"]);
    assert_eq!(twice.parameters()[0].hides(), Some(fixture.symbol("n")));
    assert_eq!(nl.body(), None);
}

#[test]
fn each_use_says_whether_it_reads_writes_or_calls() {
    let fixture = Fixture::new("micro", MICRO);
    let mut accesses = HashMap::<_, Vec<_>>::new();
    for name in fixture.file().uses() {
        accesses.entry(name.definition().unwrap()).or_default().push(name.access());
    }
    assert_eq!(accesses[&fixture.symbol("deep")], [Access::Write]);
    assert_eq!(accesses[&fixture.symbol("twice")], [Access::Call]);
    assert_eq!(accesses[&fixture.symbol("twice").parameters()[0]], [Access::Read; 3]);
}

#[test]
fn a_chain_is_flat_and_each_link_has_a_type() {
    let fixture = Fixture::new("yar", "program open write 1 + 2 + 0.5 + 4; close");
    let chain = fixture
        .file()
        .bodies()
        .flat_map(|it| it.nodes())
        .find(|it| matches!(it.kind(), NodeKind::Chain(_)));
    let links = chain.unwrap().children();
    let described: Vec<_> =
        links.iter().map(|it| format!("{}: {}", it.location().text(), it.ty().unwrap())).collect();
    assert_eq!(described, ["1 + 2: integer", "1 + 2 + 0.5: real", "1 + 2 + 0.5 + 4: real"]);
    assert_eq!(links[2].children()[0].kind(), NodeKind::Previous(links[1]));
}

#[test]
fn where_order_matters_a_scope_depends_on_the_point_and_its_id_does_not() {
    let fixture =
        Fixture::new("yar", "program open write 1; def a real; write 2; def b real; close");
    let [early, middle] =
        ["write 1", "write 2"].map(|it| fixture.file().scope_at(fixture.offset_of(it)));
    assert_eq!(
        (names(&early.visible_symbols()), names(&middle.visible_symbols())),
        (vec![], vec!["a"])
    );
    assert_eq!(names(&early.symbols()), ["a", "b"]);
    assert_eq!((early.id(), early.whole()), (middle.id(), middle.whole()));
    assert_eq!(early.explain("b").steps[0].outcome, Outcome::DeclaredLater(fixture.symbol("b")));
}

#[test]
fn a_cursor_at_the_end_of_unfinished_code_is_inside_it() {
    let fixture = Fixture::new(
        "micro",
        "PROGRAM p BEGIN FUNCTION VOID f(INT a) BEGIN IF (a < 1) INT b; b := ",
    );
    assert_eq!(names(&fixture.file().scope_at(usize::MAX).visible_symbols()), ["b", "a", "f"]);
}

#[test]
fn files_are_added_edited_and_removed() {
    let mut db = Database::new();
    let (b, a) =
        (db.add_file("b.YAR", "é").unwrap(), db.add_file_as("micro", "a.txt", MICRO).unwrap());
    assert_eq!(db.files(), [db.file(a), db.file(b)]);
    assert_eq!(db.add_file("a.txt", ""), Err(Error::UnknownExtension("a.txt".into())));
    assert_eq!(db.add_file_as("cobol", "a", ""), Err(Error::UnknownLanguage("cobol".into())));
    assert_eq!(db.edit(b, 1..2, ""), Err(Error::BadRange(1..2)));
    assert_eq!(db.edit(b, 0..9, ""), Err(Error::BadRange(0..9)));

    let twice = db.file(a).symbols().find(|it| it.name() == "twice").unwrap().id();
    db.edit(a, 15..15, " INT above;").unwrap();
    assert_eq!(db.symbol(twice).map(Symbol::name), Some("twice"));

    db.remove_file(a);
    assert_eq!((db.files(), db.symbol(twice)), (vec![db.file(b)], None));
    assert_eq!(db.diagnostics(a), []);
    assert_eq!(db.set_text(a, MICRO), Err(Error::Removed));
    assert_eq!(db.add_file_as("yarrgh", "a.txt", "program open read x; close"), Ok(a));
    assert_eq!(db.diagnostics(a)[0].code.as_str(), "undeclared");
}

#[test]
fn positions_count_characters_and_not_a_byte_order_mark() {
    let fixture = Fixture::new("yar", "\u{feff}program #é\r\n\topen #😀\nwrite x; close");
    let file = fixture.file();
    assert_eq!(fixture.faults(), "undeclared(x)");
    for (needle, line, column) in
        [("program", 1, 1), ("\r", 1, 11), ("open", 2, 2), ("\nwrite", 2, 9), ("x", 3, 7)]
    {
        let (offset, position) = (fixture.offset_of(needle), Position { line, column });
        assert_eq!((file.position(offset), file.offset(position)), (Some(position), Some(offset)));
    }
    for (line, column) in [(0, 1), (1, 0), (2, 10), (4, 1), (3, u32::MAX)] {
        assert_eq!(file.offset(Position { line, column }), None);
    }
    assert_eq!((file.position(fixture.offset_of("é") + 1), file.position(999)), (None, None));
}

#[test]
fn an_edit_cancels_a_snapshot_on_another_thread() {
    let Fixture { mut db, id, .. } = Fixture::new("micro", MICRO);
    let (snapshot, (started, has_started)) = (db.snapshot(), mpsc::channel());
    let reader = thread::spawn(move || {
        snapshot.ask(|db| {
            started.send(()).unwrap();
            loop {
                assert_eq!(db.diagnostics(id).len(), 1);
            }
        })
    });
    has_started.recv().unwrap();
    db.set_text(id, "PROGRAM p BEGIN END").unwrap();
    let outcome: Result<(), _> = reader.join().unwrap();
    assert!(outcome.is_err());
    assert_eq!(db.diagnostics(id), []);
}

#[test]
fn a_key_outlasts_unrelated_edits_and_its_database() {
    let text = "class A { void f() {} void f(int n) { int[] a = { n }; n = a.length; } }";
    let before = Fixture::new("java", text);
    let keys: Vec<_> =
        before.file().uses().iter().map(|it| it.definition().unwrap().key()).collect();
    assert_eq!(keys[0], "test.java#class A/method f(int)/parameter n");

    let after = Fixture::new(
        "java",
        &text.replace("void f() {}", "int n; void f() { int a; } void g() {}"),
    );
    let meant: Vec<_> = after.file().uses().iter().map(|it| it.definition()).collect();
    assert_eq!(keys.iter().map(|it| after.db.symbol_by_key(it)).collect::<Vec<_>>(), meant);
    for key in ["", "#", "test.java#class B", "<java 9 x>#y", "<c 200 >#", "<micro 0 a>#variable a"]
    {
        assert_eq!(after.db.symbol_by_key(key), None);
    }
}
