//! All that a configuration holds, with what it inherits.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::model::{Declared, Model, ProjectId, Role, Target};
use crate::pom::Exclusion;

#[derive(Default)]
pub(super) struct Contents {
    /// None of them is a [`Target::Configuration`].
    pub(super) declared: Rc<[Declared]>,
    /// What is kept out of all that they bring.
    pub(super) exclusions: Vec<Exclusion>,
    /// Why there may be more.
    pub(super) doubt: Option<String>,
}

pub(super) fn contents(model: &Model, project: ProjectId, name: &str) -> Contents {
    let (mut contents, mut all) = (Contents::default(), Vec::new());
    // The exclusions of a configuration that is only added as files do not reach the others.
    let (mut waiting, mut seen) = (vec![(project, name, true)], FxHashSet::default());
    while let Some((owner, name, is_inherited)) = waiting.pop() {
        let Some(configuration) = model.projects[owner].configurations.get(name) else { continue };
        if !seen.insert((owner, name)) {
            continue;
        }
        if is_inherited {
            contents.exclusions.extend_from_slice(&configuration.exclusions);
        }
        contents.doubt = contents.doubt.or_else(|| configuration.doubt.clone());
        for declared in &configuration.declared {
            if contents.doubt.is_none() {
                contents.doubt =
                    doubt(declared).map(|it| model.doubt(project, it, &declared.place));
            }
            match &declared.target {
                Target::Configuration(other, name) => waiting.insert(0, (*other, name, false)),
                _ => all.push(declared.clone()),
            }
        }
        waiting.extend(
            configuration.parents.iter().rev().map(|it| (owner, it.as_str(), is_inherited)),
        );
    }
    Contents { declared: all.into(), ..contents }
}

fn doubt(declared: &Declared) -> Option<&'static str> {
    match &declared.target {
        _ if declared.role == Role::Constraint => None,
        Target::Unread => Some("a dependency can't be read"),
        Target::Configuration(_, name) if name.ends_with("untimeClasspath") => {
            Some("it is compiled with a run-time class path")
        }
        _ => declared.is_conditional.then_some("a dependency is under a condition"),
    }
}
