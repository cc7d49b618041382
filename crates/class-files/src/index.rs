//! Which container holds which class, known from file names alone.

use std::{
    fs,
    io::BufReader,
    path::{Path, PathBuf},
    sync::Mutex,
};

use rustc_hash::FxHashMap;

use crate::{
    Cause, Problem,
    container::{Container, Storage, Zip, open_file},
};

const PACKAGE_INFO: &str = "package-info";

/// A position in [`Index::containers`].
pub(crate) type ContainerId = usize;

/// The stems of a package's class files, such as `Map$Entry`, and where each is.
pub(crate) type Package = FxHashMap<Box<str>, ContainerId>;

#[derive(Default)]
pub(crate) struct Index {
    pub(crate) containers: Vec<Container>,
    /// Keyed by names with slashes, as archives spell them.
    pub(crate) packages: FxHashMap<Box<str>, Package>,
    /// Where each package's [`PACKAGE_INFO`] is. That is no class which code can name.
    package_infos: FxHashMap<Box<str>, ContainerId>,
}

impl Index {
    pub(crate) fn add_container(&mut self, container: Container) -> ContainerId {
        self.containers.push(container);
        self.containers.len() - 1
    }

    /// Records a class, unless an earlier container has one of that name.
    pub(crate) fn add_class(&mut self, container: ContainerId, package: &str, stem: &str) {
        if stem == PACKAGE_INFO {
            self.package_infos.entry(package.into()).or_insert(container);
        }
        if matches!(stem, "" | "module-info" | PACKAGE_INFO) {
            return;
        }
        // Not `entry`, which would copy the package's name for every class.
        if let Some(classes) = self.packages.get_mut(package) {
            classes.entry(stem.into()).or_insert(container);
        } else if package.split('/').all(can_name_package) {
            self.packages.entry(package.into()).or_default().insert(stem.into(), container);
        }
    }

    /// Records a file, named with slashes from its container's root, if it is a class.
    pub(crate) fn add_file(&mut self, container: ContainerId, file: &str) {
        if let Some((package, stem)) = file.strip_suffix(".class").map(split) {
            self.add_class(container, package, stem);
        }
    }

    /// Records the classes under `root` in a jar or a jmod.
    pub(crate) fn add_zip(
        &mut self,
        path: &Path,
        root: &'static str,
        module_name: Option<&str>,
    ) -> Result<(), Problem> {
        let archive = open_zip(path).map_err(|cause| cause.at(path))?;
        let id = self.containers.len();
        for name in archive.file_names().flatten() {
            if let Some(file) = name.strip_prefix(root) {
                self.add_file(id, file);
            }
        }
        let storage = Storage::Zip { archive: Mutex::new(archive), root };
        self.add_container(Container::new(path, module_name, storage));
        Ok(())
    }

    pub(crate) fn container_of(&self, binary_name: &str) -> Option<&Container> {
        let (package, stem) = split(binary_name);
        let container = match stem {
            PACKAGE_INFO => self.package_infos.get(package),
            _ => self.packages.get(package)?.get(stem),
        };
        Some(&self.containers[*container?])
    }
}

fn open_zip(path: &Path) -> Result<Zip, Cause> {
    Zip::new(BufReader::new(open_file(path)?)).map_err(Cause::damaged_archive)
}

/// Rules out `META-INF`, hidden folders and others that no source code can name.
pub(crate) fn can_name_package(folder: &str) -> bool {
    !folder.contains(['.', '-'])
}

/// Splits `java/util/Map$Entry` into `java/util` and `Map$Entry`.
pub(crate) fn split(binary_name: &str) -> (&str, &str) {
    binary_name.rsplit_once('/').unwrap_or(("", binary_name))
}

/// A folder's files with one of these extensions, sorted so that the same one wins on any system.
pub(crate) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problem> {
    let entries = fs::read_dir(folder).map_err(|error| Cause::from_io(error).at(folder))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| extensions.iter().any(|it| file.extension() == Some(it.as_ref())));
    files.sort();
    Ok(files)
}
