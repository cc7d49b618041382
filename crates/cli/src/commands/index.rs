//! `index`: an index in the SCIP format, for code search and navigation.
//!
//! It is made as a program is. Each file is [extracted](extract) by itself, on all cores, and refers to
//! declarations by their places. The [linker](link) then finds out which of those are of one thing, and gives
//! each thing a name that no other has. Last, each file is [encoded](encode) with those names.

mod declaration;
mod descriptor;
mod encode;
mod extract;
mod link;
mod output;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};
use scopewell::{File, FileId, frontend::hir::plain_path};
use scopewell_workspace::{path_within, slashed_path};

use self::{encode::Encoder, extract::Extractor, link::Linked};
use crate::{
    describe::counted,
    session::{Session, Status},
    terminal::Plain,
};

/// How many documents are encoded at once, and so are in memory twice.
const DOCUMENTS_PER_WRITE: usize = 256;

/// The files that the index has, and the folder that their paths count from.
struct Documents {
    root: PathBuf,
    paths: IndexMap<FileId, String, FxBuildHasher>,
}

/// A document's position in the index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct DocumentId(usize);

pub(super) fn run(session: &mut Session, paths: &[PathBuf], output: &Path) {
    if session.refuses_standard_input(paths, "indexed") {
        return;
    }
    let start = Instant::now();
    if !session.load(paths) {
        return;
    }
    session.add_included_files(false);
    let documents = Documents::of(session, paths);
    // An index of nothing is of no use, and must not take the place of a good one.
    if documents.paths.is_empty() {
        return;
    }
    session.files = documents.paths.keys().copied().collect();
    let extractor = Extractor::new(&documents);
    let extracts = session.for_each_file(|file| extractor.extract(file));
    let unresolved: usize = extracts.iter().map(|it| it.unresolved_names).sum();
    let linked = Linked::of(extracts, extractor.into_borrowed());
    if let Err(error) = output::replace(output, |out| write(out, session, &documents, &linked)) {
        return session.complain(Status::BadInput, output, error);
    }
    let (files, time) =
        (counted(session.files.len(), "file", "files"), start.elapsed().as_millis());
    let mut line = format!("Indexed {files} in {time} ms, into {}.", Plain(output.display()));
    if unresolved > 0 {
        let names = counted(unresolved, "name is", "names are");
        line +=
            &format!(" {names} not resolved, and left out; see `{} check`.", session.identity.name);
    }
    _ = writeln!(io::stderr(), "{line}");
    // The process is about to end, which frees it sooner.
    std::mem::forget(linked);
}

/// Messages of one type that follow each other are one message, so the index is written in pieces.
fn write(
    out: &mut dyn Write,
    session: &Session,
    documents: &Documents,
    linked: &Linked,
) -> io::Result<()> {
    out.write_all(&encode::metadata(session, &documents.root)?)?;
    let encoders = documents.paths.iter().enumerate().map(|(index, (&id, path))| {
        let file = session.db.file(id);
        Encoder {
            id: DocumentId(index),
            path,
            language: file.language(),
            text: file.text(),
            linked,
        }
    });
    for some in Vec::from_iter(encoders).chunks(DOCUMENTS_PER_WRITE) {
        let encoded: Vec<_> = some.par_iter().map(Encoder::document).collect();
        encoded.into_iter().try_for_each(|it| out.write_all(&it?))?;
    }
    out.write_all(&encode::external_symbols(linked)?)
}

impl Documents {
    /// The root is the working folder, unless one of the user's `paths` leads out of that. It is then the
    /// innermost folder that holds them all.
    fn of(session: &Session, paths: &[PathBuf]) -> Self {
        let paths = Vec::from_iter(paths.iter().filter(|it| it.exists()));
        let holds_all = |folder: &&Path| {
            folder.is_dir() && paths.iter().all(|it| path_within(folder, it).is_some())
        };
        let (here, first) = (plain_path(Path::new(".")), paths.first().map(|it| plain_path(it)));
        let around = first.iter().flat_map(|it| it.ancestors());
        let root = [&*here].into_iter().chain(around).find(holds_all).unwrap_or(&here).to_owned();
        let mut seen = FxHashSet::default();
        let inside = session.files.iter().filter_map(|&id| {
            let path = slashed_path(&path_within(&root, session.db.file(id).path())?);
            seen.insert(path.clone()).then_some((id, path))
        });
        Self { paths: inside.collect(), root }
    }

    fn id_of(&self, file: FileId) -> Option<DocumentId> {
        self.paths.get_index_of(&file).map(DocumentId)
    }

    /// The path of any file: from the root, if it lies in that.
    fn path_of(&self, file: File<'_>) -> String {
        self.paths.get(&file.id()).cloned().unwrap_or_else(|| {
            let inside = path_within(&self.root, file.path());
            slashed_path(&inside.unwrap_or_else(|| plain_path(file.path())))
        })
    }
}
