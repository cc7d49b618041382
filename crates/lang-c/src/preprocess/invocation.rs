//! Reads the arguments of a macro.

use scopewell_frontend::hir::Code;

use super::{DefinitionId, Expander, Token, Word, definition::Macro, expand::Spelling};
use crate::generated::Kind;

impl Expander<'_> {
    /// What replaces the macro `id`, whose `name` has been read, and its arguments.
    pub(super) fn invoke(&mut self, id: DefinitionId, name: Token) -> Vec<Token> {
        let definition = &*self.macros[id].content;
        let arguments = match &definition.parameters {
            Some(parameters) => self.arguments(definition, parameters.len(), name),
            None => Some(Vec::new()),
        };
        match arguments {
            Some(arguments) => self.substitute(id, name, &arguments),
            // A number of no type fits most places where a macro is called.
            None => vec![made(Kind::Number, name.word.as_str(), name)],
        }
    }

    /// A variadic macro's last argument is left out if the call has no comma before it.
    fn arguments(
        &mut self,
        definition: &Macro,
        wanted: usize,
        name: Token,
    ) -> Option<Vec<Vec<Token>>> {
        let most = if definition.is_variadic { wanted } else { usize::MAX };
        let Some(mut arguments) = self.parenthesized(most, name) else {
            let message =
                format!("the arguments of the macro `{}` have no closing `)`", definition.name);
            self.fault(Code::SYNTAX, name.at, message);
            // They have taken all the words that are left, or all those of another macro's argument.
            self.report
                .calls
                .push((name.at, (self.position as u32).saturating_sub(1).max(name.at)));
            return None;
        };
        let least = wanted - usize::from(definition.is_variadic);
        if least == 0 && arguments.len() == 1 && arguments[0].is_empty() {
            arguments.clear();
        }
        if (least..=wanted).contains(&arguments.len()) {
            return Some(arguments);
        }
        let (at_least, plural) = (
            if definition.is_variadic { "at least " } else { "" },
            if least == 1 { "" } else { "s" },
        );
        let message = format!(
            "the macro `{}` takes {at_least}{least} argument{plural}, but is given {}",
            definition.name,
            arguments.len()
        );
        self.fault(Code::ARITY, name.at, message);
        None
    }

    /// Reads from a `(` through its `)`, and splits what is between at commas into at `most` parts.
    pub(super) fn parenthesized(&mut self, most: usize, name: Token) -> Option<Vec<Vec<Token>>> {
        self.next_unexpanded()?;
        self.rest_in_parentheses(most, name)
    }

    /// The same, where the `(` has been read.
    pub(super) fn rest_in_parentheses(
        &mut self,
        most: usize,
        name: Token,
    ) -> Option<Vec<Vec<Token>>> {
        let (mut parts, mut part, mut depth) = (Vec::new(), Vec::new(), 0_usize);
        loop {
            let token = self.next_unexpanded()?;
            match token.word.kind {
                Kind::RParen if depth == 0 => {
                    self.report.calls.extend((token.at > name.at).then_some((name.at, token.at)));
                    parts.push(part);
                    return Some(parts);
                }
                Kind::Comma if depth == 0 && parts.len() + 1 < most => {
                    parts.push(std::mem::take(&mut part))
                }
                kind => {
                    depth = depth + usize::from(kind == Kind::LParen)
                        - usize::from(kind == Kind::RParen);
                    part.push(token);
                }
            }
        }
    }
}

/// A new token that stands where `place` does.
pub(super) fn made(kind: Kind, text: &str, place: Token) -> Token {
    let word = Word { kind, text: Word::new(kind, text).text, ..place.word };
    Token { word, at: place.at, spelling: Spelling::Made, is_final: false }
}
