//! The relations between configurations that the Java and Android plugins set up.

use scopewell_base::BuildPlace;

use super::{
    android,
    model::{
        Declared, EVERY_CONFIGURATION, Library, Model, Project, ProjectId, Role, Target,
        capitalized, configuration_name,
    },
    plugins,
};

/// The configuration that holds a source set's annotation processors.
pub(super) const PROCESSORS: &str = "annotationProcessor";

/// Each configuration of a source set, and those that it extends.
const HIERARCHY: [(&str, &[&str]); 6] = [
    ("compileClasspath", &["compileOnly", "implementation"]),
    ("runtimeClasspath", &["implementation", "runtimeOnly", "runtime"]),
    ("compileOnly", &["compileOnlyApi", "provided"]),
    ("implementation", &["api", "compile"]),
    ("apiElements", &["api", "compileOnlyApi", "compile"]),
    (PROCESSORS, &["apt"]),
];

pub(super) fn apply(model: &mut Model) {
    for id in 0..model.projects.len() {
        let build = model.build_of(id);
        let kotlin = build.kotlin_version().unwrap_or("+").to_owned();
        let boot = build.plugin_versions.get(SPRING_BOOT).cloned().unwrap_or_default();
        let project = &mut model.projects[id];
        if project.is_android() {
            android::merge_variants(project);
        }
        for set in Vec::from_iter(project.source_sets.keys().cloned()) {
            relate_configurations(project, &set);
        }
        relate_source_sets(project, id);
        add_libraries(project, &kotlin, &boot);
    }
}

const SPRING_BOOT: &str = "org.springframework.boot";

fn extend(project: &mut Project, child: &str, parents: &[&str]) {
    project.configuration(child).parents.extend(parents.iter().map(|it| it.to_string()));
}

fn relate_configurations(project: &mut Project, set: &str) {
    for (child, parents) in HIERARCHY {
        let parents = parents.iter().map(|it| configuration_name(set, it));
        project.configuration(&configuration_name(set, child)).parents.extend(parents);
    }
    extend(project, &configuration_name(set, "compileClasspath"), &[EVERY_CONFIGURATION, "lombok"]);
    let suffix = if set == "main" { String::new() } else { capitalized(set) };
    extend(
        project,
        &configuration_name(set, PROCESSORS),
        &[&format!("kapt{suffix}"), &format!("ksp{suffix}")],
    );
}

fn relate_source_sets(project: &mut Project, id: ProjectId) {
    let place = BuildPlace::file(project.script.as_ref().unwrap_or(&project.folder));
    let declare = |project: &mut Project, configuration: &str, target, role| {
        let declared = Declared { role, ..Declared::new(target, place.clone()) };
        project.configuration(configuration).declared.insert(0, declared);
    };
    extend(project, "compile", &["providedCompile", "antlr"]);
    extend(project, "compileClasspath", &["shadow"]);
    extend(project, "testRuntimeOnly", &["runtimeOnly"]);
    let has_fixtures = project.has_plugin("java-test-fixtures")
        || project.is_android() && project.source_sets.contains_key("testFixtures");
    if has_fixtures {
        declare(project, "testFixturesApi", Target::Project(id), Role::Classes);
    }
    for tests in ["test", "androidTest"] {
        if tests == "test" || project.is_android() {
            let implementation = configuration_name(tests, "implementation");
            extend(project, &implementation, &["implementation"]);
            extend(project, &configuration_name(tests, "compileOnly"), &["compileOnlyApi"]);
            if has_fixtures {
                declare(project, &implementation, Target::Project(id), Role::TestFixtures);
            }
            for path in ["compileClasspath", "runtimeClasspath"] {
                declare(
                    project,
                    &configuration_name(tests, path),
                    Target::Output(id, "main".into()),
                    Role::Classes,
                );
            }
        }
    }
    declare(project, "runtimeClasspath", Target::Output(id, "main".into()), Role::Classes);
    if project.has_plugin("me.champeau.jmh") {
        extend(
            project,
            "jmhCompileClasspath",
            &["jmh", "compileClasspath", "testCompileClasspath"],
        );
        declare(project, "jmhCompileClasspath", Target::Output(id, "test".into()), Role::Classes);
    }
}

fn add_libraries(project: &mut Project, kotlin_version: &str, boot_version: &str) {
    let library = |group, artifact, version, place: &BuildPlace| {
        Declared::new(Target::Library(Library::new(group, artifact, version)), place.clone())
    };
    let kotlin = project.plugins.iter().find(|(id, _)| plugins::compiles_kotlin(id));
    if let Some(stdlib) = kotlin
        .map(|(_, place)| library("org.jetbrains.kotlin", "kotlin-stdlib", kotlin_version, place))
    {
        project.configuration("api").declared.push(stdlib);
    }
    if project.has_plugin("io.spring.dependency-management")
        && let Some(place) = project.plugins.get(SPRING_BOOT)
    {
        let bom = library(SPRING_BOOT, "spring-boot-dependencies", boot_version, place);
        project.managed.insert(0, Declared { role: Role::EnforcedPlatform, ..bom });
    }
    let place = BuildPlace::file(project.script.as_ref().unwrap_or(&project.folder));
    let suites = project.source_sets.iter().filter(|(_, it)| it.is_suite && !it.has_framework);
    for configuration in
        Vec::from_iter(suites.map(|(name, _)| configuration_name(name, "implementation")))
    {
        project.configuration(&configuration).declared.push(library(
            "org.junit.jupiter",
            "junit-jupiter",
            "+",
            &place,
        ));
    }
}
