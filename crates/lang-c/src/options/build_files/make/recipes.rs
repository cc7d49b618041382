//! Expands a recipe, and picks out the commands that run a compiler.

use super::{Makefile, expander::Expander, jobs::Job, stem};
use crate::options::build_files::{shell, unknown::is_known};

/// With one of these, the compiler only lists the headers or preprocesses.
const NOT_COMPILING: [&str; 3] = ["-M", "-MM", "-E"];
const PRINTING: [&str; 2] = ["echo", "printf"];

/// `makers` are the job's target and those for whose sake it is made, whose variables it inherits.
pub(super) fn compiler_commands(
    mut expander: Expander<'_>,
    makefile: &Makefile,
    job: &Job,
    makers: &[&str],
) -> Vec<Vec<String>> {
    let rule = &makefile.rules[job.rule];
    if rule.recipe.is_empty() {
        return Vec::new();
    }
    for maker in makers.iter().rev() {
        for (targets, assignment) in &makefile.specific {
            if !expander.spend(targets.len()) {
                return Vec::new();
            } else if targets.iter().any(|it| stem(it, maker).is_some()) {
                let variable = assignment.applied_to(expander.variable(&assignment.name).cloned());
                expander.spend(variable.text.len());
                expander.locals.push((assignment.name.clone(), variable));
            }
        }
    }
    let others = rule.prerequisites.iter().filter(|it| !it.contains('%')).map(String::as_str);
    let all = Vec::from_iter([job.source.as_str()].into_iter().chain(others)).join(" ");
    let automatic = [
        ("@", &job.target),
        ("<", &job.source),
        ("*", &job.stem),
        ("^", &all),
        ("+", &all),
        ("?", &all),
    ];
    for (name, value) in automatic {
        let (folder, file) = value.rsplit_once('/').unwrap_or((".", value));
        expander.bind(name, value);
        expander.bind(&format!("{name}D"), folder);
        expander.bind(&format!("{name}F"), file);
    }
    let compiler = expander.value_of("CC");
    let lines = rule.recipe.iter().map(|it| expander.expand(it));
    let commands = lines.flat_map(|it| shell::commands(&it));
    commands.filter(|it| compiles(it, compiler.split_whitespace().next())).collect()
}

/// A wrapper such as ccache or libtool may come before the compiler's name.
fn compiles(words: &[String], compiler: Option<&str>) -> bool {
    let mut programs = words.iter().map(|it| it.trim_start_matches(['@', '+'])).take(5);
    let is_compiler = |word: &str| {
        let mut parts = word.rsplit('/').next().unwrap_or(word).split(['-', '.']);
        Some(word) == compiler
            || parts.any(|it| matches!(it, "cc" | "gcc" | "clang" | "tcc" | "c89" | "c99"))
    };
    let first = programs.next().unwrap_or_default();
    !PRINTING.contains(&first)
        && (!is_known(first) || is_compiler(first) || programs.any(is_compiler))
        && !words.iter().any(|it| NOT_COMPILING.contains(&it.as_str()))
}
