//! Blocks, labels and simple statements.

use super::{
    ALL_BRACKETS, Names, Parser,
    annotations::attributes,
    assembly::assembly,
    braced, control,
    declarations::{Within, declaration, static_assertion},
    end_with_semicolon,
    expressions::{expression, range_or_value, starts_expression},
    guesses::{
        after_attributes, starts_attributed_statement, starts_declaration, starts_specifiers,
    },
    names::Enclosure,
    restrictions::{forbid_any, forbid_here},
    resumes,
};
use crate::generated::Kind::*;

pub(super) fn starts_with_keyword(p: &Parser<'_>) -> bool {
    p.at_any(&[
        IfKw, SwitchKw, WhileKw, DoKw, ForKw, GotoKw, BreakKw, ContinueKw, ReturnKw, CaseKw,
        DefaultKw,
    ])
}

/// A declaration, or in a block a statement. It moves past nothing if none starts here.
pub(super) fn item(p: &mut Parser<'_>, names: &Names<'_>, within: Within) {
    let first = (0..).find(|&n| p.nth(n) != ExtensionKeyword).unwrap_or_default();
    match p.nth(first) {
        AssertionKeyword => static_assertion(p, names),
        AsmKw if first == 0 || within == Within::File => {
            p.node(AsmStmt, |p| assembly(p, names, within))
        }
        Semi if first == 0 => p.leaf(ExprStmt),
        _ if within == Within::Block => block_item(p, names),
        Name => declaration(p, names, within),
        _ if starts_specifiers(p, names, first) => declaration(p, names, within),
        _ => {}
    }
}

fn block_item(p: &mut Parser<'_>, names: &Names<'_>) {
    let is_attributed =
        p.at_any(&[AttributeKeyword, LBracket]) && starts_attributed_statement(p, names);
    match p.current() {
        _ if starts_label(p) => p.node(LabeledStmt, |p| labeled(p, names)),
        _ if is_attributed => {
            p.node(LabeledStmt, |p| {
                attributes(p, names);
                labeled(p, names);
            });
        }
        LBrace => block(p, names),
        FunctionBody => p.leaf(DetachedBlock),
        LabelKeyword => p.node(LocalLabels, |p| {
            p.bump();
            p.separated(Comma, |p| _ = p.expect(Name));
            end_with_semicolon(p, names);
        }),
        _ if starts_with_keyword(p) => control::statement(p, names),
        _ if starts_declaration(p, names) => declaration(p, names, Within::Block),
        _ if starts_expression(p) => expression_statement(p, names),
        _ => {}
    }
}

/// The one statement that an `if` or a loop governs.
pub(super) fn governed(p: &mut Parser<'_>, names: &Names<'_>) {
    if !p.at(LBrace) {
        check_is_no_declaration(p, names);
    }
    single_item(p, names);
}

/// Labels and attributes make no statement of a declaration.
fn check_is_no_declaration(p: &mut Parser<'_>, names: &Names<'_>) {
    let label = if p.at(Name) && p.nth(1) == Colon { 2 } else { 0 };
    // After a GNU attribute, gcc does take a declaration for a statement.
    if p.nth(label) == AttributeKeyword {
        return;
    }
    let start = label + p.peek(label, after_attributes);
    let start = (start..).find(|&n| p.nth(n) != ExtensionKeyword).unwrap_or(start);
    let declaration = p.peek(start, |p| {
        let is_specifier = starts_specifiers(p, names, 0) && !starts_label(p);
        (is_specifier || p.at(AssertionKeyword)).then(|| p.current_range())
    });
    forbid_any(p, declaration, "a declaration is no statement, and needs braces around it here");
}

fn single_item(p: &mut Parser<'_>, names: &Names<'_>) {
    if p.at(LBrace) {
        return block(p, names);
    }
    p.nested(&ALL_BRACKETS, |p| {
        let before = p.progress();
        item(p, names, Within::Block);
        if p.progress() == before {
            p.expected("a statement");
        }
    });
}

pub(super) fn block(p: &mut Parser<'_>, names: &Names<'_>) {
    names.scope(|| block_in_this_scope(p, names));
}

pub(super) fn block_in_this_scope(p: &mut Parser<'_>, names: &Names<'_>) {
    let (enclosure, mut is_at_start) = (Enclosure { has_body: true, ..names.enclosure() }, true);
    let next_item = |p: &mut Parser<'_>| {
        if !p.at(LabelKeyword) {
            is_at_start = false;
        } else if !is_at_start {
            forbid_here(p, "local labels must be declared at the start of their block");
        }
        item(p, names, Within::Block);
    };
    let items = |p: &mut Parser<'_>| {
        p.items("a statement", |p| p.at(RBrace), |p| resumes(p, names), next_item)
    };
    names.enclosed(enclosure, || p.node(Block, |p| braced(p, items)));
}

fn expression_statement(p: &mut Parser<'_>, names: &Names<'_>) {
    let (whole, callee) = (p.start(), (p.at(Name) && p.nth(1) == LParen).then(|| p.nth_text(0)));
    expression(p, names);
    let is_followed =
        p.at(LBrace) || (names.is_incomplete() && (p.at(Name) || starts_with_keyword(p)));
    if is_followed && !p.is_recovering() && callee.is_some_and(|it| names.is_undeclared(it)) {
        single_item(p, names);
        return whole.complete(p, MacroStmt);
    }
    end_with_semicolon(p, names);
    whole.complete(p, ExprStmt);
}

fn starts_label(p: &Parser<'_>) -> bool {
    p.at_any(&[CaseKw, DefaultKw]) || (p.at(Name) && p.nth(1) == Colon)
}

// again: case 1 ... 3: default: n++;
fn labeled(p: &mut Parser<'_>, names: &Names<'_>) {
    while starts_label(p) {
        p.node(Label, |p| {
            if p.eat(CaseKw) {
                range_or_value(p, names);
            } else {
                p.bump();
            }
            p.expect(Colon);
            if p.at(AttributeKeyword) {
                attributes(p, names);
            }
        });
    }
    if !p.at(RBrace) {
        single_item(p, names);
    }
}
