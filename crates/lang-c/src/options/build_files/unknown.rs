//! What only running a build would tell.

use std::{
    collections::BTreeSet,
    ops::Not,
    path::{Path, PathBuf},
};

use scopewell_frontend::hir::Name;

/// Stands in a text for a part that cannot be worked out. It is a character for private use.
pub(super) const UNKNOWN: &str = "\u{e000}";

pub(super) fn is_known(text: &str) -> bool {
    !text.contains(UNKNOWN)
}

/// The outcome of a condition. By this order, `min` is "and" and `max` is "or".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Truth {
    No,
    Maybe,
    Yes,
}

impl Truth {
    /// The `outcome` of a test of these `operands`, provided that they are known.
    pub(super) fn of(operands: &[&str], outcome: bool) -> Self {
        if operands.iter().all(|it| is_known(it)) { outcome.into() } else { Self::Maybe }
    }
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

impl Not for Truth {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::Maybe => Self::Maybe,
            Self::Yes => Self::No,
        }
    }
}

/// What has been left out because it stands under a condition that cannot be decided.
#[derive(Default)]
pub(super) struct Undecided {
    macros: BTreeSet<Name>,
    /// The ends of the paths of sources.
    sources: BTreeSet<PathBuf>,
}

impl Undecided {
    pub(super) fn note(&mut self, text: &str) {
        self.sources.extend(sources_in(text));
        for word in text.split([' ', '\t', ';']).map(|it| it.trim_start_matches(['"', '\''])) {
            let defined = word.strip_prefix("-D").or(word.contains('=').then_some(word));
            if let Some(name) = defined.and_then(macro_name) {
                self.macros.insert(name);
            }
        }
    }

    pub(super) fn macros(&self) -> impl Iterator<Item = Name> {
        self.macros.iter().copied()
    }

    pub(super) fn names(&self, source: &Path) -> bool {
        self.sources.iter().any(|it| source.ends_with(it))
    }
}

/// How the paths end of the sources that `text` names, or whose objects it names.
pub(super) fn sources_in(text: &str) -> impl Iterator<Item = PathBuf> {
    text.split([' ', '\t', ';', ':', '=']).filter_map(|word| {
        let path = word.strip_suffix(".c").or(word.strip_suffix(".o"))?;
        let is_plain = |part: &&str| !part.contains(['$', ')', '}', '%']) && !part.starts_with('.');
        let mut parts = Vec::from_iter(path.rsplit('/').take_while(is_plain));
        parts.reverse();
        (!parts.is_empty()).then(|| format!("{}.c", parts.join("/")).into())
    })
}

/// The name that `NAME`, `NAME=VALUE` or `NAME(x)=VALUE` defines.
pub(super) fn macro_name(definition: &str) -> Option<Name> {
    let name = definition.split(['=', '(']).next()?;
    let is_name = name.starts_with(|it: char| !it.is_ascii_digit())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    is_name.then(|| Name::new(name))
}

/// How much work is left for reading one build, in bytes of text that are handled.
pub(super) struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(32 << 20)
    }
}

impl Budget {
    /// What one step costs besides its text.
    const STEP: usize = 32;

    /// Says whether the step can be afforded. Once one cannot, none can.
    pub(super) fn spend(&mut self, bytes: usize) -> bool {
        self.0 = self.0.saturating_sub(bytes.saturating_add(Self::STEP));
        !self.is_spent()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
