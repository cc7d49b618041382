//! Tests on the JDK that is installed, if one is.

use scopewell_class_files::{Library, find_jdk};

fn open() -> Option<Library> {
    let Some(home) = find_jdk() else {
        eprintln!("skipped: no JDK was found");
        return None;
    };
    let (library, problems) = Library::open(Some(&home), &[]);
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
    let Some(packages) = library.packages_of_module("java.sql") else { return };
    assert!(packages.iter().any(|it| it == "java.util.logging"));
    assert!(!packages.iter().any(|it| it == "java.util"));
    assert!(library.is_internal("jdk.internal.misc") && !library.is_internal("java.util"));
}
