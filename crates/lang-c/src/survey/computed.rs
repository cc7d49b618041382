//! What an `#include` may name whose operands are macros.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Db, Name, Unit, units_of};

use super::{
    directives::{Directives, Header, Include, directives},
    text::words,
};

/// Past this many words, the macros are taken to make any name at all.
const MOST_WORDS: usize = 256;

/// All that any definitions of the macros may make of the operands.
#[derive(Default)]
pub(super) struct Outcomes {
    /// The names that a definition has whole.
    pub(super) names: Vec<Header>,
    /// The words of the operands and of the definitions, which `#` may put together to a name.
    words: FxHashSet<String>,
    is_anything: bool,
}

impl Outcomes {
    /// `others` are the directives that are not in the project's files.
    pub(super) fn of(db: &dyn Db, root: Unit, operands: &str, others: &[&Directives]) -> Self {
        let (mut outcomes, mut texts) = (Self::default(), vec![operands]);
        while let Some(text) = texts.pop() {
            if let Include::Named(name) = Include::parse(text) {
                outcomes.names.push(name);
                continue;
            }
            outcomes.is_anything |= text.contains("##") || text.contains("%:%:");
            for word in words(text) {
                if outcomes.words.len() == MOST_WORDS {
                    outcomes.is_anything = true;
                } else if outcomes.words.insert(word.to_owned()) {
                    let own = replacements_in_project(db, root, Name::new(word));
                    let outer = others.iter().flat_map(|it| it.definitions_of(word));
                    texts.extend(own.iter().map(String::as_str));
                    texts.extend(outer.map(|it| it.replacement));
                }
            }
        }
        outcomes.is_anything |= outcomes.words.contains("__BASE_FILE__");
        outcomes
    }

    pub(super) fn may_be_the_includer(&self) -> bool {
        self.words.contains("__FILE__") || self.words.contains("__FILE_NAME__")
    }

    pub(super) fn may_compose(&self, file_name: &str) -> bool {
        self.is_anything
            || words(file_name)
                .all(|it| self.words.iter().any(|word| word.eq_ignore_ascii_case(it)))
    }
}

/// Keeps the graph from depending on the definitions of any other macro.
#[salsa::tracked(returns(deref))]
fn replacements_in_project(db: &dyn Db, root: Unit, name: Name) -> Vec<String> {
    let files = units_of(db, root.language(db)).into_iter();
    let definitions = files.flat_map(|it| directives(db, it).definitions_of(name.as_str()));
    definitions.map(|it| it.replacement.to_owned()).collect()
}
