//! What tells one language's own constructs apart, and what all passes may know of them.

use std::fmt;

/// Says which construct an [`Extension`](crate::Extension) is. A front end declares each of its own
/// as a constant, which a `match` can name.
///
/// ```
/// use scopewell_hir::{Evaluation, Tag};
///
/// const SIZE_OF: Tag = Tag::new("sizeof", Evaluation::Never);
/// assert_eq!((SIZE_OF.name(), SIZE_OF.evaluation()), ("sizeof", Evaluation::Never));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    evaluation: Evaluation,
    name: &'static str,
}

/// Whether, and in which order, the children of an extension are evaluated.
///
/// A child that is [marked](crate::Builder::mark) as written is stored into after them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evaluation {
    /// Each once, in the order they are written.
    InOrder,
    /// In order, and each variable that a child declares gets its value from the construct.
    Binding,
    /// In order, and then control may go to any label that the construct names.
    MayJump,
    /// In order, and then the program ends.
    Ending,
    /// The first only chooses among the others, without being evaluated. Exactly one of those is.
    OneOfRest,
    /// The first is a constant. If it holds the second is evaluated, and if not the third.
    ByConstant,
    /// By the compiler, and not when the program runs.
    AtCompileTime,
    /// Never. At most their types matter.
    Never,
    /// The front end does not say, so each child may or may not be evaluated.
    Unknown,
}

impl Tag {
    /// The tag that dumps call `name`.
    pub const fn new(name: &'static str, evaluation: Evaluation) -> Self {
        Self { evaluation, name }
    }

    /// What dumps call it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// How the children of its nodes are evaluated.
    pub fn evaluation(self) -> Evaluation {
        self.evaluation
    }
}

/// A bare name is a tag whose evaluation is [unknown](Evaluation::Unknown).
impl From<&'static str> for Tag {
    fn from(name: &'static str) -> Self {
        Self::new(name, Evaluation::Unknown)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
