//! Diagnostics as data: first free of positions, so that queries can return them, then placed.

use std::fmt;

use crate::Name;

/// Says what kind of fault a diagnostic reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(&'static str);

impl Code {
    /// Text that the grammar does not allow.
    pub const SYNTAX: Self = Self("syntax");
    /// Input past a documented limit.
    pub const LIMIT: Self = Self("limit");
    /// A name with no visible declaration.
    pub const UNDECLARED: Self = Self("undeclared");
    /// A second declaration of a name in one scope.
    pub const REDECLARED: Self = Self("redeclared");
    /// A declaration that hides one in an enclosing scope.
    pub const SHADOWED: Self = Self("shadowed");
    /// A member that the type or the module does not have.
    pub const NO_MEMBER: Self = Self("no-member");
    /// A value of the wrong type, or a name of the wrong kind.
    pub const TYPE_MISMATCH: Self = Self("type-mismatch");
    /// A conversion that may lose part of the value.
    pub const NARROWING: Self = Self("narrowing");
    /// A call with too many or too few arguments.
    pub const ARITY: Self = Self("arity");
    /// A call of something that is no function.
    pub const NOT_CALLABLE: Self = Self("not-callable");
    /// A store into something that cannot hold a value.
    pub const NOT_ASSIGNABLE: Self = Self("not-assignable");
    /// A `break` or `continue` with no loop around it.
    pub const OUTSIDE_LOOP: Self = Self("outside-loop");
    /// A name to which several symbols have an equal claim.
    pub const AMBIGUOUS: Self = Self("ambiguous");
    /// A symbol that is named from outside the scope that it is private to.
    pub const PRIVATE: Self = Self("private");
    /// A use that runs before the declaration has given the symbol its value.
    pub const PREMATURE_USE: Self = Self("premature-use");
    /// A type that inherits from itself, or an alias that stands for itself.
    pub const CYCLIC: Self = Self("cyclic");
    /// Something that the program needs and that the analysis was not given.
    pub const MISSING_DEPENDENCY: Self = Self("missing-dependency");
    /// A symbol that is never read, called or named.
    pub const UNUSED: Self = Self("unused");
    /// A use of a symbol that should no longer be used.
    pub const DEPRECATED: Self = Self("deprecated");
    /// A statement that never runs.
    pub const UNREACHABLE: Self = Self("unreachable");
    /// A read of a local that may have no value yet.
    pub const UNINITIALIZED: Self = Self("uninitialized");

    /// A code of a pass's or a language's own, in lower case with hyphens.
    pub const fn new(code: &'static str) -> Self {
        Self(code)
    }

    /// The code as it is printed.
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// Whether a diagnostic makes the program invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// Something wrong with a program, at a position or, as a `Finding`, at a part of the HIR.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic<At> {
    /// The kind of fault.
    pub code: Code,
    /// How grave it is.
    pub severity: Severity,
    /// What is wrong, on one line.
    pub message: String,
    /// Where.
    pub at: At,
    /// Other places that explain it, such as an earlier declaration.
    pub labels: Vec<Label<At>>,
    /// A likely remedy.
    pub help: Option<String>,
    /// The name that may have been meant, where the fault is a name that means nothing.
    pub suggested_name: Option<Name>,
    /// The edits that mend the fault, where it is certain which those are.
    pub fix: Option<Box<Fix<At>>>,
}

/// A remedy that a tool can apply.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix<At> {
    /// What it does, as a command such as "remove `final`".
    pub title: String,
    /// Its edits, which do not overlap.
    pub edits: Vec<FixEdit<At>>,
    /// Whether a tool may apply it without asking. It may not if the fault has another remedy too, or if
    /// the edits add code that a person must still fill in.
    pub is_certain: bool,
}

impl<At> Fix<At> {
    /// A fix with these fields.
    pub fn new(title: impl Into<String>, edits: Vec<FixEdit<At>>, is_certain: bool) -> Self {
        Self { title: title.into(), edits, is_certain }
    }
}

/// One change of text in a [`Fix`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FixEdit<At> {
    /// The code that it is made at.
    pub at: At,
    /// Where the text goes.
    pub placement: Placement,
    /// The new text. Its lines end in LF, and each level of indentation in it is a tab.
    pub text: String,
}

impl<At> FixEdit<At> {
    /// An edit with these fields.
    pub fn new(at: At, placement: Placement, text: impl Into<String>) -> Self {
        Self { at, placement, text: text.into() }
    }
}

/// Where a [`FixEdit`] puts its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// In place of the code.
    Instead,
    /// Just before the code.
    Before,
    /// Just after the code.
    After,
    /// Before the code's last character, which is a closing bracket, as lines of their own.
    Inside,
    /// Its first line before the code and its other lines after it, with the code one level further in.
    Around,
}

/// A second place that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label<At> {
    /// The place.
    pub at: At,
    /// What it has to do with the fault.
    pub message: String,
}

impl<At> Label<At> {
    /// A label with these fields.
    pub fn new(at: At, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }
}

/// One line: `place: error[code]: message`.
impl<At: fmt::Display> fmt::Display for Diagnostic<At> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}[{}]: {}", self.at, self.severity, self.code, self.message)
    }
}

impl<At> Diagnostic<At> {
    /// An error.
    pub fn error(code: Code, at: impl Into<At>, message: impl Into<String>) -> Self {
        let (at, message) = (at.into(), message.into());
        let severity = Severity::Error;
        Self {
            code,
            severity,
            message,
            at,
            labels: Vec::new(),
            help: None,
            suggested_name: None,
            fix: None,
        }
    }

    /// A warning.
    pub fn warning(code: Code, at: impl Into<At>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, at, message) }
    }

    /// Adds a second place.
    #[must_use]
    pub fn with_label(mut self, at: impl Into<At>, message: impl Into<String>) -> Self {
        self.labels.push(Label { at: at.into(), message: message.into() });
        self
    }

    /// Adds a likely remedy.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Says which name may have been meant, and asks that in the help.
    #[must_use]
    pub fn with_suggested_name(mut self, name: Name) -> Self {
        self.suggested_name = Some(name);
        self.with_help(format!("did you mean `{name}`?"))
    }

    /// Adds a remedy that is one edit, and that a tool may apply without asking.
    #[must_use]
    pub fn with_fix(
        mut self,
        title: impl Into<String>,
        (at, placement): (impl Into<At>, Placement),
        text: impl Into<String>,
    ) -> Self {
        let edits = vec![FixEdit::new(at.into(), placement, text)];
        self.fix = Some(Box::new(Fix::new(title, edits, true)));
        self
    }

    /// Says that its fix is not [certain](Fix::is_certain), so that only a person applies it.
    #[must_use]
    pub fn asking_first(mut self) -> Self {
        self.fix.iter_mut().for_each(|fix| fix.is_certain = false);
        self
    }

    /// The same diagnostic with each place converted, or `None` if the main one cannot be. A label
    /// or a fix that cannot be is left out.
    pub fn relocate<To>(&self, convert: impl Fn(&At) -> Option<To>) -> Option<Diagnostic<To>> {
        let label =
            |it: &Label<At>| Some(Label { at: convert(&it.at)?, message: it.message.clone() });
        let edit = |it: &FixEdit<At>| {
            Some(FixEdit { at: convert(&it.at)?, placement: it.placement, text: it.text.clone() })
        };
        let fix = |it: &Fix<At>| {
            let edits = it.edits.iter().map(edit).collect::<Option<_>>()?;
            Some(Box::new(Fix::new(&it.title, edits, it.is_certain)))
        };
        Some(Diagnostic {
            code: self.code,
            severity: self.severity,
            message: self.message.clone(),
            at: convert(&self.at)?,
            labels: self.labels.iter().filter_map(label).collect(),
            help: self.help.clone(),
            suggested_name: self.suggested_name,
            fix: self.fix.as_deref().and_then(fix),
        })
    }
}
