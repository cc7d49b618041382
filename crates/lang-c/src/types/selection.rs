//! Which association a `_Generic` chooses (6.5.1.1).
//!
//! A type here lacks its qualifiers, the width of a bit-field and the integer type behind an enum.
//! Where one of those could decide, the result has a type only if all the possible choices agree.

use scopewell_frontend::{
    hir::{BinaryOp, Literal, Local, Node, NodeId, SymbolId, UnaryOp, WrittenType, hir},
    types::{Checker, Type},
};

use super::{
    conversions::{Class, are_compatible, class_of, decayed, has_unknown_width, is_enum},
    marks::{is_bit_field, may_be_qualified, written_type_of},
    members::member_named,
    primitives::{DEFAULT, UNTAGGED_ENUM},
};
use crate::{constants::integers::gives_truth, tag, vocabulary::kind};

pub(super) fn selection(
    cx: &Checker<'_>,
    node: NodeId,
    control: NodeId,
    values: &[NodeId],
) -> Option<Type> {
    let (given, is_exact) = (decayed(cx.type_of(control)), has_exact_type(cx, control));
    // Only of a string is it known that it points to nothing qualified.
    let can_be_sure = is_exact
        && (class_of(&given) != Class::Pointer
            || matches!(cx.hir()[control], Node::Literal(Literal::String(_))));
    let mut possible = Vec::new();
    for (&id, &value) in cx.hir().types_in(node).iter().zip(values) {
        let ty = cx.written_type(id);
        if can_be_sure && ty == given && !may_be_qualified(cx.db(), Local { owner: cx.owner(), id })
        {
            return Some(cx.type_of(value).clone());
        } else if ty == Type::from(&DEFAULT)
            || are_compatible(&ty, &given)
            || (!is_exact && class_of(&ty) == class_of(&given))
        {
            possible.push(value);
        }
    }
    agreed(cx, possible.into_iter())
}

/// The type of all the `candidates`, if they have one.
pub(super) fn agreed(cx: &Checker<'_>, candidates: impl Iterator<Item = NodeId>) -> Option<Type> {
    let mut types = candidates.map(|it| cx.type_of(it));
    let first = types.next()?;
    types.all(|it| it == first).then(|| first.clone())
}

/// Whether the compiler gives `root` the very type that it has here, qualifiers aside.
fn has_exact_type(cx: &Checker<'_>, root: NodeId) -> bool {
    let own = cx.type_of(root);
    if own.is_unknown() || has_unknown_width(own) || *own == Type::from(&UNTAGGED_ENUM) {
        return false;
    }
    let (root, mut pending) = (cx.hir().source_of(root), vec![root]);
    while let Some(node) = pending.pop().map(|it| cx.hir().source_of(it)) {
        let ty = cx.type_of(node);
        // An index does not change the type of a pointer, nor an integer that of a floating number.
        if class_of(ty) != class_of(own) || !matches!(class_of(ty), Class::Integer | Class::Pointer)
        {
            continue;
        }
        if (node != root && is_enum(ty)) || is_approximate(cx, node) {
            return false;
        }
        pending.extend(deciding_operands(cx, node));
    }
    true
}

/// Whether `node` may have another type than it seems to, whatever its operands have.
fn is_approximate(cx: &Checker<'_>, node: NodeId) -> bool {
    let is_pointer = |node| class_of(cx.type_of(node)) == Class::Pointer;
    match cx.hir()[node] {
        // An enumerator is an `int` only if all of its enum's are.
        Node::Name(name) => cx.symbol_of(name).is_some_and(|it| {
            it.kind(cx.db()) == kind::ENUMERATOR || (!is_pointer(node) && is_inferred(cx, it))
        }),
        Node::Member { receiver, name } => {
            member_named(cx, cx.type_of(receiver), name).is_some_and(|it| is_bit_field(cx.db(), it))
        }
        // The type of `nullptr` is its own, and a `void *` wins over another pointer unless it is null.
        Node::Extension(ref it) => is_pointer(node) && it.tag == tag::CONSTANT,
        Node::Conditional { ref arms, otherwise } if is_pointer(node) => {
            let mut values = arms.iter().map(|arm| arm.body).chain([otherwise]);
            values.any(|it| cx.type_of(it).element().is_some_and(Type::is_void))
        }
        _ => false,
    }
}

/// Whether its type is that of an expression.
fn is_inferred(cx: &Checker<'_>, variable: SymbolId) -> bool {
    written_type_of(cx.db(), variable)
        .is_none_or(|it| matches!(hir(cx.db(), it.owner)[it.id], WrittenType::Of(_)))
}

/// The operands whose types that of `node` is made from.
fn deciding_operands(cx: &Checker<'_>, node: NodeId) -> Vec<NodeId> {
    match cx.hir()[node] {
        Node::Unary { op: UnaryOp::Not | UnaryOp::Dereference | UnaryOp::AddressOf, .. } => {
            Vec::new()
        }
        Node::Unary { operand, .. } | Node::Assign { target: operand, .. } => vec![operand],
        Node::CompoundAssign { target, .. } => vec![target],
        Node::Binary { op: BinaryOp::Sequence, right, .. } => vec![right],
        Node::Binary { op, .. } if gives_truth(op) => Vec::new(),
        Node::Binary { left, right, .. } => vec![left, right],
        Node::Conditional { ref arms, otherwise } => {
            arms.iter().map(|arm| arm.body).chain([otherwise]).collect()
        }
        Node::Extension(ref it) => match (it.tag, &it.children[..]) {
            (tag::SIZEOF | tag::OFFSETOF | tag::VA_ARG, _) => Vec::new(),
            (tag::STATEMENT_EXPRESSION, &[block]) => match &cx.hir()[block] {
                Node::Block { statements, .. } => statements.last().copied().into_iter().collect(),
                _ => Vec::new(),
            },
            (tag::GENERIC | tag::CHOOSE, [_, values @ ..]) => values.into(),
            (_, all) => all.into(),
        },
        _ => Vec::new(),
    }
}
