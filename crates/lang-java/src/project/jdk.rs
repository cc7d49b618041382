//! The user's JDK, and the APIs of the older releases that it knows.

use std::path::PathBuf;

use scopewell_class_files::{Jdk, Library, find_jdk};
use scopewell_frontend::{
    Setting, SettingForm,
    hir::{Db, depend_on_paths, setting},
};

pub(super) const JDK: Setting =
    Setting::new("jdk", "DIR", "Java: the JDK's home [default: JAVA_HOME, else the java on PATH]")
        .form(SettingForm::Path);

/// Where the JDK is. Reading the disk again disturbs no answer unless this changes.
#[derive(PartialEq, Eq)]
pub(super) struct Installation {
    pub(super) home: PathBuf,
    pub(super) release: Option<u32>,
    fingerprint: u64,
}

#[salsa::tracked]
pub(super) fn installation(db: &dyn Db) -> Option<Installation> {
    let jdk = Jdk::at(&setting(db, JDK.name).map(PathBuf::from).or_else(find_jdk)?);
    let fingerprint = depend_on_paths(db, jdk.paths());
    Some(Installation { home: jdk.home().into(), release: jdk.release(), fingerprint })
}

/// The JDK's own feature release.
pub(super) fn jdk_release(db: &dyn Db) -> Option<u32> {
    installation(db).as_ref()?.release
}

pub(super) struct OwnApi {
    /// `None` unless it has `java.lang.Object`.
    pub(super) library: Option<Library>,
    pub(super) problems: Vec<String>,
}

#[salsa::tracked(no_eq)]
pub(super) fn own_api(db: &dyn Db) -> OwnApi {
    let (library, problems) = installation(db).as_ref().map(|it| Jdk::at(&it.home).open()).unzip();
    OwnApi {
        library: library.filter(|it| it.has_class("java.lang", "Object")),
        problems: problems.iter().flatten().map(ToString::to_string).collect(),
    }
}

/// What `javac --release` sees for a `release` before the JDK's own.
pub(crate) fn older_api(db: &dyn Db, release: u32) -> Option<&Library> {
    open_older_api(db, (), release).as_ref()
}

#[salsa::tracked(no_eq)]
fn open_older_api(db: &dyn Db, (): (), release: u32) -> Option<Library> {
    let jdk = installation(db).as_ref().filter(|it| it.release.is_some_and(|own| release < own))?;
    Jdk::at(&jdk.home).open_release(release)
}

/// The first release after `release` whose API passes the test, if the JDK's own does.
pub(crate) fn first_release_with(
    db: &dyn Db,
    release: u32,
    has_it: impl Fn(&Library) -> bool,
) -> Option<u32> {
    let own = jdk_release(db).filter(|&own| release < own)?;
    if !own_api(db).library.as_ref().is_some_and(&has_it) {
        return None;
    }
    let later = Vec::from_iter(release + 1..own);
    let lacking = later.partition_point(|&it| !older_api(db, it).is_some_and(&has_it));
    Some(later.get(lacking).copied().unwrap_or(own))
}

/// Whether `package` is one that the JDK does not export.
pub(crate) fn is_internal(db: &dyn Db, package: &str) -> bool {
    own_api(db).library.as_ref().is_some_and(|it| it.is_internal(package))
}
