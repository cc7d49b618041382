//! Gradle's cache of downloaded files, with Maven's local repository behind it.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use rustc_hash::FxHashMap;
use scopewell_base::Trail;

use crate::pom::{Coordinates, LocalRepository, Repository};

pub(super) struct Cache<'a> {
    /// The folder with one folder for each group.
    root: Option<PathBuf>,
    local: LocalRepository<'a>,
    files: RefCell<FxHashMap<Coordinates, Rc<[PathBuf]>>>,
}

impl<'a> Cache<'a> {
    pub(super) fn new(
        user_home: Option<PathBuf>,
        maven_local: Option<PathBuf>,
        trail: &'a Trail,
    ) -> Self {
        let root = user_home.map(|it| it.join("caches/modules-2/files-2.1"));
        Self {
            root,
            local: LocalRepository { root: maven_local, trail },
            files: RefCell::default(),
        }
    }

    /// The file of this name among those of one version of a library.
    pub(super) fn file(&self, coordinates: &Coordinates, name: &str) -> Option<PathBuf> {
        let cached = self.cached(coordinates).iter().find(|it| it.ends_with(name)).cloned();
        cached.or_else(|| {
            let beside_pom = self.local.pom(coordinates)?.with_file_name(name);
            (!name.contains(['/', '\\']) && self.local.trail.is_file(&beside_pom))
                .then_some(beside_pom)
        })
    }

    /// The file that is named after the library, and has this `ending`.
    pub(super) fn named_file(&self, coordinates: &Coordinates, ending: &str) -> Option<PathBuf> {
        self.file(coordinates, &format!("{}-{}{ending}", coordinates.artifact, coordinates.version))
    }

    /// Each file lies in a folder that is named after its hash.
    fn cached(&self, coordinates: &Coordinates) -> Rc<[PathBuf]> {
        let Coordinates { group, artifact, version } = coordinates;
        let list = || {
            let hashes = self.list(&[group, artifact, version]);
            hashes.iter().flat_map(|it| self.local.trail.list(it)).collect()
        };
        self.files.borrow_mut().entry(coordinates.clone()).or_insert_with(list).clone()
    }

    fn list(&self, names: &[&str]) -> Vec<PathBuf> {
        let is_plain =
            |name: &&str| !matches!(*name, "" | "." | "..") && !name.contains(['/', '\\', ':']);
        let root = self.root.as_ref().filter(|_| names.iter().all(is_plain));
        root.map(|it| self.local.trail.list(&it.join(PathBuf::from_iter(names))))
            .unwrap_or_default()
    }
}

impl Repository for Cache<'_> {
    fn pom(&self, coordinates: &Coordinates) -> Option<PathBuf> {
        self.named_file(coordinates, ".pom").or_else(|| self.local.pom(coordinates))
    }

    fn jar(&self, coordinates: &Coordinates, classifier: &str) -> Option<PathBuf> {
        let dash = if classifier.is_empty() { "" } else { "-" };
        let file =
            |extension| self.named_file(coordinates, &format!("{dash}{classifier}.{extension}"));
        file("jar").or_else(|| file("aar")).or_else(|| self.local.jar(coordinates, classifier))
    }

    fn versions(&self, group: &str, artifact: &str) -> Vec<String> {
        let cached = self.list(&[group, artifact]);
        let names = cached.iter().filter_map(|it| Some(it.file_name()?.to_str()?.into()));
        names.chain(self.local.versions(group, artifact)).collect()
    }
}
