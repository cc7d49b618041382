//! What only running a build would tell.

use std::{collections::BTreeSet, ops::Not, path::Path};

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
    /// The names of sources and objects, without their folders and extensions.
    stems: BTreeSet<String>,
}

impl Undecided {
    pub(super) fn note(&mut self, text: &str) {
        for word in text.split([' ', '\t', ';']).map(|it| it.trim_start_matches(['"', '\''])) {
            let defined = word.strip_prefix("-D").or(word.contains('=').then_some(word));
            if let Some(name) = defined.and_then(macro_name) {
                self.macros.insert(name);
            } else if let Some(path) = word.strip_suffix(".c").or(word.strip_suffix(".o")) {
                self.stems.extend(path.rsplit('/').next().map(str::to_owned));
            }
        }
    }

    pub(super) fn macros(&self) -> impl Iterator<Item = Name> {
        self.macros.iter().copied()
    }

    pub(super) fn names(&self, source: &Path) -> bool {
        source.file_stem().and_then(|it| it.to_str()).is_some_and(|it| self.stems.contains(it))
    }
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
