//! Effective poms: what a pom says once its parents, profiles, properties and BOMs are applied.
//!
//! Maven's projects and the libraries of both Maven and Gradle are described by poms. [`Poms`] reads
//! each of them once, from wherever a [`Repository`] says that it is.

mod activation;
mod document;
mod lineage;
mod reader;
mod repository;
mod settings;
mod version;
mod xml;

use std::{fmt, path::PathBuf, rc::Rc};

use rustc_hash::FxHashMap;
use scopewell_base::BuildPlace;

pub(crate) use self::{
    lineage::Lineage,
    reader::{Checkout, Poms},
    repository::{LocalRepository, Repository},
    settings::Settings,
    version::{VersionRange, compare_versions},
    xml::Element,
};

/// What is wrong with a pom, and where.
pub(crate) type Fault = (BuildPlace, String);

/// The name of one version of an artifact.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Coordinates {
    pub(crate) group: Rc<str>,
    pub(crate) artifact: Rc<str>,
    /// It is empty where a pom gives none. In a dependency it may be a [`VersionRange`].
    pub(crate) version: Rc<str>,
}

impl Coordinates {
    pub(crate) fn new(group: &str, artifact: &str, version: &str) -> Self {
        Self { group: group.into(), artifact: artifact.into(), version: version.into() }
    }

    /// Whether a property that has no value is left in them.
    pub(crate) fn has_placeholder(&self) -> bool {
        [&self.group, &self.artifact, &self.version].iter().any(|it| it.contains("${"))
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.group, self.artifact)?;
        if self.version.is_empty() { Ok(()) } else { write!(f, ":{}", self.version) }
    }
}

/// The class paths that a dependency is on. Of two scopes, the wider is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Import,
    System,
    Test,
    Provided,
    Runtime,
    Compile,
}

/// A line of a pom.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) file: Rc<PathBuf>,
    pub(crate) line: u32,
}

impl From<&Place> for BuildPlace {
    fn from(place: &Place) -> Self {
        Self::line(&*place.file, place.line)
    }
}

/// A `<dependency>`, with its properties replaced.
#[derive(Clone, Debug)]
pub(crate) struct Dependency {
    pub(crate) coordinates: Coordinates,
    /// Its `<type>`, such as `jar`, `test-jar` or `pom`.
    pub(crate) kind: Rc<str>,
    /// It is empty if there is none. See also [`Self::file_classifier`].
    pub(crate) classifier: Rc<str>,
    /// Without one, the scope is [`Scope::Compile`].
    pub(crate) scope: Option<Scope>,
    pub(crate) optional: bool,
    pub(crate) exclusions: Rc<[Exclusion]>,
    pub(crate) system_path: Option<Rc<str>>,
    pub(crate) place: Place,
}

/// What tells two dependencies apart, whatever their versions: the group, the artifact, the
/// extension and the classifier.
pub(crate) type Key = [Rc<str>; 4];

impl Dependency {
    /// Whether its type stands for a jar that goes on the class path.
    pub(crate) fn is_jar(&self) -> bool {
        matches!(&*self.kind, "jar" | "test-jar" | "bundle" | "maven-plugin" | "ejb" | "ejb-client")
    }

    /// The classifier in the name of its file, which some types imply.
    pub(crate) fn file_classifier(&self) -> Rc<str> {
        match (&*self.classifier, &*self.kind) {
            ("", "test-jar") => "tests".into(),
            ("", "ejb-client") => "client".into(),
            _ => self.classifier.clone(),
        }
    }

    pub(crate) fn key(&self) -> Key {
        let Coordinates { group, artifact, .. } = &self.coordinates;
        let is_alias = self.is_jar() && &*self.kind != "jar";
        let extension = if is_alias { "jar".into() } else { self.kind.clone() };
        [group.clone(), artifact.clone(), extension, self.file_classifier()]
    }
}

/// An `<exclusion>`. Either part may be `*`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exclusion {
    pub(crate) group: Rc<str>,
    pub(crate) artifact: Rc<str>,
}

impl Exclusion {
    pub(crate) fn matches(&self, coordinates: &Coordinates) -> bool {
        let matches = |pattern: &str, name: &str| pattern == "*" || pattern == name;
        matches(&self.group, &coordinates.group) && matches(&self.artifact, &coordinates.artifact)
    }
}

/// The effective `<dependencyManagement>`.
#[derive(Debug, Default)]
pub(crate) struct Management {
    /// The pom's own entries, and then those of each BOM. A large BOM is shared, and never copied.
    tables: Vec<Rc<FxHashMap<Key, Dependency>>>,
}

impl Management {
    pub(crate) fn get(&self, key: &Key) -> Option<&Dependency> {
        self.tables.iter().find_map(|it| it.get(key))
    }

    /// All entries. Of two with one key, the first counts.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Dependency> {
        self.tables.iter().flat_map(|it| it.values())
    }

    fn import(&mut self, bom: &Self) {
        for table in &bom.tables {
            if !self.tables.iter().any(|it| Rc::ptr_eq(it, table)) {
                self.tables.push(table.clone());
            }
        }
    }
}

/// An effective pom.
#[derive(Debug)]
pub(crate) struct Pom {
    pub(crate) coordinates: Coordinates,
    pub(crate) packaging: Rc<str>,
    /// Where the artifact has moved to.
    pub(crate) relocation: Option<Coordinates>,
    /// Its own and the inherited ones, completed from [`Self::managed`].
    pub(crate) dependencies: Vec<Dependency>,
    pub(crate) managed: Management,
    /// The parents and BOMs that are absent or damaged, and the places that ask for them.
    pub(crate) missing: Vec<(Coordinates, Place)>,
    /// Why Maven would refuse it.
    pub(crate) fault: Option<Fault>,
    pub(crate) lineage: Lineage,
}
