//! Reports the projects that Maven would refuse, and tells whose dependencies are in doubt.

use std::{path::Path, rc::Rc};

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use scopewell_base::Build;

use super::reactor::Project;
use crate::pom::{Coordinates, Dependency, Fault, Pom};

/// The packagings whose dependencies come from a manifest or an SDK.
const FOREIGN_PACKAGINGS: [&str; 5] =
    ["eclipse-plugin", "eclipse-test-plugin", "apk", "aar", "apklib"];

pub(super) fn report(projects: &mut [Project<'_>], build: &mut Build) {
    let mut faults = Vec::from_iter(projects.iter().map(own_fault));
    for (cycle, fault) in cycles(projects) {
        for index in cycle {
            faults[index].get_or_insert_with(|| fault.clone());
        }
    }
    // A parent's fault is that of each heir too, and one message for a file is enough.
    let mut reported = FxHashSet::from_iter(build.faults.iter().map(|it| it.0.file.clone()));
    for (project, fault) in projects.iter_mut().zip(faults) {
        project.doubt = match (&fault, &project.pom) {
            (None, Ok(pom)) => doubt(project, pom),
            _ => Some("its pom is broken".into()),
        };
        build.faults.extend(fault.filter(|it| reported.insert(it.0.file.clone())));
    }
}

fn own_fault(project: &Project<'_>) -> Option<Fault> {
    let pom = match &project.pom {
        Ok(pom) => pom,
        Err(fault) => return Some(fault.clone()),
    };
    let incomplete = |dependency: &Dependency| {
        let name = &dependency.coordinates;
        let message = if name.group.is_empty() || name.artifact.is_empty() {
            "a dependency has no `groupId` or no `artifactId`".into()
        } else if name.version.is_empty()
            && pom.missing.is_empty()
            && !is_in_checkout(project, name)
        {
            format!("the dependency `{name}` has no version")
        } else {
            return None;
        };
        Some(((&dependency.place).into(), message))
    };
    pom.fault.clone().or_else(|| pom.dependencies.iter().find_map(incomplete))
}

fn is_in_checkout(project: &Project<'_>, coordinates: &Coordinates) -> bool {
    project.reactor.poms.checkout.find(coordinates, &project.file).is_some()
}

fn doubt(project: &Project<'_>, pom: &Pom) -> Option<String> {
    if FOREIGN_PACKAGINGS.contains(&&*pom.packaging) {
        return Some(format!("the packaging `{}` has dependencies outside the pom", pom.packaging));
    }
    // A library whose version a missing parent would tell is only missing.
    let is_unclear = |it: &&Dependency| {
        let name = &it.coordinates;
        let is_named = !name.group.contains("${") && !name.artifact.contains("${");
        let any_version = Coordinates { version: "".into(), ..name.clone() };
        let may_be_module = is_in_checkout(project, &any_version);
        let is_only_missing = pom.lineage.missing_parent.is_some() && is_named && !may_be_module;
        name.has_placeholder() && !is_only_missing && !is_in_checkout(project, name)
    };
    let unclear = pom.dependencies.iter().find(is_unclear)?;
    Some(format!("a property in `{}` has no value", unclear.coordinates))
}

/// The groups of projects of one reactor that depend on each other, each with its one fault.
fn cycles(projects: &[Project<'_>]) -> Vec<(Vec<usize>, Fault)> {
    let indices: FxHashMap<&Path, usize> =
        projects.iter().enumerate().map(|(index, it)| (&*it.file, index)).collect();
    let mut graph = DiGraphMap::<usize, &Dependency, FxBuildHasher>::default();
    for (from, project) in projects.iter().enumerate() {
        for dependency in project.pom.iter().flat_map(|it| &it.dependencies) {
            let file = project.reactor.poms.checkout.find(&dependency.coordinates, &project.file);
            // A project may use its own jar with a classifier.
            if let Some(&to) = file.and_then(|it| indices.get(it.as_path()))
                && Rc::ptr_eq(&project.reactor, &projects[to].reactor)
                && (from != to || dependency.file_classifier().is_empty())
            {
                graph.add_edge(from, to, dependency);
            }
        }
    }
    let with_fault = |group: Vec<usize>| {
        let first = *group.iter().min()?;
        let (.., dependency) = graph.edges(first).find(|(_, to, _)| group.contains(to))?;
        let name = &dependency.coordinates.artifact;
        let message = format!("the dependency on `{name}` leads back to this module");
        Some((group, ((&dependency.place).into(), message)))
    };
    kosaraju_scc(&graph).into_iter().filter_map(with_fault).collect()
}
