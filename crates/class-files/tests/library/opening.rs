//! Class paths and the layouts of JDKs.

use scopewell_class_files::{Cause, Library};
use tempfile::tempdir;

use crate::fixture::{ClassFile, write, zip};

const OBJECT: &str = "java/lang/Object";

/// The superclass tells apart classes of the same name.
fn class(name: &str, superclass: &str) -> Vec<u8> {
    ClassFile::new(name, superclass).bytes()
}

fn superclass(library: &Library, name: &str) -> String {
    library.read(name).unwrap().unwrap().superclass.unwrap().name.path.concat()
}

#[test]
fn only_top_level_classes_are_listed() {
    let root = tempdir().unwrap();
    let files = [
        "p/q/B.class",
        "p/q/$A.class",
        "p/q/B$C.class",
        "r/package-info.class",
        "r/notes.txt",
        "module-info.class",
        "META-INF/versions/9/p/q/D.class",
    ];
    let jar = write(&root, "a.jar", &zip(&files.map(|name| (name, Vec::new()))));
    for file in files {
        write(root.path().join("class-folder"), file, b"");
    }
    for entry in [jar, root.path().join("class-folder")] {
        let (library, problems) = Library::open(None, &[entry]);
        assert_eq!(problems, []);
        assert_eq!(library.packages(), ["p.q"]);
        assert_eq!(library.classes_in("p.q"), ["$A", "B"]);
        assert!(library.read("p/q/D").is_none() && !library.has_jdk());
    }
}

#[test]
fn the_jdk_wins_and_then_the_earlier_entry() {
    let root = tempdir().unwrap();
    write(&root, "jre/lib/rt.jar", &zip(&[("java/lang/Object.class", class(OBJECT, "Jdk"))]));
    write(&root, "out/java/lang/Object.class", &class(OBJECT, "Folder"));
    write(&root, "out/A.class", &class("A", "Folder"));
    write(&root, "jars/a.jar", &zip(&[("A.class", class("A", "J")), ("B.class", class("B", "J"))]));
    let class_path = ["out", "jars/*"].map(|entry| root.path().join(entry));
    let (library, problems) = Library::open(Some(root.path()), &class_path);
    assert_eq!(problems, []);
    assert!(library.has_jdk() && !library.is_internal("java.lang"));
    std::thread::scope(|scope| {
        for (name, winner) in [(OBJECT, "Jdk"), ("A", "Folder"), ("B", "J")] {
            let library = &library;
            scope.spawn(move || assert_eq!(superclass(library, name), winner));
        }
    });
}

#[test]
fn bad_entries_are_reported_and_the_rest_are_opened() {
    let root = tempdir().unwrap();
    let jar = zip(&[("A.class", class("A", "B"))]);
    let damaged = write(&root, "damaged.jar", &jar[..jar.len() / 2]);
    let class_path = [root.path().join("none.jar"), damaged, write(&root, "good.jar", &jar)];
    let (library, problems) = Library::open(Some(root.path()), &class_path);
    let causes: Vec<_> = problems.iter().map(|problem| &problem.cause).collect();
    assert!(matches!(causes[..], [Cause::NotAJdk, Cause::Missing, Cause::DamagedArchive(_)]));
    assert_eq!(problems[2].path, class_path[1]);
    assert_eq!(superclass(&library, "A"), "B");
}

#[test]
fn a_damaged_image_is_a_problem() {
    let root = tempdir().unwrap();
    let header = [0xCAFE_DADA_u32, 0x1_0000, 0, 9, 9, 900, 900].map(u32::to_le_bytes).concat();
    for bytes in [&[][..], &header, &[&header[..], &[0; 72]].concat()] {
        write(&root, "lib/modules", bytes);
        let (library, problems) = Library::open(Some(root.path()), &[]);
        assert!(matches!(problems[0].cause, Cause::DamagedArchive(_)) && !library.has_jdk());
    }
}

#[test]
fn modules_decide_what_is_internal_and_what_is_imported() {
    let root = tempdir().unwrap();
    for (name, passes_on) in [("a", Some("b")), ("b", Some("c")), ("c", None)] {
        let module = ClassFile::module(name, &format!("{name}/api"), passes_on);
        let archive = zip(&[
            ("classes/module-info.class", module.bytes()),
            (&format!("classes/{name}/api/A.class"), Vec::new()),
            (&format!("classes/{name}/hidden/A.class"), Vec::new()),
        ]);
        write(&root, &format!("jmods/{name}.jmod"), &[&b"JM\x01\x00"[..], &archive].concat());
    }
    let (library, problems) = Library::open(Some(root.path()), &[]);
    assert_eq!(problems, []);
    assert!(library.is_internal("a.hidden"));
    assert!(!library.is_internal("a.api") && !library.is_internal("unknown"));
    assert_eq!(library.packages_of_module("a").unwrap(), ["a.api", "b.api", "c.api"]);
    assert_eq!(library.packages_of_module("c").unwrap(), ["c.api"]);
    assert_eq!(library.packages_of_module("d"), None);
}
