//! Runs the examples of the README and of the manual as tests. A package cannot reach those pages.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/queries.md")]
struct QueriesPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/declarations.md")]
struct DeclarationsPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/passes.md")]
struct PassesPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-language.md")]
struct OwnLanguagePage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/scoping.md")]
struct ScopingPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/modules.md")]
struct ModulesPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/types.md")]
struct TypesPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/constants.md")]
struct ConstantsPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/flow.md")]
struct FlowPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/editor-features.md")]
struct EditorFeaturesPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/completion.md")]
struct CompletionPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/fixes.md")]
struct FixesPage;
