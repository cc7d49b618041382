//! Makes modules of the source sets of all projects, and links them.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_base::{Awaited, Build, Dependency, Module, Provider, Trail};

use super::{
    Side,
    class_path::{ClassPaths, Entry, Target},
    processors::{self, Processors},
    reactor::Project,
    source_sets::{self, SourceSet},
};

/// The index of a project, and that of one of its source sets.
type SetId = (usize, usize);

struct Linker<'a> {
    projects: &'a [Project<'a>],
    indices: FxHashMap<&'a Path, usize>,
    sets: Vec<Vec<SourceSet>>,
    /// For a source set, those that were given a folder which it compiles too.
    lenders: FxHashMap<SetId, Vec<SetId>>,
    is_processor: Vec<bool>,
}

/// A module whose class path is being put together.
struct Linked {
    module: Module,
    /// The source sets that it sees, and itself.
    seen: FxHashSet<SetId>,
    processors: Vec<Awaited>,
}

pub(super) fn add(projects: &[Project<'_>], trail: &Trail, build: &mut Build) {
    let mut linker = Linker {
        projects,
        indices: projects.iter().enumerate().map(|(index, it)| (&*it.file, index)).collect(),
        sets: projects.iter().map(|it| source_sets::of(it, trail)).collect(),
        lenders: FxHashMap::default(),
        is_processor: projects.iter().map(|it| processors::is_project_one(it, trail)).collect(),
    };
    let mut pending = Vec::from_iter(linker.ids().filter(|&it| linker.set(it).has_sources()));
    let mut built = Vec::from_iter(pending.iter().map(|it| projects[it.0].folder().to_owned()));
    built.dedup();
    build.unbuilt_folders.extend(built);
    linker.name_modules();
    linker.share_folders();
    let (mut class_paths, mut entries) = (ClassPaths::new(trail), FxHashMap::default());
    let mut modules = BTreeMap::new();
    while let Some(id) = pending.pop() {
        modules.entry(id).or_insert_with(|| {
            let entries = entries.entry(id.0).or_insert_with(|| class_paths.of(&projects[id.0]));
            let linked = linker.link(id, entries);
            pending.extend(linked.seen);
            linked.module
        });
    }
    linker.lend_class_paths(&mut modules);
    build.modules.extend(modules.into_values());
}

impl Linker<'_> {
    fn ids(&self) -> impl Iterator<Item = SetId> {
        let sets = self.sets.iter().enumerate();
        sets.flat_map(|(project, sets)| (0..sets.len()).map(move |set| (project, set)))
    }

    fn set(&self, (project, set): SetId) -> &SourceSet {
        &self.sets[project][set]
    }

    fn artifact(&self, project: usize) -> String {
        let project = &self.projects[project];
        let artifact =
            project.pom.iter().map(|it| &it.coordinates.artifact).find(|it| !it.is_empty());
        let folder = || project.folder().file_name().unwrap_or_default().to_string_lossy().into();
        artifact.map_or_else(folder, |it| it.to_string())
    }

    fn name_modules(&mut self) {
        let mut counts = FxHashMap::<String, usize>::default();
        for (project, set) in Vec::from_iter(self.ids()) {
            let name = self.artifact(project) + &self.set((project, set)).module.name;
            let count = counts.entry(name.clone()).and_modify(|it| *it += 1).or_insert(1);
            let unique = if *count == 1 { name } else { format!("{name} #{count}") };
            self.sets[project][set].module.name = unique;
        }
    }

    /// A file can be in only one module. A folder that several compile goes to the project that holds
    /// it, or else to the first, and the others see that one.
    fn share_folders(&mut self) {
        let mut claims = Vec::<(PathBuf, SetId)>::new();
        for id in self.ids() {
            claims.extend(self.set(id).module.folders.iter().map(|it| (it.clone(), id)));
        }
        claims.sort_by_key(|(folder, id)| !folder.starts_with(self.projects[id.0].folder()));
        let mut owners = FxHashMap::default();
        for (folder, id) in claims {
            let owner = *owners.entry(folder.clone()).or_insert(id);
            if owner != id {
                self.sets[id.0][id.1].module.folders.retain(|it| *it != folder);
                self.lenders.entry(id).or_default().push(owner);
            }
        }
    }

    /// Each project may compile only some files of a shared folder, so its module gets what any of them has.
    fn lend_class_paths(&self, modules: &mut BTreeMap<SetId, Module>) {
        for id in self.ids() {
            for lender in self.lenders.get(&id).into_iter().flatten() {
                let Some(borrower) = modules.get(&id).cloned() else { continue };
                let Some(owner) = modules.get_mut(lender) else { continue };
                let is_new = |it: &Dependency| {
                    it.name != owner.name
                        && owner.dependencies.iter().all(|own| own.name != it.name)
                };
                let added = Vec::from_iter(borrower.dependencies.into_iter().filter(is_new));
                owner.dependencies.extend(added);
                owner.awaited.extend(borrower.awaited);
                owner.awaited.sort();
                owner.awaited.dedup();
                owner.doubt = owner.doubt.take().or(borrower.doubt);
            }
        }
    }

    fn link(&self, id: SetId, entries: &[Entry]) -> Linked {
        let set = self.set(id);
        let (mut module, seen) = (set.module.clone(), FxHashSet::from_iter([id]));
        module.coordinates =
            self.projects[id.0].pom.iter().map(|it| it.coordinates.to_string()).next();
        let mut linked = Linked { module, seen, processors: Vec::new() };
        self.add_companions(&mut linked, id, None);
        // What is compiled apart sees all of its side that was compiled before it, and tests see main.
        let earlier = (0..id.1).rev().map(|it| (id.0, it));
        for other in earlier.filter(|&it| it.1 == 0 || self.set(it).side == set.side) {
            self.see(&mut linked, other, None);
        }
        for entry in entries.iter().filter(|it| it.is_for_main || set.side == Side::Test) {
            self.add_entry(&mut linked, entry);
        }
        let awaited = &mut linked.module.awaited;
        match &set.processors {
            Processors::OnClassPath => awaited.append(&mut linked.processors),
            Processors::Listed(listed) => awaited.extend_from_slice(listed),
        }
        awaited.sort();
        awaited.dedup();
        linked
    }

    fn add_entry(&self, linked: &mut Linked, entry: &Entry) {
        match &entry.target {
            Target::Library(library) => {
                let dependency = Dependency::new(&library.name, library.provider.clone());
                linked.module.dependencies.push(dependency.from((&entry.origin).into()));
                let processor = library.processor.as_deref();
                linked.processors.extend(processor.map(|it| Awaited::Derived(it.into())));
            }
            Target::Project(file, side) => {
                let Some(&project) = self.indices.get(file.as_path()) else { return };
                if self.projects[project].doubt.is_some() && linked.module.doubt.is_none() {
                    let name = self.artifact(project);
                    linked.module.doubt =
                        Some(format!("it needs `{name}`, which may need anything"));
                }
                if let Some(side) = side {
                    let id = (project, side.pick(0, 1));
                    linked.module.awaited.extend(self.set(id).repackager.clone());
                    self.see(linked, id, Some(entry));
                }
            }
        }
    }

    fn see(&self, linked: &mut Linked, id: SetId, entry: Option<&Entry>) {
        if self.see_alone(linked, id, entry) {
            self.add_companions(linked, id, entry);
        }
    }

    /// Returns whether the source set was not seen before.
    fn see_alone(&self, linked: &mut Linked, id: SetId, entry: Option<&Entry>) -> bool {
        if !linked.seen.insert(id) {
            return false;
        }
        let name = &self.set(id).module.name;
        linked.push(Dependency::new(name, Provider::Module), entry);
        if id.1 == 0 && self.is_processor[id.0] {
            linked.processors.push(Awaited::Derived(name.clone()));
        }
        true
    }

    fn add_companions(&self, linked: &mut Linked, id: SetId, entry: Option<&Entry>) {
        for &lender in self.lenders.get(&id).into_iter().flatten() {
            self.see_alone(linked, lender, entry);
        }
        for companion in &self.set(id).companions {
            linked.push(companion.clone(), entry);
        }
    }
}

impl Linked {
    fn push(&mut self, mut dependency: Dependency, entry: Option<&Entry>) {
        dependency.origin = entry.map(|it| (&it.origin).into());
        self.module.dependencies.push(dependency);
    }
}
