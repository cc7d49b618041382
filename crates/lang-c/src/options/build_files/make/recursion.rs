//! What a makefile passes on when it runs make in another folder.

use std::path::{Path, PathBuf};

use scopewell_frontend::hir::{Db, Name, plain_path};

use super::{Makefile, expander::Expander};
use crate::options::build_files::{
    shell,
    switches::{Given, Switch},
    unknown::{Budget, is_known, macro_name},
};

/// Words in the names of goals that compile nothing.
const OTHER_GOALS: [&str; 3] = ["clean", "install", "dist"];

/// One command that runs make.
struct Run {
    folder: PathBuf,
    assignments: Vec<Switch>,
}

/// The variables that the makefile in `folder` is given. It gets none if nothing here runs it.
pub(super) fn given_to(db: &dyn Db, makefile: &Makefile, folder: &Path) -> Given {
    let mut budget = Budget::default();
    let mut expander = Expander::new(db, makefile, &mut budget);
    let mut runs = Vec::new();
    for rule in &makefile.rules {
        let lines = Vec::from_iter(
            rule.recipe.iter().filter(|it| it.contains("MAKE") || it.contains("make")),
        );
        for target in
            rule.targets.iter().filter(|it| !OTHER_GOALS.iter().any(|goal| it.contains(goal)))
        {
            expander.bind("@", target);
            for line in &lines {
                runs.extend(runs_in(&expander.expand(line), &makefile.folder));
            }
            expander.locals.pop();
        }
    }
    // The folder of a loop in the shell is unknown.
    let unknown = || runs.iter().find(|it| !is_known(&it.folder.to_string_lossy()));
    let Some(run) = runs.iter().find(|it| it.folder == folder).or_else(unknown) else {
        return Given::default();
    };
    let names = makefile
        .variables
        .keys()
        .filter(|&it| makefile.exports_all || makefile.exported.contains(it));
    let environment =
        names.filter_map(|it| Some((macro_name(it)?, Name::new(&expander.value_of(it)))));
    Given { environment: environment.collect(), switches: run.assignments.clone() }
}

fn runs_in(line: &str, start: &Path) -> Vec<Run> {
    let (mut runs, mut current) = (Vec::new(), start.to_path_buf());
    for words in shell::commands(line) {
        let words = words.iter().map(|it| it.trim_start_matches(['@', '+']));
        let mut words = words.skip_while(|it| matches!(*it, "" | "-" | "do" | "then"));
        match words.next().map(|it| it.trim_start_matches('-')) {
            Some("cd") => current.push(words.next().unwrap_or_default()),
            Some("make") => {
                let (mut folder, mut assignments) = (current.clone(), Vec::new());
                while let Some(word) = words.next() {
                    match (word.strip_prefix("-C"), word.split_once('=')) {
                        (Some(""), _) => folder.push(words.next().unwrap_or_default()),
                        (Some(name), _) | (_, Some(("--directory", name))) => folder.push(name),
                        (_, Some((name, value))) => {
                            assignments.extend(macro_name(name).map(|it| (it, Name::new(value))));
                        }
                        _ => {}
                    }
                }
                runs.push(Run { folder: plain_path(&folder), assignments });
            }
            _ => {}
        }
    }
    runs
}
