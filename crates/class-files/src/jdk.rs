//! Finds a JDK and lists its classes.

use std::{
    env,
    path::{Path, PathBuf},
    sync::Arc,
};

use jimage_rs::JImage;
use rustc_hash::FxHashMap;

use crate::{
    Cause, Problem,
    container::{Container, Storage},
    index::{Index, files_in},
    problem::decode,
};

const IMAGE: &str = "lib/modules";
const JMODS: &str = "jmods";
/// JDK 8's `java` is often the one in its `jre` folder, which then passes for the home.
const JARS: [&str; 2] = ["jre/lib/rt.jar", "lib/rt.jar"];

/// The home of the user's JDK: `JAVA_HOME`, or else that of the `java` on `PATH`. Runs no program.
///
/// A wrong `JAVA_HOME` is returned as it is, so that opening it tells the user.
pub fn find_jdk() -> Option<PathBuf> {
    if let Some(home) = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        return Some(home.into());
    }
    let java = which::which("java").ok()?.canonicalize().ok()?;
    Some(java.parent()?.parent()?.to_owned())
}

/// Adds the class library of the JDK at `home`.
pub(crate) fn add(index: &mut Index, home: &Path) -> Vec<Problem> {
    // The image comes first: it opens as fast as the jmods, and is read without a lock.
    let image = home.join(IMAGE);
    if image.is_file() {
        return add_image(index, &image).err().into_iter().collect();
    }
    let jmods = jmods(home);
    if !jmods.is_empty() {
        return jmods.iter().filter_map(|jmod| add_jmod(index, jmod).err()).collect();
    }
    let jars = JARS.map(|jar| home.join(jar));
    match jars.iter().find(|jar| jar.is_file()) {
        Some(jar) => index.add_zip(jar, "", None).err().into_iter().collect(),
        None if home.exists() => vec![Cause::NotAJdk.at(home)],
        None => vec![Cause::Missing.at(home)],
    }
}

/// Where [`add`] looks.
pub(crate) fn paths(home: &Path) -> Vec<PathBuf> {
    let mut paths = vec![home.join(IMAGE)];
    if !paths[0].is_file() {
        paths.push(home.join(JMODS));
        paths.extend(jmods(home));
        paths.extend(JARS.map(|jar| home.join(jar)));
    }
    paths
}

fn jmods(home: &Path) -> Vec<PathBuf> {
    files_in(&home.join(JMODS), &["jmod"]).unwrap_or_default()
}

fn add_jmod(index: &mut Index, path: &Path) -> Result<(), Problem> {
    index.add_zip(path, "classes/", path.file_stem().and_then(|stem| stem.to_str()))
}

fn add_image(index: &mut Index, path: &Path) -> Result<(), Problem> {
    let damaged = |reason| Cause::DamagedArchive(reason).at(path);
    let image = Arc::new(decode(|| JImage::open(path)).map_err(damaged)?);
    let names = decode(|| image.resource_names()).map_err(damaged)?;
    let mut modules = FxHashMap::default();
    for name in names.iter().filter(|name| name.extension == "class") {
        let id = *modules.entry(&name.module).or_insert_with(|| {
            let storage = Storage::Image(Arc::clone(&image));
            index.add_container(Container::new(path, Some(&name.module), storage))
        });
        index.add_class(id, &name.parent, &name.base);
    }
    Ok(())
}
