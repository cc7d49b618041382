//! Html constants. Tags are a flat sequence: nothing checks that they nest.

use super::{Parser, resumes};
use crate::generated::Kind::{self, *};

const ATOMS: &[Kind] = &[Word, QuotedValue, LtLBracket];

// const html Bill = <html> You owe <b><[sum]></b>. </html>;
pub(super) fn constant(p: &mut Parser<'_>) {
    p.expect(ConstKw);
    if !p.expect(HtmlKw) && (p.current(), p.nth(1)) == (Name, Name) {
        p.leaf(Error);
    }
    p.expect(Name);
    p.close(Eq, |p| p.at(LtHtmlGt) || resumes(p));
    if p.at(LtHtmlGt) {
        p.node(Page, page);
    } else {
        p.expected("`<html>`");
    }
    p.terminate(Semi, resumes);
}

fn page(p: &mut Parser<'_>) {
    p.bump();
    p.items(
        "html",
        |p| p.at(LtSlashHtmlGt),
        |_| true,
        |p| match p.current() {
            Text | HtmlComment => p.bump(),
            LtLBracket => gap(p),
            Lt => p.node(OpenTag, open_tag),
            LtSlash => p.node(CloseTag, close_tag),
            _ => {}
        },
    );
    p.expect(LtSlashHtmlGt);
}

// <[sum]>
fn gap(p: &mut Parser<'_>) {
    p.node(Gap, |p| {
        p.bump();
        p.expect(Name);
        p.close(RBracketGt, |_| false);
    });
}

// <input name="qty" size=3 checked>
fn open_tag(p: &mut Parser<'_>) {
    p.bump();
    p.expect(Word);
    while !p.at_end() && !p.eat_any(&[Gt, SlashGt]) {
        if p.at_any(ATOMS) {
            p.node(Attribute, attribute);
        } else {
            p.expected("an attribute or `>`");
            p.skip_until(|p| p.at_any(ATOMS) || p.at_any(&[Gt, SlashGt]));
        }
    }
}

fn attribute(p: &mut Parser<'_>) {
    atom(p);
    if p.eat(Eq) {
        atom(p);
    }
}

fn atom(p: &mut Parser<'_>) {
    match p.current() {
        Word | QuotedValue => p.leaf(Atom),
        LtLBracket => p.node(Atom, gap),
        _ => p.expected("an attribute's value"),
    }
}

// </b>
fn close_tag(p: &mut Parser<'_>) {
    p.bump();
    p.expect(Word);
    if !p.close(Gt, |p| p.at(SlashGt)) {
        p.eat(SlashGt);
    }
}
