//! The targets of the edges that no name in the source spells.

use scopewell_frontend::hir::{EdgeTarget, Name};

/// The engine keeps a computed target as one string, so this goes to and from that.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    /// The root of all packages is also the unnamed one, with an empty name.
    Package(&'a str),
    /// A package, and a dotted path from one of its top-level classes.
    Class(&'a str, &'a str),
    /// The packages that a module exports.
    Module(&'a str),
}

impl<'a> Target<'a> {
    pub(super) fn parse(key: &'a str) -> Self {
        match key.split_once('/') {
            Some((module, "")) => Self::Module(module),
            Some((package, path)) => Self::Class(package, path),
            None => Self::Package(key),
        }
    }

    pub(crate) fn key(self) -> Name {
        match self {
            Self::Package(name) => Name::new(name),
            Self::Class(package, path) => Name::new(&format!("{package}/{path}")),
            Self::Module(name) => Name::new(&format!("{name}/")),
        }
    }
}

impl From<Target<'_>> for EdgeTarget {
    fn from(target: Target<'_>) -> Self {
        Self::Computed(target.key())
    }
}
