//! Makefiles, as GNU make reads them.

mod automake;
mod conditionals;
mod expander;
mod functions;
mod jobs;
mod lines;
mod reader;
mod recipes;
mod recursion;

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::Db;

pub(super) use self::automake::read_automake;
use self::{jobs::Jobs, lines::Operator, reader::Reader};
use super::{
    switches::{Given, OptionalSources},
    unknown::Undecided,
};
use crate::options::systems::System;

/// What make knows before it reads a file, as far as that matters for compiling C.
const BUILT_IN: &str = "\
CC = cc
MAKE = make
COMPILE.c = $(CC) $(CFLAGS) $(CPPFLAGS) $(TARGET_ARCH) -c
LINK.c = $(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS) $(TARGET_ARCH)
";

/// All that a makefile and those that it includes say.
struct Makefile {
    path: PathBuf,
    folder: PathBuf,
    system: System,
    variables: FxHashMap<String, Variable>,
    /// The names of those that the commands of recipes get in their environment.
    exported: FxHashSet<String>,
    exports_all: bool,
    rules: Vec<Rule>,
    /// The assignments that hold only while some targets are made. A target may be a pattern.
    specific: Vec<(Vec<String>, Assignment)>,
    /// The folders that `vpath` directives name.
    source_folders: Vec<String>,
    undecided: Undecided,
    optional: OptionalSources,
}

#[derive(Clone, Default)]
struct Variable {
    /// It is expanded at each use. What has been expanded already has each `$` doubled.
    text: String,
    /// Whether what is appended is expanded at once.
    is_simple: bool,
}

struct Assignment {
    name: String,
    operator: Operator,
    text: String,
}

#[derive(Default)]
struct Rule {
    targets: Vec<String>,
    /// The middle part of `targets: %.o: %.c`.
    target_pattern: Option<String>,
    prerequisites: Vec<String>,
    /// Its lines, not yet expanded.
    recipe: Vec<String>,
}

pub(super) fn read(db: &dyn Db, path: &Path, system: System, given: &Given) -> Jobs {
    let mut reader = Reader::new(db, path, system, &given.switches);
    reader.read_text(BUILT_IN);
    for (name, value) in &given.environment {
        reader.inherit(name.as_str(), value.as_str());
    }
    if system == System::Windows {
        reader.define("OS", "Windows_NT");
    }
    reader.include(path);
    Jobs::of(db, reader.finish())
}

/// A text that expands to `value`.
fn escaped(value: &str) -> String {
    value.replace('$', "$$")
}

/// What the `%` of `pattern` stands for in `word`. A pattern without one matches only itself.
fn stem<'a>(pattern: &str, word: &'a str) -> Option<&'a str> {
    match pattern.split_once('%') {
        Some((before, after)) => word.strip_prefix(before)?.strip_suffix(after),
        None => (pattern == word).then_some(""),
    }
}
