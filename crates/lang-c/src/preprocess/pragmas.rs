//! The pragmas that the preprocessor itself obeys.

use std::ops::Range;

use scopewell_frontend::hir::Name;

use super::{
    Word,
    scanner::{Frame, Scanner},
    words::Directive,
};
use crate::generated::Kind;

impl Scanner<'_> {
    pub(super) fn pragma(&mut self, frame: &Frame<'_>, directive: &Directive) {
        let operands = &frame.source.words[directive.operands()];
        let texts: Vec<_> = operands.iter().map(|word| word.as_str()).collect();
        let quoted_name = |text: &str| Name::new(text.trim_matches('"'));
        let is_macro =
            |word: &Word| word.name().is_some_and(|it| self.macros.current(it).is_some());
        let may_have_string = operands.iter().any(|it| it.kind == Kind::String || is_macro(it));
        match texts[..] {
            ["once"] => self.once.extend(frame.file),
            ["push_macro" | "pop_macro", ..] | ["GCC", "warning", ..] if !may_have_string => {
                self.syntax_error(frame, directive.words.clone(), "this pragma needs a string");
            }
            ["push_macro", "(", name, ")"] => {
                let name = quoted_name(name);
                self.pushed.entry(name).or_default().push(self.macros.current(name));
            }
            ["pop_macro", "(", name, ")"] => {
                let name = quoted_name(name);
                self.pushed
                    .get_mut(&name)
                    .and_then(Vec::pop)
                    .inspect(|&it| self.macros.set(name, it));
            }
            ["GCC", "poison", ..] => {
                self.poison(frame, directive.operands().start + 2..directive.words.end)
            }
            ["GCC", "system_header" | "warning" | "dependency", ..] => {}
            _ => {
                let text = format!("#pragma {}", Word::join(operands.iter().copied()));
                self.emit(frame, directive.words.start, &[Word::new(Kind::Pragma, &text)]);
            }
        }
    }

    fn poison(&mut self, frame: &Frame<'_>, words: Range<usize>) {
        for index in words {
            let Some(name) = frame.source.words[index].name() else {
                return self.syntax_error(frame, index..index + 1, "only a name can be poisoned");
            };
            self.result.poisoned.insert(name);
        }
    }

    /// Reports the poisoned names among `words`. A macro that was defined earlier may still give one.
    pub(super) fn refuse_poisoned(&mut self, frame: &Frame<'_>, words: Range<usize>) {
        if self.result.poisoned.is_empty() {
            return;
        }
        for index in words {
            let name = frame.source.words[index].name();
            if let Some(name) = name.filter(|it| self.result.poisoned.contains(it)) {
                let message = format!("`#pragma GCC poison` forbids the name `{name}`");
                self.syntax_error(frame, index..index + 1, &message);
            }
        }
    }
}

/// Whether a word of the kind `Pragma` is an error wherever it is reached, as `#pragma GCC error` is.
pub(crate) fn is_error_pragma(pragma: Word) -> bool {
    let mut words = pragma.as_str().split(|it: char| !it.is_alphanumeric() && it != '_');
    let mut next = || words.find(|it| !it.is_empty());
    [next(), next(), next()] == [Some("pragma"), Some("GCC"), Some("error")]
}
