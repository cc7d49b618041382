//! C's grammar, from C89 to C23 with the GNU extensions. It reads text that is already expanded.

mod annotations;
mod assembly;
mod control;
mod declarations;
mod declarators;
mod expressions;
mod guesses;
mod initializers;
mod names;
mod primaries;
mod restrictions;
mod specifiers;
mod statements;

pub(crate) use self::guesses::looks_like_macro;
use scopewell_frontend::syntax::{self, Brackets, Parse, Tokens};

use self::{
    declarations::Within,
    guesses::starts_specifiers,
    statements::{item, starts_with_keyword},
};
pub(crate) use self::{
    expressions::{ASSIGNMENTS, BINARY_LEVELS},
    names::{Names, Outside},
};
use crate::generated::Kind::{self, *};

type Parser<'t> = syntax::Parser<'t, Kind>;

const PARENTHESES: Brackets<Kind> = Brackets {
    open: &[LParen, LBracket],
    close: &[RParen, RBracket],
    stop: &[Semi, LBrace, RBrace, FunctionBody],
};
const ALL_BRACKETS: Brackets<Kind> =
    Brackets { open: &[LParen, LBracket, LBrace], close: &[RParen, RBracket, RBrace], stop: &[] };

/// Parses a function whose body the unit's tree has as one token, or such a body alone.
pub(crate) fn parse_function(tokens: Tokens<'_, Kind>, names: &Names<'_>) -> Parse {
    Parser::run(tokens, Unit, |p| {
        p.report_missing_tokens_at_gaps();
        p.items(
            "a statement",
            |_| false,
            |p| resumes(p, names),
            |p| match p.current() {
                LBrace => item(p, names, Within::Block),
                _ if p.progress() == 0 => item(p, names, Within::File),
                RBrace if p.has_errors() => p.leaf(Error),
                _ => item(p, names, Within::Block),
            },
        );
    })
}

/// Parses a unit, in which the body of a function may be one token.
pub(crate) fn parse_unit(tokens: Tokens<'_, Kind>, names: &Names<'_>) -> Parse {
    Parser::run(tokens, Unit, |p| {
        p.report_missing_tokens_at_gaps();
        let mut has_statements = false;
        p.items(
            "a declaration",
            |_| false,
            |p| resumes(p, names) && !p.at(RBrace),
            |p| {
                if guesses::starts_stray_statement(p, names) {
                    // People paste fragments, and one error serves for all their statements.
                    if !std::mem::replace(&mut has_statements, true) {
                        p.misplaced("a statement must be inside a function");
                    }
                    item(p, names, Within::Block);
                } else if p.at(RBrace) && p.has_errors() {
                    p.leaf(Error);
                } else {
                    item(p, names, Within::File);
                }
            },
        );
    })
}

/// Whether a statement or a declaration is likely to start here, or a block to end.
fn resumes(p: &Parser<'_>, names: &Names<'_>) -> bool {
    p.at_any(&[LBrace, RBrace, FunctionBody])
        || starts_with_keyword(p)
        || (p.at_line_start()
            && (starts_specifiers(p, names, 0) || p.at_any(&[Name, AsmKw, AssertionKeyword])))
}

fn end_with_semicolon(p: &mut Parser<'_>, names: &Names<'_>) {
    p.terminate(Semi, |p| resumes(p, names));
}

/// Parses `(`, `content` and `)`.
fn parenthesized(p: &mut Parser<'_>, content: impl FnOnce(&mut Parser<'_>)) {
    if p.at(LParen) { bracketed(p, RParen, content) } else { p.expected("`(`") }
}

/// Parses the `(` or `[` that the parser is at, `content` and `closer`.
fn bracketed(p: &mut Parser<'_>, closer: Kind, content: impl FnOnce(&mut Parser<'_>)) {
    p.bump();
    p.nested(&ALL_BRACKETS, content);
    if !p.expect(closer) {
        p.skip_balanced(&PARENTHESES);
        p.eat(closer);
    }
}

/// Parses `{`, `content` and `}`.
fn braced(p: &mut Parser<'_>, content: impl FnOnce(&mut Parser<'_>)) {
    const BRACES: Brackets<Kind> = Brackets { open: &[LBrace], close: &[RBrace], stop: &[] };
    p.bump();
    p.nested(&BRACES, content);
    if !p.expect(RBrace) {
        p.skip_balanced(&Brackets { stop: &[Semi], ..BRACES });
        p.eat(RBrace);
    }
}

/// Parses none or more of `item` before a `}`, with commas between them and perhaps after the last.
fn listed(p: &mut Parser<'_>, mut item: impl FnMut(&mut Parser<'_>)) {
    while !p.at(RBrace) {
        item(p);
        if !p.eat(Comma) {
            return;
        }
    }
}
