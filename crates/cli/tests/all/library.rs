//! A project that the library opens is the one that the command checks.

use scopewell::{Code, Database};
use scopewell_workspace::Project;

use crate::{builds::pom, folder_of, run};

#[test]
fn the_library_reports_what_the_command_does() {
    let folder = folder_of(&[
        (
            "scopewell.toml",
            "exclude = 'vendor/'\nwarn = 'unused'\nallow = 'missing-dependency'\n[c]\ncc = 'none'",
        ),
        (".gitignore", "out/"),
        ("vendor/v.c", "not C"),
        ("out/skipped.c", "not C"),
        ("out/made.h", "int made = typo;"),
        ("a.c", "#include \"out/made.h\"\nstatic int idle;"),
        ("pom.xml", &pom("app", "")),
        ("src/main/java/A.java", "class A { int n = new A().slip; private int idle; }"),
        ("notes/Sketch.java", "not Java"),
    ]);
    let path = folder.path().to_str().unwrap();
    let mut project = Project::builder().set("jdk", "none").open([path]).unwrap();
    let lines =
        project.map_diagnostics(|_, all| String::from_iter(all.iter().map(|it| format!("{it}\n"))));
    assert_eq!(lines.concat(), run(".", &["check", "--format", "short", path]).out);
    assert!(lines.iter().all(|it| !it.is_empty()), "{lines:?}");

    let names = project.map_files(|it| it.path().file_name().unwrap().to_owned());
    assert_eq!(names, ["a.c", "A.java", "made.h"]);
    assert_eq!(project.map_files(|it| it.id()), project.file_ids());
    let bodies = project.map_files(|it| it.bodies().count());
    assert_eq!(project.map_bodies(|_| ()).len(), bodies.iter().sum::<usize>());
}

#[test]
fn the_builder_takes_what_the_flags_do() {
    let folder = folder_of(&[("p.txt", b"program open def caf\xe9 real; def n real; close")]);
    let builder = Project::builder().read_as("yarrgh").encoding("latin1");
    let project = builder.open([folder.path().join("p.txt")]).unwrap();
    assert!(project.file(project.file_ids()[0]).text().contains("café"));

    let folder = folder_of(&[("p.yar", "program open def n real; close")]);
    let mut project = Project::builder().warn(Code::UNUSED).open([&folder]).unwrap();
    assert_eq!(project.map_diagnostics(|_, all| all[0].code), [Code::UNUSED]);
    assert!(Project::builder().languages_of(&Database::builder().build()).open([&folder]).is_err());
}

#[test]
fn a_project_that_would_mislead_is_not_opened() {
    let folder =
        folder_of(&[("good/a.c", ""), ("bad/a.c", ""), ("bad/scopewell.toml", "colour = 1")]);
    let [good, bad, gone] = ["good", "bad", "gone"].map(|it| folder.path().join(it));
    assert!(Project::open(bad).unwrap_err().cause.starts_with("unknown key `colour`"));
    assert_eq!(Project::open(&gone).unwrap_err().path, gone);
    let builder = Project::builder;
    for faulty in [
        builder().set("no-such", "1"),
        builder().encoding("no-such"),
        builder().read_as("no-such"),
        builder().warn(Code::new("no-such")),
    ] {
        let description = format!("{faulty:?}");
        assert!(faulty.open([&good]).is_err(), "{description}");
    }
    let partial = builder().open([&good, &gone]).unwrap();
    assert_eq!((partial.file_ids().len(), partial.problems().count()), (1, 1));
}
