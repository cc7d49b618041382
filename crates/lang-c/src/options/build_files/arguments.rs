//! Picks the plain flags out of a compiler's command.

use scopewell_frontend::hir::Name;

use super::unknown::{UNKNOWN, is_known, macro_name};

/// Each takes a value, in the same word or in the next.
const WITH_VALUE: [&str; 7] = ["-isystem", "-iquote", "-idirafter", "-include", "-I", "-D", "-U"];

/// The flags among `words`, and the macros whose values are unknown.
pub(super) fn plain(words: &[String]) -> (Vec<String>, Vec<Name>) {
    let (mut flags, mut unsure) = (Vec::<(&str, String)>::new(), Vec::new());
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let split = WITH_VALUE.iter().find_map(|&flag| Some((flag, word.strip_prefix(flag)?)));
        let (flag, value) = match split {
            Some(("-include", "-pch")) | Some(("-I", "-")) => continue,
            Some((flag, "")) => (flag, words.next().map_or("", String::as_str)),
            Some(split) => split,
            None if word == "-ansi" || word == "-pthread" => ("", word.as_str()),
            None if word.starts_with("-std=") && !word.contains("++") => ("", word.as_str()),
            None => continue,
        };
        let name = matches!(flag, "-D" | "-U").then(|| macro_name(value));
        match name {
            Some(None) => {}
            Some(Some(name)) if !is_known(value) => {
                unsure.push(name);
                flags.push((flag, stand_in(name, value)));
            }
            _ if is_known(value) && !value.is_empty() => flags.push((flag, value.to_owned())),
            _ => {}
        }
    }
    let mut arguments = Vec::new();
    for (flag, value) in flags {
        if flag.len() > "-I".len() {
            arguments.extend([flag.to_owned(), value]);
        } else {
            arguments.push(format!("{flag}{value}"));
        }
    }
    arguments.dedup();
    (arguments, unsure)
}

/// A string stays a string, whatever is in it. Anything else is at least defined.
fn stand_in(name: Name, definition: &str) -> String {
    match definition.split_once('=') {
        Some((_, value)) if value.starts_with('"') && value.ends_with('"') => {
            definition.replace(UNKNOWN, "?")
        }
        _ => name.to_string(),
    }
}
