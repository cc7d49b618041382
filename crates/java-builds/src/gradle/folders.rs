//! Where a source set's sources, generated sources and compiled classes are.

use std::path::{Path, PathBuf};

use scopewell_base::{Awaited, Module, Trail};

use super::{
    android,
    model::{Content, Project},
    walk,
};
use crate::awaited;

const OTHER_LANGUAGES: [&str; 3] = ["kotlin", "groovy", "scala"];
/// How far below build/generated a folder may be named after its source set.
const MAX_LAYOUT_DEPTH: usize = 4;

/// The folders such as src/main. An Android module has one more for each variant.
pub(super) fn roots(project: &Project, set: &str, trail: &Trail) -> Vec<PathBuf> {
    let (src, own) = (project.folder.join("src"), &project.source_sets[set]);
    let mut roots = vec![own.root.clone().unwrap_or_else(|| src.join(set))];
    if project.is_android() {
        // A folder such as sharedTest is no variant, and counts only where a script adds it.
        let is_variant =
            |name: &str| name != set && android::base_set(name) == set && !name.ends_with("Test");
        let found = trail.list(&src).into_iter();
        roots.extend(
            found.filter(|it| it.file_name().and_then(|it| it.to_str()).is_some_and(is_variant)),
        );
        roots.extend_from_slice(&own.variant_roots);
    }
    roots
}

/// The folders that the scripts name.
pub(super) fn configured(project: &Project, set: &str, contents: &[Content]) -> Vec<PathBuf> {
    let folders = project.source_sets[set].folders.iter();
    folders.filter(|it| contents.contains(&it.content)).map(|it| it.path.clone()).collect()
}

/// The folders that exist and may hold Java files which people have written.
pub(super) fn sources(project: &Project, set: &str, trail: &Trail) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for (index, root) in roots(project, set, trail).iter().enumerate() {
        if trail.is_folder(root) {
            let has_java = index > 0 || !project.source_sets[set].lacks_default_folder;
            folders.extend(
                has_java
                    .then_some("java")
                    .into_iter()
                    .chain(OTHER_LANGUAGES)
                    .map(|it| root.join(it)),
            );
        }
    }
    for folder in configured(project, set, &[Content::Java, Content::OtherLanguage]) {
        if !folders.contains(&folder) && !folder.starts_with(project.build_folder()) {
            folders.push(folder);
        }
    }
    folders.retain(|it| trail.is_folder(it));
    folders
}

/// Adds the sources that the build has generated, and says what it has yet to make.
pub(super) fn add_generated(project: &Project, set: &str, trail: &Trail, module: &mut Module) {
    let build = project.build_folder();
    for folder in project.source_sets[set]
        .folders
        .iter()
        .filter(|it| matches!(it.content, Content::Java | Content::OtherLanguage))
    {
        let shown =
            folder.path.strip_prefix(&project.folder).unwrap_or(&folder.path).display().to_string();
        let is_built = folder.path.starts_with(&build);
        let looks_generated =
            !folder.is_conditional && shown.split(['/', '\\', '-']).any(|it| it.starts_with("gen"));
        if (is_built || looks_generated) && trail.list(&folder.path).is_empty() {
            module.awaited.push(Awaited::Anything(format!("the task that fills {shown}")));
        } else if is_built {
            module.generated_folders.push(folder.path.clone());
        }
    }
    let of_scripts =
        Vec::from_iter(project.source_sets.values().flat_map(|it| &it.folders).map(|it| &it.path));
    for top in ["generated", "generated-src"]
        .map(|it| build.join(it))
        .iter()
        .filter(|it| trail.is_folder(it))
    {
        let parts = split(project, top, 0, trail).unwrap_or_else(|| vec![("main", top.clone())]);
        let own = parts.into_iter().filter(|(owner, _)| *owner == set).map(|it| it.1);
        module
            .generated_folders
            .extend(own.filter(|it| !of_scripts.iter().any(|named| it.starts_with(named))));
    }
    let mut inputs = roots(project, set, trail);
    let others =
        configured(project, set, &[Content::Java, Content::OtherLanguage, Content::Definitions]);
    let apart = Vec::from_iter(
        others.into_iter().filter(|it| !inputs.iter().any(|root| it.starts_with(root))),
    );
    inputs.extend(apart);
    module.awaited.extend(awaited::in_folders(&inputs, trail));
}

/// The parts of a folder of generated sources and their source sets, if its layout names any.
fn split<'a>(
    project: &'a Project,
    folder: &Path,
    depth: usize,
    trail: &Trail,
) -> Option<Vec<(&'a str, PathBuf)>> {
    let name = folder.file_name()?.to_str()?;
    let of_variant = [("UnitTest", "test"), ("AndroidTest", "androidTest")]
        .into_iter()
        .find(|it| name.ends_with(it.0));
    if let Some(set) = project
        .source_sets
        .get_key_value(name)
        .map(|it| it.0.as_str())
        .or(of_variant.map(|it| it.1))
    {
        return Some(vec![(set, folder.to_owned())]);
    }
    // Below these the names are those of packages.
    if depth == MAX_LAYOUT_DEPTH || matches!(name, "com" | "org" | "net" | "io") {
        return None;
    }
    let children = trail.list(folder).into_iter().filter(|it| trail.is_folder(it));
    let parts = Vec::from_iter(children.map(|it| split(project, &it, depth + 1, trail).ok_or(it)));
    let is_told = parts.iter().any(Result::is_ok);
    is_told.then(|| {
        parts.into_iter().flat_map(|it| it.unwrap_or_else(|it| vec![("main", it)])).collect()
    })
}

/// The folders of classes that were compiled from other languages than Java.
pub(super) fn compiled(project: &Project, set: &str, trail: &Trail) -> Vec<PathBuf> {
    let build = project.build_folder();
    let of_android = match set {
        "main" => "debug",
        "test" => "debugUnitTest",
        _ => "debugAndroidTest",
    };
    let mut folders = OTHER_LANGUAGES.map(|it| build.join("classes").join(it).join(set)).to_vec();
    folders.extend(project.is_android().then(|| build.join("tmp/kotlin-classes").join(of_android)));
    folders.retain(|it| trail.is_folder(it));
    if folders.is_empty() {
        return folders;
    }
    // Classes whose sources are gone are stale.
    let is_foreign = |it: &PathBuf| {
        it.extension().is_some_and(|it| it == "kt" || it == "groovy" || it == "scala")
    };
    let has_sources =
        sources(project, set, trail).iter().any(|it| walk::files(it, trail).iter().any(is_foreign));
    if has_sources { folders } else { Vec::new() }
}
