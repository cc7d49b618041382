//! Broken and cyclic poms.

use crate::*;

/// Requires one fault in a reactor of `a` and `b` with these bodies, and that `a` is in doubt.
#[track_caller]
fn check(a: &str, b: &str, place: &str, words: &str) {
    let fx = Fixture::new();
    fx.write("pom.xml", pom("top:1", &modules(&["a", "b"])));
    fx.project("a", "a", a);
    fx.project("b", "b", b);
    let build = fx.read(&["a", "b"]);
    let [(found, message)] = &build.faults[..] else { panic!("{:?}", build.faults) };
    assert_eq!(found.to_string(), fx.path(place).to_string_lossy());
    assert!(message.contains(words), "{message}");
    assert_eq!(module(&build, "a").folders, [fx.path("a/src/main/java")]);
    assert!(module(&build, "a").doubt.is_some());
}

#[test]
fn malformed_xml() {
    check("\n<dependencies>", "", "a/pom.xml:3", "not well-formed");
}

#[test]
fn a_cycle_of_parents() {
    check(&parent("b:1"), &parent("a:1"), "a/pom.xml:2", "form a cycle");
}

#[test]
fn a_cycle_of_imports() {
    let import = |name: &str| managed(&[&format!("{name}:1 type=pom scope=import")]);
    check(&import("b"), &import("a"), "b/pom.xml:2", "imports itself");
}

#[test]
fn a_cycle_of_properties_is_blamed_once_for_all_heirs() {
    let properties = "<properties>\n<x>${y}</x>\n<y>${x}</y></properties>";
    check(&(parent("b:1") + &dependencies(&["l:${y}"])), properties, "b/pom.xml:3", "`x`");
}

#[test]
fn a_cycle_of_dependencies() {
    check(&dependencies(&["b:1"]), &dependencies(&["a:1"]), "a/pom.xml:2", "leads back");
}

#[test]
fn a_dependency_without_a_version() {
    check(&dependencies(&["l:1", "vague"]), "", "a/pom.xml:3", "no version");
}

#[test]
fn a_module_that_is_absent_or_lists_its_aggregator() {
    for (name, message) in [("..", "is a module of itself"), ("gone", "has no pom.xml")] {
        let fx = Fixture::new();
        fx.write("pom.xml", pom("top:1", &modules(&["a"])));
        fx.project("a", "a", &modules(&[name]));
        let build = fx.read(&["a"]);
        let faults = Vec::from_iter(build.faults.iter().map(|it| (it.0.line, it.1.clone())));
        assert_eq!(faults, [(Some(2), format!("the module `{name}` {message}"))]);
        assert_eq!(build.modules.len(), 2);
    }
}

#[test]
fn a_broken_parent_is_one_fault() {
    let fx = Fixture::new();
    fx.write("pom.xml", "<project>\n<modules>\n");
    fx.project("a", "a", &parent("top:1"));
    let build = fx.read(&["a"]);
    assert_eq!(Vec::from_iter(build.faults.iter().map(|it| it.0.line)), [Some(2)]);
    assert!(module(&build, "a").doubt.is_some());
}

#[test]
fn explosive_properties_and_deep_nesting_are_harmless() {
    let doubled = (0..5000).map(|it| format!("<p{it}>${{p{0}}}${{p{0}}}</p{it}>", it + 1));
    let properties = format!("<properties>{}</properties>", String::from_iter(doubled));
    let nested = "<x>".repeat(50_000) + &"</x>".repeat(50_000);
    let build = Fixture::new().app(&(properties + &nested + &dependencies(&["a:${p0}"])));
    assert!(module(&build, "app").doubt.as_ref().unwrap().contains("has no value"));
}
