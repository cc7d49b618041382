//! One program in a database, with its answers as short texts for snapshots.

use std::path::Path;

use scopewell::{Database, File, FileId, FrontEnd, Location, QueryRun, Resolution, Symbol};

/// Makes the front ends for a test's database, as [`scopewell::front_ends`] does.
pub type FrontEnds = fn() -> Vec<Box<dyn FrontEnd>>;

/// A database that holds one file and logs its queries. Its methods panic where a test is wrong.
///
/// ```
/// let mut fixture = scopewell_testing::Fixture::new("yar", "program open def n real; read m; close");
/// assert_eq!(fixture.faults(), "undeclared(m)");
/// fixture.replace("read m", "read n");
/// assert_eq!(fixture.meanings(), "n#1");
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Fixture {
    /// The database.
    pub db: Database,
    /// The file.
    pub id: FileId,
}

impl Fixture {
    /// `text` as a file with the given extension, in one of the library's own languages.
    pub fn new(extension: &str, text: &str) -> Self {
        Self::with(scopewell::front_ends, Path::new("test").with_extension(extension), text)
    }

    /// `text` as the file at `path`, in a language of `front_ends`.
    pub fn with(front_ends: FrontEnds, path: impl AsRef<Path>, text: &str) -> Self {
        let mut db = Database::builder().front_ends(front_ends()).log_queries().build();
        let id = db.add_file(path, text).unwrap();
        Self { db, id }
    }

    /// The file's handle.
    pub fn file(&self) -> File<'_> {
        self.db.file(self.id)
    }

    /// The offset of `needle`, which must occur exactly once.
    #[track_caller]
    pub fn offset_of(&self, needle: &str) -> usize {
        let offsets: Vec<_> = self.file().text().match_indices(needle).map(|(at, _)| at).collect();
        assert_eq!(offsets.len(), 1, "`{needle}` must occur exactly once");
        offsets[0]
    }

    /// The first symbol of this name.
    #[track_caller]
    pub fn symbol(&self, name: &str) -> Symbol<'_> {
        self.file().symbols().find(|symbol| symbol.name() == name).expect("no symbol has that name")
    }

    /// Edits the one occurrence of `old`.
    #[track_caller]
    pub fn replace(&mut self, old: &str, new: &str) {
        let start = self.offset_of(old);
        self.db.edit(self.id, start..start + old.len(), new).unwrap();
    }

    /// The queries that `ask` causes to run.
    pub fn queries_run(&self, ask: impl FnOnce(File<'_>)) -> Vec<QueryRun> {
        self.db.take_query_log();
        ask(self.file());
        self.db.take_query_log()
    }

    /// Each diagnostic as its code and the text that it points at: `undeclared(n), syntax(;)`.
    pub fn faults(&self) -> String {
        let diagnostics = self.file().diagnostics();
        let faults = diagnostics.iter().map(|it| format!("{}({})", it.code, it.at.text()));
        faults.collect::<Vec<_>>().join(", ")
    }

    /// What each use means, in order. `n#2` is the second declaration of `n` in the text, `n?` is
    /// unknown and `n!` is not found.
    pub fn meanings(&self) -> String {
        let meanings = self.file().uses().into_iter().map(|name| match name.resolution() {
            Resolution::Found(symbol) => format!("{}#{}", name.name(), self.rank(symbol)),
            Resolution::NotFound => format!("{}!", name.name()),
            _ => format!("{}?", name.name()),
        });
        meanings.collect::<Vec<_>>().join(" ")
    }

    /// The type of the expression that is written as `expression`, which must occur exactly once.
    #[track_caller]
    pub fn type_of(&self, expression: &str) -> String {
        let start = self.offset_of(expression);
        let nodes = self.file().bodies().flat_map(|body| body.nodes());
        let mut matching =
            nodes.filter(|node| node.location().range() == (start..start + expression.len()));
        matching.find_map(|node| node.ty()).expect("no expression is written so").to_string()
    }

    fn rank(&self, symbol: Symbol<'_>) -> usize {
        let start = |it: Symbol<'_>| it.location().map(Location::start);
        self.file()
            .symbols()
            .filter(|&it| it.name() == symbol.name() && start(it) <= start(symbol))
            .count()
    }
}
