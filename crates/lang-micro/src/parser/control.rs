//! The conditionals and loops of every year of the course.

use super::{
    Parser,
    expressions::test,
    statements::{
        CLOSERS, Enclosing, assignment, body, end_statement, keyword, resumes, starts_statement,
    },
};
use crate::generated::Kind::{self, *};

// IF (a < b) THEN … ELSIF (a > b) … ELSE … FI
pub(super) fn conditional(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    let inside = around.and(&[ElsifKw, ElseKw, FiKw, EndifKw]);
    let mut opener = IfKw;
    while keyword(p) == opener {
        p.node(Arm, |p| {
            p.bump_as(opener);
            condition(p);
            if opener == IfKw && keyword(p) == ThenKw {
                p.bump_as(ThenKw);
            }
            body(p, &inside);
        });
        opener = ElsifKw;
    }
    if p.eat(ElseKw) {
        body(p, &inside);
    }
    close(p, &[FiKw, EndifKw], "`FI` or `ENDIF`", around);
}

// FOR (i := 0; i < n; i := i + 1) … ROF
pub(super) fn for_loop(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    let ends_part = |p: &Parser<'_>| p.at(RParen) || resumes(p);
    p.bump();
    p.expect(LParen);
    if p.at(Name) {
        p.node(ForStart, |p| p.node(Assign, assignment));
    }
    p.close(Semi, ends_part);
    test(p);
    p.close(Semi, ends_part);
    if p.at(Name) {
        p.node(Assign, assignment);
    }
    p.close(RParen, resumes);
    closed_body(p, &[RofKw, EndforKw], "`ROF` or `ENDFOR`", around);
}

// WHILE (n > 0) … ENDWHILE
pub(super) fn while_loop(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    p.bump_as(WhileKw);
    condition(p);
    closed_body(p, &[EndwhileKw], "`ENDWHILE`", around);
}

// DO … WHILE (n > 0);
// REPEAT … UNTIL (n = 0);
pub(super) fn post_test_loop(p: &mut Parser<'_>, around: &Enclosing<'_>) {
    let opener = keyword(p);
    p.bump_as(opener);
    let is_closed = match opener {
        DoKw => closed_body(p, &[WhileKw], "`WHILE`", around),
        _ => closed_body(p, &[UntilKw], "`UNTIL`", around),
    };
    if is_closed || p.at(LParen) {
        condition(p);
        end_statement(p);
    }
}

fn condition(p: &mut Parser<'_>) {
    p.expect(LParen);
    test(p);
    p.close(RParen, |p| keyword(p) == ThenKw || resumes(p));
}

fn closed_body(
    p: &mut Parser<'_>,
    closers: &'static [Kind],
    what: &str,
    around: &Enclosing<'_>,
) -> bool {
    body(p, &around.and(closers));
    close(p, closers, what, around)
}

/// A wrong closing word that nothing further out waits for is taken as a slip for the right one.
fn close(p: &mut Parser<'_>, closers: &[Kind], what: &str, around: &Enclosing<'_>) -> bool {
    let word = keyword(p);
    if closers.contains(&word) {
        p.bump_as(word);
        return true;
    }
    if !around.is_unbalanced.replace(true) {
        p.missing(what);
    }
    let function_goes_on = p.at(EndKw) && p.peek(1, starts_statement);
    if function_goes_on || (CLOSERS.contains(&word) && !around.awaits(word)) {
        p.bump_as(word);
    }
    false
}
