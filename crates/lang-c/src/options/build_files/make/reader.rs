//! Obeys a makefile's lines: conditionals, includes, assignments and rules.

use std::path::Path;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Db, Name},
    syntax::with_stack,
};

use super::{
    Assignment, Makefile, Rule, Variable,
    conditionals::Conditional,
    escaped,
    expander::Expander,
    lines::{self, Operator, first_word},
};
use crate::options::{
    build_files::{
        disk,
        switches::{OptionalSources, Switch},
        unknown::{Budget, Truth, UNKNOWN, Undecided},
    },
    has_extension,
    systems::System,
};

/// How many included files and `$(eval)`s may be open at once.
const DEEPEST: usize = 32;
/// The extensions of the files in which compilers list the headers that they have read.
const DEPENDENCY_LISTS: [&str; 4] = ["d", "dep", "Po", "Plo"];

pub(super) struct Reader<'a> {
    db: &'a dyn Db,
    pub(super) makefile: Makefile,
    /// The variables that no assignment changes.
    switches: &'a [Switch],
    /// The variables that have been given a value with a reference in it.
    pub(super) computed: FxHashSet<Name>,
    budget: Budget,
    pub(super) open: Vec<Conditional>,
    /// The rule that a line with a tab would belong to.
    current_rule: Option<usize>,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(db: &'a dyn Db, path: &Path, system: System, switches: &'a [Switch]) -> Self {
        let folder = path.parent().unwrap_or(path);
        let makefile = Makefile {
            path: path.into(),
            folder: folder.into(),
            system,
            variables: Default::default(),
            exported: FxHashSet::default(),
            exports_all: false,
            rules: Vec::new(),
            specific: Vec::new(),
            source_folders: Vec::new(),
            undecided: Undecided::default(),
            optional: OptionalSources::default(),
        };
        let (budget, open, computed) = Default::default();
        let mut reader =
            Self { db, makefile, switches, computed, budget, open, current_rule: None, depth: 0 };
        // Words are split at blanks, and the folder's own path may have some.
        let is_plain =
            |it: &&str| !it.contains([' ', ':', '%', '\'', '"', '(', '$', '*', '[', '&', ';']);
        let here = folder.to_str().filter(is_plain).unwrap_or(".");
        reader.define("CURDIR", here);
        reader.define("PWD", here);
        for (name, value) in switches {
            reader.define(name.as_str(), value.as_str());
        }
        reader
    }

    /// A makefile that is past the limit says nothing, since any part of it may undo another.
    pub(super) fn finish(mut self) -> Makefile {
        if self.budget.is_spent() {
            self.makefile.rules.clear();
            self.makefile.variables.clear();
        }
        self.makefile
    }

    pub(super) fn define(&mut self, name: &str, value: &str) {
        let variable = Variable { text: escaped(value), is_simple: true };
        self.makefile.variables.insert(name.to_owned(), variable);
    }

    /// Takes a variable from the environment, where it also stays.
    pub(super) fn inherit(&mut self, name: &str, value: &str) {
        if !["CURDIR", "MAKEFILE_LIST"].contains(&name) {
            let variable = Variable { text: escaped(value), is_simple: false };
            self.makefile.variables.entry(name.to_owned()).or_insert(variable);
            self.makefile.exported.insert(name.to_owned());
        }
    }

    pub(super) fn include(&mut self, path: &Path) {
        let is_of_use = !DEPENDENCY_LISTS.iter().any(|it| has_extension(path, it));
        if is_of_use && let Some(text) = disk::read(self.db, &self.makefile.folder.join(path)) {
            let name = path.strip_prefix(&self.makefile.folder).unwrap_or(path).to_string_lossy();
            let list = self.makefile.variables.entry("MAKEFILE_LIST".to_owned()).or_default();
            list.text.extend([" ", &escaped(&name)]);
            self.read_text(&text);
        }
    }

    pub(super) fn read_text(&mut self, text: &str) {
        if self.depth >= DEEPEST || !self.budget.spend(text.len()) {
            return;
        }
        self.depth += 1;
        let (outer, mut lines) = (self.open.len(), lines::logical_lines(text).into_iter());
        self.current_rule = None;
        while let Some(line) = lines.next().filter(|_| self.budget.spend(0)) {
            with_stack(|| self.read_line(&line, &mut lines));
        }
        self.open.truncate(outer);
        self.current_rule = None;
        self.depth -= 1;
    }

    pub(super) fn expand(&mut self, text: &str) -> String {
        let mut expander = Expander::new(self.db, &self.makefile, &mut self.budget);
        let value = expander.expand(text);
        for text in expander.evaluated {
            self.read_text(&text);
        }
        value
    }

    fn words(&mut self, text: &str) -> Vec<String> {
        let value = self.expand(text);
        value.split_whitespace().map(|it| it.trim_start_matches("./").to_owned()).collect()
    }

    fn read_line(&mut self, line: &str, rest: &mut dyn Iterator<Item = String>) {
        if let (Some(rule), Some(command)) = (self.current_rule, line.strip_prefix('\t')) {
            return self.add_command(rule, command);
        }
        let line = lines::without_comment(line);
        let assignment = lines::assignment(&line);
        match first_word(lines::without_modifiers(&line)) {
            _ if assignment.is_some() => {}
            _ if line.trim().is_empty() => return,
            ("ifeq" | "ifneq" | "ifdef" | "ifndef" | "if", _) => {
                return self.branch(None, &line);
            }
            ("else", condition) => {
                let earlier = self.open.pop();
                return self.branch(earlier, condition);
            }
            ("endif", _) => return self.open.truncate(self.open.len().saturating_sub(1)),
            ("define", head) => return self.define_block(head, rest),
            _ => {}
        }
        match self.is_taken() {
            Truth::No => return self.note_skipped(&line),
            Truth::Maybe => self.note_skipped(&line),
            Truth::Yes => {}
        }
        self.current_rule = None;
        if let ("export", names) = first_word(&line) {
            let names = self.words(assignment.map_or(names, |it| it.0));
            self.makefile.exports_all |= line.trim() == "export";
            self.makefile.exported.extend(names);
        }
        match (assignment, first_word(&line)) {
            (Some((name, operator, text)), _) => self.assign(name, operator, text),
            (_, ("include" | "-include" | "sinclude", names)) => self.include_all(names),
            (_, ("undefine", name)) => self.assign(name, Operator::Recursive, ""),
            (_, ("vpath", operands)) => {
                let folders = self.expand(first_word(operands).1);
                self.makefile.source_folders.push(folders);
            }
            _ => self.read_rule(&line),
        }
    }

    fn define_block(&mut self, head: &str, rest: &mut dyn Iterator<Item = String>) {
        let mut depth = 1;
        let body = Vec::from_iter(rest.take_while(|line| {
            let word = first_word(lines::without_modifiers(line)).0;
            depth += i32::from(word == "define") - i32::from(word == "endef");
            depth > 0
        }));
        let (name, operator, _) =
            lines::assignment(head).unwrap_or((head, Operator::Recursive, ""));
        if self.is_taken() != Truth::No {
            self.assign(name, operator, &body.join("\n"));
        }
    }

    fn include_all(&mut self, names: &str) {
        for name in self.words(names) {
            let folder = &self.makefile.folder;
            for path in disk::glob(self.db, folder, Path::new(&name), &mut self.budget) {
                self.include(&path);
            }
        }
    }

    /// Under a condition that cannot be decided, a variable keeps what it has and gains an unknown word.
    fn assignment(&mut self, name: &str, operator: Operator, text: &str) -> Assignment {
        let name = self.expand(name).trim().to_owned();
        let earlier = self.makefile.variables.get(&name);
        let (is_set, is_simple) = (earlier.is_some(), earlier.is_some_and(|it| it.is_simple));
        let (operator, text) = match operator {
            Operator::IfUnset if is_set => (operator, String::new()),
            _ if self.is_taken() == Truth::Maybe => {
                self.makefile.undecided.note(text);
                (Operator::Append, UNKNOWN.to_owned())
            }
            Operator::Simple => (operator, escaped(&self.expand(text))),
            Operator::Append if is_simple => (operator, escaped(&self.expand(text))),
            Operator::Shell => (operator, escaped(&self.expand(&format!("$(shell {text})")))),
            _ => (operator, text.to_owned()),
        };
        Assignment { name, operator, text }
    }

    fn assign(&mut self, name: &str, operator: Operator, text: &str) {
        let assignment = self.assignment(name, operator, text);
        if self.switches.iter().any(|it| it.0.as_str() == assignment.name) {
            return;
        } else if text.contains('$') || operator == Operator::Shell {
            self.computed.insert(Name::new(&assignment.name));
        }
        let earlier = self.makefile.variables.remove(&assignment.name);
        let variable = assignment.applied_to(earlier);
        self.makefile.variables.insert(assignment.name, variable);
    }

    fn read_rule(&mut self, line: &str) {
        let Some((targets, rest)) = lines::split_outside(line, b':') else {
            // It may hold an `$(eval)`.
            self.expand(line);
            return;
        };
        let (targets, rest) = (self.words(targets), rest.trim_start_matches(':'));
        if let Some((name, operator, text)) = lines::assignment(rest) {
            let assignment = self.assignment(name, operator, text);
            return self.makefile.specific.push((targets, assignment));
        }
        let (rest, command) = lines::split_outside(rest, b';').unwrap_or((rest, ""));
        let (pattern, rest) = lines::split_outside(rest, b':').unwrap_or(("", rest));
        let (target_pattern, prerequisites) = (self.words(pattern).pop(), self.words(rest));
        let index = self.makefile.rules.len();
        self.makefile.rules.push(Rule {
            targets,
            target_pattern,
            prerequisites,
            recipe: Vec::new(),
        });
        self.current_rule = Some(index);
        self.add_command(index, command);
    }

    fn add_command(&mut self, rule: usize, command: &str) {
        match self.is_taken() {
            Truth::Yes if !command.trim().is_empty() => {
                self.makefile.rules[rule].recipe.push(command.to_owned());
            }
            Truth::Maybe => self.makefile.undecided.note(command),
            _ => {}
        }
    }
}

impl Assignment {
    pub(super) fn applied_to(&self, earlier: Option<Variable>) -> Variable {
        match (self.operator, earlier) {
            (Operator::IfUnset, Some(earlier)) => earlier,
            (Operator::Append, Some(mut earlier)) => {
                earlier.text.extend([if earlier.text.is_empty() { "" } else { " " }, &self.text]);
                earlier
            }
            (operator, _) => {
                Variable { text: self.text.clone(), is_simple: operator == Operator::Simple }
            }
        }
    }
}
