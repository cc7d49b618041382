//! The names that give one struct in one configuration and another in the next, where both structs have a
//! member of the name and only one of the two is renamed.

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Name, Unit};

use super::{Case, Token, unit_at};
use crate::{editing::written::Macro, generated::Kind};

const WHY: &str =
    "another configuration gives this another type, which has a member of the name too";

/// Whether one unit may include both files.
pub(super) type MayMeet<'a> = &'a dyn Fn(Unit, Unit) -> bool;

/// What two declarations share if one may stand in for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Tag,
    FileScope,
    /// Among the members of the struct with this tag, or else with this first declarator.
    Member(Name),
    /// In the brackets that open at this word of this file.
    Inside(Unit, usize),
}

impl Slot {
    fn of(token: Token<'_>) -> Option<Self> {
        if token.is_tag() {
            return (token.precedes(&[Kind::LBrace]) && token.opener().is_none())
                .then_some(Self::Tag);
        }
        token.is_surely_declared().then(|| match token.opener() {
            None => Self::FileScope,
            Some(brace) => name_of_struct(brace)
                .filter(|_| token.is_among_members() && brace.opener().is_none())
                .map_or(Self::Inside(brace.file(), brace.index), Self::Member),
        })
    }
}

fn name_of_struct(brace: Token<'_>) -> Option<Name> {
    let declarator = || brace.forward().skip(1).find(|it| it.opener() == brace.opener());
    brace.previous().filter(|it| it.is_tag()).or_else(declarator)?.name()
}

impl<'a> Case<'a> {
    /// The declarations whose type keeps its member, and that have a twin whose type does not.
    pub(super) fn retyping_declarations(
        &self,
        files: &[Unit],
        may_meet: MayMeet<'_>,
    ) -> Vec<(Token<'a>, String)> {
        let mut slots = FxHashMap::<_, Vec<_>>::default();
        for token in self.names_in_code(files) {
            let may_have_twin = token.opener().is_none()
                || token.is_among_members()
                || token.source().branch_around(token.index).is_some();
            if may_have_twin && let Some(slot) = Slot::of(token) {
                slots.entry((token.name(), slot)).or_default().push(token);
            }
        }
        let mut found = Vec::new();
        for twins in slots.values().filter(|it| it.len() > 1) {
            for &token in twins {
                let is_alternative = |&twin: &Token<'a>| {
                    twin != token
                        && may_meet(token.file(), twin.file())
                        && self.declares_with_own(token, twin) == Some(false)
                        && self.declares_with_own(twin, token) == Some(true)
                };
                if twins.iter().any(is_alternative) {
                    found.push((token, WHY.to_owned()));
                }
            }
        }
        found
    }

    /// The definitions of macros that lead only to types that keep their member, where another definition
    /// leads only to the type that does not.
    pub(super) fn retyping_macros(&self, files: &[Unit]) -> Vec<(Token<'a>, String)> {
        let mut found = Vec::new();
        for call in self.names_in_code(files) {
            let definitions = || {
                let all = call.name().into_iter().flat_map(|it| self.texts.macros_named(it));
                all.filter(|it| it.replacement().next().is_some())
            };
            let is_projects =
                |it: Macro<'_>| it.name_token().is_some_and(|it| files.contains(&it.file()));
            if definitions().nth(1).is_none() || !definitions().any(is_projects) {
                continue;
            }
            let leads: Vec<_> =
                definitions().map(|it| (it.name_token(), self.leads_to_own(&it, call))).collect();
            if leads.iter().any(|it| it.1 == Some(true)) {
                let keeping = leads.iter().filter(|it| it.1 == Some(false));
                found.extend(keeping.filter_map(|it| Some((it.0?, WHY.to_owned()))));
            }
        }
        found
    }

    /// The names in `files`, apart from those that a directive tests or defines.
    fn names_in_code(&self, files: &[Unit]) -> impl Iterator<Item = Token<'a>> {
        let (texts, files) = (self.texts, files.to_vec());
        let all = files.into_iter().flat_map(move |it| texts.tokens(it));
        all.filter(|it| it.kind() == Kind::Name && it.directive().is_none())
    }

    /// Whether the member of the name is renamed in the type that `token` declares or is declared with, if
    /// that has one. A header that no unit reads may count on what the place of its `twin` sees.
    fn declares_with_own(&self, token: Token<'a>, twin: Token<'a>) -> Option<bool> {
        if token.is_tag() {
            return self.holds_own(token.next()?);
        }
        let ty = token.specifier()?;
        if ty.kind() == Kind::RBrace {
            return self.holds_own(ty.opener()?);
        }
        let mut units = [token, twin].into_iter().map(|it| unit_at(self.db, it));
        Some(self.is_own(units.find_map(|it| self.texts.member_behind(it, ty, &[], self.name))?))
    }

    /// Whether the member of the name is renamed after this brace, if there is one.
    fn holds_own(&self, brace: Token<'a>) -> Option<bool> {
        let is_inside = |it: Token<'_>| it.opener() == Some(brace);
        let is_own = self.edited().any(is_inside);
        (is_own || self.rivals.iter().any(|it| is_inside(it.spelling))).then_some(is_own)
    }

    /// Whether the member of the name is renamed in the types that a replacement mentions, if they agree.
    fn leads_to_own(&self, definition: &Macro<'a>, call: Token<'a>) -> Option<bool> {
        let unit = unit_at(self.db, call);
        let names = definition.replacement().filter(|it| it.kind() == Kind::Name);
        let members = names.filter_map(|it| self.texts.member_behind(unit, it, &[call], self.name));
        let mut answers = members.map(|it| self.is_own(it));
        let first = answers.next()?;
        answers.all(|it| it == first).then_some(first)
    }
}
