//! Declarations, and definitions of functions.

use scopewell_frontend::syntax::Marker;

use super::{
    ALL_BRACKETS, Names, Parser,
    annotations::{attributes, trailing_annotations, unknown_macro},
    declarators::{Parameters, Shape, declarator},
    end_with_semicolon,
    expressions::{assignment, conditional},
    guesses::{looks_like_macro, starts_declaration},
    initializers::initializer,
    parenthesized,
    specifiers::specifiers,
    statements::block_in_this_scope,
};
use crate::generated::Kind::*;

/// Where a declaration stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Within {
    File,
    Block,
    Members,
    Parameters,
    TypeName,
}

// static int a = 1, *b;   int twice(int n) { return 2 * n; }
pub(super) fn declaration(p: &mut Parser<'_>, names: &Names<'_>, within: Within) {
    let whole = p.start();
    if is_call_of_unknown_macro(p, names, within) {
        return macro_call(p, names, whole);
    }
    let specified = specifiers(p, names, within);
    if specified.is_cut {
        return whole.complete(p, Declaration);
    } else if !p.at(Semi) {
        let first = p.start();
        let shape = declared(p, names, within, specified.is_typedef);
        if let Some(parameters) =
            shape.parameters.filter(|it| within != Within::Members && starts_body(p, names, it))
        {
            names.scope(|| function_body(p, names, &parameters));
            return whole.complete(p, Function);
        }
        finish_declarator(p, names, first, within);
        while p.eat(Comma) {
            let next = p.start();
            declared(p, names, within, specified.is_typedef);
            finish_declarator(p, names, next, within);
        }
    }
    // gcc lets the last member go without its semicolon.
    if within != Within::Members || !p.at(RBrace) {
        end_with_semicolon(p, names);
    }
    whole.complete(p, Declaration);
}

/// `MODULE_LICENSE("GPL");`, `TEST(sums) { ... }` or a lone `END_DECLS`, where a header is missing.
fn is_call_of_unknown_macro(p: &Parser<'_>, names: &Names<'_>, within: Within) -> bool {
    if within == Within::Block
        || !p.at(Name)
        || !names.is_incomplete()
        || !names.is_undeclared(p.nth_text(0))
    {
        return false;
    }
    let after = p.closing_bracket(1, &ALL_BRACKETS).filter(|_| p.nth(1) == LParen).unwrap_or(0) + 1;
    match (looks_like_macro(p.nth_text(0)), p.nth(after)) {
        (_, Semi | Eof | RBrace) => true,
        (true, LBrace | FunctionBody) => after > 1,
        (true, Name) => {
            after > 1 && p.nth_starts_line(after) && looks_like_macro(p.nth_text(after))
        }
        _ => false,
    }
}

fn macro_call(p: &mut Parser<'_>, names: &Names<'_>, whole: Marker) {
    p.node(Specifiers, unknown_macro);
    if p.at_any(&[LBrace, FunctionBody]) {
        names.scope(|| function_body(p, names, &Parameters::default()));
        return whole.complete(p, Function);
    }
    p.eat(Semi);
    whole.complete(p, Declaration);
}

fn declared(p: &mut Parser<'_>, names: &Names<'_>, within: Within, is_typedef: bool) -> Shape {
    let is_padding = within == Within::Members && p.at(Colon);
    let shape = if is_padding { Shape::default() } else { declarator(p, names, within) };
    if let Some(name) = shape.name.as_ref().filter(|_| within != Within::Members) {
        names.declare(name, is_typedef);
    }
    if !shape.parameters.as_ref().is_some_and(|it| it.are_untyped && p.at(Name)) {
        trailing_annotations(p, names);
    }
    shape
}

fn finish_declarator(p: &mut Parser<'_>, names: &Names<'_>, start: Marker, within: Within) {
    if within == Within::Members && p.at(Colon) {
        p.node(BitWidth, |p| {
            p.bump();
            conditional(p, names);
        });
        attributes(p, names);
    }
    if p.eat(Eq) {
        initializer(p, names);
    }
    start.complete(p, InitDeclarator);
}

fn starts_body(p: &Parser<'_>, names: &Names<'_>, parameters: &Parameters) -> bool {
    p.at_any(&[LBrace, FunctionBody]) || (parameters.are_untyped && starts_declaration(p, names))
}

fn function_body(p: &mut Parser<'_>, names: &Names<'_>, parameters: &Parameters) {
    parameters.names.iter().for_each(|name| names.declare(name, false));
    while starts_declaration(p, names) && !p.is_recovering() {
        p.nested(&ALL_BRACKETS, |p| declaration(p, names, Within::Block));
    }
    match p.current() {
        LBrace => block_in_this_scope(p, names),
        FunctionBody => p.bump(),
        _ => p.missing("`{`"),
    }
}

// _Static_assert(sizeof(long) == 8, "64 bits");
pub(super) fn static_assertion(p: &mut Parser<'_>, names: &Names<'_>) {
    p.node(StaticAssert, |p| {
        while p.eat(ExtensionKeyword) {}
        p.bump();
        parenthesized(p, |p| p.separated(Comma, |p| assignment(p, names)));
        end_with_semicolon(p, names);
    });
}
