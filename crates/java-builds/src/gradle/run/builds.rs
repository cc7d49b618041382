//! Finds builds, and goes through the phases of each: settings, build logic, and projects.

use std::{
    mem,
    path::{Path, PathBuf},
};

use scopewell_base::{BuildPlace, plain_path};

use super::{BuildLogic, Context, Late, ProjectState, Run, value::Value};
use crate::gradle::{
    catalog,
    model::{BuildId, BuildModel, Project, ProjectId},
    script::{self, Dialect},
    walk,
};

/// The longest chain of builds that include each other.
const MAX_NESTED_BUILDS: usize = 16;

impl Run<'_> {
    pub(super) fn read_builds(&mut self) {
        for folder in self.folders {
            if self.has_project_at(folder) {
                continue;
            }
            // buildSrc gets its meaning from the build around it, even if it has a settings file.
            let is_logic = |it: &&Path| it.ends_with("buildSrc");
            let start = folder.ancestors().find(is_logic).and_then(Path::parent).unwrap_or(folder);
            let roots = [start, folder]
                .map(|from| from.ancestors().find(|it| self.script(it, "settings").is_some()));
            for root in roots.into_iter().flatten() {
                self.read_build(root);
            }
            if !self.has_project_at(folder) {
                self.read_build(folder);
            }
        }
    }

    fn has_project_at(&self, folder: &Path) -> bool {
        self.model.projects.iter().any(|it| it.folder == folder)
    }

    fn script(&self, folder: &Path, stem: &str) -> Option<PathBuf> {
        let names = [format!("{stem}.gradle"), format!("{stem}.gradle.kts")];
        names.into_iter().map(|it| folder.join(it)).find(|it| self.trail.is_file(it))
    }

    fn read_build(&mut self, folder: &Path) -> BuildId {
        let is_here = |it: &BuildModel| self.model.projects[it.root].folder == folder;
        if let Some(known) = self.model.builds.iter().position(is_here) {
            return known;
        }
        let build = self.model.builds.len();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let root = self.new_project(build, None, &name, folder);
        self.model.builds.push(BuildModel { root, ..BuildModel::default() });
        self.logic.push(BuildLogic::default());
        self.renew_steps();
        self.read_properties(root);
        self.read_catalog(root, "libs", &folder.join("gradle/libs.versions.toml"));
        if let Some(settings) = self.script(folder, "settings") {
            self.run_script(&settings, root, Value::object(root, &["settings"]), false);
            self.adopt_strays(root);
        }
        if self.trail.is_folder(&folder.join("buildSrc")) {
            self.include_build(root, &folder.join("buildSrc"));
        }
        self.find_logic(build);
        self.run_projects(build);
        build
    }

    pub(super) fn include_build(&mut self, root: ProjectId, folder: &Path) {
        if self.open_scripts.len() < MAX_NESTED_BUILDS && self.trail.is_folder(folder) {
            let included = self.read_build(folder);
            self.model.builds[self.model.projects[root].build].included.push(included);
        }
    }

    pub(super) fn new_project(
        &mut self,
        build: BuildId,
        parent: Option<ProjectId>,
        name: &str,
        folder: &Path,
    ) -> ProjectId {
        let (id, name, folder) = (self.model.projects.len(), name.to_owned(), plain_path(folder));
        self.steps += 100;
        self.model.projects.push(Project { build, parent, name, folder, ..Project::default() });
        self.states.push(ProjectState::default());
        for set in ["main", "test"] {
            self.model.projects[id].source_set(set);
        }
        if let Some(parent) = parent {
            self.model.projects[parent].children.push(id);
        }
        id
    }

    /// Where the settings can't be read in full, the folders below them are taken for their projects.
    fn adopt_strays(&mut self, root: ProjectId) {
        let Some(doubt) = self.model.build_of(root).unread_include.clone() else { return };
        let top = self.model.projects[root].folder.clone();
        for folder in self.folders {
            let Ok(below) = folder.strip_prefix(&top) else { continue };
            let is_apart =
                |it: &Path| it.ends_with("buildSrc") || self.script(it, "settings").is_some();
            if self.has_project_at(folder)
                || folder.ancestors().take_while(|it| *it != top).any(is_apart)
            {
                continue;
            }
            let names = Vec::from_iter(below.iter().map(|it| it.to_string_lossy()));
            let project = self.include(root, &names.join(":"));
            self.model.projects[project].doubt = Some(doubt.clone());
        }
    }

    fn read_properties(&mut self, project: ProjectId) {
        let is_root = self.model.projects[project].parent.is_none();
        let folders =
            [Some(&*self.model.projects[project].folder), self.user_home.filter(|_| is_root)];
        let texts = folders.map(|it| self.trail.read(&it?.join("gradle.properties")).ok());
        for (key, value) in texts.iter().flatten().flat_map(|it| catalog::properties(it)) {
            self.states[project].properties.insert(key, Value::of_text(&value));
        }
    }

    /// Finds the precompiled plugins and the Kotlin declarations that `build`'s scripts can use.
    fn find_logic(&mut self, build: BuildId) {
        let (root, scope) = (self.model.builds[build].root, self.new_scope(None, false));
        self.logic[build].scope = Some(scope);
        let included = &self.model.builds[build].included;
        let is_logic =
            |it: &&Project| included.contains(&it.build) && it.has_plugin("java-gradle-plugin");
        let projects = self.model.projects.iter().filter(is_logic);
        let folders = projects.flat_map(|it| {
            ["kotlin", "groovy", "java"].map(|name| it.folder.join("src/main").join(name))
        });
        for folder in Vec::from_iter(folders) {
            for file in walk::files(&folder, self.trail) {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                if let Some(id) = name.strip_suffix(".gradle.kts").or(name.strip_suffix(".gradle"))
                {
                    let package = file.parent().and_then(|it| it.strip_prefix(&folder).ok());
                    let package =
                        package.into_iter().flatten().map(|it| format!("{}.", it.display()));
                    self.logic[build]
                        .plugins
                        .insert(package.chain([id.into()]).collect(), file.clone());
                    self.logic[build].plugins.entry(id.into()).or_insert(file.clone());
                } else if name.ends_with(".kt")
                    && let Ok(text) = self.trail.read(&file)
                    && let Ok(block) = script::parse(&text, Dialect::Kotlin)
                {
                    let delegate = Value::Unknown;
                    let cx = Context {
                        file: file.as_path().into(),
                        line: 1,
                        project: root,
                        scope,
                        delegate,
                        is_unsure: false,
                    };
                    self.declare_shared(&cx, &block);
                }
            }
        }
    }

    fn run_projects(&mut self, build: BuildId) {
        let projects = self.model.family(self.model.builds[build].root);
        let hooks = mem::take(&mut self.logic[build].project_hooks);
        let root = &self.model.projects[projects[0]];
        let (settings_doubt, folder) = (root.doubt.clone(), root.folder.clone());
        self.model.builds[build].doubt = self.model.builds[build].doubt.take().or(settings_doubt);
        for &id in &projects[1..] {
            self.read_properties(id);
        }
        if folder.ends_with("buildSrc") {
            self.add_plugin(projects[0], "java-gradle-plugin", &BuildPlace::file(folder), false);
        }
        for &id in &projects {
            self.renew_steps();
            let (project, itself) = (&self.model.projects[id], Value::project(id));
            let script = match &project.script_name {
                Some(name) => {
                    Some(plain_path(&project.folder.join(name))).filter(|it| self.trail.is_file(it))
                }
                None => self.script(&project.folder, "build"),
            };
            self.model.projects[id].script = script.clone();
            for hook in &hooks {
                self.invoke(hook, Some(&itself), &[Value::project(id)], false);
            }
            if let Some(script) = script {
                self.run_script(&script, id, itself, false);
            }
            self.run_late_hooks(id);
        }
        // A script may have given hooks to a project whose own script had ended.
        let hooks = mem::take(&mut self.logic[build].project_hooks);
        for id in projects {
            for hook in &hooks {
                self.invoke(hook, Some(&Value::project(id)), &[Value::project(id)], false);
            }
            self.run_late_hooks(id);
            let group = self.property(id, "group").and_then(|it| self.text(&it));
            let version = self.property(id, "version").and_then(|it| self.text(&it));
            let project = &mut self.model.projects[id];
            project.version = version.map(|it| it.to_string());
            project.group = project.group.take().or(group.map(|it| it.to_string()));
        }
    }

    fn run_late_hooks(&mut self, project: ProjectId) {
        while self.steps < self.step_limit && !self.states[project].late_hooks.is_empty() {
            for (late, closure) in mem::take(&mut self.states[project].late_hooks) {
                for element in self.elements(project, late).items() {
                    self.invoke(&closure, Some(element), std::slice::from_ref(element), false);
                }
            }
        }
    }

    pub(super) fn elements(&self, project: ProjectId, late: Late) -> Value {
        let sets = self.model.projects[project].source_sets.iter();
        match late {
            Late::Project => Value::project(project),
            Late::SourceSets => {
                Value::of_list(sets.map(|(name, _)| Value::object(project, &["sourceSets", name])))
            }
            Late::Suites => {
                let suites = sets.filter(|(name, set)| set.is_suite || *name == "test");
                Value::of_list(
                    suites.map(|(name, _)| Value::object(project, &["testing", "suites", name])),
                )
            }
        }
    }
}
