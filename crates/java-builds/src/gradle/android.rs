//! What the Android plugin adds: variants, the platform's jar, and classes made from resources.

use std::path::{Path, PathBuf};

use scopewell_base::{Awaited, Dependency, Module, Provider, Trail, plain_path};

use super::{
    catalog, folders,
    model::{Content, Model, Project, ProjectId, capitalized, configuration_name, uncapitalized},
    walk,
};
use crate::Machine;

/// The module that the source set of a flavour or build type is a part of.
pub(super) fn base_set(name: &str) -> &'static str {
    ["androidTest", "testFixtures", "test"]
        .into_iter()
        .find(|it| name.starts_with(it))
        .unwrap_or("main")
}

/// Lets each base source set have the dependencies and folders of all its variants.
pub(super) fn merge_variants(project: &mut Project) {
    let kinds = [
        "Implementation",
        "CompileOnlyApi",
        "Api",
        "CompileOnly",
        "Compile",
        "Provided",
        "AnnotationProcessor",
    ];
    for name in Vec::from_iter(project.configurations.keys().cloned()) {
        let is_processor = name.starts_with("kapt") || name.starts_with("ksp");
        let base = match kinds.iter().find(|it| name.ends_with(**it)) {
            Some(kind) => configuration_name(base_set(&name), &uncapitalized(kind)),
            None if is_processor && !name.contains("Test") => "annotationProcessor".into(),
            None => continue,
        };
        if base.starts_with("testFixtures") {
            project.source_set("testFixtures");
        }
        project.configuration(&base).parents.push(name);
    }
    let variants = project.source_sets.extract_if(.., |name, _| name != base_set(name));
    for (name, mut variant) in Vec::from_iter(variants) {
        let base = project.source_set(base_set(&name));
        base.folders.append(&mut variant.folders);
        base.awaited.append(&mut variant.awaited);
        base.variant_roots.extend(variant.root);
    }
}

/// Adds the platform's jar and the classes that the plugin will generate.
pub(super) fn complete(
    model: &Model,
    id: ProjectId,
    set: &str,
    machine: &Machine,
    trail: &Trail,
    module: &mut Module,
) {
    let project = &model.projects[id];
    let level = project.android.compile_sdk.as_deref();
    let platform =
        sdk(model.root_folder(id), machine, trail).zip(level).and_then(|(sdk, level)| {
            let names = [format!("android-{level}"), format!("android-{level}.0")];
            names
                .into_iter()
                .map(|it| sdk.join("platforms").join(it))
                .find(|it| trail.is_folder(it))
        });
    let optional =
        project.android.optional_libraries.iter().map(|it| ("optional", format!("{it}.jar")));
    let jars =
        [("", "android.jar".to_owned())].into_iter().chain(optional).map(|(folder, name)| {
            let jar = platform
                .as_ref()
                .map(|it| it.join(folder).join(&name))
                .filter(|it| trail.is_file(it));
            let name =
                format!("android:{name}{}", level.map(|it| format!(":{it}")).unwrap_or_default());
            let dependency =
                Dependency::new(name, jar.map_or(Provider::Missing, Provider::Library));
            dependency.from(project.plugins["com.android.base"].clone())
        });
    module.dependencies.splice(..0, jars);

    let Some(namespace) =
        project.android.namespace.clone().or_else(|| manifest_package(project, trail))
    else {
        return module.awaited.push(Awaited::Anything("the Android plugin".into()));
    };
    let mut packages = vec![namespace.clone()];
    if set != "main" {
        packages
            .push(project.android.test_namespace.clone().unwrap_or(format!("{namespace}.test")));
    }
    let bindings = Vec::from_iter(binding_classes(project, set, trail));
    for package in packages {
        let classes = ["R", "BuildConfig", "Manifest", "BR"]
            .into_iter()
            .chain(bindings.iter().map(String::as_str));
        module.awaited.extend(classes.map(|it| Awaited::Name(format!("{package}.{it}"))));
    }
    if project.plugins.keys().any(|it| it.starts_with("androidx.navigation.safeargs")) {
        module.awaited.push(Awaited::Derived("Safe Args".into()));
    }
}

fn sdk(root: &Path, machine: &Machine, trail: &Trail) -> Option<PathBuf> {
    let properties =
        catalog::properties(&trail.read(&root.join("local.properties")).unwrap_or_default());
    let local = properties.into_iter().filter(|it| it.0 == "sdk.dir").map(|it| root.join(it.1));
    let named =
        ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(|it| machine.path_in(it));
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
    let usual = usual.into_iter().filter_map(|it| Some(machine.home.as_ref()?.join(it)));
    local
        .chain(named.map(PathBuf::from))
        .chain(usual)
        .map(|it| plain_path(&it))
        .find(|it| trail.is_folder(it))
}

fn manifest_package(project: &Project, trail: &Trail) -> Option<String> {
    let usual =
        || Some(folders::roots(project, "main", trail).first()?.join("AndroidManifest.xml"));
    let text =
        trail.read(&project.source_sets.get("main")?.manifest.clone().or_else(usual)?).ok()?;
    // Only the start tag is wanted, so the rest of the file may be anything.
    let tag = text.split_once("<manifest")?.1.split_once('>')?.0;
    let mut parts = tag.split(['"', '\'']);
    parts.find(|it| it.trim().trim_end_matches('=').trim_end() == "package")?;
    parts.next().map(String::from)
}

/// `databinding.MainActivityBinding` for each layout such as main_activity.xml.
fn binding_classes(project: &Project, set: &str, trail: &Trail) -> impl Iterator<Item = String> {
    let usual = folders::roots(project, set, trail).into_iter().map(|it| it.join("res"));
    let resources = usual.chain(folders::configured(project, set, &[Content::AndroidResources]));
    let is_layouts =
        |it: &PathBuf| it.file_name().is_some_and(|it| it.to_string_lossy().starts_with("layout"));
    let layouts = resources
        .flat_map(|it| trail.list(&it))
        .filter(is_layouts)
        .flat_map(|it| walk::files(&it, trail));
    layouts.filter_map(|it| {
        let words = it.file_name()?.to_str()?.strip_suffix(".xml")?.split(['_', '-']);
        Some(format!("databinding.{}Binding", String::from_iter(words.map(capitalized))))
    })
}
