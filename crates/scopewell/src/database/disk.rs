//! What a database reads from the disk by itself: included files, libraries and build files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use scopewell_frontend::hir::{self, Footprint, plain_path};

use crate::{Database, File, distinct::distinct};

impl Database {
    /// Reads again whatever was read from the disk, such as libraries, and included files that are
    /// none of the project's. Until this is called, a change to one goes unnoticed. What has not
    /// changed is not worked out again.
    pub fn reread_disk(&mut self) {
        self.recycle_if_due();
        self.settle();
        scopewell_base::reread_disk(self);
    }

    /// Every path that the answers since the last [`reread_disk`](Self::reread_disk) have needed, and
    /// what was there.
    pub fn footprint(&self) -> Arc<Footprint> {
        hir::footprint(self)
    }

    /// Whether a change at `path` calls for [`reread_disk`](Self::reread_disk), because an answer has
    /// needed what is there.
    pub fn has_looked_at(&self, path: impl AsRef<Path>) -> bool {
        let (path, footprint) = (plain_path(path.as_ref()), self.footprint());
        footprint.leads_to(&path) || footprint.has_come_or_gone(&path)
    }

    /// The header of the system or of a library at `path`, if some file of the project has been found to
    /// include it. Questions about it are answered for the units that do.
    pub fn system_file_at(&self, path: impl AsRef<Path>) -> Option<File<'_>> {
        let file = File { db: self, id: scopewell_base::file_read_from(self, path.as_ref())? };
        let inclusions = file.top_level().file().inclusions();
        inclusions.iter().any(|it| it.is_system && it.file == file).then_some(file)
    }

    /// The folders of the paths that it [has looked at](Self::has_looked_at), in no order.
    pub fn folders_looked_at(&self) -> Vec<PathBuf> {
        let footprint = self.footprint();
        let parents = footprint.stamps.keys().filter_map(|it| it.parent());
        let folders = parents.chain(footprint.listings.keys().map(PathBuf::as_path));
        distinct(folders).into_iter().map(Path::to_owned).collect()
    }
}
