//! Finds the rule that compiles a source, and the compiler's command in its recipe.

use std::{
    collections::{BTreeMap, VecDeque},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, plain_path};

use super::{Makefile, Rule, expander::Expander, recipes::compiler_commands, recursion, stem};
use crate::options::build_files::{
    Build, Command, arguments, disk,
    switches::{Given, OptionalSources},
    unknown::{Budget, Undecided},
};

/// What each job costs of the budget, besides its names.
const JOB_COST: usize = 100;

/// One use of a rule.
#[derive(Clone)]
pub(super) struct Job {
    pub(super) rule: usize,
    pub(super) target: String,
    /// As the rule names it.
    pub(super) source: String,
    pub(super) stem: String,
}

pub(in crate::options::build_files) struct Jobs {
    makefile: Makefile,
    /// How many of the rules are the author's. The built-in ones follow.
    own_rules: usize,
    by_source: BTreeMap<PathBuf, Vec<Job>>,
    /// For each target that the default goal needs, the first that needs it.
    parents: FxHashMap<String, String>,
    /// The commands of the default goal that name sources which are no prerequisites.
    loose_commands: OnceLock<Vec<Vec<String>>>,
}

impl Jobs {
    pub(super) fn of(db: &dyn Db, mut makefile: Makefile) -> Self {
        makefile.rules.iter_mut().for_each(Rule::modernize);
        let own_rules = makefile.rules.len();
        makefile.rules.extend([Rule::built_in("%.o"), Rule::built_in("%")]);
        let mut budget = Budget::default();
        let mut folders = Expander::new(db, &makefile, &mut budget).value_of("VPATH");
        folders.extend(makefile.source_folders.iter().flat_map(|it| [" ", it]));
        let folders = Vec::from_iter(folders.split([' ', ':']).filter(|it| !it.is_empty()));
        let parents = parents(db, &makefile, &mut budget);
        let mut jobs = all_jobs(&makefile.rules, &mut budget);
        jobs.sort_by_key(|it| !parents.contains_key(&it.target));
        let mut by_source = BTreeMap::<_, Vec<_>>::new();
        for job in jobs {
            for folder in [""].iter().chain(&folders).take_while(|_| budget.spend(JOB_COST)) {
                let source = Path::new(folder).join(&job.source).to_string_lossy().into_owned();
                let path = plain_path(&makefile.folder.join(&source));
                by_source.entry(path).or_default().push(Job { source, ..job.clone() });
            }
        }
        Self { makefile, own_rules, by_source, parents, loose_commands: OnceLock::new() }
    }

    fn commands_of(&self, db: &dyn Db, job: &Job, budget: &mut Budget) -> Vec<Vec<String>> {
        let makers = std::iter::successors(Some(&job.target), |&it| self.parents.get(it));
        let makers = Vec::from_iter(makers.take_while(|it| !it.is_empty()).map(String::as_str));
        compiler_commands(Expander::new(db, &self.makefile, budget), &self.makefile, job, &makers)
    }

    fn first_compiling(&self, db: &dyn Db, jobs: &[Job], source: &Path) -> Option<Command> {
        let mut budget = Budget::default();
        let mut commands = jobs.iter().flat_map(|it| self.commands_of(db, it, &mut budget));
        commands.find(|it| self.names(it, source)).map(|it| self.command_of(it))
    }

    fn names(&self, words: &[String], source: &Path) -> bool {
        words.iter().filter(|it| it.ends_with(".c")).any(|word| {
            let path = plain_path(&self.makefile.folder.join(word));
            let pattern = path.file_name().and_then(|it| it.to_str()).filter(|it| it.contains('*'));
            match (pattern, source.file_name().and_then(|it| it.to_str())) {
                (Some(pattern), Some(name)) => {
                    path.parent() == source.parent()
                        && disk::wildcard(pattern).is_some_and(|it| it.is_match(name))
                }
                _ => path == source,
            }
        })
    }

    fn command_of(&self, words: Vec<String>) -> Command {
        Command { folder: self.makefile.folder.clone(), words, origin: self.makefile.path.clone() }
    }

    fn find_loose_commands(&self, db: &dyn Db) -> Vec<Vec<String>> {
        let (mut budget, mut commands) = (Budget::default(), Vec::new());
        for (index, rule) in self.makefile.rules.iter().enumerate() {
            if let Some(target) = rule.targets.iter().find(|it| self.parents.contains_key(*it))
                && rule.target_pattern.is_none()
            {
                let source = rule.prerequisites.first().cloned().unwrap_or_default();
                let job = Job { rule: index, target: target.clone(), source, stem: String::new() };
                commands.extend(self.commands_of(db, &job, &mut budget));
            }
        }
        commands
    }
}

impl Build for Jobs {
    fn sources(&self) -> Vec<&Path> {
        self.by_source.keys().map(PathBuf::as_path).collect()
    }

    fn command(&self, db: &dyn Db, source: &Path) -> Option<Command> {
        let jobs = self.by_source.get(source).map_or(&[][..], Vec::as_slice);
        self.first_compiling(db, jobs, source).or_else(|| {
            let loose = self.loose_commands.get_or_init(|| self.find_loose_commands(db));
            loose.iter().find(|it| self.names(it, source)).map(|it| self.command_of(it.clone()))
        })
    }

    fn general_command(&self, db: &dyn Db, source: &Path) -> Option<Command> {
        let source = source.with_extension("c");
        let name = source.strip_prefix(&self.makefile.folder).ok()?.to_str()?.replace('\\', "/");
        // make's own rule is no sign of what the author means, unless there is no other.
        let has_other = self.by_source.values().flatten().any(|it| it.rule < self.own_rules);
        let count = self.own_rules + usize::from(!has_other);
        let jobs = self.makefile.rules[..count].iter().enumerate().filter_map(|(index, rule)| {
            let (target, pattern) = rule.patterns()?;
            let stem = stem(pattern, &name)?.to_owned();
            let target = target.replacen('%', &stem, 1);
            Some(Job { rule: index, target, source: name.clone(), stem })
        });
        let command = self.first_compiling(db, &Vec::from_iter(jobs), &source)?;
        let (flags, _) = arguments::plain(&command.words);
        (!flags.is_empty()).then_some(command)
    }

    fn given_to(&self, db: &dyn Db, folder: &Path) -> Given {
        recursion::given_to(db, &self.makefile, folder)
    }

    fn optional(&self) -> &OptionalSources {
        &self.makefile.optional
    }

    fn undecided(&self) -> &Undecided {
        &self.makefile.undecided
    }
}

impl Rule {
    fn built_in(target: &str) -> Self {
        let (targets, prerequisites) = (vec![target.to_owned()], vec!["%.c".to_owned()]);
        let recipe = vec!["$(COMPILE.c) $<".to_owned()];
        Self { targets, target_pattern: None, prerequisites, recipe }
    }

    /// Turns `.c.o:` into `%.o: %.c`.
    fn modernize(&mut self) {
        let suffix = self.targets.iter().find_map(|it| it.strip_prefix(".c"));
        if let Some(suffix) = suffix.filter(|it| it.is_empty() || it.starts_with('.')) {
            self.targets = vec![format!("%{suffix}")];
            self.prerequisites = vec!["%.c".to_owned()];
        }
    }

    /// The patterns of the target and of the source, if it is a general rule for C.
    fn patterns(&self) -> Option<(&str, &str)> {
        let target =
            self.targets.first().filter(|it| it.contains('%') && !self.recipe.is_empty())?;
        let source = self.prerequisites.iter().find(|it| it.ends_with(".c") && it.contains('%'))?;
        Some((target, source))
    }
}

/// The jobs of the rules that name their targets, and then those of general rules for the other names.
fn all_jobs(rules: &[Rule], budget: &mut Budget) -> Vec<Job> {
    let (mut jobs, mut has_recipe) = (Vec::new(), FxHashSet::default());
    let named =
        || rules.iter().enumerate().filter(|it| !it.1.targets.iter().any(|it| it.contains('%')));
    for (index, rule) in named().filter(|it| !it.1.recipe.is_empty()) {
        has_recipe.extend(&rule.targets);
        let sources = Vec::from_iter(rule.prerequisites.iter().filter(|it| it.ends_with(".c")));
        for target in &rule.targets {
            let pattern = rule.target_pattern.as_deref().unwrap_or("%.o");
            let stem = stem(pattern, target).unwrap_or_default();
            for source in
                sources.iter().take_while(|it| budget.spend(JOB_COST + it.len() + 2 * target.len()))
            {
                let source = source.replacen('%', stem, 1);
                jobs.push(Job { rule: index, target: target.clone(), source, stem: stem.into() });
            }
        }
    }
    let general = rules.iter().enumerate().filter_map(|(index, it)| Some((index, it.patterns()?)));
    let general = Vec::from_iter(general);
    let names = named().flat_map(|(_, rule)| rule.targets.iter().chain(&rule.prerequisites));
    for target in names.filter(|it| has_recipe.insert(it)) {
        for &(rule, (pattern, source)) in
            general.iter().take_while(|it| budget.spend(target.len() + it.1.1.len()))
        {
            let may_be_made = pattern != "%" || Path::new(target).extension().is_none();
            if let Some(stem) = stem(pattern, target).filter(|_| may_be_made) {
                let source = source.replacen('%', stem, 1);
                jobs.push(Job { rule, target: target.clone(), source, stem: stem.into() });
            }
        }
    }
    // An object's command is the one that compiles, where a program's may only link.
    jobs.sort_by_key(|it| !it.target.ends_with(".o"));
    jobs
}

/// The default goal's own parent is the empty name.
fn parents(db: &dyn Db, makefile: &Makefile, budget: &mut Budget) -> FxHashMap<String, String> {
    let mut rules_of = FxHashMap::<&str, Vec<&Rule>>::default();
    for rule in &makefile.rules {
        rule.targets.iter().for_each(|it| rules_of.entry(it).or_default().push(rule));
    }
    let chosen = Expander::new(db, makefile, budget).value_of(".DEFAULT_GOAL");
    let targets = makefile.rules.iter().flat_map(|it| &it.targets).map(String::as_str);
    let mut goals = chosen.split_whitespace().chain(targets);
    let goal = goals.find(|it| !it.starts_with('.') && !it.contains('%'));
    let mut parents = FxHashMap::from_iter(goal.map(|it| (it.to_owned(), String::new())));
    let mut pending = VecDeque::from_iter(goal);
    while let Some(target) = pending.pop_front() {
        let needed = rules_of.get(target).into_iter().flatten().flat_map(|it| &it.prerequisites);
        for name in needed.take_while(|_| budget.spend(0)) {
            if !parents.contains_key(name) {
                parents.insert(name.clone(), target.to_owned());
                pending.push_back(name);
            }
        }
    }
    parents
}
