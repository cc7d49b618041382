//! Which member a word after `.` or `->` names, where no unit parses it.
//!
//! Only the struct or the union matters, so a pointer to one and an array of them count as the type itself.

use scopewell_frontend::{
    EditorRules,
    hir::{Category, Name, SymbolId, Unit, decls_with_fragments, hir},
    scopes::Scope,
    types::{Type, symbol_type},
};

use super::{Roles, Texts, Token, file_scope, named_in};
use crate::{C, generated::Kind, vocabulary::kind};

/// How many words one question may visit, through all selections and macros.
const MOST_STEPS: usize = 200;

impl Texts<'_> {
    /// The member that `token` selects in `unit`, if the text before it tells of which type.
    pub(in crate::editing) fn selected_member(
        &self,
        unit: Unit,
        token: Token<'_>,
    ) -> Option<SymbolId> {
        self.member_through(unit, token, &[])
    }

    /// Likewise for a word of a replacement, to which these `calls` of macros lead, outermost first.
    pub(in crate::editing) fn member_through<'a>(
        &'a self,
        unit: Unit,
        token: Token<'a>,
        calls: &[Token<'a>],
    ) -> Option<SymbolId> {
        Receivers { texts: self, unit, steps: 0, calls: calls.to_vec() }.member(token)
    }

    /// The member called `name` of the type that `word` stands for or has, after these `calls` of macros.
    pub(in crate::editing) fn member_behind<'a>(
        &'a self,
        unit: Unit,
        word: Token<'a>,
        calls: &[Token<'a>],
        name: Name,
    ) -> Option<SymbolId> {
        let mut receivers = Receivers { texts: self, unit, steps: 0, calls: calls.to_vec() };
        let ty = receivers.of_type_name(word).or_else(|| receivers.of_postfix(word))?;
        receivers.member_in(&ty, name)
    }

    /// Each member of this name that a struct or a union outside all functions has.
    pub(in crate::editing) fn members_named(&self, unit: Unit, name: Name) -> Vec<SymbolId> {
        let all = decls_with_fragments(self.db, unit).into_iter();
        let named = all.filter_map(|it| {
            let hir = hir(self.db, it.owner);
            ((hir[it.id].name, hir[it.id].kind) == (name, kind::MEMBER))
                .then(|| hir.symbol(it.owner, it.id))
        });
        named.collect()
    }
}

struct Receivers<'a> {
    texts: &'a Texts<'a>,
    unit: Unit,
    steps: usize,
    /// The names in the calls of macros that lead to the words at hand, outermost first.
    calls: Vec<Token<'a>>,
}

impl<'a> Receivers<'a> {
    fn member(&mut self, token: Token<'a>) -> Option<SymbolId> {
        let operator =
            token.previous().filter(|it| matches!(it.kind(), Kind::Dot | Kind::MinusGt))?;
        let receiver = self.of_postfix(operator.previous()?)?;
        self.member_in(&receiver, token.name()?)
    }

    fn member_in(&self, ty: &Type, name: Name) -> Option<SymbolId> {
        let db = self.texts.db;
        let holders = C.member_holders(db, ty, self.unit)?;
        let scopes = holders.into_iter().filter_map(|it| Scope::owned_by(db, it));
        let mut members = scopes.flat_map(|it| it.symbols(db)).copied();
        members.find(|it| (it.name(db), it.kind(db)) == (name, kind::MEMBER))
    }

    /// The type of the postfix expression that ends with `last`.
    fn of_postfix(&mut self, last: Token<'a>) -> Option<Type> {
        self.steps += 1;
        match last.kind() {
            _ if self.steps > MOST_STEPS => None,
            Kind::RBracket => self.of_postfix(last.opener()?.previous()?),
            Kind::RParen => {
                let opener = last.opener()?;
                match opener.previous().filter(|it| it.kind() == Kind::Name && it.may_be_in_type())
                {
                    Some(callee) => self.of_name(callee),
                    None => self.of_expression(opener.next()?, last.previous()?),
                }
            }
            Kind::Name => self.of_name(last),
            _ => None,
        }
    }

    /// The type of a name, or of what a call of it gives.
    fn of_name(&mut self, token: Token<'a>) -> Option<Type> {
        let (texts, name) = (self.texts, token.name()?);
        if !token.may_stand_for(name) {
            return self.of_parameter(token);
        } else if texts.macros_named(name).next().is_some() {
            self.calls.push(token);
            let ty = agreed(texts.macros_named(name).map(|it| {
                self.of_expression(it.replacement().next()?, it.replacement().next_back()?)
            }));
            self.calls.pop();
            return ty;
        } else if token.follows(&[Kind::Dot, Kind::MinusGt]) {
            let members = self
                .member(token)
                .map_or_else(|| texts.members_named(self.unit, name), |it| vec![it]);
            return agreed(members.into_iter().map(|it| self.of_symbol(it)));
        }
        // A name that a replacement does not declare means what it does where the macro is used.
        let mut places = self.calls.iter().copied().chain([token]);
        let declared =
            places.clone().flat_map(|it| texts.unparsed_declarations(self.unit, name, it));
        let declared = Vec::from_iter(declared);
        if declared.is_empty() {
            let scope = texts.scope_at(self.unit, places.next()?);
            return self.of_symbol(named_in(texts.db, scope, name, Roles::ORDINARY)?);
        }
        agreed(declared.into_iter().map(|it| self.of_type_name(it.specifier()?)))
    }

    /// The type of the argument that the innermost call gives to a parameter of its macro.
    fn of_parameter(&mut self, parameter: Token<'a>) -> Option<Type> {
        let call = self.calls.pop()?;
        let ty =
            parameter.argument_in(call).and_then(|(first, last)| self.of_expression(first, last));
        self.calls.push(call);
        ty
    }

    /// The type of a cast, or of a postfix expression after any `*` and `&`.
    fn of_expression(&mut self, first: Token<'a>, last: Token<'a>) -> Option<Type> {
        let first = first.forward().find(|it| !matches!(it.kind(), Kind::Star | Kind::Amp))?;
        let words = || first.forward().take_while(|it| it.index <= last.index);
        let is_plain = |it: Token<'_>| {
            it.opener() != first.opener()
                || matches!(
                    it.kind(),
                    Kind::Name | Kind::Dot | Kind::MinusGt | Kind::LParen | Kind::LBracket
                )
                || (it.kind() == Kind::Amp && it.follows(&[Kind::RParen]))
        };
        if first.index > last.index || !words().all(is_plain) {
            return None;
        }
        let Some(end) = words().find(|it| it.kind() == Kind::RParen && it.opener() == Some(first))
        else {
            return words()
                .all(|it| it.opener() != first.opener() || it.kind() != Kind::Amp)
                .then(|| self.of_postfix(last))?;
        };
        match end != last && end.precedes(&[Kind::Name, Kind::LParen, Kind::Amp]) {
            true => {
                self.of_type_name(end.previous()?.backward().find(|it| it.kind() != Kind::Star)?)
            }
            false => self.of_postfix(last),
        }
    }

    /// The type that a typedef name or a tag stands for, or a macro that ends with one.
    fn of_type_name(&mut self, token: Token<'_>) -> Option<Type> {
        let (texts, name) = (self.texts, token.name().filter(|&it| token.may_stand_for(it))?);
        self.steps += 1;
        if self.steps <= MOST_STEPS && texts.macros_named(name).next().is_some() {
            return agreed(texts.macros_named(name).map(|it| {
                self.of_type_name(it.replacement().rfind(|it| it.kind() != Kind::Star)?)
            }));
        }
        let db = texts.db;
        let role = if token.is_tag() { Roles::TAG } else { Roles::ORDINARY };
        let symbol = named_in(db, file_scope(db, self.unit), name, role)?;
        match symbol.kind(db) {
            kind::TYPEDEF => self.of_symbol(symbol),
            own => (own.category() == Category::Type).then(|| Type::named(symbol, name, [].into())),
        }
    }

    fn of_symbol(&self, symbol: SymbolId) -> Option<Type> {
        let ty = symbol_type(self.texts.db, symbol)?;

        match std::iter::successors(Some(ty), |it| {
            it.element().or(it.signature().map(|it| &it.result))
        })
        .last()?
        {
            Type::Named(named) => Some(Type::named(named.symbol, named.name, [].into())),
            _ => None,
        }
    }
}

/// The type that all the answers give, if there is any answer.
fn agreed(mut answers: impl Iterator<Item = Option<Type>>) -> Option<Type> {
    let first = answers.next()??;
    answers.all(|it| it.as_ref() == Some(&first)).then_some(first)
}
