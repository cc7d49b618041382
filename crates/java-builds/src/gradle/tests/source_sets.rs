use scopewell_base::Awaited;

use super::read;

#[test]
fn custom_source_sets_and_suites() {
    let it = read("
--- build.gradle
plugins { id 'java' }
sourceSets {
  main.java.srcDirs = ['code']
  slow {
    java.srcDir 'more'
    compileClasspath += main.output + test.output
  }
}
configurations { slowImplementation.extendsFrom testImplementation }
dependencies { testImplementation 'x:test:1' }
testing.suites { whole(JvmTestSuite) { useJUnit('4'); dependencies { implementation project() } } }
--- code/A.java src/main/java/Old.java more/B.java src/slow/java/C.java src/whole/java/D.java gradlew");
    assert_eq!(it.shown(&it.module("app").folders), "code");
    assert_eq!(it.shown(&it.module("app (slow)").folders), "src/slow/java more");
    assert_eq!(it.sees("app (slow)"), "app, app (test), x:test:1?");
    assert_eq!(it.sees("app (whole)"), "app, junit:junit:4?");
    let command = it.module("app").fetch_command.as_deref();
    assert_eq!(command, Some("./gradlew --continue testClasses slowClasses wholeClasses"));
}

#[test]
fn options_are_set_only_where_they_are_sure() {
    let cases = [
        ("sourceCompatibility = 1.8", "source=8", "source=8"),
        (
            "java.toolchain.languageVersion = JavaLanguageVersion.of(21)",
            "toolchain=21",
            "toolchain=21",
        ),
        ("compileJava.options.release = 11", "release=11", ""),
        (
            "tasks.withType(JavaCompile).named('compileJava') { options.release.set(11) }",
            "release=11",
            "",
        ),
        (
            "tasks.withType(JavaCompile) { options.release = 8 }\ncompileTestJava { options.release = pick() }",
            "release=8",
            "",
        ),
        (
            "sourceCompatibility = 8\ntasks.withType(JavaCompile) { if (x) options.release = 9 }",
            "",
            "",
        ),
        ("compileJava.options.compilerArgs += ['--release', '17']", "release=17", ""),
        (
            "javadoc { options.encoding = 'UTF-8'; group = 'docs' }\ngroup 'x.y'",
            "group=x.y",
            "group=x.y",
        ),
        (
            "compileJava.options.compilerArgs << '--add-exports=a/b=c'",
            "loose-modules=true",
            "loose-modules=true",
        ),
    ];
    for (script, main, test) in cases {
        let it = read(&format!(
            "\n--- build.gradle\napply plugin: 'java'\n{script}\n--- src/test/java/T.java"
        ));
        assert_eq!([it.settings("app"), it.settings("app (test)")], [main, test], "{script}");
    }
}

#[test]
fn encoding_and_preview() {
    let it = read(
        r#"
--- build.gradle.kts
plugins { java }
tasks.withType<JavaCompile>().configureEach {
    options.encoding = "windows-1252"
    options.compilerArgs.add("--enable-preview")
}
--- src/main/java/A.java"#,
    );
    assert_eq!(it.module("app").encoding, Some(encoding_rs::WINDOWS_1252));
    assert_eq!(it.settings("app"), "enable-preview=true");
}

#[test]
fn generated_sources_are_found_or_awaited() {
    let it = read(
        r#"
--- build.gradle
plugins { id 'java' }
sourceSets.main.java.srcDir layout.buildDirectory.dir('made')
sourceSets.test.java.srcDir "$buildDir/later"
dependencies { annotationProcessor 'x:mapper:1', 'org.projectlombok:lombok:1' }
--- src/main/java/A.java src/test/java/T.java build/made/M.java
--- build/generated/sources/apt/java/main/G.java build/generated/sources/apt/java/test/H.java"#,
    );
    let (main, test) = (it.module("app"), it.module("app (test)"));
    assert_eq!(
        it.shown(&main.generated_folders),
        "build/made build/generated/sources/apt/java/main"
    );
    assert_eq!(it.shown(&test.generated_folders), "build/generated/sources/apt/java/test");
    assert_eq!(main.awaited, [Awaited::Derived("mapper".into())]);
    assert!(matches!(&test.awaited[..], [Awaited::Anything(what)] if what.ends_with("later")));
}

#[test]
fn kotlin_classes_are_awaited_and_read_once_built() {
    let it = read(
        r#"
--- build.gradle.kts
plugins { kotlin("jvm") version "2.0.0" }
--- src/main/kotlin/Price.kt
package shop
class Price
--- src/test/java/T.java build/classes/kotlin/main/shop/Price.class"#,
    );
    assert!(it.module("app").awaited.contains(&Awaited::Name("shop.Price".into())));
    let seen = "app, build/classes/kotlin/main, org.jetbrains.kotlin:kotlin-stdlib:2.0.0?";
    assert_eq!(it.sees("app (test)"), seen);
}

#[test]
fn a_folder_of_two_source_sets_has_one_module() {
    let it = read(
        "
--- settings.gradle
include 'a', 'b'
--- build.gradle
subprojects { apply plugin: 'java'; sourceSets.main.java.srcDir '../shared' }
--- shared/S.java b/src/test/java/T.java",
    );
    assert_eq!(it.shown(&it.module(":a").folders), "shared");
    assert_eq!(it.sees(":b (test)"), ":a, :b");
}

#[test]
fn an_optional_feature_is_compiled_with_main() {
    let it = read(
        "
--- build.gradle
plugins { id 'java-library' }
java { registerFeature('cache') { usingSourceSet(sourceSets.main) } }
dependencies { cacheImplementation 'x:cache:1' }
--- src/main/java/A.java",
    );
    assert_eq!(it.sees("app"), "x:cache:1?");
}
