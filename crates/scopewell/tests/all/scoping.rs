//! The rules that a language with its own parser can state. docs/scoping.md has those of whole languages.

mod aliases;
mod bindings;
mod lowering;
mod modules;
mod sketches;

use scopewell::{
    File, Symbol,
    frontend::scopes::{Namespace, SymbolRule},
};
use scopewell_testing::{FrontEnds, Sample, Setup, invariants};

const PLAIN: SymbolRule = SymbolRule::new(Namespace::ORDINARY);

/// The notation with some rules, and perhaps with built-ins.
macro_rules! language {
    ($rules:expr $(, $built_ins:expr)?) => {
        || {
            let language = scopewell_testing::notation::language($rules);
            vec![Box::new(language$(.built_ins(scopewell::SymbolKind::FUNCTION, $built_ins))?)]
        }
    };
}
use language;

/// Checks the marks of a program in one file, and all that must hold of any program.
#[track_caller]
fn check(language: FrontEnds, marked: &str) {
    Setup::new(language, "main.n").check(marked);
    invariants::all(&Sample::new(language, "main.n", &(unmarked(marked) + "\n")));
}

fn unmarked(marked: &str) -> String {
    marked.split("/*").map(|it| it.split_once("*/").map_or(it, |(_, code)| code)).collect()
}

/// The steps of the lookup at the cursor, in a word or two for each.
fn explained(language: FrontEnds, project: &str) -> String {
    let project = Setup::new(language, "main.n").load(project);
    let (file, offset): (File<'_>, _) = project.cursor();
    let steps = file.use_at(offset).unwrap().explain().steps.into_iter().map(|step| {
        let place =
            |it: Symbol<'_>| it.location().map(|at| at.start().to_string()).unwrap_or_default();
        let outcome = format!("{:?}", step.outcome.map(place)).replace('"', "");
        let remarks = step
            .remarks
            .iter_names()
            .map(|(it, _)| it)
            .chain(step.via)
            .chain(step.alias.map(|_| "imported"));
        format!(
            "{} {outcome}{}",
            step.scope.kind(),
            String::from_iter(remarks.map(|it| format!(" [{it}]")))
        )
    });
    Vec::from_iter(steps).join(", ")
}
