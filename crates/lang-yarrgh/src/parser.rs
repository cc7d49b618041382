//! yarrgh's grammar.

use scopewell_frontend::syntax::{self, Brackets, Parse};

use crate::{
    generated::Kind::{self, *},
    lexer::lex,
};

type Parser<'t> = syntax::Parser<'t, Kind>;

const RECOVERY: &[Kind] =
    &[DefKw, SetKw, ReadKw, WriteKw, RepeatKw, IfKw, OpenKw, CloseKw, UntilKw, ElseKw, ProgramKw];
const IN_BLOCK: Brackets<Kind> =
    Brackets { open: &[OpenKw], close: &[CloseKw], stop: &[ProgramKw] };
const IN_PARENTHESES: Brackets<Kind> =
    Brackets { open: &[LParen], close: &[RParen], stop: &[Semi, OpenKw, CloseKw] };

pub(crate) fn parse(text: &str) -> Parse {
    Parser::run(lex(text), File, |p| p.programs(&[ProgramKw], |p| p.node(Program, program)))
}

fn resumes(p: &Parser<'_>) -> bool {
    p.at_any(RECOVERY)
}

// program open write 1; close
fn program(p: &mut Parser<'_>) {
    p.close(ProgramKw, resumes);
    block(p, ProgramKw);
}

/// `follower` is the keyword that may come after this block, and shows that its `close` is missing.
fn block(p: &mut Parser<'_>, follower: Kind) {
    let ends = |p: &Parser<'_>| p.at_any(&[CloseKw, ProgramKw, follower]);
    p.node(Block, |p| {
        p.close(OpenKw, resumes);
        if p.at(CloseKw) {
            p.misplaced("a block needs at least one statement");
        }
        p.nested(&IN_BLOCK, |p| p.items("a statement", ends, resumes, statement));
        p.expect(CloseKw);
    });
}

fn statement(p: &mut Parser<'_>) {
    let (kind, rest): (Kind, fn(&mut Parser<'_>)) = match p.current() {
        DefKw => (DefStmt, definition),
        SetKw => (SetStmt, assignment),
        ReadKw => (ReadStmt, |p| _ = p.expect(Name)),
        WriteKw => (WriteStmt, sum),
        RepeatKw => (RepeatStmt, repetition),
        IfKw => return p.node(IfStmt, conditional),
        OpenKw => {
            p.misplaced("a block must belong to `program`, `if`, `else` or `repeat`");
            block(p, ProgramKw);
            return orphaned_ending(p);
        }
        _ => return,
    };
    p.node(kind, |p| {
        p.bump();
        rest(p);
        p.terminate(Semi, resumes);
    });
}

/// A block that belongs to nothing has most often lost its `if` or `repeat`, which is reported
/// already. The rest of that statement is no second mistake.
fn orphaned_ending(p: &mut Parser<'_>) {
    if p.at(ElseKw) && p.nth(1) == OpenKw {
        p.leaf(Error);
        block(p, ProgramKw);
    } else if p.at(UntilKw) {
        p.leaf(Error);
        p.skip_until(resumes);
    }
}

// def gold integer
fn definition(p: &mut Parser<'_>) {
    if p.expect(Name) && !p.eat_any(&[IntegerKw, RealKw]) {
        p.expected("`integer` or `real`");
    }
}

// set gold 1
fn assignment(p: &mut Parser<'_>) {
    p.expect(Name);
    if p.at(Eq) {
        p.error("`set` takes no `=`");
        p.bump();
    }
    sum(p);
}

// repeat open … close until (gold > 9)
fn repetition(p: &mut Parser<'_>) {
    block(p, UntilKw);
    if !p.expect(UntilKw) && matches!(p.nth(1), UntilKw | LParen) && p.at_any(&[Semi, Name]) {
        p.leaf(Error);
        p.eat(UntilKw);
    }
    condition(p);
}

// if (gold > 9) open … close else open … close
fn conditional(p: &mut Parser<'_>) {
    loop {
        p.node(Arm, |p| {
            p.bump();
            condition(p);
            block(p, ElseKw);
        });
        if p.at(Semi) && p.nth(1) == ElseKw {
            p.misplaced("`close` takes no `;`");
            p.leaf(Error);
        }
        if !p.eat(ElseKw) {
            return;
        }
        if !p.at(IfKw) {
            return block(p, ProgramKw);
        }
        p.misplaced("an `if` after `else` needs `open` and `close` around it");
    }
}

fn condition(p: &mut Parser<'_>) {
    p.expect(LParen);
    p.comparison(&[Eq, BangEq, Lt, LtEq, Gt, GtEq], OperatorChain, sum);
    p.close(RParen, |p| p.at(Semi) || resumes(p));
}

// a + b * c ^ 2
fn sum(p: &mut Parser<'_>) {
    p.operator_chain(
        &[&[Plus, Minus], &[Star, Slash, SlashSlash, Percent], &[Caret]],
        OperatorChain,
        atom,
    );
}

fn atom(p: &mut Parser<'_>) {
    match p.current() {
        WholeNumber | Decimal => p.leaf(Literal),
        Name => p.leaf(NameExpr),
        LParen => p.node(ParenExpr, |p| p.bracketed(RParen, &IN_PARENTHESES, resumes, sum)),
        _ => p.expected("an expression"),
    }
}
