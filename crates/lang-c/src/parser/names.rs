//! Which names are types. The parser needs that to tell `a * b;` from `T * b;`, and for nothing else.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::built_ins;

/// What is declared before the text that is parsed.
pub(crate) trait Outside {
    fn is_typedef(&self, name: &str) -> bool;

    /// Whether it is declared as anything else. Few texts make the parser ask.
    fn is_value(&self, name: &str) -> bool;

    /// Whether a header is missing, so that any name may be a type or a macro.
    fn is_incomplete(&self) -> bool;
}

#[derive(Default)]
struct Declared {
    /// For each name, whether each of its visible declarations is a typedef, innermost last.
    meanings: FxHashMap<Box<str>, Vec<bool>>,
    /// Those declarations' names, in order.
    order: Vec<Box<str>>,
}

pub(crate) struct Names<'a> {
    outside: &'a dyn Outside,
    declared: RefCell<Declared>,
}

impl<'a> Names<'a> {
    pub(crate) fn new(outside: &'a dyn Outside) -> Self {
        Self { outside, declared: RefCell::default() }
    }

    /// The names of the outermost scope.
    pub(crate) fn into_typedefs_and_values(self) -> [FxHashSet<Box<str>>; 2] {
        let mut sets = [FxHashSet::default(), FxHashSet::default()];
        for (name, meanings) in self.declared.into_inner().meanings {
            meanings.last().map(|&is_typedef| sets[usize::from(!is_typedef)].insert(name));
        }
        sets
    }

    pub(super) fn is_typedef(&self, name: &str) -> bool {
        self.meaning(name)
            .unwrap_or_else(|| self.outside.is_typedef(name) || built_ins::is_type(name))
    }

    pub(super) fn is_undeclared(&self, name: &str) -> bool {
        self.meaning(name).is_none() && !self.is_typedef(name) && !self.outside.is_value(name)
    }

    pub(super) fn is_incomplete(&self) -> bool {
        self.outside.is_incomplete()
    }

    pub(super) fn declare(&self, name: &str, is_typedef: bool) {
        let mut declared = self.declared.borrow_mut();
        declared.meanings.entry(name.into()).or_default().push(is_typedef);
        declared.order.push(name.into());
    }

    pub(super) fn scope<T>(&self, content: impl FnOnce() -> T) -> T {
        let outside = self.declared.borrow().order.len();
        let result = content();
        let Declared { meanings, order } = &mut *self.declared.borrow_mut();
        order.drain(outside..).for_each(|name| _ = meanings.get_mut(&name).and_then(Vec::pop));
        result
    }

    fn meaning(&self, name: &str) -> Option<bool> {
        self.declared.borrow().meanings.get(name)?.last().copied()
    }
}
