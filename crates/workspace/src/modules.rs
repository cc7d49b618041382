//! Fits the files that a search has found to the modules of their build.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{
    Build,
    frontend::hir::{ModuleFolders, ModuleId, plain_path, shown_path},
};

use crate::{
    Problem,
    search::{Role, Search, Source},
    walk::Walker,
};

pub(crate) struct Fitting<'a> {
    build: &'a Build,
    folders: ModuleFolders,
    /// The user's.
    paths: &'a [PathBuf],
}

impl<'a> Fitting<'a> {
    pub(crate) fn new(build: &'a Build, paths: &'a [PathBuf]) -> Self {
        Self { build, folders: ModuleFolders::new(&build.modules), paths }
    }

    /// Takes out the files that the build does not compile, and gives their paths.
    /// A user's path that leads to no other kind of file must be meant, and keeps them.
    pub(crate) fn leave_out_unbuilt(
        &self,
        found: &mut Vec<Result<Source, Problem>>,
    ) -> Vec<PathBuf> {
        if self.build.unbuilt_folders.is_empty() {
            return Vec::new();
        }
        let unbuilt: FxHashSet<_> =
            self.build.unbuilt_folders.iter().map(PathBuf::as_path).collect();
        let of_modules: FxHashSet<_> = (found.iter().flatten())
            .filter(|it| self.folders.find(&it.path).is_some())
            .map(|it| (it.argument, it.language.clone()))
            .collect();
        let is_unbuilt = |it: &Source| {
            it.role == Role::Asked
                && of_modules.contains(&(it.argument, it.language.clone()))
                && self.folders.find(&it.path).is_none()
                && plain_path(&it.path).ancestors().any(|folder| unbuilt.contains(folder))
        };
        let left_out = found.extract_if(.., |it| it.as_ref().is_ok_and(is_unbuilt)).flatten();
        left_out.map(|it| it.path).collect()
    }

    /// Adds the files that those which were `found`, and the `held` ones, can see.
    pub(crate) fn add_context(
        &self,
        found: &mut Vec<Result<Source, Problem>>,
        held: &FxHashSet<PathBuf>,
        search: Search<'_>,
        walker: &mut Walker,
    ) {
        let searched = Vec::from_iter(self.paths.iter().filter(|_| !walker.is_shallow));
        let searched = Vec::from_iter(searched.into_iter().map(|it| plain_path(it)));
        let is_searched = |folder: &Path| searched.iter().any(|it| folder.starts_with(it));
        let own = found.iter().flatten().map(|it| &it.path).chain(held);
        let mut folders = Vec::new();
        for module in self.needed_by(own) {
            let module = &self.build.modules[module.0];
            let written = module.folders.iter().filter(|it| !is_searched(it));
            folders.extend(written.map(|it| (it, Role::Context)));
            folders.extend(module.generated_folders.iter().map(|it| (it, Role::Generated)));
        }
        folders.extend(self.build.library_folders.iter().map(|it| (it, Role::Context)));
        if folders.is_empty() {
            return;
        }
        walker.is_shallow = false;
        let mut seen: FxHashSet<_> = found.iter().flatten().map(|it| it.real.clone()).collect();
        let languages: FxHashSet<_> =
            found.iter().flatten().map(|it| it.language.clone()).collect();
        for (folder, role) in folders {
            let mut sources = search.declaring(&self.spelled(folder), role, walker);
            sources.retain(|it| languages.contains(&it.language) && seen.insert(it.real.clone()));
            found.extend(sources.into_iter().map(Ok));
        }
    }

    /// Gives `source` what its module says of it.
    pub(crate) fn fit(&self, source: &mut Source) {
        let Some((module, folder)) = self.folders.find(&source.path) else { return };
        let module = &self.build.modules[module.0];
        source.encoding = module.encoding;
        let is_named =
            source.argument.is_some_and(|it| plain_path(&self.paths[it]).starts_with(folder));
        if !is_named && module.generated_folders.iter().any(|it| it == folder) {
            source.role = Role::Generated;
        }
    }

    /// The modules of `files`, and all that they see. A declaration that they see may name a type of a
    /// module that they do not, so those count too.
    fn needed_by<'p>(&self, files: impl Iterator<Item = &'p PathBuf>) -> Vec<ModuleId> {
        let modules = &self.build.modules;
        let all = || (0..modules.len()).map(ModuleId);
        let by_name: FxHashMap<_, _> = all().map(|it| (modules[it.0].name.as_str(), it)).collect();
        let mut is_needed = vec![false; modules.len()];
        let mut pending = Vec::new();
        for file in files {
            pending.extend(self.folders.find(file).map(|it| it.0));
        }
        while let Some(ModuleId(index)) = pending.pop() {
            // What a missing library depends on may be any of them.
            if modules[index].doubt.is_some() || modules[index].missing().next().is_some() {
                return all().collect();
            }
            if !std::mem::replace(&mut is_needed[index], true) {
                pending.extend(modules[index].modules_seen().filter_map(|it| by_name.get(it)));
            }
        }
        all().filter(|it| is_needed[it.0]).collect()
    }

    /// Where the user's paths count from the current folder, so do those of the files in it.
    fn spelled(&self, folder: &Path) -> PathBuf {
        if self.paths.iter().any(|it| it.is_relative()) {
            shown_path(folder)
        } else {
            folder.into()
        }
    }
}
