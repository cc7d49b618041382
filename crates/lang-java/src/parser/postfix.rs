//! Members, calls, indexes and the other suffixes of an operand.

use super::{
    Parser,
    delimiters::bracketed,
    expressions::{Form, expression},
    primaries::{arguments, creation, primary},
    recovery::at_declaration_on_next_line,
    types::type_arguments,
};
use crate::generated::Kind::{self, *};

// a.b[0].f()++
pub(super) fn postfix(p: &mut Parser<'_>) -> Form {
    let start = p.start();
    let Some(head) = primary(p) else { return Form::Value };
    let last = std::iter::from_fn(|| suffix(p)).last();
    if last.is_some() {
        start.complete(p, PostfixChain);
    }
    match last.unwrap_or(head) {
        CallExpr | ConstructorCall | NewExpr => Form::Statement,
        CallSuffix | SuperCallSuffix | NewSuffix | StepSuffix => Form::Statement,
        _ => Form::Value,
    }
}

/// Parses a suffix if one starts here, and gives its kind.
fn suffix(p: &mut Parser<'_>) -> Option<Kind> {
    let content: fn(&mut Parser<'_>) -> Kind = match p.current() {
        Dot => selection,
        LBracket => index,
        ColonColon => method_reference,
        PlusPlus | MinusMinus => step,
        _ => return None,
    };
    let start = p.start();
    let kind = content(p);
    start.complete(p, kind);
    Some(kind)
}

// .name
// .<T>f(a)
// .new Inner()
fn selection(p: &mut Parser<'_>) -> Kind {
    p.bump();
    let is_generic = p.at(Lt);
    if is_generic {
        type_arguments(p);
    }
    let kind = match (p.current(), p.nth(1)) {
        (Name, LParen) => CallSuffix,
        (SuperKw, LParen) => SuperCallSuffix,
        (Name, _) if is_generic => CallSuffix,
        (Name, _) if !at_declaration_on_next_line(p) => FieldSuffix,
        (ClassKw, next) if next != Name => ClassSuffix,
        (ThisKw, _) => ThisSuffix,
        (SuperKw, _) => SuperSuffix,
        (NewKw, _) => {
            creation(p);
            return NewSuffix;
        }
        _ => {
            p.missing("a name");
            return FieldSuffix;
        }
    };
    p.bump();
    if matches!(kind, CallSuffix | SuperCallSuffix) {
        arguments(p);
    }
    kind
}

// [i]
fn index(p: &mut Parser<'_>) -> Kind {
    bracketed(p, expression);
    IndexSuffix
}

// ::<T>new
fn method_reference(p: &mut Parser<'_>) -> Kind {
    p.bump();
    if p.at(Lt) {
        type_arguments(p);
    }
    if !p.eat(NewKw) {
        p.expect(Name);
    }
    MethodRefSuffix
}

// ++
fn step(p: &mut Parser<'_>) -> Kind {
    p.bump();
    StepSuffix
}
