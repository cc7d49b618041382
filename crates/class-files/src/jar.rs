//! Lists the classes of a jar, a jmod or an Android archive.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    Cause,
    archive::{Archive, Entry},
    container::{Slot, Storage},
    index::{Index, Place, split},
    manifest::Manifest,
};

pub(crate) const MANIFEST: &str = "META-INF/MANIFEST.MF";
pub(crate) const PROCESSORS: &str = "META-INF/services/javax.annotation.processing.Processor";
const MAVEN: &str = "META-INF/maven/";
pub(crate) const VERSIONS: &str = "META-INF/versions";

/// What an entry of the class path says about itself under `META-INF`.
#[derive(Default)]
pub(crate) struct Metadata {
    pub(crate) is_multi_release: bool,
    pub(crate) class_path: Vec<PathBuf>,
    pub(crate) automatic_module_name: Option<String>,
    pub(crate) has_processor: bool,
    pub(crate) coordinates: Option<String>,
}

/// Adds a jar's classes as a compiler for `release` sees them.
pub(crate) fn add(index: &mut Index, path: &Path, release: Option<u32>) -> Result<Metadata, Cause> {
    let mut listing = Listing::new(index);
    let archive = Archive::list(path, |name, entry| listing.visit(name, entry));
    let archive = listing.keep(archive)?;
    // Java gives up on a jar with a damaged manifest, but its classes are better known than unknown.
    let manifest = listing.manifest.and_then(|it| archive.read(it, |it| Manifest::read(it)).ok());
    let manifest = manifest.unwrap_or_default();
    let is_multi_release = manifest.is_multi_release();
    if is_multi_release {
        listing.add_versions_up_to(release.unwrap_or(u32::MAX));
    }
    let metadata = Metadata {
        is_multi_release,
        class_path: manifest.class_path(path),
        automatic_module_name: manifest.automatic_module_name(),
        has_processor: listing.has_processor,
        coordinates: coordinates(path, &listing.poms),
    };
    listing.finish(path, archive);
    Ok(metadata)
}

/// A jar that has taken others in has their poms too, so the one counts that the file is named after.
fn coordinates(jar: &Path, poms: &[String]) -> Option<String> {
    let stem = jar.file_stem()?.to_str()?;
    poms.iter().find_map(|pom| {
        let (group, artifact) = pom.split_once('/')?;
        let version = stem.strip_prefix(artifact)?.strip_prefix('-')?;
        version.starts_with(char::is_numeric).then(|| format!("{group}:{artifact}:{version}"))
    })
}

/// Adds the classes of a jmod, which lie under `classes`.
pub(crate) fn add_jmod(index: &mut Index, path: &Path) -> Result<(), Cause> {
    let mut listing = Listing::new(index);
    let archive = Archive::list(path, |name, entry| {
        if let Some(name) = name.strip_prefix("classes/") {
            listing.visit(name, entry);
        }
    });
    let archive = listing.keep(archive)?;
    listing.finish(path, archive);
    Ok(())
}

/// Adds the classes of the `classes.jar` and the `libs/*.jar` in an Android archive.
pub(crate) fn add_aar(index: &mut Index, path: &Path) -> Result<Metadata, Cause> {
    let mut jars = Vec::new();
    let outer = Arc::new(Archive::list(path, |name, entry| {
        let (folder, file) = split(name);
        if name == "classes.jar" || (folder == "libs" && file.ends_with(".jar")) {
            jars.push((name.to_owned(), entry));
        }
    })?);
    jars.sort_by(|a, b| a.0.cmp(&b.0));
    let mut metadata = Metadata::default();
    for (_, jar) in jars {
        let mut listing = Listing::new(index);
        let archive = outer.list_nested(jar, |name, entry| listing.visit(name, entry));
        let archive = listing.keep(archive)?;
        metadata.has_processor |= listing.has_processor;
        listing.finish(path, archive);
    }
    Ok(metadata)
}

/// An archive on its way into the index.
struct Listing<'a> {
    index: &'a mut Index,
    classes: Vec<Entry>,
    /// The classes under [`VERSIONS`], which wait until the manifest has been read.
    versioned: Vec<(u32, String, Entry)>,
    manifest: Option<Entry>,
    has_processor: bool,
    /// The `group/artifact` of each pom that Maven has put in.
    poms: Vec<String>,
}

impl<'a> Listing<'a> {
    fn new(index: &'a mut Index) -> Self {
        let (classes, versioned, poms) = Default::default();
        Self { index, classes, versioned, manifest: None, has_processor: false, poms }
    }

    fn visit(&mut self, file: &str, entry: Entry) {
        if let Some(name) = file.strip_suffix(".class") {
            match split_version(name) {
                Some((version, name)) => self.versioned.push((version, name.to_owned(), entry)),
                None => self.add_class(name, 0, entry),
            }
        } else if file.eq_ignore_ascii_case(MANIFEST) {
            self.manifest = Some(entry);
        } else if file == PROCESSORS {
            self.has_processor = true;
        } else if let Some(inside) = file.strip_prefix(MAVEN) {
            self.poms.extend(inside.strip_suffix("/pom.properties").map(str::to_owned));
        }
    }

    fn add_class(&mut self, binary_name: &str, version: u32, entry: Entry) {
        let (package, stem) = split(binary_name);
        let (container, slot) = (self.index.next_container(), self.classes.len() as Slot);
        self.classes.push(entry);
        self.index.add(package, stem, Place { container, slot, version });
    }

    fn add_versions_up_to(&mut self, release: u32) {
        for (version, name, entry) in std::mem::take(&mut self.versioned) {
            if version <= release {
                self.add_class(&name, version, entry);
            }
        }
    }

    /// Passes on `archive`. If its list of files broke off, the files seen so far are forgotten.
    fn keep(&mut self, archive: Result<Archive, Cause>) -> Result<Archive, Cause> {
        archive.inspect_err(|_| self.index.abandon_container())
    }

    fn finish(mut self, path: &Path, archive: Archive) {
        self.classes.shrink_to_fit();
        self.index.add_container(path, Storage::Archive(Arc::new(archive), self.classes));
    }
}

/// Splits `META-INF/versions/11/a/B` into 11 and `a/B`.
fn split_version(name: &str) -> Option<(u32, &str)> {
    let (version, rest) = name.strip_prefix(VERSIONS)?.strip_prefix('/')?.split_once('/')?;
    Some((version.parse().ok()?, rest))
}
