//! The unread words that may mean a macro. Most are in the definitions of other macros, or in directives
//! that test a name before it is defined.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::SymbolId;

use super::{Roles, Token, Verdict, shared::Shared, unit_at};
use crate::{editing::requests::may_be_supplied, generated::Kind, vocabulary::kind};

impl<'a> Shared<'a> {
    pub(super) fn verdict_for_macro(&self, token: Token<'a>) -> Verdict {
        let (case, texts) = (&self.case, self.case.texts);
        let doubt = match token.directive() {
            Some("pragma") => Some("a pragma has the name here"),
            Some("define") => {
                return self
                    .verdict_by_rivals(token, self.replaced_roles())
                    .unwrap_or(Verdict::Renamed);
            }
            Some(_) if token.source().asks_for_default(token.index) => {
                may_be_supplied(case.db, unit_at(case.db, token), token)
            }
            Some(_) => None,
            None if token.is_operand() || token.kind() == Kind::String => return Verdict::Kept,
            None if !texts.may_be_replaced(token) && !self.has_stand_in(token) => {
                return Verdict::Kept;
            }
            None if texts.is_taken_as_written(token) => {
                Some("a macro quotes or pastes this before it is replaced")
            }
            None => {
                let roles = texts.roles(token) & Roles::NAME_SPACES;
                // A local is seldom called, and never while a macro of its name is in force.
                let is_called = token.precedes(&[Kind::LParen]);
                let verdict = (!is_called).then(|| self.verdict_by_locals(token, roles)).flatten();
                return verdict
                    .or_else(|| self.verdict_by_rivals(token, roles))
                    .unwrap_or(Verdict::Renamed);
            }
        };
        doubt.map_or(Verdict::Renamed, |why| Verdict::Doubtful(why.to_owned()))
    }

    /// The roles of the other names that a further definition of the macro would replace.
    fn replaced_roles(&self) -> Roles {
        let mut definitions = self.case.texts.macros_named(self.case.name);
        match definitions.all(|it| it.written.parameters.is_some()) {
            true => Roles::ORDINARY,
            false => Roles::NAME_SPACES,
        }
    }

    /// Whether another configuration has a function in the macro's place, whose address `token` may take.
    fn has_stand_in(&self, token: Token<'_>) -> bool {
        let company = self.companies.of(token.file());
        let is_function = |it: Token<'_>| it.precedes(&[Kind::LParen]) && it.is_surely_declared();
        self.unread
            .iter()
            .any(|&it| company.contains(&it.file()) && it.definition().is_none() && is_function(it))
    }

    /// The project's other definitions of the name that must be renamed too. Those are the ones which a
    /// renamed word may mean, and those of other files, which may stand in for the macro or replace it.
    pub(super) fn other_definitions(&self) -> Vec<SymbolId> {
        let case = &self.case;
        let around = |tokens: &[Token<'_>]| {
            let files: FxHashSet<_> = tokens.iter().map(|it| it.file()).collect();
            (self.companies.of_all(&Vec::from_iter(files.iter().copied())), files)
        };
        let ((near_renamed, _), (near_declared, homes)) =
            (around(&case.renamed), around(&case.declarations));
        let macros = case.rivals.iter().filter(|it| it.symbol.kind(case.db) == kind::MACRO);
        let joined = macros.filter(|rival| {
            let home = case.declaration_of(rival.symbol).map(Token::file);
            home.filter(|&it| self.companies.graph.rank(it).is_some()).is_some_and(|home| {
                case.own.contains(&rival.spelling)
                    || near_renamed.contains(&home)
                    || (near_declared.contains(&home) && !homes.contains(&home))
            })
        });
        joined.map(|it| it.symbol).collect()
    }
}
