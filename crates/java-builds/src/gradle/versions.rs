//! Chooses one version of each library on a class path.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    cache::Cache,
    metadata::{ModuleId, Variant, module_id},
    model::{Library, ProjectId},
};
use crate::pom::{Coordinates, Repository, VersionRange, compare_versions};

/// All that one walk of a dependency graph has heard about versions.
#[derive(Default)]
pub(super) struct Demands {
    /// The projects in the graph. One takes the place of a library with its group and name.
    pub(super) projects: FxHashMap<ModuleId, ProjectId>,
    requested: FxHashMap<ModuleId, Vec<Rc<str>>>,
    /// The first strict version of a library wins.
    strict: FxHashMap<ModuleId, Rc<str>>,
    /// The variants that have constraints, such as platforms.
    advisers: Vec<Rc<Variant>>,
    /// The platforms whose versions win over higher ones, the strongest first.
    enforcers: Vec<Rc<Variant>>,
}

impl Demands {
    pub(super) fn request(&mut self, library: &Library, is_strict: bool) {
        let (id, version) = (module_id(&library.coordinates), &library.coordinates.version);
        if version.is_empty() {
            return;
        }
        if is_strict || library.is_strict {
            self.strict.entry(id.clone()).or_insert_with(|| version.clone());
        }
        let all = self.requested.entry(id).or_default();
        if !all.contains(version) {
            all.push(version.clone());
        }
    }

    pub(super) fn constrain(&mut self, variant: &Rc<Variant>, is_enforced: bool) {
        if !variant.constraints.is_empty() {
            if is_enforced { &mut self.enforcers } else { &mut self.advisers }
                .push(variant.clone());
        }
    }

    /// The version to use where `asked` is asked for. It is empty if nothing names one.
    pub(super) fn choose(&self, asked: &Coordinates, cache: &Cache<'_>) -> Rc<str> {
        let id = module_id(asked);
        let enforced = || self.enforcers.iter().find_map(|it| it.constraints.get(&id));
        let advised = self.advisers.iter().filter_map(|it| it.constraints.get(&id));
        let mut all = Vec::from_iter(self.requested.get(&id).into_iter().flatten().chain(advised));
        all.push(&asked.version);
        if let Some(fixed) = self.strict.get(&id).or_else(enforced) {
            let range = range(fixed);
            all.retain(|it| {
                range.as_ref().is_some_and(|range| !is_dynamic(it) && range.contains(it))
            });
            all.push(fixed);
        }
        if all.iter().all(|it| *it == all[0]) && !is_dynamic(all[0]) {
            return all[0].clone();
        }
        let (dynamic, exact): (Vec<_>, Vec<_>) =
            all.into_iter().filter(|it| !it.is_empty()).partition(|it| is_dynamic(it));
        let highest = exact.into_iter().max_by(|a, b| compare_versions(a, b)).cloned();
        // A range is content with a version that something else asks for.
        let is_met = |it: &str| {
            range(it).zip(highest.as_ref()).is_some_and(|(range, it)| range.contains(it))
        };
        let found =
            dynamic.iter().filter(|it| !is_met(it)).filter_map(|it| newest(asked, it, cache));
        let chosen = found.chain(highest.clone()).max_by(|a, b| compare_versions(a, b));
        chosen.or(dynamic.first().map(|it| (*it).clone())).unwrap_or_default()
    }
}

fn is_dynamic(version: &str) -> bool {
    version.ends_with('+') || version.starts_with(['[', ']', '(']) || version.starts_with("latest.")
}

/// Gradle also writes an open end with a square bracket that faces outwards.
fn range(version: &str) -> Option<VersionRange> {
    let start = version.strip_prefix(']').map_or(version.to_owned(), |it| format!("({it}"));
    VersionRange::parse(&start.strip_suffix('[').map_or(start.clone(), |it| format!("{it})")))
}

/// The highest version on the disk that fits a dynamic version.
fn newest(library: &Coordinates, dynamic: &str, cache: &Cache<'_>) -> Option<Rc<str>> {
    let range = range(dynamic);
    let fits = |version: &str| match (&range, dynamic.strip_suffix('+')) {
        (Some(range), _) => range.contains(version),
        (None, Some(prefix)) => version.starts_with(prefix),
        (None, None) => dynamic.starts_with("latest."),
    };
    // Gradle also fetches the metadata of versions that lose, but not their jars.
    let has_jar = |it: &str| {
        cache.jar(&Coordinates::new(&library.group, &library.artifact, it), "").is_some()
    };
    let usable = cache.highest(library, &|it| fits(it) && has_jar(it));
    Some(usable.or_else(|| cache.highest(library, &fits))?.version)
}
