//! What follows the `=` of a declaration.

use super::{
    Names, Parser, braced, bracketed,
    expressions::{assignment, conditional},
    listed,
};
use crate::generated::Kind::*;

pub(super) fn initializer(p: &mut Parser<'_>, names: &Names<'_>) {
    if p.at(LBrace) { list(p, names) } else { assignment(p, names) }
}

// { 1, .at.x = 2, [3 ... 5] = { 0 }, }
pub(super) fn list(p: &mut Parser<'_>, names: &Names<'_>) {
    p.node(InitList, |p| braced(p, |p| listed(p, |p| p.node(InitItem, |p| list_item(p, names)))));
}

fn list_item(p: &mut Parser<'_>, names: &Names<'_>) {
    if p.at(Name) && p.nth(1) == Colon {
        // GNU's old way to write `.name =`.
        p.leaf(Designator);
        p.bump();
    } else if p.at_any(&[Dot, LBracket]) {
        designators(p, names);
        p.eat(Eq);
    }
    initializer(p, names);
}

pub(super) fn designators(p: &mut Parser<'_>, names: &Names<'_>) {
    while p.at_any(&[Dot, LBracket]) {
        p.node(Designator, |p| {
            if p.eat(Dot) {
                p.expect(Name);
            } else {
                bracketed(p, RBracket, |p| p.separated(DotDotDot, |p| conditional(p, names)));
            }
        });
    }
}
