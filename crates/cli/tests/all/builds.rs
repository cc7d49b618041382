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
    Run { status: output.status.code().unwrap(), out, err: without_time(&text(output.stderr)) }
}

/// The time in the line that ends a check differs from run to run.
fn without_time(printed: &str) -> String {
    let timed = printed.split_once("Checked ").and_then(|(_, line)| line.split_once(" in "));
    match timed.and_then(|(_, rest)| rest.split_once(" ms")) {
        Some((time, _)) => printed.replacen(&format!(" in {time} ms"), "", 1),
        None => printed.to_owned(),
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
        expect![[r#"
            ./app/src/main/java/p/App.java:1:43: error[no-member]: `Core` has no field `m`
            ./app/src/main/java/p/App.java:1:54: error[undeclared]: cannot find type `Fixture` in this scope
            ./core/src/main/java/p/Core.java:1:33: error[undeclared]: cannot find variable `typo` in this scope
            Checked 4 files: 3 errors, 0 warnings. 1 file is not compiled by the build, and left out; see `scopewell project`.
        "#]].assert_eq(&check(&shop(), "", "."));
    }
}

#[test]
fn one_file_sees_its_module_and_only_it_gets_diagnostics() {
    if crate::java::jdk().is_some() {
        expect![[r#"
            App.java:1:43: error[no-member]: `Core` has no field `m`
            App.java:1:54: error[undeclared]: cannot find type `Fixture` in this scope
            Checked 1 file: 2 errors, 0 warnings.
        "#]]
        .assert_eq(&check(&shop(), "app/src/main/java/p", "App.java"));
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
    expect![[r#"
        JDK: none was found

        module core: 1 file, from core/pom.xml
          sources    core/src/main/java
          setting    group = demo
          setting    version = 1
          missing    org.dials:dials:1, from core/pom.xml:2
          fetch with mvn test-compile

        module core (test): 1 file, from core/pom.xml
          sources    core/src/test/java
          setting    auxiliary = true
          setting    group = demo
          setting    loose-modules = true
          setting    version = 1
          module     core
          missing    org.dials:dials:1, from core/pom.xml:2
          fetch with mvn test-compile

        module app: 2 files, from app/pom.xml
          sources    app/src/main/java
          setting    group = demo
          setting    version = 1
          module     core, from app/pom.xml:2
          missing    org.dials:dials:1, from app/pom.xml:2
          fetch with mvn test-compile

        left out, since the build does not compile them:
          file       ./core/notes/Sketch.java
    "#]]
    .assert_eq(&run(&folder, "", &["project"]).out);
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
        expect![[r#"
            ./src/main/java/A.java:1:8: warning[missing-dependency]: a library of `app` is missing, so its names are unknown: `org.dials:dials:1`; fetch with `mvn test-compile`
            Checked 2 files: 0 errors, 1 warning. 4 names are unknown because 1 library is missing.
        "#]].assert_eq(&check(&folder, "", "."));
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

#[test]
fn a_file_that_is_named_beside_its_project_is_checked_and_sees_it() {
    let folder = shop();
    let sketch = "package p; class Sketch { Core core; int n = slip; }";
    std::fs::write(folder.path().join("core/notes/Sketch.java"), sketch).unwrap();
    for paths in [&["core/notes/Sketch.java"][..], &[".", "core/notes/Sketch.java"]] {
        assert!(run(&folder, "", &[&["check"], paths].concat()).out.contains("`slip`"));
        let rows = run(&folder, "", &[&["refs"], paths].concat()).out;
        assert!(
            rows.lines().any(|it| it.contains("Sketch.java") && it.contains("Core.java")),
            "{rows}"
        );
    }
}

#[test]
fn a_source_that_git_ignores_gives_declarations() {
    let folder = folder_of(&[
        ("pom.xml", pom("app", "")),
        (".gitignore", "build/".into()),
        ("src/main/java/p/build/Plan.java", "package p.build; public class Plan { }".into()),
        ("src/main/java/p/App.java", "package p; class App { p.build.Plan plan; }".into()),
    ]);
    assert!(run(&folder, "", &["refs", "."]).out.contains("Plan\tsrc/main/java/p/build/Plan.java"));
}

#[cfg(unix)]
#[test]
fn a_link_puts_its_files_into_the_module() {
    for (link, target) in [("src/main/java", "../../code"), ("src/main/java/p", "../../../code/p")]
    {
        let folder = folder_of(&[
            ("pom.xml", pom("app", "")),
            ("code/p/Shared.java", "package p; class Shared { int n = typo; }".into()),
            ("src/test/java/p/User.java", "package p; class User { Shared shared; }".into()),
        ]);
        let link = folder.path().join(link);
        std::fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, link).unwrap();
        let printed = check(&folder, "", ".");
        assert!(printed.contains("`typo`") && printed.contains("2 files: 1 error"), "{printed}");
    }
}
