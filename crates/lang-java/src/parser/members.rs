//! Fields, methods, constructors and initializers.

use scopewell_frontend::syntax::Marker;

use super::{
    Parser,
    classes::{at_type_declaration, type_declaration},
    forbid_token,
    lookahead::at_variable_name,
    modifiers::{Keywords, annotations, at_modifier, element_value, modifiers},
    names::{check_simple_type, name},
    owner::{Outer, Owner, Sort},
    parameters::{Taker, parameters},
    recovery::{
        at_body_without_brace, at_member, at_method_header, at_stray_statement,
        at_unopened_parameters, end_statement, skip_debris,
    },
    statements::{block, block_content, block_to_the_end, statements},
    types::{Given, at_dim, at_type, class_name, dims, type_clause, type_or_void, type_parameters},
    variables::{Home, declarators},
};
use crate::generated::Kind::*;

/// Parses a member if one starts here, and says whether one did.
pub(super) fn member(p: &mut Parser<'_>, owner: Owner<'_>) -> bool {
    if at_stray_statement(p) {
        stray_statements(p);
        return true;
    }
    let found = at_modifier(p) || at_type(p) || at_type_declaration(p) || p.at_any(&[Lt, LBrace]);
    if found {
        let (start, keywords) = (p.start(), modifiers(p));
        member_after_modifiers(p, start, &keywords, owner);
    }
    found
}

/// A method, a constructor or an initializer that has no error before its block, and is all the text.
pub(super) fn skimmed_member(p: &mut Parser<'_>) {
    let start = p.start();
    modifiers(p);
    field_or_code(p, start, None, block_to_the_end);
}

pub(super) fn member_after_modifiers(
    p: &mut Parser<'_>,
    start: Marker,
    keywords: &Keywords,
    owner: Owner<'_>,
) {
    if at_type_declaration(p) || at_class_without_keyword(p, owner.sort) {
        let outer = if keywords.has(StaticKw) { Outer::None } else { owner.as_outer() };
        return type_declaration(p, start, outer);
    }
    if p.at(LBrace) {
        check_initializer(p, keywords, owner.sort);
    }
    field_or_code(p, start, Some(owner), |p| match p.nth(1) {
        UnparsedCode => {
            p.node(Block, |p| _ = p.eat(LBrace) && p.eat(UnparsedCode) && p.expect(RBrace))
        }
        _ => block(p),
    });
}

/// JLS 8.6, 8.7 and 9.1.5.
fn check_initializer(p: &mut Parser<'_>, keywords: &Keywords, owner: Sort) {
    if owner.is_interface() || (owner == Sort::File && !p.has_errors()) {
        forbid_token(p, &format!("{} cannot have an initializer block", owner.describe()));
    } else if let Some(annotation) = keywords.first_annotation {
        p.forbid(annotation, "an initializer block cannot have annotations");
    } else {
        keywords.allow_only(p, &[StaticKw], "an initializer block");
    }
}

/// What parses a member's block, from its `{` on.
type Code = fn(&mut Parser<'_>);

fn field_or_code(p: &mut Parser<'_>, start: Marker, owner: Option<Owner<'_>>, code: Code) {
    if p.at(LBrace) {
        code(p);
        return start.complete(p, InitializerBlock);
    }
    let is_generic = p.at(Lt);
    type_parameters(p);
    if p.at(Name) && matches!(p.nth(1), LParen | LBrace) {
        constructor(p, owner, code);
        return start.complete(p, ConstructorDecl);
    }
    if is_generic {
        annotations(p);
    }
    if !at_type(p) {
        p.expected("a declaration");
        return start.complete(p, Error);
    }
    let is_void = p.at(VoidKw);
    let ty = type_or_void(p);
    if is_generic || is_void || at_method_name(p) {
        method(p, ty, owner, code);
        start.complete(p, MethodDecl);
    } else {
        declarators(p, Home::Class, ty);
        end_statement(p);
        start.complete(p, FieldDecl);
    }
}

// clas A extends B {}
// A {}
fn at_class_without_keyword(p: &Parser<'_>, owner: Sort) -> bool {
    match (p.current(), p.nth(1)) {
        (Name, Name) => matches!(p.nth(2), LBrace | ExtendsKw | ImplementsKw),
        (Name, LBrace) => owner != Sort::Record,
        (Name, next) => matches!(next, ExtendsKw | ImplementsKw),
        _ => false,
    }
}

/// Whether a member that has got past its type goes on as a method, perhaps a broken one.
fn at_method_name(p: &Parser<'_>) -> bool {
    match (p.current(), p.nth(1)) {
        (LParen, _) | (Name, LParen | LBrace) => true,
        (Name, Eq | Semi | Comma | LBracket) => false,
        _ => at_unopened_parameters(p),
    }
}

// Point(int x) throws E {}
// Point {}
fn constructor(p: &mut Parser<'_>, owner: Option<Owner<'_>>, code: Code) {
    if let Some(owner) = owner {
        check_constructor_name(p, owner);
    }
    name(p);
    if p.at(LParen) {
        parameters(p, Taker::Constructor(owner));
    }
    type_clause(p, ThrowsKw, ThrowsClause, class_name);
    body(p, "`{`", code);
}

/// After an error, a misplaced brace may have put a constructor into another class than its own.
fn check_constructor_name(p: &mut Parser<'_>, owner: Owner<'_>) {
    let Some(class) = owner.name.filter(|_| !owner.sort.is_interface()) else { return };
    if owner.is_named(p.nth_text(0)) {
        check_simple_type(p);
    } else if !p.has_errors() {
        forbid_token(
            p,
            &format!("a method needs a result type, and a constructor must be named `{class}`"),
        );
    }
}

// f(int n) throws E {}
// value() default 1;
fn method(p: &mut Parser<'_>, result: Given, owner: Option<Owner<'_>>, code: Code) {
    if at_variable_name(p) || (p.at(Name) && p.nth(1) == LParen) {
        name(p);
    } else {
        p.missing("a name");
    }
    parameters(p, Taker::Method(owner));
    if result == Given::Void && at_dim(p) {
        forbid_token(p, "there are no arrays of `void`");
    }
    dims(p);
    type_clause(p, ThrowsKw, ThrowsClause, class_name);
    if p.at(DefaultKw) && !p.peek(1, at_member) {
        p.node(DefaultValue, |p| {
            p.bump();
            element_value(p);
        });
    }
    if p.at(Semi) { end_statement(p) } else { body(p, "`{` or `;`", code) }
}

fn body(p: &mut Parser<'_>, what: &str, code: Code) {
    if p.at(LBrace) {
        return code(p);
    }
    let is_header_whole = !p.is_recovering();
    p.missing(what);
    if is_header_whole && at_body_without_brace(p) {
        return p.node(Block, |p| block_content(p, &[]));
    }
    skip_debris(p);
    if p.at(LBrace) { block(p) } else { _ = p.eat(Semi) }
}

/// Statements among members are most often the rest of a method that one `}` too many has closed.
/// They are one error, and take with them the `}` that was meant to close it.
fn stray_statements(p: &mut Parser<'_>) {
    p.misplaced("a statement must be inside a method, a constructor or an initializer");
    p.node(InitializerBlock, |p| {
        p.node(Block, |p| {
            statements(p, |p| p.at(RBrace) || at_member(p) || at_method_header(p));
            if p.at(RBrace) && p.peek(1, |p| p.at(RBrace) || at_member(p)) {
                p.bump();
            }
        });
    });
}
