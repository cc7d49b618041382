//! Variables in their scopes, and the references to them in arguments.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Interpreter, items,
    syntax::{Argument, Quoting},
};
use crate::options::build_files::unknown::{UNKNOWN, Undecided, is_known};

/// The index of the scope that holds the cache.
pub(super) const CACHE: usize = 0;
/// The starts of the names of variables that only cmake itself could fill.
const COMPUTED: [&str; 6] = [
    "CMAKE_INSTALL_",
    "CMAKE_MATCH_",
    "CMAKE_C_COMPILER",
    "CMAKE_CXX_COMPILER",
    "CMAKE_SYSTEM_VERSION",
    "CMAKE_GENERATOR",
];

pub(super) struct Variables {
    /// Innermost last. A value of `None` hides those of the scopes around it.
    scopes: Vec<FxHashMap<String, Option<String>>>,
    /// For each undecided branch that is open, what its assignments have replaced.
    journals: Vec<FxHashMap<(usize, String), Option<String>>>,
    /// The packages that have been looked for, in capitals. Their variables are unknown.
    packages: FxHashSet<String>,
}

impl Default for Variables {
    fn default() -> Self {
        Self {
            scopes: vec![FxHashMap::default()],
            journals: Vec::new(),
            packages: FxHashSet::default(),
        }
    }
}

impl Variables {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let is_computed = || {
            let is_of_package = |(at, _)| self.packages.contains(&name[..at].to_ascii_uppercase());
            !is_known(name)
                || COMPUTED.iter().any(|it| name.starts_with(it))
                || name.match_indices('_').take(4).any(is_of_package)
        };
        self.seen_from(self.innermost(), name).or_else(|| is_computed().then_some(UNKNOWN))
    }

    pub(super) fn seen_from(&self, scope: usize, name: &str) -> Option<&str> {
        let own = self.scopes[..=scope].iter().rev().find_map(|it| it.get(name));
        own.and_then(Option::as_deref).or_else(|| self.scopes[CACHE].get(name)?.as_deref())
    }

    pub(super) fn innermost(&self) -> usize {
        self.scopes.len() - 1
    }

    pub(super) fn set(&mut self, name: &str, value: impl Into<String>) {
        self.set_in(self.innermost(), name, Some(value.into()));
    }

    pub(super) fn set_in(&mut self, scope: usize, name: &str, value: Option<String>) {
        let key = (scope, name.to_owned());
        if self.journals.last().is_some_and(|it| !it.contains_key(&key)) {
            let earlier = self.seen_from(scope, name).map(str::to_owned);
            let innermost = self.journals.len() - 1;
            self.journals[innermost].insert(key.clone(), earlier);
        }
        self.scopes[scope].insert(key.1, value);
    }

    pub(super) fn add_package(&mut self, name: &str) {
        self.packages.insert(name.to_ascii_uppercase());
    }

    pub(super) fn enter_scope(&mut self) {
        self.scopes.push(FxHashMap::default());
    }

    pub(super) fn leave_scope(&mut self) {
        self.scopes.pop();
    }

    pub(super) fn enter_undecided(&mut self) {
        self.journals.push(FxHashMap::default());
    }

    /// Each variable that the branch has changed gets back what it had, and an unknown item besides.
    pub(super) fn leave_undecided(&mut self, undecided: &mut Undecided) {
        for ((scope, name), earlier) in self.journals.pop().unwrap_or_default() {
            let Some(values) = self.scopes.get_mut(scope) else { continue };
            let left = values.insert(name.clone(), earlier.clone()).flatten();
            if left != earlier {
                let (left, mut value) = (left.unwrap_or_default(), earlier.unwrap_or_default());
                undecided.note(left.strip_prefix(value.trim_end_matches(UNKNOWN)).unwrap_or(&left));
                if !value.ends_with(UNKNOWN) {
                    value.extend([if value.is_empty() { "" } else { ";" }, UNKNOWN]);
                }
                self.set_in(scope, &name, Some(value));
            }
        }
    }
}

impl Interpreter<'_> {
    /// The values of `arguments`. One without quotes gives a value for each item of its list.
    pub(super) fn evaluate(&mut self, arguments: &[Argument]) -> Vec<Argument> {
        let mut values = Vec::new();
        for &Argument { ref text, quoting } in arguments {
            self.budget.spend(text.len());
            match quoting {
                Quoting::Brackets => values.push(Argument { text: text.clone(), quoting }),
                Quoting::Quotes => values.push(Argument { text: self.substitute(text), quoting }),
                Quoting::None => {
                    let list = self.substitute(text);
                    let affordable = items(&list).take_while(|_| self.budget.spend(0));
                    values.extend(affordable.map(|it| Argument { text: it.to_owned(), quoting }));
                }
            }
        }
        values
    }

    fn substitute(&mut self, mut text: &str) -> String {
        // For each open reference, where its name starts, and whether it is the environment's.
        let (mut value, mut open) = (String::new(), Vec::new());
        while let Some(next) = text.chars().next() {
            let mut openers = ["${", "$CACHE{", "$ENV{"].into_iter();
            if let Some(opener) = openers.find(|it| next == '$' && text.starts_with(it)) {
                open.push((value.len(), opener == "$ENV{"));
                text = &text[opener.len()..];
                continue;
            }
            text = &text[next.len_utf8()..];
            if let Some((start, is_of_environment)) = open.pop_if(|_| next == '}') {
                let name = value.split_off(start);
                let found = self.variables.get(&name).filter(|_| !is_of_environment);
                value += found.filter(|it| self.budget.spend(it.len())).unwrap_or_default();
            } else if let Some(escaped) = text.chars().next().filter(|_| next == '\\') {
                text = &text[escaped.len_utf8()..];
                match escaped {
                    '\n' => {}
                    'n' | 'r' | 't' => value.push(' '),
                    other => value.push(other),
                }
            } else {
                value.push(next);
            }
        }
        value
    }
}
