//! The modules of jars and class folders.

use scopewell_class_files::{Export, Module, Requires};
use tempfile::tempdir;

use crate::fixture::{ClassFile, open, write, zip};

#[test]
fn a_declaration_may_lie_among_the_versions() {
    let root = tempdir().unwrap();
    let files = [
        ("META-INF/MANIFEST.MF", b"Multi-Release: true\n".to_vec()),
        (
            "META-INF/versions/9/module-info.class",
            ClassFile::module("m", "p/api", Some("n")).bytes(),
        ),
        ("p/hidden/A.class", Vec::new()),
    ];
    for (name, bytes) in &files {
        write(root.path().join("folder"), name, bytes);
    }
    let expected = Module {
        name: "m".into(),
        exports: vec![Export { package: "p.api".into(), to: Vec::new() }],
        requires: vec![Requires { name: "n".into(), is_transitive: true }],
        is_automatic: false,
    };
    for entry in [write(&root, "a.jar", &zip(&files)), root.path().join("folder")] {
        let library = open(&entry, Some(11));
        assert_eq!(library.modules(), [&expected]);
        assert_eq!(library.module_of("p.hidden"), Some(&expected));
        assert!(library.module_of("q").is_none() && !library.is_internal("p.hidden"));
        assert!(open(&entry, Some(8)).modules()[0].is_automatic);
    }
}

#[test]
fn an_automatic_module_is_named_by_its_manifest_or_its_file() {
    let root = tempdir().unwrap();
    for (file, manifest, name) in [
        ("tide-table-1.2.3-SNAPSHOT.jar", "", "tide.table"),
        ("-tide__2d-3x-4.jar", "", "tide.2d.3x"),
        ("tide.jar", "Automatic-Module-Name: org.sea\n", "org.sea"),
    ] {
        let files = [("META-INF/MANIFEST.MF", manifest.into()), ("p/A.class", Vec::new())];
        let library = open(&write(&root, file, &zip(&files)), None);
        let module = library.module_of("p").unwrap();
        assert!(module.is_automatic && module.exports[0].package == "p");
        assert_eq!(module.name, name);
    }
}
