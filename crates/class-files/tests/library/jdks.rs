//! The layouts of JDKs.

use scopewell_class_files::{Cause, Jdk};
use tempfile::tempdir;

use crate::fixture::{ClassFile, class, superclass, write, zip};

const OBJECT: &str = "java/lang/Object";

#[test]
fn java_8_has_its_boot_jars_and_its_extensions() {
    let root = tempdir().unwrap();
    for (jar, name) in [("rt", "A"), ("jce", "B"), ("ext/a", "A"), ("ext/b", "C"), ("javaws", "D")]
    {
        let archive = zip(&[(&format!("{name}.class"), class(name, jar))]);
        write(&root, &format!("jre/lib/{jar}.jar"), &archive);
    }
    for home in [root.path(), &root.path().join("jre")] {
        let jdk = Jdk::at(home);
        let (library, problems) = jdk.open();
        assert_eq!((problems, jdk.release()), (Vec::new(), Some(8)));
        assert_eq!(library.classes_in(""), ["A", "B", "C"]);
        assert_eq!(superclass(&library, "A"), "rt");
        assert!(library.modules().is_empty() && jdk.open_release(7).is_none());
        assert!(jdk.paths().contains(&root.path().join("jre/lib/ext/b.jar")));
    }
    write(&root, "release", b"JAVA_VERSION=\"1.8.0_402\"\n");
    let jdk = Jdk::at(&root.path().join("jre"));
    assert_eq!((jdk.home(), jdk.release()), (root.path(), Some(8)));
}

#[test]
fn the_home_may_lie_inside_a_bundle() {
    for inner in ["Contents/Home", "libexec/openjdk.jdk/Contents/Home"] {
        let root = tempdir().unwrap();
        let home = root.path().join(inner);
        write(&home, "lib/modules", b"");
        write(&home, "release", b"JAVA_VERSION_DATE=\"2024\"\r\nJAVA_VERSION=\"21-ea\"\r\n");
        let jdk = Jdk::at(root.path());
        assert_eq!((jdk.home(), jdk.release()), (&*home, Some(21)));
    }
}

#[test]
fn a_folder_without_classes_or_a_damaged_image_is_a_problem() {
    let root = tempdir().unwrap();
    let cause = |home| Jdk::at(&root.path().join(home)).open().1.remove(0).cause;
    assert_eq!([cause("."), cause("none")], [Cause::NotAJdk, Cause::Missing]);
    let header = [0xCAFE_DADA_u32, 0x1_0000, 0, 9, 9, 900, 900].map(u32::to_le_bytes).concat();
    for bytes in [&[][..], &header, &[&header[..], &[0xff; 2000]].concat()] {
        write(&root, "lib/modules", bytes);
        assert!(matches!(cause("."), Cause::DamagedArchive(_)));
    }
}

#[test]
fn modules_decide_what_is_internal() {
    let root = tempdir().unwrap();
    for name in ["a", "b"] {
        let module = ClassFile::module(name, &format!("{name}/api"), None);
        let archive = zip(&[
            ("classes/module-info.class", module.bytes()),
            (&format!("classes/{name}/api/A.class"), Vec::new()),
            (&format!("classes/{name}/hidden/A.class"), Vec::new()),
        ]);
        write(&root, &format!("jmods/{name}.jmod"), &[&b"JM\x01\x00"[..], &archive].concat());
    }
    let (library, problems) = Jdk::at(root.path()).open();
    assert_eq!(problems, []);
    assert!(library.is_internal("a.hidden"));
    assert!(!library.is_internal("a.api") && !library.is_internal("unknown"));
    assert_eq!(library.modules().len(), 2);
    assert_eq!(library.module_of("b.hidden").unwrap().name, "b");
}

#[test]
fn older_releases_are_read_in_both_layouts() {
    for (classes, modules) in [("", "-modules"), ("/java.base", "")] {
        let root = tempdir().unwrap();
        let module = ClassFile::module("java.base", "java/lang", None);
        let archive = zip(&[
            (&format!("87{classes}/{OBJECT}.sig"), class(OBJECT, "Old")),
            (&format!("9A{classes}/{OBJECT}.sig"), class(OBJECT, "New")),
            (&format!("9A{modules}/java.base/module-info.sig"), module.bytes()),
            ("B/system-modules", Vec::new()),
        ]);
        write(&root, "lib/ct.sym", &archive);
        let jdk = Jdk::at(root.path());
        let [old, new] = [8, 10].map(|it| jdk.open_release(it).unwrap());
        assert_eq!([superclass(&old, OBJECT), superclass(&new, OBJECT)], ["Old", "New"]);
        assert!(old.module_of("java.lang").is_none());
        assert_eq!(new.module_of("java.lang").unwrap().name, "java.base");
        assert!([6, 11, 99].iter().all(|&it| jdk.open_release(it).is_none()));
    }
}
