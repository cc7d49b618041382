//! Declarations, and definitions of functions.

use rustc_hash::FxHashSet;
use scopewell_frontend::syntax::{Marker, TextRange};

use super::{
    ALL_BRACKETS, Names, Parser,
    annotations::{attributes, trailing_annotations, unknown_macro},
    declarators::{Parameters, Shape, declarator},
    end_with_semicolon,
    expressions::{assignment, conditional, starts_expression},
    guesses::{looks_like_macro, starts_declaration},
    initializers::initializer,
    parenthesized,
    restrictions::{forbid_any, forbid_here},
    specifiers::{Specified, specifiers},
    statements::block_in_this_scope,
};
use crate::generated::Kind::*;

/// Where a declaration stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Within {
    File,
    Block,
    ForStart,
    Members,
    Parameters,
    /// Between the head of a definition in the style of K&R and its body.
    OldStyleParameters,
    TypeName,
}

// static int a = 1, *b;   int twice(int n) { return 2 * n; }
pub(super) fn declaration(p: &mut Parser<'_>, names: &Names<'_>, within: Within) {
    declaration_of(p, names, within, &mut |_| {});
}

/// Shows `visit` each declarator that no body follows.
pub(super) fn declaration_of(
    p: &mut Parser<'_>,
    names: &Names<'_>,
    within: Within,
    visit: &mut dyn FnMut(Shape),
) {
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
        if let Some(parameters) = &shape.parameters
            && within != Within::Members
            && starts_body(p, names, parameters)
        {
            specified.storage.check_definition(p, within);
            forbid_any(p, shape.asm_label, "a function's definition cannot have an `asm` label");
            let message = "`[*]` is allowed only in a prototype, and not in a definition";
            forbid_any(p, parameters.unspecified_length, message);
            names.scope(|| function_body(p, names, parameters));
            return whole.complete(p, Function);
        }
        finish_declarator(p, names, first, (within, &specified), &shape);
        visit(shape);
        while p.eat(Comma) {
            let next = p.start();
            let shape = declared(p, names, within, specified.is_typedef);
            finish_declarator(p, names, next, (within, &specified), &shape);
            visit(shape);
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
    if !matches!(within, Within::File | Within::Members)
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
    let mut shape = if is_padding { Shape::default() } else { declarator(p, names, within) };
    if let Some(name) = shape.name.as_ref().filter(|_| within != Within::Members) {
        names.declare(name, is_typedef);
    }
    if !shape.parameters.as_ref().is_some_and(|it| it.are_untyped && p.at(Name)) {
        shape.asm_label = trailing_annotations(p, names);
    }
    shape
}

fn finish_declarator(
    p: &mut Parser<'_>,
    names: &Names<'_>,
    start: Marker,
    (within, specified): (Within, &Specified),
    shape: &Shape,
) {
    if within == Within::Members {
        forbid_any(p, shape.asm_label, "a member cannot have an `asm` label");
    }
    if within == Within::Members && p.at(Colon) {
        forbid_any(p, specified.storage.alignment, "a bit-field cannot have an alignment");
        p.node(BitWidth, |p| {
            p.bump();
            conditional(p, names);
        });
        attributes(p, names);
    }
    specified.storage.check_declared(p, names, within, shape);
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
    if starts_declaration(p, names) {
        old_style_declarations(p, names, parameters);
    }
    match p.current() {
        LBrace => block_in_this_scope(p, names),
        FunctionBody => p.bump(),
        _ => p.missing("`{`"),
    }
}

// int a, b; char *c;
fn old_style_declarations(p: &mut Parser<'_>, names: &Names<'_>, parameters: &Parameters) {
    let listed: FxHashSet<_> = parameters.names.iter().collect();
    let mut strangers = Vec::<(Box<str>, TextRange)>::new();
    let mut note = |shape: Shape| {
        strangers.extend(shape.name.filter(|it| !listed.contains(it)).zip(shape.name_range));
    };
    while starts_declaration(p, names) && !p.is_recovering() {
        p.nested(&ALL_BRACKETS, |p| {
            declaration_of(p, names, Within::OldStyleParameters, &mut note)
        });
    }
    // With no body after them, they are more likely to follow a prototype that lacks its semicolon.
    if p.at_any(&[LBrace, FunctionBody]) && !names.is_incomplete() {
        for (name, at) in strangers {
            p.forbid(at, &format!("`{name}` is not in the list of parameters"));
        }
    }
}

// _Static_assert(sizeof(long) == 8, "64 bits");
pub(super) fn static_assertion(p: &mut Parser<'_>, names: &Names<'_>) {
    p.node(StaticAssert, |p| {
        while p.eat(ExtensionKeyword) {}
        p.bump();
        parenthesized(p, |p| {
            assignment(p, names);
            if p.eat(Comma) {
                if !p.at_any(&[String, Name]) && starts_expression(p) {
                    forbid_here(p, "the message of an assertion must be a string");
                }
                assignment(p, names);
            }
        });
        end_with_semicolon(p, names);
    });
}
