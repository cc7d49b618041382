//! Files and folders that come, change and go outside the editor.

use std::path::{Path, PathBuf};

use gen_lsp_types::{DidChangeWatchedFilesParams, DidChangeWorkspaceFoldersParams};
use scopewell_workspace::{CONFIG_FILE, Watcher};

use super::{Event, Server};
use crate::uri::path_of;

impl Server {
    /// The server watches for itself, since several editors cannot. Those that can are still heard.
    pub(super) fn on_watched_files(&mut self, parameters: DidChangeWatchedFilesParams) {
        for path in parameters.changes.iter().map(|change| path_of(&change.uri)) {
            // The file may be the first in a folder that is not known yet.
            let is_known = |folder: &&Path| self.watched_folders().any(|it| it == *folder);
            let new_folder = path.ancestors().skip(1).take_while(|it| !is_known(it)).last();
            self.changed_on_disk.push(new_folder.unwrap_or(&path).to_owned());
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
        let changed = std::mem::take(&mut self.changed_on_disk);
        if changed.iter().any(|path| path.ends_with(CONFIG_FILE)) {
            return self.reload();
        }
        let mut is_any_affected = false;
        for index in 0..self.projects.len() {
            let project = &self.projects[index];
            let matters = |path: &&PathBuf| project.workspace.is_affected_by(&project.db, path);
            let own: Vec<_> = changed.iter().filter(matters).cloned().collect();
            if !own.is_empty() {
                self.refresh(index, &own);
                is_any_affected = true;
            }
        }
        if is_any_affected {
            self.follow_folders();
        }
    }

    pub(super) fn follow_folders(&mut self) {
        if self.watcher.is_none() {
            let events = self.events.clone();
            let started = Watcher::new(move |path| _ = events.send(Event::ChangedOnDisk(path)));
            self.watcher = started.map_err(|problem| self.report([problem])).ok();
        }
        for project in &mut self.projects {
            project.followed = project.db.folders_looked_at().into_iter().collect();
        }
        let folders: Vec<_> = self.watched_folders().collect();
        match self.watcher.as_mut().map(|watcher| watcher.follow(folders)) {
            // What was saved in a new folder before its watch began is found only by looking again.
            Some(Ok(true)) => _ = self.events.send(Event::ChangedOnDisk(PathBuf::new())),
            Some(Err(problem)) => self.report([problem]),
            _ => {}
        }
    }

    fn watched_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.projects.iter().flat_map(|it| it.workspace.folders(&it.db))
    }

    fn refresh(&mut self, project: usize, changed: &[PathBuf]) {
        self.begin_change();
        let problems = self.projects[project].refresh(changed);
        self.report(problems);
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
