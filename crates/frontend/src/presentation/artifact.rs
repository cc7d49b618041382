//! What a package manager knows some code by.

/// A library or a program as it is published. Within one, a qualified name means one thing, whichever file
/// declares it. Each text is empty where it is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Artifact {
    /// The package manager, in lower case.
    pub manager: &'static str,
    /// Who publishes it, where the manager tells that apart from the name.
    pub group: String,
    /// Its name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The scheme with which the language's other indexers begin a symbol's name in SCIP. A reference leads
    /// into one of their indexes only if the two names are equal.
    pub scheme: Option<&'static str>,
}

impl Artifact {
    /// An artifact with these fields, and no scheme.
    pub fn new(manager: &'static str, group: &str, name: &str, version: &str) -> Self {
        Self {
            manager,
            group: group.into(),
            name: name.into(),
            version: version.into(),
            scheme: None,
        }
    }
}
