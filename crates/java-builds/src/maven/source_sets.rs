//! What a project compiles, from which folders and with which settings.

use std::path::{Path, PathBuf};

use scopewell_base::{Awaited, BuildPlace, Dependency, Module, Provider, Trail};

use super::{
    Side, compiler, generators,
    plugins::{Execution, Plugins, path_in},
    processors::{self, Processors},
    reactor::Project,
};
use crate::{
    awaited,
    pom::{Coordinates, Pom},
    setting,
};

/// The languages whose plugins compile classes for Java to use. Their folders may hold Java too.
const LANGUAGES: [&str; 3] = ["kotlin", "groovy", "scala"];

pub(super) struct SourceSet {
    /// All of its module but the class path. The name is only what follows the project's.
    pub(super) module: Module,
    pub(super) side: Side,
    pub(super) processors: Processors,
    /// What stands in for a part of its sources, for itself and for all that see it.
    pub(super) companions: Vec<Dependency>,
    /// The plugin that will put other classes into its jar, for those that depend on the jar.
    pub(super) repackager: Option<Awaited>,
}

impl SourceSet {
    fn new(suffix: &str, side: Side) -> Self {
        let (module, processors) = (Module::new(suffix), Processors::OnClassPath);
        Self { module, side, processors, companions: Vec::new(), repackager: None }
    }

    pub(super) fn has_sources(&self) -> bool {
        !self.module.folders.is_empty()
    }
}

/// The project's main source set, that of its tests, and then those that are compiled apart.
pub(super) fn of(project: &Project<'_>, trail: &Trail) -> Vec<SourceSet> {
    let mut sets = vec![SourceSet::new("", Side::Main), SourceSet::new(" (test)", Side::Test)];
    match &project.pom {
        Ok(pom) => {
            let layout = Layout::of(pom, trail);
            let apart = Vec::from_iter(sets.iter_mut().flat_map(|it| layout.fill(it)));
            sets.extend(apart);
            layout.add_repackaging(&mut sets[0]);
        }
        Err(_) => {
            for set in &mut sets {
                let root = project.folder().join(set.side.pick("src/main", "src/test"));
                set.module.folders.extend(Some(root.join("java")).filter(|it| trail.is_folder(it)));
                set.module.awaited = awaited::in_folders(&[root], trail);
            }
        }
    }
    for SourceSet { module, .. } in &mut sets {
        module.origin = Some(BuildPlace::file(&project.file));
        module.doubt.clone_from(&project.doubt);
        module.fetch_command = Some(project.reactor.fetch_command.clone());
        for own in project.pom.iter().map(|it| &it.coordinates) {
            let parts = [(setting::GROUP, &own.group), (setting::VERSION, &own.version)];
            let given = parts.into_iter().filter(|it| !it.1.is_empty());
            module.settings.extend(given.map(|(name, value)| (name.into(), value.to_string())));
        }
    }
    sets
}

/// Where a project keeps things.
pub(super) struct Layout<'a> {
    pom: &'a Pom,
    pub(super) plugins: Plugins<'a>,
    pub(super) folder: &'a Path,
    /// The build directory.
    pub(super) target: PathBuf,
    pub(super) trail: &'a Trail,
}

impl<'a> Layout<'a> {
    fn of(pom: &'a Pom, trail: &'a Trail) -> Self {
        let (plugins, folder) = (Plugins::of(&pom.lineage), pom.lineage.document.folder());
        let mut layout = Self { pom, plugins, folder, target: folder.join("target"), trail };
        layout.target = layout.build_path("directory").unwrap_or(layout.target);
        layout
    }

    fn build_path(&self, name: &str) -> Option<PathBuf> {
        path_in(self.folder, &self.pom.lineage.property(&format!("project.build.{name}"))?)
    }

    /// The folder of the compiled classes, if the project has been built.
    pub(super) fn classes(&self, side: Side) -> Option<PathBuf> {
        let folder = self.build_path(side.pick("outputDirectory", "testOutputDirectory"));
        folder.filter(|it| self.trail.is_folder(it))
    }

    /// Where plugins write sources unless they are told otherwise.
    pub(super) fn generated(&self, side: Side) -> PathBuf {
        self.target.join(side.pick("generated-sources", "generated-test-sources"))
    }

    /// src/main or src/test.
    pub(super) fn root(&self, side: Side) -> PathBuf {
        self.folder.join("src").join(side.pick("main", "test"))
    }

    /// Fills in `set`, and returns the source sets of its side that are compiled apart.
    fn fill(&self, set: &mut SourceSet) -> Vec<SourceSet> {
        let side = set.side;
        let executions = compiler::executions(&self.plugins, side);
        let mut folders = self.source_folders(side);
        let (mut together, mut apart) = (Vec::new(), Vec::new());
        for execution in &executions {
            let roots = execution.configuration.paths("compileSourceRoots");
            let is_usual = roots.is_empty() || roots.iter().any(|it| folders.contains(it));
            if is_usual || execution.id.starts_with("default-") {
                // That a second pass names the usual output does not show that there will be any.
                folders.extend(roots.into_iter().filter(|it| *it != self.generated(side)));
                together.push(execution);
            } else {
                apart.push(self.compiled_apart(execution, roots, side));
            }
        }
        // A parent describes the folders of its heirs, and compiles none of them itself.
        if &*self.pom.packaging == "pom" && executions.iter().all(|it| it.goals.is_empty()) {
            folders.retain(|it| it.starts_with(self.root(side)));
        }
        self.configure(set, &together);
        let (generated, written): (Vec<_>, Vec<_>) = folders
            .into_iter()
            .partition(|it| it.starts_with(&self.target) && !self.folder.starts_with(&self.target));
        set.module.folders = self.existing(written);
        generators::add(self, set, generated);
        self.add_other_languages(set);
        apart
    }

    fn compiled_apart(
        &self,
        execution: &Execution<'_>,
        roots: Vec<PathBuf>,
        side: Side,
    ) -> SourceSet {
        let mut set = SourceSet::new(&format!(" ({})", execution.id), side);
        self.configure(&mut set, &[execution]);
        set.module.settings.insert(setting::LOOSE_MODULES.into(), true.to_string());
        set.module.folders = self.existing(roots);
        set.module.folders.retain(|it| !it.starts_with(&self.target));
        set
    }

    fn configure(&self, set: &mut SourceSet, executions: &[&Execution<'_>]) {
        let unconfigured = Execution::unconfigured("", &self.pom.lineage);
        let first = executions.first().copied().unwrap_or(&unconfigured);
        set.module.settings = compiler::settings(executions, &self.plugins, set.side);
        set.module.encoding = compiler::encoding(&first.configuration);
        set.processors = processors::declared(executions);
    }

    /// Those of `folders` that exist, without the ones that lie in another.
    pub(super) fn existing(&self, folders: Vec<PathBuf>) -> Vec<PathBuf> {
        let mut kept = Vec::<PathBuf>::new();
        for folder in folders {
            if !kept.iter().any(|it| folder.starts_with(it)) && self.trail.is_folder(&folder) {
                kept.retain(|it| !it.starts_with(&folder));
                kept.push(folder);
            }
        }
        kept
    }

    fn source_folders(&self, side: Side) -> Vec<PathBuf> {
        let is_tycho = self.pom.packaging.starts_with("eclipse-") && side == Side::Main;
        let own = self.build_path(side.pick("sourceDirectory", "testSourceDirectory"));
        let mut folders = vec![own.unwrap_or_else(|| self.root(side).join("java"))];
        folders.extend(is_tycho.then(|| self.folder.join("src")));
        folders.extend(LANGUAGES.map(|it| self.root(side).join(it)));
        for plugin in self.plugins.used() {
            let (goals, list) = match &*plugin.artifact {
                "build-helper-maven-plugin" => (["add-source", "add-test-source"], "sources"),
                "kotlin-maven-plugin" => (["compile", "test-compile"], "sourceDirs"),
                _ => continue,
            };
            let goal = side.pick(goals[0], goals[1]);
            let executions = plugin.executions().filter(|it| it.goals.contains(&goal));
            folders.extend(executions.flat_map(|it| it.configuration.paths(list)));
        }
        folders
    }

    /// Awaits the classes that come from other files than Java's, and uses them once they are built.
    fn add_other_languages(&self, set: &mut SourceSet) {
        let root = self.root(set.side);
        let mut inputs = self.existing([vec![root.clone()], set.module.folders.clone()].concat());
        // One of these may lie among the resources, which are not searched otherwise.
        inputs.extend(self.existing(generators::input_folders(self, set.side)));
        let awaited = awaited::in_folders(&inputs, self.trail);
        let is_compiler =
            |name: &str| LANGUAGES.iter().chain(&["gmaven"]).any(|it| name.contains(it));
        let is_mixed = LANGUAGES.iter().any(|it| set.module.folders.contains(&root.join(it)))
            || !awaited.is_empty() && self.plugins.used().any(|it| is_compiler(&it.artifact));
        if is_mixed {
            set.companions.extend(self.classes(set.side).map(library));
        }
        set.module.awaited.extend(awaited);
    }

    /// A shaded jar has classes under names that no source or library has.
    fn add_repackaging(&self, main: &mut SourceSet) {
        let Some(plugin) = self.plugins.get("maven-shade-plugin") else { return };
        if plugin.executions().all(|it| it.configuration.items("relocations").is_empty()) {
            return;
        }
        let Coordinates { artifact, version, .. } = &self.pom.coordinates;
        let jar = self.target.join(format!("{artifact}-{version}.jar"));
        if self.trail.is_file(&jar) {
            main.companions.push(library(jar));
        } else if !main.has_sources() || artifact.contains("shade") {
            // Any other project shades a library in order to hide it.
            main.repackager = Some(Awaited::Anything(plugin.artifact.to_string()));
        }
    }
}

fn library(path: PathBuf) -> Dependency {
    Dependency::new(path.to_string_lossy().into_owned(), Provider::Library(path))
}
