//! A batch keeps less than a database, and must answer as one does.

use std::path::Path;

use scopewell::{
    Batch, Body, Code, Database, File, FileId, Pass, PassError, front_ends, passes::Warnings,
};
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

fn all_warnings(db: &Database) -> Warnings {
    db.warning_codes().fold(Warnings::new(), Warnings::warn)
}

fn batch_of(path: &str, text: &str) -> (Batch, FileId) {
    let mut db = empty();
    let id = db.add_file(path, text).unwrap();
    (Batch::new(db), id)
}

/// Long enough for its bodies to be shared out among the threads.
fn padded(text: &str) -> String {
    format!("{text}\n{}", " ".repeat(600_000))
}

/// The queries that have become memos about `subject`, each once.
fn memos_about(db: &Database, subject: &str) -> Vec<String> {
    let runs = db.take_query_log().into_iter().filter(|it| it.subject == Some(subject));
    let mut queries: Vec<_> = runs.map(|it| it.query).collect();
    queries.sort();
    queries.dedup();
    queries
}

fn assert_same_answers(load: impl Fn(&mut Database) -> Vec<FileId>) {
    let (mut usual, mut loaded) = (empty(), empty());
    let (expected, ids) = (load(&mut usual), load(&mut loaded));
    let (mut batch, warnings) = (Batch::new(loaded), all_warnings(&usual));
    let files = || expected.iter().map(|&id| usual.file(id));

    let checked = batch.map_diagnostics(&ids, &warnings, |_, all| format!("{all:?}"));
    let usually = files().map(|it| format!("{:?}", it.diagnostics_with(&warnings)));
    assert_eq!(checked, Vec::from_iter(usually));

    let describe = |body: Body<'_>| format!("{body:?} {:?}", Vec::from_iter(body.symbols()));
    let usually = files().flat_map(File::bodies).map(describe);
    assert_eq!(batch.map_bodies(&ids, describe), Vec::from_iter(usually));
    assert_eq!(batch.map_files(&ids, answers), Vec::from_iter(files().map(answers)));
}

#[test]
fn a_batch_answers_as_a_database_does() {
    let all = samples(Path::new(TEST_DATA), front_ends);
    for project in all.chunk_by(|a, b| a.path.parent() == b.path.parent()) {
        assert_same_answers(|db| add_all(db, project));
    }
}

#[test]
fn the_answers_are_the_same_where_the_bodies_of_a_file_are_shared_out() {
    let all = samples(Path::new(TEST_DATA), front_ends);
    for project in all.chunk_by(|a, b| a.path.parent() == b.path.parent()) {
        let longest = project.iter().max_by_key(|it| it.text.len()).unwrap();
        assert_same_answers(|db| vec![db.add_file(&longest.path, padded(&longest.text)).unwrap()]);
    }
}

#[test]
fn the_types_of_a_library_are_known_in_a_batch() {
    let text = "class A { Object f() { return java.util.List.of(\"a\"); } }";
    let (mut batch, id) = batch_of("A.java", text);
    assert!(batch.map_files(&[id], types)[0].contains(&Some("List<String>".into())));
}

#[test]
fn no_memo_is_kept_of_a_checked_body() {
    let (mut batch, id) = batch_of("A.java", TWO_BODIES);
    let warnings = Warnings::new().warn(Code::SHADOWED);
    let messages = batch.map_diagnostics(&[id], &warnings, |_, all| all[0].message.clone());
    assert!(messages[0].contains("`m`"));
    assert_eq!(memos_about(&batch, "g"), ["method"]);
}

#[test]
fn only_small_memos_are_kept_of_the_bodies_of_a_large_file() {
    let (mut batch, id) =
        batch_of("a.c", &padded("int f(int n) { return n; } int g() { return m; }"));
    let warnings = Warnings::new().warn(Code::SHADOWED);
    assert_eq!(batch.map_diagnostics(&[id], &warnings, |_, all| all.len()), [1]);
    let memos = memos_about(&batch, "f");
    assert!(memos.iter().any(|it| it == "summary"), "{memos:?}");
    assert!(
        !memos.iter().any(|it| ["lower", "hir", "bindings", "infer"].contains(&&**it)),
        "{memos:?}"
    );
}

struct UseCount;

impl Pass for UseCount {
    type Subject<'db> = Body<'db>;
    type Output = usize;

    fn run(body: Body<'_>) -> usize {
        body.uses().count()
    }
}

#[test]
fn the_output_of_a_pass_is_freed_with_its_file() {
    let (mut batch, id) = batch_of("A.java", TWO_BODIES);
    let counts = batch.map_bodies(&[id], |body| *UseCount::of(body).unwrap());
    assert_eq!(counts[counts.len() - 2..], [1, 1]);
    assert!(batch.take_query_log().iter().all(|it| it.query != "run_pass"));
}

/// Each asks the other, and hides the error that it gets.
struct Asks<const FIRST: bool>;

impl<const FIRST: bool> Pass for Asks<FIRST> {
    type Subject<'db> = Body<'db>;
    type Output = bool;

    fn run(body: Body<'_>) -> bool {
        if FIRST { Asks::<false>::of(body).is_ok() } else { Asks::<true>::of(body).is_ok() }
    }
}

#[test]
fn a_cycle_of_passes_is_an_error_in_a_batch_too() {
    let (mut batch, id) = batch_of("A.java", TWO_BODIES);
    let both = |body: Body<'_>| [Asks::<true>::of(body).copied(), Asks::<false>::of(body).copied()];
    let answers = batch.map_bodies(&[id], both).concat();
    assert!(answers.len() > 2 && answers.iter().all(|it| *it == Err(PassError::Cycle)));
}

#[test]
fn a_database_still_follows_edits_after_work_on_all_cores() {
    let mut db = empty();
    let id = db.add_file("A.java", padded(TWO_BODIES)).unwrap();
    assert_eq!(db.map_files(&[id], |file| file.diagnostics().len()), [1]);
    db.set_text(id, padded(&TWO_BODIES.replace("int n;", "int n, m;"))).unwrap();
    assert_eq!(db.map_files(&[id], |file| file.diagnostics().len()), [0]);
}
