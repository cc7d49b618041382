use super::read;

#[test]
fn api_is_transitive_and_implementation_is_not() {
    let it = read(
        "
--- settings.gradle
include 'a', 'b', 'c', 'd'
--- build.gradle
subprojects { apply plugin: 'java-library' }
project(':b') { dependencies { api project(':c'); implementation project(path: ':d') } }
--- a/build.gradle
dependencies {
  implementation project(':b')
  compileOnly 'x:only:1'
  runtimeOnly 'x:run:1'
  testImplementation group: 'x', name: 'test', version: '2'
}
--- a/src/main/java/A.java a/src/test/java/T.java",
    );
    assert_eq!(it.sees(":a"), ":b, :c, x:only:1?");
    assert_eq!(it.sees(":a (test)"), ":a, :b, :c, x:test:2?");
    assert_eq!(it.module(":a").missing().next().unwrap().origin.as_ref().unwrap().line, Some(3));
    assert_eq!(it.shown(&it.build.unbuilt_folders[..2]), "build a/build");
}

#[test]
fn kotlin_scripts_with_catalogs_and_accessors() {
    let it = read(
        r#"
--- settings.gradle.kts
rootProject.name = "shop"
listOf("web", "data-model").forEach { include(":$it") }
project(":web").projectDir = file("apps/site")
dependencyResolutionManagement { versionCatalogs { create("more") {
    library("clock", "x", "clock").version("7")
} } }
--- gradle.properties
logVersion = 3
--- gradle/libs.versions.toml
[versions]
json = "2"
[libraries]
json-core = { module = "x:json", version.ref = "json" }
json-extra = { group = "x", name = "extra", version = { strictly = "5" } }
[bundles]
json = ["json-core", "json-extra"]
[plugins]
format = { id = "com.diffplug.spotless", version = "6" }
--- apps/site/build.gradle.kts
plugins {
    application
    id("org.springframework.boot") version "3"
    id("odd.plugin") version "1" apply false
    alias(libs.plugins.format)
}
val logVersion: String by project
dependencies {
    implementation(projects.dataModel)
    implementation(libs.bundles.json)
    implementation(more.clock)
    "compileOnly"("x:log:$logVersion")
    add("compileOnly", "x:old:${libs.versions.json.get()}")
    testImplementation(testFixtures(project(":data-model")))
}
--- data-model/build.gradle.kts
plugins { `java-library`; `java-test-fixtures` }
dependencies { testFixturesApi("x", "fake", "1") }
--- apps/site/src/main/java/A.java apps/site/src/test/java/T.java"#,
    );
    assert_eq!(
        it.sees(":web"),
        ":data-model, x:clock:7?, x:extra:5?, x:json:2?, x:log:3?, x:old:2?"
    );
    assert!(it.sees(":web (test)").starts_with(":data-model, :data-model (testFixtures), :web,"));
    assert!(it.sees(":web (test)").contains("x:fake:1?"));
}

#[test]
fn constants_maps_and_applied_scripts() {
    let it = read(
        r#"
--- build.gradle
apply plugin: 'java'
apply from: "$rootDir/gradle/names.gradle"
def local = '4'
dependencies {
  compile deps.first,
      deps['second']
  implementation "x:third:$local", shared
  ['p', 'q'].each { name -> implementation "x:$name:1" }
}
--- gradle/names.gradle
ext { versions = [one: '1']; deps = [:] }
deps += [first: "x:first:$versions.one"]
deps.second = 'x:second:' + versions.one
ext.shared = ['x:fourth:1']
--- src/main/java/A.java"#,
    );
    assert_eq!(it.sees("app"), "x:first:1?, x:fourth:1?, x:p:1?, x:q:1?, x:second:1?, x:third:4?");
}

#[test]
fn hooks_wait_for_their_plugin_and_plain_conditions_are_decided() {
    let it = read(
        "
--- settings.gradle
include 'a', 'b'
rootProject.children.each { it.buildFileName = it.name + '.gradle' }
--- build.gradle
subprojects {
  plugins.withId('java-library') { dependencies { api 'x:library:1' } }
  if (name == 'a') return
  afterEvaluate { dependencies { implementation 'x:late:1' } }
}
--- a/a.gradle
plugins { id 'java-library' }
--- b/b.gradle
plugins { id 'java' }
--- a/src/main/java/A.java b/src/main/java/B.java",
    );
    assert_eq!(it.sees(":a"), "x:library:1?");
    assert_eq!(it.sees(":b"), "x:late:1?");
}

#[test]
fn convention_plugins_and_included_builds() {
    let it = read(
        r#"
--- settings.gradle.kts
includeBuild("tools")
--- build.gradle.kts
plugins { id("shop.base") }
dependencies { implementation("shop:tools:1"); implementation(Names.clock) }
withLogging()
--- buildSrc/build.gradle.kts
plugins { `kotlin-dsl` }
--- buildSrc/src/main/kotlin/shop.base.gradle.kts
plugins { java }
dependencies { implementation("x:base:1") }
--- buildSrc/src/main/kotlin/Names.kt
object Names { const val clock = "x:clock:1" }
fun Project.withLogging() { dependencies { "implementation"("x:log:1") } }
--- tools/settings.gradle
--- tools/build.gradle
plugins { id 'java' }
group = 'shop'
--- src/main/java/A.java"#,
    );
    assert_eq!(it.sees("app"), "tools, x:base:1?, x:clock:1?, x:log:1?");
    assert_eq!(it.listed("buildSrc"), "Gradle's API?");
}

#[test]
fn doubt_spreads_through_what_a_project_offers() {
    let it = read(
        "
--- settings.gradle
include 'inner', 'outer', 'a', 'b', 'odd'
--- build.gradle
subprojects { apply plugin: 'java-library' }
--- inner/build.gradle
dependencies { if (hasProperty('fast')) implementation 'x:fast:1' }
--- outer/build.gradle
dependencies { api compute() }
--- a/build.gradle
dependencies { implementation project(':inner') }
--- b/build.gradle
dependencies { implementation project(':outer') }
--- odd/build.gradle
apply plugin: 'odd.plugin'
sourceCompatibility = 8
--- a/src/main/java/A.java b/src/main/java/B.java odd/src/main/java/C.java",
    );
    assert_eq!(it.sees(":a"), ":inner");
    assert_eq!(it.listed(":inner"), "x:fast:1?");
    assert_eq!(it.doubt(":inner"), "a dependency is under a condition (inner/build.gradle:1)");
    assert_eq!(it.doubt(":b"), "a dependency can't be read (outer/build.gradle:1)");
    assert!(it.doubt(":odd").contains("`odd.plugin`"));
    assert!(!it.settings(":odd").contains("source"));
}

#[test]
fn code_that_may_reach_any_project_makes_it_doubtful() {
    for script in [
        "configure(chosen()) { dependencies { implementation 'x:y:1' } }",
        "chosen().each { it.dependencies { implementation 'x:y:1' } }",
        "chosen().each { it.dependencies.add('implementation', 'x:y:1') }",
        "subprojects.findAll { it.special }.each { it.dependencies.add('api', 'x:y:1') }",
        "subprojects { Conventions.setUp(project) }",
        "apply from: 'https://example.invalid/shared.gradle'",
    ] {
        let it = read(&format!(
            "\n--- settings.gradle\ninclude 'a'\n--- build.gradle\n{script}\n\
            --- a/build.gradle\napply plugin: 'java'\n--- a/src/main/java/A.java"
        ));
        assert!(it.doubt(":a").ends_with("(build.gradle:1)"), "{script}");
    }
}

#[test]
fn folders_that_no_settings_plainly_include() {
    let projects = "
--- a/build.gradle
apply plugin: 'java'
dependencies { implementation project(':gone') }
--- a/src/main/java/A.java";
    let apart = read(&format!("\n--- settings.gradle\nrootProject.name = 'a'{projects}"));
    assert_eq!(apart.doubt("a #2"), "a dependency can't be read (build.gradle:2)");
    let adopted =
        read(&format!("\n--- settings.gradle\nrootDir.eachDir {{ include it.name }}{projects}"));
    assert_eq!(adopted.doubt(":a"), "an `include` can't be read (settings.gradle:1)");
}

#[test]
fn the_group_of_a_task_is_not_the_projects() {
    let it = read(
        "
--- build.gradle
plugins { id 'java' }
version = '2'
configure(someTask) { group = 'Verification' }
--- gradle.properties
group=shop
--- src/main/java/A.java
--- settings.gradle
rootProject.name = 'app'",
    );
    assert!(it.settings("app").contains("group=shop") && it.settings("app").contains("version=2"));
}
