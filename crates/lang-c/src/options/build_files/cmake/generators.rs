//! Generator expressions, such as `$<$<PLATFORM_ID:Linux>:_GNU_SOURCE>`.

use super::{conditions::truth_of, projects::compiler_id};
use crate::options::{
    build_files::unknown::{Truth, UNKNOWN},
    systems::System,
};

/// How many may be open at once.
const DEEPEST: usize = 100;

/// `text` with each expression replaced by its value for a C file, in a build of no particular type.
pub(super) fn generate(text: &str, system: System) -> String {
    // Each open expression's name and operands so far. The first entry is the text around them all.
    let (mut open, mut rest) = (vec![vec![String::new()]], text.chars().peekable());
    while let Some(next) = rest.next() {
        if next == '$' && rest.next_if_eq(&'<').is_some() {
            if open.len() > DEEPEST {
                return UNKNOWN.to_owned();
            }
            open.push(vec![String::new()]);
            continue;
        }
        let is_inner = open.len() > 1;
        let closed = open.pop_if(|_| is_inner && next == '>');
        let Some(parts) = open.last_mut() else { break };
        let last = parts.len() - 1;
        match closed {
            Some(closed) => parts[last] += &value_of(&closed[0], &closed[1..], system),
            None if is_inner && next == (if last == 0 { ':' } else { ',' }) => {
                parts.push(String::new())
            }
            None => parts[last].push(next),
        }
    }
    open.swap_remove(0).swap_remove(0)
}

fn value_of(name: &str, operands: &[String], system: System) -> String {
    let truths = || operands.iter().map(|it| truth_of(it));
    let lists = |value: &str| Truth::from(operands.iter().any(|it| it == value));
    let outcome = match (name, operands) {
        ("1" | "BUILD_INTERFACE" | "BUILD_LOCAL_INTERFACE", _) => return operands.join(","),
        ("0" | "INSTALL_INTERFACE" | "LINK_ONLY", _) => return String::new(),
        ("IF", [condition, then, _]) if condition == "1" => return then.clone(),
        ("IF", [condition, _, otherwise]) if condition == "0" => return otherwise.clone(),
        ("PLATFORM_ID", []) => return system.cmake_name().to_owned(),
        ("C_COMPILER_ID", []) => return compiler_id(system).to_owned(),
        ("BOOL", [value]) => truth_of(value),
        ("NOT", [value]) => !truth_of(value),
        ("AND", _) => truths().min().unwrap_or(Truth::Yes),
        ("OR", _) => truths().max().unwrap_or(Truth::No),
        ("STREQUAL" | "EQUAL", [left, right]) => Truth::of(&[left, right], left == right),
        ("PLATFORM_ID", _) => lists(system.cmake_name()),
        ("C_COMPILER_ID", _) => lists(compiler_id(system)),
        ("COMPILE_LANGUAGE", [_, ..]) => lists("C"),
        ("COMPILE_LANG_AND_ID", _) => lists("C").min(lists(compiler_id(system))),
        ("CONFIG", [_, ..]) => Truth::No,
        _ => Truth::Maybe,
    };
    match outcome {
        Truth::Yes => "1",
        Truth::No => "0",
        Truth::Maybe => UNKNOWN,
    }
    .to_owned()
}
