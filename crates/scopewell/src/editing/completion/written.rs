//! Reads what stands before a member operator from the text, for where no expression has it.
//!
//! Half-typed code is often parsed as something else: `list.` above `String s;` reads as the type
//! `list.String`. Other code is not parsed at all, such as an argument that a macro discards.

use scopewell_frontend::{Lexeme, open_bracket, scopes::visible_symbols_named};

use super::{Spot, bare_type_of_symbol, is_container, members::Receiver};
use crate::{Category, Symbol, Type};

/// One part of a receiver such as `rows[0].next()->cell`.
#[derive(Clone, Copy, PartialEq)]
enum Step<'a> {
    Name(&'a str),
    Call,
    Index,
}

impl<'db> Spot<'db> {
    /// What the names, calls and indexes before the member operator mean.
    pub(super) fn written_receiver(&self) -> Option<Receiver<'db>> {
        let (file, has_arrows) =
            (self.file, self.file.front_end().editor_rules().arrow_selects_members());
        let (start, steps) = last_steps(self.before.split_last()?.1, has_arrows)?;
        let mut receiver = None;
        for (index, &step) in steps.iter().enumerate() {
            let is_called = steps.get(index + 1) == Some(&Step::Call);
            receiver = Some(match (step, receiver) {
                (Step::Name(name), None) => {
                    let scope = file.scope_at(start).id;
                    let ids = visible_symbols_named(file.db, scope, &|it| it == name).into_iter();
                    let symbol = |id| Symbol::new(file.db, id).reached_from(scope.unit(file.db));
                    meaning(likeliest(ids.map(symbol).collect(), is_called)?)?
                }
                (Step::Name(name), Some(holder)) => {
                    let members = self.members_of_receiver(&holder, &|it| it == name);
                    let member = likeliest(members, is_called)?;
                    let argument = match &holder {
                        Receiver::Value(ty) => type_argument_for(member, ty),
                        Receiver::Container(_) => None,
                    };
                    argument.map(Receiver::Value).or_else(|| meaning(member))?
                }
                (Step::Call, Some(Receiver::Value(ty))) => {
                    Receiver::Value(ty.element().unwrap_or(&ty).signature()?.result.clone())
                }
                (Step::Index, Some(Receiver::Value(ty))) => Receiver::Value(ty.element()?.clone()),
                _ => return None,
            });
        }
        receiver
    }
}

/// Where the receiver starts that `code` ends with, and its steps from there on.
fn last_steps<'t>(mut code: &[Lexeme<'t>], has_arrows: bool) -> Option<(usize, Vec<Step<'t>>)> {
    let mut steps = Vec::new();
    loop {
        let (last, rest) = code.split_last()?;
        if let ")" | "]" = last.text {
            steps.push(if last.text == ")" { Step::Call } else { Step::Index });
            code = &rest[..open_bracket(rest)?];
            continue;
        }
        steps.push(Step::Name(last.is_word().then_some(last.text)?));
        match rest.split_last() {
            Some((sign, earlier)) if sign.text == "." || (has_arrows && sign.text == "->") => {
                code = earlier;
            }
            _ => {
                steps.reverse();
                return Some((last.start, steps));
            }
        }
    }
}

fn meaning(symbol: Symbol<'_>) -> Option<Receiver<'_>> {
    match is_container(symbol) {
        true => Some(Receiver::Container(symbol)),
        false => bare_type_of_symbol(symbol).cloned().map(Receiver::Value),
    }
}

/// What `holder` gives for the type of its `field`, if that is one of its type parameters.
fn type_argument_for(field: Symbol<'_>, holder: &Type) -> Option<Type> {
    let (Type::Named(declared), Type::Named(holder)) = (bare_type_of_symbol(field)?, holder) else {
        return None;
    };
    let parameter = Symbol { id: declared.symbol.bare(), ..field };
    let mut parameters = parameter.scope().whole().symbols();
    parameters.retain(|it| it.kind() == parameter.kind());
    let is_holders = parameter.owned_scope().is_none()
        && field.scope().owner().is_some_and(|it| it.id == holder.symbol.bare())
        && parameters.len() == holder.arguments.len();
    let index = parameters.iter().position(|&it| it == parameter).filter(|_| is_holders)?;
    holder.arguments.get(index).cloned()
}

/// A value obscures a type of the same name, and a type a package.
fn likeliest<'db>(candidates: Vec<Symbol<'db>>, is_called: bool) -> Option<Symbol<'db>> {
    let rank = |symbol: Symbol<'_>| match symbol.kind().category() {
        Category::Function => is_called.then_some(0),
        category if category.is_value() => Some(1),
        Category::Type => Some(2),
        Category::Package => Some(3),
        _ => None,
    };
    let named = candidates.into_iter().filter(|it| rank(*it).is_some());
    named.min_by_key(|&it| rank(it))
}
