//! The commands that give variables their values.

use std::path::Path;

use super::{
    Interpreter,
    conditions::truth_of,
    items,
    syntax::{Argument, Quoting},
    text_of,
    variables::CACHE,
};
use crate::options::build_files::{
    disk,
    unknown::{Truth, UNKNOWN, is_known, macro_name},
};

/// Commands that are not followed, and that set no variable.
const WITHOUT_RESULTS: [&str; 12] = [
    "message",
    "install",
    "export",
    "mark_as_advanced",
    "configure_file",
    "add_test",
    "add_custom_command",
    "add_custom_target",
    "add_dependencies",
    "add_feature_info",
    "set_tests_properties",
    "source_group",
];

impl Interpreter<'_> {
    /// Says whether the command is one of these.
    pub(super) fn obey_for_values(&mut self, command: &str, values: &[&str]) -> bool {
        let scope = self.variables.innermost();
        match (command, values) {
            (
                "set",
                [name, list @ .., "CACHE", _, _, "FORCE"]
                | [name, list @ .., "CACHE", "INTERNAL", _],
            ) => {
                self.variables.set_in(CACHE, name, Some(list.join(";")));
            }
            ("set", [name, list @ .., "CACHE", _, _]) => self.set_default(name, &list.join(";")),
            ("set", [name, list @ .., "PARENT_SCOPE"]) => {
                self.variables.set_in(scope - 1, name, Some(list.join(";")));
            }
            ("unset", [name, "CACHE"]) => self.variables.set_in(CACHE, name, None),
            ("set", [name]) | ("unset", [name]) => self.variables.set_in(scope, name, None),
            ("set", [name, list @ ..]) => self.variables.set(name, list.join(";")),
            ("option", [name, rest @ ..]) => self.set_default(name, rest.get(1).unwrap_or(&"OFF")),
            ("cmake_dependent_option", [name, _, default, conditions, otherwise]) => {
                match self.all_hold(conditions) {
                    Truth::Yes => self.set_default(name, default),
                    Truth::Maybe if truth_of(default) != truth_of(otherwise) => {
                        self.set_default(name, UNKNOWN)
                    }
                    _ => self.variables.set(name, *otherwise),
                }
            }
            ("list", [action, name, operands @ ..]) => return self.list(action, name, operands),
            ("string", _) => return self.string(values),
            ("file", [action @ ("GLOB" | "GLOB_RECURSE"), name, patterns @ ..]) => {
                let found = self.glob(patterns, *action == "GLOB_RECURSE");
                self.variables.set(name, found);
            }
            ("aux_source_directory", [folder, name]) => {
                let found = self.glob(&[&format!("{folder}/*.c")], false);
                self.list("APPEND", name, &[&found]);
            }
            ("get_filename_component", [name, path, part, ..]) => {
                let value = self.part_of(path, part).filter(|_| is_known(path));
                self.variables.set(name, value.unwrap_or_else(|| UNKNOWN.to_owned()));
            }
            _ => return false,
        }
        true
    }

    /// A command that is not followed, such as a test of the compiler, may set any variable that it names.
    pub(super) fn forget_results(&mut self, command: &str, values: &[&str]) {
        let results = match (command, values) {
            _ if WITHOUT_RESULTS.contains(&command) => &[],
            ("math", [_, result, ..]) => std::slice::from_ref(result),
            ("string", ["REGEX", "REPLACE", _, _, result, ..] | ["REGEX", _, _, result, ..]) => {
                std::slice::from_ref(result)
            }
            ("list" | "string", [.., result]) => std::slice::from_ref(result),
            _ => values,
        };
        for name in results.iter().filter(|it| macro_name(it).is_some()) {
            if results.len() == 1 || self.variables.get(name).is_none() {
                self.variables.set(name, UNKNOWN);
            }
        }
        // These set variables whose names start with one that they are given.
        match (command, values) {
            ("cmake_parse_arguments", ["PARSE_ARGV", _, prefix, ..])
            | (
                "find_package"
                | "pkg_check_modules"
                | "pkg_search_module"
                | "cmake_parse_arguments",
                [prefix, ..],
            ) => {
                self.variables.add_package(prefix);
            }
            _ => {}
        }
    }

    pub(super) fn set_default(&mut self, name: &str, value: &str) {
        if self.variables.seen_from(CACHE, name).is_none() {
            self.variables.set_in(CACHE, name, Some(value.to_owned()));
        }
    }

    fn all_hold(&mut self, conditions: &str) -> Truth {
        let outcomes = items(conditions).map(|condition| {
            let spaced = condition.replace('(', " ( ").replace(')', " ) ");
            let words = spaced.split_whitespace().map(|it| Argument {
                text: it.trim_matches('"').to_owned(),
                quoting: if it.starts_with('"') { Quoting::Quotes } else { Quoting::None },
            });
            self.holds(&Vec::from_iter(words))
        });
        outcomes.min().unwrap_or(Truth::Yes)
    }

    fn list(&mut self, action: &str, name: &str, operands: &[&str]) -> bool {
        let earlier = self.variables.get(name).unwrap_or_default();
        let mut list = Vec::from_iter(items(earlier));
        let searches = if action == "REMOVE_ITEM" { operands.len() } else { 0 };
        // Copying is much cheaper than the other work that is counted in bytes.
        if !self.budget.spend(earlier.len() / 8 + list.len().saturating_mul(searches)) {
            return true;
        }
        match (action, operands) {
            ("APPEND", added) => list.extend(added),
            ("PREPEND", added) | ("INSERT", [_, added @ ..]) => {
                _ = list.splice(..0, added.iter().copied())
            }
            ("REMOVE_ITEM", removed) => list.retain(|it| !removed.contains(it)),
            ("REMOVE_DUPLICATES" | "SORT" | "REVERSE" | "FILTER", _) => {}
            ("TRANSFORM", [end @ ("PREPEND" | "APPEND"), added]) => {
                let (before, after) = if *end == "PREPEND" { (*added, "") } else { ("", *added) };
                let affordable = list.iter().take_while(|_| self.budget.spend(added.len()));
                let changed = Vec::from_iter(affordable.map(|it| format!("{before}{it}{after}")));
                self.variables.set(name, changed.join(";"));
                return true;
            }
            _ => return false,
        }
        self.variables.set(name, list.join(";"));
        true
    }

    fn string(&mut self, values: &[&str]) -> bool {
        let earlier = |name| self.variables.get(name).unwrap_or_default();
        let (name, value) = match *values {
            ["APPEND", name, ref parts @ ..] => (name, earlier(name).to_owned() + &parts.concat()),
            ["PREPEND", name, ref parts @ ..] => (name, parts.concat() + earlier(name)),
            ["CONCAT", name, ref parts @ ..] => (name, parts.concat()),
            ["TOUPPER", text, name] => (name, text.to_ascii_uppercase()),
            ["TOLOWER", text, name] => (name, text.to_ascii_lowercase()),
            ["STRIP", text, name] => (name, text.trim().to_owned()),
            ["REPLACE", from, to, name, ref parts @ ..] => {
                let text = parts.concat();
                let is_affordable =
                    self.budget.spend(text.matches(from).count().saturating_mul(to.len()));
                (
                    name,
                    if is_affordable && !from.is_empty() { text.replace(from, to) } else { text },
                )
            }
            _ => return false,
        };
        self.budget.spend(value.len() / 8);
        self.variables.set(name, value);
        true
    }

    fn glob(&mut self, mut patterns: &[&str], is_recursive: bool) -> String {
        let (mut found, mut base) = (Vec::new(), None);
        while let [first, rest @ ..] = patterns {
            patterns = rest;
            match *first {
                "RELATIVE" => base = patterns.split_off_first().map(|it| self.absolute(it)),
                "LIST_DIRECTORIES" => _ = patterns.split_off_first(),
                "CONFIGURE_DEPENDS" | "FOLLOW_SYMLINKS" => {}
                pattern if !is_known(pattern) => found.push(UNKNOWN.into()),
                pattern => {
                    let pattern = self.absolute(pattern);
                    let (Some(start), Some(name)) = (pattern.parent(), pattern.file_name()) else {
                        continue;
                    };
                    let (db, budget) = (self.db, &mut self.budget);
                    let mut folders = disk::glob(db, start, start, budget);
                    if is_recursive {
                        folders = folders
                            .iter()
                            .flat_map(|it| disk::folders_under(db, it, budget))
                            .collect();
                    }
                    for folder in folders {
                        let names = disk::glob(db, &folder, Path::new(name), budget);
                        found.extend(names.iter().map(|it| folder.join(it)));
                    }
                }
            }
        }
        let base = base.unwrap_or_default();
        Vec::from_iter(found.iter().map(|it| text_of(it.strip_prefix(&base).unwrap_or(it))))
            .join(";")
    }

    fn part_of(&self, path: &str, part: &str) -> Option<String> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        Some(match part {
            "DIRECTORY" | "PATH" => folder.to_owned(),
            "NAME" => name.to_owned(),
            "NAME_WE" => name.split('.').next()?.to_owned(),
            "ABSOLUTE" | "REALPATH" => text_of(&self.absolute(path)),
            _ => return None,
        })
    }
}
