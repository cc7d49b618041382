//! The files that are analysed together, and which those are for a document.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rustc_hash::FxHashSet;
use scopewell::Database;
use scopewell_workspace::{Problem, Workspace, find_config};

use super::{Server, checks::Checks};
use crate::view::Context;

/// What makes a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Root {
    /// The folder of a scopewell.toml.
    Configured(PathBuf),
    /// The editor's workspace folders that have none, all together.
    Workspace,
    /// The folder of a document that is outside all of those, without the folders in it.
    Loose(PathBuf),
    /// The documents that are no files.
    Unsaved,
}

pub(super) struct Project {
    pub(super) root: Root,
    pub(super) db: Database,
    pub(super) workspace: Workspace,
    pub(super) context: Arc<Context>,
    pub(super) checks: Checks,
    /// The folders that the database had looked at when the watch was last renewed.
    pub(super) followed: FxHashSet<PathBuf>,
    /// The editor has been told of these, and is not told again.
    problems: Vec<Problem>,
}

impl Project {
    /// Catches up with the disk. Returns the problems that are new.
    pub(super) fn refresh(&mut self, changed: &[PathBuf]) -> Vec<Problem> {
        let mut problems = self.workspace.refresh(&mut self.db, changed);
        let context = Arc::make_mut(&mut self.context);
        context.warnings = self.workspace.warnings(&self.db);
        context.generated =
            Arc::new(self.workspace.generated().map(Path::to_owned).collect::<FxHashSet<_>>());
        self.checks.invalidate();
        problems.retain(|it| !it.is_empty_folder());
        let known = std::mem::replace(&mut self.problems, problems.clone());
        problems.retain(|it| !known.contains(it));
        problems
    }
}

impl Server {
    pub(super) fn open_folders(&mut self) {
        self.folders.clone().iter().for_each(|folder| _ = self.project_for(folder));
    }

    pub(super) fn root_of(&self, path: &Path) -> Root {
        let folder_of = |file: &Path| file.parent().unwrap_or(file).to_owned();
        match path.is_absolute().then(|| find_config(path)) {
            None => Root::Unsaved,
            Some(Some(config)) => Root::Configured(folder_of(&config)),
            _ if self.folders.iter().any(|folder| path.starts_with(folder)) => Root::Workspace,
            _ => Root::Loose(folder_of(path)),
        }
    }

    /// The index of the project that `path` belongs in, which is loaded if it is new.
    pub(super) fn project_for(&mut self, path: &Path) -> usize {
        let root = self.root_of(path);
        self.projects.iter().position(|it| it.root == root).unwrap_or_else(|| {
            self.load(root);
            self.projects.len() - 1
        })
    }

    /// The index of the project in which `path` is open, or else of one that has it.
    pub(super) fn project_with(&self, path: &Path) -> Option<usize> {
        let has_it = |project: &Project| project.db.file_at(path).is_some();
        self.project_editing(path).or_else(|| self.projects.iter().position(has_it))
    }

    pub(super) fn project_editing(&self, path: &Path) -> Option<usize> {
        self.projects.iter().position(|it| it.context.documents.contains_key(path))
    }

    fn load(&mut self, root: Root) {
        let (mut db, mut workspace) = (self.languages.empty_copy(), self.workspace_of(&root));
        self.report(workspace.configure(&mut db).err());
        let context = Arc::new(Context { client: self.client, ..Context::default() });
        let (checks, followed, problems) = Default::default();
        let mut project = Project { root, db, workspace, context, checks, followed, problems };
        self.report(project.refresh(&[]));
        self.projects.push(project);
        self.follow_folders();
    }

    fn workspace_of(&self, root: &Root) -> Workspace {
        let of = |paths| Workspace::new(paths, self.flags.clone());
        match root {
            Root::Configured(folder) => of(vec![folder.clone()]),
            Root::Workspace => of(self
                .folders
                .iter()
                .filter(|it| self.root_of(it) == Root::Workspace)
                .cloned()
                .collect()),
            Root::Loose(folder) => of(vec![folder.clone()]).shallow(),
            Root::Unsaved => of(Vec::new()),
        }
    }
}
