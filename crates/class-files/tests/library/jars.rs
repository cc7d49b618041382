//! Manifests, multi-release jars and Android archives.

use scopewell_class_files::{Cause, Library};
use tempfile::tempdir;

use crate::fixture::{class, open, superclass, write, zip};

const MANIFEST: &str = "META-INF/MANIFEST.MF";

#[test]
fn the_newest_version_up_to_the_release_wins() {
    let root = tempdir().unwrap();
    let files = [
        ("META-INF/versions/17/A.class", class("A", "Of17")),
        ("A.class", class("A", "Base")),
        ("META-INF/versions/9/A.class", class("A", "Of9")),
        ("META-INF/versions/17/p/B.class", class("p/B", "S")),
        (MANIFEST, b"multi-release: TRUE\r\n".to_vec()),
    ];
    let jar = write(&root, "a.jar", &zip(&files));
    for (release, winner) in
        [(Some(8), "Base"), (Some(11), "Of9"), (Some(17), "Of17"), (None, "Of17")]
    {
        let library = open(&jar, release);
        assert!(library.is_multi_release());
        assert_eq!(superclass(&library, "A"), winner);
        assert_eq!(library.has_class("p", "B"), winner == "Of17");
    }
}

#[test]
fn the_manifests_class_path_is_a_list_of_relative_urls() {
    let root = tempdir().unwrap();
    let files = ["lib/é b.jar", "up.jar", "lib/classes/A.class"].map(|it| write(&root, it, b""));
    write(&root, "lib/later.jar", b"");
    let manifest = b"Class-Path: \xc3\n \xa9%20b.jar none.jar  ../u\r\n p.jar other:later.jar\r  classes/\r\n\r\nClass-Path: later.jar\r\n";
    let jar = write(&root, "lib/a.jar", &zip(&[(MANIFEST, manifest.to_vec())]));
    assert_eq!(open(&jar, None).class_path(), [&files[0], &files[1], files[2].parent().unwrap()]);
}

#[test]
fn an_android_archive_has_jars_in_it() {
    let root = tempdir().unwrap();
    let jar = |superclass, other: &str| {
        zip(&[("A.class", class("A", superclass)), (&format!("{other}.class"), class(other, "S"))])
    };
    let files = [
        ("libs/b.jar", jar("Lib", "B")),
        ("classes.jar", jar("Main", "C")),
        ("lint.jar", jar("Lint", "D")),
    ];
    let library = open(&write(&root, "a.aar", &zip(&files)), None);
    assert_eq!(library.classes_in(""), ["A", "B", "C"]);
    assert_eq!([superclass(&library, "A"), superclass(&library, "B")], ["Main", "S"]);
}

#[test]
fn a_jar_is_not_kept_open() {
    let root = tempdir().unwrap();
    let jar = write(&root, "a.jar", &zip(&[("A.class", class("A", "S"))]));
    let library = open(&jar, None);
    assert_eq!(superclass(&library, "A"), "S");
    std::fs::remove_file(jar).unwrap();
    assert_eq!(library.read("A").unwrap().unwrap_err().cause, Cause::Missing);
}

#[test]
fn no_damaged_byte_gives_a_wrong_class() {
    let root = tempdir().unwrap();
    let jar = zip(&[("A.class", class("A", "S"))]);
    let intact = open(&write(&root, "a.jar", &jar), None).read("A").unwrap().unwrap();
    for position in 0..jar.len() {
        let mut damaged = jar.clone();
        damaged[position] ^= 0xff;
        let (library, _) = Library::open(&write(&root, "a.jar", &damaged), None);
        assert!(library.read("A").and_then(Result::ok).is_none_or(|it| it == intact));
    }
}
