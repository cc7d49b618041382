//! `plug` and `receive`, checked against a page's gaps and inputs.

use scopewell_frontend::{
    hir::{Extension, Node},
    types::Checker,
};

use super::expect_scalar;

pub(super) fn show(cx: &mut Checker<'_>, show: &Extension) {
    let page = show.uses.first().and_then(|&name| cx.wanted_symbol(name));
    for &part in &show.children {
        let Node::Extension(part) = &cx.hir()[part] else { continue };
        if let (Some(page), Some(&name)) = (page, part.uses.first()) {
            cx.member(page, name);
        }
        part.children.iter().for_each(|&value| _ = expect_scalar(cx, value));
    }
}
