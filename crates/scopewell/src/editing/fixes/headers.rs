//! Finds the project's headers that declare a name which a file lacks.

use super::QuickFix;
use crate::{
    Category, Diagnostic, File, Lookup, Severity, Symbol, Use, editing::tokens::is_word_character,
};

/// A header is analysed to see what it declares, so only this many are that have the name in their text.
const MOST_TRIED: usize = 40;

impl<'db> File<'db> {
    /// Adds an inclusion of each such header to the `fixes` of `diagnostic`, which is about `name`.
    pub(super) fn add_inclusions(
        self,
        diagnostic: &Diagnostic<'db>,
        name: Option<Use<'db>>,
        fixes: &mut Vec<QuickFix<'db>>,
    ) {
        let Some(name) = name.filter(|it| self.is_preprocessed() && !it.is_member()) else {
            return;
        };
        let (mut headers, rules) = (self.peers(), self.front_end().fix_rules());
        headers.retain(|&it| {
            it != self && rules.is_header(self.db, it.id) && has_word(it.text(), name.name())
        });
        let tried = headers.iter().take(MOST_TRIED).filter(|it| declares(**it, name));
        let inclusions = tried.filter_map(|it| rules.inclusion(self.db, self.id, it.id));
        let carried = fixes.len();
        fixes.extend(inclusions.map(|it| QuickFix::of(self, it)));
        // A label shows a declaration of the file's own that may be meant, and a program with a mere
        // warning has a meaning that a declaration might change.
        let is_certain = fixes.len() == 1
            && headers.len() <= MOST_TRIED
            && diagnostic.severity == Severity::Error
            && (carried == 1 || diagnostic.labels.is_empty());
        fixes.iter_mut().for_each(|it| it.is_certain &= is_certain);
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_word_character)
            && !text[at + word.len()..].starts_with(is_word_character)
    })
}

fn declares(header: File<'_>, name: Use<'_>) -> bool {
    let suits = |symbol: Symbol<'_>| match symbol.kind().category() {
        Category::Macro => matches!(name.lookup(), Lookup::Value | Lookup::Function | Lookup::Type),
        _ => {
            symbol.scope().parent().is_none()
                && symbol.scope().whole().resolve(name).symbol().is_some()
        }
    };
    header.symbols().any(|it| {
        it.name() == name.name() && it.location().is_some_and(|at| at.file() == header) && suits(it)
    })
}
