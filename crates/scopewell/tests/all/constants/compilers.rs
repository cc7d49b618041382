//! Random expressions must have the values that javac and the C compiler give them.

use std::{env, fs, path::Path, process::Command};

use scopewell::{Constant, Database, File};
use scopewell_testing::or_skip;
use tempfile::TempDir;

use super::{random::Generator, shown};
use crate::java::jdk;

/// How many expressions of each sort are tried.
fn count() -> usize {
    env::var("CONSTANT_CASES").ok().and_then(|it| it.parse().ok()).unwrap_or(300)
}

fn fields(file: File<'_>) -> Vec<String> {
    let fields = file.symbols().filter(|it| it.name().starts_with('f'));
    fields.map(|it| shown(it.constant())).collect()
}

/// Before version 19, Java printed some floating-point numbers with more digits than they need.
fn prints_shortest_digits(jdk: &Path) -> bool {
    let release = fs::read_to_string(jdk.join("release")).unwrap_or_default();
    let version =
        release.split_once("JAVA_VERSION=\"").and_then(|it| it.1.split(['.', '"']).next());
    version.and_then(|it| it.parse().ok()).is_some_and(|it: u32| it >= 19)
}

#[test]
fn source_and_the_class_files_of_javac_have_the_same_constants() {
    let Some(jdk) = jdk() else { return };
    let javac = jdk.join("bin/javac").with_extension(env::consts::EXE_EXTENSION);
    let Some(javac) = or_skip("javac", Some(javac).filter(|it| it.exists())) else { return };
    let (mut random, mut cases) = (Generator::new(), Vec::new());
    let printed =
        if prints_shortest_digits(&jdk) { Generator::java_number } else { Generator::java_whole };
    for depth in (0..5).cycle().take(count()) {
        cases.push(("long", random.java_whole(depth)));
        cases.push(("double", random.java_number(depth)));
        cases.push(("boolean", random.java_truth(depth)));
        cases.push(("String", format!("\"\" + {}", printed(&mut random, depth))));
    }
    let folder = TempDir::new().unwrap();
    let (mut source, mut mirror) = (String::new(), String::new());
    // A class file has room for only so many constants.
    for (class, some) in cases.chunks(1000).enumerate() {
        source += &format!("interface C{class} {{\n");
        for (index, (ty, expression)) in some.iter().enumerate() {
            source += &format!("{ty} f{index} = {expression};\n");
            mirror += &format!("{ty} f{class}_{index} = C{class}.f{index};\n");
        }
        source += "}\n";
    }
    fs::write(folder.path().join("All.java"), &source).unwrap();
    let arguments = ["-nowarn", "-d", "classes", "All.java"];
    let output = Command::new(javac).current_dir(&folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let (mut from_source, mut from_classes) = (Database::new(), Database::new());
    from_classes.set("classpath", folder.path().join("classes").to_str().unwrap()).unwrap();
    let ours = from_source.add_file("All.java", source).unwrap();
    let theirs = from_classes.add_file("M.java", format!("interface M {{ {mirror} }}")).unwrap();
    let (ours, theirs) = (fields(from_source.file(ours)), fields(from_classes.file(theirs)));
    assert_eq!((ours.len(), theirs.len()), (cases.len(), cases.len()));
    for ((ours, theirs), (_, expression)) in ours.iter().zip(&theirs).zip(&cases) {
        assert_eq!(ours, theirs, "{expression}");
    }
    let known = ours.iter().filter(|it| *it != "none").count();
    println!("{} expressions agree, of which {known} are constant", cases.len());
    assert!(known > cases.len() * 9 / 10);
}

#[test]
fn the_c_compiler_confirms_every_value() {
    let has_compiler = Command::new("cc").arg("--version").output().ok();
    if or_skip("a C compiler", has_compiler).is_none() {
        return;
    }
    let mut random = Generator::new();
    let cases: Vec<_> = (1..5).cycle().take(4 * count()).map(|depth| random.c(depth)).collect();
    let variable = |(index, it)| format!("unsigned long long v{index} = {it};\n");
    let mut db = Database::new();
    let id =
        db.add_file("a.c", cases.iter().enumerate().map(variable).collect::<String>()).unwrap();
    let values = db.file(id).symbols().filter_map(|it| it.initializer()).map(|it| it.constant());
    let mut assertions = Vec::new();
    for (expression, value) in cases.iter().zip(values) {
        if let Some(value) = value.and_then(Constant::as_integer) {
            let (bits, is_negative) = (value as u64, u8::from(value < 0));
            assertions.push(format!(
                "_Static_assert({expression} + 0ull == {bits}ull && ({expression} < 0) == {is_negative}, \"\");\n"
            ));
        }
    }
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.c"), assertions.concat()).unwrap();
    let arguments = ["-fsyntax-only", "-w", "a.c"];
    let output = Command::new("cc").current_dir(&folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    println!("{} of {} expressions have a value, and all agree", assertions.len(), cases.len());
    assert!(assertions.len() > cases.len() * 3 / 4);
}
