//! What can only be seen in all modules together: cycles, and folders that several of them compile.

use std::path::PathBuf;

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::FxHashMap;
use scopewell_base::{BuildPlace, Dependency, Module, Provider};

/// Gives one fault for each group of modules that depend on each other, and makes them doubtful.
pub(super) fn mark_cycles(modules: &mut [Module]) -> Vec<(BuildPlace, String)> {
    let indexes = FxHashMap::from_iter(modules.iter().enumerate().map(|(at, it)| (&it.name, at)));
    let mut graph = DiGraphMap::<usize, &Dependency>::new();
    // A doubtful module's list has dependencies that may never hold together.
    for (from, module) in modules.iter().enumerate().filter(|(_, it)| it.doubt.is_none()) {
        for dependency in module.dependencies.iter().filter(|it| it.provider == Provider::Module) {
            graph.extend(indexes.get(&dependency.name).map(|to| (from, *to, dependency)));
        }
    }
    let mut cycles = Vec::new();
    for mut members in kosaraju_scc(&graph).into_iter().filter(|it| it.len() > 1) {
        members.sort_unstable();
        let edges = members
            .iter()
            .flat_map(|from| graph.edges(*from))
            .filter(|it| members.binary_search(&it.1).is_ok());
        let place = edges.filter_map(|it| it.2.origin.clone()).min_by_key(|it| it.line.is_none());
        let names = Vec::from_iter(members.iter().map(|it| format!("`{}`", modules[*it].name)));
        cycles.extend(
            place.map(|it| (members, it, format!("{} depend on each other", names.join(" and ")))),
        );
    }
    for member in cycles.iter().flat_map(|it| &it.0) {
        modules[*member].doubt = Some("it is a part of a cycle of dependencies".into());
    }
    cycles.into_iter().map(|(_, place, message)| (place, message)).collect()
}

/// A file has one module, so a folder stays with the first module that compiles it. The others, and
/// those that see them, see that module.
pub(super) fn share_folders(modules: &mut [Module]) {
    let mut owners = FxHashMap::<PathBuf, String>::default();
    let mut lenders = FxHashMap::<String, Vec<String>>::default();
    for module in modules.iter_mut() {
        module.folders.retain(|folder| {
            let owner = owners.entry(folder.clone()).or_insert_with(|| module.name.clone());
            if *owner != module.name {
                lenders.entry(module.name.clone()).or_default().push(owner.clone());
            }
            *owner == module.name
        });
    }
    for module in modules {
        let seen = module
            .dependencies
            .iter()
            .filter(|it| it.provider == Provider::Module)
            .map(|it| &it.name);
        let wanted =
            Vec::from_iter(seen.chain([&module.name]).filter_map(|it| lenders.get(it)).flatten());
        for owner in wanted {
            if *owner != module.name && !module.dependencies.iter().any(|it| it.name == *owner) {
                module.dependencies.push(Dependency::new(owner, Provider::Module));
            }
        }
    }
}
