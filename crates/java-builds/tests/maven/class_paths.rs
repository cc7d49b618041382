//! Which libraries a module sees, and in which order.

use crate::*;

#[test]
fn the_nearest_version_wins_and_the_order_is_depth_first() {
    let fx = Fixture::new();
    fx.library("a:1", &dependencies(&["b:1"]));
    fx.library("b:1", &dependencies(&["c:2"]));
    fx.library("c:1", "");
    fx.library("c:2", &dependencies(&["only-of-the-loser:1"]));
    fx.library("d:1", &dependencies(&["c:1"]));
    let build = fx.app(&dependencies(&["a:1", "d:1"]));
    assert_eq!(class_path(&build, "app"), "a:1, b:1, d:1, c:1");
    let lines =
        module(&build, "app").dependencies.iter().map(|it| it.origin.as_ref().unwrap().line);
    assert_eq!(Vec::from_iter(lines.flatten()), [2, 2, 3, 3]);
}

#[test]
fn scopes_are_inherited_and_widened() {
    let fx = Fixture::new();
    let private = ["x:1 scope=test", "y:1 scope=provided", "z:1 optional=true"];
    fx.library("a:1", &dependencies(&[&private[..], &["run:1 scope=runtime", "b:1"]].concat()));
    fx.library("b:1", &dependencies(&["shared:2"]));
    fx.library("tool:1", &dependencies(&["shared:1", "helper:1"]));
    for name in ["run:1", "shared:1", "helper:1", "api:1"] {
        fx.library(name, "");
    }
    let build = fx.app(&dependencies(&["tool:1 scope=test", "a:1", "api:1 scope=provided"]));
    assert_eq!(class_path(&build, "app"), "shared:1, a:1, b:1, api:1");
    let all = "app, tool:1, shared:1, helper:1, a:1, run:1, b:1, api:1";
    assert_eq!(class_path(&build, "app (test)"), all);
}

#[test]
fn exclusions_reach_all_the_way_down() {
    let fx = Fixture::new();
    fx.library("a:1", &dependencies(&["b:1"]));
    fx.library("b:1", &dependencies(&["c:1"]));
    fx.library("d:1", &dependencies(&["e:1"]));
    assert_eq!(class_path(&fx.app(&dependencies(&["a:1 -c", "d:1 -*"])), "app"), "a:1, b:1, d:1");
}

#[test]
fn management_beats_boms_and_overrides_transitive_versions() {
    let fx = Fixture::new();
    fx.library("first:1", &managed(&["a:1", "b:3", "c:2"]));
    fx.library("second:1", &managed(&["a:9"]));
    fx.library("a:1", &dependencies(&["b:1", "c:1"]));
    fx.library("b:2", "");
    fx.library("c:2", "");
    let entries = ["first:1 type=pom scope=import", "second:1 type=pom scope=import", "b:2"];
    let build = fx.app(&(managed(&entries) + &dependencies(&["a"])));
    assert_eq!(class_path(&build, "app"), "a:1, b:2, c:2");
}

#[test]
fn a_range_takes_the_highest_version_and_binds_from_afar() {
    let fx = Fixture::new();
    for name in ["a:1.9", "a:1.10", "a:2", "b:1", "b:2"] {
        fx.library(name, "");
    }
    fx.library("c:1", &dependencies(&["b:[2,)"]));
    let build = fx.app(&dependencies(&["a:[1,2)", "b:1", "c:1", "d:[1,)"]));
    assert_eq!(class_path(&build, "app"), "a:1.10, c:1, b:2, ?d:[1,)");
}

#[test]
fn types_classifiers_snapshots_and_relocations_lead_to_their_files() {
    let fx = Fixture::new();
    let moved = "<relocation><artifactId>new</artifactId></relocation>";
    fx.library("old:1", &format!("<distributionManagement>{moved}</distributionManagement>"));
    fx.library("new:1", "");
    fx.library_file("new:1", "-tests.jar", "");
    fx.library("set:1", &dependencies(&["s:1-SNAPSHOT"]));
    fx.library_file("s:1-SNAPSHOT", ".pom", &pom("s:1-SNAPSHOT", ""));
    fx.write("../home/.m2/repository/g/s/1-SNAPSHOT/s-1-20240101.101010-1.jar", "");
    fx.write("lib/own.jar", "");
    let own = "own:1 scope=system systemPath=${basedir}/lib/own.jar";
    let build = fx.app(&dependencies(&["old:1", "new:1 type=test-jar", "set:1 type=pom", own]));
    assert_eq!(class_path(&build, "app"), "new:1, new:1:tests, s:1-SNAPSHOT, own:1");
}

#[test]
fn what_is_absent_or_damaged_is_missing() {
    let fx = Fixture::new();
    fx.library_file("bare:1", ".jar", "");
    fx.library("damaged:1", "<oops>");
    fx.library("orphan:1", &parent("gone:1"));
    fx.library("loop:1", &(parent("loop:1") + &dependencies(&["loop:1"])));
    let wanted = dependencies(&["absent:1", "bare:1", "damaged:1", "orphan:1", "loop:1", "vague"]);
    let build = fx.app(&(parent("top:1") + &wanted));
    assert_eq!(
        class_path(&build, "app"),
        "?top:1 (pom), ?absent:1, bare:1, ?bare:1 (pom), damaged:1, ?damaged:1 (pom), orphan:1, \
         ?gone:1 (pom), loop:1, ?loop:1 (pom), ?vague"
    );
    assert_eq!((build.faults.len(), &module(&build, "app").doubt), (0, &None));
}

#[test]
fn profiles_are_activated_by_their_conditions() {
    let fx = Fixture::new();
    let profile = |id: &str, activation: &str| {
        let list = dependencies(&[&format!("{id}:1")]);
        format!("<profile><id>{id}</id><activation>{activation}</activation>{list}</profile>")
    };
    let default = profile("default", "<activeByDefault>true</activeByDefault>")
        + &profile("old", "<jdk>1.8</jdk>");
    assert_eq!(
        class_path(&fx.app(&format!("<profiles>{default}</profiles>")), "app"),
        "?default:1"
    );
    fx.write(".mvn/maven.config", "-Dflag\n-P named,!off");
    let all = [
        default,
        profile("new", "<jdk>[11,)</jdk>"),
        profile("off", "<jdk>[11,)</jdk>"),
        profile("named", ""),
        profile("flag", "<property><name>flag</name></property>"),
        profile("file", "<file><exists>${basedir}/src</exists></file>"),
        profile("both", "<jdk>17</jdk><file><missing>src</missing></file>"),
    ];
    let build = fx.app(&format!("<profiles>{}</profiles>", all.concat()));
    assert_eq!(class_path(&build, "app"), "?new:1, ?named:1, ?flag:1, ?file:1");
}

#[test]
fn the_local_repository_is_where_the_settings_put_it() {
    let mut fx = Fixture::new();
    for place in ["../home/elsewhere", "../options"] {
        fx.write(&format!("{place}/g/a/1/a-1.jar"), "");
    }
    let jar = |fx: &Fixture| fx.app(&dependencies(&["a:1"])).modules[0].dependencies[0].clone();
    let settings = "<settings><localRepository>${user.home}/elsewhere</localRepository></settings>";
    fx.write("../home/.m2/settings.xml", settings);
    assert_eq!(jar(&fx).provider, Provider::Library(fx.path("../home/elsewhere/g/a/1/a-1.jar")));
    fx.machine.variables.insert("MAVEN_OPTS".into(), "-Xmx1g -Dmaven.repo.local=../options".into());
    assert_eq!(jar(&fx).provider, Provider::Library(fx.path("../options/g/a/1/a-1.jar")));
}

#[test]
fn xml_that_only_maven_accepts_is_read() {
    let fx = Fixture::new();
    let body = "<name>J&oslash;rn \u{1} &amp; co</name><x><Xlint:all/></x>".to_owned();
    let text = pom("app:1", &(body + &dependencies(&["a:1"]))).replace('\n', "\r\n");
    let text = format!("<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE project>{text}");
    fx.project(".", "app", "");
    fx.write("pom.xml", Vec::from_iter(text.bytes().map(|it| if it == 1 { 0xE9 } else { it })));
    assert_eq!(class_path(&fx.read(&["."]), "app"), "?a:1");
}
