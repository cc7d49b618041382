//! Operands.

use super::{
    ALL_BRACKETS, Names, Parser,
    annotations::unparsed_group,
    declarations::Within,
    declarators::{check_blocks, declarator, type_name},
    expressions::{argument, assignment, expression},
    guesses::starts_specifiers,
    initializers::designators,
    parenthesized,
    restrictions::{
        forbid_here,
        literals::{check_character, check_number, check_string},
    },
    specifiers::specifiers,
    statements::{block, block_in_this_scope},
};
use crate::generated::Kind::{self, *};

pub(super) const PRIMARY_STARTS: &[Kind] =
    &[Name, Number, Character, String, Constant, LParen, SelectionKeyword, BuiltIn, OffsetKeyword];

pub(super) fn primary(p: &mut Parser<'_>, names: &Names<'_>) {
    match p.current() {
        Name if p.nth(1) == String && names.is_undeclared(p.nth_text(0)) => strings(p, names),
        Name => p.leaf(NameExpr),
        Number => {
            check_number(p, names);
            p.leaf(Literal);
        }
        Character => {
            check_character(p, names);
            p.leaf(Literal);
        }
        Constant => p.leaf(Literal),
        String => strings(p, names),
        LParen if p.nth(1) == LBrace => p.node(StmtExpr, |p| statements(p, names)),
        LParen => p.node(ParenExpr, |p| parenthesized(p, |p| expression(p, names))),
        SelectionKeyword => with_arguments(p, GenericExpr, |p| selection(p, names)),
        // Its operands are versions of systems, as in `macOS 10.12, *`.
        BuiltIn if p.nth_text(0) == "__builtin_available" => p.node(BuiltInExpr, |p| {
            p.bump();
            p.node(MacroArguments, unparsed_group);
        }),
        Caret if matches!(p.nth(1), LBrace | LParen) || starts_specifiers(p, names, 1) => {
            p.node(BlockLiteral, |p| p.nested(&ALL_BRACKETS, |p| block_literal(p, names)))
        }
        BuiltIn => {
            with_arguments(p, BuiltInExpr, |p| p.separated(Comma, |p| argument(p, names, true)))
        }
        OffsetKeyword => with_arguments(p, OffsetofExpr, |p| offset(p, names)),
        _ => p.expected("an expression"),
    }
}

// ({ int twice = 2 * n; twice; })
fn statements(p: &mut Parser<'_>, names: &Names<'_>) {
    // A header that no unit includes may be meant for a body.
    if !names.enclosure().has_body && !names.is_incomplete() {
        forbid_here(p, "a statement expression must be inside a function");
    }
    parenthesized(p, |p| block(p, names));
}

// ^{ n++; }  ^(int a) { return a; }  ^long (void) { return 1; }
fn block_literal(p: &mut Parser<'_>, names: &Names<'_>) {
    check_blocks(p, names);
    p.bump();
    if starts_specifiers(p, names, 0) {
        specifiers(p, names, Within::TypeName);
    }
    let parameters = declarator(p, names, Within::TypeName).parameters.unwrap_or_default();
    names.scope(|| {
        parameters.names.iter().for_each(|name| names.declare(name, false));
        if p.at(LBrace) { block_in_this_scope(p, names) } else { p.missing("`{`") }
    });
}

// "%" PRIu64 "\n", where the macro in the middle is not known
fn strings(p: &mut Parser<'_>, names: &Names<'_>) {
    let is_macro = |p: &Parser<'_>| {
        p.at(Name)
            && matches!(p.nth(1), String | Comma | RParen)
            && names.is_undeclared(p.nth_text(0))
    };
    p.node(Literal, |p| {
        let mut prefix = "";
        while p.at(String) || is_macro(p) {
            if p.at(String) {
                check_string(p, names, &mut prefix);
                p.bump();
            } else {
                p.leaf(UnknownMacro);
            }
        }
    });
}

fn with_arguments(p: &mut Parser<'_>, kind: Kind, arguments: impl FnOnce(&mut Parser<'_>)) {
    p.node(kind, |p| {
        p.bump();
        parenthesized(p, arguments);
    });
}

// _Generic(x, float: sinf, default: sin)
fn selection(p: &mut Parser<'_>, names: &Names<'_>) {
    argument(p, names, true);
    if p.at(RParen) && !names.is_incomplete() {
        forbid_here(p, "`_Generic` needs at least one association");
    }
    let mut has_default = false;
    while p.eat(Comma) {
        p.node(Association, |p| {
            if p.at(DefaultKw) && std::mem::replace(&mut has_default, true) {
                forbid_here(p, "this `_Generic` already has a `default`");
            }
            if !p.eat(DefaultKw) {
                type_name(p, names);
            }
            p.expect(Colon);
            assignment(p, names);
        });
    }
}

// __builtin_offsetof(struct grid, rows[2].width)
fn offset(p: &mut Parser<'_>, names: &Names<'_>) {
    type_name(p, names);
    if p.expect(Comma) {
        p.node(Designator, |p| p.expect(Name));
        designators(p, names);
    }
}
