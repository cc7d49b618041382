//! What the scopes of a unit make of a word that it does not parse.

use scopewell_frontend::{
    hir::{Hir, HirId, Local, Lookup, Name, Preprocessor, SymbolId, Unit, outline, source_map},
    scopes::{NameRef, Scope, resolve},
    types::Db,
};

use super::{Roles, Texts, Token};
use crate::{C, generated::Kind, vocabulary::lookup};

/// The outermost scope of `unit`, as seen from its end.
pub(in crate::editing) fn file_scope(db: &dyn Db, unit: Unit) -> Scope {
    Scope::of_block(db, Local { owner: outline(db, unit), id: Hir::OUTERMOST }).seen_from(db, unit)
}

/// What `name` means in `scope`, in the first of these `roles` in which it means anything.
pub(in crate::editing) fn named_in(
    db: &dyn Db,
    scope: Scope,
    name: Name,
    roles: Roles,
) -> Option<SymbolId> {
    let all = [
        (Roles::ORDINARY, Lookup::Value),
        (Roles::ORDINARY, Lookup::Type),
        (Roles::TAG, lookup::TAG),
        (Roles::LABEL, lookup::LABEL),
    ];
    let mut lookups = all.into_iter().filter(|it| roles.contains(it.0));
    lookups.find_map(|(_, lookup)| resolve(db, NameRef { name, lookup }, scope).symbol())
}

impl Texts<'_> {
    /// The scope at `token` in `unit`. A replacement may be used anywhere, and has the outermost.
    pub(in crate::editing) fn scope_at(&self, unit: Unit, token: Token<'_>) -> Scope {
        let (db, offset) = (self.db, token.span().text_range().start());
        if token.definition().is_some() || token.kind() == Kind::String {
            return file_scope(db, unit);
        }
        let Local { owner, id } = C.places(db, unit, token.file(), offset)[0];
        let place = HirId::Place(source_map(db, owner).place_at(id));
        Scope::at(db, Local { owner, id: place }).seen_from(db, unit)
    }

    /// The words in the function or the replacement around `token` that look like declarations of
    /// `name`, up to itself, and that `unit` does not parse.
    pub(in crate::editing) fn unparsed_declarations<'a>(
        &self,
        unit: Unit,
        name: Name,
        token: Token<'a>,
    ) -> Vec<Token<'a>> {
        let earlier = token.start_of_item().forward().take_while(|it| it.index <= token.index);
        let declared = earlier.filter(|it| it.name() == Some(name) && it.specifier().is_some());
        declared.filter(|&it| it.definition().is_some() || self.is_omitted(unit, it)).collect()
    }

    /// Whether it lies in a branch that `unit` skips.
    pub(in crate::editing) fn is_skipped(&self, unit: Unit, token: Token<'_>) -> bool {
        let mut skipped = C.skipped(self.db, unit, token.file()).into_iter();
        skipped.any(|branch| branch.contains_range(token.span().text_range()))
    }

    /// Whether it lies in a branch that `unit` skips, or in an argument that is discarded.
    pub(in crate::editing) fn is_omitted(&self, unit: Unit, token: Token<'_>) -> bool {
        C.omission(self.db, unit, token.file(), token.span().text_range().start()).is_some()
    }
}
