//! Follows the scripts of a build as far as they are plain, and records what they say in a [`Model`].
//!
//! Nothing is executed. Each object of Gradle's API is known only by the names that lead to it from its
//! project, such as `sourceSets.main.java`, so all the ways to spell a setting end in one place. What
//! can't be computed is unknown, and both branches of an unknown condition are followed.

mod assignments;
mod builds;
mod calls;
mod compiler;
mod containers;
mod dependencies;
mod expressions;
mod library;
mod names;
mod notation;
mod plugins;
mod projects;
mod settings;
mod source_sets;
mod value;

use std::{
    mem,
    path::{Path, PathBuf},
    rc::Rc,
};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use scopewell_base::{BuildPlace, Trail};

use self::value::{Closure, Value};
use super::{
    model::{Model, ProjectId},
    script::{self, Block, Dialect, Unparsed},
};

/// The most expressions that are evaluated for one project's script, with all that it applies.
const MAX_STEPS: usize = 3_000_000;
/// The most for all scripts together.
const MAX_TOTAL_STEPS: usize = 30_000_000;
/// The deepest nesting of expressions, calls and scripts.
const MAX_DEPTH: usize = 150;

/// Reads the builds that `folders` are parts of. `user_home` is Gradle's own folder.
pub(super) fn read(folders: &[PathBuf], user_home: Option<&Path>, trail: &Trail) -> Model {
    let mut run = Run {
        trail,
        user_home,
        folders,
        model: Model::default(),
        states: Vec::new(),
        logic: Vec::new(),
        scripts: FxHashMap::default(),
        open_scripts: Vec::new(),
        scopes: Vec::new(),
        maps: Vec::new(),
        flow: Flow::Next,
        steps: 0,
        step_limit: 0,
        depth: 0,
    };
    run.read_builds();
    run.model
}

struct Run<'a> {
    trail: &'a Trail,
    user_home: Option<&'a Path>,
    folders: &'a [PathBuf],
    model: Model,
    /// One for each project of the model.
    states: Vec<ProjectState>,
    /// One for each build of the model.
    logic: Vec<BuildLogic>,
    /// A script that can't be parsed has the line that is to blame.
    scripts: FxHashMap<PathBuf, Result<Rc<Block>, BuildPlace>>,
    open_scripts: Vec<(ProjectId, PathBuf)>,
    scopes: Vec<Scope>,
    maps: Vec<IndexMap<Rc<str>, Value>>,
    flow: Flow,
    steps: usize,
    step_limit: usize,
    depth: usize,
}

#[derive(Default)]
struct ProjectState {
    /// Its extra properties, and those of gradle.properties.
    properties: FxHashMap<String, Value>,
    /// The closures that wait for a plugin.
    plugin_hooks: Vec<(String, Closure)>,
    late_hooks: Vec<(Late, Closure)>,
}

/// What a closure is given once its project's script has ended.
#[derive(Clone, Copy)]
enum Late {
    Project,
    SourceSets,
    Suites,
}

/// The code that a build's buildSrc and included builds offer to its scripts.
#[derive(Default)]
struct BuildLogic {
    /// The precompiled script of each plugin.
    plugins: FxHashMap<String, PathBuf>,
    /// The scope with the top-level declarations of their Kotlin files.
    scope: Option<usize>,
    /// The closures that a script wants every project to be given.
    project_hooks: Vec<Closure>,
    /// Whether a limit has been reached in one of its scripts.
    is_cut_short: bool,
}

struct Scope {
    parent: Option<usize>,
    variables: FxHashMap<String, Value>,
    /// Whether the code that declares its variables may not run.
    is_unsure: bool,
}

/// Whether the statements after the last one are reached.
enum Flow {
    Next,
    Left(Value),
    PerhapsLeft,
}

/// Where a statement stands.
#[derive(Clone)]
struct Context {
    file: Rc<Path>,
    line: u32,
    project: ProjectId,
    scope: usize,
    /// The object that the enclosing block configures.
    delegate: Value,
    /// Whether the statement may not run.
    is_unsure: bool,
}

impl Context {
    fn place(&self) -> BuildPlace {
        BuildPlace::line(&*self.file, self.line)
    }

    fn unsure_if(&self, is_unsure: bool) -> Self {
        Self { is_unsure: self.is_unsure || is_unsure, ..self.clone() }
    }
}

impl Run<'_> {
    /// Follows the script at `file`, with `delegate` as the object that it configures.
    fn run_script(&mut self, file: &Path, project: ProjectId, delegate: Value, is_unsure: bool) {
        let entry = (project, file.to_owned());
        if self.open_scripts.contains(&entry) {
            return;
        }
        let block = match self.parsed(file) {
            Ok(block) => block,
            Err(place) => return self.give_up(project, "a script can't be read", &place),
        };
        let shared = self.logic[self.model.projects[project].build].scope;
        let scope = self.new_scope(shared, is_unsure);
        let cx = Context { file: file.into(), line: 1, project, scope, delegate, is_unsure };
        self.open_scripts.push(entry);
        let outer = mem::replace(&mut self.flow, Flow::Next);
        self.declare_functions(&cx, &block);
        self.block(&cx, &block);
        self.flow = outer;
        self.open_scripts.pop();
    }

    fn parsed(&mut self, file: &Path) -> Result<Rc<Block>, BuildPlace> {
        if let Some(known) = self.scripts.get(file) {
            return known.clone();
        }
        let parsed = match self.trail.read(file).map(|text| script::parse(&text, Dialect::of(file)))
        {
            Ok(Ok(block)) => Ok(Rc::new(block)),
            Ok(Err(Unparsed::Broken { line, message })) => {
                self.model.faults.push((BuildPlace::line(file, line), message));
                Err(BuildPlace::line(file, line))
            }
            Ok(Err(Unparsed::TooDeep)) | Err(_) => Err(BuildPlace::file(file)),
        };
        self.scripts.insert(file.to_owned(), parsed.clone());
        parsed
    }

    fn new_scope(&mut self, parent: Option<usize>, is_unsure: bool) -> usize {
        self.steps += 4;
        self.scopes.push(Scope { parent, variables: FxHashMap::default(), is_unsure });
        self.scopes.len() - 1
    }

    fn renew_steps(&mut self) {
        self.step_limit = MAX_TOTAL_STEPS.min(self.steps + MAX_STEPS);
    }

    /// Makes `project` doubtful, because of code that could have done anything to it.
    fn distrust(&mut self, project: ProjectId, what: &str, place: &BuildPlace) {
        self.model.projects[project].has_unread_code = true;
        self.doubt(project, what, place);
    }

    fn doubt(&mut self, project: ProjectId, what: &str, place: &BuildPlace) {
        if self.model.projects[project].doubt.is_none() {
            self.model.projects[project].doubt = Some(self.model.doubt(project, what, place));
        }
    }

    /// Distrusts `project` and its descendants, which its scripts often configure.
    fn give_up(&mut self, project: ProjectId, what: &str, place: &BuildPlace) {
        for member in self.model.family(project) {
            self.steps += 1;
            self.distrust(member, what, place);
        }
        let doubt = self.model.doubt(project, what, place);
        let build = &mut self.model.builds[self.model.projects[project].build];
        if build.root == project {
            build.unread_include.get_or_insert(doubt);
        }
    }
}
