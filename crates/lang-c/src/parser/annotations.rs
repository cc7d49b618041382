//! Attributes, and whatever else may stand around a declarator without changing its shape.

use super::{
    Names, Parser,
    guesses::{is_trailing_macro, starts_standard_attribute},
};
use crate::generated::Kind::*;

// __attribute__((cold)) [[nodiscard]]
pub(super) fn attributes(p: &mut Parser<'_>) {
    while p.at(AttributeKeyword) || starts_standard_attribute(p, 0) {
        p.node(Attribute, |p| {
            p.eat(AttributeKeyword);
            unparsed_group(p);
        });
    }
}

// __asm__("open64") __attribute__((nonnull)) UNKNOWN_MACRO(1)
pub(super) fn trailing_annotations(p: &mut Parser<'_>, names: &Names<'_>) {
    loop {
        attributes(p);
        if p.at(AsmKw) {
            p.node(Attribute, |p| {
                p.bump();
                unparsed_group(p);
            });
        } else if is_trailing_macro(p, names) {
            unknown_macro(p);
        } else {
            return;
        }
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
    if !p.eat_any(&[LParen, LBracket]) {
        return p.missing("`(`");
    }
    let mut depth = 1;
    while depth > 0 {
        match p.current() {
            Eof | Semi | LBrace | RBrace | FunctionBody => return p.missing("`)`"),
            LParen | LBracket => depth += 1,
            RParen | RBracket => depth -= 1,
            _ => {}
        }
        p.bump();
    }
}
