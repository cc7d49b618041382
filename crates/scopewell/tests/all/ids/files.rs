//! The ids of files.

use std::{fs, path::Path};

use scopewell::{Database, Error};

#[test]
fn a_file_keeps_its_id_through_renewals() {
    let mut db = Database::new();
    let paths = ["z.c", "m.yar", "a.c"];
    let ids = paths.map(|path| db.add_file(path, "").unwrap());
    for _ in 0..2 {
        db.renew();
        assert_eq!(ids.map(|id| db.file(id).path()), paths.map(Path::new));
        assert_eq!(paths.map(|path| db.file_at(path).unwrap().id()), ids);
    }
    db.set_text(ids[0], "int n = m;").unwrap();
    assert_eq!(ids.map(|id| db.diagnostics(id).is_empty()), [false, false, true]);
}

#[test]
fn the_id_of_a_removed_file_names_no_other() {
    let mut db = Database::new();
    let removed = db.add_file("a.c", "int a;").unwrap();
    let kept = db.add_file("b.c", "int b;").unwrap();
    db.remove_file(removed);
    db.renew();
    let added = db.add_file("c.c", "int c;").unwrap();

    assert_eq!((db.file(removed).path(), db.file(removed).text()), (Path::new("a.c"), ""));
    assert_eq!(db.set_text(removed, "int d;"), Err(Error::Removed));
    db.remove_file(removed);
    assert_eq!(db.files(), [db.file(kept), db.file(added)]);
    assert_eq!(db.add_file("a.c", "int a;"), Ok(removed));
}

#[test]
fn files_outside_the_project_keep_their_ids_too() {
    let folder = tempfile::tempdir().unwrap();
    let header = folder.path().join("kept.h");
    fs::write(&header, "int kept;").unwrap();
    let mut db = Database::new();
    let main = db.add_file(folder.path().join("a.c"), "#include \"kept.h\"\n").unwrap();
    let java = db.add_file("A.java", "package p; class A { p.A next; }").unwrap();
    let included = |db: &Database| db.file(main).inclusions()[0].file.id();
    let package = |db: &Database| {
        let name = db.file(java).uses().into_iter().rfind(|it| it.name() == "p").unwrap();
        name.definition().unwrap().file().id()
    };
    let before = (included(&db), package(&db));
    db.renew();
    assert_eq!((included(&db), package(&db)), before);

    fs::remove_file(&header).unwrap();
    db.renew();
    assert!(db.file(before.0).path().ends_with("kept.h"));
    assert_eq!(db.file(before.0).text(), "");
}
