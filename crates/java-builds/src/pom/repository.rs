//! Where the files of libraries are.

use std::path::PathBuf;

use scopewell_base::Trail;

use super::{Coordinates, VersionRange, compare_versions};

/// Libraries on the disk. A path that it gives is that of a file which exists.
pub(crate) trait Repository {
    fn pom(&self, coordinates: &Coordinates) -> Option<PathBuf>;

    /// The `classifier` is empty for the main jar.
    fn jar(&self, coordinates: &Coordinates, classifier: &str) -> Option<PathBuf>;

    /// The versions that it may have, in any order.
    fn versions(&self, group: &str, artifact: &str) -> Vec<String>;

    /// `coordinates` with one version: in place of a range, the highest in it that has a pom here.
    fn pinned(&self, coordinates: &Coordinates) -> Option<Coordinates> {
        let Some(range) = VersionRange::parse(&coordinates.version) else {
            return Some(coordinates.clone());
        };
        self.highest(coordinates, &|it| range.contains(it))
    }

    /// `coordinates` with the highest version that `fits` and has a pom here.
    fn highest(
        &self,
        coordinates: &Coordinates,
        fits: &dyn Fn(&str) -> bool,
    ) -> Option<Coordinates> {
        let Coordinates { group, artifact, .. } = coordinates;
        let versions = self.versions(group, artifact);
        let fitting = versions.iter().filter(|it| fits(it));
        (fitting.map(|it| Coordinates::new(group, artifact, it)))
            .filter(|it| self.pom(it).is_some())
            .max_by(|a, b| compare_versions(&a.version, &b.version))
    }
}

/// A folder with Maven's layout, such as ~/.m2/repository.
pub(crate) struct LocalRepository<'a> {
    /// Without one, the repository is empty.
    pub(crate) root: Option<PathBuf>,
    pub(crate) trail: &'a Trail,
}

impl LocalRepository<'_> {
    fn artifact_folder(&self, group: &str, artifact: &str) -> Option<PathBuf> {
        let mut folder = self.root.clone()?;
        for name in group.split('.').chain([artifact]) {
            folder.push(is_file_name(name).then_some(name)?);
        }
        Some(folder)
    }

    fn file(&self, coordinates: &Coordinates, ending: &str) -> Option<PathBuf> {
        let Coordinates { group, artifact, version } = coordinates;
        if !is_file_name(version) || !is_file_name(ending) {
            return None;
        }
        let snapshot = before_timestamp(version).map(|it| format!("{it}-SNAPSHOT"));
        let folder = self.artifact_folder(group, artifact)?;
        let folder = folder.join(snapshot.as_deref().unwrap_or(version));
        let file = folder.join(format!("{artifact}-{version}{ending}"));
        if self.trail.is_file(&file) {
            return Some(file);
        }
        // A snapshot that was downloaded may be there only under the time at which it was built.
        let stem = format!("{artifact}-{}", version.strip_suffix("-SNAPSHOT")?);
        self.trail.list(&folder).into_iter().rfind(|it| {
            let name = it.file_name().and_then(|it| it.to_str()?.strip_suffix(ending));
            name.and_then(before_timestamp) == Some(&stem)
        })
    }
}

impl Repository for LocalRepository<'_> {
    fn pom(&self, coordinates: &Coordinates) -> Option<PathBuf> {
        self.file(coordinates, ".pom")
    }

    fn jar(&self, coordinates: &Coordinates, classifier: &str) -> Option<PathBuf> {
        let dash = if classifier.is_empty() { "" } else { "-" };
        self.file(coordinates, &format!("{dash}{classifier}.jar"))
    }

    fn versions(&self, group: &str, artifact: &str) -> Vec<String> {
        let paths = self.artifact_folder(group, artifact).map(|it| self.trail.list(&it));
        paths.iter().flatten().filter_map(|it| Some(it.file_name()?.to_str()?.into())).collect()
    }
}

fn is_file_name(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.contains(['/', '\\', ':', '\0'])
}

/// The `1.0` of `1.0-20240131.120000-7`.
fn before_timestamp(version: &str) -> Option<&str> {
    let is_number = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
    let (rest, build) = version.rsplit_once('-')?;
    let (base, timestamp) = rest.rsplit_once('-')?;
    let (day, time) = timestamp.split_once('.')?;
    (day.len() == 8 && time.len() == 6 && [day, time, build].into_iter().all(is_number))
        .then_some(base)
}
