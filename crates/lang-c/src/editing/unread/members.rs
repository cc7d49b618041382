//! The unread words that may mean a member of a struct or a union.

use scopewell_frontend::hir::{Span, Unit};

use super::{Case, Token, Verdict};
use crate::{editing::requests::header_out_of_sight, vocabulary::kind};

impl Case<'_> {
    /// `is_near` tells the places at which another member may be meant that `token` could mean too.
    pub(super) fn verdict_on_member(
        &self,
        unit: Unit,
        token: Token<'_>,
        is_near: impl Fn(Span) -> bool,
    ) -> Verdict {
        self.verdict_by_type(unit, token)
            .unwrap_or_else(|| self.verdict_by_spelling(unit, token, is_near))
    }

    /// The verdict on a word whose struct or union can be told.
    pub(super) fn verdict_by_type(&self, unit: Unit, token: Token<'_>) -> Option<Verdict> {
        let is_beside =
            |other: Token<'_>| token.opener().is_some() && other.opener() == token.opener();
        let is_own = match self.texts.selected_member(unit, token) {
            Some(member) => self.is_own(member),
            None if token.specifier().is_some()
                && self.declarations.iter().copied().any(is_beside) =>
            {
                true
            }
            None => return None,
        };
        Some(if is_own { Verdict::Renamed } else { Verdict::Kept })
    }

    fn verdict_by_spelling(
        &self,
        unit: Unit,
        token: Token<'_>,
        is_near: impl Fn(Span) -> bool,
    ) -> Verdict {
        let mut members = self.rivals.iter().filter(|it| it.symbol.kind(self.db) == kind::MEMBER);
        if let Some(rival) = members.find(|it| is_near(it.at)) {
            return self.either_or(rival.symbol);
        }
        let is_conditional = token.source().branch_around(token.index).is_some();
        match is_conditional
            && token.specifier().is_none()
            && header_out_of_sight(self.db, unit).next().is_some()
        {
            true => Verdict::Doubtful(
                "this is not compiled, and may be a member of a type from a missing header"
                    .to_owned(),
            ),
            false => Verdict::Renamed,
        }
    }
}
