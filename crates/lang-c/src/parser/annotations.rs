//! Attributes, and whatever else may stand around a declarator without changing its shape.

use std::cell::Cell;

use scopewell_frontend::syntax::TextRange;

use super::{
    Names, PARENTHESES, Parser,
    expressions::assignment,
    guesses::{is_trailing_macro, starts_standard_attribute},
    restrictions::{
        attributes::{Vendor, check_arguments},
        forbid_here,
    },
};
use crate::generated::Kind::{self, *};

/// No group of tokens reaches past one of these.
const ENDS: [Kind; 5] = [Eof, Semi, LBrace, RBrace, FunctionBody];

// __attribute__((cold)) [[nodiscard]]
pub(super) fn attributes(p: &mut Parser<'_>, names: &Names<'_>) {
    while p.at(AttributeKeyword) || starts_standard_attribute(p, 0) {
        p.node(Attribute, |p| {
            let vendor = match p.nth_text(0) {
                "__declspec" => Vendor::Other,
                _ if p.at(AttributeKeyword) => Vendor::Gnu,
                _ => Vendor::Standard,
            };
            // A macro of a missing header may stand for any part of the list, and one that is not
            // closed has an error of its own.
            let opener = usize::from(p.at(AttributeKeyword));
            let is_strict = vendor != Vendor::Other
                && !names.is_incomplete()
                && p.closing_bracket(opener, &PARENTHESES).is_some();
            if is_strict && vendor == Vendor::Gnu && p.nth(1) == LParen && p.nth(2) != LParen {
                forbid_here(p, "the attributes after this need two pairs of parentheses");
            }
            p.eat(AttributeKeyword);
            // After one fault in the list, what follows is no attribute either.
            let is_strict = Cell::new(is_strict);
            group(p, |p| {
                if p.eat(Comma) {
                    return;
                }
                let is_named = p.nth_text(0).starts_with(is_word_start);
                if !is_named && is_strict.take() {
                    forbid_here(p, "expected the name of an attribute");
                }
                item(p, names, vendor);
                if p.nth_text(0).starts_with(is_word_start) && is_strict.take() {
                    forbid_here(p, "expected `,` between two attributes");
                }
            });
        });
    }
}

// cold  gnu::aligned(8)  format(printf, 1, 2)
fn item(p: &mut Parser<'_>, names: &Names<'_>, mut vendor: Vendor) {
    p.node(AttributeItem, |p| {
        while p.nth(1) == Colon && p.nth(2) == Colon && p.nth_text(3).starts_with(is_word_start) {
            let is_gnu = p.nth_text(0).trim_matches('_') == "gnu";
            vendor = if is_gnu { Vendor::Gnu } else { Vendor::Other };
            (0..3).for_each(|_| p.bump());
        }
        let (name, at) = (p.nth_text(0).trim_matches('_'), p.current_range());
        if name == "overloadable" {
            names.has_overloads.set(true);
        }
        p.bump();
        let given = p.at(LParen).then(|| arguments(p, names, name));
        if !names.is_incomplete() {
            check_arguments(p, names.dialect, (vendor, name, at), given);
        }
    });
}

fn is_word_start(character: char) -> bool {
    character == '_' || character.is_alphabetic()
}

/// Returns how many there are.
fn arguments(p: &mut Parser<'_>, names: &Names<'_>, attribute: &str) -> usize {
    p.bump();
    let is_empty = p.at(RParen);
    let mut index = 0;
    while !p.eat_any(&[RParen, RBracket]) {
        if p.at_any(&ENDS) {
            p.missing("`)`");
            break;
        } else if p.eat(Comma) {
            index += 1;
        } else {
            p.node(AttributeArgument, |p| argument(p, names, takes_expression(attribute, index)));
        }
    }
    index + usize::from(!is_empty)
}

/// Each attribute has its own grammar, and a name in it may mean anything. So an argument is parsed
/// only if it is a literal, or is known to be an expression.
fn argument(p: &mut Parser<'_>, names: &Names<'_>, is_expression: bool) {
    let strings = (0..).take_while(|&n| p.nth(n) == String).count();
    let literal_length = if p.at_any(&[Number, Character]) { 1 } else { strings };
    if is_expression || (literal_length > 0 && matches!(p.nth(literal_length), Comma | RParen)) {
        assignment(p, names);
    }
    while !p.at_any(&[Comma, RParen, RBracket]) && !p.at_any(&ENDS) {
        if p.at_any(&[LParen, LBracket]) { unparsed_group(p) } else { p.bump() }
    }
}

fn takes_expression(attribute: &str, index: usize) -> bool {
    match attribute {
        "aligned"
        | "align"
        | "assume_aligned"
        | "warn_if_not_aligned"
        | "vector_size"
        | "ext_vector_type"
        | "neon_vector_type"
        | "constructor"
        | "destructor"
        | "nonnull"
        | "alloc_size"
        | "alloc_align"
        | "sentinel"
        | "format_arg"
        | "regparm" => true,
        "format" | "access" => index > 0,
        _ => false,
    }
}

// __asm__("open64") __attribute__((nonnull)) UNKNOWN_MACRO(1)
/// Returns where the `asm` label starts, if there is one.
pub(super) fn trailing_annotations(p: &mut Parser<'_>, names: &Names<'_>) -> Option<TextRange> {
    let mut label = None;
    loop {
        attributes(p, names);
        if p.at(AsmKw) {
            label = Some(p.current_range());
            asm_label(p, names);
        } else if is_trailing_macro(p, names) {
            unknown_macro(p);
        } else {
            return label;
        }
    }
}

fn asm_label(p: &mut Parser<'_>, names: &Names<'_>) {
    let has_operand = p.nth(1) == LParen;
    let strings = (2..).take_while(|&n| p.nth_text(n).starts_with('"')).count();
    if has_operand && (strings == 0 || p.nth(2 + strings) != RParen) && !names.is_incomplete() {
        forbid_here(p, "an `asm` label is one string without a prefix");
    }
    p.node(Attribute, |p| item(p, names, Vendor::Other));
    if !has_operand {
        p.missing("`(`");
    }
}

pub(super) fn unknown_macro(p: &mut Parser<'_>) {
    p.node(UnknownMacro, |p| {
        p.bump();
        if p.at(LParen) {
            p.node(MacroArguments, unparsed_group);
        }
    });
}

/// An opening bracket and everything through the one that closes it.
pub(super) fn unparsed_group(p: &mut Parser<'_>) {
    group(p, Parser::bump);
}

/// `content` takes at least the token at hand, which is no bracket.
fn group<'t>(p: &mut Parser<'t>, content: impl Fn(&mut Parser<'t>)) {
    if !p.eat_any(&[LParen, LBracket]) {
        return p.missing("`(`");
    }
    let mut depth = 1;
    while depth > 0 {
        match p.current() {
            end if ENDS.contains(&end) => return p.missing("`)`"),
            LParen | LBracket => depth += 1,
            RParen | RBracket => depth -= 1,
            _ => {
                content(p);
                continue;
            }
        }
        p.bump();
    }
}
