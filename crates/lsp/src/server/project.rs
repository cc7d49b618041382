//! The files that are analysed together, and which those are for a document.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rustc_hash::FxHashSet;
use scopewell::{Database, frontend::hir::real_path};
use scopewell_workspace::{Problem, Workspace, find_config};

use super::{Server, checks::Checks};
use crate::{progress::Progress, view::Context};

/// What makes a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Root {
    /// The folder of a scopewell.toml.
    Configured(PathBuf),
    /// The folder in the cache that has the sources of one library.
    Library(PathBuf),
    /// The editor's workspace folders that have none, all together.
    Workspace,
    /// The folder of a document that is outside all of those, without the folders in it.
    Loose(PathBuf),
    /// The documents that are no files.
    Unsaved,
}

impl Root {
    /// Whether both are one project, whichever links lead to its folder.
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Configured(a), Self::Configured(b)) | (Self::Loose(a), Self::Loose(b)) => {
                a == b || real_path(a) == real_path(b)
            }
            _ => self == other,
        }
    }
}

pub(super) struct Project {
    pub(super) root: Root,
    pub(super) db: Database,
    pub(super) workspace: Workspace,
    pub(super) context: Arc<Context>,
    pub(super) checks: Checks,
    /// The editor's workspace folders that lie around it.
    outer: Vec<PathBuf>,
    /// The editor has been told of these, and is not told again.
    problems: Vec<Problem>,
}

impl Project {
    pub(super) fn is_library(&self) -> bool {
        matches!(self.root, Root::Library(_))
    }

    /// Follows a load of its files. Returns the problems that are new.
    pub(super) fn take_stock(&mut self) -> Vec<Problem> {
        let context = Arc::make_mut(&mut self.context);
        context.warnings = self.workspace.warnings(&self.db);
        context.generated =
            Arc::new(self.workspace.generated().map(Path::to_owned).collect::<FxHashSet<_>>());
        context.surroundings = Arc::new(self.workspace.surroundings().within(self.outer.clone()));
        self.checks.invalidate();
        let mut problems: Vec<_> =
            self.workspace.problems().filter(|it| !it.is_empty_folder()).cloned().collect();
        problems.extend(Workspace::build_faults(&self.db));
        let known = std::mem::replace(&mut self.problems, problems.clone());
        problems.retain(|it| !known.contains(it));
        problems
    }
}

impl Server {
    pub(super) fn open_folders(&mut self) {
        self.folders.clone().iter().for_each(|folder| _ = self.project_for(folder));
    }

    fn root_of(&self, path: &Path) -> Root {
        let folder_of = |file: &Path| file.parent().unwrap_or(file).to_owned();
        let holds_it = |it: &PathBuf| path.starts_with(it) || path.starts_with(real_path(it));
        match path.is_absolute().then(|| find_config(path)) {
            None => Root::Unsaved,
            Some(Some(config)) if self.cache.holds(&config) => Root::Library(folder_of(&config)),
            Some(Some(config)) => Root::Configured(folder_of(&config)),
            _ if self.folders.iter().any(holds_it) => Root::Workspace,
            _ => Root::Loose(folder_of(path)),
        }
    }

    /// The index of the project that `path` belongs in, which is loaded if it is new.
    pub(super) fn project_for(&mut self, path: &Path) -> usize {
        let mut root = self.root_of(path);
        // Links may lead to it from a project, or from it into one.
        if matches!(root, Root::Loose(_)) {
            if let Some((index, _)) = self.file_at(path) {
                return index;
            }
            let real_root = self.root_of(&real_path(path));
            if !matches!(real_root, Root::Loose(_)) {
                root = real_root;
            }
        }
        self.projects.iter().position(|it| it.root.is(&root)).unwrap_or_else(|| {
            self.load(root);
            self.projects.len() - 1
        })
    }

    /// The index of the project in which `spelled` is open, or else of one that has it, and the path
    /// by which that knows the file.
    pub(super) fn file_at(&self, spelled: &Path) -> Option<(usize, PathBuf)> {
        self.document_at(spelled).or_else(|| {
            let mut projects = self.projects.iter().enumerate();
            projects.find_map(|(index, it)| Some((index, it.workspace.own_path(spelled)?.into())))
        })
    }

    /// The index of the first project for which `spelled` is a header of the system, unless that is edited.
    pub(super) fn includer_of(&self, spelled: &Path) -> Option<usize> {
        if self.document_at(spelled).is_some() {
            return None;
        }
        self.projects.iter().position(|it| it.db.system_file_at(spelled).is_some())
    }

    /// Like [`file_at`](Self::file_at), for a document that the editor has opened as `spelled`.
    pub(super) fn document_at(&self, spelled: &Path) -> Option<(usize, PathBuf)> {
        self.projects.iter().enumerate().find_map(|(index, project)| {
            let (path, _) =
                project.context.documents.iter().find(|(_, it)| it.spelled == spelled)?;
            Some((index, path.clone()))
        })
    }

    fn load(&mut self, root: Root) {
        let _loading =
            self.progress_channel().map(|it| Progress::begin(it, "Reading the project", false));
        let (mut db, mut workspace) = (self.languages.empty_copy(), self.workspace_of(&root));
        // A fault is among the workspace's problems, which are reported below.
        _ = workspace.configure(&mut db);
        workspace.load(&mut db);
        let context = Arc::new(Context {
            name: self.identity.name.clone(),
            client: self.client,
            cache: self.cache.clone(),
            ..Context::default()
        });
        let (checks, problems) = Default::default();
        let is_around = |it: &&PathBuf| matches!(&root, Root::Configured(own) if own.starts_with(it) && own != *it);
        let outer = self.folders.iter().filter(is_around).cloned().collect();
        let mut project = Project { root, db, workspace, context, checks, outer, problems };
        self.report(project.take_stock());
        self.projects.push(project);
    }

    fn workspace_of(&self, root: &Root) -> Workspace {
        let of = |paths| Workspace::new(paths, self.flags.clone()).for_editing().watched();
        match root {
            Root::Configured(folder) | Root::Library(folder) => of(vec![folder.clone()]),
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
