//! How the projects of a checkout find each other.

use crate::*;

#[test]
fn one_module_brings_its_whole_reactor() {
    let fx = Fixture::new();
    fx.write("pom.xml", pom("top:1", &modules(&["core", "group"])));
    fx.write("mvnw", "");
    fx.write("group/pom.xml", pom("group:1", &modules(&["web"])));
    fx.project("core", "core", &dependencies(&["a:1"]));
    let wanted = ["core:${project.version}", "core:1 type=test-jar scope=test"];
    fx.project("group/web", "web", &dependencies(&wanted));
    let build = fx.read(&["group/web"]);
    assert_eq!(class_path(&build, "web"), "core, ?a:1");
    assert_eq!(class_path(&build, "web (test)"), "web, core, ?a:1, core (test)");
    assert_eq!(build.modules.len(), 4);
    assert_eq!(build.unbuilt_folders, [fx.path("core"), fx.path("group/web")]);
    assert_eq!(module(&build, "web").fetch_command.as_deref(), Some("./mvnw test-compile"));
}

#[test]
fn an_unlisted_project_sees_modules_of_the_same_version_only() {
    let fx = Fixture::new();
    fx.write("pom.xml", pom("top:1", &modules(&["a", "b"])));
    fx.project("a", "a", "");
    fx.project("b", "b", "");
    fx.project("demo", "demo", &dependencies(&["a:1", "b:0.9"]));
    let build = fx.read(&["demo"]);
    assert_eq!(class_path(&build, "demo"), "a, ?b:0.9");
    let command = module(&build, "demo").fetch_command.as_deref();
    assert_eq!(command, Some("mvn -f demo/pom.xml test-compile"));
}

#[test]
fn parents_and_boms_are_found_in_the_reactor() {
    let fx = Fixture::new();
    fx.write(".mvn/maven.config", "-Drevision=7");
    fx.write("pom.xml", pom("top:1", &modules(&["app", "base", "bom"])));
    fx.write("bom/pom.xml", pom("bom:${revision}", &managed(&["b:${project.version}"])));
    let base = "<properties><v>1</v></properties>".to_owned()
        + &managed(&["bom:7 type=pom scope=import"])
        + &dependencies(&["a:${v}"]);
    fx.write("base/pom.xml", pom("base:${revision}", &base));
    let own = parent("base:${revision}") + "<properties><v>2</v></properties>";
    fx.project("app", "app", &(own + &dependencies(&["b"])));
    assert_eq!(class_path(&fx.read(&["app"]), "app"), "?b:7, ?a:2");
}

#[test]
fn an_aggregator_beside_its_modules_is_found() {
    let fx = Fixture::new();
    fx.write("top/pom.xml", pom("top:1", &modules(&["../a", "../b"])));
    let parent =
        parent("top:1").replace("</parent>", "<relativePath>../top</relativePath></parent>");
    fx.project("a", "a", &parent);
    fx.project("b", "b", &(parent + &dependencies(&["a:1"])));
    assert_eq!(class_path(&fx.read(&["b"]), "b"), "a");
}

#[test]
fn of_two_equal_projects_the_closer_is_seen() {
    let fx = Fixture::new();
    for top in ["one", "two"] {
        fx.write(&format!("{top}/pom.xml"), pom("top:1", &modules(&["core", "app"])));
        fx.project(&format!("{top}/core"), "core", "");
        fx.project(&format!("{top}/app"), "app", &dependencies(&["core:1"]));
    }
    let build = fx.read(&["one", "two"]);
    assert_eq!([class_path(&build, "app"), class_path(&build, "app #2")], ["core", "core #2"]);
}

#[test]
fn a_pom_among_resources_is_no_project() {
    let fx = Fixture::new();
    fx.write("pom.xml", pom("archetype:1", ""));
    fx.project("src/main/resources/template", "template", "<broken>");
    let build = fx.read(&["src/main/resources/template"]);
    assert_eq!((build.modules.len(), build.faults.len()), (0, 0));
    assert_eq!(build.unbuilt_folders, [fx.path("src/main/resources")]);
}

#[test]
fn a_shared_folder_belongs_to_the_project_that_holds_it() {
    let fx = Fixture::new();
    fx.write("pom.xml", pom("top:1", &modules(&["copy", "core"])));
    fx.project("core", "core", "");
    fx.project(
        "copy",
        "copy",
        &("<build><sourceDirectory>../core/src/main/java</sourceDirectory></build>".to_owned()
            + &dependencies(&["lib:1"])),
    );
    fx.library("lib:1", "");
    let build = fx.read(&["."]);
    assert!(module(&build, "copy").folders.is_empty());
    assert_eq!(class_path(&build, "copy (test)"), "copy, core, lib:1");
    assert_eq!(class_path(&build, "core"), "lib:1");
}
