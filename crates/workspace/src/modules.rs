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
        let in_modules = found.iter().flatten().filter(|it| self.is_in_module(it));
        let in_modules =
            Vec::from_iter(in_modules.map(|it| (plain_path(&it.path), it.language.clone())));
        let languages: FxHashSet<_> = in_modules.iter().map(|it| &it.1).collect();
        let mut meant = Vec::from_iter(self.paths.iter().map(|it| plain_path(it)));
        meant.retain(|path| !in_modules.iter().any(|it| it.0.starts_with(path)));
        let is_unbuilt = |it: &Source| {
            let path = plain_path(&it.path);
            it.role == Role::Asked
                && languages.contains(&it.language)
                && !self.is_in_module(it)
                && !meant.iter().any(|it| path.starts_with(it))
                && path.ancestors().any(|folder| unbuilt.contains(folder))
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
        let own = found.iter().flatten().map(|it| &it.path).chain(held);
        let mut folders = Vec::new();
        // Those that have been searched are walked too, since a build compiles what git ignores.
        for module in self.needed_by(own) {
            let module = &self.build.modules[module.0];
            folders.extend(module.folders.iter().map(|it| (it, Role::Context)));
            folders.extend(module.generated_folders.iter().map(|it| (it, Role::Generated)));
        }
        folders.extend(self.build.library_folders.iter().map(|it| (it, Role::Context)));
        if folders.is_empty() {
            return;
        }
        walker.is_shallow = false;
        let indexed = found
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((it.as_ref().ok()?.real.clone(), at)));
        let mut known: FxHashMap<_, _> = indexed.collect();
        let languages: FxHashSet<_> =
            found.iter().flatten().map(|it| it.language.clone()).collect();
        for (folder, role) in folders {
            let sources = search.declaring(&self.spelled(folder), role, walker).into_iter();
            for source in sources.filter(|it| languages.contains(&it.language)) {
                let at = *known.entry(source.real.clone()).or_insert(found.len());
                match found.get_mut(at) {
                    None => found.push(Ok(source)),
                    // Only its path through a link says that the file is in the module.
                    Some(Ok(twin)) if self.is_in_module(&source) && !self.is_in_module(twin) => {
                        twin.path = source.path;
                    }
                    Some(_) => {}
                }
            }
        }
    }

    fn is_in_module(&self, source: &Source) -> bool {
        self.folders.find(&source.path).is_some()
    }

    /// Gives `source` what its module says of it.
    pub(crate) fn fit(&self, source: &mut Source) {
        let Some((module, folder)) = self.folders.find(&source.path) else { return };
        let module = &self.build.modules[module.0];
        source.encoding = module.encoding;
        let is_named = || self.paths.iter().any(|it| plain_path(it).starts_with(folder));
        if module.generated_folders.iter().any(|it| it == folder) && !is_named() {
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
            // A file in no module sees them all.
            let Some((module, _)) = self.folders.find(file) else { return all().collect() };
            pending.push(module);
        }
        pending.sort_unstable();
        pending.dedup();
        // A class of a module's own tests is an error in it, where one that is nowhere may be unknown.
        let is_sibling = |a: ModuleId, b: ModuleId| {
            modules[a.0].origin.is_some() && modules[a.0].origin == modules[b.0].origin
        };
        let siblings =
            Vec::from_iter(all().filter(|&it| pending.iter().any(|&own| is_sibling(own, it))));
        pending.extend(siblings);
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
