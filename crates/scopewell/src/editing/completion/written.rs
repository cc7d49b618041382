//! Reads what stands before a member operator from the text, for where no expression has it.
//!
//! Half-typed code is often parsed as something else: `list.` above `String s;` reads as the type
//! `list.String`. Other code is not parsed at all, such as an argument that a macro discards.

use super::{Receiver, is_container};
use crate::{
    Category, File, Symbol, Type,
    editing::tokens::{end_of_code_before, word_before},
};

/// One part of a receiver such as `rows[0].next()->cell`.
#[derive(Clone, Copy, PartialEq)]
enum Step<'a> {
    Name(&'a str),
    Call,
    Index,
}

/// What the names, calls and indexes that end at `end` mean.
pub(super) fn written_receiver(file: File<'_>, end: usize) -> Option<Receiver<'_>> {
    let (start, steps) = steps_before(file, end)?;
    let mut receiver = None;
    for (index, &step) in steps.iter().enumerate() {
        let is_called = steps.get(index + 1) == Some(&Step::Call);
        receiver = Some(match (step, receiver) {
            (Step::Name(name), None) => {
                meaning(likeliest(file.scope_at(start).visible_symbols(), name, is_called)?)?
            }
            (Step::Name(name), Some(Receiver::Container(container))) => {
                meaning(likeliest(file.members_of(container.id), name, is_called)?)?
            }
            (Step::Name(name), Some(Receiver::Value(ty))) => {
                let members = file.members_of_type(&ty, &mut Vec::new());
                let member = likeliest(members, name, is_called)?;
                type_argument_for(member, &ty).map(Receiver::Value).or_else(|| meaning(member))?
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

/// Where the receiver starts, and its steps from there on.
fn steps_before(file: File<'_>, mut end: usize) -> Option<(usize, Vec<Step<'_>>)> {
    let (text, mut steps) = (file.text(), Vec::new());
    loop {
        let bracket = [(b"()", Step::Call), (b"[]", Step::Index)]
            .into_iter()
            .find(|([_, closer], _)| text.as_bytes()[..end].last() == Some(closer));
        if let Some((&pair, step)) = bracket {
            steps.push(step);
            end = text[..opener(&text[..end], pair)?].trim_end().len();
            continue;
        }
        let word = Some(word_before(text, end)).filter(|it| !it.is_empty())?;
        steps.push(Step::Name(&text[word.clone()]));
        let before = &text[..end_of_code_before(file, word.start)];
        let selects = file.front_end().editor_rules().arrow_selects_members();
        match before.strip_suffix('.').or(before.strip_suffix("->").filter(|_| selects)) {
            Some(rest) => end = rest.trim_end().len(),
            None => {
                steps.reverse();
                return Some((word.start, steps));
            }
        }
    }
}

/// Where the bracket opens that `text` ends with.
fn opener(text: &str, [open, close]: [u8; 2]) -> Option<usize> {
    let mut depth = 0;
    text.bytes().rposition(|byte| {
        depth += i32::from(byte == close) - i32::from(byte == open);
        depth == 0
    })
}

fn meaning(symbol: Symbol<'_>) -> Option<Receiver<'_>> {
    match is_container(symbol) {
        true => Some(Receiver::Container(symbol)),
        false => symbol.ty().cloned().map(Receiver::Value),
    }
}

/// What `holder` gives for the type of its `field`, if that is one of its type parameters.
fn type_argument_for(field: Symbol<'_>, holder: &Type) -> Option<Type> {
    let (Type::Named(declared), Type::Named(holder)) = (field.ty()?, holder) else { return None };
    let parameter = Symbol { id: declared.symbol.bare(), ..field };
    let mut parameters = parameter.scope().whole().symbols();
    parameters.retain(|it| it.kind() == parameter.kind());
    let is_holders = parameter.owned_scope().is_none()
        && field.scope().owner().is_some_and(|it| it.id() == holder.symbol)
        && parameters.len() == holder.arguments.len();
    let index = parameters.iter().position(|&it| it == parameter).filter(|_| is_holders)?;
    holder.arguments.get(index).cloned()
}

/// A value obscures a type of the same name, and a type a package.
fn likeliest<'db>(
    candidates: Vec<Symbol<'db>>,
    name: &str,
    is_called: bool,
) -> Option<Symbol<'db>> {
    let rank = |symbol: Symbol<'_>| match symbol.kind().category() {
        Category::Function => is_called.then_some(0),
        category if category.is_value() => Some(1),
        Category::Type => Some(2),
        Category::Package => Some(3),
        _ => None,
    };
    let named = candidates.into_iter().filter(|it| it.name() == name && rank(*it).is_some());
    named.min_by_key(|&it| rank(it))
}
