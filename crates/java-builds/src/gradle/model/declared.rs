//! Dependencies as scripts and metadata declare them.

use std::path::PathBuf;

use scopewell_base::BuildPlace;

use super::ProjectId;
use crate::pom::{Coordinates, Exclusion};

/// A dependency as a script declares it.
#[derive(Clone, Debug)]
pub(crate) struct Declared {
    pub(crate) target: Target,
    pub(crate) role: Role,
    pub(crate) exclusions: Vec<Exclusion>,
    pub(crate) place: BuildPlace,
    pub(crate) is_conditional: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    Library(Library),
    /// What a project offers to others: its classes and its `api`.
    Project(ProjectId),
    /// The classes of a source set, and nothing else.
    Output(ProjectId, String),
    /// All that is in a configuration.
    Configuration(ProjectId, String),
    File(PathBuf),
    /// The jars in and under a folder.
    Tree(PathBuf),
    /// Libraries that a tool supplies, and that are never found.
    Supplied(String),
    Unread,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(crate) coordinates: Coordinates,
    pub(crate) classifier: String,
    /// Whether its version wins over higher ones.
    pub(crate) is_strict: bool,
}

/// What is wanted of a dependency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Classes,
    TestFixtures,
    Platform,
    EnforcedPlatform,
    /// Nothing but that its version is at least this one.
    Constraint,
}

impl Declared {
    pub(crate) fn new(target: Target, place: BuildPlace) -> Self {
        Self { target, role: Role::Classes, exclusions: Vec::new(), place, is_conditional: false }
    }

    pub(crate) fn into_library(self) -> Option<Library> {
        if let Target::Library(library) = self.target { Some(library) } else { None }
    }
}

impl Role {
    pub(crate) fn is_platform(self) -> bool {
        matches!(self, Self::Platform | Self::EnforcedPlatform)
    }
}

impl Library {
    /// Reads `group:artifact:version:classifier@extension`, of which two parts are enough.
    pub(crate) fn parse(notation: &str) -> Option<Self> {
        let without_extension = notation.split('@').next()?;
        let mut parts = without_extension.split(':').map(str::trim);
        let (group, artifact) = (parts.next()?, parts.next()?);
        let mut library = Self::new(group, artifact, parts.next().unwrap_or_default());
        library.classifier = parts.next().unwrap_or_default().into();
        (!group.is_empty() && !artifact.is_empty()).then_some(library)
    }

    /// `version` may be `strict!!` or `range!!preferred`.
    pub(crate) fn new(group: &str, artifact: &str, version: &str) -> Self {
        let plain = version.rsplit("!!").find(|it| !it.is_empty()).unwrap_or_default();
        let coordinates = Coordinates::new(group, artifact, plain);
        Self { coordinates, classifier: String::new(), is_strict: version.contains("!!") }
    }
}
