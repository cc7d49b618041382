//! Several files in one text, with a cursor and with marks.

use scopewell::{Database, File, FileId, QueryRun};

use crate::{FrontEnds, marks};

const CURSOR: &str = "$0";

/// The languages and settings that a test's projects are loaded with.
///
/// In a project's text, a line `//- PATH` starts a file, and `$0` is the cursor.
///
/// ```
/// use scopewell_testing::Setup;
///
/// let setup = Setup::new(scopewell::front_ends, "Main.java").set("jdk", "no-such-jdk");
/// let project = setup.load("class Main extends Base { int m = $0n; }
///     //- Base.java
///     class Base { int n; }");
/// let (file, offset) = project.cursor();
/// assert_eq!(file.symbol_at(offset).unwrap().qualified_name(), "Base.n");
/// ```
#[derive(Clone, Debug)]
pub struct Setup {
    front_ends: FrontEnds,
    first_path: String,
    settings: Vec<(String, String)>,
}

/// A database that holds a project and logs its queries. Its methods panic where a test is wrong.
#[derive(Debug)]
#[non_exhaustive]
pub struct Project {
    /// The database.
    pub db: Database,
    cursor: Option<(FileId, usize)>,
}

impl Setup {
    /// Any text before a project's first `//-` is the file at `first_path`.
    pub fn new(front_ends: FrontEnds, first_path: &str) -> Self {
        Self { front_ends, first_path: first_path.to_owned(), settings: Vec::new() }
    }

    /// Gives a front end's setting a value.
    #[must_use]
    pub fn set(mut self, name: &str, value: &str) -> Self {
        self.settings.push((name.to_owned(), value.to_owned()));
        self
    }

    /// A new database with the files of `project`.
    #[track_caller]
    pub fn load(&self, project: &str) -> Project {
        let mut db = Database::builder().front_ends((self.front_ends)()).log_queries().build();
        self.settings.iter().for_each(|(name, value)| db.set(name, value).unwrap());
        let (all, mut cursor) = (format!("{}\n{project}", self.first_path), None);
        for (path, text) in all.split("//- ").filter_map(|file| file.split_once('\n')) {
            if !text.trim().is_empty() {
                let id = db.add_file(path.trim(), text.replacen(CURSOR, "", 1)).unwrap();
                cursor = cursor.or(text.find(CURSOR).map(|offset| (id, offset)));
            }
        }
        Project { db, cursor }
    }

    /// Checks what the marks in `project` say of the name right after each. They are blanked out
    /// first, so the language need not have such comments.
    ///
    /// | mark | the name |
    /// | --- | --- |
    /// | `/*a:*/` | is the declaration called `a` |
    /// | `/*a*/` | means that declaration |
    /// | `/*=java.util.Map*/` | means the symbol of that qualified name that has no source |
    /// | `/*:List<String>*/` | declares or means a symbol of that type |
    /// | `/*?*/` | is unknown |
    /// | `/*!code*/` | has a diagnostic with that code; there may be no unmarked one |
    ///
    /// ```
    /// scopewell_testing::Setup::new(scopewell::front_ends, "p.yar")
    ///     .check("program open def /*gold:*/n real; set /*gold*/n /*!undeclared*/m; close");
    /// ```
    #[track_caller]
    pub fn check(&self, project: &str) {
        marks::assert_hold(self.load(project).db);
    }
}

impl Project {
    /// The file that had the `$0`, and the offset where it was.
    #[track_caller]
    pub fn cursor(&self) -> (File<'_>, usize) {
        let (id, offset) = self.cursor.expect("no file has a `$0`");
        (self.db.file(id), offset)
    }

    /// Types `text` at the cursor, which moves past it.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) {
        let (id, offset) = self.cursor.as_mut().expect("no file has a `$0`");
        self.db.edit(*id, *offset..*offset, text).unwrap();
        *offset += text.len();
    }

    /// The queries that `ask` causes to run.
    pub fn queries_run(&self, ask: impl FnOnce(&Database)) -> Vec<QueryRun> {
        self.db.take_query_log();
        ask(&self.db);
        self.db.take_query_log()
    }
}
