//! Which file may include which, by the text of the `#include` lines.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Unit, units_of};

use super::{
    computed::Outcomes,
    directives::{Directives, Header, Include, directives, includes},
    places::Places,
};
use crate::{
    built_ins::root_unit,
    options::{Options, configurations, has_extension, is_header, options},
};

/// How far a graph follows the headers that are not the project's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Depth {
    /// It leaves out the system's folders, and so takes next to no reading.
    User,
    System,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Graph {
    /// The project's files in the order of their paths, and then those that they may lead to.
    pub(super) files: Vec<Unit>,
    pub(super) project_size: usize,
    system_headers: FxHashSet<Unit>,
    /// The directives that the compiler and the options give, once for all units that have the same.
    pub(super) preludes: Vec<Directives>,
    indexes: FxHashMap<Unit, usize>,
    /// For each file, those with an `#include` that may name it.
    includers: Vec<Vec<usize>>,
}

impl Graph {
    pub(crate) fn has(&self, file: Unit) -> bool {
        self.indexes.contains_key(&file)
    }

    /// Whether the compiler or an option defines a macro with `name` anywhere in it.
    pub(crate) fn options_mention(&self, name: &str) -> bool {
        self.preludes.iter().any(|it| it.define_with(name))
    }

    pub(crate) fn project_files(&self) -> &[Unit] {
        &self.files[..self.project_size]
    }

    /// The project's files that may include one of `files`, directly or not, in the order of their paths.
    pub(crate) fn includers_of(&self, files: &[Unit]) -> Vec<Unit> {
        let mut waiting: Vec<_> = files.iter().filter_map(|it| self.indexes.get(it)).collect();
        let mut found = FxHashSet::default();
        while let Some(&file) = waiting.pop() {
            waiting.extend(self.includers[file].iter().filter(|&&it| found.insert(it)));
        }
        let mut own: Vec<_> = found.into_iter().filter(|&it| it < self.project_size).collect();
        own.sort_unstable();
        own.into_iter().map(|it| self.files[it]).collect()
    }

    /// The project's files, and all that they may include.
    pub(crate) fn all_files(&self) -> &[Unit] {
        &self.files
    }

    /// Each file, with one that may include it.
    pub(crate) fn inclusions(&self) -> impl Iterator<Item = (Unit, Unit)> {
        let files = self.files.iter().zip(&self.includers);
        files.flat_map(move |(&file, includers)| {
            includers.iter().map(move |&it| (file, self.files[it]))
        })
    }

    pub(crate) fn is_system(&self, file: Unit) -> bool {
        self.system_headers.contains(&file)
    }

    /// The place of `file` in the order of the paths, if it is the project's.
    pub(crate) fn rank(&self, file: Unit) -> Option<usize> {
        self.indexes.get(&file).copied().filter(|&it| it < self.project_size)
    }

    fn add(&mut self, file: Unit, is_system: bool) -> usize {
        *self.indexes.entry(file).or_insert_with(|| {
            self.system_headers.extend(is_system.then_some(file));
            self.files.push(file);
            self.includers.push(Vec::new());
            self.files.len() - 1
        })
    }
}

/// The graph of the project that `any` is a file of.
pub(crate) fn graph(db: &dyn Db, any: Unit, depth: Depth) -> &Graph {
    graph_under(db, root_unit(db, any), depth)
}

#[salsa::tracked]
fn graph_under(db: &dyn Db, root: Unit, depth: Depth) -> Graph {
    let files = units_of(db, root.language(db));
    let mut graph = Graph { project_size: files.len(), ..Graph::default() };
    files.iter().for_each(|&it| _ = graph.add(it, false));
    let mut ways = Vec::new();
    for (index, &file) in files.iter().enumerate().filter(|it| !is_header(db, *it.1)) {
        ways.extend(configurations(db, file).map(|unit| (index, &**options(db, unit))));
    }
    let all_options: Vec<_> = ways.iter().map(|it| it.1).collect();
    let mut builder = Builder {
        db,
        root,
        depth,
        places: Places::new(db, root.language(db), &files, &all_options, depth),
        graph,
        found: FxHashMap::default(),
        computed: Vec::new(),
    };
    builder.follow_options(&ways);
    builder.follow_files();
    builder.graph
}

struct Builder<'db> {
    db: &'db dyn Db,
    root: Unit,
    depth: Depth,
    places: Places<'db>,
    graph: Graph,
    /// What each name that has come up may mean, wherever its includer is.
    found: FxHashMap<Box<str>, Vec<usize>>,
    /// The operands of each `#include` that takes macros, with its file.
    computed: Vec<(usize, Box<str>)>,
}

impl<'db> Builder<'db> {
    /// A file includes those that its `-include` options name.
    fn follow_options(&mut self, ways: &[(usize, &Options)]) {
        let mut known = FxHashMap::default();
        for &(file, options) in ways {
            let prelude = *known.entry(&options.prelude).or_insert_with(|| {
                self.graph.preludes.push(Directives::of(&options.prelude));
                self.graph.preludes.len() - 1
            });
            for include in self.graph.preludes[prelude].includes.clone() {
                self.follow(file, &options.working_folder, &include);
            }
        }
    }

    /// A header that a macro names may define more such macros, so this goes on until none is new.
    fn follow_files(&mut self) {
        let (db, mut visited) = (self.db, 0);
        while visited < self.graph.files.len() {
            while let Some(&file) = self.graph.files.get(visited) {
                if !has_extension(file.file(db).path(db), "i") {
                    let folder = self.folder_of(visited);
                    includes(db, file).iter().for_each(|it| self.follow(visited, folder, it));
                }
                visited += 1;
            }
            for (includer, operands) in self.computed.clone() {
                self.follow_macros(includer, &operands);
            }
        }
    }

    fn follow(&mut self, includer: usize, folder: &Path, include: &Include) {
        match include {
            Include::Named(name) => self.follow_name(includer, folder, name),
            Include::Computed(operands) => self.computed.push((includer, operands.clone())),
        }
    }

    fn follow_name(&mut self, includer: usize, folder: &Path, header: &Header) {
        let (Self { graph, places, found, depth, .. }, name) = (self, &*header.name);
        if !found.contains_key(name) {
            let files = places.anywhere(name).into_iter();
            let files = files.map(|(it, is_system)| graph.add(it, is_system));
            found.insert(name.into(), files.collect());
        }
        let own = graph.files[includer];
        let is_system = graph.system_headers.contains(&own);
        let mut near =
            Vec::from_iter(header.is_quoted.then(|| places.beside(folder, name)).flatten());
        let is_lacking = *depth == Depth::System && found[name].is_empty();
        if near.is_empty() && !is_system && (header.is_quoted || is_lacking) {
            near = places.guessed(own, name);
        }
        let near: Vec<_> = near.into_iter().map(|it| graph.add(it, is_system)).collect();
        for &file in found[name].iter().chain(&near) {
            if graph.includers[file].last() != Some(&includer) {
                graph.includers[file].push(includer);
            }
        }
    }

    fn follow_macros(&mut self, includer: usize, operands: &str) {
        let (db, graph) = (self.db, &mut self.graph);
        let outside = graph.files[graph.project_size..].iter().map(|&it| directives(db, it));
        let others: Vec<_> = outside.chain(&graph.preludes).collect();
        let outcomes = Outcomes::of(db, self.root, operands, &others);
        for file in 0..graph.project_size {
            let name = graph.files[file].file(db).path(db).file_name().unwrap_or_default();
            if outcomes.may_compose(&name.to_string_lossy())
                || (file == includer && outcomes.may_be_the_includer())
            {
                graph.includers[file].push(includer);
            }
        }
        let folder = self.folder_of(includer);
        outcomes.names.iter().for_each(|name| self.follow_name(includer, folder, name));
    }

    fn folder_of(&self, file: usize) -> &'db Path {
        self.graph.files[file].file(self.db).path(self.db).parent().unwrap_or(Path::new(""))
    }
}
