//! Makes a module of each source set that has sources, or that another one sees.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_base::{Awaited, Build, BuildPlace, Dependency, Module, Provider, Trail};

use super::{
    android,
    cache::Cache,
    configurations::contents,
    conventions::PROCESSORS,
    folders, graph,
    metadata::{Libraries, ModuleId},
    model::{BuildId, BuildModel, Model, Project, ProjectId, Role, Target, configuration_name},
    options, plugins,
    resolve::{Entry, Resolver},
};
use crate::{Machine, pom::Settings};

pub(super) fn add(
    model: &Model,
    user_home: Option<&Path>,
    machine: &Machine,
    trail: &Trail,
    build: &mut Build,
) {
    let uses_local = model.builds.iter().any(|it| it.uses_maven_local);
    let settings =
        if uses_local { Settings::read(None, machine, trail) } else { Settings::default() };
    let libraries = [None, settings.local_repository.clone()].map(|local| {
        Libraries::new(
            Cache::new(user_home.map(PathBuf::from), local, trail),
            settings.clone(),
            trail,
        )
    });
    let resolver = |(id, it): (BuildId, &BuildModel)| {
        let libraries = &libraries[usize::from(it.uses_maven_local)];
        Resolver {
            model,
            libraries,
            trail,
            substitutes: substitutes(model, id),
            offers: Default::default(),
        }
    };
    let mut maker = Maker {
        model,
        machine,
        trail,
        resolvers: model.builds.iter().enumerate().map(resolver).collect(),
        names: project_names(model, &build.modules),
        wanted: IndexSet::new(),
        compiled: FxHashMap::default(),
    };
    for (id, project) in model.projects.iter().enumerate() {
        build.unbuilt_folders.push(project.build_folder());
        let with_sources = project
            .source_sets
            .keys()
            .filter(|it| !folders::sources(project, it, trail).is_empty());
        maker.wanted.extend(with_sources.map(|it| (id, it.clone())));
    }
    let mut modules = Vec::new();
    while let Some((project, set)) = maker.wanted.get_index(modules.len()).cloned() {
        modules.push(maker.module(project, &set));
    }
    build.faults.extend(graph::mark_cycles(&mut modules));
    graph::share_folders(&mut modules);
    build.modules.append(&mut modules);
}

struct Maker<'a> {
    model: &'a Model,
    machine: &'a Machine,
    trail: &'a Trail,
    /// One for each build.
    resolvers: Vec<Resolver<'a>>,
    /// One for each project.
    names: Vec<String>,
    wanted: IndexSet<(ProjectId, String)>,
    compiled: FxHashMap<(ProjectId, String), Vec<PathBuf>>,
}

impl Maker<'_> {
    fn name(&self, project: ProjectId, set: &str) -> String {
        let name = &self.names[project];
        if set == "main" { name.clone() } else { format!("{name} ({set})") }
    }

    fn module(&mut self, id: ProjectId, set: &str) -> Module {
        let (model, trail) = (self.model, self.trail);
        let (project, mut module) = (&model.projects[id], Module::new(self.name(id, set)));
        let root = &model.projects[model.build_of(id).root];
        let script = project.script.as_ref().or(root.script.as_ref());
        module.origin = script.map(BuildPlace::file);
        let version = project.version.as_deref().unwrap_or_default();
        module.coordinates =
            project.group.as_ref().map(|it| format!("{it}:{}:{version}", project.name));
        module.folders = folders::sources(project, set, trail);
        module.fetch_command = Some(self.fetch_command(id));
        self.add_compiled(id, set, &mut module);
        let class_path = self.resolvers[project.build].class_path(id, set);
        for (entry, origin) in class_path.entries {
            let dependency =
                |name, provider| Dependency::new(name, provider).from((*origin).clone());
            match entry {
                Entry::Library(name, path) => {
                    module.dependencies.push(dependency(name, Provider::Library(path)))
                }
                Entry::Missing(name) => {
                    module.dependencies.push(dependency(name, Provider::Missing))
                }
                Entry::SourceSet(other, set)
                    if model.projects[other].source_sets.contains_key(&set) =>
                {
                    module.dependencies.push(dependency(self.name(other, &set), Provider::Module));
                    self.add_compiled(other, &set, &mut module);
                    self.wanted.insert((other, set));
                }
                Entry::SourceSet(..) => {}
            }
        }
        let place = BuildPlace::file(script.unwrap_or(&project.folder));
        let no_plugin = || model.doubt(id, "no plugin for Java is plainly applied", &place);
        let stated = [
            &project.doubt,
            &model.build_of(id).doubt,
            &project.source_sets[set].doubt,
            &class_path.doubt,
        ];
        module.doubt = stated
            .into_iter()
            .find_map(Clone::clone)
            .or((!project.has_plugin("java-base")).then(no_plugin));
        module
            .awaited
            .extend(project.awaited.iter().chain(&project.source_sets[set].awaited).cloned());
        module.awaited.extend(self.of_generators(id, set));
        folders::add_generated(project, set, trail, &mut module);
        options::apply(model, id, set, &mut module);
        if project.is_android() {
            android::complete(model, id, set, self.machine, trail, &mut module);
        }
        module.awaited.sort_unstable();
        module.awaited.dedup();
        module
    }

    fn add_compiled(&mut self, id: ProjectId, set: &str, module: &mut Module) {
        let find = || folders::compiled(&self.model.projects[id], set, self.trail);
        for folder in self.compiled.entry((id, set.into())).or_insert_with(find) {
            module
                .dependencies
                .push(Dependency::new(folder.to_string_lossy(), Provider::Library(folder.clone())));
        }
    }

    /// What annotation processors will make, and what protoc will make of other libraries' files.
    fn of_generators(&self, project: ProjectId, set: &str) -> Vec<Awaited> {
        let declared =
            |kind| contents(self.model, project, &configuration_name(set, kind)).declared;
        let processors = declared(PROCESSORS);
        let names = processors.iter().filter(|it| it.role == Role::Classes).filter_map(|it| {
            match &it.target {
                Target::Library(library) => {
                    let (group, artifact) =
                        (&library.coordinates.group, &library.coordinates.artifact);
                    (!plugins::is_silent_processor(group, artifact)).then(|| artifact.to_string())
                }
                Target::Project(other) => Some(self.names[*other].clone()),
                _ => Some("an annotation processor".into()),
            }
        });
        let protoc = (!declared("protobuf").is_empty()).then(|| Awaited::Anything("protoc".into()));
        names.map(Awaited::Derived).chain(protoc).collect()
    }

    /// Gradle downloads a jar only when a task needs it, so the command compiles every source set.
    fn fetch_command(&self, id: ProjectId) -> String {
        let project = &self.model.projects[id];
        let mut above = self.model.root_folder(id).ancestors();
        let program = if above.any(|it| self.trail.is_file(&it.join("gradlew"))) {
            "./gradlew"
        } else {
            "gradle"
        };
        if project.is_android() {
            return format!("{program} --continue assembleDebug assembleAndroidTest test");
        }
        let sets = project.source_sets.keys().filter(|it| !matches!(it.as_str(), "main" | "test"));
        let with_sources = sets.filter(|it| self.wanted.contains(&(id, it.to_string())));
        format!(
            "{program} --continue testClasses{}",
            String::from_iter(with_sources.map(|it| format!(" {it}Classes")))
        )
    }
}

/// A name for each project. Those of any build but the first start with the name of their root.
fn project_names(model: &Model, others: &[Module]) -> Vec<String> {
    let mut taken = FxHashSet::from_iter(others.iter().map(|it| it.name.clone()));
    let name = |(id, project): (ProjectId, &Project)| {
        let root = &model.projects[model.build_of(id).root].name;
        let plain = match (project.parent, project.build) {
            (None, _) => root.clone(),
            (_, 0) => model.path(id),
            _ => format!("{root}{}", model.path(id)),
        };
        let numbered = (2..).map(|it| format!("{plain} #{it}"));
        let is_free =
            |it: &String| !taken.contains(&format!("{it} (test)")) && taken.insert(it.clone());
        [plain.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    };
    model.projects.iter().enumerate().map(name).collect()
}

/// The projects that stand in for libraries in `build`: those of the builds that it includes, or that
/// are included together with it.
fn substitutes(model: &Model, build: BuildId) -> FxHashMap<ModuleId, ProjectId> {
    let around = model
        .builds
        .iter()
        .enumerate()
        .filter(|(id, it)| *id == build || it.included.contains(&build));
    let included =
        FxHashSet::from_iter(around.flat_map(|(_, it)| &it.included).filter(|it| **it != build));
    let projects = model.projects.iter().enumerate().filter(|(_, it)| included.contains(&it.build));
    projects
        .filter_map(|(id, it)| Some(([it.group.as_deref()?.into(), it.name.as_str().into()], id)))
        .collect()
}
