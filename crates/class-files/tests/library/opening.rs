//! What the entries of a class path have in common.

use scopewell_class_files::{Cause, Library, expand_wildcard};
use tempfile::tempdir;

use crate::fixture::{ClassFile, PUBLIC, class, open, superclass, write, zip};

/// Gives `check` these files as a jar, and as a class folder.
fn in_both_forms(files: &[(&str, Vec<u8>)], check: impl Fn(Library)) {
    let root = tempdir().unwrap();
    let folder = root.path().join("class-folder");
    for (name, bytes) in files {
        write(&folder, name, bytes);
    }
    check(open(&write(&root, "a.jar", &zip(files)), None));
    check(open(&folder, None));
}

#[test]
fn only_top_level_classes_are_listed() {
    let files = [
        "p/q/B.class",
        "p/q/$A.class",
        "p/q/B$C.class",
        "p/q/package-info.class",
        "r/package-info.class",
        "r/notes.txt",
        "module-info.class",
        "META-INF/versions/9/p/q/D.class",
    ];
    in_both_forms(&files.map(|name| (name, Vec::new())), |library| {
        assert_eq!(library.packages(), ["p.q"]);
        assert_eq!(library.classes_in("p.q"), ["$A", "B"]);
        assert!(library.read("p/q/D").is_none() && library.read("r/package-info").is_some());
        assert!(!library.has_processor());
    });
}

#[test]
fn a_dollar_does_not_make_a_class_nested() {
    let member =
        |name, simple| ClassFile::new(name, "S").nested(PUBLIC, name, Some(("p/A", simple)));
    let files = [
        ("p/A.class", class("p/A", "S")),
        ("p/A$.class", class("p/A$", "S")),
        ("p/A$In.class", member("p/A$In", "In").bytes()),
        ("p/A$In$.class", member("p/A$In$", "In$").bytes()),
        ("p/A$Top.class", class("p/A$Top", "S")),
        ("p/B$Top.class", class("p/B$Top", "S")),
    ];
    in_both_forms(&files, |library| {
        assert_eq!(library.classes_in("p"), ["A", "A$", "B$Top"]);
        assert!(library.has_class("p", "A$Top") && !library.has_class("p", "A$In"));
    });
}

#[test]
fn a_processor_is_known_by_its_service_file() {
    let file = ("META-INF/services/javax.annotation.processing.Processor", b"p.A".to_vec());
    in_both_forms(&[file], |library| assert!(library.has_processor()));
}

#[test]
fn a_bad_entry_is_reported_and_has_no_class() {
    let root = tempdir().unwrap();
    let jar = zip(&[("A.class", class("A", "S")), ("B.class", class("B", "S"))]);
    assert_eq!(Library::open(&root.path().join("none.jar"), None).1[0].cause, Cause::Missing);
    let mut broken_off = jar.clone();
    broken_off[jar.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap()] = 0;
    for bytes in [&jar[..jar.len() / 2], &broken_off] {
        let path = write(&root, "damaged.jar", bytes);
        let (library, problems) = Library::open(&path, None);
        assert!(matches!(problems[0].cause, Cause::DamagedArchive(_)) && problems[0].path == path);
        assert!(library.packages().is_empty() && library.read("A").is_none());
    }
}

#[test]
fn a_wildcard_stands_for_the_jars_of_a_folder() {
    let root = tempdir().unwrap();
    let files = ["a.jar", "b.JAR", "c.zip", "d/e.jar"].map(|name| write(&root, name, b""));
    let wildcard = root.path().join("*");
    assert_eq!(expand_wildcard(&wildcard).unwrap(), files[..2]);
    assert_eq!(expand_wildcard(&files[2]).unwrap(), files[2..3]);
    assert_eq!(expand_wildcard(&root.path().join("none/*")).unwrap_err().cause, Cause::Missing);
    assert_eq!(Vec::from_iter(Library::paths(&wildcard)), [root.path(), &files[0], &files[1]]);
}

#[test]
fn many_threads_read_from_one_jar() {
    let root = tempdir().unwrap();
    let files = [("A.class", class("A", "OfA")), ("B.class", class("B", "OfB"))];
    let library = &open(&write(&root, "a.jar", &zip(&files)), None);
    std::thread::scope(|scope| {
        for name in ["A", "B", "A", "B"] {
            scope.spawn(move || assert_eq!(superclass(library, name), format!("Of{name}")));
        }
    });
}
