//! Tests on the JDK that is installed, if one is.

use std::process::Command;

use scopewell_class_files::{Jdk, Library, find_jdk};

fn jdk() -> Option<Jdk> {
    let home = find_jdk();
    if home.is_none() {
        eprintln!("skipped: no JDK was found");
    }
    Some(Jdk::at(&home?))
}

fn open() -> Option<Library> {
    let (library, problems) = jdk()?.open();
    assert_eq!(problems, []);
    Some(library)
}

#[test]
fn the_collections_and_their_member_classes_are_read() {
    let Some(library) = open() else { return };
    let read = |name: &str| library.read(name).unwrap().unwrap();
    for name in library.classes_in("java.util") {
        for member in read(&format!("java/util/{name}")).member_classes {
            assert_eq!(read(&member.binary_name).flags, member.flags);
        }
    }
    let entry = read("java/util/AbstractMap$SimpleEntry");
    assert_eq!(entry.interfaces[0].name.path, ["Map", "Entry"]);
    assert_eq!(entry.type_parameters[0].name, "K");
}

#[test]
fn modules_export_only_their_api() {
    let Some(library) = open() else { return };
    // JDK 8 has no modules.
    let Some(sql) = library.module_of("java.sql") else { return };
    let is_passed_on = |name| sql.requires.iter().any(|it| it.name == name && it.is_transitive);
    assert!(is_passed_on("java.logging") && !is_passed_on("java.base"));
    let exports = &library.module_of("java.lang").unwrap().exports;
    assert!(exports.iter().any(|it| it.package == "jdk.internal.misc" && !it.to.is_empty()));
    assert!(library.is_internal("jdk.internal.misc") && !library.is_internal("java.util"));
}

#[test]
fn an_older_release_lacks_what_came_later() {
    let Some(library) = jdk().and_then(|it| it.open_release(8)) else {
        return eprintln!("skipped: the JDK has no API of release 8");
    };
    let methods = library.read("java/lang/String").unwrap().unwrap().methods;
    let has = |name| methods.iter().any(|it| it.name == name);
    assert!(has("isEmpty") && !has("isBlank") && !library.has_class("java.lang", "Module"));
    assert!(library.modules().is_empty());
}

#[test]
fn a_compressed_image_has_the_same_classes() {
    let Some((jdk, plain)) = jdk().zip(open()) else { return };
    let root = tempfile::tempdir().unwrap();
    for level in ["1", "2"] {
        let home = root.path().join(level);
        let mut jlink = Command::new(jdk.home().join("bin/jlink"));
        // Compressing all of it would take several seconds.
        let compression = format!("--compress={level}:filter=/java.base/java/time/**");
        jlink.args(["--add-modules", "java.base", &compression, "--output"]).arg(&home);
        if !jlink.output().is_ok_and(|it| it.status.success()) {
            return eprintln!("skipped: jlink cannot make an image");
        }
        std::fs::remove_file(home.join("release")).unwrap();
        assert_eq!(Jdk::at(&home).release(), jdk.release());
        let (compressed, _) = Jdk::at(&home).open();
        for class in plain.classes_in("java.time") {
            let name = format!("java/time/{class}");
            assert_eq!(compressed.read(&name), plain.read(&name));
        }
    }
}
