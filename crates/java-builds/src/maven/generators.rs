//! The plugins that write sources: where they have written them, or that they are still to.

use std::path::{Path, PathBuf};

use scopewell_base::Awaited;

use super::{
    Side,
    plugins::{Execution, Plugin},
    source_sets::{Layout, SourceSet},
};

/// Words in the names of plugins that write sources whatever their goal is called.
const GENERATORS: &str = "avro axistools castor codegen cup cxf flatbuffers fmpp graphql javacc jaxb \
    jaxb2 jaxb30 jaxb40 jaxws jflex jjtree jooq jsonschema2pojo localizer modello openapi ragel sbe \
    swagger thrift wsdl2code xjc xmlbeans xtend";
/// Words in the names of plugins, and of their output folders, whose classes are told from their
/// input files.
const FORESEEN: &str = "annotations antlr antlr3 antlr4 gmaven gmavenplus kotlin proto protobuf \
    protoc scala templates templating";
/// Words in the names of plugins that may run early or have a goal like `generate`, and add no sources.
const HARMLESS: &str = "asciidoctor assembly bnd buildnumber bundle changes checkstyle clean commit \
    compiler cyclonedx dependency download enforcer flatten fmt format formatter frontend helper \
    impsort install jacoco jandex jar javadoc javaformat license moditect native pmd properties rat \
    resources scr site sortpom source spotless springdoc toolchains versions";
/// Words in the names of plugins that run the project's own commands, which may write anywhere.
const SCRIPTS: &str = "antrun exec groovy";
/// Words in the names of plugins that run annotation processors.
const PROCESSING: &str = "apt processor";

/// The parameters by which generators are told where to write.
const OUTPUTS: [&str; 7] = [
    "outputDirectory",
    "output",
    "sourceRoot",
    "generateDirectory",
    "sourceDestDir",
    "destDir",
    "generatedSourcesDirectory",
];
/// The parameters by which the [`FORESEEN`] plugins are told where to read.
const INPUTS: [&str; 5] =
    ["protoSourceRoot", "inputDirectories", "sourceDirectories", "sourceDirectory", "sourceDir"];

/// Gives `set` its generated folders, and awaits what is not in them yet. The folders `added` are its
/// source folders in the build directory.
pub(super) fn add(layout: &Layout<'_>, set: &mut SourceSet, added: Vec<PathBuf>) {
    let (side, trail) = (set.side, layout.trail);
    let usual = layout.generated(side);
    let is_built = || layout.classes(side).is_some();
    // The compiler plugin makes its folder even if nothing writes there.
    let has_usual_output = || {
        let is_compilers = |it: &Path| it.ends_with(side.pick("annotations", "test-annotations"));
        trail.list(&usual).iter().any(|it| !is_compilers(it))
    };
    let (mut folders, awaited) = (vec![usual.clone()], &mut set.module.awaited);
    for plugin in layout.plugins.used() {
        let name = &*plugin.artifact;
        for execution in plugin.executions().filter(|it| side_of(it) == side) {
            let outputs = OUTPUTS.iter().flat_map(|it| execution.configuration.paths(it));
            let outputs = Vec::from_iter(outputs.filter(|it| !layout.target.starts_with(it)));
            if has_word(name, PROCESSING) {
                awaited.push(Awaited::Derived(name.into()));
            } else if generates(plugin, &execution, layout) {
                let has_output = match &outputs[..] {
                    [] => has_usual_output(),
                    outputs => outputs.iter().all(|it| !trail.list(it).is_empty()),
                };
                if !(has_output || has_word(name, SCRIPTS) && is_built()) {
                    awaited.push(Awaited::Anything(name.into()));
                }
            } else if !has_word(name, FORESEEN) {
                continue;
            }
            let sources = &set.module.folders;
            let is_apart =
                |it: &PathBuf| !sources.iter().any(|s| it.starts_with(s) || s.starts_with(it));
            folders.extend(outputs.into_iter().filter(is_apart));
        }
    }
    let is_awaited = |folder: &PathBuf| {
        let inside = folder.strip_prefix(&layout.target).unwrap_or(folder);
        !has_word(&inside.to_string_lossy(), FORESEEN) && !trail.is_folder(folder)
    };
    let has_generator = awaited.iter().any(|it| matches!(it, Awaited::Anything(_)));
    if !has_generator && added.iter().any(is_awaited) && !is_built() {
        awaited.push(Awaited::Anything("the Maven build".into()));
    }
    set.module.generated_folders = layout.existing([folders, added].concat());
}

/// The folders from which plugins are told to read files whose classes can be foreseen.
pub(super) fn input_folders(layout: &Layout<'_>, side: Side) -> Vec<PathBuf> {
    let plugins = layout.plugins.used().filter(|it| has_word(&it.artifact, FORESEEN));
    let executions = plugins.flat_map(Plugin::executions).filter(|it| side_of(it) == side);
    executions.flat_map(|it| INPUTS.map(|name| it.configuration.paths(name))).flatten().collect()
}

fn generates(plugin: &Plugin<'_>, execution: &Execution<'_>, layout: &Layout<'_>) -> bool {
    let name = &*plugin.artifact;
    if name == "quarkus-maven-plugin" {
        // Nearly every project runs its `generate-code`, and few give it anything to do.
        let inputs =
            ["proto", "avro", "openapi"].map(|it| layout.root(side_of(execution)).join(it));
        return inputs.iter().any(|it| layout.trail.is_folder(it));
    }
    let is_known = has_word(name, GENERATORS);
    let is_ruled_out = name == "maven-plugin-plugin" || !is_known && has_word(name, HARMLESS);
    if is_ruled_out || has_word(name, FORESEEN) || execution.goals.is_empty() {
        return false;
    }
    let has_telling_goal = execution.goals.iter().any(|goal| {
        ["generate", "codegen", "2java"].iter().any(|it| goal.to_lowercase().contains(it))
    });
    match execution.phase.as_deref() {
        Some("generate-sources" | "generate-test-sources") => true,
        None | Some("validate" | "initialize" | "process-sources" | "process-test-sources") => {
            is_known || has_telling_goal
        }
        Some("generate-resources" | "process-resources") => is_known,
        Some(_) => false,
    }
}

fn side_of(execution: &Execution<'_>) -> Side {
    let is_for_tests = |name: &str| name.to_lowercase().contains("test");
    let by_goal = !execution.goals.is_empty() && execution.goals.iter().all(|it| is_for_tests(it));
    if by_goal || execution.phase.as_deref().is_some_and(is_for_tests) {
        Side::Test
    } else {
        Side::Main
    }
}

/// Whether a word of `name` is among the `words`, which are separated by spaces.
pub(super) fn has_word(name: &str, words: &str) -> bool {
    let mut parts = name.split(|it: char| !it.is_ascii_alphanumeric());
    parts.any(|part| words.split(' ').any(|it| it == part))
}
