//! The command on projects that have build files.

use expect_test::expect;
use tempfile::TempDir;

use crate::{Run, command, folder_of};

pub(crate) fn pom(name: &str, rest: &str) -> String {
    format!(
        "<project><groupId>demo</groupId><artifactId>{name}</artifactId><version>1</version>\n{rest}</project>"
    )
}

pub(crate) fn needs(group: &str, name: &str) -> String {
    format!(
        "<dependencies><dependency><groupId>{group}</groupId><artifactId>{name}</artifactId><version>1</version></dependency></dependencies>"
    )
}

fn shop() -> TempDir {
    folder_of(&[
        (
            "pom.xml",
            pom(
                "all",
                "<packaging>pom</packaging><modules><module>core</module><module>app</module></modules>",
            ),
        ),
        ("core/pom.xml", pom("core", "")),
        ("core/src/main/java/p/Core.java", "package p; class Core { int n = typo; }".into()),
        ("core/src/test/java/p/Fixture.java", "package p; class Fixture { Core core; }".into()),
        ("core/notes/Sketch.java", "not java".into()),
        ("app/pom.xml", pom("app", &needs("demo", "core"))),
        (
            "app/src/main/java/p/App.java",
            "package p; class App { int a = new Core().m; Part b; Fixture c; }".into(),
        ),
        ("app/src/main/java/p/Part.java", "package p; class Part { }".into()),
    ])
}

/// Runs it with an empty local repository, and leaves out the warning that there is no JDK.
fn run(folder: &TempDir, inside: &str, arguments: &[&str]) -> Run {
    let mut command = command(&folder.path().join(inside), arguments);
    let output = command.env("HOME", folder.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let out = text(output.stdout);
    let out = out.split_inclusive('\n').filter(|it| !it.contains("no JDK was found")).collect();
    Run {
        status: output.status.code().unwrap(),
        out,
        err: crate::without_time(&text(output.stderr)),
    }
}

fn check(folder: &TempDir, inside: &str, path: &str) -> String {
    let mut arguments = vec!["check", "--format", "short", path];
    let jdk = crate::java::jdk().map(|it| it.display().to_string());
    arguments.extend(jdk.iter().flat_map(|it| ["--jdk", it]));
    let done = run(folder, inside, &arguments);
    done.out + &done.err
}

#[test]
fn a_checkout_is_checked_module_by_module() {
    if crate::java::jdk().is_some() {
        expect![].assert_eq(&check(&shop(), "", "."));
    }
}

#[test]
fn one_file_sees_its_module_and_only_it_gets_diagnostics() {
    if crate::java::jdk().is_some() {
        expect![].assert_eq(&check(&shop(), "app/src/main/java/p", "App.java"));
    }
}

#[test]
fn a_file_that_the_build_leaves_out_is_checked_if_it_is_named() {
    for path in ["core/notes/Sketch.java", "core/notes"] {
        assert!(check(&shop(), "", path).contains("Sketch.java:1:"), "{path}");
    }
}

#[test]
fn project_prints_what_was_found_and_where() {
    let folder = shop();
    std::fs::write(folder.path().join("core/pom.xml"), pom("core", &needs("org.dials", "dials")))
        .unwrap();
    expect![].assert_eq(&run(&folder, "", &["project"]).out);
}

#[test]
fn missing_libraries_are_told_once_and_counted() {
    let code =
        |name| format!("import org.dials.Dial; import org.dials.big.Knob; class {name} {{ }}");
    let folder = folder_of(&[
        ("pom.xml", pom("app", &needs("org.dials", "dials"))),
        ("src/main/java/A.java", code("A")),
        ("src/test/java/B.java", code("B")),
    ]);
    if crate::java::jdk().is_some() {
        expect![].assert_eq(&check(&folder, "", "."));
    }
}

#[test]
fn a_broken_build_file_is_named_once_and_the_sources_are_checked() {
    for (name, text) in [("pom.xml", "<project>\n<build>\n</project>"), ("build.gradle", "\n\n}")] {
        let folder = folder_of(&[
            (name, text),
            ("src/main/java/A.java", "class A { }"),
            ("src/main/java/B.java", "class B { A a; int n = typo; }"),
        ]);
        for path in [".", "src/main/java/B.java"] {
            let printed = check(&folder, "", path);
            assert_eq!(printed.matches(&format!("{name}:3")).count(), 1, "{printed}");
            assert!(printed.contains("`typo`"), "{printed}");
        }
    }
}

#[test]
fn each_module_is_read_in_its_own_encoding() {
    let latin = "<properties><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties>";
    let folder = folder_of(&[
        ("a/pom.xml", pom("a", latin).into_bytes()),
        ("a/src/main/java/A.java", b"class A { int caf\xe9; }".to_vec()),
        ("b/pom.xml", pom("b", &needs("demo", "a")).into_bytes()),
        ("b/src/main/java/B.java", "class B { int n = new A().caf\u{e9}; }".into()),
    ]);
    assert!(
        run(&folder, "", &["refs", "."]).out.contains("caf\u{e9}\t./a/src/main/java/A.java:1:15")
    );
}

#[test]
fn the_release_can_be_given_as_a_flag_or_a_key() {
    let folder =
        folder_of(&[("A.java", "record A() { }"), ("scopewell.toml", "[java]\nrelease = 11")]);
    assert!(run(&folder, "", &["check", "."]).out.contains("built for release 11"));
    assert_eq!(run(&folder, "", &["check", ".", "--release", "16"]).status, 0);
}

#[test]
fn sources_on_the_class_path_give_declarations() {
    let folder = folder_of(&[
        ("shared/Maths.java", "public class Maths { static int two = typo; }"),
        ("app/Main.java", "class Main { int n = Maths.two; }"),
    ]);
    let arguments = ["app", "--classpath", "shared"];
    assert_eq!(run(&folder, "", &[&["check"], &arguments[..]].concat()).status, 0);
    assert!(
        run(&folder, "", &[&["refs"], &arguments[..]].concat())
            .out
            .contains("two\tshared/Maths.java")
    );
}
