//! Bodies and the simple statements.

use std::cell::Cell;

use scopewell_frontend::syntax::{Brackets, SyntaxKind};

use super::{Parser, TYPES, control, declaration, expressions::sum, starts_function};
use crate::{
    generated::Kind::{self, *},
    lexer::CONTEXTUAL,
};

const STARTERS: &[Kind] =
    &[ReadKw, WriteKw, ReturnKw, BreakKw, ContinueKw, IfKw, ForKw, WhileKw, DoKw, RepeatKw];
pub(super) const CLOSERS: &[Kind] =
    &[ElsifKw, ElseKw, FiKw, EndifKw, RofKw, EndforKw, EndwhileKw, UntilKw];
const FUNCTION_ENDS: &[Kind] = &[EndKw, FunctionKw, ProgramKw];

/// `WHILE` both opens and closes, so a body that is too deep is skipped with the rest of its function.
const TO_FUNCTION_END: Brackets<Kind> = Brackets { open: &[], close: &[], stop: FUNCTION_ENDS };

/// The header of a `FOR` has semicolons, so those do not end it.
const IN_HEADER: Brackets<Kind> = Brackets {
    open: &[LParen],
    close: &[RParen],
    stop: &[EndKw, FunctionKw, ProgramKw, IfKw, ForKw, ReadKw, WriteKw, ReturnKw],
};

/// The statements whose bodies are open, by the keywords that each waits for.
pub(super) struct Enclosing<'a> {
    pub(super) closers: &'static [Kind],
    pub(super) outer: Option<&'a Enclosing<'a>>,
    /// Set for the rest of the function by an error that may have cost it an opening or a closing
    /// word. Words that do not pair up after that are no new mistake.
    pub(super) is_unbalanced: &'a Cell<bool>,
}

impl Enclosing<'_> {
    pub(super) fn and(&self, closers: &'static [Kind]) -> Enclosing<'_> {
        Enclosing { closers, outer: Some(self), is_unbalanced: self.is_unbalanced }
    }

    pub(super) fn awaits(&self, closer: Kind) -> bool {
        std::iter::successors(Some(self), |it| it.outer).any(|it| it.closers.contains(&closer))
    }
}

/// The current token's kind where a statement could begin, where the contextual words are keywords.
pub(super) fn keyword(p: &Parser<'_>) -> Kind {
    let word =
        (p.at(Name) && p.nth(1) != ColonEq).then(|| Kind::from_text(p.nth_text(0))).flatten();
    word.filter(|it| CONTEXTUAL.contains(it)).unwrap_or(p.current())
}

pub(super) fn starts_statement(p: &Parser<'_>) -> bool {
    STARTERS.contains(&keyword(p)) || (p.at(Name) && p.nth(1) == ColonEq)
}

/// Whether recovery should stop here. A type or a name in the middle of a line is more likely a
/// part of the broken construct.
pub(super) fn resumes(p: &Parser<'_>) -> bool {
    let word = keyword(p);
    [STARTERS, CLOSERS, FUNCTION_ENDS].iter().any(|set| set.contains(&word))
        || (p.at_line_start() && (p.at_any(TYPES) || starts_statement(p)))
}

pub(super) fn end_statement(p: &mut Parser<'_>) {
    p.terminate(Semi, resumes);
}

pub(super) fn outermost_body(p: &mut Parser<'_>) {
    body(p, &Enclosing { closers: &[], outer: None, is_unbalanced: &Cell::new(false) });
}

// INT n; READ(n);
pub(super) fn body(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    let ends = |p: &Parser<'_>| {
        let word = keyword(p);
        let is_some_closer = around.outer.is_some() && CLOSERS.contains(&word);
        let ends_function = FUNCTION_ENDS.contains(&word) || starts_function(p);
        is_some_closer
            || around.closers.contains(&word)
            || (ends_function && !starts_nested_function(p))
    };
    let mut has_statement = false;
    let item = |p: &mut Parser<'_>| {
        if p.at(FunctionKw) {
            return nested_function(p);
        }
        if !p.at_any(TYPES) {
            has_statement |= starts_statement(p);
            return statement(p, around);
        }
        if has_statement {
            p.misplaced("variables must be declared before the first statement of their block");
        }
        declaration(p);
    };
    p.node(Body, |p| p.nested(&TO_FUNCTION_END, |p| p.items("a statement", ends, resumes, item)));
}

/// Only what follows its `END` tells a nested function from the next one after a missing `END`.
fn starts_nested_function(p: &Parser<'_>) -> bool {
    let is_boundary = |&n: &usize| FUNCTION_ENDS.contains(&p.nth(n)) || p.nth(n) == Eof;
    let end = p.at(FunctionKw).then(|| (1..).find(is_boundary)).flatten();
    end.is_some_and(|end| match (p.nth(end), p.nth(end + 1)) {
        (EndKw, EndKw) => matches!(p.nth(end + 2), EndKw | FunctionKw),
        (EndKw, next) => next == Name || STARTERS.contains(&next) || CLOSERS.contains(&next),
        _ => false,
    })
}

fn nested_function(p: &mut Parser<'_>) {
    p.misplaced("a function cannot be declared inside another");
    p.node(Error, |p| {
        p.skip_until(|p| p.at(EndKw));
        p.bump();
    });
}

fn statement(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    let (kind, content): (Kind, fn(&mut Parser<'_>)) = match keyword(p) {
        IfKw => return p.node(IfStmt, |p| control::conditional(p, around)),
        ForKw => return p.node(ForStmt, |p| control::for_loop(p, around)),
        WhileKw => return p.node(WhileStmt, |p| control::while_loop(p, around)),
        DoKw | RepeatKw => return p.node(PostTestLoop, |p| control::post_test_loop(p, around)),
        ReadKw => (ReadStmt, name_list),
        WriteKw => (WriteStmt, name_list),
        ReturnKw => (ReturnStmt, |p| {
            p.bump();
            sum(p);
        }),
        BreakKw => (BreakStmt, |p| p.bump()),
        ContinueKw => (ContinueStmt, |p| p.bump()),
        Name if matches!(p.nth(1), ColonEq | Eq) => (Assign, assignment),
        _ => return unknown_statement(p, around),
    };
    p.node(kind, |p| {
        content(p);
        end_statement(p);
    });
}

/// This may be meant as a declaration, a call, or the word that opens or closes a body, so its
/// names are not taken as uses.
fn unknown_statement(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    let word = keyword(p);
    let is_closer = CLOSERS.contains(&word);
    if !is_closer && !matches!(word, Name | LParen) {
        return;
    }
    let is_explained = around.is_unbalanced.replace(true) && is_closer;
    p.node(Error, |p| {
        if word == Name && p.miscased_keyword().is_none() {
            p.bump();
            p.expect(ColonEq);
        } else if !is_explained {
            p.expected("a statement");
            if word != LParen {
                p.bump();
            }
        } else {
            p.bump();
        }
        let has_header = p.at(LParen);
        if has_header {
            p.bump();
            p.skip_balanced(&IN_HEADER);
            p.eat(RParen);
        }
        if has_header || is_closer {
            if keyword(p) == ThenKw || p.at(Semi) {
                p.bump();
            }
        } else {
            end_statement(p);
        }
    });
}

// n := n + 1
pub(super) fn assignment(p: &mut Parser<'_>) {
    p.bump();
    if p.expect(ColonEq) || p.eat(Eq) {
        sum(p);
    }
}

// READ(a, b)
fn name_list(p: &mut Parser<'_>) {
    p.bump();
    p.expect(LParen);
    p.separated(Comma, |p| _ = p.expect(Name));
    p.expect(RParen);
}
