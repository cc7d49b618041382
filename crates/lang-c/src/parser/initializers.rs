//! What follows the `=` of a declaration.

use super::{
    Names, Parser, braced, bracketed,
    expressions::{assignment, range_or_value},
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
        // GNU's old way to write `[index] =` has no `=` either.
        let is_index = p.at(LBracket);
        let is_lone_index = designators(p, names) == 1 && is_index;
        if !p.eat(Eq) && !is_lone_index {
            p.missing("`=`");
        }
    }
    initializer(p, names);
}

/// Returns how many there are.
pub(super) fn designators(p: &mut Parser<'_>, names: &Names<'_>) -> usize {
    let mut count = 0;
    while p.at_any(&[Dot, LBracket]) {
        count += 1;
        p.node(Designator, |p| {
            if p.eat(Dot) {
                p.expect(Name);
            } else {
                bracketed(p, RBracket, |p| range_or_value(p, names));
            }
        });
    }
    count
}
