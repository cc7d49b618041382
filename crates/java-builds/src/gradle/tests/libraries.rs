use super::{Checkout, read};

const CACHE: &str = "~/.gradle/caches/modules-2/files-2.1/x";

/// A library of the group `x` in the cache, with `body` in its pom.
fn cached(name: &str, version: u32, body: &str) -> String {
    let folder = format!("{CACHE}/{name}/{version}");
    format!(
        "\n--- {folder}/a1/{name}-{version}.jar\n--- {folder}/b2/{name}-{version}.pom\n{}",
        pom(name, version, body)
    )
}

fn pom(name: &str, version: u32, body: &str) -> String {
    format!("<project>{}{body}</project>", coordinates(name, version))
}

fn coordinates(name: &str, version: u32) -> String {
    format!("<groupId>x</groupId><artifactId>{name}</artifactId><version>{version}</version>")
}

fn needs(name: &str, version: u32, more: &str) -> String {
    format!(
        "<dependencies><dependency>{}{more}</dependency></dependencies>",
        coordinates(name, version)
    )
}

fn with_script(script: &str, more: &str) -> Checkout {
    let managed = format!("<dependencyManagement>{}</dependencyManagement>", needs("leaf", 1, ""));
    let cache = [
        cached("leaf", 1, ""),
        cached("leaf", 2, ""),
        cached("old", 1, &needs("leaf", 1, "")),
        cached("new", 1, &needs("leaf", 2, "")),
        cached("lazy", 1, &needs("leaf", 1, "<scope>runtime</scope>")),
        cached("bom", 1, &managed),
    ];
    let cache = cache.concat();
    read(&format!(
        "\n--- build.gradle\napply plugin: 'java'\n{script}\n--- src/main/java/A.java{cache}{more}"
    ))
}

#[test]
fn versions_and_exclusions() {
    let cases = [
        ("compile 'x:old:1', 'x:new:1'", "x:leaf:2, x:new:1, x:old:1"),
        ("compile 'x:lazy:1'", "x:lazy:1"),
        ("compile 'x:leaf:+'", "x:leaf:2"),
        ("compile 'x:leaf:[1,3)', 'x:old:1'", "x:leaf:1, x:old:1"),
        ("compile 'x:leaf:1!!', 'x:new:1'", "x:leaf:1, x:new:1"),
        ("compile 'x:old:1'; constraints { compile 'x:leaf:2', 'x:lazy:1' }", "x:leaf:2, x:old:1"),
        ("compile platform('x:bom:1'), 'x:leaf'", "x:leaf:1"),
        ("compile platform('x:bom:1'), 'x:new:1'", "x:leaf:2, x:new:1"),
        ("compile enforcedPlatform('x:bom:1'), 'x:new:1'", "x:leaf:1, x:new:1"),
        ("compile('x:old:1') { exclude module: 'leaf' }", "x:old:1"),
        ("compile('x:old:1') { transitive = false }", "x:old:1"),
        ("compile('x:old:1') { exclude group: 'x' }; compile 'x:old:1'", "x:leaf:1, x:old:1"),
        ("compile 'x:leaf:1:tests', 'x:gone:1', 'x:bare'", "x:bare?, x:gone:1?, x:leaf:1:tests?"),
    ];
    for (dependencies, seen) in cases {
        assert_eq!(
            with_script(&format!("dependencies {{ {dependencies} }}"), "").sees("app"),
            seen,
            "{dependencies}"
        );
    }
}

#[test]
fn rules_for_all_configurations() {
    let cases = [
        ("configurations.all { exclude group: 'x', module: 'leaf' }", "x:new:1"),
        ("configurations.all { resolutionStrategy.force 'x:leaf:1' }", "x:leaf:1, x:new:1"),
        ("dependencyManagement { imports { mavenBom 'x:bom:1' } }", "x:leaf:1, x:new:1"),
    ];
    for (rule, seen) in cases {
        let it = with_script(&format!("{rule}\ndependencies {{ implementation 'x:new:1' }}"), "");
        assert_eq!(it.sees("app"), seen, "{rule}");
    }
}

#[test]
fn module_metadata_wins_over_the_pom() {
    let modules = format!(
        r#"
--- {CACHE}/old/1/c3/old-1.module
{{"variants": [
  {{"attributes": {{"org.gradle.usage": "java-runtime"}}, "files": [{{"name": "old-1.jar"}}]}},
  {{"attributes": {{"org.gradle.usage": "java-api"}},
    "available-at": {{"group": "x", "module": "old-jvm", "version": "1"}}}}]}}
--- {CACHE}/old-jvm/1/c3/old-jvm-1.module
{{"variants": [{{"attributes": {{"org.gradle.usage": "java-api"}}, "files": [{{"name": "real.aar"}}],
  "dependencies": [{{"group": "x", "module": "lazy", "version": {{"requires": "1"}}}}]}}]}}
--- {CACHE}/old-jvm/1/d4/real.aar"#
    );
    let it = with_script("dependencies { implementation 'x:old:1' }", &modules);
    assert_eq!(it.sees("app"), "x:lazy:1, x:old-jvm:1");
}

#[test]
fn mavens_repository_counts_only_if_the_build_names_it() {
    let local = "~/.m2/repository/x/mine/1/mine-1";
    let files = format!("\n--- {local}.jar\n--- {local}.pom\n{}", pom("mine", 1, ""));
    let script = "dependencies { implementation 'x:mine:1' }";
    assert_eq!(with_script(script, &files).sees("app"), "x:mine:1?");
    assert_eq!(
        with_script(&format!("repositories {{ mavenLocal() }}\n{script}"), &files).sees("app"),
        "x:mine:1"
    );
}

#[test]
fn local_files() {
    let script = "dependencies { implementation fileTree(dir: 'libs', include: '*.jar'), files('gone.jar') }";
    assert_eq!(
        with_script(script, "\n--- libs/a.jar libs/notes.txt").sees("app"),
        "gone.jar?, libs/a.jar"
    );
}

#[test]
fn a_project_on_the_class_path_replaces_its_published_library() {
    let script = "group = 'x'\ndependencies { implementation 'x:old:1', project(':leaf') }";
    let leaf = "\n--- settings.gradle\ninclude 'leaf'\n--- leaf/build.gradle\napply plugin: 'java'";
    assert_eq!(with_script(script, &format!("{leaf}\ngroup = 'x'")).sees("app"), ":leaf, x:old:1");
}
