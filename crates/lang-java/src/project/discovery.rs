//! Finds the builds that a project's files are parts of. Nothing here runs in a query.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    FolderRole,
    hir::{Build, Db, Provider, Trail, plain_path, setting, shown_path},
};
pub(crate) use scopewell_java_builds::BUILD_FILES;
use scopewell_java_builds::Machine;

use super::{
    class_path::{entries_of, given, of_environment},
    jdk::{JDK, installation},
};

const GENERATED: [&str; 4] = [
    "target/generated-sources",
    "target/generated-test-sources",
    "build/generated",
    "build/generated-src",
];

pub(crate) fn folder_role(folder: &Path) -> Option<FolderRole> {
    let has_build_file = |folder: &Path| BUILD_FILES.iter().any(|it| folder.join(it).is_file());
    let is_data = |name: &str| name.starts_with("resources") || name.ends_with("templates");
    let mut around = folder.ancestors().skip(2);
    if folder.file_name().and_then(|it| it.to_str()).is_some_and(is_data)
        && around.next().is_some_and(|it| it.ends_with("src"))
        && around.next().is_some_and(has_build_file)
    {
        return Some(FolderRole::Data);
    }
    has_build_file(folder).then(|| FolderRole::Module(GENERATED.map(|it| folder.join(it)).into()))
}

pub(crate) fn read_build(db: &dyn Db, files: &[&Path], trail: &Trail) -> Build {
    let folders = nearest_build_folders(files, trail);
    let mut build = Build::default();
    if !folders.is_empty() {
        let jdk = installation(db).as_ref();
        let machine =
            Machine::current(jdk.map(|it| it.home.clone()), jdk.and_then(|it| it.release));
        build = scopewell_java_builds::read(&folders, &machine, trail);
    }
    let class_path = match given(db) {
        Some(given) => &given.entries,
        None if build.modules.is_empty() => of_environment(db),
        None => &[][..],
    };
    // As javac does, it seeks sources on the class path too.
    build
        .library_folders
        .extend(class_path.iter().filter(|it| it.is_dir()).map(|it| plain_path(it)));
    if given(db).is_some() {
        for module in &mut build.modules {
            module.dependencies.retain(|it| it.provider == Provider::Module);
        }
    }
    build
}

/// For each of `files`, the innermost folder around it that has a build file.
fn nearest_build_folders(files: &[&Path], trail: &Trail) -> BTreeSet<PathBuf> {
    let parents: FxHashSet<_> = files.iter().filter_map(|it| it.parent()).collect();
    let (mut found, mut seen) = (BTreeSet::new(), FxHashSet::default());
    for parent in parents {
        for folder in plain_path(&parent.join(".")).ancestors() {
            if !seen.insert(folder.to_owned()) {
                break;
            }
            if BUILD_FILES.iter().any(|it| trail.is_file(&folder.join(it))) {
                found.insert(folder.to_owned());
                break;
            }
            // What lies above a repository is no part of its build.
            if folder.join(".git").is_dir() {
                break;
            }
        }
    }
    found
}

pub(crate) fn tools(db: &dyn Db) -> Vec<(&'static str, String)> {
    let jdk = installation(db).as_ref().map_or("none was found".to_owned(), |jdk| {
        let release = jdk.release.map(|it| format!("Java {it} ")).unwrap_or_default();
        format!("{release}at {}, from {}", jdk.home.display(), origin_of_jdk(db))
    });
    let origin = if given(db).is_some() { "the setting `classpath`" } else { "CLASSPATH" };
    let entries = entries_of(db, None).into_iter();
    let entries =
        entries.map(|it| ("class path", format!("{}, from {origin}", shown_path(it).display())));
    [("JDK", jdk)].into_iter().chain(entries).collect()
}

fn origin_of_jdk(db: &dyn Db) -> &'static str {
    if setting(db, JDK.name).is_some() {
        "the setting `jdk`"
    } else if std::env::var_os("JAVA_HOME").is_some_and(|it| !it.is_empty()) {
        "JAVA_HOME"
    } else {
        "PATH"
    }
}
