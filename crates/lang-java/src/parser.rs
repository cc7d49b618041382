//! Java's grammar. It never backtracks: `lookahead` settles what the next token alone does not.
//!
//! It takes a little more than Java allows, so that such code keeps its tree, and
//! [forbids](syntax::Parser::forbid) the excess. Jzero has its own rules about that.

mod classes;
mod compact;
mod control;
mod creation;
mod delimiters;
mod expressions;
mod files;
mod literals;
mod lookahead;
mod members;
mod modifiers;
mod names;
mod operators;
mod owner;
mod parameters;
mod patterns;
mod postfix;
mod primaries;
mod recovery;
mod scan;
mod statements;
mod switches;
mod types;
mod variables;

use scopewell_frontend::syntax::{self, Parse, SyntaxKind, Tokens};

use crate::{
    generated::Kind::{self, *},
    lexer::{self, identifier, lex},
};

type Parser<'t> = syntax::Parser<'t, Kind>;

/// Parses a Java source file. The tree holds all of `text`, whatever that is.
pub(crate) fn parse(text: &str) -> Parse {
    with_errors_of_whole_file(run(lex(text), files::file), text)
}

/// Parses a file but for the code of its members. After any error outside that, the braces are no
/// sure sign of where it ends.
pub(crate) fn skim(text: &str) -> Option<Parse> {
    let parse = with_errors_of_whole_file(run(lexer::skim(text), files::file), text);
    parse.errors().is_empty().then_some(parse)
}

/// Parses a member whose code [`skim`] has passed over, and that lies in `depth` classes.
pub(crate) fn parse_member(text: &str, depth: usize) -> Parse {
    run(lex(text), |p| p.at_depth(depth, members::skimmed_member))
}

fn run(tokens: Tokens<'_, Kind>, grammar: impl FnOnce(&mut Parser<'_>)) -> Parse {
    Parser::run(tokens, File, |p| {
        p.report_missing_tokens_at_gaps();
        grammar(p);
    })
}

fn with_errors_of_whole_file(parse: Parse, text: &str) -> Parse {
    let mut errors = literals::malformed_unicode_escapes(&parse, text);
    errors.extend(compact::fault(&parse));
    if errors.is_empty() { parse } else { parse.with_errors(errors) }
}

/// Reports that the current token is not allowed here. The grammar goes on to parse as usual.
fn forbid_token(p: &mut Parser<'_>, message: &str) {
    p.forbid(p.current_range(), message);
}

/// The kind of the token `n` ahead, if the contextual keywords were reserved.
fn word(p: &Parser<'_>, n: usize) -> Kind {
    match p.nth(n) {
        Name => Kind::from_text(&identifier(p.nth_text(n))).unwrap_or(Name),
        other => other,
    }
}

/// Moves past the contextual `keyword` if it is the current token.
fn eat_word(p: &mut Parser<'_>, keyword: Kind) -> bool {
    let found = word(p, 0) == keyword;
    if found {
        p.bump_as(keyword);
    }
    found
}
