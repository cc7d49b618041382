//! `asm` statements.

use super::{
    Names, Parser,
    annotations::unparsed_group,
    bracketed,
    declarations::Within,
    end_with_semicolon,
    expressions::expression,
    parenthesized,
    restrictions::{
        assembly::{OperandNames, Quoted, check_constraint},
        forbid_here,
        literals::check_string,
    },
};
use crate::generated::Kind::*;

// asm volatile ("add %1, %0" : "+r"(sum) : [n] "r"(n) : "cc" : done);
pub(super) fn assembly(p: &mut Parser<'_>, names: &Names<'_>, within: Within) {
    if within == Within::Members {
        forbid_here(p, "an `asm` statement cannot stand among members");
    }
    while p.eat(ExtensionKeyword) {}
    p.bump();
    if names.is_incomplete() {
        while p.eat_any(&[Qualifier, StorageClass, GotoKw]) {}
        parenthesized(p, |p| parts_in_any_order(p, names));
    } else {
        let jumps = qualifiers(p, within);
        parenthesized(p, |p| sections(p, names, within, jumps));
    }
    end_with_semicolon(p, names);
}

/// Returns whether `goto` is among them.
fn qualifiers(p: &mut Parser<'_>, within: Within) -> bool {
    let mut seen = Vec::new();
    while p.at_any(&[Qualifier, StorageClass, GotoKw]) {
        let word = p.nth_text(0).trim_matches('_');
        if !matches!(word, "volatile" | "inline" | "goto") {
            forbid_here(p, "the qualifiers of `asm` are `volatile`, `inline` and `goto`");
        } else if within == Within::File {
            forbid_here(p, "outside a function, `asm` takes no qualifier");
        } else if seen.contains(&word) {
            forbid_here(p, &format!("this `asm` is already `{word}`"));
        } else {
            seen.push(word);
        }
        p.bump();
    }
    seen.contains(&"goto")
}

/// A macro of a missing header may stand for any part.
fn parts_in_any_order(p: &mut Parser<'_>, names: &Names<'_>) {
    loop {
        match p.current() {
            String | Colon | Comma | Name => p.bump(),
            LBracket => p.node(Attribute, unparsed_group),
            LParen => value(p, names),
            _ => return,
        }
    }
}

fn sections(p: &mut Parser<'_>, names: &Names<'_>, within: Within, jumps: bool) {
    let (template, mut named) = (strings(p, names), OperandNames::default());
    if !p.at(Colon) {
        return;
    } else if within == Within::File {
        forbid_here(p, "outside a function, `asm` takes no operands");
    }
    let has_section = |p: &mut Parser<'_>| p.eat(Colon) && !p.at_any(&[Colon, RParen]);
    for is_output in [true, false] {
        if has_section(p) {
            p.separated(Comma, |p| operand(p, names, &mut named, is_output));
        }
    }
    if has_section(p) {
        p.separated(Comma, |p| _ = strings(p, names));
    }
    if jumps && p.expect(Colon) {
        p.separated(Comma, |p| operand_name(p, &mut named));
    }
    if let Some(template) = template.filter(|_| p.at(RParen)) {
        named.check_template(p, &template);
    }
}

// [sum] "+r"(total)
fn operand<'t>(
    p: &mut Parser<'t>,
    names: &Names<'_>,
    named: &mut OperandNames<'t>,
    is_output: bool,
) {
    if p.at(LBracket) {
        p.node(Attribute, |p| {
            p.bump();
            operand_name(p, named);
            p.expect(RBracket);
        });
    }
    if let Some(constraint) = strings(p, names) {
        check_constraint(p, &constraint, is_output);
    }
    value(p, names);
}

fn operand_name<'t>(p: &mut Parser<'t>, named: &mut OperandNames<'t>) {
    if p.at(Name) {
        named.add(p);
    }
    p.expect(Name);
}

fn value(p: &mut Parser<'_>, names: &Names<'_>) {
    if !p.at(LParen) {
        return p.expected("`(`");
    }
    p.node(AsmOperand, |p| bracketed(p, RParen, |p| expression(p, names)));
}

/// `None` if there are none, or if a name among them may be meant as a macro.
fn strings(p: &mut Parser<'_>, names: &Names<'_>) -> Option<Quoted> {
    let is_macro = |p: &Parser<'_>| p.at(Name) && names.is_undeclared(p.nth_text(0));
    if !p.at(String) && !is_macro(p) {
        p.expected("a string");
        return None;
    }
    let (first, mut text, mut is_known) = (p.current_range(), std::string::String::new(), true);
    while p.at(String) || is_macro(p) {
        match p.nth_text(0).strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            Some(content) => {
                check_string(p, names, &mut "");
                text.push_str(content);
            }
            None if p.at(Name) => is_known = false,
            None => forbid_here(p, "a string in `asm` cannot have a prefix"),
        }
        p.bump();
    }
    is_known.then(|| Quoted { text, range: p.range_since(first) })
}
