//! Finds the projects: those of the given folders, those above them, and all that these list.

use std::{
    iter,
    path::{Path, PathBuf},
    rc::Rc,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_base::{Build, BuildPlace, Trail, plain_path, real_path};

use crate::{
    Machine,
    pom::{Checkout, Element, Fault, Lineage, LocalRepository, Pom, Poms, Settings},
};

/// A pom of the checkout.
pub(super) struct Project<'a> {
    pub(super) file: PathBuf,
    /// Its effective pom, or why the file can't be read at all.
    pub(super) pom: Result<Rc<Pom>, Fault>,
    pub(super) reactor: Rc<Reactor<'a>>,
    /// Why its dependencies can't be told.
    pub(super) doubt: Option<String>,
}

impl Project<'_> {
    pub(super) fn folder(&self) -> &Path {
        folder_of(&self.file)
    }
}

/// What the projects that are built together share.
pub(super) struct Reactor<'a> {
    pub(super) poms: Rc<Poms<'a>>,
    pub(super) fetch_command: String,
}

/// A project whose pom can't be worked out until all others are known.
struct Found<'a> {
    file: PathBuf,
    reactor: Rc<Reactor<'a>>,
    /// The index of the project that lists it.
    aggregator: Option<usize>,
}

struct Search<'a, 'b> {
    machine: &'b Machine,
    trail: &'a Trail,
    build: &'b mut Build,
    checkout: Rc<Checkout>,
    /// One for each different set of settings.
    readers: Vec<Rc<Poms<'a>>>,
    found: Vec<Found<'a>>,
    /// The indices in `found` by real path, since links can form cycles too.
    indices: FxHashMap<PathBuf, usize>,
    /// The projects that only an inactive profile lists.
    inactive: Vec<PathBuf>,
}

pub(super) fn discover<'a>(
    folders: &[PathBuf],
    machine: &Machine,
    trail: &'a Trail,
    build: &mut Build,
) -> Vec<Project<'a>> {
    let mut search = Search {
        machine,
        trail,
        build,
        checkout: Rc::default(),
        readers: Vec::new(),
        found: Vec::new(),
        indices: FxHashMap::default(),
        inactive: Vec::new(),
    };
    for folder in folders {
        search.add_folder(folder);
    }
    for Found { file, reactor, .. } in &search.found {
        if let Ok(document) = search.checkout.document(file, trail)
            && document.coordinates.has_placeholder()
        {
            let coordinates = reactor.poms.lineage(document.clone(), true).coordinates();
            search.checkout.add(coordinates, &document.file);
        }
    }
    let project = |Found { file, reactor, .. }: Found<'a>| Project {
        pom: reactor.poms.project(&file),
        file,
        reactor,
        doubt: None,
    };
    search.found.into_iter().map(project).collect()
}

impl<'a> Search<'a, '_> {
    /// Reads the reactors at and above `folder`, from the top down.
    fn add_folder(&mut self, folder: &Path) {
        if self.is_found(&folder.join("pom.xml")) {
            return;
        }
        let mut above = Vec::new();
        for ancestor in folder.ancestors() {
            if self.trail.is_file(&ancestor.join("pom.xml")) {
                above.insert(0, ancestor);
            }
            if self.trail.is_folder(&ancestor.join(".git")) {
                break;
            }
        }
        let top = above.first().copied().unwrap_or(folder);
        for project in above {
            // In a flat layout the aggregator is a sibling, which only `relativePath` leads to.
            for file in self.with_parents(project.join("pom.xml")).into_iter().rev() {
                self.add_reactor(file, top);
            }
            if let Some(data) = data_folder(project, folder) {
                if !self.build.unbuilt_folders.contains(&data) {
                    self.build.unbuilt_folders.push(data);
                }
                break;
            }
        }
        while let Some(file) = self.inactive.pop() {
            self.add_reactor(file, top);
        }
    }

    fn is_found(&self, file: &Path) -> bool {
        self.indices.contains_key(&real_path(file))
    }

    /// `file`, and the parents that it names by a path of its own.
    fn with_parents(&self, file: PathBuf) -> Vec<PathBuf> {
        let parent = |file: &PathBuf| {
            let document = self.checkout.document(file, self.trail).ok()?;
            Poms::relative_parent(&document, self.trail)
        };
        let mut seen = FxHashSet::default();
        iter::successors(Some(file), parent).take_while(|it| seen.insert(real_path(it))).collect()
    }

    fn add_reactor(&mut self, file: PathBuf, top: &Path) {
        if self.is_found(&file) {
            return;
        }
        let reactor = Rc::new(Reactor {
            poms: self.reader(folder_of(&file)),
            fetch_command: fetch_command(&file, top, self.trail),
        });
        let mut next = self.found.len();
        self.indices.insert(real_path(&file), next);
        self.found.push(Found { file, reactor: reactor.clone(), aggregator: None });
        while let Some(Found { file, .. }) = self.found.get(next) {
            if let Ok(document) = self.checkout.document(file, self.trail) {
                self.checkout.add(document.coordinates.clone(), &document.file);
                if document.sections().any(|it| !it.modules.is_empty()) {
                    self.add_listed(next, &reactor.poms.lineage(document, true));
                }
            }
            next += 1;
        }
    }

    fn add_listed(&mut self, aggregator: usize, lineage: &Lineage) {
        let document = &lineage.document;
        let mut fault = None;
        for section in document.sections() {
            let is_active = lineage.own_sections().iter().any(|it| Rc::ptr_eq(it, section));
            for module in &section.modules {
                let file = self.listed_file(module, lineage);
                if !is_active {
                    self.inactive.extend(file);
                } else if (file.is_some() || !self.has_extensions(document.folder()))
                    && let Err(why) = self.add_module(aggregator, file)
                {
                    let place = BuildPlace::line(&*document.file, module.line);
                    fault.get_or_insert((place, format!("the module `{}` {why}", module.text)));
                }
            }
        }
        self.build.faults.extend(fault);
    }

    /// An extension of Maven may let a module do without a pom.xml.
    fn has_extensions(&self, folder: &Path) -> bool {
        self.trail.is_file(&Settings::top_folder(folder, self.trail).join(".mvn/extensions.xml"))
    }

    fn listed_file(&self, module: &Element, lineage: &Lineage) -> Option<PathBuf> {
        let written = lineage.expand(&module.text).replace('\\', "/");
        let path = plain_path(&lineage.document.folder().join(written));
        let file = if self.trail.is_folder(&path) { path.join("pom.xml") } else { path };
        self.trail.is_file(&file).then_some(file)
    }

    fn add_module(&mut self, aggregator: usize, file: Option<PathBuf>) -> Result<(), &'static str> {
        let file = file.ok_or("has no pom.xml")?;
        let index = *self.indices.entry(real_path(&file)).or_insert(self.found.len());
        if index == self.found.len() {
            let reactor = self.found[aggregator].reactor.clone();
            self.found.push(Found { file, reactor, aggregator: Some(aggregator) });
            return Ok(());
        }
        let mut above = iter::successors(Some(aggregator), |&it| self.found[it].aggregator);
        if above.any(|it| it == index) { Err("is a module of itself") } else { Ok(()) }
    }

    fn reader(&mut self, folder: &Path) -> Rc<Poms<'a>> {
        let settings = Settings::read(Some(folder), self.machine, self.trail);
        if let Some(known) = self.readers.iter().find(|it| *it.settings == settings) {
            return known.clone();
        }
        let root = settings.local_repository.clone();
        let repository = Rc::new(LocalRepository { root, trail: self.trail });
        let mut poms = Poms::new(repository, settings, self.trail);
        poms.checkout = self.checkout.clone();
        let poms = Rc::new(poms);
        self.readers.push(poms.clone());
        poms
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The resources or the output of `project`, if `folder` lies there. A pom in them is a template, a
/// test's data or a copy.
fn data_folder(project: &Path, folder: &Path) -> Option<PathBuf> {
    let names = Vec::from_iter(folder.strip_prefix(project).ok()?.iter().map(|it| it.to_str()));
    match names[..] {
        [Some("target"), ..] => Some(project.join("target")),
        [Some("src"), Some(set), Some(kind), ..] if kind.starts_with("resources") => {
            Some(project.join("src").join(set).join(kind))
        }
        _ => None,
    }
}

/// The command, as it is typed in the folder `top`. The dependency plugin's goals would not do: they
/// look for the reactor's own modules in the repository.
fn fetch_command(file: &Path, top: &Path, trail: &Trail) -> String {
    let maven = if trail.is_file(&top.join("mvnw")) { "./mvnw" } else { "mvn" };
    let path = file.strip_prefix(top).unwrap_or(file).to_string_lossy();
    match shlex::try_quote(&path) {
        Ok(path) if path != "pom.xml" => format!("{maven} -f {path} test-compile"),
        _ => format!("{maven} test-compile"),
    }
}
