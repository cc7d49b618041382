//! Switch statements and switch expressions.

use super::{
    Parser,
    control::head,
    delimiters::IN_BRACES,
    eat_word,
    expressions::expression_before_arrow,
    lookahead::at_pattern,
    patterns::pattern,
    recovery::at_member,
    statements::{block, ends_statements, expression_statement, statements, throw},
};
use crate::generated::Kind::{self, *};

// switch (n) { case 1: f(); default: g(); }
/// `value` parses the expression after an arrow.
pub(super) fn switch(p: &mut Parser<'_>, value: fn(&mut Parser<'_>)) {
    head(p);
    if !p.at(LBrace) && !at_label(p) {
        return p.missing("`{`");
    }
    p.node(SwitchBlock, |p| {
        p.expect(LBrace);
        let ends = |p: &Parser<'_>| p.at(RBrace) || at_member(p);
        let (mut first, mut is_mixed) = (None, false);
        let item = |p: &mut Parser<'_>| {
            let (keyword, kind) = (p.current_range(), arm(p, value));
            if *first.get_or_insert(kind) != kind && !is_mixed && !p.has_errors() {
                is_mixed = true;
                p.forbid(keyword, "a switch cannot mix labels that end in `->` and in `:`");
            }
        };
        p.nested(&IN_BRACES, |p| p.items("`case` or `default`", ends, at_label, item));
        p.expect(RBrace);
    });
}

pub(super) fn at_label(p: &Parser<'_>) -> bool {
    p.at(CaseKw) || (p.at(DefaultKw) && !at_member(p))
}

// case 1: case 2: f(); break;
// case 1 -> f();
fn arm(p: &mut Parser<'_>, value: fn(&mut Parser<'_>)) -> Kind {
    let start = p.start();
    if at_label(p) {
        label(p);
        if p.eat(MinusGt) {
            rule_body(p, value);
            start.complete(p, SwitchRule);
            return SwitchRule;
        }
        colon(p);
    } else {
        p.missing("`case` or `default`");
    }
    while at_label(p) {
        label(p);
        colon(p);
    }
    statements(p, ends_statements);
    start.complete(p, SwitchGroup);
    SwitchGroup
}

fn colon(p: &mut Parser<'_>) {
    if !p.expect(Colon) {
        p.eat_any(&[Semi, MinusGt]);
    }
}

fn rule_body(p: &mut Parser<'_>, value: fn(&mut Parser<'_>)) {
    match p.current() {
        LBrace => block(p),
        ThrowKw => throw(p),
        _ => expression_statement(p, value),
    }
}

// case null, default
// case Point(int x, _) when x > 0
fn label(p: &mut Parser<'_>) {
    p.node(SwitchLabel, |p| {
        if p.eat(DefaultKw) {
            return;
        }
        p.bump();
        let (first, mut defaults, mut is_last) = (p.current_range(), 0_usize, false);
        p.separated(Comma, |p| {
            is_last = p.at(DefaultKw) && p.current_range() != first;
            defaults += usize::from(p.at(DefaultKw));
            case_item(p);
        });
        // A later check sees what stands before a last `default`.
        if defaults > usize::from(is_last) {
            p.forbid(
                p.range_since(first),
                "after `case`, `default` is allowed only in `case null, default`",
            );
        }
        let guard = p.start();
        if eat_word(p, WhenKw) {
            expression_before_arrow(p);
            guard.complete(p, Guard);
        }
    });
}

fn case_item(p: &mut Parser<'_>) {
    if at_pattern(p) {
        pattern(p);
    } else if !p.eat(DefaultKw) {
        expression_before_arrow(p);
    }
}
