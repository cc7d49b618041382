//! Turns a project's dependencies into the entries of its class paths.

use std::{path::PathBuf, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_base::{Provider, Trail};

use super::{
    Side,
    graph::{self, Node},
    plugins::path_in,
    processors,
    reactor::Project,
};
use crate::MISSING_POM;
use crate::pom::{Coordinates, Place, Pom, Poms, Scope};

/// Something on the class path of a project's tests.
pub(super) struct Entry {
    pub(super) target: Target,
    /// Whether the main code sees it too.
    pub(super) is_for_main: bool,
    pub(super) origin: Place,
}

pub(super) enum Target {
    /// The project with this pom. Without a side it only lends its dependencies.
    Project(Rc<PathBuf>, Option<Side>),
    Library(Rc<Library>),
}

pub(super) struct Library {
    pub(super) name: String,
    pub(super) provider: Provider,
    /// Its artifact, if it is an annotation processor.
    pub(super) processor: Option<Rc<str>>,
}

/// Finds each jar once, however many projects use it.
pub(super) struct ClassPaths<'a> {
    trail: &'a Trail,
    /// By the folder of the repository, and then by coordinates and classifier.
    jars: FxHashMap<Option<PathBuf>, Jars>,
}

type Jars = FxHashMap<(Coordinates, Rc<str>), Rc<Library>>;

impl<'a> ClassPaths<'a> {
    pub(super) fn new(trail: &'a Trail) -> Self {
        Self { trail, jars: FxHashMap::default() }
    }

    pub(super) fn of(&mut self, project: &Project<'_>) -> Vec<Entry> {
        let Ok(root) = &project.pom else { return Vec::new() };
        let poms = &project.reactor.poms;
        let jars = self.jars.entry(poms.settings.local_repository.clone()).or_default();
        let mut entries = Vec::new();
        // The poms that are known to be missing, and whether the main code has been told.
        let mut told = FxHashSet::default();
        for (coordinates, place) in &root.missing {
            told.insert((coordinates.clone(), true));
            let target = missing_pom(coordinates);
            entries.push(Entry { target, is_for_main: true, origin: place.clone() });
        }
        for node in graph::resolve(root, poms) {
            let is_for_main =
                matches!(node.scope, Scope::Compile | Scope::Provided | Scope::System);
            let origin = &root.dependencies[node.direct].place;
            let mut add =
                |target| entries.push(Entry { target, is_for_main, origin: origin.clone() });
            let target = target(&node, root, poms, jars, self.trail);
            let needs_own_pom = match &target {
                Some(Target::Library(it)) => it.provider != Provider::Missing,
                Some(Target::Project(..)) => false,
                None => &*node.dependency.kind == "pom",
            };
            target.map(&mut add);
            let lacks_own_pom = needs_own_pom && node.pom.is_none() && node.scope != Scope::System;
            let others = node.pom.iter().flat_map(|it| &it.missing).map(|it| &it.0);
            for coordinates in others.chain(lacks_own_pom.then_some(&node.dependency.coordinates)) {
                if !told.contains(&(coordinates.clone(), true))
                    && told.insert((coordinates.clone(), is_for_main))
                {
                    add(missing_pom(coordinates));
                }
            }
        }
        entries
    }
}

fn target(
    node: &Node,
    root: &Pom,
    poms: &Poms<'_>,
    jars: &mut Jars,
    trail: &Trail,
) -> Option<Target> {
    let dependency = &node.dependency;
    let (coordinates, classifier) = (&dependency.coordinates, dependency.file_classifier());
    if let Some(file) = &node.project {
        let side = if classifier.starts_with("test") { Side::Test } else { Side::Main };
        return Some(Target::Project(file.clone(), dependency.is_jar().then_some(side)));
    }
    if !dependency.is_jar() {
        return None;
    }
    if dependency.scope == Some(Scope::System) {
        let folder = root.lineage.document.folder();
        let path = dependency.system_path.as_ref().and_then(|it| path_in(folder, it));
        let path = path.filter(|it| trail.is_file(it));
        // Since Java 9 the classes of tools.jar are a part of the JDK itself.
        let is_in_jdk = dependency.system_path.as_ref().is_some_and(|it| it.ends_with("tools.jar"));
        let is_needed = path.is_some() || !is_in_jdk;
        return is_needed.then(|| Target::Library(library(coordinates, &classifier, path)));
    }
    let jar =
        jars.entry((coordinates.clone(), classifier)).or_insert_with_key(|(_, classifier)| {
            library(coordinates, classifier, poms.repository.jar(coordinates, classifier))
        });
    Some(Target::Library(jar.clone()))
}

fn library(coordinates: &Coordinates, classifier: &str, jar: Option<PathBuf>) -> Rc<Library> {
    let colon = if classifier.is_empty() { "" } else { ":" };
    Rc::new(Library {
        name: format!("{coordinates}{colon}{classifier}"),
        provider: jar.map_or(Provider::Missing, Provider::Library),
        processor: processors::is_library_one(coordinates).then(|| coordinates.artifact.clone()),
    })
}

/// It stands for the dependencies that the pom would have named.
fn missing_pom(coordinates: &Coordinates) -> Target {
    let name = format!("{coordinates}{MISSING_POM}");
    Target::Library(Rc::new(Library { name, provider: Provider::Missing, processor: None }))
}
