//! Source folders, settings, and what is generated.

use scopewell_base::Awaited;

use crate::*;

fn plugin(artifact: &str, body: &str) -> String {
    format!("<build><plugins><plugin>{}{body}</plugin></plugins></build>", coordinates(artifact))
}

/// One execution, whose id and goal are `name`, or are separated by a colon in it.
fn execution(name: &str, configuration: &str) -> String {
    let (id, goal) = name.split_once(':').unwrap_or((name, name));
    format!(
        "<executions><execution><id>{id}</id><goals><goal>{goal}</goal></goals>\
         <configuration>{configuration}</configuration></execution></executions>"
    )
}

fn compiler(configuration: &str) -> String {
    plugin("maven-compiler-plugin", &format!("<configuration>{configuration}</configuration>"))
}

fn settings(build: &Build, name: &str) -> String {
    let all = module(build, name)
        .settings
        .iter()
        .filter(|it| !["auxiliary", "group", "version"].contains(&it.0.as_str()));
    Vec::from_iter(all.map(|(name, value)| format!("{name}={value}"))).join(" ")
}

#[test]
fn the_level_comes_from_the_plugin_or_from_properties() {
    let fx = Fixture::new();
    let of = |body: &str| settings(&fx.app(body), "app");
    let source = "<properties><maven.compiler.source>1.8</maven.compiler.source></properties>";
    assert_eq!(of(""), "");
    assert_eq!(of(source), "source=8");
    assert_eq!(of(&(compiler("<release>11</release>") + source)), "release=11");
    assert_eq!(of(&(compiler("<release>${unset}</release>") + source)), "source=8");
    assert_eq!(of(&(compiler("<compilerArgument>-source 11</compilerArgument>") + source)), "");
    let arguments =
        "<compilerArgs><arg>--enable-preview</arg><arg>--add-reads</arg></compilerArgs>";
    assert_eq!(of(&compiler(arguments)), "enable-preview=true loose-modules=true");
    assert_eq!(
        of(&compiler("<jdkToolchain><version>[21,)</version></jdkToolchain>")),
        "toolchain=21"
    );
    let boot = parent("spring-boot-starter-parent:3.2.0")
        + "<properties><java.version>21</java.version></properties>";
    assert_eq!(of(&boot), "loose-modules=true release=21");
}

#[test]
fn a_managed_configuration_is_inherited() {
    let fx = Fixture::new();
    let configuration =
        "<release>8</release><testRelease>17</testRelease><encoding>Cp1252</encoding>";
    let managed = compiler(configuration)
        .replace("<plugins>", "<pluginManagement><plugins>")
        .replace("</plugins>", "</plugins></pluginManagement>");
    fx.library("top:1", &managed);
    let build = fx.app(&(parent("top:1") + &compiler("<release>11</release>")));
    assert_eq!(settings(&build, "app"), "release=11");
    assert_eq!(settings(&build, "app (test)"), "loose-modules=true release=17");
    assert_eq!(module(&build, "app").encoding, Some(encoding_rs::WINDOWS_1252));
}

#[test]
fn a_folder_for_a_newer_release_is_a_module() {
    let fx = Fixture::new();
    fx.write("src/main/java11/A.java", "");
    let roots =
        "<release>11</release><compileSourceRoots><a>src/main/java11</a></compileSourceRoots>";
    let body =
        execution("eleven:compile", roots) + "<configuration><release>8</release></configuration>";
    let build = fx.app(&(plugin("maven-compiler-plugin", &body) + &dependencies(&["a:1"])));
    assert_eq!(settings(&build, "app"), "release=8");
    assert_eq!(settings(&build, "app (eleven)"), "loose-modules=true release=11");
    assert_eq!(class_path(&build, "app (eleven)"), "app, ?a:1");
}

#[test]
fn an_added_folder_in_the_build_directory_is_awaited_until_it_exists() {
    let fx = Fixture::new();
    fx.write("extra/C.java", "");
    let sources = "<sources><a>extra</a><a>${project.build.directory}/made</a></sources>";
    let body = plugin("build-helper-maven-plugin", &execution("add-source", sources));
    let before = fx.app(&body).modules.remove(0);
    assert_eq!(before.folders, [fx.path("src/main/java"), fx.path("extra")]);
    assert!(matches!(before.awaited[..], [Awaited::Anything(_)]));
    fx.write("target/made/D.java", "");
    let after = fx.app(&body).modules.remove(0);
    assert_eq!((after.generated_folders, after.awaited), (vec![fx.path("target/made")], vec![]));
}

#[test]
fn a_generator_is_awaited_until_it_has_written() {
    let fx = Fixture::new();
    let awaited =
        |artifact, goal| fx.app(&plugin(artifact, &execution(goal, ""))).modules.remove(0).awaited;
    fx.write("target/generated-sources/annotations/.keep", "");
    assert_eq!(
        awaited("jaxb2-maven-plugin", "xjc"),
        [Awaited::Anything("jaxb2-maven-plugin".into())]
    );
    assert_eq!(awaited("own-plugin", "generate"), [Awaited::Anything("own-plugin".into())]);
    assert_eq!(awaited("own-plugin", "check"), []);
    fx.write("target/generated-sources/jaxb/D.java", "");
    assert_eq!(awaited("jaxb2-maven-plugin", "xjc"), []);
}

#[test]
fn only_processors_that_write_classes_are_awaited() {
    let fx = Fixture::new();
    let awaited = |body: &str| fx.app(body).modules.remove(0).awaited;
    let on_class_path = dependencies(&["mapper-processor:1", "lombok:1", "mapper:1"]);
    assert_eq!(awaited(&on_class_path), [Awaited::Derived("mapper-processor".into())]);
    assert_eq!(awaited(&(compiler("<proc>none</proc>") + &on_class_path)), []);
    let paths =
        ["lombok", "error_prone_core", "maker"].map(|it| format!("<a>{}</a>", coordinates(it)));
    let listed = format!("<annotationProcessorPaths>{}</annotationProcessorPaths>", paths.concat());
    assert_eq!(awaited(&(compiler(&listed) + &on_class_path)), [Awaited::Derived("maker".into())]);
}

#[test]
fn built_classes_of_another_language_are_a_library() {
    let fx = Fixture::new();
    fx.write("src/main/kotlin/K.kt", "class K");
    fx.write("target/classes/K.class", "");
    let build = fx.app("");
    let classes = Provider::Library(fx.path("target/classes"));
    assert!(build.modules.iter().all(|it| it.dependencies.last().unwrap().provider == classes));
    assert_eq!(build.modules.len(), 2);
}

#[test]
fn a_shaded_module_is_awaited_by_those_that_use_it() {
    let fx = Fixture::new();
    let shade = execution("shade", "<relocations><relocation/></relocations>");
    fx.write("inner/pom.xml", pom("inner:1", &plugin("maven-shade-plugin", &shade)));
    let build = fx.app(&(modules(&["inner"]) + &dependencies(&["inner:1"])));
    assert_eq!(module(&build, "app").awaited, [Awaited::Anything("maven-shade-plugin".into())]);
}

#[test]
fn a_template_and_a_grammar_among_the_resources_are_awaited() {
    let fx = Fixture::new();
    fx.write("src/main/java/p/Stamp.java.in", "package @package@; class Stamp { }");
    fx.write("src/main/resources/p/Words.g4", "lexer grammar Words;");
    let grammars = "<sourceDirectory>src/main/resources</sourceDirectory>";
    let build = fx.app(&plugin("antlr4-maven-plugin", &execution("antlr4", grammars)));
    let names = ["p.Stamp", "p.Words"].map(|it| scopewell_base::Awaited::Name(it.into()));
    assert_eq!(module(&build, "app").awaited, names);
}
