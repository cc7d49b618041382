//! `ifeq`, `ifdef` and their like.

use scopewell_frontend::hir::Name;

use super::{
    automake,
    functions::is_filled,
    lines::{self, first_word},
    reader::Reader,
};
use crate::options::build_files::{
    switches::Switch,
    unknown::{Truth, is_known, macro_name},
};

/// One whose `endif` is still to come.
pub(super) struct Conditional {
    /// Whether the present branch is taken, and those around it too.
    is_taken: Truth,
    /// Whether this branch or an earlier one is.
    is_settled: Truth,
    /// What the user would have to say for this branch to be taken.
    for_this: Option<Switch>,
    /// The same, for the branches after it.
    for_others: Option<Switch>,
}

/// How many of the innermost conditionals are looked at for switches.
const MOST_SWITCHES: usize = 8;

impl Reader<'_> {
    pub(super) fn is_taken(&self) -> Truth {
        self.open.last().map_or(Truth::Yes, |it| it.is_taken)
    }

    /// Starts a branch, which follows the `earlier` one if it is an `else`.
    pub(super) fn branch(&mut self, earlier: Option<Conditional>, condition: &str) {
        let is_settled = earlier.as_ref().map_or(Truth::No, |it| it.is_settled);
        let is_reached = self.is_taken().min(!is_settled);
        let holds = if is_reached == Truth::No { Truth::No } else { self.holds(condition) };
        let inherited = earlier.and_then(|it| it.for_others);
        let (for_this, for_others) = match self.switch_in(condition) {
            Some((switch, true)) => (Some(switch), inherited),
            Some((switch, false)) => (inherited, Some(switch)),
            None => (inherited, inherited),
        };
        let (is_taken, is_settled) = (is_reached.min(holds), is_settled.max(holds));
        self.open.push(Conditional { is_taken, is_settled, for_this, for_others });
    }

    /// Notes the sources in a line that is skipped, or that may be.
    pub(super) fn note_skipped(&mut self, line: &str) {
        let innermost = self.open.iter().rev().take(MOST_SWITCHES);
        let switches = Vec::from_iter(innermost.filter_map(|it| it.for_this));
        self.makefile.optional.note_text(line, &switches);
    }

    fn holds(&mut self, condition: &str) -> Truth {
        match first_word(condition) {
            ("ifeq", operands) => self.are_equal(operands),
            ("ifneq", operands) => !self.are_equal(operands),
            ("ifdef", name) => self.is_defined(name),
            ("ifndef", name) => !self.is_defined(name),
            ("if", name) => automake::holds(name.trim(), self.makefile.system),
            _ => Truth::Yes,
        }
    }

    fn are_equal(&mut self, operands: &str) -> Truth {
        let Some((left, right)) = lines::compared(operands) else { return Truth::Maybe };
        match (&*self.expand(left), &*self.expand(right)) {
            ("", other) | (other, "") if !is_known(other) => !is_filled(other),
            (left, right) => Truth::of(&[left, right], left == right),
        }
    }

    fn is_defined(&mut self, name: &str) -> Truth {
        let name = self.expand(name);
        let variable = self.makefile.variables.get(name.trim());
        variable.map_or(Truth::of(&[&name], false), |it| is_filled(&it.text))
    }

    /// If `condition` tests an option, the value that would change its outcome, and the outcome then.
    fn switch_in(&self, condition: &str) -> Option<(Switch, bool)> {
        let (name, value, outcome) = match first_word(condition) {
            (test @ ("ifdef" | "ifndef"), name) => (name.trim(), "", test == "ifndef"),
            (test @ ("ifeq" | "ifneq"), operands) => {
                let (left, right) = lines::compared(operands)?;
                let (reference, value) =
                    if left.starts_with('$') { (left, right) } else { (right, left) };
                (reference.trim_matches(['$', '(', ')', '{', '}']), value, test == "ifeq")
            }
            _ => return None,
        };
        let name = macro_name(name).filter(|it| it.as_str() == name && !value.contains('$'))?;
        let present = self.makefile.variables.get(name.as_str()).map_or("", |it| it.text.trim());
        let present = if is_known(present) { present } else { "" };
        // What is computed, such as the system's name, is no option. Nor is what Windows sets.
        let is_option = !self.computed.contains(&name) && name.as_str() != "OS";
        match (value, present) {
            _ if !is_option => None,
            ("", "") => Some(((name, Name::new("1")), !outcome)),
            _ if value.is_empty() || value == present => None,
            _ => Some(((name, Name::new(value)), outcome)),
        }
    }
}
