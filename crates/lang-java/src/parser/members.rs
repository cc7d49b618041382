//! Fields, methods, constructors and initializers.

use scopewell_frontend::syntax::Marker;

use super::{
    Parser,
    classes::{at_type_declaration, type_declaration},
    lookahead::at_variable_name,
    modifiers::{at_modifier, element_value, modifiers},
    recovery::{
        at_body_without_brace, at_member, at_method_header, at_stray_statement,
        at_unopened_parameters, end_statement, skip_debris,
    },
    statements::{block, block_content, block_to_the_end, statements},
    types::{at_type, dims, ty, type_clause, type_parameters},
    variables::{declarators, parameters},
};
use crate::generated::Kind::{self, *};

/// Parses a member if one starts here, and says whether one did. `owner` is the keyword of the
/// type that it belongs to, or `File`.
pub(super) fn member(p: &mut Parser<'_>, owner: Kind) -> bool {
    if at_stray_statement(p) {
        stray_statements(p);
        return true;
    }
    let found = at_modifier(p) || at_type(p) || at_type_declaration(p) || p.at_any(&[Lt, LBrace]);
    if found {
        let start = p.start();
        modifiers(p);
        member_after_modifiers(p, start, owner);
    }
    found
}

/// A method, a constructor or an initializer that has no error before its block, and is all the text.
pub(super) fn skimmed_member(p: &mut Parser<'_>) {
    let start = p.start();
    modifiers(p);
    field_or_code(p, start, block_to_the_end);
}

pub(super) fn member_after_modifiers(p: &mut Parser<'_>, start: Marker, owner: Kind) {
    if at_type_declaration(p) || at_class_without_keyword(p, owner) {
        return type_declaration(p, start);
    }
    field_or_code(p, start, |p| match p.nth(1) {
        UnparsedCode => {
            p.node(Block, |p| _ = p.eat(LBrace) && p.eat(UnparsedCode) && p.expect(RBrace))
        }
        _ => block(p),
    });
}

/// What parses a member's block, from its `{` on.
type Code = fn(&mut Parser<'_>);

fn field_or_code(p: &mut Parser<'_>, start: Marker, code: Code) {
    if p.at(LBrace) {
        code(p);
        return start.complete(p, InitializerBlock);
    }
    let is_generic = p.at(Lt);
    type_parameters(p);
    if p.at(Name) && matches!(p.nth(1), LParen | LBrace) {
        constructor(p, code);
        return start.complete(p, ConstructorDecl);
    }
    if !at_type(p) {
        p.expected("a declaration");
        return start.complete(p, Error);
    }
    let is_void = p.at(VoidKw);
    ty(p);
    if is_generic || is_void || at_method_name(p) {
        method(p, code);
        start.complete(p, MethodDecl);
    } else {
        declarators(p);
        end_statement(p);
        start.complete(p, FieldDecl);
    }
}

// clas A extends B {}
// A {}
fn at_class_without_keyword(p: &Parser<'_>, owner: Kind) -> bool {
    match (p.current(), p.nth(1)) {
        (Name, Name) => matches!(p.nth(2), LBrace | ExtendsKw | ImplementsKw),
        (Name, LBrace) => owner != RecordKw,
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
fn constructor(p: &mut Parser<'_>, code: Code) {
    p.bump();
    if p.at(LParen) {
        parameters(p);
    }
    type_clause(p, ThrowsKw, ThrowsClause);
    body(p, "`{`", code);
}

// f(int n) throws E {}
// value() default 1;
fn method(p: &mut Parser<'_>, code: Code) {
    if at_variable_name(p) || (p.at(Name) && p.nth(1) == LParen) {
        p.bump();
    } else {
        p.missing("a name");
    }
    parameters(p);
    dims(p);
    type_clause(p, ThrowsKw, ThrowsClause);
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
