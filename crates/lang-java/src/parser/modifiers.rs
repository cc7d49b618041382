//! Modifiers and annotations.

use super::{
    Parser, delimiters::parenthesized_list, expressions::expression, primaries::array_init,
    qualified_name, word,
};
use crate::generated::Kind::{self, *};

/// Whether a reserved word is a modifier when the token after it is `next`.
pub(super) fn is_keyword(kind: Kind, next: Kind) -> bool {
    match kind {
        AbstractKw | FinalKw | StrictfpKw => true,
        SynchronizedKw => next != LParen,
        DefaultKw => !matches!(next, Colon | MinusGt),
        _ => is_for_members(kind),
    }
}

/// Whether no local declaration may have this modifier.
pub(super) fn is_for_members(kind: Kind) -> bool {
    matches!(kind, PublicKw | ProtectedKw | PrivateKw | StaticKw)
        || matches!(kind, NativeKw | TransientKw | VolatileKw)
}

pub(super) fn at_modifier(p: &Parser<'_>) -> bool {
    at_annotation(p) || keyword(p).is_some()
}

// @Deprecated public static
pub(super) fn modifiers(p: &mut Parser<'_>) {
    if !at_modifier(p) {
        return;
    }
    p.node(Modifiers, |p| {
        annotations(p);
        while let Some((kind, length)) = keyword(p) {
            p.bump_joined(length, kind);
            annotations(p);
        }
    });
}

/// The modifier that starts here, and how many tokens the lexer made of it.
fn keyword(p: &Parser<'_>) -> Option<(Kind, usize)> {
    if !p.at(Name) {
        return is_keyword(p.current(), p.nth(1)).then(|| (p.current(), 1));
    }
    if p.nth(1) == Minus {
        let is_one_word = p.nth_touches_next(0) && p.nth_touches_next(1);
        let is_spelled = p.nth_text(0) == "non" && word(p, 2) == SealedKw;
        return (is_one_word && is_spelled).then_some((NonMinusSealedKw, 3));
    }
    let leads_to_class =
        matches!(p.nth(1), ClassKw | InterfaceKw | EnumKw | At) || is_keyword(p.nth(1), p.nth(2));
    (leads_to_class && word(p, 0) == SealedKw).then_some((SealedKw, 1))
}

fn at_annotation(p: &Parser<'_>) -> bool {
    p.at(At) && p.nth(1) != InterfaceKw
}

pub(super) fn annotations(p: &mut Parser<'_>) {
    while at_annotation(p) {
        annotation(p);
    }
}

// @Range(from = 1, to = 9)
fn annotation(p: &mut Parser<'_>) {
    p.node(Annotation, |p| {
        p.bump();
        qualified_name(p);
        if p.at(LParen) {
            p.node(AnnotationArgList, |p| parenthesized_list(p, argument));
        }
    });
}

// from = 1
fn argument(p: &mut Parser<'_>) {
    p.node(AnnotationArg, |p| {
        if p.at(Name) && p.nth(1) == Eq {
            p.bump();
            p.bump();
        }
        element_value(p);
    });
}

// { @A, @B }
pub(super) fn element_value(p: &mut Parser<'_>) {
    match p.current() {
        At => p.node(AnnotationExpr, annotation),
        LBrace => array_init(p, element_value),
        _ => expression(p),
    }
}
