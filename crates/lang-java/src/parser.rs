//! Java's grammar. It never backtracks: `lookahead` settles what the next token alone does not.

mod classes;
mod control;
mod delimiters;
mod expressions;
mod files;
mod lookahead;
mod members;
mod modifiers;
mod operators;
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
    run(lex(text), files::file)
}

/// Parses a file but for the code of its members. After any error outside that, the braces are no
/// sure sign of where it ends.
pub(crate) fn skim(text: &str) -> Option<Parse> {
    Some(run(lexer::skim(text), files::file)).filter(|it| it.errors().is_empty())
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

// java.util.List
fn qualified_name(p: &mut Parser<'_>) {
    p.node(QualifiedName, |p| {
        p.expect(Name);
        while p.at(Dot) && p.nth(1) != Star {
            p.bump();
            p.expect(Name);
        }
    });
}
