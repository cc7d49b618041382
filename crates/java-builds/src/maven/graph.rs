//! A project's transitive dependencies, as Maven 3 selects them.
//!
//! The tree is walked breadth first, so the first version of an artifact that is met is the nearest.
//! It wins, and the dependencies of the losers are never looked at.

use std::{borrow::Cow, mem, path::PathBuf, rc::Rc};

use rustc_hash::FxHashMap;

use crate::pom::{Coordinates, Dependency, Exclusion, Key, Pom, Poms, Scope, VersionRange};

const MAX_RELOCATIONS: usize = 8;
/// How often the walk is begun again because a winner was outside a range that was met later.
const MAX_RESTARTS: usize = 16;

/// The version of an artifact that has won.
pub(super) struct Node {
    /// With the version that was selected.
    pub(super) dependency: Dependency,
    pub(super) scope: Scope,
    /// The index of the project's own dependency that brings it.
    pub(super) direct: usize,
    /// Its file, if it is a project of the checkout.
    pub(super) project: Option<Rc<PathBuf>>,
    pub(super) pom: Option<Rc<Pom>>,
    /// Those of all dependencies on the way here.
    exclusions: Rc<[Exclusion]>,
    children: Vec<usize>,
    /// Whether nothing can widen its scope.
    is_scope_fixed: bool,
}

/// A request for an artifact, whatever version it asked for.
#[derive(Clone, Copy)]
struct Request {
    /// It is `None` for the project itself.
    from: Option<usize>,
    scope: Scope,
    is_scope_managed: bool,
}

struct Walk<'a> {
    root: &'a Pom,
    poms: &'a Poms<'a>,
    /// The ranges that a winner has to be in. They outlive a restart.
    ranges: &'a mut FxHashMap<Key, Vec<VersionRange>>,
    /// Whether it has to give a result, and so must ignore ranges that don't settle.
    is_last: bool,
    must_restart: bool,
    nodes: Vec<Node>,
    /// The requests that were met, each with the index of the winner.
    edges: Vec<(Request, usize)>,
    /// The requests for a version outside the ranges, which leave the place to a farther one.
    rejected: Vec<(Request, Key)>,
    winners: FxHashMap<Key, usize>,
}

/// The dependencies of `root` in all scopes, in the order of its class paths.
pub(super) fn resolve(root: &Pom, poms: &Poms<'_>) -> Vec<Node> {
    let (mut ranges, mut restarts) = (FxHashMap::default(), 0);
    loop {
        let mut walk = Walk {
            root,
            poms,
            ranges: &mut ranges,
            is_last: restarts == MAX_RESTARTS,
            must_restart: false,
            nodes: Vec::new(),
            edges: Vec::new(),
            rejected: Vec::new(),
            winners: FxHashMap::default(),
        };
        let direct = walk.run();
        if !walk.must_restart || walk.is_last {
            walk.widen_scopes();
            return in_preorder(walk.nodes, direct);
        }
        restarts += 1;
    }
}

impl Walk<'_> {
    /// Returns the count of the direct dependencies, which are the first nodes.
    fn run(&mut self) -> usize {
        for (direct, dependency) in self.root.dependencies.iter().enumerate() {
            self.request(dependency, None, direct);
        }
        let (count, mut next) = (self.nodes.len(), 0);
        while let Some(node) = self.nodes.get(next) {
            // These archives hold their dependencies.
            let is_fat = matches!(&*node.dependency.kind, "war" | "ear" | "rar" | "par");
            let (pom, direct) = (node.pom.clone().filter(|_| !is_fat), node.direct);
            for dependency in pom.iter().flat_map(|it| &it.dependencies) {
                let is_private = matches!(dependency.scope, Some(Scope::Test | Scope::Provided));
                if !is_private && !dependency.optional {
                    self.request(dependency, Some(next), direct);
                }
            }
            next += 1;
        }
        for (request, key) in mem::take(&mut self.rejected) {
            match self.winners.get(&key) {
                Some(&winner) => self.edges.push((request, winner)),
                // The range was that of a dependency which has lost in its turn.
                None => self.must_restart |= self.ranges.remove(&key).is_some(),
            }
        }
        count
    }

    fn request(&mut self, declared: &Dependency, parent: Option<usize>, direct: usize) {
        let inherited = parent.map(|it| self.nodes[it].exclusions.clone()).unwrap_or_default();
        // Most requests lose, and those are not worth a copy.
        let mut dependency = Cow::Borrowed(declared);
        let mut keeps_version = false;
        for relocations in 0..=MAX_RELOCATIONS {
            if inherited.iter().any(|it| it.matches(&dependency.coordinates)) {
                return;
            }
            let key = dependency.key();
            let managed = self.root.managed.get(&key);
            // The project's management overrides what its libraries ask for.
            let overriding = managed.filter(|_| parent.is_some());
            let managed_scope = overriding.and_then(|it| it.scope);
            let scope = managed_scope.or(dependency.scope).unwrap_or(Scope::Compile);
            let is_scope_managed = managed_scope.is_some();
            let versioned =
                overriding.filter(|it| !keeps_version && !it.coordinates.version.is_empty());
            let version = versioned.unwrap_or(&dependency).coordinates.version.clone();
            let request = Request { from: parent, scope, is_scope_managed };
            if let Some(&winner) = self.winners.get(&key) {
                self.note_range(key, &version, winner);
                return self.edges.push((request, winner));
            }
            if self.is_rejected(&key, &version) {
                return self.rejected.push((request, key));
            }
            let selected = dependency.to_mut();
            (selected.coordinates.version, selected.scope) = (version, Some(scope));
            if let Some(path) = overriding.and_then(|it| it.system_path.clone()) {
                selected.system_path = Some(path);
            }
            let (project, pom) = self.select(selected, &key);
            if let Some(moved) = pom.as_ref().and_then(|it| it.relocation.as_ref())
                && relocations < MAX_RELOCATIONS
            {
                // The moved dependency is selected anew, and by then it has been managed.
                let is_private = matches!(scope, Scope::Test | Scope::Provided);
                if parent.is_some() && (is_private || overriding.is_some_and(|it| it.optional)) {
                    return;
                }
                keeps_version = [&moved.group, &moved.artifact] == [&key[0], &key[1]];
                selected.coordinates = moved.clone();
                continue;
            }
            let added = [&*dependency.exclusions, managed.map_or(&[], |it| &it.exclusions)];
            let exclusions = match added {
                [[], []] => inherited,
                [own, managed] => [&inherited, own, managed].concat().into(),
            };
            let index = self.nodes.len();
            self.winners.insert(key, index);
            self.edges.push((request, index));
            if let Some(parent) = parent {
                self.nodes[parent].children.push(index);
            }
            let is_scope_fixed = scope == Scope::System;
            return self.nodes.push(Node {
                dependency: dependency.into_owned(),
                // The narrowest scope is where the widening starts.
                scope: if is_scope_fixed { scope } else { Scope::Test },
                direct,
                project,
                pom,
                exclusions,
                children: Vec::new(),
                is_scope_fixed,
            });
        }
    }

    /// A range binds even where it is not the nearest request.
    fn note_range(&mut self, key: Key, version: &str, winner: usize) {
        let Some(range) = VersionRange::parse(version) else { return };
        let is_met = range.contains(&self.nodes[winner].dependency.coordinates.version);
        let ranges = self.ranges.entry(key).or_default();
        if !ranges.contains(&range) {
            ranges.push(range);
            self.must_restart |= !is_met;
        }
    }

    fn is_rejected(&self, key: &Key, version: &str) -> bool {
        let is_outside = |ranges: &Vec<VersionRange>| !ranges.iter().all(|it| it.contains(version));
        !self.is_last
            && self.ranges.get(key).is_some_and(is_outside)
            && VersionRange::parse(version).is_none()
    }

    /// Gives `dependency` one version, and finds its project or its library's pom.
    fn select(
        &self,
        dependency: &mut Dependency,
        key: &Key,
    ) -> (Option<Rc<PathBuf>>, Option<Rc<Pom>>) {
        if dependency.scope == Some(Scope::System) {
            return (None, None);
        }
        let wanted = &dependency.coordinates;
        // The version that a missing parent or BOM would give is not guessed.
        let may_be_project = !wanted.version.is_empty() || self.root.missing.is_empty();
        let file = self.poms.checkout.find(wanted, &self.root.lineage.document.file);
        if let Some(file) = file.filter(|_| may_be_project) {
            let pom = self.poms.project(&file).ok();
            if let Some(pom) = &pom {
                dependency.coordinates = pom.coordinates.clone();
            }
            return (Some(file), pom);
        }
        if let Some(pinned) = self.pinned(wanted, self.ranges.get(key).map_or(&[], |it| it)) {
            dependency.coordinates = pinned;
        }
        (None, self.poms.library(&dependency.coordinates))
    }

    /// The version to use in place of the `wanted` one, if that leaves a choice.
    fn pinned(&self, wanted: &Coordinates, ranges: &[VersionRange]) -> Option<Coordinates> {
        let is_allowed = |version: &str| ranges.iter().all(|it| it.contains(version));
        let highest = |fits: &dyn Fn(&str) -> bool| {
            self.poms.repository.highest(wanted, &|it| fits(it) && is_allowed(it))
        };
        match (&*wanted.version, VersionRange::parse(&wanted.version)) {
            (_, Some(range)) => highest(&|it| range.contains(it)),
            ("RELEASE", _) => highest(&|it| !it.ends_with("SNAPSHOT")),
            ("LATEST", _) => highest(&|_| true),
            _ => None,
        }
    }

    /// Gives each transitive dependency the widest scope in which anything asks for it.
    fn widen_scopes(&mut self) {
        // The project's own word holds even for a version that it did not ask for.
        for &(Request { from, scope, .. }, winner) in &self.edges {
            let node = &mut self.nodes[winner];
            if from.is_none() && !node.is_scope_fixed {
                (node.scope, node.is_scope_fixed) = (scope, true);
            }
        }
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for &(request, winner) in &self.edges {
                let Some(from) = request.from else { continue };
                let scope = match (self.nodes[from].scope, request.scope) {
                    (_, own) if request.is_scope_managed || own == Scope::System => own,
                    (Scope::Compile, own) => own,
                    (above, _) => above,
                };
                let node = &mut self.nodes[winner];
                if !node.is_scope_fixed && scope > node.scope {
                    node.scope = scope;
                    has_changed = true;
                }
            }
        }
    }
}

fn in_preorder(nodes: Vec<Node>, direct_count: usize) -> Vec<Node> {
    let mut nodes = Vec::from_iter(nodes.into_iter().map(Some));
    let mut ordered = Vec::with_capacity(nodes.len());
    let mut pending = Vec::from_iter((0..direct_count).rev());
    while let Some(node) = pending.pop().and_then(|it| nodes[it].take()) {
        pending.extend(node.children.iter().rev());
        ordered.push(node);
    }
    ordered
}
