//! What the scripts of some builds have said about their projects.

mod declared;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use indexmap::IndexMap;
use scopewell_base::{Awaited, BuildPlace};

pub(super) use self::declared::{Declared, Library, Role, Target};
use super::catalog::Catalog;
use crate::pom::{Coordinates, Exclusion};

/// An index into [`Model::projects`].
pub(super) type ProjectId = usize;
/// An index into [`Model::builds`].
pub(super) type BuildId = usize;

#[derive(Default)]
pub(super) struct Model {
    pub(super) builds: Vec<BuildModel>,
    pub(super) projects: Vec<Project>,
    pub(super) faults: Vec<(BuildPlace, String)>,
}

/// The projects of one settings file.
#[derive(Default)]
pub(super) struct BuildModel {
    pub(super) root: ProjectId,
    /// The builds that supply its plugins or stand in for its libraries.
    pub(super) included: Vec<BuildId>,
    pub(super) catalogs: BTreeMap<String, Catalog>,
    pub(super) plugin_versions: BTreeMap<String, String>,
    pub(super) uses_maven_local: bool,
    /// Why it may have projects that were not found.
    pub(super) unread_include: Option<String>,
    /// Why all its projects are doubtful.
    pub(super) doubt: Option<String>,
}

#[derive(Default)]
pub(super) struct Project {
    pub(super) build: BuildId,
    pub(super) parent: Option<ProjectId>,
    pub(super) children: Vec<ProjectId>,
    pub(super) name: String,
    pub(super) folder: PathBuf,
    pub(super) build_folder: Option<PathBuf>,
    pub(super) script_name: Option<String>,
    pub(super) script: Option<PathBuf>,
    pub(super) group: Option<String>,
    pub(super) version: Option<String>,
    /// The plugins that are applied, and where.
    pub(super) plugins: IndexMap<String, BuildPlace>,
    pub(super) configurations: IndexMap<String, Configuration>,
    pub(super) source_sets: IndexMap<String, SourceSet>,
    /// The versions that are forced on all its class paths.
    pub(super) forced: Vec<Coordinates>,
    /// The BOMs and versions that Spring's dependency management has been given, in order.
    pub(super) managed: Vec<Declared>,
    pub(super) options: Vec<CompileOption>,
    pub(super) has_preview: bool,
    pub(super) has_loose_modules: bool,
    /// Whether code that was not read may have changed its compiler's options.
    pub(super) has_unread_code: bool,
    pub(super) android: Android,
    pub(super) awaited: BTreeSet<Awaited>,
    pub(super) doubt: Option<String>,
}

/// The name of the configuration whose exclusions and parents count for every class path.
pub(super) const EVERY_CONFIGURATION: &str = "*";

#[derive(Default)]
pub(super) struct Configuration {
    pub(super) declared: Vec<Declared>,
    pub(super) parents: Vec<String>,
    pub(super) exclusions: Vec<Exclusion>,
    pub(super) doubt: Option<String>,
}

#[derive(Default)]
pub(super) struct SourceSet {
    /// The folder that stands for src/NAME.
    pub(super) root: Option<PathBuf>,
    /// The same for those of its Android variants that have been moved.
    pub(super) variant_roots: Vec<PathBuf>,
    pub(super) folders: Vec<SourceFolder>,
    /// Whether src/NAME/java has been replaced.
    pub(super) lacks_default_folder: bool,
    pub(super) manifest: Option<PathBuf>,
    pub(super) is_suite: bool,
    /// Whether the suite names its test framework.
    pub(super) has_framework: bool,
    /// The source sets whose classes are packed with its own.
    pub(super) bundled: Vec<(ProjectId, String)>,
    pub(super) awaited: BTreeSet<Awaited>,
    pub(super) doubt: Option<String>,
}

pub(super) struct SourceFolder {
    pub(super) path: PathBuf,
    pub(super) content: Content,
    pub(super) is_conditional: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Java,
    /// Kotlin, Groovy or Scala, among which there may be Java.
    OtherLanguage,
    /// Files that classes are generated from.
    Definitions,
    AndroidResources,
}

/// One assignment to an option of the compiler.
pub(super) struct CompileOption {
    pub(super) kind: OptionKind,
    pub(super) reach: Reach,
    /// It is `None` if the value can't be read, or may not be assigned.
    pub(super) value: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OptionKind {
    Release,
    Source,
    Toolchain,
    Encoding,
}

/// The compile tasks that an option is set for.
#[derive(PartialEq, Eq)]
pub(super) enum Reach {
    /// Those that have no value of their own.
    Default,
    AllTasks,
    SourceSet(String),
}

#[derive(Default)]
pub(super) struct Android {
    pub(super) namespace: Option<String>,
    pub(super) test_namespace: Option<String>,
    pub(super) compile_sdk: Option<String>,
    /// The names that `useLibrary` was given.
    pub(super) optional_libraries: Vec<String>,
}

impl Model {
    /// The path of a project, such as `:` or `:net:common`.
    pub(super) fn path(&self, project: ProjectId) -> String {
        let mut names = Vec::from_iter(self.lineage(project).map(|it| &*self.projects[it].name));
        names.pop();
        names.reverse();
        format!(":{}", names.join(":"))
    }

    /// `project`, and then its ancestors.
    pub(super) fn lineage(&self, project: ProjectId) -> impl Iterator<Item = ProjectId> {
        std::iter::successors(Some(project), |it| self.projects[*it].parent)
    }

    /// `project`, and then its descendants.
    pub(super) fn family(&self, project: ProjectId) -> Vec<ProjectId> {
        let (mut family, mut next) = (vec![project], 0);
        while let Some(&member) = family.get(next) {
            family.extend(&self.projects[member].children);
            next += 1;
        }
        family
    }

    pub(super) fn build_of(&self, project: ProjectId) -> &BuildModel {
        &self.builds[self.projects[project].build]
    }

    pub(super) fn root_folder(&self, project: ProjectId) -> &Path {
        &self.projects[self.build_of(project).root].folder
    }

    pub(super) fn child(&self, parent: ProjectId, name: &str) -> Option<ProjectId> {
        self.projects[parent].children.iter().copied().find(|it| self.projects[*it].name == name)
    }

    /// The project that `path` names in a script of `from`.
    pub(super) fn find(&self, from: ProjectId, path: &str) -> Option<ProjectId> {
        let start = if path.starts_with(':') { self.build_of(from).root } else { from };
        path.split(':').filter(|it| !it.is_empty()).try_fold(start, |at, name| self.child(at, name))
    }

    /// A sentence that ends with `place`, named from the root of `project`'s build.
    pub(super) fn doubt(&self, project: ProjectId, what: &str, place: &BuildPlace) -> String {
        let mut place = place.clone();
        if let Ok(short) = place.file.strip_prefix(self.root_folder(project)) {
            place.file = short.to_owned();
        }
        format!("{what} ({place})")
    }
}

impl BuildModel {
    pub(super) fn kotlin_version(&self) -> Option<&str> {
        let mut plugins = self.plugin_versions.iter();
        plugins.find(|(id, _)| id.starts_with("org.jetbrains.kotlin.")).map(|it| it.1.as_str())
    }
}

impl Project {
    pub(super) fn build_folder(&self) -> PathBuf {
        self.build_folder.clone().unwrap_or_else(|| self.folder.join("build"))
    }

    pub(super) fn has_plugin(&self, id: &str) -> bool {
        self.plugins.contains_key(id)
    }

    pub(super) fn is_android(&self) -> bool {
        self.has_plugin("com.android.base")
    }

    pub(super) fn configuration(&mut self, name: &str) -> &mut Configuration {
        self.configurations.entry(name.into()).or_default()
    }

    pub(super) fn source_set(&mut self, name: &str) -> &mut SourceSet {
        self.source_sets.entry(name.into()).or_default()
    }
}

/// The name of a source set's configuration: `testImplementation`, but `implementation` for main.
pub(super) fn configuration_name(set: &str, kind: &str) -> String {
    if set == "main" { kind.into() } else { format!("{set}{}", capitalized(kind)) }
}

/// What stands for a source set in the names of its tasks: `Test`, but nothing for main.
pub(super) fn task_infix(set: &str) -> String {
    if set == "main" { String::new() } else { capitalized(set) }
}

pub(super) fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn uncapitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
