//! Blocks and statements.

use scopewell_frontend::syntax::Brackets;

use super::{
    Parser,
    declarations::{TYPES, declaration, starts_declaration, starts_function},
    expressions::{STEPS, action, assignment, close_bracket, expr, postfix_step},
};
use crate::generated::Kind::{self, *};

const KEYWORDS: &[Kind] = &[IfKw, WhileKw, ForKw, BreakKw, ContinueKw, ReturnKw];
const IN_BRACES: Brackets<Kind> = Brackets { open: &[LBrace], close: &[RBrace], stop: &[] };
const IN_HEADER: Brackets<Kind> =
    Brackets { open: &[LParen], close: &[RParen], stop: &[LBrace, RBrace] };

/// What lies around a statement, which decides whether it may stand there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Within {
    is_in_function: bool,
    is_nested: bool,
    is_in_loop: bool,
}

impl Within {
    pub(super) const MAIN: Self =
        Self { is_in_function: false, is_nested: false, is_in_loop: false };
    pub(super) const FUNCTION: Self = Self { is_in_function: true, ..Self::MAIN };

    fn branch(self) -> Self {
        Self { is_nested: true, ..self }
    }

    fn repetition(self) -> Self {
        Self { is_in_loop: true, ..self.branch() }
    }
}

pub(super) fn starts_statement(p: &Parser<'_>) -> bool {
    p.at_any(KEYWORDS) || p.at_any(STEPS) || p.at_any(&[Name, Star, Amp, LBrace])
}

/// Whether recovery should stop here.
pub(super) fn resumes(p: &Parser<'_>) -> bool {
    p.at_any(KEYWORDS)
        || p.at_any(&[LBrace, RBrace])
        || (p.at_line_start() && (p.at_any(TYPES) || p.at(Name)))
}

// { int n; n = 1; return n; }
pub(super) fn block(p: &mut Parser<'_>, within: Within) {
    // The next function shows that this block's `}` is missing.
    let ends = |p: &Parser<'_>| {
        p.at(RBrace)
            || (p.at_any(TYPES) && starts_function(p))
            || (within.is_nested && is_final_return(p, within))
    };
    let mut allows_declarations = !within.is_nested;
    let item = |p: &mut Parser<'_>| {
        if !starts_declaration(p) {
            allows_declarations &= !starts_statement(p);
            return statement(p, within);
        }
        if !allows_declarations {
            p.misplaced("variables must be declared at the start of the file or of a function");
        }
        declaration(p);
    };
    p.node(Block, |p| {
        if !p.expect(LBrace) && within.is_nested {
            // C would take one statement here.
            return p.nested(&IN_BRACES, |p| statement(p, within));
        }
        if within.is_nested && p.at(RBrace) {
            p.misplaced("a block needs at least one statement");
        }
        p.nested(&IN_BRACES, |p| p.items("a statement", ends, resumes, item));
        p.expect(RBrace);
    });
}

/// Whether this `return` ends the function or the main program, so that a block which is still
/// open has lost its `}`.
fn is_final_return(p: &Parser<'_>, within: Within) -> bool {
    let stops = |&n: &usize| matches!(p.nth(n), Semi | ReturnKw | Eof);
    let Some(end) = p.at(ReturnKw).then(|| (1..).find(stops)).flatten() else { return false };
    let next = end + 1 + usize::from(within.is_in_function);
    (!within.is_in_function || p.nth(end + 1) == RBrace)
        && (p.nth(next) == Eof || TYPES.contains(&p.nth(next)))
}

pub(super) fn statement(p: &mut Parser<'_>, within: Within) {
    let (kind, content): (Kind, fn(&mut Parser<'_>)) = match p.current() {
        IfKw => return p.node(IfStmt, |p| conditional(p, within.branch())),
        WhileKw => return p.node(WhileStmt, |p| guarded(p, within.repetition())),
        ForKw => return p.node(ForStmt, |p| for_loop(p, within.repetition())),
        ReturnKw => return p.node(ReturnStmt, |p| return_value(p, within)),
        LBrace => {
            p.misplaced("a block must belong to `if`, `else`, a loop or a function");
            return block(p, within.branch());
        }
        BreakKw | ContinueKw if !within.is_in_loop => (Error, |p| {
            p.misplaced("this statement is not inside a loop");
            p.bump();
        }),
        BreakKw => (BreakStmt, |p| p.bump()),
        ContinueKw => (ContinueStmt, |p| p.bump()),
        Name if p.nth(1) == LBrace || has_header(p) => return foreign_statement(p, within),
        // This is some statement of C's, such as `goto`, so its word is not taken as a use.
        Name if !matches!(p.nth(1), Eq | LBracket | LParen | PlusPlus | MinusMinus) => {
            (Error, |p| {
                p.bump();
                p.expect(Eq);
            })
        }
        _ if starts_statement(p) => (ExprStmt, action),
        _ => return,
    };
    p.node(kind, |p| {
        content(p);
        p.terminate(Semi, resumes);
    });
}

/// Whether a word is followed by parentheses and then a block, so that it is no call.
pub(super) fn has_header(p: &Parser<'_>) -> bool {
    p.closing_bracket(1, &IN_HEADER).is_some_and(|end| p.nth(end + 1) == LBrace)
}

/// A statement of C's such as `do` or `switch`, or one whose keyword is misspelt. It is one error.
fn foreign_statement(p: &mut Parser<'_>, within: Within) {
    let word = p.nth_text(0);
    p.expected("a statement");
    p.skip_until(|p| p.at(LBrace));
    if word == "switch" {
        return p.node(Error, |p| {
            p.bump();
            p.skip_balanced(&IN_BRACES);
            p.eat(RBrace);
        });
    }
    // It may be a loop, so `break` is at home in it.
    p.node(WhileStmt, |p| block(p, within.repetition()));
    if word == "do" && p.at(WhileKw) {
        p.leaf(Error);
        p.skip_until(|p| p.at(Semi) || resumes(p));
        p.eat(Semi);
    }
    while p.eat(ElseKw) {
        match p.at(IfKw) {
            true => p.node(IfStmt, |p| conditional(p, within.branch())),
            false => block(p, within.branch()),
        }
    }
}

// return n * n;
fn return_value(p: &mut Parser<'_>, within: Within) {
    if within.is_nested {
        p.error("`return` must be the last statement of a function or of the main program");
    }
    p.bump();
    if within.is_in_function {
        expr(p);
    }
    p.terminate(Semi, resumes);
    if within == Within::FUNCTION && starts_statement(p) {
        p.misplaced("nothing may follow `return` in a function");
    }
}

// if (a) { … } else if (b) { … } else { … }
fn conditional(p: &mut Parser<'_>, inside: Within) {
    let arm = |p: &mut Parser<'_>| p.node(Arm, |p| guarded(p, inside));
    arm(p);
    p.else_arms([ElseKw, IfKw], arm, |p| block(p, inside));
}

// while (n > 0) { … }
fn guarded(p: &mut Parser<'_>, inside: Within) {
    p.bump();
    p.expect(LParen);
    expr(p);
    close_bracket(p, RParen);
    block(p, inside);
}

// for (i = 0; i < n; i++) { … }
fn for_loop(p: &mut Parser<'_>, inside: Within) {
    let ends_part = |p: &Parser<'_>| p.at(RParen) || resumes(p);
    p.bump();
    p.expect(LParen);
    p.node(ForStart, assignment);
    p.close(Semi, ends_part);
    expr(p);
    p.close(Semi, ends_part);
    p.node(ForStep, postfix_step);
    close_bracket(p, RParen);
    block(p, inside);
}
