use super::{Checkout, read};

fn with_script(name: &str, script: &str) -> Checkout {
    read(&format!("\n--- {name}\n{script}\n--- src/main/java/A.java"))
}

#[track_caller]
fn only_fault(checkout: &Checkout) -> String {
    let [(place, message)] = &checkout.build.faults[..] else {
        panic!("{:?}", checkout.build.faults)
    };
    format!("{}:{}: {message}", checkout.shown(&[&place.file]), place.line.unwrap())
}

#[test]
fn a_broken_script_is_one_fault() {
    let cases = [
        ("\ndependencies {\n  api('x:y:1'\n}", "build.gradle:3: this `(` is never closed"),
        ("plugins { }\n}", "build.gradle:2: this `}` closes nothing"),
        ("a = 'open\nb = 'closed'", "build.gradle:1: this string is never closed"),
        ("\n/* open", "build.gradle:2: this comment is never closed"),
    ];
    for (script, fault) in cases {
        let it = with_script("build.gradle", script);
        assert_eq!(only_fault(&it), fault);
        assert!(it.doubt("app").starts_with("a script can't be read"));
    }
}

#[test]
fn a_broken_catalog_is_one_fault() {
    for catalog in
        ["[libraries]\na = {", "[libraries]\na = { module = 'x:a', version.ref = 'gone' }"]
    {
        let script = "apply plugin: 'java'\ndependencies { api libs.a }";
        let it = with_script(
            "build.gradle",
            &format!("{script}\n--- gradle/libs.versions.toml\n{catalog}"),
        );
        assert!(only_fault(&it).starts_with("gradle/libs.versions.toml:2: "));
        assert_ne!(it.doubt("app"), "");
    }
}

#[test]
fn a_cycle_is_one_fault_unless_it_goes_through_tests() {
    let with = |configuration: &str| {
        read(&format!(
            "
--- settings.gradle
include 'a', 'b'
--- build.gradle
subprojects {{ apply plugin: 'java' }}
project(':a') {{ dependencies {{ implementation project(':b') }} }}
project(':b') {{ dependencies {{ {configuration} project(':a') }} }}
--- a/src/main/java/A.java b/src/test/java/T.java"
        ))
    };
    assert_eq!(
        only_fault(&with("implementation")),
        "build.gradle:2: `:a` and `:b` depend on each other"
    );
    assert_eq!(with("testImplementation").sees(":b (test)"), ":a, :b");
}

#[test]
fn odd_but_valid_text_is_no_fault() {
    let groovy = r#"#!/usr/bin/env groovy
def a = ~/it's [(]\/ "/, b = 4 / 2 // it's
def half = (i++ / 2
  / 1) / 1
def c = $/ ' ( $$ $/ /$ + '''it's { ''' + """ "${ [1].collect { "}" } }" """
/* /* ( */ x.replaceAll(/\)$/, '\\')
apply plugin: 'java'; dependencies { compile \
  'é:y:1' }"#;
    let kotlin = r#"/* /* ( */ ' */
val a = '"'; val b = '\''; val c = """\ ${'$'}{ "x""""
fun `it's odd`(x: Map<String, List<Int>> = mapOf()): Int = 4 / 2
@Suppress("x") class Task(val a: Int) : Base() { fun f() = when (a) { 1 -> "(" else -> ")" } }
plugins { java }
dependencies { implementation("é:y:1") }"#;
    for (name, script) in [("build.gradle", groovy), ("build.gradle.kts", kotlin)] {
        for text in [script.to_owned(), format!("\u{feff}{}", script.replace('\n', "\r\n"))] {
            assert_eq!(with_script(name, &text).sees("app"), "é:y:1?", "{name}");
        }
    }
}

#[test]
fn endless_and_deep_scripts_end_in_doubt() {
    let scripts = [
        format!("x = {}{}", "(".repeat(50_000), ")".repeat(50_000)),
        format!("x = a{}", ".b()".repeat(50_000)),
        format!("x = 1{}", " + 1".repeat(50_000)),
        format!("x = {}a", "!".repeat(50_000)),
        format!("{}f()", "if (a) ".repeat(50_000)),
        format!("a 1{}", " b 1".repeat(50_000)),
        "def f() { f(); f() }\nf()".into(),
        "def f() { java { if (x) [1].each { configure(project) { f() } } } }\nf()".into(),
        format!("def a = ['x:y:1']\n{}dependencies {{ api a }}", "a += a\n".repeat(100)),
        format!("def a = 'x'\n{}dependencies {{ api a }}", "a = a + a\n".repeat(100)),
    ];
    for script in scripts {
        let it = with_script(
            "build.gradle",
            &format!("apply plugin: 'java'\napply from: 'build.gradle'\n{script}"),
        );
        assert!(it.build.faults.is_empty() && !it.doubt("app").is_empty(), "{:.60}", script);
    }
}
