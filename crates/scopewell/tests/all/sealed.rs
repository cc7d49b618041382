//! A database that will never be edited keeps less, and must answer as any other does.

use std::path::Path;

use scopewell::{Database, File, FileId, front_ends};
use scopewell_testing::{Sample, samples};

use crate::{c::NO_COMPILER, java::small_jdk};

const TEST_DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data");
const TWO_BODIES: &str = "class A { int n; int f() { return n; } int g() { return m; } }";

fn empty() -> Database {
    let mut db = Database::builder().front_ends(front_ends()).log_queries().build();
    [small_jdk(), NO_COMPILER].into_iter().for_each(|(name, value)| db.set(name, value).unwrap());
    db
}

fn add_all(db: &mut Database, project: &[Sample]) -> Vec<FileId> {
    project.iter().map(|it| db.add_file(&it.path, &*it.text).unwrap()).collect()
}

fn answers(file: File<'_>) -> String {
    let meanings: Vec<_> = file.uses().into_iter().map(|it| (it, it.resolution())).collect();
    format!("{:?}", (file.diagnostics(), file.scopes(), meanings, types(file)))
}

/// The type of each expression, of what it is converted to, and of each symbol.
fn types(file: File<'_>) -> Vec<Option<String>> {
    let nodes = file.bodies().flat_map(|body| body.nodes());
    let of_nodes = nodes.flat_map(|it| [it.ty(), it.conversion()]);
    let all = of_nodes.chain(file.symbols().map(|it| it.ty()));
    all.map(|ty| ty.map(ToString::to_string)).collect()
}

fn misses_m(db: &Database, id: FileId) -> bool {
    db.file(id)
        .check_share(0, 1, |file| file.diagnostics().iter().any(|it| it.message.contains("`m`")))
}

#[test]
fn answers_are_the_same_however_the_bodies_are_shared_out() {
    let all = samples(Path::new(TEST_DATA), front_ends);
    for project in all.chunk_by(|a, b| a.path.parent() == b.path.parent()) {
        let mut usual = empty();
        let expected = add_all(&mut usual, project);
        for shares in [1, 3] {
            let mut sealed = empty();
            for (id, &same) in sealed.seal(|db| add_all(db, project)).into_iter().zip(&expected) {
                let file = sealed.file(id);
                (1..shares).for_each(|share| file.check_share(share, shares, |_| ()));
                assert_eq!(file.check_share(0, shares, answers), answers(usual.file(same)));
            }
        }
    }
}

#[test]
fn the_types_of_a_library_are_known_in_a_sealed_database() {
    let (mut db, text) = (empty(), "class A { Object f() { return java.util.List.of(\"a\"); } }");
    let id = db.seal(|db| db.add_file("A.java", text).unwrap());
    assert!(db.file(id).check_share(0, 1, types).contains(&Some("List<String>".into())));
}

#[test]
fn no_memo_is_kept_of_a_checked_body() {
    let mut db = empty();
    let id = db.seal(|db| db.add_file("A.java", TWO_BODIES).unwrap());
    assert!(misses_m(&db, id));
    let about_g = db.take_query_log().into_iter().filter(|it| it.subject == Some("g"));
    let mut queries: Vec<_> = about_g.map(|it| it.query).collect();
    queries.sort();
    assert_eq!(queries, ["method"]);
}

#[test]
fn a_database_that_is_not_sealed_still_follows_edits_after_a_share() {
    let mut db = empty();
    let id = db.add_file("A.java", TWO_BODIES).unwrap();
    assert!(misses_m(&db, id));
    db.set_text(id, TWO_BODIES.replace("int n;", "int n, m;")).unwrap();
    assert!(!misses_m(&db, id));
}

#[test]
#[should_panic = "never-changing"]
fn a_sealed_database_cannot_be_edited() {
    let mut db = empty();
    let id = db.seal(|db| db.add_file("A.java", TWO_BODIES).unwrap());
    _ = db.edit(id, 0..0, " ");
}
