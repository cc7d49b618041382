//! What the parser knows beyond the tokens at hand. Above all that is which names are types, which tells
//! `a * b;` from `T * b;`.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{built_ins, dialect::Dialect};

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

/// What lies around the parser, at any distance. Some syntax is allowed only there.
#[derive(Clone, Copy, Default)]
pub(super) struct Enclosure {
    pub(super) has_body: bool,
    pub(super) has_parameter_list: bool,
}

pub(crate) struct Names<'a> {
    outside: &'a dyn Outside,
    declared: RefCell<Declared>,
    pub(super) dialect: Dialect,
    enclosure: Cell<Enclosure>,
    /// Whether clang's attribute `overloadable` has been met, which lets `...` stand alone.
    pub(super) has_overloads: Cell<bool>,
}

impl<'a> Names<'a> {
    pub(crate) fn new(outside: &'a dyn Outside, dialect: Dialect) -> Self {
        let (declared, enclosure, has_overloads) = Default::default();
        Self { outside, declared, dialect, enclosure, has_overloads }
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

    pub(super) fn enclosure(&self) -> Enclosure {
        self.enclosure.get()
    }

    pub(super) fn enclosed<T>(&self, enclosure: Enclosure, content: impl FnOnce() -> T) -> T {
        let outer = self.enclosure.replace(enclosure);
        let result = content();
        self.enclosure.set(outer);
        result
    }

    fn meaning(&self, name: &str) -> Option<bool> {
        self.declared.borrow().meanings.get(name)?.last().copied()
    }
}
