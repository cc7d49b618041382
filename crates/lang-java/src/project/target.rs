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
}

impl From<Target<'_>> for EdgeTarget {
    fn from(target: Target<'_>) -> Self {
        Self::Computed(match target {
            Target::Package(name) => Name::new(name),
            Target::Class(package, path) => Name::new(&format!("{package}/{path}")),
            Target::Module(name) => Name::new(&format!("{name}/")),
        })
    }
}
