//! Tells, without expanding anything, which macros may lead to a definition of some sort.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::Name;

use super::{Macros, Word, definition::Macro};

/// Every definition that a name ever has in the unit counts.
pub(crate) struct MacroSearch<'a, Test> {
    macros: &'a Macros,
    is_sought: Test,
    known: RefCell<FxHashMap<Name, bool>>,
}

impl<'a, Test: Fn(&Macro) -> bool> MacroSearch<'a, Test> {
    pub(crate) fn new(macros: &'a Macros, is_sought: Test) -> Self {
        Self { macros, is_sought, known: RefCell::default() }
    }

    /// Whether `name` is such a macro, or one whose replacement leads to one.
    pub(crate) fn leads_there(&self, name: Name) -> bool {
        if self.macros.definitions_of(name).next().is_none() {
            return false;
        }
        let known = &mut *self.known.borrow_mut();
        if let Some(&answer) = known.get(&name) {
            return answer;
        }
        let (mut pending, mut seen) = (vec![name], FxHashSet::from_iter([name]));
        while let Some(next) = pending.pop() {
            let answer = known.get(&next).copied();
            for definition in self.macros.definitions_of(next).filter(|_| answer != Some(false)) {
                if answer == Some(true) || (self.is_sought)(&definition.content) {
                    known.insert(name, true);
                    return true;
                }
                let named = definition.content.words().filter_map(Word::name);
                pending.extend(named.filter(|&it| seen.insert(it)));
            }
        }
        known.extend(seen.into_iter().map(|it| (it, false)));
        false
    }
}
