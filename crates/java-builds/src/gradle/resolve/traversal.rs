//! One walk of the graph of dependencies, breadth first.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    rc::Rc,
};

use scopewell_base::BuildPlace;

use super::{ClassPath, Entry, Resolver};
use crate::{
    gradle::{
        exclusions::Visits,
        metadata::{Wish, module_id},
        model::{Declared, EVERY_CONFIGURATION, Library, ProjectId, Role, Target},
        versions::Demands,
        walk,
    },
    pom::{Coordinates, Exclusion, Repository},
};

#[derive(PartialEq, Eq, Hash)]
enum Node {
    Project(ProjectId, Role),
    Library(Coordinates, String, Role),
}

/// Some dependencies, and the way by which they were reached.
#[derive(Clone)]
struct Step {
    declared: Rc<[Declared]>,
    exclusions: Rc<[Exclusion]>,
    /// It is `None` for those of the source set itself.
    origin: Option<Rc<BuildPlace>>,
    is_enforced: bool,
}

pub(super) struct Walk<'a> {
    resolver: &'a Resolver<'a>,
    project: ProjectId,
    is_test: bool,
    /// What the walk before this one heard, which decides this one's versions.
    earlier: &'a Demands,
    pub(super) demands: Demands,
    /// What was asked for, and the version that was used.
    pub(super) used: Vec<(Coordinates, Rc<str>)>,
    seen: Visits<Node>,
    waiting: VecDeque<Step>,
    pub(super) path: ClassPath,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        resolver: &'a Resolver<'a>,
        project: ProjectId,
        set: &str,
        earlier: &'a Demands,
        doubt: Option<String>,
    ) -> Self {
        Self {
            resolver,
            project,
            is_test: set.to_lowercase().contains("test"),
            earlier,
            demands: Demands::default(),
            used: Vec::new(),
            seen: Visits::new(),
            waiting: VecDeque::new(),
            path: ClassPath { doubt, ..ClassPath::default() },
        }
    }

    pub(super) fn run(&mut self, declared: &Rc<[Declared]>, exclusions: &Rc<[Exclusion]>) {
        let project = &self.resolver.model.projects[self.project];
        for coordinates in &project.forced {
            self.demands
                .request(&Library { coordinates: coordinates.clone(), ..Library::default() }, true);
        }
        let own = Step {
            declared: declared.clone(),
            exclusions: exclusions.clone(),
            origin: None,
            is_enforced: false,
        };
        if !project.managed.is_empty() && !declared.is_empty() {
            // Spring's management yields to a version in the script, and a later BOM to none.
            for declared in declared.iter().filter(|it| it.role == Role::Classes) {
                if let Target::Library(library) = &declared.target {
                    self.demands.request(library, true);
                }
            }
            let declared = project.managed.iter().rev().cloned().collect();
            self.waiting.push_back(Step { declared, is_enforced: true, ..own.clone() });
        }
        self.waiting.push_back(own);
        while let Some(step) = self.waiting.pop_front() {
            for declared in step.declared.iter() {
                self.visit(declared, &step);
            }
        }
    }

    fn visit(&mut self, declared: &Declared, step: &Step) {
        let origin = step.origin.clone().unwrap_or_else(|| Rc::new(declared.place.clone()));
        let trail = self.resolver.trail;
        match &declared.target {
            Target::Library(library)
                if step.exclusions.iter().any(|it| it.matches(&library.coordinates)) => {}
            Target::Library(library) if declared.role == Role::Constraint => {
                self.demands.request(library, step.is_enforced)
            }
            _ if declared.role == Role::Constraint => {}
            Target::Library(library) => {
                let id = module_id(&library.coordinates);
                match self.resolver.substitutes.get(&id).or(self.earlier.projects.get(&id)) {
                    Some(project) => self.visit_project(*project, declared, step, origin),
                    None => self.visit_library(library, declared, step, origin),
                }
            }
            Target::Project(project) => self.visit_project(*project, declared, step, origin),
            Target::Output(project, set) => self.add_output(*project, set, &origin),
            Target::File(path) => self.add_file(path, &origin),
            Target::Tree(folder) => {
                let is_library =
                    |it: &PathBuf| it.extension().is_some_and(|it| it == "jar" || it == "aar");
                for path in walk::files(folder, trail).into_iter().filter(is_library) {
                    self.add_file(&path, &origin);
                }
                // An absent `libs` is usual. Any other folder is probably filled by some task.
                if !trail.is_folder(folder) && !folder.ends_with("libs") {
                    self.add_file(folder, &origin);
                }
            }
            Target::Supplied(name) => self.add(Entry::Missing(name.clone()), &origin),
            Target::Configuration(..) | Target::Unread => {}
        }
    }

    fn visit_project(
        &mut self,
        id: ProjectId,
        declared: &Declared,
        step: &Step,
        origin: Rc<BuildPlace>,
    ) {
        let model = self.resolver.model;
        let project = &model.projects[id];
        let coordinates =
            Coordinates::new(project.group.as_deref().unwrap_or_default(), &project.name, "");
        if step.exclusions.iter().any(|it| it.matches(&coordinates)) {
            return;
        }

        self.demands.projects.insert(module_id(&coordinates), id);
        let set = if declared.role == Role::TestFixtures { "testFixtures" } else { "main" };
        let offered = self.resolver.offered(id, set);
        let everywhere =
            project.configurations.get(EVERY_CONFIGURATION).map_or(&[][..], |it| &it.exclusions);
        let excluded = [&declared.exclusions, &offered.exclusions, everywhere].concat();
        let node = Node::Project(id, declared.role);
        let Some(exclusions) = self.seen.enter(node, &step.exclusions, &excluded) else { return };
        let is_platform = declared.role.is_platform() || project.has_plugin("java-platform");
        if !is_platform {
            self.add_output(id, set, &origin);
        }
        let is_plain = project.has_plugin("java-base") && project.source_sets.contains_key(set);
        if self.path.doubt.is_none() {
            let unplain =
                || model.doubt(self.project, "what a project offers can't be told", &origin);
            let of_project =
                || project.doubt.clone().or((!is_plain).then(unplain)).filter(|_| !is_platform);
            self.path.doubt = offered.doubt.clone().or_else(of_project);
        }
        let is_enforced = declared.role == Role::EnforcedPlatform;
        self.waiting.push_back(Step {
            declared: offered.declared.clone(),
            exclusions,
            origin: Some(origin),
            is_enforced,
        });
    }

    fn visit_library(
        &mut self,
        library: &Library,
        declared: &Declared,
        step: &Step,
        origin: Rc<BuildPlace>,
    ) {
        let (libraries, role) = (self.resolver.libraries, declared.role);
        self.demands.request(library, role == Role::EnforcedPlatform);
        let version = self.earlier.choose(&library.coordinates, &libraries.cache);
        self.used.push((library.coordinates.clone(), version.clone()));
        let coordinates = Coordinates { version, ..library.coordinates.clone() };
        let node = Node::Library(coordinates.clone(), library.classifier.clone(), role);
        let Some(exclusions) = self.seen.enter(node, &step.exclusions, &declared.exclusions) else {
            return;
        };
        let name = match (library.classifier.as_str(), role) {
            ("", Role::TestFixtures) => format!("{coordinates}:test-fixtures"),
            ("", _) => coordinates.to_string(),
            (classifier, _) => format!("{coordinates}:{classifier}"),
        };
        let is_for_android = self.resolver.model.projects[self.project].is_android();
        let Some(variant) =
            libraries.variant(Wish { coordinates: coordinates.clone(), role, is_for_android })
        else {
            return self.add(Entry::Missing(name), &origin);
        };
        let files = match library.classifier.as_str() {
            "" => variant.files.clone(),
            classifier => vec![libraries.cache.jar(&coordinates, classifier)],
        };
        for file in files {
            self.add(
                file.map_or(Entry::Missing(name.clone()), |it| Entry::Library(name.clone(), it)),
                &origin,
            );
        }
        for missing in &variant.missing {
            self.add(Entry::Missing(missing.to_string()), &origin);
        }
        let is_enforced =
            role == Role::EnforcedPlatform || role == Role::Platform && step.is_enforced;
        self.demands.constrain(&variant, is_enforced);
        self.waiting.push_back(Step {
            declared: variant.dependencies.clone(),
            exclusions,
            origin: Some(origin),
            is_enforced,
        });
    }

    fn add_output(&mut self, project: ProjectId, set: &str, origin: &Rc<BuildPlace>) {
        let Some(found) = self.resolver.model.projects[project].source_sets.get(set) else {
            return;
        };
        self.add(Entry::SourceSet(project, set.into()), origin);
        // What is packed with a source set is often compiled against it, and does not see the rest.
        let sees_bundled = project != self.project || self.is_test;
        for (owner, name) in found.bundled.iter().filter(|_| sees_bundled) {
            self.add(Entry::SourceSet(*owner, name.clone()), origin);
        }
    }

    fn add_file(&mut self, path: &Path, origin: &Rc<BuildPlace>) {
        let (trail, root) = (self.resolver.trail, self.resolver.model.root_folder(self.project));
        let name = path.strip_prefix(root).unwrap_or(path).display().to_string();
        let is_there = trail.is_file(path) || trail.is_folder(path);
        self.add(
            if is_there { Entry::Library(name, path.into()) } else { Entry::Missing(name) },
            origin,
        );
    }

    fn add(&mut self, entry: Entry, origin: &Rc<BuildPlace>) {
        self.path.entries.entry(entry).or_insert_with(|| origin.clone());
    }
}
