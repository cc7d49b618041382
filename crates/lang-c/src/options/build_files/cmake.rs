//! CMakeLists.txt, as a first run of cmake into `build/` would read it, with no option given.

mod conditions;
mod control;
mod generators;
mod projects;
mod settings;
mod syntax;
mod targets;
mod values;
mod variables;

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Db, plain_path};

use self::{syntax::Statement, targets::Targets, variables::Variables};
use super::{
    listing::Listing,
    switches::{OptionalSources, Switch},
    unknown::{Budget, Undecided},
};
use crate::options::systems::System;

/// A function or a macro.
struct Routine {
    parameters: Vec<String>,
    body: Rc<[Statement]>,
    has_scope: bool,
}

struct Interpreter<'a> {
    db: &'a dyn Db,
    system: System,
    variables: Variables,
    routines: FxHashMap<String, Rc<Routine>>,
    targets: Targets,
    /// The index of the directory whose CMakeLists.txt is being read.
    directory: usize,
    /// How many of the conditions around the present command cannot be decided.
    doubt: usize,
    /// How many blocks, calls and files are open.
    depth: usize,
    undecided: Undecided,
    optional: OptionalSources,
    budget: Budget,
}

pub(super) fn read(db: &dyn Db, path: &Path, system: System, switches: &[Switch]) -> Listing {
    let mut interpreter = Interpreter {
        db,
        system,
        variables: Variables::default(),
        routines: FxHashMap::default(),
        targets: Targets::default(),
        directory: 0,
        doubt: 0,
        depth: 0,
        undecided: Undecided::default(),
        optional: OptionalSources::default(),
        budget: Budget::default(),
    };
    for (name, value) in switches {
        interpreter.set_default(name.as_str(), value.as_str());
    }
    interpreter.read_project(path.parent().unwrap_or(path));
    let Interpreter { targets, undecided, optional, mut budget, .. } = interpreter;
    let listing = targets.listing(system, &mut budget);
    // A build that is past the limit says nothing, since any part of it may undo another.
    if budget.is_spent() { Listing::default() } else { Listing { undecided, optional, ..listing } }
}

impl Interpreter<'_> {
    fn folder(&self) -> &Path {
        &self.targets.directories[self.directory].folder
    }

    fn absolute(&self, path: &str) -> PathBuf {
        plain_path(&self.folder().join(path))
    }
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// The items of a list.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').filter(|it| !it.is_empty())
}
