//! Java projects as they lie on a disk, and the libraries that they need.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use expect_test::expect;
use scopewell_testing::{or_skip, samples};

use crate::{folder_of, run, test_data};

const LIBRARY: &str = "package lib; public class Base { protected int count; }";
const CLIENT: &str = "import lib.Base;\nclass A extends Base { int n = count; }";

/// The home of a JDK that has a compiler.
pub(crate) fn jdk() -> Option<PathBuf> {
    let home = scopewell_class_files::find_jdk();
    or_skip("a JDK", home.filter(|home| Command::new(home.join("bin/javac")).output().is_ok()))
}

/// Runs one of the JDK's programs, and gives what it prints on standard error.
pub(crate) fn run_tool(jdk: &Path, folder: &Path, tool: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(jdk.join("bin").join(tool));
    String::from_utf8(command.current_dir(folder).args(arguments).output().unwrap().stderr).unwrap()
}

fn check(folder: impl AsRef<Path>, arguments: &[&str]) -> String {
    run(folder, &[&["check", "--format", "short"], arguments].concat()).out
}

fn errors(folder: impl AsRef<Path>) -> String {
    check(folder, &[".", "--allow", "missing-dependency"])
}

/// What each use of `name` refers to.
fn targets(folder: impl AsRef<Path>, name: &str, arguments: &[&str]) -> Vec<String> {
    let rows = run(folder, &[&["refs"], arguments].concat()).out;
    let column = format!("\t{name}\t");
    rows.lines().filter_map(|row| Some(row.split_once(&column)?.1.to_owned())).collect()
}

#[test]
fn of_twins_a_use_means_the_one_in_its_own_module() {
    let (twin, user) = ("package p; class Twin {}", "package p; class User { Twin twin; }");
    let folder = folder_of(&[
        ("pom.xml", ""),
        ("a/pom.xml", ""),
        ("a/src/main/java/p/Twin.java", twin),
        ("a/src/test/java/p/User.java", user),
        ("b/build.gradle", ""),
        ("b/src/main/java/p/Twin.java", twin),
        ("b/src/test/java/p/User.java", user),
        ("c/build.gradle.kts", ""),
        ("c/src/main/java/p/User.java", user),
    ]);
    assert_eq!(errors(&folder), "");
    assert_eq!(
        targets(&folder, "Twin", &["."]),
        ["./a/src/main/java/p/Twin.java:1:18", "./b/src/main/java/p/Twin.java:1:18", "?"]
    );
}

#[test]
fn only_the_resources_of_a_module_are_not_source() {
    let folder = folder_of(&[
        ("a/pom.xml", ""),
        ("a/src/main/resources/Template.java", "${not java}"),
        ("a/src/test/resources/deep/Fixture.java", "${not java}"),
        ("plain/src/main/resources/A.java", "class A { int n = typo; }"),
    ]);
    expect![[r#"
        ./plain/src/main/resources/A.java:1:19: error[undeclared]: cannot find variable `typo` in this scope
    "#]]
    .assert_eq(&errors(&folder));
}

#[test]
fn generated_sources_give_declarations_and_get_no_diagnostics() {
    for (build_file, output) in [
        ("pom.xml", "target/generated-sources/annotations"),
        ("pom.xml", "target/generated-test-sources/test-annotations"),
        ("build.gradle", "build/generated/sources/annotationProcessor/java/main"),
    ] {
        let made = format!("{output}/p/Made.java");
        let folder = folder_of(&[
            (build_file, ""),
            (".gitignore", "target/\nbuild/\n"),
            (&made, "package p; class Made { int n = typo; }"),
            ("src/main/java/p/A.java", "package p; class A { Made made; }"),
        ]);
        assert_eq!(errors(&folder), "");
        assert_eq!(targets(&folder, "Made", &["."]), [format!("./{made}:1:18")]);
    }
}

#[test]
fn with_no_jdk_one_warning_says_how_to_give_one() {
    let file = |name| format!("import java.util.List; class {name} {{ List<String> all; }}");
    let folder = folder_of(&[("A.java", file("A")), ("B.java", file("B"))]);
    expect![[r#"
        ./A.java:1:1: warning[missing-dependency]: no JDK was found, so its names are unknown; give one with --jdk DIR or JAVA_HOME
    "#]]
    .assert_eq(&check(&folder, &["."]));
    assert_eq!(run(&folder, &["check", "."]).status, 0);
    assert!(check(&folder, &[".", "--jdk", "."]).contains(".: not a JDK"));
}

#[test]
fn a_missing_package_tells_how_to_give_its_jar() {
    let done = run(folder_of(&[("A.java", CLIENT)]), &["check", "A.java"]);
    assert_eq!(done.status, 0);
    for part in ["the package `lib`", "--classpath"] {
        assert!(done.out.contains(part), "`{part}` is not in {}", done.out);
    }
}

#[test]
fn a_class_path_that_cannot_be_read_is_named() {
    let folder = folder_of(&[("A.java", "class A {}"), ("bad.jar", "PK\x03\x04 cut short")]);
    for (class_path, message) in [
        ("bad.jar", "bad.jar: damaged archive"),
        ("*", "bad.jar: damaged archive"),
        ("absent.jar", "absent.jar: no such file"),
        ("@absent.txt", "absent.txt: "),
    ] {
        let out = check(&folder, &["A.java", "--classpath", class_path]);
        assert_eq!(out.matches(message).count(), 1, "{out}");
    }
}

#[test]
fn the_class_path_takes_folders_jars_wildcards_and_a_file() {
    let Some(jdk) = jdk() else { return };
    let folder = folder_of(&[("Base.java", LIBRARY), ("A.java", CLIENT), ("jars/README", "")]);
    run_tool(&jdk, folder.path(), "javac", &["-d", "classes", "Base.java"]);
    run_tool(&jdk, folder.path(), "jar", &["cf", "jars/lib.jar", "-C", "classes", "."]);
    let listed = std::env::join_paths(["jars", "jars/lib.jar"]).unwrap();
    fs::write(folder.path().join("cp.txt"), format!("\u{feff}{}\r\n", listed.display())).unwrap();
    for class_path in ["classes", "jars/lib.jar", "jars/*", "@cp.txt"] {
        let arguments = ["A.java", "--jdk", jdk.to_str().unwrap(), "--classpath", class_path];
        assert_eq!(check(&folder, &arguments), "", "{class_path}");
        assert_eq!(targets(&folder, "count", &arguments), ["extern:lib.Base.count"]);
    }
    assert_eq!(targets(&folder, "count", &[".", "--classpath", "classes"]), ["./Base.java:1:48"]);
}

#[test]
fn javac_and_scopewell_find_faults_on_the_marked_lines_of_the_samples() {
    let Some(jdk) = jdk() else { return };
    let (sources, classes) = (test_data().join("java"), tempfile::tempdir().unwrap());
    let lines_with = |text: &str, part| -> Vec<usize> {
        let faults = text.lines().filter(|line| line.contains::<&str>(part));
        let mut lines: Vec<_> =
            faults.map(|it| it.split(':').nth(1).unwrap().parse().unwrap()).collect();
        lines.sort();
        lines
    };
    for sample in samples(&sources, scopewell::front_ends) {
        let name = sample.path.file_name().unwrap().to_str().unwrap();
        let marked = (1..).zip(sample.text.lines()).filter(|(_, line)| line.contains("// error: "));
        let marked: Vec<_> = marked.map(|(number, _)| number).collect();
        let options = ["-J-Duser.language=en", "-d", classes.path().to_str().unwrap()];
        let javac =
            run_tool(&jdk, &sources, "javac", &[&options[..], &[name, "Shapes.java"]].concat());
        assert_eq!(lines_with(&javac, ": error: "), marked, "{javac}");
        let ours = check(&sources, &[name, "Shapes.java", "--jdk", jdk.to_str().unwrap()]);
        assert_eq!(lines_with(&ours, ": "), marked, "{ours}");
    }
}

#[test]
fn the_output_for_a_tangled_project_does_not_depend_on_the_thread_count() {
    const CLASSES: usize = 60;
    let file = |n: usize| {
        let (next, far) = ((n + 1) % CLASSES, (7 * n + 3) % CLASSES);
        let text = format!(
            "package p{n}; import lost{}.Gone; import static p{far}.C{far}.*;
            public class C{n} extends p{next}.C{next} {{
                public static int f{n} = f{far} + typo; public static class I{n} extends I{far} {{}}
            }}",
            n % 5
        );
        (format!("p{n}/C{n}.java"), text)
    };
    let files: Vec<_> = (0..CLASSES).map(file).collect();
    let folder = folder_of(&files.iter().map(|(path, text)| (&**path, text)).collect::<Vec<_>>());
    for command in ["check", "refs"] {
        let with = |threads| run(&folder, &[command, ".", "--threads", threads]);
        let alone = with("1");
        assert!(alone.out.contains("typo"));
        assert_eq!([&with("2"), &with("8")], [&alone; 2]);
    }
}
