//! JLS 14.15 and 14.16: a label is out of reach in a lambda or a class inside its statement.

use scopewell_frontend::hir::{Code, Node, UseId};

use crate::{checks::Context, vocabulary::lookup};

pub(super) fn check(cx: &mut Context<'_>) {
    for (id, name) in cx.hir.uses().filter(|(_, it)| it.lookup == lookup::LABEL) {
        let Some((label, barrier)) = cx.bindings[id].symbol().zip(barrier(cx, id)) else {
            continue;
        };
        let message = format!("no jump can leave {barrier}, so `{}` is out of reach", name.name);
        cx.report(cx.error(Code::OUTSIDE_LOOP, id, message).with_label(label, "the label is here"));
    }
}

/// What lies between a jump and the label that it names.
fn barrier(cx: &Context<'_>, name: UseId) -> Option<&'static str> {
    let hir = cx.hir;
    let Some(label) = cx.bindings[name].symbol()?.local_of(cx.owner) else {
        return Some("a class");
    };
    // Blocks are numbered as they open.
    let is_inside_label =
        |it| matches!(&hir[it], Node::Lambda(it) if hir[hir[label].place].block < it.scope);
    std::iter::successors(hir[name].node, |&it| hir.parent(it))
        .any(is_inside_label)
        .then_some("a lambda")
}
