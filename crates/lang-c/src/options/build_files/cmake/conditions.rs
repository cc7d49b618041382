//! The conditions of `if`.

use std::cmp::Ordering;

use regex_lite::RegexBuilder;
use scopewell_frontend::hir::depend_on_path;

use super::{
    Interpreter, items,
    syntax::{Argument, Quoting},
};
use crate::options::build_files::unknown::{Truth, is_known};

/// How many parentheses may be open at once.
const DEEPEST: usize = 50;
/// What making a regular expression costs of the budget.
const PATTERN_COST: usize = 1000;

/// Whether a variable with this value counts as true.
pub(super) fn truth_of(value: &str) -> Truth {
    let is_false = |text: &str| {
        let words = ["", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"];
        words.iter().any(|it| it.eq_ignore_ascii_case(text)) || text.ends_with("-NOTFOUND")
    };
    Truth::of(&[value], !is_false(value))
}

fn is_word(argument: &Argument, word: &str) -> bool {
    argument.quoting == Quoting::None && argument.text == word
}

impl Interpreter<'_> {
    pub(super) fn holds(&mut self, condition: &[Argument]) -> Truth {
        self.junction(condition, 0)
    }

    /// `AND` and `OR` bind equally, from left to right.
    fn junction(&mut self, condition: &[Argument], depth: usize) -> Truth {
        if depth > DEEPEST {
            return Truth::Maybe;
        }
        let (mut outcome, mut is_and, mut start, mut open) = (Truth::Yes, true, 0, 0);
        for end in 0..=condition.len() {
            let at = |word| condition.get(end).is_some_and(|it| is_word(it, word));
            open += i32::from(at("(")) - i32::from(at(")"));
            if end == condition.len() || (open == 0 && (at("AND") || at("OR"))) {
                let operand = self.negation(&condition[start..end], depth);
                outcome = if is_and { outcome.min(operand) } else { outcome.max(operand) };
                (is_and, start) = (at("AND"), end + 1);
            }
        }
        outcome
    }

    fn negation(&mut self, condition: &[Argument], depth: usize) -> Truth {
        let count = condition.iter().take_while(|it| is_word(it, "NOT")).count();
        let outcome = match &condition[count..] {
            [] => Truth::No,
            [open, inner @ .., _] if is_word(open, "(") => self.junction(inner, depth + 1),
            [single] => self.single(single),
            [test, operand] => self.unary(&test.text, &operand.text),
            [left, test, right] => self.binary(left, &test.text, right),
            _ => Truth::Maybe,
        };
        if count % 2 == 1 { !outcome } else { outcome }
    }

    fn single(&self, Argument { text, quoting }: &Argument) -> Truth {
        let is_true = ["ON", "YES", "TRUE", "Y"].iter().any(|it| it.eq_ignore_ascii_case(text))
            || text.parse::<i64>().is_ok_and(|it| it != 0);
        match self.variables.get(text) {
            Some(value) if !is_true && *quoting == Quoting::None => truth_of(value),
            _ => Truth::of(&[text], is_true),
        }
    }

    fn unary(&self, test: &str, operand: &str) -> Truth {
        match test {
            _ if !is_known(operand) => Truth::Maybe,
            "DEFINED" => self.variables.get(operand).map_or(Truth::No, |it| Truth::of(&[it], true)),
            "EXISTS" | "IS_DIRECTORY" => {
                let path = self.absolute(operand);
                depend_on_path(self.db, &path);
                (!operand.is_empty() && (path.is_dir() || (test == "EXISTS" && path.exists())))
                    .into()
            }
            "IS_ABSOLUTE" => std::path::Path::new(operand).is_absolute().into(),
            "POLICY" => Truth::Yes,
            "COMMAND" if self.routines.contains_key(&operand.to_ascii_lowercase()) => Truth::Yes,
            // A name with `::` may be a package's.
            "TARGET" if !operand.contains("::") => self.targets.index_of(operand).is_some().into(),
            _ => Truth::Maybe,
        }
    }

    fn binary(&mut self, left: &Argument, test: &str, right: &Argument) -> Truth {
        let value = |it: &Argument| {
            let variable = self.variables.get(&it.text).filter(|_| it.quoting == Quoting::None);
            variable.unwrap_or(&it.text).to_owned()
        };
        let left = value(left);
        let right = if test == "MATCHES" { right.text.clone() } else { value(right) };
        self.budget.spend(left.len() + right.len());
        let outcome = match test {
            "MATCHES"
                if self.budget.spend(PATTERN_COST + left.len().saturating_mul(right.len())) =>
            {
                // To cmake, braces are ordinary characters.
                let pattern = right.replace('{', "[{]").replace('}', "[}]");
                RegexBuilder::new(&pattern).build().ok().map(|it| it.is_match(&left))
            }
            "IN_LIST" => Some(items(&right).any(|it| it == left)),
            _ => compare(&left, test, &right),
        };
        outcome.map_or(Truth::Maybe, |it| Truth::of(&[&left, &right], it))
    }
}

fn compare(left: &str, test: &str, right: &str) -> Option<bool> {
    let (order, relation) = if let Some(relation) = test.strip_prefix("STR") {
        (Some(left.cmp(right)), relation)
    } else if let Some(relation) = test.strip_prefix("VERSION_") {
        (Some(version(left).cmp(&version(right))), relation)
    } else {
        let numbers = left.parse::<i64>().ok().zip(right.parse::<i64>().ok());
        (numbers.map(|(left, right)| left.cmp(&right)), test)
    };
    let holds = match relation {
        "EQUAL" => Ordering::is_eq,
        "LESS" => Ordering::is_lt,
        "LESS_EQUAL" => Ordering::is_le,
        "GREATER" => Ordering::is_gt,
        "GREATER_EQUAL" => Ordering::is_ge,
        _ => return None,
    };
    Some(order.is_some_and(holds))
}

fn version(text: &str) -> [u64; 4] {
    let mut parts = text.split('.').map(|it| it.parse().unwrap_or(0));
    std::array::from_fn(|_| parts.next().unwrap_or(0))
}
