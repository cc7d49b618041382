//! The functions of make that turn texts into a text.

use std::collections::BTreeSet;

use super::stem;
use crate::options::{
    build_files::{
        shell,
        unknown::{Truth, UNKNOWN, is_known},
    },
    systems::System,
};

/// Whether `text` has a word, which is what make takes for true.
pub(super) fn is_filled(text: &str) -> Truth {
    text.split_whitespace().map(|it| Truth::of(&[it], true)).max().unwrap_or(Truth::No)
}

/// Any further commas belong to the last operand.
pub(super) fn operand_count(function: &str) -> usize {
    match function {
        "call" | "and" | "or" => usize::MAX,
        "if" | "foreach" | "subst" | "patsubst" | "wordlist" => 3,
        "findstring" | "filter" | "filter-out" | "addprefix" | "addsuffix" | "word" => 2,
        _ => 1,
    }
}

/// A bound on the size of the result, and on the work for it.
pub(super) fn cost(function: &str, operands: &[String]) -> usize {
    let count = |text: &str| text.split_whitespace().count();
    let growth = match (function, operands) {
        ("subst", [from, to, text]) => text.matches(from.as_str()).count().saturating_mul(to.len()),
        ("patsubst" | "addprefix" | "addsuffix", [.., added, words]) => {
            count(words).saturating_mul(added.len())
        }
        ("filter" | "filter-out", [patterns, words]) => {
            count(words).saturating_mul(count(patterns))
        }
        _ => 0,
    };
    growth.saturating_add(operands.iter().map(String::len).sum())
}

/// `None` if the result is unknown. A function of each word leaves an unknown word unknown.
pub(super) fn of_text(function: &str, operands: &[String]) -> Option<String> {
    let (text, others) = operands.split_last()?;
    let words = || text.split_whitespace();
    let each = |change: &dyn Fn(&str) -> Option<String>| {
        let changed =
            words().filter_map(|it| change(it).or((!is_known(it)).then(|| UNKNOWN.into())));
        Vec::from_iter(changed).join(" ")
    };
    let matches =
        |patterns: &str, word: &str| patterns.split_whitespace().any(|it| stem(it, word).is_some());
    let number = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    Some(match (function, others) {
        ("subst", [from, _]) if from.is_empty() => text.clone(),
        ("subst", [from, to]) => text.replace(from, to),
        ("patsubst", [from, to]) => each(&|word| {
            Some(stem(from.trim(), word).map_or(word.into(), |it| to.trim().replacen('%', it, 1)))
        }),
        ("strip", []) => each(&|it| Some(it.into())),
        ("findstring", [part]) if text.contains(part) => part.clone(),
        ("filter", [patterns]) if is_known(patterns) => {
            each(&|it| matches(patterns, it).then(|| it.into()))
        }
        ("filter-out", [patterns]) => each(&|it| (!matches(patterns, it)).then(|| it.into())),
        ("sort", []) => Vec::from_iter(BTreeSet::from_iter(words())).join(" "),
        ("addprefix", [prefix]) => each(&|it| Some(format!("{}{it}", prefix.trim()))),
        ("addsuffix", [suffix]) => each(&|it| Some(format!("{it}{}", suffix.trim()))),
        ("notdir", []) => each(&|it| it.rsplit('/').next().map(String::from)),
        ("basename", []) => each(&|it| Some(it[..it.len() - suffix(it).len()].into())),
        ("suffix", []) => each(&|it| Some(suffix(it).to_owned()).filter(|it| !it.is_empty())),
        ("firstword", []) => words().next().unwrap_or_default().into(),
        ("lastword", []) => words().last().unwrap_or_default().into(),
        _ if !operands.iter().all(|it| is_known(it)) => return None,
        ("findstring", [_]) => String::new(),
        ("dir", []) => each(&|it| Some(it.rfind('/').map_or("./", |at| &it[..=at]).into())),
        ("words", []) => words().count().to_string(),
        ("word", [index]) => words().nth(number(index)?).unwrap_or_default().into(),
        ("wordlist", [first, last]) => {
            Vec::from_iter(words().take(number(last)? + 1).skip(number(first)?)).join(" ")
        }
        _ => return None,
    })
}

fn suffix(path: &str) -> &str {
    path.rfind('.').map(|at| &path[at..]).filter(|it| !it.contains('/')).unwrap_or_default()
}

/// What a command prints, if it only asks which system this is, or which folder.
pub(super) fn shell_output(command: &str, system: System, here: &str) -> String {
    let mut commands = shell::commands(command);
    if let [words] = &commands[..]
        && let [shell, flag, inner] = &words[..]
        && (shell.as_str(), flag.as_str()) == ("sh", "-c")
    {
        commands = shell::commands(inner);
    }
    let mut output = None;
    for words in &commands {
        let words =
            Vec::from_iter(words.iter().map(String::as_str).filter(|it| !it.starts_with("2>")));
        output = match (output, &words[..]) {
            (None, ["uname"] | ["uname", "-s"]) => Some(system.kernel_name().to_owned()),
            (None, ["uname", "-m"]) => Some(system.machine_name().to_owned()),
            (None, ["uname", "-o"]) => Some(system.family_name().to_owned()),
            (None, ["pwd"]) => Some(here.to_owned()),
            (Some(text), ["tr", "A-Z" | "[A-Z]" | "[:upper:]", _]) => Some(text.to_lowercase()),
            // The command before it does not fail.
            (Some(text), ["echo", ..] | ["true"]) if command.contains("||") => Some(text),
            _ => return UNKNOWN.to_owned(),
        };
    }
    output.unwrap_or_default()
}
