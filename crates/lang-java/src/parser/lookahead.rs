//! Tells apart the constructs of valid code that start alike.

use super::{
    Parser,
    expressions::is_operand_start,
    scan::{Scan, Written},
    types::is_primitive,
};
use crate::generated::Kind::{self, *};

/// What a `(` opens where an operand is due.
pub(super) enum Parenthesis {
    Lambda,
    Cast,
    Grouping,
}

/// The scan ends at the next `(` that is not an annotation's, so these scans do not overlap.
pub(super) fn parenthesis(p: &Parser<'_>) -> Parenthesis {
    let mut scan = Scan::unbounded(p);
    scan.bump();
    let mut modifiers = scan;
    modifiers.annotations();
    if scan.at(RParen) || modifiers.at(FinalKw) {
        return Parenthesis::Lambda;
    }
    let Some(written) = scan.ty() else { return Parenthesis::Grouping };
    if follows_first_word_of_lambda(scan) {
        return Parenthesis::Lambda;
    }
    while scan.eat(Amp) {
        if scan.ty().is_none() {
            return Parenthesis::Grouping;
        }
    }
    // `(a) - b` subtracts, and `(int) - b` casts (JLS 15.16).
    let is_cast = scan.eat(RParen) && (written == Written::AsType || at_operand(scan));
    if is_cast { Parenthesis::Cast } else { Parenthesis::Grouping }
}

fn follows_first_word_of_lambda(mut scan: Scan<'_, '_>) -> bool {
    let is_typed = scan.eat(Name);
    match scan.current() {
        Comma | DotDotDot | ThisKw => true,
        RParen => scan.nth(1) == MinusGt,
        LBracket => is_typed && scan.nth(1) == RBracket,
        At | MinusGt => is_typed,
        _ => false,
    }
}

fn at_operand(scan: Scan<'_, '_>) -> bool {
    let first = scan.current();
    is_operand_start(first) || (is_primitive(first) && scan.nth(1) != Name)
}

/// Whether an operand starts with what can only be a type: `int.class`, `List<T>[]::new`.
pub(super) fn at_type_operand(p: &Parser<'_>) -> bool {
    let answer = Scan::ask(p, |scan| {
        scan.ty() == Some(Written::AsType)
            && (scan.at(ColonColon) || (scan.at(Dot) && scan.nth(1) == ClassKw))
    });
    answer.unwrap_or(false)
}

/// Whether a statement without modifiers declares variables.
pub(super) fn at_local_variable(p: &mut Parser<'_>) -> bool {
    let mut scan = Scan::unbounded(p);
    if !scan.qualified_name() {
        return is_primitive(p.current()) && p.nth(1) != Dot && !at_type_operand(p);
    }
    let length = scan.passed();
    match (scan.current(), scan.nth(1)) {
        // No statement starts with a comparison.
        (Lt | At, _) | (Dot, At) => true,
        (LBracket, RBracket) => !at_type_operand(p),
        _ => p.peek(length, at_variable_name),
    }
}

/// Whether the current token is the name that follows a variable's type. Where a line stops after
/// the type, the name that starts the next one may belong to the next statement.
pub(super) fn at_variable_name(p: &Parser<'_>) -> bool {
    p.at(Name) && !(matches!(p.nth(1), Name | Dot | LParen | Lt) && p.at_line_start())
}

// static int n)
/// After an unfinished list, a modifier is more likely the start of the next member.
pub(super) fn at_parameter_with_modifiers(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    scan.modifiers();
    scan.ty().is_some() && scan.eat(Name) && matches!(scan.current(), Comma | RParen)
}

// @A List<T> items
pub(super) fn at_typed_name(p: &Parser<'_>) -> bool {
    Scan::ask(p, |scan| scan.ty().is_some() && scan.at(Name)).unwrap_or(false)
}

/// Whether a `case` goes on with a pattern rather than a constant.
pub(super) fn at_pattern(p: &Parser<'_>) -> bool {
    p.at_any(&[FinalKw, At])
        || Scan::ask(p, |scan| scan.ty().is_some() && matches!(scan.current(), Name | LParen))
            .unwrap_or(true)
}

/// The kind of the first token that is not part of an annotation, and of the one after it.
pub(super) fn after_annotations(p: &Parser<'_>) -> [Kind; 2] {
    let mut scan = Scan::unbounded(p);
    scan.annotations();
    [scan.current(), scan.nth(1)]
}
