//! Source text for a compiled class: its own, if the library comes with that, or else its declarations.

mod names;
mod stub;

use std::{
    env,
    hash::BuildHasher,
    path::{Component, Path, PathBuf},
};

use rustc_hash::FxBuildHasher;
use scopewell_class_files::Sources;
use scopewell_frontend::{
    hir::{Db, ModuleId, Stamp, Unit, depend_on_path, modules, real_path},
    presentation::LibrarySource,
};

use super::{
    class_path::{CLASS_PATH, LibraryId, entries_of, opened},
    jdk::{JDK, installation},
    packages::compiled_name,
    versions::versions_of,
};

pub(crate) fn library_source(db: &dyn Db, unit: Unit) -> Option<LibrarySource> {
    let binary_name = compiled_name(db, unit)?.replace('.', "/");
    let library = match *versions_of(db, unit).first()? {
        // The files of an older release lack all that is private, and the names of parameters.
        LibraryId::Release(_) if has(db, LibraryId::Jdk, &binary_name) => LibraryId::Jdk,
        library => library,
    };
    let mut source = LibrarySource::default();
    // A jar may call its classes anything, and the file must stay within its folder.
    source.path = PathBuf::from(format!("{binary_name}.java"));
    if !source.path.components().all(|it| matches!(it, Component::Normal(_))) {
        return None;
    }
    let origin = origin(db, (), library).as_ref()?;
    source.text = match origin.sources.as_ref().and_then(|it| it.read(&binary_name)) {
        Some(bytes) => encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        None => stub::of(library.get(db)?, &binary_name)?,
    };
    source.library.clone_from(&origin.name);
    source.settings = settings(db, library);
    Some(source)
}

fn has(db: &dyn Db, library: LibraryId, binary_name: &str) -> bool {
    let (package, class) = binary_name.rsplit_once('/').unwrap_or(("", binary_name));
    library.get(db).is_some_and(|it| it.has_class(package, class))
}

struct Origin {
    /// It changes with the library's file, and when its sources arrive.
    name: String,
    sources: Option<Sources>,
}

#[salsa::tracked(no_eq)]
fn origin(db: &dyn Db, (): (), library: LibraryId) -> Option<Origin> {
    let (path, title, places) = match library.get(db)?.entry() {
        Some(entry) => {
            let title = entry.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            (entry, title, Sources::places_for(entry))
        }
        None => {
            let jdk = installation(db).as_ref()?;
            let title = jdk.release.map_or("jdk".to_owned(), |it| format!("jdk-{it}"));
            (&*jdk.home, title, Sources::places_in_jdk(&jdk.home))
        }
    };
    places.iter().for_each(|it| depend_on_path(db, it));
    let stamps = Vec::from_iter(places.iter().map(|it| Stamp::of(it)));
    let hash = FxBuildHasher.hash_one((real_path(path), Stamp::of(path), stamps));
    let sources = places.iter().find_map(|it| Sources::open(it));
    Some(Origin { name: format!("{title}-{hash:016x}"), sources })
}

fn settings(db: &dyn Db, library: LibraryId) -> Vec<(&'static str, String)> {
    let home = installation(db).as_ref().map(|it| real_path(&it.home));
    let class_path = env::join_paths(class_path_with(db, library).into_iter().map(real_path)).ok();
    let values = [(JDK.name, home.map(PathBuf::into_os_string)), (CLASS_PATH.name, class_path)];
    values.into_iter().filter_map(|(name, it)| Some((name, it?.into_string().ok()?))).collect()
}

/// The library, and then the class path of the first module that has it, where its dependencies are.
fn class_path_with(db: &dyn Db, library: LibraryId) -> Vec<&Path> {
    let Some(own) = library.get(db).and_then(|it| it.entry()) else { return Vec::new() };
    let leads_to_it = |entry: &&Path| opened(db).reached_from(entry).contains(&library);
    let modules = (0..modules(db).len()).map(|it| Some(ModuleId(it))).chain([None]);
    let around = modules.map(|it| entries_of(db, it)).find(|it| it.iter().any(leads_to_it));
    [own].into_iter().chain(around.into_iter().flatten().filter(|&it| it != own)).collect()
}
