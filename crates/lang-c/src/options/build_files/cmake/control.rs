//! Runs statements: branches, loops and calls.

use std::rc::Rc;

use scopewell_frontend::{hir::Name, syntax::with_stack};

use super::{
    Interpreter, Routine, conditions::truth_of, items, syntax::Statement, variables::CACHE,
};
use crate::options::build_files::{
    switches::Switch,
    unknown::{Truth, UNKNOWN, is_known},
};

/// How many blocks, calls and files may be open at once.
const DEEPEST: usize = 200;

/// How a statement ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Next,
    Continue,
    Break,
    Return,
}

impl Interpreter<'_> {
    pub(super) fn run(&mut self, statements: &[Statement]) -> Flow {
        if self.depth == DEEPEST {
            return Flow::Next;
        }
        self.depth += 1;
        // Whether an earlier branch of the latest `if` is taken.
        let (mut flow, mut is_settled) = (Flow::Next, Truth::No);
        for statement in statements {
            if flow != Flow::Next || !self.budget.spend(self.depth) {
                break;
            }
            flow = with_stack(|| match statement.name.as_str() {
                "if" | "elseif" | "else" => self.branch(statement, &mut is_settled),
                _ => self.command(statement),
            });
        }
        self.depth -= 1;
        flow
    }

    fn branch(&mut self, branch: &Statement, is_settled: &mut Truth) -> Flow {
        let earlier = if branch.name == "if" { Truth::No } else { *is_settled };
        let holds = if branch.name == "else" || earlier == Truth::Yes {
            Truth::Yes
        } else {
            let condition = self.evaluate(&branch.arguments);
            self.holds(&condition)
        };
        *is_settled = earlier.max(holds);
        match holds.min(!earlier) {
            Truth::Yes => self.run(&branch.body),
            Truth::Maybe => self.run_undecided(&branch.body),
            Truth::No => {
                self.note_skipped(branch, &[]);
                Flow::Next
            }
        }
    }

    /// Notes the sources and folders in a branch that options could switch on.
    fn note_skipped(&mut self, statement: &Statement, outer: &[Switch]) {
        let mut switches = outer.to_vec();
        let words = Vec::from_iter(statement.arguments.iter().map(|it| it.text.as_str()));
        if !self.budget.spend(words.iter().map(|it| it.len() + outer.len()).sum()) {
            return;
        }
        match (statement.name.as_str(), &words[..]) {
            ("if" | "elseif", _) => {
                for (at, word) in words.iter().enumerate() {
                    let name = word.trim_matches(['$', '{', '}']);
                    let is_off =
                        self.variables.seen_from(CACHE, name).map(truth_of) == Some(Truth::No);
                    if is_off && words[..at].last() != Some(&"NOT") {
                        switches.push((Name::new(name), Name::new("ON")));
                    }
                }
            }
            ("add_subdirectory", [folder, ..]) => self.optional.note(self.absolute(folder), outer),
            _ => words.iter().for_each(|it| self.optional.note_text(it, outer)),
        }
        statement.body.iter().for_each(|it| with_stack(|| self.note_skipped(it, &switches)));
    }

    /// The branch may make targets of its own, but adds nothing to what was there before it.
    fn run_undecided(&mut self, body: &[Statement]) -> Flow {
        self.doubt += 1;
        self.variables.enter_undecided();
        self.run(body);
        self.variables.leave_undecided(&mut self.undecided);
        self.doubt -= 1;
        Flow::Next
    }

    fn command(&mut self, Statement { name, arguments, body }: &Statement) -> Flow {
        let values = self.evaluate(arguments);
        let values = Vec::from_iter(values.iter().map(|it| it.text.as_str()));
        match (name.as_str(), &values[..]) {
            ("return", _) => return Flow::Return,
            ("break", _) => return Flow::Break,
            ("continue", _) => return Flow::Continue,
            ("while", _) => return self.run_undecided(body),
            ("foreach", [name, range @ ..]) => return self.for_each(name, range, body),
            ("block", _) => {
                self.variables.enter_scope();
                let flow = self.run(body);
                self.variables.leave_scope();
                return flow;
            }
            ("function" | "macro", [own, parameters @ ..]) => {
                let parameters = parameters.iter().map(|it| it.to_string()).collect();
                let routine =
                    Routine { parameters, body: Rc::clone(body), has_scope: name == "function" };
                self.routines.insert(own.to_ascii_lowercase(), Rc::new(routine));
            }
            (name, values) => {
                let is_built_in = self.obey_for_values(name, values)
                    || self.obey_for_targets(name, values)
                    || self.obey_for_projects(name, values);
                match self.routines.get(name).cloned() {
                    _ if is_built_in => {}
                    Some(routine) => return self.call(&routine, values),
                    None => self.forget_results(name, values),
                }
            }
        }
        Flow::Next
    }

    fn for_each(&mut self, name: &str, range: &[&str], body: &[Statement]) -> Flow {
        let mut values = Vec::new();
        match range {
            ["RANGE", ..] | ["IN", "ZIP_LISTS", ..] => values.push(UNKNOWN.to_owned()),
            ["IN", rest @ ..] => {
                let mut parts = rest.splitn(2, |it| *it == "ITEMS");
                for list in parts.next().unwrap_or_default().iter().skip(1) {
                    let list = items(self.variables.get(list).unwrap_or_default());
                    values.extend(
                        list.take_while(|it| self.budget.spend(it.len())).map(String::from),
                    );
                }
                values.extend(parts.flatten().map(|it| it.to_string()));
            }
            _ => values.extend(range.iter().map(|it| it.to_string())),
        }
        for value in values {
            let is_sure = is_known(&value);
            self.variables.set(name, value);
            match if is_sure { self.run(body) } else { self.run_undecided(body) } {
                Flow::Break => break,
                Flow::Return => return Flow::Return,
                Flow::Next | Flow::Continue => {}
            }
        }
        Flow::Next
    }

    fn call(&mut self, routine: &Routine, values: &[&str]) -> Flow {
        let rest = values.get(routine.parameters.len()..).unwrap_or_default();
        let mut bound = Vec::from_iter(
            routine.parameters.iter().cloned().zip(values.iter().map(|it| it.to_string())),
        );
        bound.extend(
            values.iter().enumerate().map(|(at, it)| (format!("ARGV{at}"), it.to_string())),
        );
        bound.push(("ARGC".to_owned(), values.len().to_string()));
        bound.extend([("ARGV".to_owned(), values.join(";")), ("ARGN".to_owned(), rest.join(";"))]);
        if routine.has_scope {
            self.variables.enter_scope();
        }
        let flow = self.run_with(bound, &routine.body);
        if routine.has_scope {
            self.variables.leave_scope();
            return Flow::Next;
        }
        flow
    }

    /// Gives some variables other values for as long as `body` runs.
    pub(super) fn run_with(&mut self, bound: Vec<(String, String)>, body: &[Statement]) -> Flow {
        let (scope, mut hidden) = (self.variables.innermost(), Vec::new());
        for (name, value) in bound {
            let earlier = self.variables.seen_from(scope, &name).map(str::to_owned);
            self.budget.spend(name.len() + earlier.as_ref().map_or(0, String::len));
            self.variables.set(&name, value);
            hidden.push((name, earlier));
        }
        let flow = self.run(body);
        for (name, earlier) in hidden.into_iter().rev() {
            self.variables.set_in(scope, &name, earlier);
        }
        flow
    }
}
