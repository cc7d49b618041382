//! Micro's grammar: programs, declarations and functions.

mod control;
mod expressions;
mod statements;

use scopewell_frontend::syntax::{self, Parse};

use self::statements::{Enclosing, body, end_statement, resumes, starts_statement};
use crate::{
    generated::Kind::{self, *},
    lexer::lex,
};

type Parser<'t> = syntax::Parser<'t, Kind>;

const TYPES: &[Kind] = &[IntKw, FloatKw, VoidKw, StringKw];
const NUMBER_TYPES: &[Kind] = &[IntKw, FloatKw];
const RESULT_TYPES: &[Kind] = &[IntKw, FloatKw, VoidKw];

pub(crate) fn parse(text: &str) -> Parse {
    Parser::run(lex(text), File, |p| p.programs(&[ProgramKw], |p| p.node(Program, program)))
}

// PROGRAM tally BEGIN INT n; FUNCTION VOID main() BEGIN END END
fn program(p: &mut Parser<'_>) {
    if p.expect(ProgramKw) {
        p.expect(Name);
    }
    p.close(BeginKw, resumes);
    let ends = |p: &Parser<'_>| p.at(ProgramKw) || (p.at(EndKw) && p.nth(1) != FunctionKw);
    let mut has_function = false;
    p.items("a declaration or a function", ends, resumes, |p| {
        if starts_function(p) {
            has_function = true;
            p.node(Function, function);
        } else if p.at_any(TYPES) {
            if has_function {
                p.misplaced("variables must be declared before the first function");
            }
            declaration(p);
        } else if starts_statement(p) {
            p.misplaced("a statement must be inside a function");
            body(p, &Enclosing::FUNCTION);
        }
    });
    p.expect(EndKw);
}

/// Also holds where only the word `FUNCTION` is missing.
fn starts_function(p: &Parser<'_>) -> bool {
    p.at(FunctionKw) || (p.at_any(TYPES) && p.nth(1) == Name && p.nth(2) == LParen)
}

// INT a, b;
// STRING nl := "\n";
fn declaration(p: &mut Parser<'_>) {
    if p.at(StringKw) {
        return p.node(StringDecl, |p| {
            p.bump();
            _ = p.expect(Name) && p.expect(ColonEq) && p.expect(String);
            end_statement(p);
        });
    }
    p.node(VarDecl, |p| {
        ty(p, NUMBER_TYPES, "`INT` or `FLOAT`");
        p.separated(Comma, |p| _ = p.expect(Name));
        end_statement(p);
    });
}

// FUNCTION FLOAT half(INT n) BEGIN RETURN n / 2.0; END
fn function(p: &mut Parser<'_>) {
    p.expect(FunctionKw);
    ty(p, RESULT_TYPES, "`INT`, `FLOAT` or `VOID`");
    p.expect(Name);
    p.node(ParamList, |p| {
        if p.expect(LParen) && !p.at(RParen) {
            p.separated(Comma, |p| p.node(Param, parameter));
        }
        p.close(RParen, |p| p.at(BeginKw) || resumes(p));
    });
    p.close(BeginKw, resumes);
    body(p, &Enclosing::FUNCTION);
    p.expect(EndKw);
}

fn parameter(p: &mut Parser<'_>) {
    ty(p, NUMBER_TYPES, "`INT` or `FLOAT`");
    p.expect(Name);
}

/// A type that is not `allowed`, or a misspelt one, is taken in, so that the name after it is
/// still declared.
fn ty(p: &mut Parser<'_>, allowed: &[Kind], what: &str) {
    p.node(Type, |p| {
        if !p.at_any(allowed) {
            p.expected(what);
        }
        if p.at_any(TYPES) || (p.at(Name) && p.nth(1) == Name) {
            p.bump();
        }
    });
}
