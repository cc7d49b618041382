//! Which argument of a call goes to which parameter of a macro.

use scopewell_frontend::hir::Name;

use super::{Macro, Roles, Texts, Token};
use crate::generated::Kind;

/// The place of a word among the arguments of what may be a macro.
pub(super) struct Argument<'a> {
    pub(super) callee: Token<'a>,
    pub(super) rank: usize,
    pub(super) is_first: bool,
    pub(super) is_last: bool,
}

impl<'a> Argument<'a> {
    /// Each call around `token`, innermost first.
    pub(super) fn around(token: Token<'a>) -> impl Iterator<Item = Self> {
        token.openers().filter(|it| it.kind() == Kind::LParen).filter_map(move |opener| {
            let callee = opener.previous().filter(|it| it.kind() == Kind::Name)?;
            // Only parentheses keep a comma from ending an argument.
            let parenthesis = |it: Token<'a>| it.openers().find(|it| it.kind() == Kind::LParen);
            let earlier = opener.forward().take_while(|it| it.index < token.index);
            let commas =
                earlier.filter(|&it| it.kind() == Kind::Comma && parenthesis(it) == Some(opener));
            let is_direct = parenthesis(token) == Some(opener);
            Some(Self {
                callee,
                rank: commas.count(),
                is_first: is_direct && token.follows(&[Kind::LParen, Kind::Comma]),
                is_last: is_direct && token.precedes(&[Kind::RParen, Kind::Comma]),
            })
        })
    }

    /// Those of the argument's `roles` that concern the word.
    pub(super) fn pastings(&self, roles: Roles) -> Roles {
        let mut own = roles & Roles::PASTED;
        own.set(
            Roles::PASTED_TO_PREVIOUS,
            self.is_first && own.contains(Roles::PASTED_TO_PREVIOUS),
        );
        own.set(Roles::PASTED_TO_NEXT, self.is_last && own.contains(Roles::PASTED_TO_NEXT));
        own
    }
}

impl<'a> Macro<'a> {
    /// The words of its replacement that stand for the argument of this `rank`.
    pub(super) fn uses_of_argument(
        &self,
        rank: usize,
    ) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let all = self.written.parameters.unwrap_or_default();
        let parameter = all.get(rank).or(all.last().filter(|_| self.written.is_variadic)).copied();
        self.replacement().filter(move |it| parameter.is_some() && it.name() == parameter)
    }
}

impl Token<'_> {
    /// The first and the last word that `call` gives for this parameter, which lies in a replacement.
    pub(super) fn argument_in(self, call: Self) -> Option<(Self, Self)> {
        let written = self.definition().filter(|it| Some(it.name) == call.name())?;
        let rank = written.parameters?.iter().position(|&it| Some(it) == self.name())?;
        let opener = call.next().filter(|it| it.kind() == Kind::LParen)?;
        let is_direct =
            |it: &Self| it.openers().find(|it| it.kind() == Kind::LParen) == Some(opener);
        let inside =
            opener.forward().skip(1).take_while(|it| !(it.kind() == Kind::RParen && is_direct(it)));
        let words = Vec::from_iter(inside);
        let argument = words.split(|it| it.kind() == Kind::Comma && is_direct(it)).nth(rank)?;
        Some((*argument.first()?, *argument.last()?))
    }
}

impl Texts<'_> {
    /// Whether it lies in an argument that some definition of a macro discards, or hands to one that does.
    pub(in crate::editing) fn may_be_discarded(&self, token: Token<'_>) -> bool {
        let (mut waiting, mut seen) = (Vec::from_iter(handings(token)), Vec::new());
        while let Some((name, rank)) = waiting.pop() {
            if seen.contains(&(name, rank)) {
                continue;
            }
            seen.push((name, rank));
            for definition in self.macros_named(name).filter(|it| it.written.parameters.is_some()) {
                if definition.uses_of_argument(rank).all(Token::is_operand) {
                    return true;
                }
                waiting.extend(definition.uses_of_argument(rank).flat_map(handings));
            }
        }
        false
    }
}

/// The callee of each call around `token`, and the rank of the argument that has it.
fn handings(token: Token<'_>) -> impl Iterator<Item = (Name, usize)> {
    Argument::around(token).filter_map(|it| Some((it.callee.name()?, it.rank)))
}
