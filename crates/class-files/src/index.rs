//! Which container holds which class, known from file names alone.

use std::{cmp::Reverse, ops::Range, path::Path, sync::OnceLock};

use rustc_hash::FxHashMap;

use crate::container::{Container, Slot, Storage};

pub(crate) const MODULE_INFO: &str = "module-info";
pub(crate) const PACKAGE_INFO: &str = "package-info";

/// A position in [`Index::containers`].
pub(crate) type ContainerId = u32;

/// Where a class file is.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) container: ContainerId,
    pub(crate) slot: Slot,
    /// The N of `META-INF/versions/N`, or 0 for a file outside those folders.
    pub(crate) version: u32,
}

impl Place {
    /// Of files with the same name, the one with the lowest rank counts.
    fn rank(self) -> impl Ord {
        (self.container, Reverse(self.version))
    }
}

#[derive(Default)]
pub(crate) struct Index {
    pub(crate) containers: Vec<Container>,
    /// Keyed by names with slashes, as archives spell them.
    packages: FxHashMap<Box<str>, Package>,
    /// The `module-info` of each container that has one.
    module_infos: Vec<Place>,
}

impl Index {
    /// The id that the next container will get.
    pub(crate) fn next_container(&self) -> ContainerId {
        self.containers.len() as ContainerId
    }

    pub(crate) fn add_container(&mut self, path: &Path, storage: Storage) -> ContainerId {
        let id = self.next_container();
        self.containers.push(Container { path: path.to_owned(), storage });
        id
    }

    pub(crate) fn container(&self, place: Place) -> &Container {
        &self.containers[place.container as usize]
    }

    /// Forgets the files of the container that was about to be added.
    pub(crate) fn abandon_container(&mut self) {
        let id = self.next_container();
        self.module_infos.retain(|it| it.container != id);
        for package in self.packages.values_mut() {
            package.files.retain(|it| it.place.container != id);
        }
    }

    /// Records a class file. Its `stem` is its name without the extension, such as `Map$Entry`.
    pub(crate) fn add(&mut self, package: &str, stem: &str, place: Place) {
        if stem == MODULE_INFO && package.is_empty() {
            self.add_module_info(place);
        }
        if stem == MODULE_INFO || stem.is_empty() {
            return;
        }
        // Not `entry`, which would copy the package's name for every class.
        if let Some(package) = self.packages.get_mut(package) {
            package.add(stem, place);
        } else if package.split('/').all(can_name_package) {
            self.packages.entry(package.into()).or_default().add(stem, place);
        }
    }

    fn add_module_info(&mut self, place: Place) {
        match self.module_infos.iter_mut().find(|it| it.container == place.container) {
            Some(earlier) if place.version > earlier.version => *earlier = place,
            Some(_) => {}
            None => self.module_infos.push(place),
        }
    }

    pub(crate) fn module_infos(&self) -> &[Place] {
        &self.module_infos
    }

    /// The names, with slashes, of the packages that hold a class.
    pub(crate) fn package_names(&self) -> impl Iterator<Item = &str> {
        self.packages.iter().filter(|(_, it)| it.any_class().is_some()).map(|(name, _)| &**name)
    }

    pub(crate) fn package(&self, name: &str) -> Option<&Package> {
        self.packages.get(name)
    }

    pub(crate) fn place_of(&self, binary_name: &str) -> Option<Place> {
        let (package, stem) = split(binary_name);
        self.package(package)?.place_of(stem)
    }
}

/// The class files of a package. Most packages are never looked into, so they are sorted on demand.
#[derive(Default)]
pub(crate) struct Package {
    /// The stems of all the files, one after another.
    stems: String,
    files: Vec<File>,
    /// The files that count, in the order of their stems.
    sorted: OnceLock<Box<[File]>>,
}

#[derive(Clone)]
struct File {
    stem: Range<usize>,
    place: Place,
}

impl Package {
    fn add(&mut self, stem: &str, place: Place) {
        let start = self.stems.len();
        self.stems.push_str(stem);
        self.files.push(File { stem: start..self.stems.len(), place });
    }

    /// The stems of its files, sorted.
    pub(crate) fn stems(&self) -> impl Iterator<Item = &str> {
        self.sorted().iter().map(|file| self.stem(file))
    }

    pub(crate) fn place_of(&self, stem: &str) -> Option<Place> {
        let files = self.sorted();
        Some(files[files.binary_search_by_key(&stem, |it| self.stem(it)).ok()?].place)
    }

    /// Where one of its classes is. A `package-info` is no class that code can name.
    pub(crate) fn any_class(&self) -> Option<Place> {
        Some(self.files.iter().find(|it| self.stem(it) != PACKAGE_INFO)?.place)
    }

    fn stem(&self, file: &File) -> &str {
        &self.stems[file.stem.clone()]
    }

    fn sorted(&self) -> &[File] {
        self.sorted.get_or_init(|| {
            let mut files = self.files.clone();
            files.sort_by_key(|it| (self.stem(it), it.place.rank()));
            files.dedup_by_key(|it| self.stem(it));
            files.into()
        })
    }
}

/// Rules out `META-INF`, hidden folders and others that no source code can name.
pub(crate) fn can_name_package(folder: &str) -> bool {
    !folder.contains(['.', '-'])
}

/// Splits `java/util/Map$Entry` into `java/util` and `Map$Entry`.
pub(crate) fn split(binary_name: &str) -> (&str, &str) {
    binary_name.rsplit_once('/').unwrap_or(("", binary_name))
}
