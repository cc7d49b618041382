//! Lists in braces, and the designators in them.

use scopewell_frontend::hir::{Access, Builder, Lookup, Node, NodeId};

use super::{expressions::expr, own_node};
use crate::{generated::ast, tag};

pub(super) fn list(b: &mut Builder<'_>, syntax: ast::InitList) -> NodeId {
    let items = syntax.init_items().map(|item| {
        let mut parts: Vec<_> = item.designators().map(|it| designator(b, it)).collect();
        let value = b.required(item.expr(), &item, expr);
        if parts.is_empty() {
            return value;
        }
        parts.push(value);
        own_node(b, tag::DESIGNATED, &parts, item)
    });
    let items = items.collect();
    b.node(Node::List(items), syntax)
}

pub(super) fn designator(b: &mut Builder<'_>, syntax: ast::Designator) -> NodeId {
    let bounds: Vec<_> = syntax.exprs().map(|it| expr(b, it)).collect();
    let node = match syntax.name() {
        Some(name) => Node::extension(
            tag::MEMBER_DESIGNATOR,
            &[],
            &[b.member(name, Lookup::Member, Access::Mention)],
        ),
        None if bounds.is_empty() => Node::Broken([].into()),
        None => Node::extension(tag::INDEX_DESIGNATOR, &bounds, &[]),
    };
    b.node(node, syntax)
}
