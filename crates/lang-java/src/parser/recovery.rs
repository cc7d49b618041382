//! Guesses where broken code goes on. No guess here changes how valid code parses.

use scopewell_frontend::syntax::SyntaxKind;

use super::{
    Parser,
    expressions::is_operand_start,
    modifiers,
    operators::is_assignment,
    scan::{Scan, Written},
    types::is_primitive,
};
use crate::generated::Kind::{self, *};

fn is_statement_keyword(kind: Kind) -> bool {
    matches!(kind, IfKw | WhileKw | DoKw | ForKw | SwitchKw | TryKw | AssertKw)
        || matches!(kind, ReturnKw | ThrowKw | BreakKw | ContinueKw)
}

/// Whether skipping should stop here. A name or a type in the middle of a line is more likely a
/// part of the broken construct.
pub(super) fn resumes(p: &Parser<'_>) -> bool {
    match p.current() {
        LBrace | RBrace | CaseKw | DefaultKw | ElseKw | CatchKw | FinallyKw => true,
        ImportKw | PackageKw | InterfaceKw | EnumKw => true,
        ClassKw => p.nth(1) == Name,
        At | ThisKw | SuperKw | NewKw | PlusPlus | MinusMinus => p.at_line_start(),
        kind if kind == Name || is_primitive(kind) => p.at_line_start() || at_variable(p),
        kind => is_statement_keyword(kind) || modifiers::is_keyword(kind, p.nth(1)),
    }
}

/// Moves past the `;` that ends a statement or a declaration, and past any debris before it.
pub(super) fn end_statement(p: &mut Parser<'_>) {
    if !p.at(Semi) {
        p.missing(Semi.describe());
        skip_debris(p);
    }
    if p.at(Semi) {
        p.terminate(Semi, resumes);
    }
}

/// Skips to a `;` or to where parsing `resumes`, which is never inside a pair of parentheses or
/// at an operand after a comma.
pub(super) fn skip_debris(p: &mut Parser<'_>) {
    let (mut enclosed, mut previous) = (0_usize, Eof);
    p.skip_until(|p| {
        let mut scan = Scan::bounded(p);
        if enclosed == 0 && scan.parenthesized() {
            enclosed = scan.passed();
        }
        let is_listed = previous == Comma && is_operand_start(p.current()) && !at_variable(p);
        let stops = enclosed == 0 && !is_listed && (p.at(Semi) || resumes(p));
        (enclosed, previous) = (enclosed.saturating_sub(1), p.current());
        stops
    });
}

// List<T> items =
fn at_variable(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    scan.ty().is_some() && scan.eat(Name) && matches!(scan.current(), Eq | Semi)
}

/// Whether a name that could go on an unfinished expression starts a declaration on its own line.
pub(super) fn at_declaration_on_next_line(p: &mut Parser<'_>) -> bool {
    match p.nth(1) {
        Name => p.at_line_start() && !p.peek(1, Parser::at_line_start),
        Lt | LBracket => p.at_line_start() && at_variable(p),
        _ => false,
    }
}

/// Whether what starts here can only be a member, so that the open blocks lack their `}`.
pub(super) fn at_member(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    let has_member_modifier = scan.modifiers();
    if !has_member_modifier {
        return at_method(scan);
    }
    // A field that statements follow is a local variable with a modifier too many.
    let is_variable = scan.ty().is_some() && scan.eat(Name) && !scan.at(LParen);
    if !(is_variable && scan.seek(Semi)) {
        return true;
    }
    scan.bump();
    (scan.at(RBrace) && scan.nth(1) == Eof) || scan.modifiers() || at_method(scan)
}

/// Whether a class or a field starts here that, but for a modifier, could as well be local.
pub(super) fn at_member_or_local(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    let is_variable = |mut scan: Scan<'_, '_>| {
        scan.ty().is_some() && scan.eat(Name) && matches!(scan.current(), Eq | Semi | Comma)
    };
    scan.modifiers()
        && (matches!(scan.word(), ClassKw | InterfaceKw | EnumKw | RecordKw) || is_variable(scan))
}

/// Whether a method starts here, where a statement is due.
pub(super) fn at_nested_method(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    scan.modifiers();
    at_method(scan)
}

/// Reports it, and skips it through its `}` or `;`. The last token of all is left.
pub(super) fn skip_nested_method(p: &mut Parser<'_>) {
    p.misplaced("a method cannot be declared inside another; is a `}` missing?");
    let (mut open, mut has_ended) = (0_usize, false);
    p.skip_until(|p| {
        let stops = has_ended || p.nth(1) == Eof;
        open = (open + usize::from(p.at(LBrace))).saturating_sub(p.at(RBrace).into());
        has_ended = open == 0 && p.at_any(&[RBrace, Semi]);
        stops
    });
}

// <T> T first(List<T> items) {
fn at_method(mut scan: Scan<'_, '_>) -> bool {
    if scan.at(Lt) {
        return at_body(scan);
    }
    let result = scan;
    let has_header = scan.ty().is_some() && scan.eat(Name) && scan.at(LParen);
    has_header && (result.at(VoidKw) || (result.word() != RecordKw && at_body(scan)))
}

/// Whether the next parentheses are followed by what follows parameters.
fn at_body(mut scan: Scan<'_, '_>) -> bool {
    scan.seek(LParen) && scan.parenthesized() && matches!(scan.current(), LBrace | ThrowsKw)
}

/// Whether what starts here can only be a statement, where a member is due.
pub(super) fn at_stray_statement(p: &Parser<'_>) -> bool {
    if !p.at(Name) {
        return is_statement_keyword(p.current())
            || p.at_any(&[ThisKw, SuperKw, NewKw, ElseKw, CatchKw, FinallyKw]);
    }
    let mut scan = Scan::bounded(p);
    if scan.ty() != Some(Written::AsName) {
        return false;
    }
    match scan.current() {
        LParen => scan.passed() > 1 || at_call_arguments(scan),
        LBracket => scan.nth(1) != RBracket,
        next => matches!(next, PlusPlus | MinusMinus) || is_assignment(next),
    }
}

/// Whether parentheses are those of a call rather than of a constructor.
fn at_call_arguments(mut scan: Scan<'_, '_>) -> bool {
    let mut inside = scan;
    inside.bump();
    let has_parameter = inside.ty().is_some() && inside.at(Name);
    !has_parameter && scan.parenthesized() && matches!(scan.current(), Semi | Dot)
}

/// Whether the statements of a method follow its header although there is no `{`.
pub(super) fn at_body_without_brace(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    // A variable with no value is as likely a field after an unfinished header.
    at_stray_statement(p) || (scan.ty().is_some() && scan.eat(Name) && scan.at(Eq))
}

// int size(
pub(super) fn at_method_header(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    scan.ty().is_some() && scan.eat(Name) && scan.at(LParen)
}

// int a, int b)
pub(super) fn at_unopened_parameters(p: &Parser<'_>) -> bool {
    Scan::bounded(p).seek(RParen)
}

/// Whether a list of types in a header goes on although a comma is missing.
pub(super) fn at_listed_type(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    scan.ty().is_some() && matches!(scan.current(), Comma | LBrace)
}
