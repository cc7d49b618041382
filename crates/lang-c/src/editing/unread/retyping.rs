//! The words that are read as one struct's member, and may select another's in another configuration.

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Name, Unit};

use super::{Case, Roles, Token, alternatives::MayMeet, describe, unit_at};
use crate::{generated::Kind, vocabulary::kind};

/// How many calls of macros are followed from one word, before it counts as having any receiver.
const MOST_CALLS: usize = 20_000;

impl<'a> Case<'a> {
    /// `has_foreign` tells whether a header that is not read has a member of the name.
    pub(super) fn doubt_other_receivers(
        &mut self,
        files: &[Unit],
        may_meet: MayMeet<'_>,
        has_foreign: bool,
    ) {
        let members = self.rivals.iter().filter(|it| it.symbol.kind(self.db) == kind::MEMBER);
        let others: Vec<_> = members.map(|it| it.spelling).collect();
        if self.role != Roles::MEMBER || (others.is_empty() && !has_foreign) {
            return;
        }
        let mut selections: Vec<_> = self.own.iter().copied().chain(others).collect();
        selections
            .retain(|it| it.definition().is_some() && it.follows(&[Kind::Dot, Kind::MinusGt]));
        selections.sort_by_key(|it| (it.file().file(self.db).path(self.db), it.index));
        selections.dedup();
        let mut calls = Calls { case: self, files, known: FxHashMap::default(), followed: 0 };
        let mut doubts = Vec::new();
        for selection in selections {
            calls.followed = 0;
            let call = calls.straying(selection, &[], false);
            if let Some(at) = call.and_then(|it| describe(self.db, it.span())) {
                let why = format!("another configuration may apply this to another type, at {at}");
                doubts.push((selection, why));
            }
        }
        doubts.extend(self.retyping_declarations(files, may_meet));
        doubts.extend(self.retyping_macros(files));
        doubts.into_iter().for_each(|(token, why)| self.doubt(token, why));
    }
}

/// A search from a word of a replacement outward, to the code that uses its macro.
struct Calls<'c, 'a> {
    case: &'c Case<'a>,
    files: &'c [Unit],
    /// The uses of each macro, and whether only another configuration may expand them.
    known: FxHashMap<Name, Vec<(Token<'a>, bool)>>,
    followed: usize,
}

impl<'a> Calls<'_, 'a> {
    /// A call that is not read, and through which `selection` may come to mean a member that is renamed
    /// if its own is not, or the reverse. `inner` are the calls so far, outermost first.
    fn straying(
        &mut self,
        selection: Token<'a>,
        inner: &[Token<'a>],
        is_unread: bool,
    ) -> Option<Token<'a>> {
        let (case, outermost) = (self.case, inner.first().copied().unwrap_or(selection));
        self.followed += 1;
        match outermost.definition() {
            _ if self.followed > MOST_CALLS => Some(outermost),
            // A macro is not replaced within itself.
            Some(user) if inner.iter().any(|it| it.name() == Some(user.name)) => None,
            Some(user) => self.uses_of(user.name).into_iter().find_map(|(call, is_call_unread)| {
                self.straying(selection, &[&[call], inner].concat(), is_unread || is_call_unread)
            }),
            None if is_unread => {
                let member =
                    case.texts.member_through(unit_at(case.db, outermost), selection, inner);
                let agrees =
                    member.is_some_and(|it| case.is_own(it) == case.own.contains(&selection));
                (!agrees).then_some(outermost)
            }
            None => None,
        }
    }

    fn uses_of(&mut self, name: Name) -> Vec<(Token<'a>, bool)> {
        let (db, texts, files) = (self.case.db, self.case.texts, self.files);
        let is_unread = |it| texts.may_be_discarded(it) || texts.is_skipped(unit_at(db, it), it);
        let find = || {
            let words = files.iter().flat_map(|&it| texts.spelling(it, name));
            let uses = words.filter(|&it| it.directive().is_none() && texts.may_be_replaced(it));
            uses.map(|it| (it, is_unread(it))).collect()
        };
        self.known.entry(name).or_insert_with(find).clone()
    }
}
