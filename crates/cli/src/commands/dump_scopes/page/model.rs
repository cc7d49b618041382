//! All that the page knows of one file. data.js has the same types.

use serde::Serialize;

/// Offsets count bytes of the text as UTF-8. Indexes are into this file's own lists.
#[derive(Serialize)]
pub(super) struct FileModel {
    /// Its own path, and then those of the other files in which a [`Place`] lies.
    pub(super) paths: Vec<String>,
    pub(super) language: &'static str,
    pub(super) text: String,
    pub(super) scopes: Vec<ScopeModel>,
    pub(super) symbols: Vec<SymbolModel>,
    pub(super) lookups: Vec<LookupModel>,
    /// In the order of the text.
    pub(super) names: Vec<NameModel>,
    pub(super) views: Vec<ViewModel>,
    pub(super) diagnostics: Vec<DiagnosticModel>,
    /// The start and end of each stretch that is not analysed, and why.
    pub(super) omissions: Vec<(usize, usize, LabelModel)>,
}

/// The index of a path, a line and a column.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Place(pub(super) usize, pub(super) u32, pub(super) u32);

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum NameModel {
    /// Start, end, and its symbol.
    Declaration(usize, usize, usize),
    /// Start, end, its lookup, and its access.
    Use(usize, usize, usize, &'static str),
}

/// Start, scope, and the symbols that go out of view and come into it there.
pub(super) type ViewModel = (usize, Option<usize>, Vec<usize>, Vec<usize>);

#[derive(Serialize)]
pub(super) struct ScopeModel {
    pub(super) title: String,
    pub(super) lines: (u32, u32),
    pub(super) parent: Option<usize>,
    pub(super) symbols: Vec<usize>,
    /// Those of other scopes that control flow makes visible in this one.
    pub(super) revealed: Vec<usize>,
    /// Those that it inherits. What the outermost scope imports is not listed.
    pub(super) inherited: Vec<usize>,
}

/// A file has thousands of these for its headers, so what is absent takes no room.
#[derive(Serialize)]
pub(super) struct SymbolModel {
    pub(super) name: String,
    pub(super) kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) r#type: Option<String>,
    /// Its scope, or else the package, class or file that it comes from.
    pub(super) home: ScopeRef,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hides: Option<usize>,
    /// Whether it overrides what it hides.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) overrides: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) redeclares: Option<usize>,
    /// Namesakes of one kind, in any files, declare the same thing if they share one of these. Only a symbol
    /// that occurs in this file has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) anchors: Vec<Place>,
    /// Its uses in this file, each with its access. Those that macros produce count too, and so do citations.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) uses: Vec<(Place, &'static str)>,
    /// Where it is defined, if that is another place. Only a symbol that occurs in this file has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) definition: Option<Place>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
pub(super) struct LookupModel {
    pub(super) verdict: &'static str,
    pub(super) symbols: Vec<usize>,
    pub(super) is_member: bool,
    pub(super) steps: Vec<StepModel>,
}

/// The scope, the outcome, its symbol, and the words that follow those.
pub(super) type StepModel = (ScopeRef, &'static str, Option<usize>, String);

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub(super) enum ScopeRef {
    Own(usize),
    Other(String),
}

#[derive(Serialize)]
pub(super) struct DiagnosticModel {
    pub(super) severity: String,
    pub(super) code: &'static str,
    pub(super) message: String,
    pub(super) start: Place,
    pub(super) end: Place,
    pub(super) labels: Vec<LabelModel>,
    pub(super) help: Option<String>,
}

pub(super) type LabelModel = (Place, String);
