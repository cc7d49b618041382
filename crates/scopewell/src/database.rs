//! The database: what it is made of, and how it is made.

mod copies;
mod disk;
mod edits;
mod file_ids;
mod files;
mod log;
mod memory;
mod modules;
mod parallel;
mod siblings;
mod snapshot;
mod view;

use std::{any::Any, fmt, path::Path, sync::Arc};

use scopewell_base::{Project, Scratch, Untracked};
use scopewell_frontend::{
    FolderRole, Setting,
    hir::{self, Item, Items, LanguageId, Lowering},
    scopes::{self, ScopeRules},
    types::{self, TypeRules},
};

pub(crate) use self::parallel::{Share, Weight};
pub use self::{
    file_ids::FileId,
    files::{Error, MAX_FILE_SIZE},
    log::QueryRun,
    snapshot::{Cancelled, Snapshot},
};
use self::{file_ids::FileIds, log::Log, view::ViewCaches};
use crate::{Code, FrontEnd, distinct::distinct, front_ends, identity::Stamps, passes::Lint};

/// A project's files, and every answer that has been worked out about them.
///
/// It can be moved to another thread but not shared with one: give each thread a [`Snapshot`].
/// Every method that takes `&mut self` cancels the work of those, and waits until they are dropped.
///
/// ```
/// let mut db = scopewell::Database::new();
/// let id = db.add_file("p.yar", "program open write n; close")?;
/// assert_eq!(db.diagnostics(id)[0].code, scopewell::Code::UNDECLARED);
///
/// db.edit(id, 12..12, " def n real;")?;
/// assert!(db.diagnostics(id).is_empty());
/// # Ok::<(), scopewell::Error>(())
/// ```
#[salsa::db]
pub struct Database {
    storage: salsa::Storage<Self>,
    shared: Arc<Shared>,
    caches: ViewCaches,
}

type Languages = Arc<[(Box<dyn FrontEnd>, ScopeRules)]>;

/// What salsa does not track, and so must never change an answer.
struct Shared {
    languages: Languages,
    lints: Arc<[Lint]>,
    base: Untracked,
    items: Items,
    file_ids: FileIds,
    stamps: Stamps,
    log: Log,
}

/// What this crate's own queries and handles see of a [`Database`].
#[salsa::db]
pub(crate) trait Db: types::Db {
    fn database(&self) -> &Database;
}

/// Makes a [`Database`] with other front ends or settings than the usual ones.
#[derive(Default)]
#[must_use]
pub struct Builder {
    front_ends: Vec<Box<dyn FrontEnd>>,
    lints: Vec<Lint>,
    logs_queries: bool,
}

impl Builder {
    /// Adds languages. Of two that claim one name or extension, the later one gets it.
    pub fn front_ends(mut self, front_ends: impl IntoIterator<Item = Box<dyn FrontEnd>>) -> Self {
        self.front_ends.extend(front_ends);
        self
    }

    /// Adds one language.
    pub fn front_end(self, front_end: impl FrontEnd) -> Self {
        self.front_ends([Box::new(front_end) as _])
    }

    /// Adds a lint. Its code may be one that the library or another lint has too, and then turns both
    /// on and off.
    pub fn lint(mut self, lint: Lint) -> Self {
        self.lints.push(lint);
        self
    }

    /// Records each query that runs, for [`Database::take_query_log`].
    pub fn log_queries(self) -> Self {
        Self { logs_queries: true, ..self }
    }

    /// The database, with no files yet.
    ///
    /// # Panics
    ///
    /// If the scoping rules of a language have a [fault](ScopeRules::fault). Also if a lint is for a language that
    /// has not been added, or its code is no plain word.
    pub fn build(self) -> Database {
        let names = Vec::from_iter(self.front_ends.iter().map(|it| it.name()));
        self.lints.iter().for_each(|it| it.assert_valid(&names));
        let with_rules = |front_end: Box<dyn FrontEnd>| {
            let rules = front_end.scope_rules();
            if let Some(fault) = rules.fault() {
                panic!("the language `{}` is refused: {fault}", front_end.name());
            }
            (front_end, rules)
        };
        let languages = self.front_ends.into_iter().map(with_rules).collect();
        Database::of(languages, self.lints.into(), self.logs_queries)
    }
}

impl Database {
    fn of(languages: Languages, lints: Arc<[Lint]>, logs_queries: bool) -> Self {
        let log = Log::new(logs_queries);
        let storage = salsa::Storage::new(logs_queries.then(|| log.recorder()));
        Self::over(storage, languages, lints, log)
    }

    fn over(
        storage: salsa::Storage<Self>,
        languages: Languages,
        lints: Arc<[Lint]>,
        log: Log,
    ) -> Self {
        let (base, items, file_ids, stamps) = Default::default();
        let shared = Arc::new(Shared { languages, lints, base, items, file_ids, stamps, log });
        let mut db = Self { storage, shared, caches: ViewCaches::default() };
        _ = Project::builder(Default::default(), Default::default())
            .durability(salsa::Durability::HIGH)
            .new(&db);
        db.limit_body_queries(Self::USUAL_MEMO_CAPACITY);
        db
    }

    /// An empty database that knows the languages of [`front_ends`].
    pub fn new() -> Self {
        Self::builder().front_ends(front_ends()).build()
    }

    /// A builder that knows no language yet.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// The names of the languages that this database knows.
    pub fn languages(&self) -> impl Iterator<Item = &'static str> {
        self.shared.languages.iter().map(|(front_end, _)| front_end.name())
    }

    /// The codes of the warnings that the library or one of these languages can give, and those of its
    /// [`lints`](Self::lints).
    pub fn warning_codes(&self) -> impl Iterator<Item = Code> {
        let own = self.shared.languages.iter().flat_map(|(front_end, _)| {
            front_end.warning_codes().iter().chain(front_end.optional_warning_codes())
        });
        let shared = [
            Code::DEPRECATED,
            Code::NARROWING,
            Code::SHADOWED,
            Code::UNINITIALIZED,
            Code::UNREACHABLE,
            Code::UNUSED,
        ];
        let of_lints = self.lints().iter().map(Lint::code);
        distinct(shared.into_iter().chain(own.copied()).chain(of_lints)).into_iter()
    }

    /// The lints that it was [built](Builder::lint) with.
    pub fn lints(&self) -> &[Lint] {
        &self.shared.lints
    }

    pub(crate) fn has_lint(&self, code: Code) -> bool {
        self.lints().iter().any(|it| it.code() == code)
    }

    /// What these languages can be told with [`set`](Self::set).
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.shared.languages.iter().flat_map(|(front_end, _)| front_end.settings()).copied()
    }

    /// The [`settings`](Self::settings) of the language with this name.
    pub fn settings_of(&self, language: &str) -> &'static [Setting] {
        self.find_language(|it| it.name() == language)
            .map_or(&[], |it| self.front_end(it).settings())
    }

    /// The names of the files that tell these languages how a project is built.
    pub fn build_files(&self) -> impl Iterator<Item = &'static str> {
        self.shared.languages.iter().flat_map(|(front_end, _)| front_end.build_files()).copied()
    }

    /// What a folder on the disk means to a search for source files, if it is no ordinary one.
    pub fn folder_role(&self, folder: &Path) -> Option<FolderRole> {
        self.shared.languages.iter().find_map(|(front_end, _)| front_end.folder_role(folder))
    }

    /// The language that the extension of `path` stands for, in any letter case.
    pub fn language_of(&self, path: impl AsRef<Path>) -> Option<&'static str> {
        let extension = path.as_ref().extension()?;
        let claims = |it: &dyn FrontEnd| {
            it.extensions().iter().any(|own| extension.eq_ignore_ascii_case(own))
        };
        self.find_language(claims).map(|language| self.front_end(language).name())
    }

    pub(crate) fn find_language(&self, test: impl Fn(&dyn FrontEnd) -> bool) -> Option<LanguageId> {
        self.shared.languages.iter().rposition(|(front_end, _)| test(&**front_end)).map(LanguageId)
    }

    pub(crate) fn stamps(&self) -> &Stamps {
        &self.shared.stamps
    }

    pub(crate) fn front_end(&self, language: LanguageId) -> &dyn FrontEnd {
        &*self.shared.languages[language.0].0
    }
}

impl Default for Database {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").field("files", &self.files()).finish_non_exhaustive()
    }
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl scopewell_base::Db for Database {
    fn has_includes(&self, language: LanguageId) -> bool {
        self.front_end(language).preprocessor().is_some()
    }

    fn untracked(&self) -> &Untracked {
        &self.shared.base
    }
}

#[salsa::db]
impl hir::Db for Database {
    fn lowering(&self, language: LanguageId) -> &dyn Lowering {
        self.front_end(language)
    }

    fn items(&self) -> &Items {
        &self.shared.items
    }

    fn scratch(&self) -> &Scratch<Item> {
        &self.caches.scratch
    }

    fn with_cast(&self) -> (&dyn Any, &'static dyn Any) {
        static CAST: types::Cast = |db| Some(db.downcast_ref::<Database>()?);
        (self, &CAST)
    }
}

#[salsa::db]
impl scopes::Db for Database {
    fn scope_rules(&self, language: LanguageId) -> &ScopeRules {
        &self.shared.languages[language.0].1
    }

    fn member_edge_target(&self, name: hir::Local<hir::UseId>) -> Option<hir::SymbolId> {
        self.front_end(name.owner.unit(self).language(self)).member_edge_target(self, name)
    }
}

#[salsa::db]
impl types::Db for Database {
    fn value_rules(&self, language: LanguageId) -> types::ValueRules {
        let front_end = self.front_end(language);
        types::ValueRules {
            aggregates_are_references: front_end.aggregates_are_references(),
            captures_are_copies: front_end.captures_are_copies(),
        }
    }

    fn type_rules(&self, language: LanguageId) -> &dyn TypeRules {
        self.front_end(language)
    }

    fn as_written(&self, symbol: hir::SymbolId) -> hir::SymbolId {
        crate::editing::as_written(self, symbol)
    }
}

#[salsa::db]
impl Db for Database {
    fn database(&self) -> &Database {
        self
    }
}

impl std::fmt::Debug for Builder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Builder")
            .field("front_ends", &Vec::from_iter(self.front_ends.iter().map(|it| it.name())))
            .field("lints", &self.lints)
            .field("logs_queries", &self.logs_queries)
            .finish_non_exhaustive()
    }
}
