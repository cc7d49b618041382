//! Simple C's grammar: the order of a program's parts.

mod declarations;
mod expressions;
mod statements;

use scopewell_frontend::syntax::{self, Parse};

use self::{
    declarations::{
        TYPES, declaration, function, starts_declaration, starts_function, starts_untyped_function,
    },
    statements::{Within, resumes, starts_statement, statement},
};
use crate::{
    generated::Kind::{self, *},
    lexer::lex,
};

type Parser<'t> = syntax::Parser<'t, Kind>;

/// How far a program has got.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Start,
    Globals,
    Statements,
    Functions,
}

pub(crate) fn parse(text: &str) -> Parse {
    Parser::run(lex(text), File, |p| {
        p.report_missing_tokens_at_gaps();
        p.programs(TYPES, |p| p.node(Program, program));
    })
}

// int n; n = twice(1); return; int twice(int a) { return 2 * a; }
fn program(p: &mut Parser<'_>) {
    let stage = std::cell::Cell::new(Stage::Start);
    // Only a second `return;` tells a second program from a misplaced declaration.
    let has_second = std::cell::OnceCell::new();
    let starts_second = |p: &Parser<'_>| {
        stage.get() == Stage::Functions
            && p.at_any(TYPES)
            && !starts_function(p)
            && *has_second.get_or_init(|| has_main_program_ahead(p))
    };
    p.items("a declaration, a statement or a function", starts_second, resumes, |p| {
        stage.set(item(p, stage.get()));
    });
    if stage.get() != Stage::Functions {
        missing_end_of_main(p, stage.get());
    }
}

fn item(p: &mut Parser<'_>, stage: Stage) -> Stage {
    if starts_function(p) || (stage == Stage::Functions && starts_untyped_function(p)) {
        if stage != Stage::Functions {
            missing_end_of_main(p, stage);
        }
        p.node(Function, function);
        return Stage::Functions;
    }
    let lacks_type = stage == Stage::Start && p.at(Name) && matches!(p.nth(1), Semi | Comma);
    if starts_declaration(p) || lacks_type {
        if matches!(stage, Stage::Statements | Stage::Functions) {
            p.misplaced("global variables must be declared before the first statement");
        }
        declaration(p);
        return if stage == Stage::Start { Stage::Globals } else { stage };
    }
    if starts_statement(p) { p.node(Main, |p| main_program(p, stage)) } else { stage }
}

/// Parses statements up to `return;`, or up to a declaration that is out of its place.
fn main_program(p: &mut Parser<'_>, stage: Stage) -> Stage {
    match stage {
        Stage::Start => p.misplaced("a program must start with a declaration"),
        Stage::Globals if p.at(ReturnKw) => {
            p.misplaced("the main program needs at least one statement")
        }
        Stage::Functions => {
            p.misplaced("the main program has ended, so this must be inside a function")
        }
        _ => {}
    }
    let ends = |p: &Parser<'_>| p.at(ReturnKw) || starts_declaration(p) || starts_function(p);
    p.items("a statement", ends, resumes, |p| statement(p, Within::MAIN));
    if !p.at(ReturnKw) {
        return if stage == Stage::Functions { stage } else { Stage::Statements };
    }
    p.node(ReturnStmt, |p| {
        p.bump();
        p.terminate(Semi, resumes);
    });
    Stage::Functions
}

fn missing_end_of_main(p: &mut Parser<'_>, stage: Stage) {
    p.missing(match stage {
        Stage::Start => "declarations and the main program's statements",
        Stage::Globals => "the main program's statements",
        _ => "`return;` to end the main program",
    });
}

fn has_main_program_ahead(p: &Parser<'_>) -> bool {
    let mut open_braces = 0_usize;
    (0..).take_while(|&n| p.nth(n) != Eof).any(|n| {
        open_braces = (open_braces + usize::from(p.nth(n) == LBrace))
            .saturating_sub((p.nth(n) == RBrace).into());
        open_braces == 0 && p.nth(n) == ReturnKw
    })
}
