//! Members, calls, indexes and the other suffixes of an operand.

use super::{
    Parser,
    creation::inner_creation,
    delimiters::bracketed,
    expressions::{Form, expression},
    forbid_token,
    names::name,
    primaries::{arguments, primary},
    recovery::at_declaration_on_next_line,
    types::call_type_arguments,
};
use crate::generated::Kind::{self, *};

/// What a chain has come to so far, which limits the suffixes that may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Operand {
    /// Names with dots between, which may be a type.
    Name,
    /// What can only be a type.
    Type,
    Super,
    /// A step or a method reference, which is no primary expression.
    Finished,
    Value,
}

impl Operand {
    fn of(head: Kind) -> Self {
        match head {
            NameExpr => Self::Name,
            TypeExpr => Self::Type,
            SuperExpr => Self::Super,
            _ => Self::Value,
        }
    }

    fn with(self, suffix: Kind) -> Self {
        match suffix {
            FieldSuffix if self == Self::Name => Self::Name,
            SuperSuffix => Self::Super,
            StepSuffix | MethodRefSuffix => Self::Finished,
            _ => Self::Value,
        }
    }

    /// Why the suffix that starts with the tokens `first` and `second` cannot follow it.
    fn objection(self, first: Kind, second: Kind) -> Option<&'static str> {
        Some(match (self, first, second) {
            (Self::Name, ..) | (Self::Type, _, ClassKw) | (Self::Type, ColonColon, _) => {
                return None;
            }
            (Self::Type, ..) => "a type can only be followed by `.class` or `::` here",
            (_, Dot, ClassKw) => "only a type has a `.class`; a value has `.getClass()`",
            (_, Dot, ThisKw) => "only the name of a class can stand before `.this`",
            (_, ColonColon, NewKw) => "only a type can stand before `::new`",
            (Self::Super, Dot, NewKw | SuperKw) => "only a member can follow `super.`",
            (Self::Finished, Dot | LBracket, _) => "what stands before this needs parentheses",
            _ => return None,
        })
    }
}

// a.b[0].f()++
pub(super) fn postfix(p: &mut Parser<'_>) -> Form {
    let start = p.start();
    let Some(head) = primary(p) else { return Form::Value };
    let (mut operand, mut last) = (Operand::of(head), None);
    while let Some(kind) = suffix(p, operand) {
        (operand, last) = (operand.with(kind), Some(kind));
    }
    if last.is_some() {
        start.complete(p, PostfixChain);
    }
    match last.unwrap_or(head) {
        CallExpr | ConstructorCall | NewExpr => Form::Statement,
        CallSuffix | SuperCallSuffix | NewSuffix | StepSuffix => Form::Statement,
        NameExpr | FieldSuffix | ThisExpr | ThisSuffix => Form::Variable,
        _ => Form::Value,
    }
}

pub(super) fn is_suffix_start(kind: Kind) -> bool {
    matches!(kind, Dot | LBracket | ColonColon | PlusPlus | MinusMinus)
}

/// Parses a suffix if one starts here, and gives its kind.
fn suffix(p: &mut Parser<'_>, operand: Operand) -> Option<Kind> {
    let content: fn(&mut Parser<'_>) -> Kind = match p.current() {
        Dot => selection,
        LBracket => index,
        ColonColon => method_reference,
        PlusPlus | MinusMinus => step,
        _ => return None,
    };
    let (start, first, objection) =
        (p.start(), p.current_range(), operand.objection(p.current(), p.nth(1)));
    let kind = content(p);
    start.complete(p, kind);
    if let Some(message) = objection {
        p.forbid(first, message);
    } else if kind == SuperSuffix && (operand != Operand::Name || !p.at_any(&[Dot, ColonColon])) {
        p.forbid(first, "`.super` needs the name of a class before it, and a member after it");
    }
    Some(kind)
}

// .name
// .<T>f(a)
// .new Inner()
fn selection(p: &mut Parser<'_>) -> Kind {
    p.bump();
    let is_generic = p.at(Lt);
    call_type_arguments(p);
    if is_generic && (p.at_any(&[ClassKw, ThisKw, NewKw]) || (p.at(SuperKw) && p.nth(1) != LParen))
    {
        forbid_token(p, "only a call can follow these type arguments");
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
            inner_creation(p);
            return NewSuffix;
        }
        _ => {
            p.missing("a name");
            return FieldSuffix;
        }
    };
    if p.at(Name) {
        name(p);
    } else {
        p.bump();
    }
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
    call_type_arguments(p);
    if !p.eat(NewKw) {
        name(p);
    }
    MethodRefSuffix
}

// ++
fn step(p: &mut Parser<'_>) -> Kind {
    p.bump();
    StepSuffix
}
