//! What a request sees, and its way between the library's places and the protocol's.

use std::{
    cell::RefCell,
    ops,
    path::{Path, PathBuf},
    sync::Arc,
};

use gen_lsp_types::{self as lsp, Position, Range, TextDocumentPositionParams, Uri};
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Database, File, FileId, Location, Symbol, editing::Mention, passes::Warnings};
use scopewell_workspace::Surroundings;

use crate::{
    capabilities::Client,
    libraries::{Address, Cache},
    lines::Lines,
    uri::uri_of,
};

/// A file that is open in the editor.
#[derive(Clone)]
pub(crate) struct Document {
    /// As the editor spells it.
    pub(crate) uri: Uri,
    /// The path in that URI. The project may know the file by another.
    pub(crate) spelled: PathBuf,
    pub(crate) version: i32,
    pub(crate) lines: Arc<Lines>,
}

/// What the server knows of one project besides its database.
#[derive(Clone, Default)]
pub(crate) struct Context {
    /// What the server calls itself.
    pub(crate) name: String,
    pub(crate) client: Client,
    pub(crate) cache: Cache,
    /// By the paths of their files in the database.
    pub(crate) documents: FxHashMap<PathBuf, Document>,
    pub(crate) warnings: Warnings,
    pub(crate) generated: Arc<FxHashSet<PathBuf>>,
    pub(crate) surroundings: Arc<Surroundings>,
}

impl Context {
    /// Whether the file is not the user's to change, since a build writes it or a library has it.
    pub(crate) fn is_read_only(&self, path: &Path) -> bool {
        self.generated.contains(path) || self.cache.holds(path)
    }
}

pub(crate) struct View<'db> {
    pub(crate) db: &'db Database,
    pub(crate) context: &'db Context,
    /// The database's path for the document that the request is about.
    subject: Option<&'db Path>,
    /// What the request is about, if its document is the source of a library, and so in another project.
    foreign_subjects: &'db [Address],
    lines: RefCell<FxHashMap<FileId, Arc<Lines>>>,
}

impl<'db> View<'db> {
    pub(crate) fn new(
        db: &'db Database,
        context: &'db Context,
        subject: Option<&'db Path>,
    ) -> Self {
        Self { db, context, subject, foreign_subjects: &[], lines: RefCell::default() }
    }

    pub(crate) fn about(self, foreign_subjects: &'db [Address]) -> Self {
        Self { foreign_subjects, ..self }
    }

    /// What the name at `position` of the request's document means in this project.
    pub(crate) fn meanings(&self, position: Position) -> Vec<Symbol<'db>> {
        let Some(file) = self.subject() else {
            let foreign = self.foreign_subjects.iter();
            return foreign.filter_map(|it| self.context.cache.symbol_at(self.db, it)).collect();
        };
        file.mention_at(self.offset(file, position)).map(|it| it.symbols).unwrap_or_default()
    }

    /// The file that the request is about.
    pub(crate) fn subject(&self) -> Option<File<'db>> {
        self.db.file_at(self.subject?).or_else(|| self.db.system_file_at(self.subject?))
    }

    pub(crate) fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(File<'db>, usize)> {
        let file = self.subject()?;
        Some((file, self.offset(file, at.position)))
    }

    pub(crate) fn mention(&self, at: &TextDocumentPositionParams) -> Option<Mention<'db>> {
        self.cursor(at).and_then(|(file, offset)| file.mention_at(offset))
    }

    pub(crate) fn offset(&self, file: File<'_>, position: Position) -> usize {
        self.lines(file).offset(file.text(), position, self.context.client.encoding)
    }

    pub(crate) fn range_in(&self, file: File<'_>, range: ops::Range<usize>) -> Range {
        let (lines, encoding) = (self.lines(file), self.context.client.encoding);
        let [start, end] =
            [range.start, range.end].map(|it| lines.position(file.text(), it, encoding));
        Range { start, end }
    }

    pub(crate) fn range(&self, at: Location<'_>) -> Range {
        self.range_in(at.file(), at.range())
    }

    pub(crate) fn location(&self, at: Location<'_>) -> lsp::Location {
        lsp::Location { uri: self.uri(at.file().path()), range: self.range(at) }
    }

    pub(crate) fn uri(&self, path: &Path) -> Uri {
        self.context.documents.get(path).map_or_else(|| uri_of(path), |open| open.uri.clone())
    }

    pub(crate) fn lines(&self, file: File<'_>) -> Arc<Lines> {
        let find = || match self.context.documents.get(file.path()) {
            Some(open) => Arc::clone(&open.lines),
            None => Arc::new(Lines::of(file.text())),
        };
        Arc::clone(self.lines.borrow_mut().entry(file.id()).or_insert_with(find))
    }
}
