//! Annotation processors that write classes.

use scopewell_base::{Awaited, Trail};

use super::{generators::has_word, plugins::Execution, reactor::Project};
use crate::pom::Coordinates;

/// Words in the names of processors that only check, that write only resources, or that are modelled.
const WRITE_NO_CLASSES: &str = "autoconfigure checker configuration errorprone extension indexer \
    javadoc lombok nullaway prone service services";

/// Where javac gets its processors from.
pub(super) enum Processors {
    /// It runs all that are on the class path.
    OnClassPath,
    Listed(Vec<Awaited>),
}

pub(super) fn declared(executions: &[&Execution<'_>]) -> Processors {
    let mut listed = Vec::new();
    for Execution { configuration, .. } in executions {
        let switch = configuration.value_or("proc", "maven.compiler.proc");
        if switch.as_deref() == Some("none") || configuration.mentions("-proc:none") {
            continue;
        }
        let paths = configuration.items("annotationProcessorPaths");
        let artifacts = paths.iter().filter_map(|it| it.value("artifactId"));
        let mut names = Vec::from_iter(artifacts.map(|it| configuration.lineage.expand(it)));
        if names.is_empty() {
            names = configuration.texts("annotationProcessors");
        }
        if names.is_empty() {
            return Processors::OnClassPath;
        }
        names.retain(|it| !has_word(it, WRITE_NO_CLASSES));
        listed.extend(names.iter().map(|it| Awaited::Derived(it.to_string())));
    }
    if executions.is_empty() { Processors::OnClassPath } else { Processors::Listed(listed) }
}

/// Whether the name of a library shows it to be a processor that writes classes.
pub(super) fn is_library_one(library: &Coordinates) -> bool {
    let artifact = &*library.artifact;
    match &*library.group {
        "com.google.auto.value" => artifact == "auto-value",
        "com.google.auto.factory" | "org.inferred" => true,
        "com.google.dagger" | "com.squareup.dagger" => artifact.ends_with("compiler"),
        "org.immutables" => matches!(artifact, "value" | "builder" | "gson"),
        "org.derive4j" => artifact == "derive4j",
        "io.micronaut" if artifact == "micronaut-inject-java" => true,
        "io.sundr" => artifact.ends_with("-annotations"),
        "io.vertx" if artifact == "vertx-codegen" => true,
        "io.avaje" if artifact.ends_with("-generator") => true,
        _ => {
            let words = "processor processors apt annprocess jpamodelgen modelgen";
            has_word(artifact, words) && !has_word(artifact, WRITE_NO_CLASSES)
        }
    }
}

/// Whether a project registers a processor, by a file or with AutoService's help.
pub(super) fn is_project_one(project: &Project<'_>, trail: &Trail) -> bool {
    let service = "src/main/resources/META-INF/services/javax.annotation.processing.Processor";
    let uses_auto_service = project.pom.iter().flat_map(|it| &it.dependencies).any(|it| {
        let artifact = &it.coordinates.artifact;
        artifact.starts_with("auto-service") || &**artifact == "metainf-services"
    });
    trail.is_file(&project.folder().join(service))
        || uses_auto_service && project.pom.iter().any(|it| is_library_one(&it.coordinates))
}
