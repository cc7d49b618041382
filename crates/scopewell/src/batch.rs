//! A run over a whole project that no edit follows.

use std::ops::Deref;

use rustc_hash::FxHashMap;
use scopewell_base::{Portion, Scratch};
use scopewell_frontend::{
    hir::{Item, hir, owners_in},
    scopes::bindings,
    types::infer,
};

use crate::{
    Body, Database, Diagnostic, File, FileId,
    database::{Share, Weight},
    passes::Warnings,
    queries::summary::summary,
};

/// Taking many bodies through one step keeps that step's code in the processor's caches.
const BODIES_PER_STEP: usize = 64;
/// A project that will never be edited, for running a check or a pass over all of it once.
///
/// It gives the same answers as a [`Database`], sooner and in less memory. It records nothing of what
/// an answer depends on, and it frees a file's bodies, and the outputs of passes about that file, as
/// soon as the work on the file is done. It has every method of a database that does not edit.
///
/// The work runs on rayon's threads. Like an edit, each method that takes `&mut self` waits until all
/// snapshots are dropped.
///
/// ```
/// use scopewell::{Batch, Database};
///
/// let mut db = Database::new();
/// let id = db.add_file("p.yar", "program open def n real; write n; close")?;
/// let mut batch = Batch::new(db);
/// assert_eq!(batch.map_files(&[id], |file| file.uses().len()), [1]);
/// assert!(batch.diagnostics(id).is_empty());
/// # Ok::<(), scopewell::Error>(())
/// ```
///
/// ```compile_fail
/// # let mut db = scopewell::Database::new();
/// # let id = db.add_file("p.yar", "").unwrap();
/// scopewell::Batch::new(db).set_text(id, "program open close");
/// ```
#[derive(Debug)]
pub struct Batch {
    db: Database,
    is_prepared: bool,
}

impl Batch {
    /// Takes over the files and the settings of `db`. As in a [renewal](Database::renew), the ids of
    /// files stay good, and all other ids and all answers end.
    pub fn new(db: Database) -> Self {
        Self { db: db.into_sealed(), is_prepared: false }
    }

    /// Works out on all cores what the files need to know of each other, and calls `progress` with each
    /// file when that is done. The methods that map do this first, if it has not been done.
    pub fn prepare(&mut self, progress: impl Fn(File<'_>) + Sync) {
        if !std::mem::replace(&mut self.is_prepared, true) {
            self.db.prepare(progress);
        }
    }

    /// Frees the larger answers that have not been asked for lately, as [`Database::trim`] does. Call it
    /// between two groups of files that are mapped apart.
    pub fn trim(&mut self) {
        self.db.trim();
    }

    /// Does `work` for each of `files` on all cores, and gives the results in the order of the files.
    ///
    /// The bodies of a file are all in memory while it is worked on. For one of many megabytes,
    /// [`map_bodies`](Self::map_bodies) takes less.
    pub fn map_files<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        self.prepare(|_| {});
        let large = self.db.large_among(files);
        self.db.analyse_large_files(&large);
        self.db.units_first(files, Weight::Bodies, |file| {
            with_own_scratch(file, &large, |file, _| work(file))
        })
    }

    /// Does `work` for each of the [`bodies`](File::bodies) of each of `files` on all cores, and gives
    /// the results in that order. The bodies of a very large file are shared out among the cores, and
    /// only a few of them are in memory at once.
    pub fn map_bodies<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(Body<'_>) -> T + Sync,
    ) -> Vec<T> {
        self.prepare(|_| {});
        let large = self.db.large_among(files);
        let mut shared = FxHashMap::<_, Vec<_>>::default();
        let of_shares = self.db.map_shares(&large, |db, share| {
            let view = scratch_view(db.file(share.file), &share.bodies, Portion::Part);
            (share.file, Vec::from_iter(bodies_of(&view, share).map(&work)))
        });
        for (file, results) in of_shares {
            shared.entry(file).or_default().extend(results);
        }
        let of_files = self.db.units_first(files, Weight::Bodies, |file| {
            with_own_scratch(file, &large, |file, _| {
                if large.contains(&file.id()) {
                    vec![work(file.top_level())]
                } else {
                    file.bodies().map(&work).collect()
                }
            })
        });
        let with_shares = |(file, own): (_, Vec<T>)| {
            own.into_iter().chain(shared.remove(file).into_iter().flatten())
        };
        files.iter().zip(of_files).flat_map(with_shares).collect()
    }

    /// Checks each of `files` on all cores, and gives what `work` makes of each file and its
    /// [diagnostics](File::diagnostics_with), in the order of the files. `scopewell check` is this.
    pub fn map_diagnostics<T: Send>(
        &mut self,
        files: &[FileId],
        warnings: &Warnings,
        work: impl Fn(File<'_>, Vec<Diagnostic<'_>>) -> T + Sync,
    ) -> Vec<T> {
        self.prepare(|_| {});
        let large = self.db.large_among(files);
        self.db.map_shares(&large, |db, share| {
            let view = scratch_view(db.file(share.file), &share.bodies, Portion::Part);
            analyse(&view, &share.bodies);
            warnings.prepare(view.file(share.file), bodies_of(&view, share));
        });
        self.db.units_first(files, Weight::Outline, |file| {
            with_own_scratch(file, &large, |file, bodies| {
                analyse(file.database(), bodies);
                work(file, file.diagnostics_with(warnings))
            })
        })
    }
}

impl Deref for Batch {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.db
    }
}

/// Does `work` in a view whose scratch cache holds the bodies that `work` is given. It is given none
/// for a header, whose bodies are its units', nor for one of the `large` files, which are shared out.
fn with_own_scratch<T>(
    file: File<'_>,
    large: &[FileId],
    work: impl FnOnce(File<'_>, &[Item]) -> T,
) -> T {
    if !file.is_unit() || large.contains(&file.id()) {
        return work(file, &[]);
    }
    // No name of one unit resolves to the outline of another, unless the language's scopes span files.
    let is_apart = file.is_preprocessed() && !file.sees_other_files();
    let outline = Vec::from_iter(is_apart.then(|| file.top_level().id));
    let mut view = scratch_view(file, &outline, Portion::Whole);
    let bodies = view.file(file.id()).outermost_bodies();
    view.add_to_scratch(&bodies);
    work(view.file(file.id()), &bodies)
}

fn scratch_view(file: File<'_>, bodies: &[Item], portion: Portion) -> Database {
    let unit = file.top_level().id.unit(file.db);
    file.database().view(Scratch::new(file.db, unit, bodies, portion))
}

/// Those of a share's bodies, and of the bodies inside them, that are written in its file.
fn bodies_of<'db>(db: &'db Database, share: &Share) -> impl Iterator<Item = Body<'db>> {
    let file = db.file(share.file);
    file.bodies_among(share.bodies.iter().flat_map(|&it| owners_in(db, it)).copied())
}

fn analyse(db: &Database, bodies: &[Item]) {
    for some in bodies.chunks(BODIES_PER_STEP) {
        some.iter().for_each(|&it| _ = hir(db, it));
        some.iter().for_each(|&it| _ = bindings(db, it));
        some.iter().for_each(|&it| _ = infer(db, it));
        some.iter().for_each(|&it| _ = summary(db, it));
    }
}
