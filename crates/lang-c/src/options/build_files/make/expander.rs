//! Expands the references in a text, and the functions that choose what else is expanded.

use std::path::Path;

use scopewell_frontend::{
    hir::{Db, plain_path},
    syntax::with_stack,
};

use super::{
    Makefile, Variable, escaped,
    functions::{self, is_filled},
    lines::{closer, split_arguments, split_outside},
};
use crate::options::build_files::{
    disk,
    unknown::{Budget, Truth, UNKNOWN, is_known},
};

/// How many references may be open at once.
const DEEPEST: usize = 100;

pub(super) struct Expander<'a> {
    db: &'a dyn Db,
    makefile: &'a Makefile,
    budget: &'a mut Budget,
    /// The variables of targets, calls and loops, innermost last.
    pub(super) locals: Vec<(String, Variable)>,
    /// The texts that `$(eval)` has been given, which are still to be read.
    pub(super) evaluated: Vec<String>,
    depth: usize,
}

impl<'a> Expander<'a> {
    pub(super) fn new(db: &'a dyn Db, makefile: &'a Makefile, budget: &'a mut Budget) -> Self {
        Self { db, makefile, budget, locals: Vec::new(), evaluated: Vec::new(), depth: 0 }
    }

    pub(super) fn spend(&mut self, bytes: usize) -> bool {
        self.budget.spend(bytes)
    }

    pub(super) fn bind(&mut self, name: &str, value: &str) {
        self.budget.spend(value.len());
        self.locals.push((name.to_owned(), Variable { text: escaped(value), is_simple: true }));
    }

    pub(super) fn variable(&self, name: &str) -> Option<&Variable> {
        let local = self.locals.iter().rfind(|it| it.0 == name);
        local.map(|it| &it.1).or_else(|| self.makefile.variables.get(name))
    }

    pub(super) fn value_of(&mut self, name: &str) -> String {
        match self.variable(name).map(|it| it.text.clone()) {
            Some(text) => self.expand(&text),
            None if is_known(name) => String::new(),
            None => UNKNOWN.to_owned(),
        }
    }

    pub(super) fn expand(&mut self, mut text: &str) -> String {
        if self.depth >= DEEPEST || !self.budget.spend(text.len() + self.locals.len()) {
            return UNKNOWN.to_owned();
        }
        self.depth += 1;
        let mut value = String::new();
        while let Some((before, rest)) = text.split_once('$') {
            value += before;
            let first = rest.chars().next().map_or(0, char::len_utf8);
            let end = closer(rest);
            value += &match end {
                Some(end) => with_stack(|| self.reference(&rest[1..end])),
                None if rest.starts_with('$') => "$".to_owned(),
                None => self.value_of(&rest[..first]),
            };
            text = rest.get(end.map_or(first, |it| it + 1)..).unwrap_or_default();
        }
        self.depth -= 1;
        value + text
    }

    /// The value of what stands between `$(` and `)`.
    fn reference(&mut self, text: &str) -> String {
        if let Some((name, operands)) = text.split_once([' ', '\t'])
            && name.bytes().all(|it| it.is_ascii_lowercase() || it == b'-')
        {
            return self.function(name, operands.trim_start());
        }
        if let Some((name, change)) = split_outside(text, b':')
            && let Some((from, to)) = split_outside(change, b'=')
        {
            let [name, from, to] = [name, from, to].map(|it| self.expand(it));
            let stem = if from.contains('%') { "" } else { "%" };
            let operands = [format!("{stem}{from}"), format!("{stem}{to}"), self.value_of(&name)];
            return self.apply("patsubst", &operands);
        }
        let name = self.expand(text);
        self.value_of(&name)
    }

    fn function(&mut self, name: &str, operands: &str) -> String {
        let operands = split_arguments(operands, functions::operand_count(name));
        match (name, &operands[..]) {
            ("if", [condition, branches @ ..]) => match is_filled(&self.expand(condition)) {
                Truth::Yes => self.expand(branches.first().unwrap_or(&"")),
                Truth::No => self.expand(branches.get(1).unwrap_or(&"")),
                Truth::Maybe => UNKNOWN.to_owned(),
            },
            ("or", _) => self.first_but(Truth::No, &operands),
            ("and", _) => self.first_but(Truth::Yes, &operands),
            ("foreach", [name, list, body]) => self.for_each(name, list, body),
            ("info" | "warning" | "error", _) => String::new(),
            _ => {
                let operands = Vec::from_iter(operands.iter().map(|it| self.expand(it)));
                self.apply(name, &operands)
            }
        }
    }

    /// The first value of which [`is_filled`] does not say `passed`, or else the last.
    fn first_but(&mut self, passed: Truth, operands: &[&str]) -> String {
        let mut value = String::new();
        for operand in operands {
            value = self.expand(operand.trim());
            if is_filled(&value) != passed {
                break;
            }
        }
        value
    }

    fn for_each(&mut self, name: &str, list: &str, body: &str) -> String {
        let (name, list) = (self.expand(name), self.expand(list));
        let values = list.split_whitespace().map(|word| {
            self.bind(name.trim(), word);
            let value = self.expand(body);
            self.locals.pop();
            value
        });
        Vec::from_iter(values).join(" ")
    }

    fn call(&mut self, name: &str, arguments: &[String]) -> String {
        let outer = self.locals.len();
        // Those of an outer call are hidden.
        for index in 0..arguments.len().max(9) {
            self.bind(&(index + 1).to_string(), arguments.get(index).map_or("", String::as_str));
        }
        let value = self.value_of(name.trim());
        self.locals.truncate(outer);
        value
    }

    fn apply(&mut self, name: &str, operands: &[String]) -> String {
        match (name, operands) {
            ("call", [name, arguments @ ..]) => self.call(name, arguments),
            ("eval", [text]) => {
                self.evaluated.push(text.clone());
                String::new()
            }
            ("value", [name]) => self.variable(name).map(|it| it.text.clone()).unwrap_or_default(),
            ("origin", [name]) => self.variable(name).map_or("undefined", |_| "file").to_owned(),
            ("shell", [command]) => {
                let here = self.value_of("CURDIR");
                functions::shell_output(command, self.makefile.system, &here)
            }
            ("abspath" | "realpath", [paths]) => self.absolute(paths),
            ("wildcard", [patterns]) => self.wildcard(patterns),
            _ if self.budget.spend(functions::cost(name, operands)) => {
                functions::of_text(name, operands).unwrap_or_else(|| UNKNOWN.to_owned())
            }
            _ => UNKNOWN.to_owned(),
        }
    }

    /// The paths stay relative if the makefile's own folder cannot be spelled as one word.
    fn absolute(&mut self, paths: &str) -> String {
        let here = self.value_of("CURDIR");
        let affordable = paths.split_whitespace().take_while(|_| self.budget.spend(here.len()));
        let joined = affordable.map(|it| Path::new(&here).join(it));
        let plain = joined.map(|it| if it.is_absolute() { plain_path(&it) } else { it });
        Vec::from_iter(plain.map(|it| it.to_string_lossy().into_owned())).join(" ")
    }

    fn wildcard(&mut self, patterns: &str) -> String {
        let mut names = Vec::from_iter((!is_known(patterns)).then(|| UNKNOWN.to_owned()));
        for pattern in patterns.split_whitespace().filter(|it| is_known(it)) {
            let paths = disk::glob(self.db, &self.makefile.folder, Path::new(pattern), self.budget);
            names.extend(paths.iter().map(|it| it.to_string_lossy().replace('\\', "/")));
        }
        names.join(" ")
    }
}
