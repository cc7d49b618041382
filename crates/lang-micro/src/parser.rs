//! Micro's grammar: programs, declarations and functions.

mod control;
mod expressions;
mod statements;

use scopewell_frontend::syntax::{self, Parse};

use self::statements::{end_statement, outermost_body, resumes, starts_statement};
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
        } else if p.at_any(TYPES) || lacks_only_string(p) {
            if has_function {
                p.misplaced("variables must be declared before the first function");
            }
            declaration(p);
        } else if starts_statement(p) {
            p.misplaced("a statement must be inside a function");
            outermost_body(p);
        }
    });
    p.expect(EndKw);
}

/// Also holds where only the word `FUNCTION` is missing or misspelt. A prototype has no `BEGIN`.
fn starts_function(p: &Parser<'_>) -> bool {
    let has_head = |n| TYPES.contains(&p.nth(n)) && p.nth(n + 1) == Name && p.nth(n + 2) == LParen;
    let in_parameters = |kind| matches!(kind, Name | Comma | RParen) || TYPES.contains(&kind);
    let has_begin = || (4..).map(|n| p.nth(n)).find(|&it| !in_parameters(it)) == Some(BeginKw);
    p.at(FunctionKw) || has_head(0) || (p.at(Name) && has_head(1) && has_begin())
}

/// Whether this is a string's declaration but for its first word.
fn lacks_only_string(p: &Parser<'_>) -> bool {
    (p.current(), p.nth(1), p.nth(2)) == (Name, ColonEq, String)
}

// INT a, b;
// STRING nl := "\n";
fn declaration(p: &mut Parser<'_>) {
    if p.at(StringKw) || lacks_only_string(p) {
        return p.node(StringDecl, |p| {
            p.expect(StringKw);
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
    p.close(FunctionKw, |p| p.at_any(TYPES));
    ty(p, RESULT_TYPES, "`INT`, `FLOAT` or `VOID`");
    p.expect(Name);
    p.node(ParamList, |p| {
        if p.expect(LParen) && !p.at(RParen) {
            p.separated(Comma, |p| p.node(Param, parameter));
        }
        p.close(RParen, |p| p.at(BeginKw) || resumes(p));
    });
    if p.at(Semi) && matches!(p.nth(1), FunctionKw | EndKw) {
        p.error("there are no prototypes: a function can be called before its definition");
        return p.bump();
    }
    p.close(BeginKw, resumes);
    outermost_body(p);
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
