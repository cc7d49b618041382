//! Files and folders that come, change and go outside the editor.

use std::path::{Path, PathBuf};

use gen_lsp_types::{DidChangeWatchedFilesParams, DidChangeWorkspaceFoldersParams};
use scopewell_workspace::CONFIG_FILE;

use super::Server;
use crate::uri::path_of;

impl Server {
    /// The server watches for itself, since several editors cannot. Those that can are still heard.
    pub(super) fn on_watched_files(&mut self, parameters: DidChangeWatchedFilesParams) {
        for path in parameters.changes.iter().map(|change| path_of(&change.uri)) {
            // The file may be the first in a folder that is not known yet.
            let is_known =
                |folder: &&Path| self.projects.iter().any(|it| it.workspace.has_searched(folder));
            let outermost = path.ancestors().find(|it| it.parent().as_ref().is_some_and(is_known));
            self.changed_on_disk.extend(outermost.filter(|&it| it != path).map(Path::to_owned));
            self.changed_on_disk.push(path);
        }
    }

    pub(super) fn on_folders(&mut self, parameters: DidChangeWorkspaceFoldersParams) {
        let event = parameters.event;
        self.folders.retain(|folder| event.removed.iter().all(|it| path_of(&it.uri) != *folder));
        self.folders
            .extend(event.added.iter().map(|it| path_of(&it.uri)).filter(|it| it.is_absolute()));
        self.reload();
    }

    pub(super) fn apply_disk_changes(&mut self) {
        let mut changed = std::mem::take(&mut self.changed_on_disk);
        changed.dedup();
        if changed.iter().any(|path| path.ends_with(CONFIG_FILE)) {
            return self.reload();
        }
        for index in 0..self.projects.len() {
            let project = &self.projects[index];
            let matters = |path: &&PathBuf| project.workspace.is_affected_by(&project.db, path);
            let own: Vec<_> = changed.iter().filter(matters).cloned().collect();
            if !own.is_empty() {
                self.refresh(index, &own);
            }
        }
    }

    /// Any answer may have read more of the disk, so this follows each of them.
    pub(super) fn follow_footprints(&mut self) {
        self.watcher.follow(self.projects.iter().flat_map(|it| it.workspace.footprints(&it.db)));
    }

    fn refresh(&mut self, index: usize, changed: &[PathBuf]) {
        self.begin_change();
        let project = &mut self.projects[index];
        if project.workspace.refresh(&mut project.db, changed) {
            let problems = project.take_stock();
            self.report(problems);
        }
    }

    /// Starts afresh, because the open documents may now belong to other projects.
    fn reload(&mut self) {
        self.begin_change();
        let earlier = std::mem::take(&mut self.projects);
        self.open_folders();
        for project in earlier {
            for (path, document) in &project.context.documents {
                let Some(file) = project.db.file_at(path) else { continue };
                self.open(
                    document.uri.clone(),
                    document.version,
                    file.text().to_owned(),
                    file.language(),
                );
            }
        }
    }
}
