//! The nodes that only C has.

use scopewell_frontend::{
    hir::{Extension, Literal, Node, NodeId},
    types::{Checker, Type},
};

use super::{
    conversions::{decayed, pointer_to, target_of},
    initializers::{designate, initialize},
    primitives::{INT, VOID},
    selection::{agreed, selection},
};
use crate::tag;

/// Gives no type for a statement, and an unknown one where that cannot be told.
pub(super) fn check(cx: &mut Checker<'_>, node: NodeId, extension: &Extension) -> Option<Type> {
    let children = &extension.children[..];
    let written = cx.hir().types_in(node).first().map(|&it| cx.written_type(it));
    let ty = match (extension.tag, children) {
        (tag::COMPOUND_LITERAL, &[list]) => written.inspect(|ty| initialize(cx, ty, list)),
        (tag::OFFSETOF, _) => {
            designate(cx, &written.unwrap_or_default(), children);
            Some(target_of(cx).size.into())
        }
        (tag::SIZEOF | tag::SIZEOF_ARRAY, _) => Some(target_of(cx).size.into()),
        (tag::VA_ARG, _) => written,
        (tag::TYPES_COMPATIBLE, _) => Some((&INT).into()),
        (tag::CONSTANT, _) => written.or(Some(pointer_to((&VOID).into()))),
        (tag::LABEL_ADDRESS, _) => Some(pointer_to((&VOID).into())),
        (tag::GENERIC, [control, values @ ..]) => selection(cx, node, *control, values),
        (tag::CHOOSE, &[test, yes, no]) => match cx.hir()[test] {
            Node::Literal(Literal::Integer(truth)) => {
                Some(cx.type_of(if truth != 0 { yes } else { no }).clone())
            }
            _ => agreed(cx, [yes, no].into_iter()),
        },
        (tag::STATEMENT_EXPRESSION, &[block]) => Some(value_of_block(cx, block)),
        (tag::COMPLEX_PART | tag::BUILT_IN | tag::BLOCK_LITERAL, _) => None,
        _ => return None,
    };
    Some(ty.unwrap_or_default())
}

fn value_of_block(cx: &Checker<'_>, block: NodeId) -> Type {
    let Node::Block { statements, .. } = &cx.hir()[block] else { return Type::Unknown };
    let last = statements.last().map(|&last| cx.hir().without_labels(last));
    last.map_or((&VOID).into(), |it| decayed(cx.type_of(it)))
}
