//! Notes what a search looks at, if the project is to be watched.

use std::{ffi::OsString, path::Path, sync::Arc};

use scopewell::frontend::hir::{Footprint, Stamp, plain_path};

/// A search that no watch follows leaves no trail, and spends no time on one.
#[derive(Default)]
pub(crate) struct Trail(Option<Footprint>);

impl Trail {
    pub(crate) fn from(earlier: Option<Footprint>) -> Self {
        Self(earlier)
    }

    /// It is called before the file at `path` is read, or found to be absent.
    pub(crate) fn note(&mut self, path: &Path) {
        if let Some(footprint) = &mut self.0 {
            footprint.stamps.entry(plain_path(path)).or_insert_with(|| Stamp::of(path));
        }
    }

    pub(crate) fn note_stamp(&mut self, path: &Path, stamp: Stamp) {
        if let Some(footprint) = &mut self.0 {
            footprint.stamps.insert(plain_path(path), stamp);
        }
    }

    pub(crate) fn note_listing<'a>(
        &mut self,
        folder: &Path,
        names: Option<impl Iterator<Item = &'a OsString>>,
    ) {
        if let Some(footprint) = &mut self.0 {
            let listing = names.map(|it| Arc::new(it.cloned().collect()));
            footprint.listings.insert(plain_path(folder), listing);
        }
    }

    pub(crate) fn finish(self) -> Footprint {
        self.0.unwrap_or_default()
    }
}
