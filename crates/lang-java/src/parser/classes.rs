//! Classes, interfaces, enums, records and annotation types.

use scopewell_frontend::syntax::Marker;

use super::{
    Parser,
    delimiters::IN_BRACES,
    lookahead::after_annotations,
    members::member,
    modifiers::modifiers,
    primaries::arguments,
    recovery::{at_member, resumes, skip_debris},
    types::{type_clause, type_parameters},
    variables::parameters,
    word,
};
use crate::generated::Kind::{self, *};

/// Whether a type declaration goes on here, after its modifiers.
pub(super) fn at_type_declaration(p: &Parser<'_>) -> bool {
    match p.current() {
        ClassKw | InterfaceKw | EnumKw => true,
        At => p.nth(1) == InterfaceKw,
        Name => {
            p.nth(1) == Name && matches!(p.nth(2), LParen | Lt | LBrace) && word(p, 0) == RecordKw
        }
        _ => false,
    }
}

// class A<T> extends B implements C permits D {}
// record Point(int x, int y) {}
pub(super) fn type_declaration(p: &mut Parser<'_>, start: Marker) {
    p.eat(At);
    let keyword = word(p, 0);
    if matches!(keyword, ClassKw | InterfaceKw | EnumKw | RecordKw) {
        p.bump_as(keyword);
    } else {
        p.expected("`class`, `interface`, `enum` or `record`");
        if p.nth(1) == Name {
            p.leaf(Error);
        }
    }
    p.expect(Name);
    type_parameters(p);
    if keyword == RecordKw {
        parameters(p);
    }
    type_clause(p, ExtendsKw, ExtendsClause);
    type_clause(p, ImplementsKw, ImplementsClause);
    type_clause(p, PermitsKw, PermitsClause);
    if !p.at(LBrace) {
        p.missing("`{`");
        skip_debris(p);
    }
    if p.at(LBrace) || !(p.eat(Semi) || p.at(RBrace) || at_type_declaration(p)) {
        class_body(p, keyword);
    }
    start.complete(p, TypeDecl);
}

// { int n; void f() {} }
pub(super) fn class_body(p: &mut Parser<'_>, keyword: Kind) {
    p.node(ClassBody, |p| {
        p.eat(LBrace);
        p.nested(&IN_BRACES, |p| {
            if keyword == EnumKw {
                enum_constants(p);
            }
            p.items(
                "a member",
                |p| p.at(RBrace),
                resumes,
                |p| _ = p.eat(Semi) || member(p, keyword),
            );
        });
        p.expect(RBrace);
    });
}

// RED, GREEN(2), BLUE { },
fn enum_constants(p: &mut Parser<'_>) {
    if p.at(Comma) && matches!(p.nth(1), Semi | RBrace) {
        p.bump();
    }
    let ends = |p: &Parser<'_>| p.at_any(&[Semi, RBrace]) || at_member_of_enum(p);
    p.items(
        "an enum constant",
        ends,
        |p| p.at(Name),
        |p| {
            if after_annotations(p)[0] != Name {
                return;
            }
            p.node(EnumConstant, enum_constant);
            if !p.eat(Comma) && !ends(p) {
                p.missing("`,` or `;`");
            }
        },
    );
    if !p.at(RBrace) {
        p.expect(Semi);
    }
}

/// Whether the members start although no `;` has ended the constants.
fn at_member_of_enum(p: &Parser<'_>) -> bool {
    match after_annotations(p) {
        [Name, Name] => at_member(p) || matches!(p.nth(2), Eq | Semi),
        [Name, next] => matches!(next, Lt | LBracket | Dot),
        _ => p.at(At) || resumes(p),
    }
}

// @Deprecated GREEN(2) { }
fn enum_constant(p: &mut Parser<'_>) {
    modifiers(p);
    p.expect(Name);
    if p.at(LParen) {
        arguments(p);
    }
    if p.at(LBrace) {
        class_body(p, ClassKw);
    }
}
