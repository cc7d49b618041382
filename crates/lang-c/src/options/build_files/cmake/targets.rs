//! Directories and targets, and the command that their settings add up to for each source.

use std::{path::PathBuf, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::plain_path;

use super::{conditions::truth_of, generators::generate, items};
use crate::options::{
    build_files::{
        Command,
        listing::Listing,
        shell,
        unknown::{Budget, Truth},
    },
    systems::System,
};

/// What the items of a setting are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Definitions,
    Folders,
    SystemFolders,
    Options,
    /// Text that goes to the shell as it is.
    Flags,
    /// The number of a standard.
    Standard,
    /// Whether the standard has GNU's extensions.
    Extensions,
    Libraries,
    Sources,
}

/// A list that may still hold generator expressions.
pub(super) type Setting = (Kind, String);

pub(super) struct Directory {
    pub(super) folder: PathBuf,
    pub(super) build_folder: PathBuf,
    /// How many undecided conditions were open when it was entered.
    pub(super) doubt: usize,
    pub(super) settings: Vec<Setting>,
    /// Those of CMAKE_C_FLAGS.
    pub(super) flags: Vec<String>,
}

impl Directory {
    pub(super) fn new(
        folder: PathBuf,
        build_folder: PathBuf,
        doubt: usize,
        settings: Vec<Setting>,
    ) -> Self {
        Self { folder, build_folder, doubt, settings, flags: Vec::new() }
    }

    fn command(&self, settings: &[&Setting], system: System, budget: &mut Budget) -> Command {
        let (mut words, mut options) = (Vec::new(), Vec::new());
        let (mut standard, mut family) = (None, "gnu");
        budget.spend(self.flags.iter().map(|it| it.len() + 8).sum());
        for (kind, list) in settings.iter().take_while(|it| budget.spend(it.1.len())) {
            for item in items(&generate(list, system)) {
                match kind {
                    Kind::Definitions => words.push(format!("-D{}", item.trim_start_matches("-D"))),
                    Kind::Folders => words.push(format!("-I{item}")),
                    Kind::SystemFolders => words.push(format!("-isystem{item}")),
                    Kind::Flags => options.extend(shell::words(item)),
                    Kind::Options => match item.strip_prefix("SHELL:") {
                        Some(flags) => options.extend(shell::words(flags)),
                        None => options.push(item.to_owned()),
                    },
                    Kind::Standard => standard = Some(item.to_owned()),
                    Kind::Extensions => {
                        family = if truth_of(item) == Truth::No { "c" } else { "gnu" }
                    }
                    Kind::Libraries | Kind::Sources => {}
                }
            }
        }
        words.extend(self.flags.iter().cloned());
        words.extend(standard.map(|it| format!("-std={family}{it}")));
        words.extend(options);
        Command { folder: self.folder.clone(), words, origin: self.folder.join("CMakeLists.txt") }
    }
}

pub(super) struct Target {
    pub(super) directory: usize,
    /// How many undecided conditions were open when it was made.
    pub(super) doubt: usize,
    pub(super) own: Vec<Setting>,
    /// What it passes on to those that link it.
    pub(super) interface: Vec<Setting>,
}

#[derive(Default)]
pub(super) struct Targets {
    pub(super) directories: Vec<Directory>,
    pub(super) all: Vec<Target>,
    /// Aliases too.
    pub(super) by_name: FxHashMap<String, usize>,
    pub(super) of_sources: FxHashMap<PathBuf, Vec<Setting>>,
}

impl Targets {
    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// A source of several targets gets the command of the first that is surely built.
    pub(super) fn listing(&self, system: System, budget: &mut Budget) -> Listing {
        let mut listing = Listing::default();
        for directory in &self.directories {
            let command = directory.command(&Vec::from_iter(&directory.settings), system, budget);
            listing.general.insert(directory.folder.clone(), command);
        }
        let mut targets = Vec::from_iter(&self.all);
        targets.sort_by_key(|it| it.doubt > 0);
        for target in targets {
            let directory = &self.directories[target.directory];
            let settings = self.settings_of(target, system, budget);
            let shared = Arc::new(directory.command(&settings, system, budget));
            for (_, list) in settings.iter().filter(|it| it.0 == Kind::Sources) {
                for source in items(&generate(list, system)).filter(|it| it.ends_with(".c")) {
                    let source = plain_path(&directory.folder.join(source));
                    let command = match self.of_sources.get(&source) {
                        Some(own) if budget.spend(settings.len()) => {
                            let all = Vec::from_iter(settings.iter().copied().chain(own));
                            Arc::new(directory.command(&all, system, budget))
                        }
                        _ => Arc::clone(&shared),
                    };
                    listing.commands.entry(source).or_insert(command);
                }
            }
        }
        listing
    }

    /// Its directory's, its own, and those that the libraries which it links pass on.
    fn settings_of<'a>(
        &'a self,
        target: &'a Target,
        system: System,
        budget: &mut Budget,
    ) -> Vec<&'a Setting> {
        let all = self.directories[target.directory].settings.iter().chain(&target.own);
        let mut settings = Vec::from_iter(all.take_while(|it| budget.spend(it.1.len())));
        let (mut linked, mut next) = (FxHashSet::default(), 0);
        while let Some((kind, list)) = settings.get(next).copied() {
            next += 1;
            if *kind == Kind::Libraries {
                let names = generate(list, system);
                for library in
                    items(&names).filter_map(|it| self.index_of(it)).filter(|&it| linked.insert(it))
                {
                    settings.extend(
                        self.all[library]
                            .interface
                            .iter()
                            .take_while(|it| budget.spend(it.1.len())),
                    );
                }
            }
        }
        settings
    }
}
