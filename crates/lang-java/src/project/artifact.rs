//! The Maven coordinates of a class.

use scopewell_class_files::Library;
use scopewell_frontend::{
    hir::{Db, Provider, Unit, module_of, modules},
    presentation::Artifact,
};

use super::{
    class_path::{LibraryId, opened},
    jdk::jdk_release,
    packages::compiled_name,
    versions::versions_of,
};

const MANAGER: &str = "maven";
/// What other indexers call the JDK, which has no coordinates.
const JDK: &str = "jdk";

/// A package is spread over any number of artifacts, and so has no coordinates.
pub(crate) fn artifact(db: &dyn Db, unit: Unit) -> Artifact {
    let known = match unit.external(db) {
        None => module_of(db, unit).and_then(|it| parse(modules(db)[it.0].coordinates.as_ref()?)),
        Some(_) if compiled_name(db, unit).is_some() => {
            versions_of(db, unit).first().and_then(|&it| of_library(db, (), it).clone())
        }
        Some(_) => None,
    };
    let mut artifact = known.unwrap_or_else(|| Artifact::new(MANAGER, "", "", ""));
    artifact.scheme = Some("scip-java");
    artifact
}

#[salsa::tracked]
fn of_library(db: &dyn Db, (): (), library: LibraryId) -> Option<Artifact> {
    if library.is_of_jdk() {
        // Whatever release a module is compiled for, its classes are looked up in the JDK that is there.
        let version = jdk_release(db).map(|it| it.to_string()).unwrap_or_default();
        return Some(Artifact::new(MANAGER, "", JDK, &version));
    }
    let mut dependencies = modules(db).iter().flat_map(|it| &it.dependencies);
    let named_by_build = dependencies.find_map(|it| match &it.provider {
        Provider::Library(path) if opened(db).reached_from(path).first() == Some(&library) => {
            parse(&it.name)
        }
        _ => None,
    });
    named_by_build.or_else(|| parse(library.get(db).and_then(Library::coordinates)?))
}

/// `group:artifact:version`, and perhaps a classifier. A build calls other libraries by their paths.
fn parse(coordinates: &str) -> Option<Artifact> {
    let mut parts = coordinates.split(':');
    let (group, name, version) = (parts.next()?, parts.next()?, parts.next().unwrap_or_default());
    let is_plain = !(group.is_empty() || name.is_empty() || coordinates.contains(['/', '\\']));
    is_plain.then(|| Artifact::new(MANAGER, group, name, version))
}
