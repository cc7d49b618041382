//! What the compiler plugin tells javac.

use std::{collections::BTreeMap, rc::Rc};

use encoding_rs::Encoding;

use super::{
    Side,
    plugins::{Configuration, Execution, Plugins},
};
use crate::{pom::compare_versions, setting};

/// The words in a configuration which show that javac does not get the module system as declared.
const LOOSENING: [&str; 5] =
    ["-add-exports", "-add-reads", "-add-modules", "-patch-module", "module-info"];

/// The language level of one execution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Release(u32),
    Source(u32),
}

/// The executions of the compiler plugin that compile `side`.
pub(super) fn executions<'a>(plugins: &Plugins<'a>, side: Side) -> Vec<Execution<'a>> {
    let (default, goal) =
        side.pick(("default-compile", "compile"), ("default-testCompile", "testCompile"));
    let Some(plugin) = plugins.compiler() else {
        return vec![Execution::unconfigured(default, plugins.lineage)];
    };
    let others = plugin.executions().filter(|it| it.id != default && it.goals.contains(&goal));
    Some(plugin.execution(default)).filter(Execution::is_run).into_iter().chain(others).collect()
}

/// The settings of sources that all of `executions` compile.
pub(super) fn settings(
    executions: &[&Execution<'_>],
    plugins: &Plugins<'_>,
    side: Side,
) -> BTreeMap<String, String> {
    let configurations = || executions.iter().map(|it| &it.configuration);
    let mut settings = BTreeMap::new();
    let mut set =
        |name: &str, value: &dyn ToString| settings.insert(name.into(), value.to_string());
    // Each may compile only some of the files, so the highest level is the one that fits them all.
    let of_classes = configurations().filter(|it| !compiles_only_module_info(it));
    let levels: Option<Vec<_>> = of_classes.map(|it| level(it, side)).collect();
    let highest = levels.into_iter().flatten().max_by_key(|it| match *it {
        Level::Release(number) => (number, false),
        Level::Source(number) => (number, true),
    });
    match highest {
        Some(Level::Release(number)) => set(setting::RELEASE, &number),
        Some(Level::Source(number)) => set(setting::SOURCE, &number),
        None => None,
    };
    if let Some(number) = configurations().filter_map(|it| toolchain(it, plugins)).max() {
        set(setting::TOOLCHAIN, &number);
    }
    if configurations().any(has_preview) {
        set(setting::PREVIEW, &true);
    }
    // Tests are patched into the main module, and read the whole class path.
    if side == Side::Test
        || executions.len() != 1
        || plugins.lineage.missing_parent.is_some()
        || configurations().any(is_loose)
    {
        set(setting::LOOSE_MODULES, &true);
    }
    settings
}

pub(super) fn encoding(configuration: &Configuration<'_>) -> Option<&'static Encoding> {
    let name = (configuration.value_or("encoding", "encoding"))
        .or_else(|| configuration.lineage.property("project.build.sourceEncoding"))?;
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    find(&name).or_else(|| find(&name.replace('_', "-")))
}

fn compiles_only_module_info(configuration: &Configuration<'_>) -> bool {
    let includes = configuration.texts("includes");
    !includes.is_empty() && includes.iter().all(|it| it.contains("module-info"))
}

fn level(configuration: &Configuration<'_>, side: Side) -> Option<Level> {
    let arguments = ["compilerArgs", "compilerArgument", "testCompilerArgument"];
    let sets_level = |word: &str| matches!(word, "--release" | "-source" | "--source");
    let mut arguments = arguments.iter().flat_map(|it| configuration.texts(it));
    if arguments.any(|it| it.split([' ', '=']).any(sets_level)) {
        return None;
    }
    let missing_parent = configuration.lineage.missing_parent.as_ref().map(|it| &it.0);
    // To Maven a property without a value is no value, but a missing parent may define it.
    let value = |name: &str| {
        let value = configuration.value_or(name, &format!("maven.compiler.{name}"));
        value.filter(|it| missing_parent.is_some() || !it.contains("${"))
    };
    let for_side = |main, test| side.pick(None, Some(test)).and_then(value).or_else(|| value(main));
    if let Some(release) = for_side("release", "testRelease") {
        return feature_release(&release).map(Level::Release);
    }
    let spring_boot = missing_parent.filter(|it| &*it.artifact == "spring-boot-starter-parent");
    let of_spring_boot = || configuration.lineage.property("java.version");
    if spring_boot.is_some_and(|it| compare_versions(&it.version, "3.1").is_ge()) {
        return feature_release(&of_spring_boot()?).map(Level::Release);
    }
    let source = for_side("source", "testSource").or_else(|| spring_boot.and(of_spring_boot()))?;
    feature_release(&source).map(Level::Source)
}

/// The 8 of `1.8` or `8`.
fn feature_release(text: &str) -> Option<u32> {
    text.strip_prefix("1.").unwrap_or(text).parse().ok()
}

/// The lowest version of the JDK that a toolchain asks for.
fn toolchain(configuration: &Configuration<'_>, plugins: &Plugins<'_>) -> Option<u32> {
    let of_plugin = |it: Execution<'_>| -> Option<Rc<str>> {
        let jdk = it.configuration.child("toolchains").child("jdk");
        jdk.value("version")
            .or_else(|| it.configuration.value_or("version", "toolchain.jdk.version"))
    };
    let version = (configuration.child("jdkToolchain").value("version"))
        .or_else(|| plugins.get("maven-toolchains-plugin")?.executions().find_map(of_plugin))?;
    let lowest = version.trim_start_matches(['[', '(']);
    lowest.strip_prefix("1.").unwrap_or(lowest).split(['.', ',', ']']).next()?.parse().ok()
}

fn has_preview(configuration: &Configuration<'_>) -> bool {
    let switch = configuration.value_or("enablePreview", "maven.compiler.enablePreview");
    switch.as_deref() == Some("true") || configuration.mentions("-enable-preview")
}

fn is_loose(configuration: &Configuration<'_>) -> bool {
    LOOSENING.iter().any(|it| configuration.mentions(it))
        || configuration.value("useModulePath").as_deref() == Some("false")
}
