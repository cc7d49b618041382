//! Work on many files, on all of rayon's threads.

use std::cmp::Reverse;

use rayon::prelude::*;
use scopewell_frontend::hir::Item;

use crate::{
    Database, File, FileId,
    queries::{inclusion::home_unit, summary::summary},
};

/// A file goes first if a thread's part of the work is less than this many like it.
const SMALL_FILES_PER_THREAD: usize = 200;
/// How many files each thread gets between two trims, if they bring their headers along.
const UNITS_PER_THREAD: usize = 16;
/// The bodies of a file with fewer bytes than this are never shared out.
const LEAST_LARGE_FILE: usize = 500_000;
const SHARES_PER_THREAD: usize = 96;

/// What the work on a file leaves in the database until a trim.
#[derive(Clone, Copy)]
pub(crate) enum Weight {
    Outline,
    Bodies,
}

impl Weight {
    /// How many each thread gets between two trims.
    fn files_per_thread(self) -> usize {
        match self {
            Self::Outline => 2048,
            Self::Bodies => 128,
        }
    }
}

/// Some of the bodies directly inside a large file's outline.
pub(crate) struct Share {
    pub(crate) file: FileId,
    pub(crate) bodies: Vec<Item>,
}

impl Database {
    /// Does `work` for each of `files` on all cores, and gives the results in the order of the files.
    /// Every answer stays memoized.
    pub fn par_map<T: Send>(
        &self,
        files: &[FileId],
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        // The long ones go first, so that no thread is left alone with one at the end. The others keep
        // their order, since neighbours need much the same.
        let length = |id| self.file(id).text().len();
        let total: usize = files.iter().copied().map(length).sum();
        let long = total / (SMALL_FILES_PER_THREAD * rayon::current_num_threads());
        let mut queue: Vec<_> = files.iter().copied().enumerate().collect();
        queue.sort_by_cached_key(|&(_, id)| Reverse(length(id).max(long)));
        let results = queue
            .into_iter()
            .par_bridge()
            .map_with(self.snapshot(), |view, (place, id)| (place, work(view.0.file(id))));
        in_order(results.collect())
    }

    /// Like [`par_map`](Self::par_map), in little memory: it [trims](Self::trim) the database every few
    /// hundred files. The bodies of a very large file are analysed beforehand, on all cores.
    ///
    /// Call [`prepare`](Self::prepare) first. Where no edit will follow, a [`Batch`](crate::Batch)
    /// is faster still.
    pub fn map_files<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        self.analyse_large_files(&self.large_among(files));
        self.units_first(files, Weight::Bodies, work)
    }

    /// Does what [`File::prepare`] does for every file, on all cores and in little memory. `progress`
    /// is called with each file when that is done.
    pub fn prepare(&mut self, progress: impl Fn(File<'_>) + Sync) {
        let files: Vec<_> = self.files().into_iter().map(File::id).collect();
        self.between_trims(&files, Weight::Outline, |file| {
            file.prepare();
            progress(file);
        });
    }

    /// A header's answers come from all the units that include it, so those go first.
    pub(crate) fn units_first<T: Send>(
        &mut self,
        files: &[FileId],
        weight: Weight,
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        let mut order: Vec<_> = files.iter().copied().enumerate().collect();
        let is_included =
            |file: File<'_>| file.preprocessor().is_some_and(|it| !it.is_compiled(self, file.id));
        order.sort_by_cached_key(|&(_, id)| is_included(self.file(id)));
        let (places, ordered): (Vec<_>, Vec<_>) = order.into_iter().unzip();
        in_order(places.into_iter().zip(self.between_trims(&ordered, weight, work)).collect())
    }

    fn between_trims<T: Send>(
        &mut self,
        files: &[FileId],
        weight: Weight,
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        let per_thread =
            if self.have_headers(files) { UNITS_PER_THREAD } else { weight.files_per_thread() };
        let mut results = Vec::new();
        for some in files.chunks(per_thread * rayon::current_num_threads()) {
            if !results.is_empty() {
                self.trim();
            }
            results.extend(self.par_map(some, &work));
        }
        results
    }

    pub(crate) fn have_headers(&self, files: &[FileId]) -> bool {
        files.iter().any(|&it| self.file(it).is_preprocessed())
    }

    /// The files whose bodies are worth sharing out. Among many files none is, since the others keep
    /// the threads busy.
    pub(crate) fn large_among(&self, files: &[FileId]) -> Vec<FileId> {
        let length = |file: &FileId| self.file(*file).text().len();
        let least = files.iter().map(length).sum::<usize>() / (2 * rayon::current_num_threads());
        files.iter().copied().filter(|it| length(it) > least.max(LEAST_LARGE_FILE)).collect()
    }

    pub(crate) fn analyse_large_files(&self, large: &[FileId]) {
        self.map_shares(large, |db, share| share.bodies.iter().for_each(|&it| _ = summary(db, it)));
    }

    /// Does `work` for each share of each of the `large` files, and gives the results in their order.
    /// The outline is analysed along with the first share of its file.
    pub(crate) fn map_shares<T: Send>(
        &self,
        large: &[FileId],
        work: impl Fn(&Self, &Share) -> T + Sync,
    ) -> Vec<T> {
        let shares = self.par_map(large, shares_of);
        let tasks = Vec::from_iter(shares.iter().flat_map(|all| all.iter().enumerate()));
        let tasks = tasks.into_par_iter().with_max_len(1);
        let results = tasks.map_with(self.snapshot(), |view, (index, share)| {
            if index == 0 {
                summary(&view.0, view.0.file(share.file).top_level().id);
            }
            work(&view.0, share)
        });
        results.collect()
    }
}

fn shares_of(file: File<'_>) -> Vec<Share> {
    let bodies = file.outermost_bodies();
    let size = bodies.len().div_ceil(SHARES_PER_THREAD * rayon::current_num_threads()).max(1);
    bodies.chunks(size).map(|some| Share { file: file.id(), bodies: some.to_vec() }).collect()
}

fn in_order<T>(mut results: Vec<(usize, T)>) -> Vec<T> {
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

impl File<'_> {
    /// Works out what its [`peers`](Self::peers) need to know of it. The first question about any of
    /// them does that for all, one after another, so it pays to do it beforehand on several threads.
    pub fn prepare(self) {
        match self.preprocessor() {
            Some(preprocessor) => preprocessor.prepare(self.db, self.id),
            None => _ = self.top_level().symbols().next(),
        }
    }

    /// Whether it is analysed by itself, and not only as a part of the [`units`](Self::units) that
    /// include it.
    pub fn is_unit(self) -> bool {
        home_unit(self.db, self.id) == self.id
    }
}
