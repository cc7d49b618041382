//! WIG's grammar: the service and its declarations.

mod expressions;
mod html;
mod statements;

use scopewell_frontend::syntax::{self, Parse};

use self::statements::block;
use crate::{
    generated::Kind::{self, *},
    lexer::lex,
};

type Parser<'t> = syntax::Parser<'t, Kind>;

const SIMPLE_TYPES: &[Kind] = &[IntKw, BoolKw, StringKw, VoidKw];
const TOP_LEVEL: &[Kind] = &[ServiceKw, ConstKw, SchemaKw, SessionKw];
const STATEMENTS: &[Kind] = &[ShowKw, ExitKw, ReturnKw, IfKw, WhileKw];
/// The order that a service's declarations must come in.
const SECTIONS: [Kind; 5] = [Html, Schema, VarDecl, Function, Session];

pub(crate) fn parse(text: &str) -> Parse {
    Parser::run(lex(text), File, |p| p.programs(&[ServiceKw], |p| p.node(Service, service)))
}

/// Whether recovery should stop here.
fn resumes(p: &Parser<'_>) -> bool {
    p.at_any(TOP_LEVEL)
        || p.at_any(STATEMENTS)
        || p.at_any(&[LBrace, RBrace])
        || (p.at_line_start() && (starts_type(p) || (p.at(Name) && matches!(p.nth(1), Eq | Dot))))
}

fn starts_type(p: &Parser<'_>) -> bool {
    p.at_any(SIMPLE_TYPES) || (p.at(TupleKw) && p.nth(1) != LBrace)
}

/// The kind of the top-level declaration that starts here.
fn item_kind(p: &Parser<'_>) -> Option<Kind> {
    match p.current() {
        ConstKw | HtmlKw => Some(Html),
        SchemaKw => Some(Schema),
        SessionKw => Some(Session),
        // Only a schema has a `{` after its name, whatever became of its keyword.
        Name if (p.nth(1), p.nth(2)) == (Name, LBrace) => Some(Schema),
        Name if (p.nth(1), p.nth(2), p.nth(3)) == (LParen, RParen, LBrace) => Some(Function),
        // Two names are a declaration with a type that the language does not have.
        _ if !starts_type(p) && (p.current(), p.nth(1)) != (Name, Name) => None,
        _ if p.nth(after_declared_name(p)) == LParen => Some(Function),
        _ => Some(VarDecl),
    }
}

/// How far ahead the token after a type and a name is.
fn after_declared_name(p: &Parser<'_>) -> usize {
    2 + usize::from(p.at(TupleKw))
}

// service { const html H = <html></html>; session S() { exit H; } }
fn service(p: &mut Parser<'_>) {
    p.expect(ServiceKw);
    p.close(LBrace, |p| item_kind(p).is_some());
    let (mut previous, mut has_session) = (None, false);
    let ends = |p: &Parser<'_>| {
        p.at(ServiceKw) || (p.at(RBrace) && !matches!(p.nth(1), SessionKw | RBrace))
    };
    let resumes = |p: &Parser<'_>| p.at_any(TOP_LEVEL) || (p.at_line_start() && starts_type(p));
    p.items("a declaration", ends, resumes, |p| {
        let Some(kind) = item_kind(p) else { return };
        // A function with no known type may be a session whose keyword is missing or misspelt.
        has_session |= kind == Session || (kind == Function && p.at(Name));
        p.node(kind, |p| item(p, kind, previous));
        previous = Some(kind);
    });
    if p.at(RBrace) && !has_session {
        p.misplaced("a service needs at least one session");
    }
    p.expect(RBrace);
}

fn item(p: &mut Parser<'_>, kind: Kind, previous: Option<Kind>) {
    const ORDER: &str =
        "declarations must come in the order html, schemas, variables, functions, sessions";
    let section = |kind| SECTIONS.iter().position(|&it| it == kind);
    match previous {
        None if kind != Html => p.misplaced("a service must start with an html constant"),
        // Up to its name, a variable after a function could still be another function.
        Some(Function) if kind == VarDecl => p.misplaced_at(after_declared_name(p), ORDER),
        Some(previous) if section(previous) > section(kind) => p.misplaced(ORDER),
        _ => {}
    }
    match kind {
        Html => html::constant(p),
        Schema => schema(p),
        Session => session(p),
        Function => function(p),
        _ => variables(p),
    }
}

// schema Order { string item; int count; }
fn schema(p: &mut Parser<'_>) {
    if !p.expect(SchemaKw) {
        p.leaf(Error);
    }
    p.expect(Name);
    p.close(LBrace, resumes);
    p.items(
        "a field",
        |p| p.at(RBrace) || p.at_any(TOP_LEVEL),
        starts_type,
        |p| {
            if item_kind(p) == Some(VarDecl) || (p.at(Name) && p.nth(1) == Semi) {
                p.node(Field, field);
            }
        },
    );
    p.expect(RBrace);
}

fn field(p: &mut Parser<'_>) {
    ty(p, false);
    p.expect(Name);
    p.terminate(Semi, resumes);
}

// int a, b;
fn variables(p: &mut Parser<'_>) {
    ty(p, true);
    p.separated(Comma, |p| _ = p.expect(Name));
    p.terminate(Semi, resumes);
}

// int price(tuple Order o) { … }
fn function(p: &mut Parser<'_>) {
    ty(p, true);
    p.expect(Name);
    p.node(ParamList, |p| {
        p.expect(LParen);
        p.separated_until(Comma, RParen, |p| p.node(Param, parameter));
        p.close(RParen, resumes);
    });
    block(p);
}

fn parameter(p: &mut Parser<'_>) {
    ty(p, true);
    p.expect(Name);
}

// session Buy() { … }
fn session(p: &mut Parser<'_>) {
    p.bump();
    p.expect(Name);
    p.expect(LParen);
    p.close(RParen, resumes);
    block(p);
}

/// An unknown type is taken in, so that the name after it is still declared.
fn ty(p: &mut Parser<'_>, allows_tuple: bool) {
    p.node(Type, |p| {
        let is_allowed = p.at_any(SIMPLE_TYPES) || (allows_tuple && p.at(TupleKw));
        if !is_allowed {
            p.expected(if allows_tuple { "a type" } else { "`int`, `bool` or `string`" });
        }
        if p.eat(TupleKw) {
            p.expect(Name);
        } else if p.at_any(SIMPLE_TYPES) || (p.at(Name) && p.nth(1) == Name) {
            p.bump();
        }
    });
}
