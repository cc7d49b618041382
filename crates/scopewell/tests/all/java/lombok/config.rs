//! lombok.config, which is read from the disk.

use std::fs;

use scopewell::Database;
use tempfile::TempDir;

use super::{NO_JDK, generated_in};

const CLASS: &str = "@lombok.Getter @lombok.extern.java.Log class A { boolean mOn; int fSize; }";

/// A folder with these files, and a database whose only file lies in its `a/b`.
fn project(files: &[(&str, &str)], class: &str) -> (TempDir, Database) {
    let (folder, mut db) = (tempfile::tempdir().unwrap(), Database::new());
    fs::create_dir_all(folder.path().join("a/b")).unwrap();
    files.iter().for_each(|(path, text)| fs::write(folder.path().join(path), text).unwrap());
    db.set(NO_JDK.0, NO_JDK.1).unwrap();
    db.add_file(folder.path().join("a/b/A.java"), class).unwrap();
    (folder, db)
}

#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    assert_eq!(generated_in(&project(files, CLASS).1), expected);
}

#[test]
fn the_nearest_setting_counts_and_lists_add_up() {
    let above = "\u{feff}lombok.log.fieldName = far\r\nlombok.accessors.prefix += m\r\n\
        lombok.accessors.prefix+=f\r\nlombok.accessors.fluent = true\r\n";
    let near = "# a comment\nLOMBOK.log.fieldName = near\nlombok.accessors.prefix -= f\n\
        clear lombok.accessors.fluent\nlombok.getter.noIsPrefix = true\nnonsense";
    check(&[("lombok.config", above)], "on, size, static private final far");
    check(
        &[("lombok.config", above), ("a/b/lombok.config", near)],
        "getOn, static private final near",
    );
}

#[test]
fn bubbling_can_be_stopped() {
    let files = [
        ("lombok.config", "lombok.log.fieldName = far"),
        ("a/lombok.config", "config.stopBubbling = true"),
    ];
    check(&files, "isMOn, getFSize, static private final log");
}

#[test]
fn imports_are_followed_once() {
    let shared =
        "import a/lombok.config\nlombok.log.fieldName = shared\nlombok.log.fieldIsStatic = false";
    let own = "import ../shared.config\nimport lost.config\nlombok.log.fieldName = own";
    check(
        &[("shared.config", shared), ("a/lombok.config", own)],
        "isMOn, getFSize, private final own",
    );
}

#[test]
fn it_bears_on_builders_constructors_and_fields() {
    let config = "lombok.builder.className = Make*\nlombok.noArgsConstructor.extraPrivate = true\n\
        lombok.fieldDefaults.defaultFinal = true";
    let (_folder, db) =
        project(&[("lombok.config", config)], "@lombok.Data @lombok.Builder class A { int n; }");
    assert_eq!(
        generated_in(&db),
        "static MakeA, package MakeA, private n, n, build, toString, package A, static builder, \
         private A, getN, equals, protected canEqual, hashCode, toString"
    );
}

#[test]
fn a_new_file_is_seen_once_the_disk_is_read_again() {
    let (folder, mut db) = project(&[], CLASS);
    assert_eq!(generated_in(&db), "isMOn, getFSize, static private final log");
    fs::write(folder.path().join("a/lombok.config"), "lombok.accessors.fluent = true").unwrap();
    db.reread_disk();
    assert_eq!(generated_in(&db), "mOn, fSize, static private final log");
}
