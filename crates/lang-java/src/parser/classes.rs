//! Classes, interfaces, enums, records and annotation types.

use scopewell_frontend::syntax::{Marker, SyntaxKind};

use super::{
    Parser,
    delimiters::IN_BRACES,
    forbid_token,
    lookahead::after_annotations,
    members::member,
    modifiers::modifiers,
    names::{name, type_name},
    owner::{Outer, Owner, Sort},
    parameters::{Taker, parameters},
    primaries::arguments,
    recovery::{at_member, resumes, skip_debris},
    types::{ty, type_clause, type_parameters},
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
pub(super) fn type_declaration(p: &mut Parser<'_>, start: Marker, outer: Outer<'_>) {
    let is_annotation = p.eat(At);
    let keyword = word(p, 0);
    let sort = if is_annotation { Sort::AnnotationInterface } else { Sort::of(keyword) };
    if matches!(keyword, ClassKw | InterfaceKw | EnumKw | RecordKw) {
        p.bump_as(keyword);
    } else {
        p.expected("`class`, `interface`, `enum` or `record`");
        if p.nth(1) == Name {
            p.leaf(Error);
        }
    }
    let outer = if sort == Sort::Class { outer } else { Outer::None };
    let owner = Owner { sort, name: p.at(Name).then(|| p.nth_text(0)), outer };
    type_name(p);
    if p.at(Lt) && sort == Sort::Enum {
        forbid_token(p, "an enum cannot have type parameters");
    }
    type_parameters(p);
    if sort == Sort::Record {
        parameters(p, Taker::Record);
    }
    clauses(p, sort);
    if !p.at(LBrace) {
        p.missing("`{`");
        skip_debris(p);
    }
    if p.at(LBrace) || !(p.eat(Semi) || p.at(RBrace) || at_type_declaration(p)) {
        class_body(p, owner);
    }
    start.complete(p, TypeDecl);
}

// extends A implements B, C permits D
fn clauses(p: &mut Parser<'_>, sort: Sort) {
    let allow_in = |p: &mut Parser<'_>, keyword: Kind, sorts: &[Sort]| {
        if word(p, 0) == keyword && !sorts.contains(&sort) {
            forbid_token(p, &format!("{} has no {} clause", sort.describe(), keyword.describe()));
        }
    };
    allow_in(p, ExtendsKw, &[Sort::Class, Sort::Interface]);
    let mut count = 0_usize;
    type_clause(p, ExtendsKw, ExtendsClause, |p| {
        count += 1;
        if count == 2 && sort == Sort::Class {
            forbid_token(p, "a class can extend only one class");
        }
        ty(p);
    });
    allow_in(p, ImplementsKw, &[Sort::Class, Sort::Enum, Sort::Record]);
    type_clause(p, ImplementsKw, ImplementsClause, ty);
    type_clause(p, PermitsKw, PermitsClause, ty);
}

// { int n; void f() {} }
pub(super) fn class_body(p: &mut Parser<'_>, owner: Owner<'_>) {
    p.node(ClassBody, |p| {
        p.eat(LBrace);
        p.nested(&IN_BRACES, |p| {
            if owner.sort == Sort::Enum {
                enum_constants(p);
            }
            p.items("a member", |p| p.at(RBrace), resumes, |p| _ = p.eat(Semi) || member(p, owner));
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
    name(p);
    if p.at(LParen) {
        arguments(p);
    }
    if p.at(LBrace) {
        class_body(p, Owner::ANONYMOUS);
    }
}
